"""The lists of unfinished and past matches."""

from datetime import date
from functools import partial
from typing import Literal

from tricktalk.app.controller import App
from tricktalk.app.features.play.start import resume
from tricktalk.app.features.review import sheets
from tricktalk.app.features.review.review import Review
from tricktalk.app.panels.panel import Action, Item, Panel, Row
from tricktalk.app.telling.audience import Audience, Past
from tricktalk.engine.games import GAMES
from tricktalk.narration import dates
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.seating import partner_label, seat_names
from tricktalk.narration.words import Words
from tricktalk.storage.rows import FRIENDS, Header

PAGE = 30


def describe(match: Header, audience: Audience) -> str:
    words, game = audience.words, GAMES[match.game]
    # The usual names, also while the seats have those of friends.
    names = seat_names(words, audience.settings, match.players, match.seat, audience.settings.clockwise(game))
    state = "unfinished" if match.won is None else "won" if match.won else "lost"
    if match.heading == FRIENDS and match.won is not None:
        message = f"stored-{state}-friends"
    else:
        message = f"stored-{state}-partner" if match.partner_level else f"stored-{state}"
    return words(
        message,
        game=words(f"game-{match.game}"),
        level=words(f"level-{match.heading}"),
        partner=words(f"level-{match.partner_level or match.heading}"),
        round=match.rounds,
        scores=Narrator(words.at(game), names, match.seat, audience.settings.verbosity).scores(game, match.scores),
        date=dates.moment(words, match.when, date.today()),
    )


def unfinished_matches(app: App, offset: int) -> Panel:
    older = app.opens(unfinished_matches, offset + PAGE)
    return _list(app, app.words("main-unfinished"), app.store.unfinished(PAGE + 1, offset), older)


def past_matches(app: App, offset: int) -> Panel:
    older = app.opens(past_matches, offset + PAGE)
    return _list(app, app.words("main-past"), app.store.finished(PAGE + 1, offset), older)


def _list(app: App, title: str, matches: list[Header], older: Action) -> Panel:
    items = [
        Item(describe(match, app.audience), app.opens(_match_menu, match), rows=(_row(match, app.words),))
        for match in matches[:PAGE]
    ]
    if len(matches) > PAGE:
        items.append(Item(app.words("stored-older"), older))
    return Panel("menu", title, tuple(items) or (Item(app.words("stored-none")),))


def _row(match: Header, words: Words) -> Row:
    """The player's score comes first."""
    own = GAMES[match.game].side(match.seat)
    scores = " : ".join(map(str, (*match.scores[own:], *match.scores[:own])))
    result = words("table-form-won" if match.won else "table-form-lost")
    state = words("table-round", number=match.rounds) if match.won is None else result
    table = words("statistics-page-title", game=words(f"game-{match.game}"), level=words(f"level-{match.heading}"))
    if match.partner_level:
        table = words.listing([table, partner_label(words, match.partner_level)])
    return Row(table, (state, scores, dates.day(words, match.when.date(), date.today())))


def _match_menu(app: App, match: Header) -> Panel:
    words = app.words
    sheet = Item(words("command-sheet"), partial(look_back, app, match.id, "sheet"))
    if match.won is None:
        delete = Item(
            words("stored-delete"), partial(app.panels.ask, words("ask-delete"), partial(_discard, app, match.id))
        )
        items = (Item(words("main-continue"), partial(resume, app, match.id)), sheet, delete)
    else:
        review = Item(words("review-match-item"), partial(look_back, app, match.id, "review"))
        items = (sheet, review, Item(words("step-rounds-item"), partial(look_back, app, match.id, "steps")))
    return Panel("menu", words(f"game-{match.game}"), items)


def look_back(app: App, id: int, how: Literal["sheet", "steps", "review"]) -> None:
    with app.refusing_errors():
        saved = app.store.load(id)
        past = Past(saved.state.history, saved.seat, saved.level, saved.partner_level)
        if how == "review":
            Review(app, past, whole=True)
        else:
            app.opens(sheets.sheet, past, saved.state.view(saved.seat), stepping=how == "steps")()


def _discard(app: App, id: int) -> None:
    app.store.discard(id)
    close_with(app, "stored-deleted")


def close_with(app: App, news: str) -> None:
    app.panels.pop()
    app.announcer.say(app.words(news))
    app.locate()
