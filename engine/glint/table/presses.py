"""Keeps accidents out of every table game, by looking at each press before the game does.

A *run* is one button, or a tap on one spot, repeated with short gaps. That is how people hurry an
animation, so a run that began before a choice opened cannot make it. Any other press can, at once.
"""

from glint import NOWHERE, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glint import IO

_LONGEST_GAP = 32  # ticks, so that two presses a second are still a run


class Presses:
    def __init__(self, io: "IO") -> None:
        self._io = io
        self._gap = _LONGEST_GAP + 1
        self._button = 0  # The last press was of this, or on this cell, or on this word.
        self._tap = NOWHERE
        self._click = ""
        self._guarded = False
        io._sift = self._sift

    def guard(self, on: bool = True) -> None:
        """A choice opens: the run that is under way, if any, is ignored until it ends."""
        self._guarded = on

    def _sift(self) -> None:
        io = self._io
        self._gap = min(self._gap + 1, _LONGEST_GAP + 1)
        if not (io.pressed or io.click or io.tap != NOWHERE):
            return
        runs_on = self._gap <= _LONGEST_GAP and self._is_repeat()
        self._gap, self._button, self._tap, self._click = 0, io.pressed, io.tap, io.click
        self._guarded = self._guarded and runs_on
        if self._guarded:
            io.pressed, io.tap, io.click = 0, NOWHERE, ""

    def _is_repeat(self) -> bool:
        io = self._io
        if io.pressed:
            return io.pressed == self._button and io.pressed in (A, B)
        if io.click:
            return io.click == self._click
        across, down = (io.tap & 7) - (self._tap & 7), (io.tap >> 3) - (self._tap >> 3)
        return self._tap != NOWHERE and abs(across) <= 1 and abs(down) <= 1
