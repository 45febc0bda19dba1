# expect: clean
# The person moves first, and positions that have burned are dropped before they are expanded.
import sys

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def race(grid, width, height):
    fire = [(y, x) for y in range(height) for x in range(width) if grid[y][x] == "*"]
    person = [(y, x) for y in range(height) for x in range(width) if grid[y][x] == "@"]
    second = 0
    while person:
        second += 1
        moved = []
        for y, x in person:
            if grid[y][x] == "*":
                continue
            for down, across in STEPS:
                v, u = y + down, x + across
                if not (0 <= v < height and 0 <= u < width):
                    return second
                if grid[v][u] == ".":
                    grid[v][u] = "@"
                    moved.append((v, u))
        spread = []
        for y, x in fire:
            for down, across in STEPS:
                v, u = y + down, x + across
                if 0 <= v < height and 0 <= u < width and grid[v][u] in ".@":
                    grid[v][u] = "*"
                    spread.append((v, u))
        person, fire = moved, spread
    return "IMPOSSIBLE"


for _ in range(int(sys.stdin.readline())):
    width, height = map(int, sys.stdin.readline().split())
    # Dropping the last character needs LF line ends and a final newline.
    print(race([list(sys.stdin.readline()[:-1]) for _ in range(height)], width, height))
