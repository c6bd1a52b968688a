"""Practice: five puzzles a day, the player's own mistakes first. The next is found while they think about this one."""

from collections.abc import Collection
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from tricktalk.app.controller import App
from tricktalk.app.features.play.start import start_puzzle
from tricktalk.app.panels.panel import Finding, Item, Panel
from tricktalk.app.telling.hand import arranged
from tricktalk.app.telling.presenter import Presenter
from tricktalk.coach import hints, puzzles
from tricktalk.coach.habits import LESSONS, VAGUE
from tricktalk.coach.puzzles import Puzzle
from tricktalk.engine.errors import TricktalkError
from tricktalk.engine.games import GAMES
from tricktalk.engine.history import History
from tricktalk.match.roster import Plan
from tricktalk.narration import advice
from tricktalk.progress.form import prowess
from tricktalk.progress.puzzle_box import A_DAY, LEARNED, Boxed, Practised, PuzzleBox, is_sound

OWN_HABITS = 0.7  # the share of fresh puzzles that are about the player's own habits
# Deals that are searched for a theme before any will do: while the player waits, or thinks, or has asked for it.
WHILE_WAITING, PATIENCE, FOR_A_HABIT = 4, 15, 60
MOST_DEALS = 200


class Found(NamedTuple):
    puzzle: Puzzle
    boxed: Boxed | None  # if it is the player's own


def practice_menu(app: App) -> Panel:
    words, items = app.words, []
    for game in GAMES:
        done = PuzzleBox(app.store, game, date.today()).so_far.answered
        so_far = words("practice-done") if done >= A_DAY else words("practice-begun", number=done)
        items.append(Item(words(f"game-{game}"), partial(Practice, app, game), so_far if done else ""))
    start = list(GAMES).index(app.settings.game)
    return Panel("menu", words("practice-title"), tuple(items), (words("practice-about"),), start=start)


