"""The rating's page in the statistics."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.play.start import start_lesson
from tricktalk.app.features.progress.practice import Practice
from tricktalk.app.panels.panel import Item, Panel, Ratings
from tricktalk.coach.habits import lesson_for
from tricktalk.engine.games import GAMES
from tricktalk.narration import rating as told
from tricktalk.progress.form import Prowess, prowess_by_game
from tricktalk.progress.report import standing


def statistics_items(app: App) -> list[Item]:
    """One for each game that has a rating, and what keeps other matches from having one."""
    words, store, items = app.words, app.store, []
    for name, found in prowess_by_game(store).items():
        label = words("rating-title", game=words(f"game-{name}"))
        items.append(
            Item(label, app.opens(_page, name, found), told.briefly(words, found.rating, found.is_provisional))
        )
    earlier = store.count_to_rate(earlier=True)
    waiting = store.count_to_rate() + earlier * app.rater.rates_earlier
    if waiting:
        items.append(Item(words("rating-no-search") if app.jobs.lost else words("rating-waiting", number=waiting)))
    if earlier and not app.rater.rates_earlier:
        items.append(Item(words("rating-earlier"), partial(_rate_earlier, app), str(earlier)))
    return items


def _rate_earlier(app: App) -> None:
    app.rater.rate_earlier()
    app.panels.refresh()
    app.announcer.say(app.words("rating-no-search" if app.jobs.lost else "rating-earlier-begun"))


def _page(app: App, name: str, found: Prowess) -> Panel:
    game = GAMES[name]
    words = app.words.at(game)
    items = [Item(line) for line in standing(words, found)]
    if found.habit:
        lesson = lesson_for(game, found.habit)
        items += [
            Item(words("rating-lesson", lesson=words(f"lesson-{lesson.name}")), partial(start_lesson, app, lesson)),
            Item(words("rating-puzzles"), partial(Practice, app, name, habit=found.habit)),
        ]
    items += [Item(told.luck_so_far(words, game, found.matches, found.luck, found.fair_luck))]
    items += [Item(words("rating-about"))]
    title = words("rating-title", game=words(f"game-{name}"))
    return Panel("page", title, tuple(items), figure=Ratings(found.charted) if found.charted[1:] else None)
