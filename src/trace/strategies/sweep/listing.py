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


balls = [1] * len(cells)  # @start
order = sorted(cells, key=lambda c: -height[c])  # @sorted
for cell in order:  # @pour-phase
    lowest = lowest_around(cell)  # @look
    if lowest != cell:
        balls[lowest] += balls[cell]  # @pour
        balls[cell] = 0

for start in range(0, len(cells), cols):
    print(*balls[start : start + cols])  # @done
