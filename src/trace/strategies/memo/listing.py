import sys

# Python stops at 1,000 nested calls by default.
sys.setrecursionlimit(10**6)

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


def find(cell):
    if not seen[cell]:
        seen[cell] = True
        lowest = lowest_around(cell)  # @look
        if lowest != cell:
            root[cell] = find(lowest)  # @follow @compress
    return root[cell]  # @found


root = list(cells)  # @start
seen = [False] * len(cells)
balls = [0] * len(cells)
for cell in cells:  # @count-phase
    end = find(cell)  # @ask
    balls[end] += 1  # @count

for start in range(0, len(cells), cols):
    print(*balls[start : start + cols])  # @done
