# A learner's solution with one mistake, for trying `fire-escape judge my.py`.
from __future__ import annotations

from collections import deque


def times_from(symbol: str, grid: list[str]) -> dict[tuple[int, int], int]:
    times = {(y, x): 0 for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == symbol}
    queue = deque(times)
    while queue:
        y, x = queue.popleft()
        for v, u in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= v < len(grid) and 0 <= u < len(grid[0]) and grid[v][u] != "#" and (v, u) not in times:
                times[v, u] = times[y, x] + 1
                queue.append((v, u))
    return times


for _ in range(int(input())):
    width, height = map(int, input().split())
    grid = [input() for _ in range(height)]
    fire = times_from("*", grid)
    escapes = [
        time + 1
        for (y, x), time in times_from("@", grid).items()
        if (y in (0, height - 1) or x in (0, width - 1)) and time <= fire.get((y, x), width * height)
    ]
    print(min(escapes, default="IMPOSSIBLE"))
