# BOJ 5427 in two passes: first find when each cell catches fire, then move the person.
# BOJ 5427을 두 번의 탐색으로 푼다. 칸마다 불이 붙는 시각을 먼저 구하고, 그다음 사람을 움직인다.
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
            if grid[y][x] == "*":
                # Every fire goes into the queue, with second 0.
                # 처음부터 있는 불은 모두 0초라고 적고 큐에 넣는다.
                fire[y][x] = 0
                queue.append((y, x))
    while queue:
        # Take the burning cell at the front of the queue.
        # 큐의 맨 앞에서 불붙은 칸을 꺼낸다.
        y, x = queue.popleft()
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if not (0 <= ny < height and 0 <= nx < width):
                continue
            if grid[ny][nx] != "#" and fire[ny][nx] == NEVER:
                # This neighbour has no number yet. It gets the taken cell's number plus 1, and joins the queue.
                # 아직 숫자가 없는 이웃 칸이므로, 꺼낸 칸의 숫자에 1을 더해 적고 큐에 넣는다.
                fire[ny][nx] = fire[y][x] + 1
                queue.append((ny, nx))
    return fire


def escape_time(grid: list[str], fire: list[list[int]]) -> int:
    height, width = len(grid), len(grid[0])
    person = [[NEVER] * width for _ in range(height)]
    queue: deque[tuple[int, int]] = deque()
    for y in range(height):
        for x in range(width):
            if grid[y][x] == "@":
                # The person's cell goes into a new queue, with second 0.
                # 사람이 서 있는 칸에 0초라고 적고 새 큐에 넣는다.
                person[y][x] = 0
                queue.append((y, x))
    while queue:
        # Take the next cell that the person can reach.
        # 사람이 갈 수 있는 칸을 큐의 맨 앞에서 꺼낸다.
        y, x = queue.popleft()
        second = person[y][x] + 1
        if y == 0 or y == height - 1 or x == 0 or x == width - 1:
            # This cell is on the edge, so one more step leads out.
            # 가장자리 칸이므로 한 걸음만 더 가면 탈출한다.
            return second
        for dy, dx in STEPS:
            ny, nx = y + dy, x + dx
            if grid[ny][nx] == "#" or person[ny][nx] != NEVER:
                continue
            if second < fire[ny][nx]:
                # The person gets to this neighbour before the fire, so it joins the queue.
                # 사람이 불보다 먼저 닿는 이웃 칸이므로 큐에 넣는다.
                person[ny][nx] = second
                queue.append((ny, nx))
    # The queue is empty, so there is no way out.
    # 큐가 비었으므로 탈출할 길이 없다.
    return NEVER


for _ in range(int(sys.stdin.readline())):
    # The width comes first.
    # 너비가 먼저 주어진다.
    width, height = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(height)]
    answer = escape_time(grid, fire_times(grid))
    print("IMPOSSIBLE" if answer == NEVER else answer)
