"""Reads a table game's save. One of the wrong shape raises an error, of any kind."""

from glint import Random
from glint.table.computer import LEVELS
from glint.table.match import PERSON, Match
from glint.table.rules import SEATINGS
from glint.table.shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glint.table.game import TableGame


def restore_shelf(table: "TableGame", saved: "Any") -> Shelf:
    shelf = Shelf(table)
    if saved is None:
        return shelf
    shelf.players = saved.get("players", shelf.players)
    shelf.house_rules = saved.get("rules", [])
    shelf.tally = saved.get("tally", shelf.tally)
    shelf.best = saved.get("best")
    shelf.modes = saved.get("modes", {})
    shelf.match = restore_match(table, saved["match"]) if saved.get("match") else None
    if not (
        _are_players(table, shelf.players)
        and _are_house_rules(table, shelf.house_rules)
        and [isinstance(wins, int) for wins in shelf.tally] == [True] * 4
        and (shelf.best is None or isinstance(shelf.best, int))
        and isinstance(shelf.modes, dict)
        and (not shelf.match or len(shelf.match.players) == len(shelf.players))
    ):
        raise ValueError("this is not a save of this game")
    return shelf


def restore_match(table: "TableGame", data: "dict[str, Any]") -> Match:
    seats, players, state = data["seats"], data["players"], data["random"]
    game = table.rules(seats, data["rules"])
    game.restore(data["position"])
    if not (
        _are_players(table, players)
        and len(seats) == len(players)
        and seats in SEATINGS[len(seats) - 1] * 2
        and _are_house_rules(table, data["rules"])
        and game.seat in list(seats)
        and game.winner in list(seats) + [None]
        and (game.over or game.moves())
        and [state[at] & 0xFFFF for at in range(4)] == state
        and isinstance(data["record"], str)
    ):
        raise ValueError("this is not a match of this game")
    match = Match(table, game, dict(zip(seats, players)), Random())
    match.random.state = state[:]
    match.hinted = data["hinted"]
    match.written = data["record"]
    return match


def _are_players(table: "TableGame", players: "list[str]") -> bool:
    return len(players) in table.seats and all(p == PERSON or p in LEVELS for p in players)


def _are_house_rules(table: "TableGame", names: "list[str]") -> bool:
    known = [name for name, _ in table.house_rules]
    return isinstance(names, list) and all(name in known for name in names)
