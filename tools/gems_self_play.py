"""Plays two-player games of Gems for the tuner, on MicroPython or, far slower, on CPython.

Its arguments are a seed, the number of games, and the weights. After each swap it prints the
game's number, the tray's colours, and the coins of the mover and of the opponent.
"""

import sys
from binascii import hexlify

from glint.chance import Random
from glint.games.gems.computer.judgement import Judge
from glint.games.gems.computer.scene import Scene
from glint.games.gems.rules import Gems
from glint.games.gems.tray import SWAP_ROOM, find_swaps
from glint.table import Chance

GAMES_TO_A_DEAL = 10  # Dealing takes longer than playing, and the refills soon set games apart.


def play(number: int, now: Scene, after: Scene, judge: Judge, random: Random) -> None:
    """Each player makes the swap that looks best. A tray with no swap cuts the game short."""
    found = bytearray(SWAP_ROOM)
    player = 0
    while True:
        chances = []
        for at in range(find_swaps(now.tray, found)):
            after.play(now, found[at], player)
            judge.look(after)
            chances.append(judge.chance(player))
        if not chances:
            return
        after.play(now, found[chances.index(max(chances))], player)
        coins = after.coins[player * 8 :] + after.coins[: player * 8]
        print(number, hexlify(after.supply + coins).decode())
        judge.look(after)
        if judge.over:
            return
        after.refill(now, random.below(0x10000))
        now, after, player = after, now, 1 - player


def main(seed: int, games: int, *weights: int) -> None:
    judge, random = Judge(weights), Random(seed)
    for first in range(0, games, GAMES_TO_A_DEAL):
        game = Gems("SN")
        game.set_up(Chance(random))
        start, now, after = Scene(game), Scene(game), Scene(game)
        for number in range(first, first + GAMES_TO_A_DEAL):
            now.copy(start)
            play(number, now, after, judge, random)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
