# The water has no queue, and the person's cells are a set. The map has a border of rock.
h, w = map(int, input().split())
forest = [list(row) for row in ["X" * (w + 2)] + [f"X{input()}X" for _ in range(h)] + ["X" * (w + 2)]]


def flood():
    before = [row[:] for row in forest]
    for i in range(1, h + 1):
        for j in range(1, w + 1):
            if before[i][j] == "*":
                if forest[i - 1][j] in ".S":
                    forest[i - 1][j] = "*"
                if forest[i + 1][j] in ".S":
                    forest[i + 1][j] = "*"
                if forest[i][j - 1] in ".S":
                    forest[i][j - 1] = "*"
                if forest[i][j + 1] in ".S":
                    forest[i][j + 1] = "*"


def walk():
    here = {(i, j) for i in range(h + 2) for j in range(w + 2) if forest[i][j] == "S"}
    seen, minute = set(here), 0
    while here:
        flood()
        minute += 1
        there = set()
        for i, j in here:
            for cell in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                symbol = forest[cell[0]][cell[1]]
                if symbol == "D":
                    return minute
                if symbol == "." and cell not in seen:
                    seen.add(cell)
                    there.add(cell)
        here = there
    return "KAKTUS"


print(walk())