class Practice:
    """It begins when it is made. With a `habit`, its puzzles are about that."""

    def __init__(self, app: App, game: str, habit: str = "", seed: int | None = None) -> None:
        app.end_visits()
        self._app, self._game, self._habit, self._chance = app, game, habit, Random(seed)
        plan, standing = Plan.chosen_in(app.settings | {"game": game}), prowess(app.store, game)
        self._table = History(plan.game, plan.players, plan.rules)
        self._mistakes = standing.mistakes if standing else {}
        self._own = [one for one in self._box.due() if habit in ("", one.habit)]
        self._asked: list[str] = []  # the habits so far
        self._on_table: Found | None = None
        self._ready: Found | None = None
        self._is_waiting = self._has_failed = False
        self._number = 0
        app.practice = self
        self._search()
        self._next()

    @property
    def _box(self) -> PuzzleBox:
        return PuzzleBox(self._app.store, self._game, date.today())

    @property
    def title(self) -> str:
        return self._app.words("puzzle-title", number=self._number, most=A_DAY)

    # Finding the next

    def _search(self) -> None:
        while self._own:
            if is_sound(boxed := self._own.pop(0)):
                job = partial(puzzles.disguised, boxed.spot, boxed.played, self._seed())
                self._app.jobs.when_idle(job, partial(self._posed, boxed))
                return
            self._box.discard(boxed)
        self._search_deal(self._theme(), 0)

    def _seed(self) -> int:
        return self._chance.getrandbits(62)

    def _theme(self) -> Collection[str]:
        """The habits that the next fresh puzzle may be about."""
        if self._habit:
            return [self._habit]
        if self._mistakes and self._chance.random() < OWN_HABITS:
            return self._chance.choices(list(self._mistakes), list(self._mistakes.values()))
        return [name for name in LESSONS if name not in (*VAGUE, *self._asked[-2:])]

    def _search_deal(self, habits: Collection[str], tried: int) -> None:
        if tried >= (FOR_A_HABIT if self._habit else WHILE_WAITING if self._is_waiting else PATIENCE):
            habits = list(LESSONS)
        job = partial(puzzles.fresh, self._table, self._seed(), habits)
        self._app.jobs.when_idle(job, partial(self._searched, habits, tried + 1))

    def _posed(self, boxed: Boxed, puzzle: Puzzle | None) -> None:
        if self._app.practice is not self:
            return
        if puzzle or self._app.jobs.lost:
            self._arrived(puzzle and Found(puzzle, boxed))
        else:
            self._box.discard(boxed)  # It was a mistake, but has no clear answer.
            self._search()

    def _searched(self, habits: Collection[str], tried: int, puzzle: Puzzle | None) -> None:
        if self._app.practice is not self:
            return
        if puzzle or self._app.jobs.lost or tried >= MOST_DEALS:
            self._arrived(puzzle and Found(puzzle, None))
        else:
            self._search_deal(habits, tried)

    def _arrived(self, found: Found | None) -> None:
        self._ready, self._has_failed = found, found is None
        if self._is_waiting:
            self._next()

    # On the table

    def _next(self) -> None:
        app, words = self._app, self._app.words
        # One who has opened a menu meanwhile is left in it, and gets the puzzle on coming back.
        if self._is_waiting and app.panels.name != "looking" and app.panels.top:
            app.jobs.after(0.5, self._try_again)
            return
        app.end_visit()
        self._on_table, self._ready = self._ready, None
        self._is_waiting = not (self._on_table or self._has_failed)
        if self._on_table:
            self._number = self._box.so_far.answered % A_DAY + 1
            self._asked.append(self._on_table.puzzle.habit)
            start_puzzle(app, self._on_table.puzzle.spot)
            self._search()
        elif self._has_failed and app.audience.is_script:
            app.end(TricktalkError("practice-no-search"))
        elif self._has_failed:
            app.open_main_menu(words("practice-no-search"))
        elif not app.audience.is_script:
            if app.audience.typed:
                app.announcer.say(words("practice-looking"))
            else:
                app.opens(_looking)()
            app.jobs.await_result()

    def _try_again(self) -> None:
        if self._app.practice is self and self._is_waiting:
            self._next()

    def answered(self, move: str) -> None:
        app, found = self._app, self._on_table
        assert found and app.presenter
        puzzle, is_right = found.puzzle, move in found.puzzle.right
        if found.boxed:
            self._box.note_own(found.boxed, is_right)
        else:
            self._box.note_fresh(puzzle.spot, move or puzzle.tempting, puzzle.habit, is_right)
        if move:
            app.announcer.cue("trick-won" if is_right else "trick-lost")
        menu = partial(self._verdict, app.presenter, found, move, self._box.so_far)
        if not app.audience.is_script:
            app.panels.open_summary(menu)
            return
        for line in (menu().title, *menu().lines):
            app.announcer.say(line)
        app.presenter.then(app.end if self._number == A_DAY else self._next)

    def _verdict(self, presenter: Presenter, found: Found, move: str, so_far: Practised) -> Panel:
        app, view, (puzzle, boxed) = self._app, presenter.view, found
        words, is_right, is_last = app.words, move in puzzle.right, so_far.answered % A_DAY == 0
        why = advice.reason(words, view, puzzle.best, puzzle.reason_against(move))
        if move in ("", puzzle.best):
            lines = [why]
        elif is_right:
            own = hints.reason_for(view, move, puzzle.tempting)
            lines = [advice.reason(words, view, move, own)] if own else []
            lines.append(
                words("puzzle-as-good", advice=words("sentence", text=words.move(puzzle.best)) if own else why)
            )
        else:
            lines = [words("review-instead", played=words.move(move), advice=why)]
        if boxed:
            lines.append(words("puzzle-learned" if is_right and boxed.streak + 1 >= LEARNED else "puzzle-own"))
        items = [Item(words("puzzle-next"), self._next), Item(words("command-menu"), app.leave)]
        if is_last:
            lines.append(words("practice-today", solved=so_far.solved, number=so_far.answered))
            items = [items[1], Item(words("practice-more"), self._next)]
        title = words("puzzle-right" if is_right else "puzzle-wrong" if move else "puzzle-answer")
        hand, wrong = arranged(view, app.settings.hand_order), "" if is_right else move
        figure = Finding(view, presenter.narrator.names, hand, wrong, puzzle.best, in_match=False)
        return Panel("summary", title, tuple(items), tuple(lines), figure, closed=app.leave)


def _looking(app: App) -> Panel:
    """Enter must not leave it, since it may be one too many from the puzzle before."""
    wait = Item(app.words("practice-looking"), app.locate)
    return Panel("page", app.words("practice-title"), (wait,), closed=app.leave, name="looking")
