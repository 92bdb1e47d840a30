rows, cols = map(int, input().split())
height = []
for _ in range(rows):
    height += map(int, input().split())
cells = range(rows * cols)


def lowest_around(cell):
    row, col = divmod(cell, cols)
    best = cell
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if 0 <= r < rows and 0 <= c < cols:
                other = r * cols + c
                if height[other] < height[best]:
                    best = other
    return best


place = list(cells)  # @start
moved = True
while moved:  # @round-phase
    moved = False
    for ball in cells:
        lowest = lowest_around(place[ball])  # @look
        if lowest != place[ball]:
            place[ball] = lowest  # @roll
            moved = True

balls = [0] * len(cells)
for cell in place:
    balls[cell] += 1
for start in range(0, len(cells), cols):
    print(*balls[start : start + cols])  # @done
