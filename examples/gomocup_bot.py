"""A gomoku program to start from. It makes its own longest line, or blocks yours.

    gridhall bot 192.168.1.20 --code 482193 --name Ada -- python3 gomocup_bot.py

It reads commands of the Gomocup protocol and prints its moves, so print anything
else to sys.stderr. To make it stronger, begin with `worth`.
"""

import sys

Point = tuple[int, int]  # x from the left and y from the top, both from 0
Board = dict[Point, int]
MINE, THEIRS = 1, 2
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]


def line_length(board: Board, point: Point, step: Point, owner: int) -> int:
    """How many stones in a row `owner` would have after playing `point`."""
    length = 1
    for dx, dy in (step, (-step[0], -step[1])):
        x, y = point[0] + dx, point[1] + dy
        while board.get((x, y)) == owner:
            length += 1
            x, y = x + dx, y + dy
    return length


def worth(board: Board, point: Point, size: int) -> int:
    total: int = -abs(point[0] - size // 2) - abs(point[1] - size // 2)
    for step in DIRECTIONS:
        # A line of our own counts for more, so that winning comes before blocking.
        total += 5 * 30 ** min(line_length(board, point, step, MINE), 5)
        total += 30 ** min(line_length(board, point, step, THEIRS), 5)
    return total


def play(board: Board, size: int) -> None:
    empty = [(x, y) for x in range(size) for y in range(size) if (x, y) not in board]
    x, y = max(empty, key=lambda point: worth(board, point, size))
    board[x, y] = MINE
    print(f"{x},{y}", flush=True)


def main() -> None:
    board: Board = {}
    size = 15
    for line in sys.stdin:
        command, _, rest = line.strip().upper().partition(" ")
        if command in ("START", "RESTART"):
            board, size = {}, int(rest or size)
            print("OK", flush=True)
        elif command == "BEGIN":
            play(board, size)
        elif command == "TURN":
            x, y = map(int, rest.split(","))
            board[x, y] = THEIRS
            play(board, size)
        elif command == "BOARD":
            board = {}
            while (stone := input().strip().upper()) != "DONE":
                x, y, owner = map(int, stone.split(","))
                board[x, y] = owner
            play(board, size)
        elif command == "ABOUT":
            print('name="example"', flush=True)
        elif command == "END":
            return
        elif command not in ("INFO", ""):
            print("UNKNOWN", flush=True)


if __name__ == "__main__":
    main()
