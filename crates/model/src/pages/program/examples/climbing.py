import random

N = 6


def attacks(board):
    pairs = [(a, b) for a in range(N) for b in range(a)]
    return sum(abs(board[a] - board[b]) in (0, a - b) for a, b in pairs)


def best_neighbour(board):
    moves = [(row, col) for row in range(N) for col in range(N)]
    return min((board[:r] + [c] + board[r + 1:] for r, c in moves), key=attacks)


board = [random.randrange(N) for _ in range(N)]
while attacks(board) > 0:
    neighbour = best_neighbour(board)
    if attacks(neighbour) < attacks(board):
        board = neighbour
    else:
        board = [random.randrange(N) for _ in range(N)]
print("Solution:", board)
