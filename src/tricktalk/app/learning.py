"""Learn: the courses, and a lesson at the table."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tricktalk.app.hinting import give_hint
from tricktalk.app.menus.main import open_main_menu
from tricktalk.app.menus.review import round_items
from tricktalk.app.menus.summary import open_summary
from tricktalk.app.panels import Item, Panel
from tricktalk.app.sitting import Sitting
from tricktalk.coach.courses import COURSES
from tricktalk.coach.lessons import Lesson, Task
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.words import capital

if TYPE_CHECKING:
    from tricktalk.app.controller import App


def open_courses(app: App) -> None:
    def build() -> Panel:
        items = tuple(Item(app.words(f"game-{game}"), partial(open_course, app, game)) for game in COURSES)
        return Panel("menu", app.words("learn-title"), items)

    app.panels.open(build)


def open_course(app: App, game: str, start: int = 0) -> None:
    def build() -> Panel:
        words = app.words
        items = tuple(Item(words(f"lesson-{one.name}"), partial(start_lesson, app, one)) for one in COURSES[game])
        return Panel("menu", words("learn-course", game=words(f"game-{game}")), items, start=start)

    app.panels.open(build)


def start_lesson(app: App, lesson: Lesson) -> None:
    sitting = Learning(app, lesson)
    app.sit(sitting)
    sitting.introduce()


class Learning(Sitting):
    """Nothing of it is stored."""

    teaches = True

    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app, lesson.start(), seed=0, level="beginner")
        self._plan, self._steps, self._course = lesson, lesson.steps, COURSES[lesson.game]
        self._place = self._course.index(lesson)

    @property
    def narrator(self) -> Narrator:
        """Whatever the verbosity, a learner is told why a trick was won."""
        return Narrator(self.app.words, super().narrator.names, self.seat, "teaching")

    @property
    def _next(self) -> str | Task | None:
        made = len(self.state.round.moves)
        return self._steps[made] if made < len(self._steps) else None

    @property
    def _over(self) -> bool:
        return bool(self._steps) and self._next is None

    @property
    def lesson(self) -> str:
        if not (isinstance(task := self._next, Task) and self.awaits_player):
            return ""
        return " ".join([self.app.words(f"task-{task.name}"), *([self._tip(task.tip)] if task.tip else [])])

    def _tip(self, name: str) -> str:
        app = self.app
        return app.words(f"tip-{name}", input="typed" if app.typed else "table" if app.view == "table" else "ear")

    # Beginning

    def introduce(self) -> None:
        if self.app.typed:
            panel = self._introduction()
            for line in (self.app.words("sentence", text=panel.title), *panel.lines):
                self.app.teller.say(line)
        else:
            open_summary(self.app, self._introduction)
        if self._plan.before_trumps or not self._steps:
            self.later(lambda: self.answers.seating())
        if self.view.trump and not self._plan.before_trumps:
            self.later(lambda: self.answers.trump())
        self.beats.append(self.read_hand)

    def _introduction(self) -> Panel:
        words, name = self.app.words, self._plan.name
        title = words("learn-heading", number=self._place + 1, count=len(self._course), title=words(f"lesson-{name}"))
        lines = (words(f"lesson-{name}-intro"), *([] if self._steps else [self._tip("hint")]))
        items = (Item(words("learn-begin"), self.app.panels.clear, key=words("key-enter")),)
        return Panel("summary", title, items, lines, closed=partial(open_main_menu, self.app))

    # Moves

    def bot_move(self) -> str | None:
        if not self._steps:
            return super().bot_move()
        return self._next if isinstance(self._next, str) else None

    def prompt(self) -> None:
        if not self._steps:
            super().prompt()
        elif isinstance(task := self._next, Task):
            if task.for_card and self.selected not in self.view.legal:
                self.selected = next(card for card in self.hand if card in self.view.legal)
            parts = [self.lesson]
            if self.app.by_ear and not self.app.typed and task.for_card and self.selected:
                parts.append(self.app.words("turn-selected", card=self.answers.card(self.selected)))
            self.app.teller.cue("turn")
            self.prompt_text = " ".join(parts)
            self.app.teller.say(self.prompt_text)

    def objection(self, move: str) -> str | None:
        words, task = self.app.words, self._next
        if self._over:
            return words("learn-over")
        if (refusal := super().objection(move)) or not isinstance(task, Task):
            return refusal
        if (fault := task.fault(self.view, move)) is None:
            return None
        if fault.code == "own":
            return words(f"task-{task.name}-wrong")
        best = fault.card and words.card(fault.card)
        return capital(words(f"wrong-{fault.code}", card=words.move(move), best=best, count=fault.number))

    def make(self, move: str) -> None:
        super().make(move)
        if self._over:
            self.beats.append(self.end_round)

    def hint(self) -> None:
        if self._over:
            self.app.teller.refuse(self.app.words("learn-over"))
        elif isinstance(task := self._next, Task):
            move = next(move for move in task.good.split() if move in self.view.legal)
            give_hint(self, move, capital(self.app.words("learn-answer", move=self.app.words.move(move))))
        else:
            super().hint()

    # Ending

    def end_round(self) -> None:
        open_summary(self.app, self._conclusion)

    def _conclusion(self) -> Panel:
        app, words, state, game = self.app, self.app.words, self.state, self._plan.game
        lines = [words(f"lesson-{self._plan.name}-outro")]
        if following := self._course[self._place + 1 :]:
            title = words("learn-done", number=self._place + 1)
            label = words("learn-next", title=words(f"lesson-{following[0].name}"))
            items = [Item(label, partial(start_lesson, app, following[0]), key="" if app.typed else words("key-enter"))]
        else:
            title, lines = words("learn-course-done"), [*self.narrator.results(state.game, state.round), *lines]
            items = [Item(words("learn-play"), self._play_for_real), *round_items(app, state, self.seat, self.level)]
        items += [
            Item(words("learn-again"), partial(start_lesson, app, self._plan)),
            Item(words("learn-list"), partial(open_course, app, game, self._place)),
            Item(words("command-menu"), partial(open_main_menu, app)),
        ]
        return Panel("summary", title, tuple(items), tuple(lines), closed=partial(open_main_menu, self.app))

    def _play_for_real(self) -> None:
        self.app.preferences.change(game=self._plan.game)
        self.app.matches.new()
