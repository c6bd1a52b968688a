"""Running a review: one choice after another goes to the child process."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.review.findings import findings_page, no_search_page, progress_page
from tricktalk.app.intents import Review
from tricktalk.app.panels.panel import Panel, Progress
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.presenter import Presenter
from tricktalk.coach import review
from tricktalk.coach.review import Verdict

# Progress is told by quarters, but at least and at most so many choices apart.
FEWEST_UNTOLD, MOST_UNTOLD = 15, 40


def review_latest(app: App, presenter: Presenter) -> None:
    """The match if it is over, or else the last round that is."""
    if presenter.history.rounds:
        start(app, Review(presenter.past, whole=presenter.history.winner is not None))
    else:
        app.announcer.refuse(app.words("review-too-early"))


def start(app: App, asked: Review) -> None:
    Reviewing(app, asked).start()


def cancel(app: App, asked: Review) -> None:
    app.jobs.drop(id(asked))
    app.announcer.echo(app.words("cancelled"))
    app.locate()


class Reviewing:
    """A review under way. It has one panel, which shows the progress and then the findings."""

    def __init__(self, app: App, asked: Review) -> None:
        self._app, self._asked, history = app, asked, asked.past.history
        self._choices = list(review.past_choices(history, asked.past.seat, 1 if asked.whole else history.last.number))
        self._verdicts: list[Verdict] = []
        self._failed = app.jobs.lost and bool(self._choices)

    @property
    def _working(self) -> bool:
        return len(self._verdicts) < len(self._choices) and not self._failed

    def start(self) -> None:
        app = self._app
        if app.audience.typed and self._working:
            app.announcer.say(app.words("review-working", count=len(self._choices)))
        else:
            app.panels.open(self._panel)
        if self._working:
            self._ask()
            app.jobs.await_result()

    def _ask(self) -> None:
        self._app.jobs.ask(id(self._asked), partial(review.judge, self._choices[len(self._verdicts)]), self._judged)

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

    def _panel(self, audience: Audience) -> Panel:
        if self._working:
            return progress_page(self._asked, Progress(len(self._verdicts), len(self._choices)), audience)
        if self._failed:
            return no_search_page(self._asked, audience)
        return findings_page(self._asked, self._verdicts, audience)
