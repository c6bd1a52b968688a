"""The lists of unfinished and past matches."""

from datetime import date
from functools import partial

from tricktalk.app.intents import Discard, LookBack, Open, Resume
from tricktalk.app.panels.common import ask
from tricktalk.app.panels.panel import Item, Menu, Panel, Row
from tricktalk.app.telling.audience import Audience
from tricktalk.engine.games import GAMES
from tricktalk.narration import dates
from tricktalk.narration.words import Words
from tricktalk.storage.store import FRIENDS, Listing, Store

PAGE = 30


def describe(match: Listing, audience: Audience) -> str:
    words = audience.words
    if match.won is None:
        message = "stored-unfinished"
    elif match.level == FRIENDS:
        message = "stored-won-friends" if match.won else "stored-lost-friends"
    else:
        message = "stored-won" if match.won else "stored-lost"
    return words(
        message,
        game=words(f"game-{match.game}"),
        level=words(f"level-{match.level}"),
        round=match.rounds,
        scores=audience.narrator(match.players, match.seat, game=GAMES[match.game]).scores(
            GAMES[match.game], match.scores
        ),
        date=dates.moment(words, match.played, date.today()),
    )


def unfinished_matches(store: Store, offset: int, audience: Audience) -> Panel:
    older = partial(unfinished_matches, store, offset + PAGE)
    return _list(audience.words("main-unfinished"), store.unfinished(PAGE + 1, offset), older, audience)


def past_matches(store: Store, offset: int, audience: Audience) -> Panel:
    older = partial(past_matches, store, offset + PAGE)
    return _list(audience.words("main-past"), store.finished(PAGE + 1, offset), older, audience)


def _list(title: str, matches: list[Listing], older: Menu, audience: Audience) -> Panel:
    items = [
        Item(describe(match, audience), Open(partial(_match_menu, match)), rows=(_row(match, audience.words),))
        for match in matches[:PAGE]
    ]
    if len(matches) > PAGE:
        items.append(Item(audience.words("stored-older"), Open(older)))
    return Panel("menu", title, tuple(items) or (Item(audience.words("stored-none")),))


def _row(match: Listing, words: Words) -> Row:
    """The player's score comes first."""
    own = GAMES[match.game].side(match.seat)
    scores = " : ".join(map(str, (*match.scores[own:], *match.scores[:own])))
    result = words("table-form-won" if match.won else "table-form-lost")
    state = words("table-round", number=match.rounds) if match.won is None else result
    table = words("statistics-page-title", game=words(f"game-{match.game}"), level=words(f"level-{match.level}"))
    return Row(table, (state, scores, dates.day(words, match.played.date(), date.today())))


def _match_menu(match: Listing, audience: Audience) -> Panel:
    words = audience.words
    sheet = Item(words("command-sheet"), LookBack(match.id, "sheet"))
    if match.won is None:
        delete = Item(words("stored-delete"), ask(words("ask-delete"), Discard(match.id)))
        items = (Item(words("main-continue"), Resume(match.id)), sheet, delete)
    else:
        review = Item(words("review-match-item"), LookBack(match.id, "review"))
        items = (sheet, review, Item(words("step-rounds-item"), LookBack(match.id, "steps")))
    return Panel("menu", words(f"game-{match.game}"), items)
