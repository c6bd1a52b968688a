"""The review: one choice after another goes to the child process, and then the costly ones are listed."""

from collections.abc import Sequence
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.play.start import start_lesson, try_again
from tricktalk.app.features.review.steps import steps_page
from tricktalk.app.panels.panel import Finding, Item, Panel, Progress, page
from tricktalk.app.telling.audience import Past
from tricktalk.app.telling.hand import arranged
from tricktalk.app.telling.presenter import Presenter
from tricktalk.coach import habits, review
from tricktalk.coach.hints import rounded
from tricktalk.coach.review import Verdict
from tricktalk.narration import advice, coaching

# Progress is told by quarters, but at least and at most so many choices apart.
FEWEST_UNTOLD, MOST_UNTOLD = 15, 40


def review_latest(app: App, presenter: Presenter) -> None:
    """The match if it is over, or else the last round that is."""
    if presenter.history.rounds:
        Review(app, presenter.past, whole=presenter.history.winner is not None)
    else:
        app.refuse("review-too-early")


def round_items(app: App, past: Past) -> list[Item]:
    """The two ways of looking back at the last round."""
    return [
        Item(app.words("review-round-item"), partial(Review, app, past, whole=False)),
        Item(app.words("step-item"), app.opens(steps_page, past, None)),
    ]


class Review:
    """It begins when it is made. It has one panel, which shows the progress and then the findings."""

    def __init__(self, app: App, past: Past, whole: bool) -> None:
        """Of the `whole` match, or else of its last round."""
        self._app, self._past, self._whole, history = app, past, whole, past.history
        self._choices = list(review.past_choices(history, past.seat, 1 if whole else history.last.number))
        self._verdicts: list[Verdict] = []
        self._failed = app.jobs.lost and bool(self._choices)
        if app.audience.typed and self._working:
            app.announcer.say(app.words("review-working", count=len(self._choices)))
        else:
            app.panels.open(self._panel)
        if self._working:
            self._ask()
            app.jobs.await_result()

    @property
    def _working(self) -> bool:
        return len(self._verdicts) < len(self._choices) and not self._failed

    def _ask(self) -> None:
        self._app.jobs.ask(self, partial(review.judge, self._choices[len(self._verdicts)]), self._judged)

    def _judged(self, verdict: Verdict | None) -> None:
        typed, panels = self._app.audience.typed, self._app.panels
        if not (typed or panels.holds(self._panel)):
            return
        if verdict is None:
            self._failed = True
        else:
            # A choice that went to the child and back holds a copy of the game.
            self._verdicts.append(verdict._replace(choice=self._choices[len(self._verdicts)]))
        if self._working:
            self._ask()
        if typed and not self._working:
            panels.open(self._panel)
        elif typed:
            self._tell_progress()
        elif panels.top and panels.top.menu == self._panel:
            panels.refresh()
            if self._working:
                self._tell_progress()
            else:
                panels.announce()

    def _tell_progress(self) -> None:
        done, total = len(self._verdicts), len(self._choices)
        quarter = (total + 3) // 4
        if done % min(max(quarter, FEWEST_UNTOLD), MOST_UNTOLD) == 0:
            self._app.announcer.echo(self._app.words("review-progress", percent=100 * done // total))

    def _cancel(self) -> None:
        self._app.jobs.drop(self)
        self._app.announcer.echo(self._app.words("cancelled"))
        self._app.locate()

    def _panel(self) -> Panel:
        words, total = self._app.words, len(self._choices)
        title = words("review-round-title", number=self._past.history.last.number)
        title = words("review-match-title") if self._whole else title
        if self._working:
            cancel = Item(words("review-cancel"), self._app.panels.back, key=words("key-escape"))
            lines, progress = (words("review-working", count=total),), Progress(len(self._verdicts), total)
            return Panel("page", title, (cancel,), lines, progress, closed=self._cancel)
        if self._failed:
            return page(title, [words("review-no-search")])
        return _findings(self._app, self._past, title, self._verdicts)


def _findings(app: App, past: Past, title: str, verdicts: Sequence[Verdict]) -> Panel:
    words, found = app.words, review.costly(verdicts)
    overview = coaching.overview(words, len(verdicts), len(found))
    if not found:
        return Panel("page", title, (Item(overview),))
    items = tuple(_finding(app, past, verdict) for verdict in found)
    return Panel("page", title, (*items, *_habit(app, found)), (overview,))


def _habit(app: App, found: Sequence[Verdict]) -> list[Item]:
    if (habit := habits.costliest(found)) is None:
        return []
    (name, times, loss, lesson), view = habit, found[0].choice.view
    label = coaching.habit(app.words, view.game, name, times, rounded(view, loss), lesson.name)
    return [Item(label, partial(start_lesson, app, lesson))]


def _finding(app: App, past: Past, verdict: Verdict) -> Item:
    (view, move), past = verdict.choice, past.up_to(verdict.choice.view.number)
    label = coaching.finding(app.words, view, move, verdict.better, rounded(view, verdict.loss))
    return Item(label, app.opens(_detail, past, verdict), figure=_position(app, past, verdict))


def _position(app: App, past: Past, verdict: Verdict) -> Finding:
    view, played = verdict.choice
    names = past.narrator(app.audience).names
    return Finding(view, names, arranged(view, app.settings.hand_order), played, verdict.better)


def _detail(app: App, past: Past, verdict: Verdict) -> Panel:
    choice, better, _, reason = verdict
    words = app.words.at(choice.view.game, choice.view.trump)
    lines = coaching.position(past.narrator(app.audience), choice.view)
    why = advice.reason(words, choice.view, better, reason)
    instead = words("review-instead", played=words.move(choice.move), advice=why)
    items = (
        Item(words("again-item"), partial(try_again, app, past, len(choice.view.moves))),
        Item(words("step-item"), app.opens(steps_page, past, choice.trick)),
    )
    title = words("review-choice-title", number=choice.view.number)
    return Panel("menu", title, items, (*lines, instead), _position(app, past, verdict), drawn_lines=(why,))
