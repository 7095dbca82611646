N = 5


def is_free(columns, col):
    row = len(columns)
    return all(abs(c - col) not in (0, row - r) for r, c in enumerate(columns))


def extend(columns):
    if len(columns) == N:
        print(columns)
    for col in range(N):
        if is_free(columns, col):
            extend(columns + [col])
            if len(columns) == 1:
                break


extend([])
