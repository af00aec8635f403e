"""Judges a scene of Gems: each player's chance to win, from their coins and the tray's colours.

A player's strength is a sum of tuned weights, in 256ths of a doubling of their odds.

judgement.bin holds the weights, as 16-bit numbers. There is a table for each of 0 to 2 scoring
sets of a waiting player, and then of the next to move. In each, 25 weights go by the colours with
two odd coins and with one, 0 to 4 of each. Its last three are for each gem on the tray, above 8, of
a colour with no odd coin, with one, and with two. `python3 run.py tool tune_gems` writes them.
"""

from array import array

from glint.viper import micropython, ptr8, ptr16, ptr32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from glint.games.gems.computer.scene import Scene

CERTAIN = 4096
_SOLO_WIN = 6144  # Alone, a player's chance is their share of this strength.

with open(__file__.rpartition(".")[0] + ".bin", "rb") as _file:
    WEIGHTS = array("h", _file.read())


class Judge:
    def __init__(self, weights: "Sequence[int]" = WEIGHTS) -> None:
        self._weights = array("h", weights)
        self._odds = array("i", (0, 0, 0, 0))
        self._all_odds = 1
        self.over = False

    def look(self, scene: "Scene") -> None:
        self.over = _find_strengths(
            scene.coins,
            scene.supply,
            scene.bank,
            self._weights,
            self._odds,
            scene.players,
            scene.mover,
            scene.three_colours,
        )
        if self.over:
            self._all_odds = 1
        else:
            self._all_odds = _to_odds(self._odds, scene.players) if scene.players > 1 else _SOLO_WIN

    def chance(self, player: int) -> int:
        """Out of CERTAIN."""
        return self._odds[player] * CERTAIN // self._all_odds


@micropython.viper
def _find_strengths(
    coins: ptr8,
    supply: ptr8,
    bank: ptr8,
    weights: ptr16,
    strengths: ptr32,
    players: int,
    mover: int,
    three_colours: int,
) -> bool:
    """Says whether a player has won. Their strength is then 1, and that of the others is 0."""
    player = mover
    for place in range(players):
        sets = singles = pairs = 0
        for_none = for_single = for_pair = 0  # spare gems of the colours with so many odd coins
        for colour in range(1, 8):
            held = coins[player * 8 + colour]
            if held > 2 and three_colours != 0:
                sets += 1
                continue
            while held > 2:
                held -= 3
                sets += 1
            if held + bank[colour] < 3:
                continue
            if held == 0:
                for_none += supply[colour] - 8
            elif held == 1:
                singles += 1
                for_single += supply[colour] - 8
            else:
                pairs += 1
                for_pair += supply[colour] - 8
        if sets > 2:
            for other in range(players):
                strengths[other] = int(other == player)
            return True
        if singles > 4:
            singles = 4
        if pairs > 4:
            pairs = 4
        row = sets * 28
        if place == 1 or players == 1:  # the next to move
            row += 84
        strength = weights[row + pairs * 5 + singles] + weights[row + 25] * for_none
        strength += weights[row + 26] * for_single + weights[row + 27] * for_pair
        strength &= 0xFFFF  # Viper reads the weights without their signs.
        strengths[player] = 0 if strength > 0x7FFF else strength
        player += 1
        if player == players:
            player = 0
    return False


@micropython.viper
def _to_odds(values: ptr32, players: int) -> int:
    """Turns strengths into odds, and returns their sum. The best are 2 ** 17."""
    best = total = 0
    for player in range(players):
        if values[player] > best:
            best = values[player]
    for player in range(players):
        behind = best - values[player]
        if behind > 4096:
            behind = 4096
        part = behind & 255  # This parabola is within half a percent of 2 ** (17 - part / 256).
        values[player] = 131072 - (part * (88064 - 88 * part) >> 8) >> (behind >> 8)
        total += values[player]
    return total
