# WRONG ON PURPOSE: it reads and writes one board.
n, m, ticks = map(int, input().split())
height = []
for _ in range(n):
    height += map(int, input().split())
cells = range(n * n)
board = [0] * len(cells)
for _ in range(m):
    row, col = map(int, input().split())
    board[(row - 1) * n + col - 1] = 1

# Up, down, left, right: the first of equals wins.
MOVES = (-1, 0), (1, 0), (0, -1), (0, 1)


def highest_around(cell):
    row, col = divmod(cell, n)
    around = []
    for down, right in MOVES:
        r, c = row + down, col + right
        if 0 <= r < n and 0 <= c < n:
            around.append(r * n + c)
    if not around:
        return cell
    return max(around, key=lambda c: height[c])


for tick in range(ticks):  # @start @tick-phase
    for cell in cells:
        if board[cell] == 1:  # @moves-again @blocked
            target = highest_around(cell)  # @look
            board[cell] -= 1
            board[target] += 1  # @move
    for cell in cells:
        if board[cell] >= 2:
            board[cell] = 0  # @collide

print(sum(board))  # @done
