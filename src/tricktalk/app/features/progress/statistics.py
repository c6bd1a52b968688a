"""The statistics, kept apart for each game and level."""

from functools import partial

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features.progress.matches import close_with, past_matches
from tricktalk.app.features.progress.rating import statistics_items
from tricktalk.app.panels.panel import Form, Item, Panel, Row
from tricktalk.narration.statistics import Statistic, form_sentence, statistics
from tricktalk.narration.words import Words
from tricktalk.storage.tallies import Figures


def statistics_menu(app: App) -> Panel:
    words = app.words
    items = [
        Item(
            _title(words, game, level),
            app.opens(_page, game, level, figures),
            words("statistics-won-of", won=figures["games_won"], count=figures["games_played"]),
            rows=(_row(words, statistics(words, game, figures)[0])._replace(label=_title(words, game, level)),),
        )
        for game, levels in app.store.statistics().items()
        for level, figures in levels.items()
    ]
    items[:1] = [replace(item, heading=Row("", (words("table-form-won"),))) for item in items[:1]]
    items += statistics_items(app)
    if not items:
        return Panel("page", words("main-statistics"), (Item(words("statistics-none-yet")),))
    items.append(Item(words("main-past"), app.opens(past_matches, 0)))
    items.append(
        Item(
            words("statistics-reset-item"), partial(app.panels.ask, words("ask-reset-statistics"), partial(_reset, app))
        )
    )
    return Panel("menu", words("main-statistics"), tuple(items))


def _reset(app: App) -> None:
    app.store.reset_statistics()
    app.rater.forget()
    close_with(app, "statistics-were-reset")


def _title(words: Words, game: str, level: str) -> str:
    return words("statistics-page-title", game=words(f"game-{game}"), level=words(f"level-{level}"))


def _page(app: App, game: str, level: str, figures: Figures) -> Panel:
    words, form = app.words, app.store.form(game, level)
    items = [Item(one.sentence, rows=(_row(words, one),)) for one in statistics(words, game, figures)]
    wins = sum(margin > 0 for margin in form)
    recent = Row(words("table-stat-recent"), (str(wins), words("table-stat-of", total=len(form))))
    items.append(Item(form_sentence(words, form), rows=(recent,)))
    return Panel("page", _title(words, game, level), tuple(items), figure=Form(tuple(form)))


def _row(words: Words, statistic: Statistic) -> Row:
    """The number that counts, what qualifies it, and for a share its percentage."""
    numbers, label = statistic.numbers, statistic.label
    main = words("table-stat-number", number=numbers.get("count", numbers.get("mean")))
    if "total" in numbers:
        cells = main, words("table-stat-of", total=numbers["total"]), f"{numbers['percent']}%"
        return Row(label, cells, share=numbers["percent"] / 100)
    if "fewest" in numbers:
        return Row(label, (main, words("table-stat-range", fewest=numbers["fewest"], most=numbers["most"])))
    if "way" in numbers:
        return Row(label, ({"up": "+", "down": "-", "level": ""}[numbers["way"]] + main,))
    if "count" in numbers and "mean" in numbers:
        return Row(label, (main, words("table-stat-mean", mean=numbers["mean"])))
    streaks = {"stats-winning-streak": "table-form-won", "stats-losing-streak": "table-form-lost"}
    return Row(label, (main, words(streaks[statistic.message])) if statistic.message in streaks else (main,))
