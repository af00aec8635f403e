"""The end of a match: the win, the final scores, the tally of wins, and the rematch."""

from glint import BRIGHT, DIM, NOWHERE, PEAK, WHITE, YELLOW, A, B, seen_from, shade, sound
from glint.table import icons
from glint.table.escort import escort
from glint.table.pages import PAGE_TICKS, figure_page, turn_pages
from glint.table.view import counted, draw_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from glint import Frame
    from glint.table.game import Solo
    from glint.table.shelf import Shelf
    from glint.table.stage import Stage
    from glint.table.view import Page, View

_CELEBRATION = 60  # ticks
_PIPS = 6  # wins that fit along a side
_AGAIN = "gg.. gggg gggg gg.."


def end_the_match(
    stage: "Stage", solo: "Solo | None", shelf: "Shelf"
) -> "Generator[None, None, bool]":
    """Returns whether a rematch is wanted."""
    result = yield from _show_result(stage, solo, shelf.new_best)
    return (yield from _offer_rematch(stage, shelf.tally, result))


def _show_result(
    stage: "Stage", solo: "Solo | None", new_best: bool
) -> "Generator[None, None, list[Page]]":
    """Celebrates, and then goes round the pages that it returns, until A is pressed."""
    view, io, game = stage.view, stage.view.io, stage.view.game
    winner = game.winner or ""
    icon = icons.CUP if winner else icons.DRAW
    text = f"{view.name(winner)} wins!" if winner else "It is a draw."
    scores = [page for seat in view.seats for page in _final_score(view, seat)]
    if len(view.seats) == 1:
        text = "Finished!" if winner else "Game over."
    if len(view.seats) == 1 and solo and winner:
        text = f"Finished: {counted(game.solo_result(), solo.unit)}." + " A new best!" * new_best
        scores = [("S", "", figure_page(view, "S", game.solo_result(), solo.unit)[2])]

    io.facing = 0
    io.sound(sound.WIN)
    view.card(icon, text, winner)
    for _ in range(_CELEBRATION):
        if winner:
            _chase(io.frame, view.side(winner), 0 if io.calm else io.ticks // 4)
        yield

    cup: Page = ("", "", lambda frame: draw_card(frame, view, icon, winner))
    board: Page = ("", "This is how it ended.", lambda _: view.draw())
    pages = [cup] + scores + [board] + [page for page in view.pages() if not page[0]]
    pages = [(seat, f"{text} {words}".strip(), draw) for seat, words, draw in pages]
    stage.presses.guard()
    yield from escort(
        turn_pages(io, pages, "A: go on. Arrows: more.", PAGE_TICKS * (2 if io.calm else 1)),
        lambda: io.pressed == A or io.tap != NOWHERE,
    )
    return pages


def _offer_rematch(
    stage: "Stage", tally: "Sequence[int]", result: "list[Page]"
) -> "Generator[None, None, bool]":
    """The result goes round once more, so that a hasty press has skipped nothing."""
    view, io = stage.view, stage.view.io
    seats = view.seats
    pages: list[Page] = [("", "Play again?", lambda frame: frame.art(_AGAIN, 2, 2))]
    if len(seats) > 1:
        wins = ", ".join([f"{view.name(seat)} {wins}" for seat, wins in zip(seats, tally)])
        pages = [("", f"Wins: {wins}. Rematch?", lambda frame: _draw_tally(frame, view, tally))]
    if len(seats) > 1 and max(tally) > _PIPS:
        pages += [figure_page(view, seat, count, "win") for seat, count in zip(seats, tally)]
    pages += [(seat, words + " Play again?", draw) for seat, words, draw in result]
    io.sound(sound.PICK)
    stage.presses.guard()

    def answered() -> bool:
        return io.pressed & (A | B) != 0 or io.tap != NOWHERE

    controls, ticks = "A: play. B: back to the menu.", PAGE_TICKS * (2 if io.calm else 1)
    end = io.ticks + ticks * len(pages)
    yield from escort(turn_pages(io, pages, controls, ticks), lambda: answered() or io.ticks >= end)
    if not answered():
        yield from escort(turn_pages(io, pages, controls, 0), answered)
    again = io.pressed != B
    io.pressed, io.tap = 0, NOWHERE
    return again


def _final_score(view: "View", seat: str) -> "list[Page]":
    """The view's first page about this seat, or else its points."""
    own, points = [page for page in view.pages() if page[0] == seat], view.points(seat)
    return own[:1] or ([] if points is None else [figure_page(view, seat, points, view.UNIT)])


def _chase(frame: "Frame", side: int, step: int) -> None:
    """Runs a rainbow along the winner's side."""
    for along in range(8):
        frame.cells[seen_from(side, 56 + along)] = shade(1 + (along + step) % 7, BRIGHT)


def _draw_tally(frame: "Frame", view: "View", tally: "Sequence[int]") -> None:
    frame.art(_AGAIN, 2, 2)
    for seat, wins in zip(view.seats, tally):
        for pip in range(_PIPS):
            ink = shade(YELLOW, PEAK) if pip < wins else shade(WHITE, DIM)
            frame.cells[seen_from(view.side(seat), 57 + pip)] = ink
