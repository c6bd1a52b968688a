"""tricktalk stats: the statistics, in words or as JSON."""

import argparse
import json
from contextlib import closing

from tricktalk.engine.game import Game
from tricktalk.engine.games import GAMES
from tricktalk.narration.rating import luck_so_far
from tricktalk.narration.statistics import form_sentence, lines
from tricktalk.narration.words import Words
from tricktalk.progress.form import Prowess, prowess_by_game
from tricktalk.progress.report import standing
from tricktalk.storage.rows import FRIENDS
from tricktalk.storage.store import Store
from tricktalk.storage.tallies import Figures


def run(args: argparse.Namespace, words: Words) -> int:
    with closing(Store()) as store:
        found = store.statistics()
        tables = ((game, level, found[game][level]) for game in found for level in found[game])
        standings = prowess_by_game(store)
        if args.json:
            said = [json.dumps({game: _with_rating(found[game], standings.get(game)) for game in found})]
        else:
            said = [_paragraph(store, words, *table) for table in tables]
            said += [_rating_paragraph(words, GAMES[game], one) for game, one in standings.items()]
            said += [words("rating-waiting", number=waiting)] if (waiting := store.count_to_rate()) else []
        if trouble := store.trouble():
            raise trouble
    print("\n\n".join(said) or words("stats-none"))
    return 0


def _paragraph(store: Store, words: Words, game: str, level: str, figures: Figures) -> str:
    message = "stats-heading-friends" if level == FRIENDS else "stats-heading"
    heading = words(message, game=words(f"game-{game}"), level=level)
    return "\n".join([heading, *lines(words, game, figures), form_sentence(words, store.form(game, level))])


def _with_rating(levels: dict[str, Figures], found: Prowess | None) -> dict[str, Figures]:
    """The rating is the game's, so every level has the same."""
    more = {"rating": found.rating, "rated_choices": found.choices, "luck": round(found.luck, 2)} if found else {}
    return {level: figures | more for level, figures in levels.items()}


def _rating_paragraph(words: Words, game: Game, found: Prowess) -> str:
    heading = words("sentence", text=words("rating-title", game=words(f"game-{game.name}")))
    luck = luck_so_far(words, game, found.matches, found.luck, found.fair_luck)
    return "\n".join([heading, *standing(words.at(game), found), luck])
