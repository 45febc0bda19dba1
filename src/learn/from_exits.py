# BOJ 5427 by a search from each exit. It is right, but too slow for a large map.
# BOJ 5427을 출구마다 탐색해서 푼다. 답은 맞지만 큰 맵에서는 너무 느리다.
import sys
from collections import deque

NEVER = 10**9
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def escape_by(grid: list[str], exit_y: int, exit_x: int) -> int:
    height, width = len(grid), len(grid[0])
    distance = [[NEVER] * width for _ in range(height)]
    # A new search starts at this exit.
    # 이 출구에서 탐색을 새로 시작한다.
    distance[exit_y][exit_x] = 0
    queue = deque([(exit_y, exit_x)])
    to_person = NEVER
    while queue:
        # Take the cell at the front of the queue.
        # 큐의 맨 앞에서 칸을 꺼낸다.
        y, x = queue.popleft()
        if distance[y][x] > to_person:
            # This cell is further away than the person. The person's ring is finished, so the search stops.
            # 사람보다 먼 칸이 나왔다. 사람이 있는 겹은 다 보았으므로 탐색을 멈춘다.
            break
        if grid[y][x] == "*":
            # A fire is at least as near as the person, so this exit is no use.
            # 불이 사람보다 가깝거나 똑같이 가까우므로 이 출구는 쓸 수 없다.
            return NEVER
        if grid[y][x] == "@":
            # The person is found. The rest of this ring may still hold a fire.
            # 사람을 찾았다. 같은 겹에 불이 있는지는 더 봐야 한다.
            to_person = distance[y][x]
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < height and 0 <= nx < width):
                continue
            if grid[ny][nx] != "#" and distance[ny][nx] == NEVER:
                # This neighbour is one step further from the exit, and joins the queue.
                # 출구에서 한 걸음 더 먼 이웃 칸이므로, 1을 더해 적고 큐에 넣는다.
                distance[ny][nx] = distance[y][x] + 1
                queue.append((ny, nx))
    if to_person == NEVER:
        # The search has not met the person, so this exit is no use.
        # 사람을 만나지 못했으므로 이 출구는 쓸 수 없다.
        return NEVER
    # No fire was as near as the person, so this exit works. It takes the person's steps plus 1.
    # 사람이 있는 겹까지 불이 없었으므로 이 출구는 쓸 수 있다. 걸리는 시간은 사람까지의 걸음 수 + 1이다.
    return to_person + 1


def escape_time(grid: list[str]) -> int:
    height, width = len(grid), len(grid[0])
    best = NEVER
    for y in range(height):
        for x in range(width):
            on_edge = y == 0 or y == height - 1 or x == 0 or x == width - 1
            if on_edge and grid[y][x] != "#":
                best = min(best, escape_by(grid, y, x))
    return best


for _ in range(int(sys.stdin.readline())):
    # The width comes first.
    # 너비가 먼저 주어진다.
    width, height = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(height)]
    answer = escape_time(grid)
    print("IMPOSSIBLE" if answer == NEVER else answer)
