N = 6


def is_safe(board, row, col):
    for r in range(row):
        if board[r] == col or abs(board[r] - col) == row - r:
            return False
    return True


def solve(board):
    row = len(board)
    if row == N:
        print(board)
        return
    for col in range(N):
        if is_safe(board, row, col):
            board.append(col)
            solve(board)
            board.pop()


solve([])
