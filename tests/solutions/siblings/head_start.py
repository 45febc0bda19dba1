# LeetCode 2258: find when each cell catches fire, then binary search for the longest wait.
import json
import sys
from collections import deque

FIRE, WALL = 1, 2
ANY_WAIT = 10**9
# Later than any arrival, even after the longest wait.
NEVER = 2 * ANY_WAIT
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def fire_times(grid: list[list[int]]) -> list[list[int]]:
    height, width = len(grid), len(grid[0])
    fire = [[NEVER] * width for _ in range(height)]
    queue: deque[tuple[int, int]] = deque()
    for y in range(height):
        for x in range(width):
            if grid[y][x] == FIRE:
                fire[y][x] = 0
                queue.append((y, x))
    while queue:
        y, x = queue.popleft()
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < height and 0 <= nx < width):
                continue
            if grid[ny][nx] != WALL and fire[ny][nx] == NEVER:
                fire[ny][nx] = fire[y][x] + 1
                queue.append((ny, nx))
    return fire


def can_escape(grid: list[list[int]], fire: list[list[int]], wait: int) -> bool:
    if fire[0][0] <= wait:
        return False
    height, width = len(grid), len(grid[0])
    safehouse = (height - 1, width - 1)
    person = [[NEVER] * width for _ in range(height)]
    person[0][0] = wait
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        second = person[y][x] + 1
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < height and 0 <= nx < width):
                continue
            if grid[ny][nx] == WALL or person[ny][nx] != NEVER:
                continue
            # Only at the safehouse may the person arrive together with the fire.
            if (ny, nx) == safehouse and second <= fire[ny][nx]:
                return True
            if second < fire[ny][nx]:
                person[ny][nx] = second
                queue.append((ny, nx))
    return False


def longest_wait(grid: list[list[int]]) -> int:
    fire = fire_times(grid)
    if can_escape(grid, fire, ANY_WAIT):
        return ANY_WAIT
    # The fire stops spreading in fewer seconds than the map has cells.
    works, fails = -1, len(grid) * len(grid[0])
    while fails - works > 1:
        wait = (works + fails) // 2
        if can_escape(grid, fire, wait):
            works = wait
        else:
            fails = wait
    return works


print(longest_wait(json.load(sys.stdin)))
