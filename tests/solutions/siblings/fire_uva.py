# UVa 11624 in two passes: first find when each cell catches fire, then move the person.
import sys
from collections import deque

NEVER = 10**9
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def fire_times(grid: list[str]) -> list[list[int]]:
    height, width = len(grid), len(grid[0])
    fire = [[NEVER] * width for _ in range(height)]
    queue: deque[tuple[int, int]] = deque()
    for y in range(height):
        for x in range(width):
            if grid[y][x] == "F":
                fire[y][x] = 0
                queue.append((y, x))
    while queue:
        y, x = queue.popleft()
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < height and 0 <= nx < width):
                continue
            if grid[ny][nx] != "#" and fire[ny][nx] == NEVER:
                fire[ny][nx] = fire[y][x] + 1
                queue.append((ny, nx))
    return fire


def escape_time(grid: list[str], fire: list[list[int]]) -> int:
    height, width = len(grid), len(grid[0])
    person = [[NEVER] * width for _ in range(height)]
    queue: deque[tuple[int, int]] = deque()
    for y in range(height):
        for x in range(width):
            if grid[y][x] == "J":
                person[y][x] = 0
                queue.append((y, x))
    while queue:
        y, x = queue.popleft()
        second = person[y][x] + 1
        if y == 0 or y == height - 1 or x == 0 or x == width - 1:
            return second
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if grid[ny][nx] == "#" or person[ny][nx] != NEVER:
                continue
            if second < fire[ny][nx]:
                person[ny][nx] = second
                queue.append((ny, nx))
    return NEVER


for _ in range(int(sys.stdin.readline())):
    # The number of rows comes first.
    height, width = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(height)]
    answer = escape_time(grid, fire_times(grid))
    print("IMPOSSIBLE" if answer == NEVER else answer)
