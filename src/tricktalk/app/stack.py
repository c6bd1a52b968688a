"""The open panels, the top one of which has the keys."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tricktalk.app.panels import Item, Panel
from tricktalk.options import plain_text

if TYPE_CHECKING:
    from tricktalk.app.controller import App

# A panel is built again whenever it comes to the top, so it follows the language and the options.
Builder = Callable[[], Panel]
LONGEST_FIELD = 40


@dataclass
class Open:
    build: Builder
    panel: Panel
    index: int
    name: str
    typed: str = ""

    @property
    def item(self) -> Item | None:
        return self.panel.items[self.index] if self.panel.items else None


class Stack:
    def __init__(self, app: App) -> None:
        self._app = app
        self._open: list[Open] = []

    @property
    def top(self) -> Open | None:
        return self._open[-1] if self._open else None

    @property
    def kind(self) -> str | None:
        return self._open[-1].panel.kind if self._open else None

    def open(self, build: Builder, name: str = "") -> None:
        """A panel with a name is open once at most: opening it again goes back to it."""
        names = [entry.name for entry in self._open]
        if name and name in names:
            del self._open[names.index(name) + 1 :]
            self.refresh()
        else:
            panel = build()
            self._open.append(Open(build, panel, panel.start, name))
        self.announce()

    def refresh(self) -> None:
        if top := self.top:
            top.panel = top.build()
            top.index = max(0, min(top.index, len(top.panel.items) - 1))

    def pop(self) -> None:
        """Close the top panel without a word."""
        self._open.pop()
        self.refresh()

    def clear(self) -> None:
        self._open.clear()

    def holds(self, build: Builder) -> bool:
        return any(entry.build == build for entry in self._open)

    def set_aside(self) -> list[Open]:
        aside, self._open = self._open, []
        return aside

    def bring_back(self, aside: list[Open]) -> None:
        self._open = aside
        self.refresh()

    def back(self) -> None:
        """Escape."""
        panel = self._open[-1].panel
        if panel.kind not in ("main", "summary"):
            self.pop()
        if panel.closed:
            panel.closed()
        else:
            self._app.locate()

    def ask(self, question: str, yes: Callable[[], object], *warnings: str) -> None:
        words = self._app.words

        def confirm() -> None:
            self.pop()
            yes()

        def cancelled() -> None:
            self._app.teller.say(words("cancelled"))
            if self.top:
                self.announce(again=True)

        items = (Item(words("answer-yes"), confirm, key=words("key-enter")), Item(words("answer-no"), self.back))
        self.open(lambda: Panel("question", question, items, warnings, closed=cancelled))

    # Moving about

    def move(self, step: int, wrap: bool = True) -> None:
        top = self._open[-1]
        if count := len(top.panel.items):
            wrap = wrap and top.panel.kind != "page"
            top.index = (top.index + step) % count if wrap else max(0, min(count - 1, top.index + step))
        self._app.teller.echo(self._selection(top) or top.panel.title)

    def choose(self, index: int | None = None) -> None:
        """Enter, or a click or a number on an item."""
        top = self._open[-1]
        top.index = top.index if index is None else index
        if top.panel.accept:
            top.panel.accept(top.typed)
        elif (item := top.item) and item.act:
            item.act()
        elif item is None or index is not None:
            self.move(0)
        elif top.index + 1 < len(top.panel.items):
            self.move(1)
        else:
            self.back()

    def write(self, text: str) -> None:
        top, words = self._open[-1], self._app.words
        text = " " if text == " " else plain_text(text, LONGEST_FIELD)
        if len(top.typed + text) > LONGEST_FIELD:
            self._app.teller.refuse(words("field-full"))
        elif text:
            top.typed += text
            self._app.teller.echo(text.strip() or words("key-space"), braille=top.typed)

    def erase(self) -> None:
        top, words = self._open[-1], self._app.words
        gone, top.typed = top.typed[-1:], top.typed[:-1]
        said = words("field-erased", text=gone.strip() or words("key-space")) if gone else words("field-empty")
        self._app.teller.echo(said)

    # Reading out

    def announce(self, again: bool = False) -> None:
        """The top panel: whole when it opens, and only its title and selection on coming back to it."""
        app, top = self._app, self._open[-1]
        panel, words = top.panel, app.words
        title = panel.title if panel.title.endswith((".", "?", "!", "؟")) else words("sentence", text=panel.title)
        lines = () if again else panel.lines
        if panel.kind == "question":
            how = words("question-typed" if app.typed else "question-keys")
            app.teller.echo(" ".join([title, *panel.lines, how]))
        elif app.typed:
            self._list(panel, title, lines)
        else:
            app.teller.echo(" ".join(filter(None, [title, *lines, self._selection(top)])))

    def _list(self, panel: Panel, title: str, lines: tuple[str, ...]) -> None:
        words, teller = self._app.words, self._app.teller
        for line in (title, *lines):
            teller.echo(line)
        for number, item in enumerate(panel.items, 1):
            teller.echo(
                words("item-numbered", number=number, item=self._label(item)) if item.act else self._label(item)
            )
        # Read to its end, a page has no more to offer, and numbers are hotkeys again.
        if panel.kind == "page" and not any(item.act for item in panel.items):
            self.pop()

    def _label(self, item: Item) -> str:
        words, label = self._app.words, item.label
        if item.value:
            label = words("item-value", label=label, value=item.value)
        return words("item-key", label=label, key=item.key) if item.key else label

    def _selection(self, top: Open) -> str:
        if top.panel.kind == "field":
            return top.typed
        if top.item is None:
            return ""
        app, label = self._app, self._label(top.item)
        if top.panel.kind in ("page", "summary") or app.settings["verbosity"] == "brief":
            return label
        return app.words("item-place", item=label, number=top.index + 1, count=len(top.panel.items))
