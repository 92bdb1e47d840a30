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
    root = cell
    while parent[root] != root:  # @found
        root = parent[root]  # @follow
    while parent[cell] != root:
        above = parent[cell]
        parent[cell] = root  # @compress
        cell = above
    return root


parent = list(cells)  # @start
balls = [0] * len(cells)
for cell in cells:  # point  # @point-phase
    lowest = lowest_around(cell)  # @look
    parent[cell] = lowest  # @point
for cell in cells:  # count  # @count-phase
    root = find(cell)  # @ask
    balls[root] += 1  # @count

for start in range(0, len(cells), cols):
    print(*balls[start : start + cols])  # @done
