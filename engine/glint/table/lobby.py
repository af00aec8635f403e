"""A table game's own menu, which offers only what that game has."""

from glint import BRIGHT, DIM, YELLOW, Option, choose, confirm, shade
from glint.icons import PLAY
from glint.menu import BACK
from glint.table import icons
from glint.table.match import PERSON
from glint.table.view import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glint import Frame
    from glint.io import Screen
    from glint.table.series import Series

_PLAY = Option("Play", PLAY, "Play a new game")
_CONTINUE = Option("Continue", PLAY, "Continue the saved game")
_REMATCH = Option("Rematch", PLAY, "Rematch: the same players, and the tally goes on")
_NEW = Option("New", icons.NEW, "Start a new game")
_LESSON = Option("Learn", icons.LESSON, "Learn by playing a short lesson")
_RULES = Option("Rules", icons.HOUSE_RULES, "House rules for the next new game")


class Lobby:
    def __init__(self, series: "Series") -> None:
        self._series = series
        self._io = series.io
        self._table = series.table
        self._shelf = series.shelf
        solo = series.table.solo if 1 in series.table.seats else None
        self._best = _best_option(series.shelf.best, solo.unit) if solo else None

    def run(self, at: int) -> "Generator[None, None, tuple[Screen | None, int]]":
        """Returns what to play, or None for B, and the entry to come back to after it."""
        series, shelf, modes = self._series, self._shelf, dict(self._table.modes)
        while True:
            options = self._options()
            at = yield from choose(self._io, options, at)
            if at == BACK:
                return None, 0
            option = options[at]
            if option in modes:
                return series.play_mode(option.word, modes[option]), at
            if option is _LESSON:
                return series.teach(), 0
            if option is _RULES:
                yield from self._change_house_rules()
            elif option is _CONTINUE:
                break
            elif option is _REMATCH and shelf.match:
                series.deal_rematch(shelf.match, shelf.house_rules)
                break
            elif (yield from self._start(alone=option is self._best)):
                break
            elif option is _NEW:
                at = 0
        return series.play_matches(), 0

    def _options(self) -> "list[Option]":
        table, shelf = self._table, self._shelf
        options = [_PLAY]
        if shelf.match and not shelf.match.game.over:
            options = [_CONTINUE, _NEW]
        elif self._has_tally():
            options = [_REMATCH, _NEW]
        if table.lesson:
            options.append(_LESSON)
        options += [option for option, _ in table.modes]
        if table.house_rules:
            options.append(_RULES)
        if self._best:
            options.append(self._best)
        return options

    def _has_tally(self) -> bool:
        shelf = self._shelf
        return bool(shelf.match) and len(shelf.players) > 1 and any(shelf.tally)

    def _start(self, alone: bool) -> "Generator[None, None, bool]":
        from glint.table.seats import choose_players

        io, shelf = self._io, self._shelf
        stakes = ["my game"] if shelf.match and not shelf.match.game.over else []
        stakes += ["the tally of wins"] if self._has_tally() else []
        lost = " and ".join(stakes)
        no, yes = "Start over? No, keep " + lost, "Start over? Yes, end " + lost
        if stakes and not (yield from confirm(io, no, yes)):
            return False
        players = [PERSON] if alone else (yield from choose_players(io, self._table, shelf.players))
        if players:
            shelf.players, shelf.tally = players, [0, 0, 0, 0]
            self._series.deal(io.random.below(len(players)), shelf.house_rules)
        return bool(players)

    def _change_house_rules(self) -> "Screen":
        from glint.table.seats import choose_house_rules

        shelf, at = self._shelf, 0
        while at != BACK:
            before = shelf.house_rules
            shelf.house_rules, at = yield from choose_house_rules(
                self._io, self._table.house_rules, before, at
            )
            if shelf.house_rules != before:
                self._series.save()


def _best_option(best: "int | None", unit: str) -> Option:
    words = "No best yet" if best is None else "Best: " + counted(best, unit)

    def draw(frame: "Frame") -> None:
        if best is None:
            frame.art(icons.CUP, 1, 0)
            frame.set_shade(DIM)
        else:
            frame.number(best, 1, shade(YELLOW, BRIGHT))

    return Option(words, draw, words + ". Play solo")
