"""Plays a match turn by turn: asks a player, saves, and then shows the move."""

from glint.table.escort import checked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glint.io import Screen
    from glint.table.match import Match
    from glint.table.players import Player
    from glint.table.stage import Stage


def play_turns(
    stage: "Stage", match: "Match", players: "dict[str, Player]", save: "Callable[[], None]"
) -> "Screen":
    view, io, game = stage.view, stage.view.io, match.game
    new_turn = True
    while not game.over:
        if new_turn:
            stage.open_turn()
        else:
            view.show_scores()
        stage.record = match.written
        move = game.forced_move()
        if move:
            yield from view.announce(move)
        else:
            move = yield from players[game.seat].choose_move()
        stage.presses.guard(False)  # From here on, a press only hurries.

        # The picture stands still while the move is saved, and only then is its luck shown.
        yield from io.wait(0)
        match.shorten_record()
        events = match.play(move)
        yield from io.wait(0)
        save()
        yield from io.wait(0)
        yield from io.wait(0)
        yield from checked(view.animate(events), view, "animate")
        view.ended = game.over
        new_turn = game.turn_ended or game.seat != view.seat
    view.show_scores()
    stage.record = match.written
