"""A visit to a table game: its menu, its matches and their rematches.

A handheld has little memory to spare while a match is on. So what is needed only before or after
one, here and in the games, is imported by the function that uses it.
"""

from glint.system import loader
from glint.table.match import PERSON
from glint.table.players import ComputerPlayer, Person
from glint.table.presses import Presses
from glint.table.shelf import Shelf
from glint.table.stage import Stage, clear_stage
from glint.table.turns import play_turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from glint import IO
    from glint.io import Screen
    from glint.table.computer import Computer
    from glint.table.game import Mode, TableGame
    from glint.table.match import Match
    from glint.table.players import Player


class Series:
    def __init__(self, io: "IO", table: "TableGame") -> None:
        self.io = io
        self.table = table
        self.shelf = Shelf(table)
        self.presses = Presses(io)

    def run(self) -> "Screen":
        io = self.io
        if io.saved is not None and not self._restore():
            yield from io.set_save_aside()
        at = 0
        screen = self.play_matches() if io.resumed and self.shelf.match else None
        while True:
            if screen:
                yield from screen
                clear_stage(io)
            io.resumed = False
            screen = None  # so that its code has left the heap before the menu's comes
            screen, at = yield from self._menu(at)
            if not screen:
                return

    def play_matches(self) -> "Screen":
        """The one on the shelf, and then its rematches."""
        io, shelf = self.io, self.shelf
        io.in_progress = True
        loader.make_room()
        computer = self.table.computer  # A game may import it only now.
        while match := shelf.match:
            if not io.resumed:
                yield  # A new game is saved before it is shown.
            io.resumed = False
            view = self.table.view(io, match.game, match.players)
            stage = Stage(view, self.presses, self.table.notation)
            players = self._players(stage, match, computer)
            yield from play_turns(stage, match, players, self._save_move)
            if not (yield from self._ending(stage)):
                break
            self.deal_rematch(match, match.game.house_rules)
        io.in_progress = False

    def teach(self) -> "Screen":
        from glint.table.lesson import Lesson

        return Lesson(self.io, self.table, self.presses).run()

    def play_mode(self, name: str, mode: "Mode") -> "Screen":
        def keep(data: "Any") -> None:
            self.shelf.modes[name] = data
            self.save()

        screen = mode(self.io, self.shelf.modes.get(name), keep)
        if not hasattr(screen, "throw"):
            raise TypeError(f"the mode {name} must have a `yield` or a `yield from`")
        return screen

    def save(self) -> None:
        self.io.save(self.shelf.data())
        self.io.saved = None  # Kept, its many small parts would break up a Pico's free heap.

    def deal(self, first: int, house_rules: "list[str]") -> None:
        from glint.table.dealing import new_match, seats_from

        shelf = self.shelf
        count = len(shelf.players)
        players = dict(zip(seats_from(count, 0), shelf.players))
        seats = seats_from(count, first)
        shelf.match = new_match(self.table, seats, players, house_rules, self.io.random.fork())
        self.save()

    def deal_rematch(self, match: "Match", house_rules: "list[str]") -> None:
        """It starts one seat further on."""
        seating = [seat for seat in "SWNE" if seat in match.players]
        self.deal(seating.index(match.game.seats[0]) + 1, house_rules)

    def _restore(self) -> bool:
        from glint.table.restoring import restore_shelf

        try:
            self.shelf = restore_shelf(self.table, self.io.saved)
        except MemoryError:
            raise
        except Exception:
            return False
        return True

    def _menu(self, at: int) -> "Generator[None, None, tuple[Screen | None, int]]":
        from glint.table.lobby import Lobby

        return Lobby(self).run(at)

    def _players(self, stage: Stage, match: "Match", computer: "Computer") -> "dict[str, Player]":
        return {
            seat: Person(stage, match, computer, self.shelf.could_be_best, self.save)
            if kind == PERSON
            else ComputerPlayer(stage.view, computer, kind)
            for seat, kind in match.players.items()
        }

    def _save_move(self) -> None:
        self.shelf.count_win()
        self.save()

    def _ending(self, stage: Stage) -> "Generator[None, None, bool]":
        from glint.table.results import end_the_match

        return end_the_match(stage, self.table.solo, self.shelf)
