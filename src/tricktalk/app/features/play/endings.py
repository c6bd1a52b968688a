"""How each kind of match begins, and how its rounds end: a plain one, a lesson, a second try or the challenge."""

from functools import partial
from typing import Literal, NamedTuple

from tricktalk.app.features.learn import lessons as learn
from tricktalk.app.features.play import challenge as challenge_menus
from tricktalk.app.features.play import summary
from tricktalk.app.intents import Past
from tricktalk.app.panels.panel import Menu
from tricktalk.app.panels.stack import PanelStack
from tricktalk.app.telling.announcer import Announcer
from tricktalk.app.telling.audience import Audience
from tricktalk.coach.courses import lesson_named
from tricktalk.match.messages import Challenge, Snapshot


def greet(match: Snapshot, audience: Audience, announcer: Announcer, panels: PanelStack) -> None:
    words, say = audience.words, announcer.say
    game = words(f"game-{match.view.game.name}")
    if match.lesson:
        introduction = partial(learn.introduction, lesson_named(match.view.game.name, match.lesson.name))
        if audience.typed:
            panel = introduction(audience)
            for line in (words("sentence", text=panel.title), *panel.lines):
                say(line)
        else:
            panels.open_summary(introduction)
    elif match.challenge:
        say(words("challenge-begins", game=game))
        if not match.challenge.counts:
            say(words("challenge-not-first"))
    elif match.why == "second-try":
        say(words("again-begins", number=match.view.number))
    elif match.why == "table":
        say(words("room-match", game=game))
    elif match.why != "back":
        level = words(f"level-{match.level}")
        say(words("match-resumed" if match.why == "resumed" else "match-begins", game=game, level=level))


class Ending(NamedTuple):
    menu: Menu
    then: Literal["ask", "deal", "quit", "wait"]  # what a script gets in place of the menu's choices
    cue: str | None = None


def ending(match: Snapshot, past: Past, challenge: Challenge | None) -> Ending:
    if match.lesson:
        return Ending(partial(learn.conclusion, lesson_named(match.view.game.name, match.lesson.name), past), "ask")
    if match.first_try is not None:
        return Ending(partial(summary.comparison, past, match.first_try), "ask")
    if challenge:
        menu, won = partial(challenge_menus.summary, past, challenge), sum(challenge.own) >= sum(challenge.expert)
        return Ending(menu, "quit", "match-won" if won else "match-lost") if challenge.over else Ending(menu, "deal")
    menu, cue = partial(summary.summary, past), None if match.view.watching else summary.cue(past)
    if past.history.winner is None:
        return Ending(menu, "deal", cue)
    # A table of friends first sees that everyone has the result.
    return Ending(menu, "wait" if match.why in ("table", "back") else "quit", cue)
