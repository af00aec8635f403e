"""One game at the table: its rules, who plays, its own random stream and its record."""

from glint.system.json_pieces import extended
from glint.table.chance import Chance
from glint.table.computer import own_luck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from glint import Random
    from glint.system.json_pieces import LongText
    from glint.table.game import TableGame
    from glint.table.rules import Rules

PERSON = "person"

# With the rest of a save, a record this long still fits one 4 kB block of flash.
LONGEST_RECORD = 2700
_SHORTENED = "# A long game: this record starts part of the way through.\n"
_CUT = "# A long game: the rest is not recorded.\n"


class Match:
    def __init__(
        self, table: "TableGame", game: "Rules", players: "dict[str, str]", random: "Random"
    ) -> None:
        self.table = table
        self.game = game
        self.players = players  # for each seat, PERSON or a level
        self.random = random
        self.hinted = False
        self.written: str | LongText = ""

    @property
    def record(self) -> str:
        return str(self.written)

    def think(self, level: str) -> "Generator[None, None, str]":
        return self.table.computer.think(self.game, level, own_luck(self.game))

    def play(self, move: str) -> "list[Any]":
        seat, chance = self.game.seat, Chance(self.random)
        events = self.game.play(move, chance)
        self.write(self.table.notation.write_move(seat, move, chance.draws, events))
        return events

    def write(self, text: str) -> None:
        if not self.written.endswith(_CUT):
            self.written = extended(self.written, text)

    def start_record(self, set_up: str, note: str = "") -> None:
        game = self.game
        rules = f"rules {' '.join(game.house_rules)}\n" if game.house_rules else ""
        seats = " ".join(game.clockwise())
        self.written = f"{note}game {self.table.name}\nseats {seats}\n{rules}{set_up}"

    def shorten_record(self) -> None:
        """Keeps the save small: a long record starts again from here if it can, or else stops."""
        if len(self.written) > LONGEST_RECORD and self.written.endswith("\n"):
            set_up = self.table.notation.write_header(self.game)
            if set_up is not None:
                self.start_record(set_up, _SHORTENED)
            elif len(self.written) > 2 * LONGEST_RECORD:
                self.write(_CUT)

    def snapshot(self, in_pieces: bool = False) -> "dict[str, Any]":
        game = self.game
        return {
            "seats": game.seats,
            "players": [self.players[seat] for seat in game.seats],
            "rules": game.house_rules,
            "position": game.snapshot(),
            "random": self.random.state[:],
            "hinted": self.hinted,
            "record": self.written if in_pieces else self.record,
        }
