N = 6
board = [["."] * N for _ in range(N)]
columns, falling, rising = set(), set(), set()


def solve(row):
    if row == N:
        return True
    for col in range(N):
        if col in columns or row - col in falling or row + col in rising:
            continue
        board[row][col] = "Q"
        columns.add(col)
        falling.add(row - col)
        rising.add(row + col)
        if solve(row + 1):
            return True
        board[row][col] = "."
        columns.remove(col)
        falling.remove(row - col)
    return False


if solve(0):
    print("\n".join(" ".join(line) for line in board))
else:
    print("No solution for N =", N)
