"""Those who choose moves. The turn loop asks them all in the same way."""

from glint import B, Option, confirm, sound
from glint.system import loader
from glint.table.computer import own_luck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Protocol

    from glint.table.computer import Computer
    from glint.table.match import Match
    from glint.table.stage import Stage
    from glint.table.view import View

    class Player(Protocol):
        def choose_move(self) -> Generator[None, None, str]:
            """Keeps frames coming until it has a legal move, and has shown it."""


_BULB = """
.yyyy.
yyyyyy
yyyyyy
.yyyy.
..ww..
..ww..
"""
_HINT = Option("Hint", _BULB, "Hint: show the computer's best move")


class ComputerPlayer:
    def __init__(self, view: "View", computer: "Computer", level: str) -> None:
        self._view = view
        self._computer = computer
        self._level = level

    def choose_move(self) -> "Generator[None, None, str]":
        view = self._view
        view.io.help = view.name() + " is thinking."
        move = yield from _think(view, self._computer, self._level)
        yield from view.announce(move)
        return move


class Person:
    def __init__(
        self,
        stage: "Stage",
        match: "Match",
        computer: "Computer",
        could_be_best: "Callable[[], bool]",
        save: "Callable[[], None]",
    ) -> None:
        self._stage = stage
        self._match = match
        self._computer = computer
        self._could_be_best = could_be_best
        self._save = save
        self._view = stage.view
        self._io = stage.view.io

    def choose_move(self) -> "Generator[None, None, str]":
        view, io = self._view, self._io
        while True:
            io.actions = [_HINT] + view.actions()
            words = f"Hint: {self._brief()} (B hides it)." if view.hint else ""
            move = yield from self._stage.ask(words, self._interrupted)
            io.actions = ()
            view.hint = ""
            if move:
                return move
            if io.action:
                yield from self._find_hint()
            else:
                io.pressed = 0
                io.sound(sound.BACK)

    def _brief(self) -> str:
        return self._stage.notation.brief(self._view.hint)

    def _interrupted(self) -> bool:
        return self._io.action == _HINT.word or (self._io.pressed == B and self._view.hint != "")

    def _find_hint(self) -> "Generator[None, None, None]":
        view, io = self._view, self._io
        if self._could_be_best():
            io.action = ""
            no, yes = "A game with a hint cannot be your best. No hint", "Yes, give up the best"
            if not (yield from confirm(io, no, yes)):
                return
        self._match.hinted = True
        self._save()
        io.help = "Looking for a hint."
        view.hint = yield from _think(view, self._computer, "hard")
        io.help = f"Hint: {self._brief()}."
        yield from view.show_hint()


def _think(view: "View", computer: "Computer", level: str) -> "Generator[None, None, str]":
    loader.make_room()
    work = computer.think(view.game, level, own_luck(view.game))
    while True:
        view.draw()
        yield from view.io.wait(0)
        try:
            next(work)
        except StopIteration as end:
            return str(end.value)
