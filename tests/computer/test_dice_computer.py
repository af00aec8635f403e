import numpy as np
import pytest

from glint.games.dice.computer import crowd, duel
from glint.games.dice.computer.odds import CERTAIN
from glint.games.dice.rules import CHARACTERS, FACES
from support.games import move_of, random_game, read, values_of
from tools import solve_dice, tune_dice
from tools.dice_turn import KEEPS, NOT_NEEDED, keep_values
from tools.solve_dice import Position


def choices(seeds, count):
    """Positions of random games in which the dice have been rolled."""
    for seed in seeds:
        for match in random_game("dice", seed, count=count):
            if match.game.rolls:
                yield match.game


def solved_worth(game, character, matches):
    """By the solver, with the real rules for where the token lands."""
    column = matches
    while column and game.owners(character, column):
        column -= 1
    if len(game.seats) == 1:
        later = range(1, len(game.needs("S")))
        return game.total("S") + column + sum(map(solve_dice.expected_matches, later))
    mine, theirs = (dict(game.tokens[seat]) for seat in game.clockwise())
    mine[character] = column
    after = Position(
        tokens=len(mine) + len(theirs),
        to_face=tuple(sorted(mine[c] for c in mine if c not in theirs)),
        placed=tuple(sorted(theirs[c] for c in theirs if c not in mine)),
        lead=sum(theirs[c] - mine[c] for c in mine if c in theirs),
    )
    return 1 - solve_dice.solve()[after]


def solved_values(game):
    worths = np.full((5, 6, 1), NOT_NEEDED)
    for c in game.needs(game.seat):
        worths[CHARACTERS.index(c), :, 0] = [solved_worth(game, c, n) for n in range(6)]
    keeps = keep_values(worths, max(1, 3 - game.rolls))[:, 0]
    return {
        move: worths[CHARACTERS.index(move[-1]), game.matches(move[-1]), 0]
        if move.startswith("score")
        else keeps[KEEPS.index(tuple(map(FACES.index, move[5:])))]
        for move in game.moves()
    }


def test_the_solver_gives_the_published_figures():
    turns = [solve_dice.expected_matches(tokens) for tokens in range(1, 6)]
    assert [round(n, 6) for n in turns] == [3.518519, 3.817238, 3.936797, 4.026940, 4.093345]
    assert round(sum(turns), 6) == 19.392839
    assert round(solve_dice.solve()[Position(0, (), (), 0)], 6) == 0.530691


def test_the_table_is_the_solvers():
    assert np.abs(np.fromfile(duel.TABLE, "<i4") - solve_dice.table()).max() <= 1


def test_the_engine_finds_the_chance_of_every_position():
    errors, table = [], np.fromfile(duel.TABLE, "<i4")
    for position in (p for shelf in solve_dice.shelves().values() for p in shelf):
        rows = iter(CHARACTERS)
        mover = {next(rows): column for column in reversed(position.placed)}
        waiter = {next(rows): column for column in position.to_face}
        lead = position.lead
        while len(mover) < position.tokens // 2:
            row, gap = next(rows), max(-5, min(5, lead))
            mover[row], waiter[row] = max(gap, 0), max(-gap, 0)
            lead -= gap
        found = table[duel.locate(mover, waiter)] / CERTAIN
        errors.append(abs(found - solve_dice.solve()[position]))
    assert len(errors) == 13_665
    assert max(errors) < 1e-7


@pytest.mark.parametrize(("count", "games"), [(1, 12), (2, 30)])
def test_hard_is_optimal_and_the_hints_values_are_exact(count, games):
    checked = 0
    for game in choices(range(games), count):
        values = solved_values(game)
        assert values[move_of("dice", game, "hard")] > max(values.values()) - 0.00001
        assert dict(values_of("dice", game)) == pytest.approx(values, abs=2e-6)
        checked += 1
    assert checked > games * 5 * count


def test_hard_plays_for_points_once_it_cannot_lose():
    turns = "".join(f"S roll wwwww score {c}\nN roll abcde score {c}\n" for c in "abcd")
    game = read(f"game dice\nseats S N\n{turns}S roll eewab")
    assert move_of("dice", game, "hard") == "keep eew"


@pytest.mark.parametrize(("players", "turns"), tune_dice.KINDS)
def test_the_engine_judges_a_crowd_as_the_tuner_does(players, turns):
    promises = np.zeros(tune_dice.ENTRIES + 1)
    sharpness, stored = crowd.read_tables(players, turns)
    promises[: len(stored)] = np.array(list(stored)) / crowd.POINT
    tables = tune_dice.Tables(promises, np.array(sharpness) / 64)
    for match in random_game("dice", 3, ["short"] * (turns < 5), players):
        game = match.game
        if game.rolls == 1:
            board = np.array(
                [[[game.tokens[s].get(c, -1)] for c in CHARACTERS] for s in game.seats]
            )
            worths = tune_dice.turn_worths(board, (board >= 0).sum(), turns, tables)
            for c in game.scorable():
                chance = crowd.Crowd(game).chance_after(c, game.landing(c)) / CERTAIN
                expected = worths[CHARACTERS.index(c), game.matches(c), 0]
                assert chance == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize(
    ("level", "rolls", "move"),
    [
        ("greedy", "bbwac", "keep bbw"),
        ("greedy", "bbwbc", "keep bbbw"),
        ("greedy", "bbwbw", "score b"),
        ("greedy", "abcde abcde cddea", "score d"),
        ("medium", "bbwac", "keep bbw"),
        ("medium", "bbwbc", "score b"),
        ("easy", "bbwac", "score b"),
    ],
)
def test_the_other_levels_go_for_their_most_matches(level, rolls, move):
    assert move_of("dice", read(f"game dice\nseats S\nS roll {rolls}"), level) == move
