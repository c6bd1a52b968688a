"""The day's challenge: the games, the summary of a deal, the result and the history."""

from datetime import date
from functools import partial

from tricktalk.app.features.review.sheets import open_sheet
from tricktalk.app.features.review.steps import open_round, round_items
from tricktalk.app.intents import DealNext, LookBack, MainMenu, Open, Past, Review, Share, StartChallenge
from tricktalk.app.panels.panel import Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.engine.games import GAMES
from tricktalk.match import challenge as daily
from tricktalk.match.challenge import DEALS
from tricktalk.match.messages import Challenge
from tricktalk.narration import challenge as told
from tricktalk.narration import dates
from tricktalk.narration.words import Words, capital
from tricktalk.storage.challenges import Try
from tricktalk.storage.store import Store

MOST_LISTED = 120


def challenge_menu(store: Store, audience: Audience) -> Panel:
    words, day = audience.words, daily.today()
    items = [
        Item(words(f"game-{name}"), StartChallenge(name), _how_far(words, store.challenges.find(day, name)))
        for name in GAMES
    ]
    items.append(Item(words("challenge-history"), Open(partial(_history, store))))
    start = list(GAMES).index(audience.settings.game)
    lines = words("challenge-about"), _next_deals(words)
    return Panel("menu", words("challenge-title"), tuple(items), lines, start=start)


def _next_deals(words: Words) -> str:
    return words("challenge-next", when=dates.moment(words, daily.next_deals(), date.today()))


def _how_far(words: Words, first: Try | None) -> str:
    if first is None:
        return ""
    if len(first.own) < DEALS:
        return words("challenge-unfinished")
    return told.comparison(words, GAMES[first.game], sum(first.own), sum(first.expert))


def _history(store: Store, audience: Audience) -> Panel:
    words = audience.words
    items = tuple(
        Item(_name(words, store, one), Open(partial(_past_try, store, one)), _how_far(words, one))
        for one in store.challenges.latest(MOST_LISTED)
    )
    return Panel("menu", words("challenge-history"), items or (Item(words("challenge-none-yet")),))


def _name(words: Words, store: Store, one: Try) -> str:
    """By when it was played. The challenge's own day is that of UTC, and may not be the player's."""
    played = store.when_played(one.match)
    when = dates.moment(words, played, date.today()) if played else dates.in_full(words, one.day)
    return words("challenge-of", game=words(f"game-{one.game}"), date=when)


def _past_try(store: Store, one: Try, audience: Audience) -> Panel:
    words, game = audience.words, GAMES[one.game]
    items = [Item(line) for line in told.by_deal(words, game, one.own, one.expert)]
    if one.own:
        items.append(Item(words("review-match-item"), LookBack(one.match, "review")))
    if len(one.own) == DEALS:
        items.append(
            Item(words("challenge-share"), Share(told.line_to_share(words, game, one.day, one.own, one.expert)))
        )
    unfinished = Item(capital(words("challenge-unfinished")))
    return Panel("page", _name(words, store, one), tuple(items) or (unfinished,))


def summary(past: Past, challenge: Challenge, audience: Audience) -> Panel:
    words, game, (day, first_try, own, expert, over) = audience.words, past.history.game, challenge
    deals, total = told.by_deal(words, game, own, expert), told.comparison(words, game, sum(own), sum(expert))
    leave = Item(words("command-menu"), MainMenu())
    if not over:
        title = words("challenge-deal-over", number=past.history.last.number, count=DEALS)
        last = [capital(words("sentence", text=told.comparison(words, game, own[-1], expert[-1])))] if own else []
        lines = (*last, *([words("challenge-total", result=total)] if len(own) > 1 else []))
        go_on = Item(words("summary-next"), DealNext(), key=words("key-enter"))
        return Panel("summary", title, (go_on, *round_items(past, words), leave), lines, open_round(past, audience))
    items = [Item(words("review-match-item"), Review(past, whole=True), key=words("key-enter"))]
    lines = (words("challenge-total", result=total),)
    if audience.typed or not audience.by_ear:
        lines = (*deals, *lines, _next_deals(words))
    else:
        items += map(Item, (*deals, _next_deals(words)))
    if not first_try:
        lines += (words("challenge-not-first"),)
    elif audience.typed:
        lines += (told.line_to_share(words, game, date.fromisoformat(day), own, expert),)
    else:
        line = told.line_to_share(words, game, date.fromisoformat(day), own, expert)
        items.append(Item(words("challenge-share"), Share(line)))
    items += [Item(words("command-sheet"), open_sheet(past)), leave]
    return Panel("summary", told.verdict(words, own, expert), tuple(items), lines, closed=MainMenu())
