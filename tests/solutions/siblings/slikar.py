# BOJ 3055 in two passes: first find when each cell floods, then move the person.
import sys
from collections import deque

NEVER = 10**9
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def water_times(grid: list[str]) -> list[list[int]]:
    height, width = len(grid), len(grid[0])
    water = [[NEVER] * width for _ in range(height)]
    queue: deque[tuple[int, int]] = deque()
    for y in range(height):
        for x in range(width):
            if grid[y][x] == "*":
                water[y][x] = 0
                queue.append((y, x))
    while queue:
        y, x = queue.popleft()
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < height and 0 <= nx < width):
                continue
            # Water enters neither a rock nor the den.
            if grid[ny][nx] not in "XD" and water[ny][nx] == NEVER:
                water[ny][nx] = water[y][x] + 1
                queue.append((ny, nx))
    return water


def escape_time(grid: list[str], water: list[list[int]]) -> int:
    height, width = len(grid), len(grid[0])
    person = [[NEVER] * width for _ in range(height)]
    queue: deque[tuple[int, int]] = deque()
    for y in range(height):
        for x in range(width):
            if grid[y][x] == "S":
                person[y][x] = 0
                queue.append((y, x))
    while queue:
        y, x = queue.popleft()
        if grid[y][x] == "D":
            return person[y][x]
        second = person[y][x] + 1
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < height and 0 <= nx < width):
                continue
            if grid[ny][nx] == "X" or person[ny][nx] != NEVER:
                continue
            if second < water[ny][nx]:
                person[ny][nx] = second
                queue.append((ny, nx))
    return NEVER


height, width = map(int, sys.stdin.readline().split())
grid = [sys.stdin.readline().strip() for _ in range(height)]
answer = escape_time(grid, water_times(grid))
print("KAKTUS" if answer == NEVER else answer)
