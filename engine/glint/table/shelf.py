"""What a table game keeps between visits: its players, its tally, its best and its match."""

from glint.table.match import PERSON
from glint.table.rules import SEATINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glint.table.game import TableGame
    from glint.table.match import Match


class Shelf:
    def __init__(self, table: "TableGame") -> None:
        self._table = table
        self.players = [PERSON] + ["easy"] * ((2 if 2 in table.seats else table.seats[0]) - 1)
        self.house_rules: list[str] = []
        self.tally = [0, 0, 0, 0]  # by place in the seating
        self.best: int | None = None
        self.modes: dict[str, Any] = {}  # what each has kept
        self.match: Match | None = None
        self.new_best = False

    def data(self) -> "dict[str, Any]":
        data = {
            "players": self.players,
            "rules": self.house_rules,
            "tally": self.tally,
            "best": self.best,
            "match": self.match and self.match.snapshot(in_pieces=True),
        }
        if self.modes:
            data["modes"] = self.modes
        return data

    def could_be_best(self) -> bool:
        match, solo = self.match, self._table.solo
        if not (match and solo) or match.hinted or self.players != [PERSON]:
            return False
        return all(rule in solo.despite for rule in match.game.house_rules)

    def count_win(self) -> None:
        """Call it once, with the last move, so that both are in one save."""
        self.new_best = False
        if not (self.match and self.match.game.winner):
            return
        game, solo = self.match.game, self._table.solo
        self.tally[SEATINGS[len(game.seats) - 1].index(self.match.game.winner)] += 1
        if solo and self.could_be_best():
            result, best = game.solo_result(), self.best
            self.new_best = best is None or (result < best if solo.fewest else result > best)
            if self.new_best:
                self.best = result
