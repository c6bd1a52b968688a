"""The review: its progress, the costly choices, each of them in detail, and the habit that cost most."""

from collections.abc import Sequence
from functools import partial

from tricktalk.app.features.review.steps import steps_page
from tricktalk.app.intents import Back, CancelReview, Open, Past, Review, StartLesson, TryAgain
from tricktalk.app.panels.panel import Finding, Item, Panel, Progress
from tricktalk.app.telling.audience import Audience
from tricktalk.app.telling.hand import arranged
from tricktalk.coach import habits, review
from tricktalk.coach.hints import rounded
from tricktalk.coach.review import Verdict
from tricktalk.narration import coaching
from tricktalk.narration.words import Words


def _title(asked: Review, words: Words) -> str:
    if asked.whole:
        return words("review-match-title")
    return words("review-round-title", number=asked.past.history.last.number)


def progress_page(asked: Review, progress: Progress, audience: Audience) -> Panel:
    words = audience.words
    cancel = Item(words("review-cancel"), Back(), key=words("key-escape"))
    lines = (words("review-working", count=progress.total),)
    return Panel("page", _title(asked, words), (cancel,), lines, progress, closed=CancelReview(asked))


def no_search_page(asked: Review, audience: Audience) -> Panel:
    return Panel("page", _title(asked, audience.words), (Item(audience.words("review-no-search")),))


def findings_page(asked: Review, verdicts: Sequence[Verdict], audience: Audience) -> Panel:
    words, found = audience.words, review.costly(verdicts)
    overview = coaching.overview(words, len(verdicts), len(found))
    if not found:
        return Panel("page", _title(asked, words), (Item(overview),))
    items = tuple(_finding(asked.past, verdict, audience) for verdict in found)
    return Panel("page", _title(asked, words), (*items, _habit(found, words)), (overview,))


def _habit(found: Sequence[Verdict], words: Words) -> Item:
    (name, times, loss, lesson), view = habits.costliest(found), found[0].choice.view
    return Item(coaching.habit(words, view.game, name, times, rounded(view, loss), lesson.name), StartLesson(lesson))


def _finding(past: Past, verdict: Verdict, audience: Audience) -> Item:
    (view, move), past = verdict.choice, past.up_to(verdict.choice.view.number)
    label = coaching.finding(audience.words, view, move, verdict.better, rounded(view, verdict.loss))
    return Item(label, Open(partial(_detail, past, verdict)), figure=_position(verdict, audience))


def _position(verdict: Verdict, audience: Audience) -> Finding:
    view, played = verdict.choice
    names = audience.narrator(view.players, view.seat, game=view.game).names
    return Finding(view, names, arranged(view, audience.settings.hand_order), played, verdict.better)


def _detail(past: Past, verdict: Verdict, audience: Audience) -> Panel:
    choice, better, _, reason, exception = verdict
    words = audience.words.at(choice.view.game, choice.view.trump)
    lines = coaching.position(past.narrator(audience), choice.view)
    why = coaching.reason(words, choice.view, better, reason, exception)
    advice = words("review-instead", played=words.move(choice.move), advice=why)
    items = (
        Item(words("again-item"), TryAgain(past, len(choice.view.moves))),
        Item(words("step-item"), Open(partial(steps_page, past, choice.trick))),
    )
    title = words("review-choice-title", number=choice.view.number)
    return Panel("menu", title, items, (*lines, advice), _position(verdict, audience), drawn_lines=(why,))
