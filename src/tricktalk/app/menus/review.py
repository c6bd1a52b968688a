"""Looking back at finished rounds: the costliest choices, and the tricks with all hands open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.panels import Item, OpenRound, Panel, Progress
from tricktalk.coach import review
from tricktalk.coach.hints import rounded
from tricktalk.coach.reasons import reason
from tricktalk.coach.review import Choice, Verdict
from tricktalk.engine.state import State
from tricktalk.narration import coaching
from tricktalk.narration.words import capital

if TYPE_CHECKING:
    from tricktalk.app.controller import App
    from tricktalk.app.sitting import Sitting

# Progress is told by quarters, but at least and at most so many choices apart.
FEWEST_UNTOLD, MOST_UNTOLD = 15, 40


def as_ended(state: State, number: int) -> State:
    """The match as that round left it."""
    if number == state.round.number:
        return state
    return state._replace(past=state.past[: number - 1], round=state.past[number - 1], winner=None)


def open_round(app: App, ended: State, seat: int, trick: int | None = None) -> OpenRound:
    narrator = app.narrator(ended.players, seat)
    return OpenRound(ended, seat, narrator.names, tuple(map(capital, narrator.sides(ended.game))), trick)


def round_items(app: App, ended: State, seat: int, level: str) -> list[Item]:
    past = Past(app, ended, seat, level)
    return [Item(app.words("review-round-item"), past.review_round), Item(app.words("step-item"), past.step_through)]


def match_item(app: App, state: State, seat: int, level: str) -> Item:
    return Item(app.words("review-match-item"), Past(app, state, seat, level).review_match)


def can_review(sitting: Sitting) -> bool:
    return bool(sitting.state.past) or sitting.state.turn is None


def review_latest(sitting: Sitting) -> None:
    """The match if it is over, or else the last round that is."""
    app, state = sitting.app, sitting.state
    if not can_review(sitting):
        app.teller.refuse(app.words("review-too-early"))
        return
    past = Past(app, as_ended(state, state.round.number - (state.turn is not None)), sitting.seat, sitting.level)
    (past.review_round if state.winner is None else past.review_match)()


class Past:
    """A match up to the end of one of its rounds."""

    def __init__(self, app: App, ended: State, seat: int, level: str) -> None:
        self.app, self.ended, self.seat, self.level = app, ended, seat, level

    def review_round(self) -> None:
        Reviewing(self, self.ended.round.number).start()

    def review_match(self) -> None:
        Reviewing(self, None).start()

    def round(self, number: int) -> Past:
        return Past(self.app, as_ended(self.ended, number), self.seat, self.level)

    def figure(self, trick: int | None) -> OpenRound:
        return open_round(self.app, self.ended, self.seat, trick)

    def again(self, choice: Choice) -> Callable[[], None]:
        from tricktalk.app.retrying import play_again  # a sitting, whose summary leads here

        return partial(play_again, self.app, self.ended, self.seat, self.level, len(choice.view.moves))

    def _told(self) -> coaching.OpenHands:
        game, narrator = self.ended.game, self.app.narrator(self.ended.players, self.seat)
        return coaching.OpenHands(narrator, game, self.ended.round, game.style(self.ended.rules))

    def step_through(self, trick: int | None = None) -> None:
        def build() -> Panel:
            words, told, round = self.app.words, self._told(), self.ended.round
            labels = [(None, told.opening()), *((number, told.trick(number)) for number in range(len(round.tricks)))]
            items = tuple(
                Item(label, partial(self.app.panels.open, partial(self._hands, number)), figure=self.figure(number))
                for number, label in labels
            )
            lines = (words("step-how"),) * self.app.by_ear
            title = words("step-title", number=round.number)
            return Panel("page", title, items, lines, start=0 if trick is None else trick + 1)

        self.app.panels.open(build)

    def _hands(self, trick: int | None) -> Panel:
        words, told = self.app.words, self._told()
        hands = told.dealt() if trick is None else told.before(trick)
        again = [
            Item(words("again-instead", move=words.move(choice.move)), self.again(choice))
            for choice in review.choices(self.ended, self.seat, self.ended.round.number)
            if choice.trick == trick
        ]
        title = words("step-deal-title") if trick is None else words("step-trick-title", number=trick + 1)
        # The drawn table shows the hands of a trick, so there the list begins at what can be done.
        start = len(hands) if again and not self.app.by_ear and trick is not None else 0
        return Panel("page", title, (*map(Item, hands), *again), figure=self.figure(trick), start=start)

    def explain(self, verdict: Verdict) -> Panel:
        words, (choice, better, _) = self.app.words, verdict
        lines = coaching.position(self.app.narrator(self.ended.players, self.seat), choice.view)
        if why := reason(choice.view, better):
            lines.append(coaching.reason(words, better, why))
        items = (
            Item(words("again-item"), self.again(choice)),
            Item(words("step-item"), partial(self.step_through, choice.trick)),
        )
        return Panel("menu", words("review-choice-title", number=choice.view.number), items, tuple(lines))


class Reviewing:
    """One panel, which shows the progress and then the findings. Closing it stops the work."""

    def __init__(self, past: Past, number: int | None) -> None:
        self._past, self._app, self._number = past, past.app, number
        self._choices = list(review.choices(past.ended, past.seat, number or 1))
        self._verdicts: list[Verdict] = []
        self._ticket: int | None = None
        self._failed = self._app.jobs.lost and bool(self._choices)

    @property
    def _working(self) -> bool:
        return len(self._verdicts) < len(self._choices) and not self._failed

    def start(self) -> None:
        app = self._app
        if app.typed and self._working:
            app.teller.say(app.words("review-working", count=len(self._choices)))
        else:
            app.panels.open(self._panel)
        if self._working:
            self._ask()
            app.expect_search()

    def _ask(self) -> None:
        self._ticket = self._app.jobs.ask(partial(review.judge, self._choices[len(self._verdicts)]), self._judged)

    def _judged(self, verdict: Verdict | None) -> None:
        app, panels = self._app, self._app.panels
        if not (app.typed or panels.holds(self._panel)):
            return
        if verdict is None:
            self._failed = True
        else:
            # A choice that went to the child and back holds a copy of the game.
            self._verdicts.append(verdict._replace(choice=self._choices[len(self._verdicts)]))
        if self._working:
            self._ask()
        if app.typed and not self._working:
            panels.open(self._panel)
        elif app.typed:
            self._tell_progress()
        elif panels.top and panels.top.build == self._panel:
            panels.refresh()
            (self._tell_progress if self._working else panels.announce)()

    def _tell_progress(self) -> None:
        done, total = len(self._verdicts), len(self._choices)
        if done % min(max(-(-total // 4), FEWEST_UNTOLD), MOST_UNTOLD) == 0:
            self._app.teller.echo(self._app.words("review-progress", percent=100 * done // total))

    def _cancel(self) -> None:
        if self._ticket is not None:
            self._app.jobs.drop(self._ticket)
        self._app.teller.echo(self._app.words("cancelled"))
        self._app.locate()

    def _panel(self) -> Panel:
        app, words, total = self._app, self._app.words, len(self._choices)
        title = words("review-round-title", number=self._number) if self._number else words("review-match-title")
        if self._working:
            cancel = Item(words("review-cancel"), app.panels.back, key=words("key-escape"))
            lines, figure = (words("review-working", count=total),), Progress(len(self._verdicts), total)
            return Panel("page", title, (cancel,), lines, figure, closed=self._cancel)
        if self._failed:
            return Panel("page", title, (Item(words("review-no-search")),))
        found = review.costly(self._verdicts)
        overview = coaching.overview(words, total, len(found))
        if not found:
            return Panel("page", title, (Item(overview),))
        return Panel("page", title, tuple(map(self._item, found[: review.MOST_TOLD])), (overview,))

    def _item(self, verdict: Verdict) -> Item:
        (view, move), past = verdict.choice, self._past.round(verdict.choice.view.number)
        label = coaching.finding(self._app.words, view, move, verdict.better, rounded(view, verdict.loss))
        explain = partial(self._app.panels.open, partial(past.explain, verdict))
        return Item(label, explain, figure=past.figure(verdict.choice.trick))
