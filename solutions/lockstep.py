# BOJ 5427 in lockstep: in each second the fire moves, and then the person does.
# BOJ 5427을 번갈아 움직여서 푼다. 1초마다 불이 먼저 움직이고, 그다음 사람이 움직인다.
import sys
from collections import deque

NEVER = 10**9
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def escape_time(grid: list[list[str]]) -> int:
    height, width = len(grid), len(grid[0])
    fire_queue: deque[tuple[int, int]] = deque()
    person_queue: deque[tuple[int, int]] = deque()
    for y in range(height):
        for x in range(width):
            if grid[y][x] == "*":
                # Every fire goes into the fire's queue.
                # 처음부터 있는 불은 모두 불의 큐에 넣는다.
                fire_queue.append((y, x))
            if grid[y][x] == "@":
                # The person's cell goes into the person's queue.
                # 사람이 서 있는 칸은 사람의 큐에 넣는다.
                person_queue.append((y, x))
    second = 0
    while person_queue:
        # A new second begins. The fire moves first, so it wins a tie.
        # 1초가 더 흐른다. 불이 먼저 움직이므로, 동시에 닿는 칸은 불이 차지한다.
        second += 1
        for _ in range(len(fire_queue)):
            # Take one of the cells that caught fire a second ago.
            # 1초 전에 이미 불이 붙어 있던 칸을 큐에서 꺼낸다.
            y, x = fire_queue.popleft()
            for dy, dx in STEPS:
                ny, nx = y + dy, x + dx
                if not (0 <= ny < height and 0 <= nx < width):
                    continue
                if grid[ny][nx] != "#" and grid[ny][nx] != "*":
                    # This neighbour catches fire, and joins the queue. It will spread in the next second.
                    # 이 이웃 칸에 불 표시를 하고 큐에 넣는다. 이 불은 1초 뒤에 번진다.
                    grid[ny][nx] = "*"
                    fire_queue.append((ny, nx))
        for _ in range(len(person_queue)):
            # Take one of the cells that the person reached a second ago.
            # 1초 전에 사람이 닿은 칸을 큐에서 꺼낸다.
            y, x = person_queue.popleft()
            if y == 0 or y == height - 1 or x == 0 or x == width - 1:
                # This cell is on the edge, so the person steps out in this second.
                # 가장자리 칸이므로 지금 밖으로 나간다.
                return second
            for dy, dx in STEPS:
                ny, nx = y + dy, x + dx
                if grid[ny][nx] == ".":
                    # This neighbour is still empty floor, so the person marks it, and it joins the queue.
                    # 아직 비어 있는 이웃 칸이므로 사람 표시를 하고 큐에 넣는다.
                    grid[ny][nx] = "@"
                    person_queue.append((ny, nx))
    # The person's queue is empty, so there is no way out.
    # 사람의 큐가 비었으므로 탈출할 길이 없다.
    return NEVER


for _ in range(int(sys.stdin.readline())):
    # The width comes first.
    # 너비가 먼저 주어진다.
    width, height = map(int, sys.stdin.readline().split())
    grid = [list(sys.stdin.readline().strip()) for _ in range(height)]
    answer = escape_time(grid)
    print("IMPOSSIBLE" if answer == NEVER else answer)
