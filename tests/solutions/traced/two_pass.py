from collections import deque

h, w = map(int, input().split())
board = [input() for _ in range(h)]
fire = [[10**9] * w for _ in range(h)]
walk = [[0] * w for _ in range(h)]
flames, steps = deque(), deque()
for r in range(h):
    for c in range(w):
        if board[r][c] == "F":
            fire[r][c] = 1
            flames.append((r, c))
        if board[r][c] == "J":
            walk[r][c] = 1
            steps.append((r, c))
while flames:
    r, c = flames.popleft()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < h and 0 <= x < w and board[y][x] != "#" and fire[y][x] == 10**9:
            fire[y][x] = fire[r][c] + 1
            flames.append((y, x))
while steps:
    r, c = steps.popleft()
    if r in (0, h - 1) or c in (0, w - 1):
        print(walk[r][c])
        break
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < h and 0 <= x < w and board[y][x] != "#" and not walk[y][x] and walk[r][c] + 1 < fire[y][x]:
            walk[y][x] = walk[r][c] + 1
            steps.append((y, x))
else:
    print("IMPOSSIBLE")
