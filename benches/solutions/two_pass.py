# A plain, right solution to whichever problem is named here.
import sys
from collections import deque

PROBLEM = "fire"
PERSON, FIRE, WALL = {"fire": "@*#", "slikar": "S*X", "monsters": "AM#"}.get(PROBLEM, "JF#")
LOST = {"slikar": "KAKTUS", "monsters": "NO"}.get(PROBLEM, "IMPOSSIBLE")
STEPS = ((-1, 0, "U"), (1, 0, "D"), (0, -1, "L"), (0, 1, "R"))
NEVER = 10**9


def find(symbol):
    return [(y, x) for y in range(height) for x in range(width) if grid[y][x] == symbol]


def spread(sources, fire):
    """The fire's times; or, given those, the person's times and the goal that is reached."""
    times = [[NEVER] * width for _ in range(height)]
    for y, x in sources:
        times[y][x] = 0
    queue, take = deque(sources), deque.popleft
    barred = WALL if fire else WALL + "D"
    while queue:
        y, x = take(queue)
        if fire and (grid[y][x] == "D" if PROBLEM == "slikar" else y in (0, height - 1) or x in (0, width - 1)):
            return times, (y, x)
        second = times[y][x] + 1
        for down, across, _ in STEPS:
            v, u = y + down, x + across
            is_new = 0 <= v < height and 0 <= u < width and times[v][u] == NEVER
            if is_new and grid[v][u] not in barred and (not fire or second < fire[v][u]):
                times[v][u] = second
                queue.append((v, u))
    return times, None


def route_to(y, x, times):
    letters = []
    while times[y][x]:
        for down, across, letter in STEPS:
            v, u = y - down, x - across
            if 0 <= v < height and 0 <= u < width and times[v][u] == times[y][x] - 1:
                letters.append(letter)
                y, x = v, u
                break
    return "".join(reversed(letters))


for _ in range(int(input()) if PROBLEM in ("fire", "fire-uva") else 1):
    height, width = list(map(int, input().split()))[:: -1 if PROBLEM == "fire" else 1]
    grid = [sys.stdin.readline().strip() for _ in range(height)]
    walk, goal = spread(find(PERSON), spread(find(FIRE), None)[0])
    if goal is None:
        print(LOST)
    elif PROBLEM == "monsters":
        print("YES", walk[goal[0]][goal[1]], route_to(*goal, walk), sep="\n")
    else:
        print(walk[goal[0]][goal[1]] + (PROBLEM != "slikar"))
