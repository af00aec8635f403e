"""The board in a form that viper can play on quickly. Tests hold it to the rules.

It is a row of *squares* with a wall all round, so a line can be followed without counting:
9 squares on is the row below, and the wall to the right of one row is also left of the next.
"""

from glint.viper import micropython, ptr8

MINE, THEIRS, WALL = 1, 2, 3  # and 0 is empty. Viper code spells these as numbers, for speed.
SQUARES = 91
SQUARE_OF = bytes([10 + cell + cell // 8 for cell in range(64)])
STEPS = bytes([0, 1, 2, 9, 11, 18, 19, 20])  # to the eight neighbours, plus 10


def boards(count: int, board: str, seat: str) -> bytearray:
    """Room for some boards end to end. The first is this position, as this seat sees it."""
    squares = bytearray(bytes([WALL]) * (SQUARES * count))
    _lay_out(squares, board.encode(), ord(seat), SQUARE_OF)
    return squares


def find_places(board: str, seat: str) -> "list[int]":
    squares = boards(2, board, seat)
    return [
        cell
        for cell, square in enumerate(SQUARE_OF)
        if not squares[square] and place(squares, 0, square, MINE, STEPS)
    ]


@micropython.viper
def place(squares: ptr8, board: int, square: int, disc: int, steps: ptr8) -> int:
    """Places on an empty square of the board that starts at `board`, and counts the discs turned.

    If there are any, the result is in the next board. This one stays as it is.
    """
    other = 3 - disc
    start = board + square
    turned = 0
    for direction in range(8):
        step = steps[direction] - 10
        at = start + step
        if squares[at] == other:
            while squares[at] == other:
                at += step
            if squares[at] == disc:
                if not turned:
                    for each in range(board + 10, board + 81):
                        squares[each + 91] = squares[each]
                    squares[start + 91] = disc
                at -= step
                while at != start:
                    squares[at + 91] = disc
                    turned += 1
                    at -= step
    return turned


@micropython.viper
def _lay_out(squares: ptr8, letters: ptr8, mine: int, square_of: ptr8) -> int:
    for cell in range(64):
        letter = letters[cell]
        squares[square_of[cell]] = 0 if letter == 46 else 1 if letter == mine else 2  # 46 is "."
    return 0
