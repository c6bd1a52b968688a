"""Whole rounds that the search plays out in a second of processor time: python -m tests.benchmarks.playouts."""

import time

from tricktalk.bots import levels
from tricktalk.bots.arena import duplicates
from tricktalk.bots.search.race import Race
from tricktalk.engine.cards import INDEX
from tricktalk.engine.games import GAMES

DEALS, WORLDS, MOVES, TRIES = 8, 250, 4, 5


def speed(game, players):
    spent = 0.0
    for number in range(1, DEALS + 1):
        state = duplicates.start(game, players, 1, number)
        while state.view(state.turn).choosing:
            state, _ = state.play(state.legal()[0])
        view = state.view(state.turn)
        race, began = Race(view, 1), time.process_time()
        race.explore([move for move in view.legal if move in INDEX][:MOVES], WORLDS, 1)
        spent += time.process_time() - began
    return DEALS * WORLDS * MOVES / spent


if __name__ == "__main__":
    levels.warm_up()
    for game in GAMES.values():
        for players in game.player_counts:
            print(f"{game.name}{players}: {max(speed(game, players) for _ in range(TRIES)):.0f}")
