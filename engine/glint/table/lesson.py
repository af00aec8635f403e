"""The steps that a game's lesson is made of. Each one waits for the player."""

from glint import BLACK, BRIGHTER, DOWN, GREEN, LEFT, NOWHERE, RIGHT, UP, A, B, Option, shade, sound
from glint.icons import NO, YES
from glint.table.chance import Written
from glint.table.escort import escort
from glint.table.icons import SKIP
from glint.table.match import PERSON
from glint.table.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from glint import IO
    from glint.io import Screen
    from glint.table.game import TableGame
    from glint.table.presses import Presses

BUTTON_ICONS = {
    UP: "..ww.. .wwww. wwwwww ..ww.. ..ww.. ..ww..",
    DOWN: "..ww.. ..ww.. ..ww.. wwwwww .wwww. ..ww..",
    LEFT: "..w... .ww... wwwwww wwwwww .ww... ..w...",
    RIGHT: "...w.. ...ww. wwwwww wwwwww ...ww. ...w..",
    A: ".gggg. gg..gg gg..gg gggggg gg..gg gg..gg",
    B: "rrrr.. rr..r. rrrrr. rr..rr rr..rr rrrrr.",
}

_SKIP = Option("Skip", SKIP, "Skip the rest of the lesson")
_PROMPT_AFTER = 150  # ticks without a press
_PROMPT_FOR = 45


class Lesson:
    def __init__(self, io: "IO", table: "TableGame", presses: "Presses") -> None:
        self._io = io
        self._table = table
        self._presses = presses

    def begin(self, game: "Any") -> "Any":
        """Puts a position on the table, with the learner at S. Returns its view."""
        players = {seat: PERSON if seat == "S" else "easy" for seat in game.seats}
        self._view = self._table.view(self._io, game, players)
        self._stage = Stage(self._view, self._presses, self._table.notation)
        self._stage.open_turn()
        return self._view

    def say(self, text: str, draw: "Callable[[], None] | None" = None) -> "Screen":
        """Shows a sentence until a press. A green light in the corner asks for one."""
        io, cells = self._io, self._io.frame.cells
        words = text + " A: go on."
        self._presses.guard()
        while True:
            if draw:
                draw()
            io.help = words
            cells[63] = shade(GREEN, BRIGHTER) if io.calm or io.ticks & 32 else BLACK
            yield
            if io.pressed or io.tap != NOWHERE:
                io.pressed, io.tap = 0, NOWHERE
                self._presses.guard(False)
                io.help, io.hurried = text, False
                return

    def expect(
        self,
        move: str,
        text: str,
        why_not: "Callable[[str], str] | None" = None,
        next_button: "Callable[[], int] | None" = None,
    ) -> "Screen":
        """Asks for this move, shown as a hint, until `why_not` has nothing against the answer.

        With `next_button`, a player who hesitates is shown that button in place of the picture.
        """
        view, words = self._view, text
        view.hint = move
        while True:
            asking: Any = self._stage.ask(words)
            if next_button:
                asking = escort(asking, None, _Prompter(self._view, next_button).draw)
            answer = yield from asking
            reason = why_not(answer) if why_not else "Not that one." * (answer != move)
            if not reason:
                view.hint = ""
                return
            self._io.sound(sound.REFUSE)
            words = f"{reason} {text}"
            view.card(NO, words)
            yield from self._io.wait(25)

    def play(self, move: str, draws: "Sequence[int]" = ()) -> "Screen":
        """Makes a move with fixed draws, and shows it."""
        view = self._view
        self._presses.guard(False)
        if view.seat != "S":
            yield from view.announce(move)
        yield from view.animate(view.game.play(move, Written(draws)))
        view.ended = view.game.over
        view.show_scores()
        if view.game.turn_ended and not view.game.over:
            self._stage.open_turn()

    def teach_scores(self) -> "Screen":
        """Asks for B to be held, with a bar that fills while it is."""
        io = self._io
        looks = io._looks
        self._view.card(BUTTON_ICONS[B], "Hold B to see who is ahead. A: go on.")
        self._presses.guard()
        held = 0
        while io._looks == looks:
            held = min(held + 1, 16) if io.held & B else 0
            io.frame.art("--------", 0, 7)
            io.frame.box(0, 7, held // 2, 1, GREEN)
            yield
            if io.pressed == A or io.tap != NOWHERE:
                return

    def run(self) -> "Screen":
        """The table calls this."""
        self._io.actions = (_SKIP,)
        return escort(self._teach(), self._is_skipped)

    def _is_skipped(self) -> bool:
        skipped = self._io.action == _SKIP.word
        if skipped:
            self._presses.guard()
        return skipped

    def _teach(self) -> "Screen":
        if self._table.lesson:
            yield from self._table.lesson(self)
        self._io.sound(sound.PICK)
        self._view.card(YES, "")
        yield from self.say("That is the whole game. Menu pauses, and has hints. Now play!")
        self._presses.guard()


class _Prompter:
    def __init__(self, view: "Any", next_button: "Callable[[], int]") -> None:
        self._view = view
        self._next_button = next_button
        self._idle = 0

    def draw(self) -> None:
        io = self._view.io
        cycle = 3 * _PROMPT_AFTER if io.calm else _PROMPT_AFTER + _PROMPT_FOR
        self._idle = 0 if io.touched() else (self._idle + 1) % cycle
        if _PROMPT_AFTER <= self._idle < _PROMPT_AFTER + _PROMPT_FOR:
            self._view.card(BUTTON_ICONS[self._next_button()], io.help)
