h, w = map(int, input().split())
floor, fire, person = set(), set(), set()
for r in range(h):
    row = input()
    for c in range(w):
        if row[c] == ".":
            floor.add((r, c))
        elif row[c] == "J":
            person = {(r, c)}
        elif row[c] == "F":
            fire |= {(r, c)}


def spread(cells):
    reached = set()
    for r, c in cells:
        for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if cell in floor:
                floor.remove(cell)
                reached.add(cell)
    return reached


second = 1
while person and not any(r in (0, h - 1) or c in (0, w - 1) for r, c in person):
    fire = spread(fire)
    person = spread(person)
    second += 1
print(second if person else "IMPOSSIBLE")
