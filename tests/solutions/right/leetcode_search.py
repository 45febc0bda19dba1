# expect: clean
# A binary search for the wait. LeetCode supplies the imports, and lets a solution print.
# ruff: noqa: F821
class Solution:
    def maximumMinutes(self, grid: List[List[int]]) -> int:
        height, width = len(grid), len(grid[0])
        goal = (height - 1, width - 1)

        def times(sources, is_safe):
            reached, queue = dict.fromkeys(sources, 0), deque(sources)
            while queue:
                y, x = cell = queue.popleft()
                for v, u in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                    is_open = 0 <= v < height and 0 <= u < width and grid[v][u] != 2
                    if is_open and (v, u) not in reached and is_safe((v, u), reached[cell] + 1):
                        reached[v, u] = reached[cell] + 1
                        queue.append((v, u))
            return reached

        fires = [(y, x) for y, x in product(range(height), range(width)) if grid[y][x] == 1]
        fire = times(fires, lambda *_: True)

        def fails(wait):
            return goal not in times([(0, 0)], lambda cell, steps: wait + steps < fire.get(cell, inf) + (cell == goal))

        print(fires)
        waits = height * width
        first_to_fail = bisect_left(range(waits), True, key=fails)
        return 10**9 if first_to_fail == waits else first_to_fail - 1
