N = 5


def is_safe(queens, row, col):
    for r, c in queens:
        if c == col or row - r == col - c:
            return False
    return True


def place(queens, row):
    if row == N:
        print(queens)
        return
    for col in range(N):
        if is_safe(queens, row, col):
            place(queens + [(row, col)], row + 1)


place([], 0)
