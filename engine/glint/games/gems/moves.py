"""The moves of Gems as text.

They are "swap c4 d4", "pass", "collect", "middle" and "deal". House rules add "collect c4",
"point c4 e7" (one cell of each set), "trade r N b" (my red for N's blue) and "done".
"""

from glint import NOWHERE, cell_name, cell_named
from glint.games.gems.tray import LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from glint.games.gems.rules import Gems


def swap_move(first: int, second: int) -> str:
    return "swap " + " ".join(sorted((cell_name(first), cell_name(second))))


def trade_move(give: int, seat: str, take: int) -> str:
    return f"trade {LETTERS[give]} {seat} {LETTERS[take]}"


def pointing_move(game: "Gems", cells: "Sequence[int]") -> str:
    return " ".join(["point" if game.step else "collect"] + [cell_name(cell) for cell in cells])


def cells_in(move: str) -> "list[int]":
    """The cells that a move names."""
    return [cell for cell in map(cell_named, move.split()) if cell != NOWHERE]


def legal_moves(game: "Gems") -> "list[str]":
    """Sets may also be pointed at several at a time."""
    due = game.due()
    if due == "trade":
        return [trade_move(give, seat, take) for give, seat, take in game.offers()] + ["done"]
    if due not in ("swap", "point"):
        return [due]
    pointings = [pointing_move(game, (cell,)) for cell in game.sets()]
    if due == "point":
        return pointings + ["done"]
    return [swap_move(first, second) for first, second in game.swaps()] + pointings + ["pass"]


def is_legal_swap(game: "Gems", move: str) -> bool:
    """Far quicker on a Pico than spelling out every legal move."""
    cells = tuple(sorted(cells_in(move)))
    return game.due() == "swap" and cells in game.swaps() and move == swap_move(*cells)


def make_choice(game: "Gems", move: str) -> None:
    """Makes one of the moves that draw nothing from the bag."""
    verb, *rest = move.split()
    if verb == "swap":
        game.swap(*cells_in(move))
    elif verb == "trade":
        game.trade(LETTERS.index(rest[0]), rest[1].upper(), LETTERS.index(rest[2]))
    elif verb == "pass":
        game.pass_turn()
    elif verb == "done":
        game.done()
    else:
        game.collect(cells_in(move))
