"""The open panels, the top one of which has the keys."""

from dataclasses import dataclass
from functools import cached_property

from tricktalk.app.input.field import Field, aloud
from tricktalk.app.panels.panel import Action, Item, Menu, Panel, page
from tricktalk.app.telling.announcer import Announcer
from tricktalk.app.telling.audience import Audience
from tricktalk.narration.words import Words, ends_in_number
from tricktalk.options import excess, plain_letters

MOST_EXCESS = 2000  # characters past its limit that a field holds, for the player to shorten


@dataclass(eq=False)
class OpenPanel:
    menu: Menu
    panel: Panel
    index: int
    is_unheard: bool = False  # The selection is not one that the player knows of, so Enter only says it.

    @cached_property
    def field(self) -> Field:
        return Field(self.panel.text)

    @property
    def item(self) -> Item | None:
        return self.panel.items[self.index] if self.panel.items else None


class PanelStack:
    def __init__(self, audience: Audience, announcer: Announcer, locate: Action) -> None:
        """`locate` says where the player is, once a panel has closed."""
        self._audience, self._announcer, self._locate = audience, announcer, locate
        self._open: list[OpenPanel] = []

    @property
    def top(self) -> OpenPanel | None:
        return self._open[-1] if self._open else None

    @property
    def kind(self) -> str | None:
        return self._open[-1].panel.kind if self._open else None

    @property
    def top_field(self) -> OpenPanel | None:
        return self.top if self.kind == "field" else None

    @property
    def name(self) -> str:
        return self._open[-1].panel.name if self._open else ""

    @property
    def shows_notices(self) -> bool:
        return self.name.startswith("notices")

    @property
    def entries(self) -> tuple[OpenPanel, ...]:
        return tuple(self._open)

    def open(self, menu: Menu) -> None:
        """Opening a panel with a name again goes back to it."""
        panel, names = menu(), [entry.panel.name for entry in self._open]
        if panel.name and panel.name in names:
            del self._open[names.index(panel.name) + 1 :]
            self.refresh()
        else:
            self._open.append(OpenPanel(menu, panel, panel.start))
        self.announce()

    def lay_under(self, menu: Menu) -> None:
        """Without a word, for another that opens at once."""
        panel = menu()
        self._open.append(OpenPanel(menu, panel, panel.start))

    def open_notices(self, sentences: list[str]) -> None:
        name = f"notices {len(self._open)}"
        self.open(lambda: page(self._audience.words("notice-title"), sentences, name))
        if not self._audience.typed:
            self._announcer.echo(self._audience.words("notice-keys"))

    def ask(self, question: str, yes: Action, *warnings: str) -> None:
        words = self._audience.words
        items = (
            Item(words("answer-yes"), self.closing(yes), key=words("key-enter")),
            Item(words("answer-no"), self.back),
        )
        self.open(lambda: Panel("question", question, items, warnings, closed=self._cancelled))

    def _cancelled(self) -> None:
        self._announcer.say(self._audience.words("cancelled"))
        if self.top:
            self._locate()

    def closing(self, action: Action) -> Action:
        """The action that closes the top panel without a word, and then does that."""

        def close_and_act() -> None:
            self.pop()
            action()

        return close_and_act

    def open_summary(self, menu: Menu) -> None:
        """Unlike other panels, it stays in the transcript."""
        panel = menu()
        self._announcer.remember(" ".join((panel.title, *panel.lines)))
        self._announcer.has_news = False  # It sums up all that came before.
        self.open(menu)

    def refresh(self, index: int | None = None) -> None:
        """Build the top panel again, and select that item, or stay on the player's while others come and go."""
        if top := self.top:
            label, top.panel = top.item and top.item.label, top.menu()
            places = [place for place, item in enumerate(top.panel.items) if item.label == label]
            if index is None and places:
                index = min(places, key=lambda place: abs(place - top.index))
            top.index = max(0, min(top.index if index is None else index, len(top.panel.items) - 1))

    def pop(self) -> None:
        """Close the top panel without a word."""
        self._open.pop()
        self.refresh()

    def pop_all(self, name: str) -> None:
        """Close the panels at the top whose names begin so, without a word."""
        while self.name.startswith(name):
            self.pop()

    def clear(self) -> None:
        self._open.clear()

    def holds(self, menu: Menu) -> bool:
        return any(entry.menu == menu for entry in self._open)

    def set_aside(self) -> list[OpenPanel]:
        aside, self._open = self._open, []
        return aside

    def bring_back(self, aside: list[OpenPanel]) -> None:
        self._open = aside
        self.refresh()

    def back(self) -> None:
        """Escape."""
        panel = self._open[-1].panel
        if panel.kind not in ("main", "summary"):
            self.pop()
        (panel.closed or self._locate)()

    # Moving about

    def move(self, step: int, wrap: bool = True) -> None:
        top = self._open[-1]
        top.is_unheard = False
        if count := len(top.panel.items):
            wrap = wrap and top.panel.kind != "page"
            top.index = (top.index + step) % count if wrap else max(0, min(count - 1, top.index + step))
        self._announcer.echo(self._selection(top) or top.panel.title)

    def step(self, right: int) -> None:
        """Left or Right among values. They never move the selection, or a second press would change another."""
        item = self._open[-1].item
        if item and item.step:
            item.step(right)
        else:
            self.move(0)

    def choose(self, index: int | None = None) -> None:
        """Enter, or a click or a number on an item. On a line to read, Enter reads on."""
        top = self._open[-1]
        top.index = top.index if index is None else index
        if top.is_unheard and index is None:
            self._announcer.begin_refusal()
            self.announce(again=True)
        elif top.panel.accept:
            self.accept(top.field.text)
        elif top.item and top.item.action:
            top.item.action()
        elif top.item is None or index is not None:
            self.move(0)
        elif top.index + 1 < len(top.panel.items):
            self.move(1)
        else:
            self.back()

    # In a field

    def accept(self, text: str) -> None:
        if (accept := self._open[-1].panel.accept) and self._fits(text):
            accept(text)

    def _fits(self, text: str) -> bool:
        """If not, the player is told by how much."""
        longest = self._open[-1].panel.longest
        if count := excess(text, longest):
            self._announcer.refuse(self._audience.words("field-too-long", count=count, most=longest))
        return not count

    def empty_field(self) -> None:
        self._open[-1].field.clear()

    def write(self, text: str) -> None:
        """Too much is kept and not cut, since only the player knows what can go."""
        top, words = self._open[-1], self._audience.words
        if len(top.field.text) + len(text) > top.panel.longest + MOST_EXCESS:
            self._announcer.refuse(words("field-full", most=top.panel.longest))
        elif text := plain_letters(text):
            top.field.write(text)
            if self._fits(top.field.text):
                self._announcer.echo(aloud(text, words), braille=top.field.braille)

    def edit(self, key: str, mirrored: bool) -> None:
        field = self._open[-1].field
        said = field.edit(key, self._audience.words, mirrored)
        self._announcer.echo(said, braille=field.braille or None)

    # Reading out

    def announce(self, again: bool = False) -> None:
        """The top panel: whole when it opens, and only its title and selection on coming back to it."""
        audience, top = self._audience, self._open[-1]
        panel, words, top.is_unheard = top.panel, audience.words, False
        title = _as_sentence(panel.title, words)
        lines = () if again and not panel.insists else panel.lines
        if panel.kind == "question":
            how = words("question-typed" if audience.typed else "question-keys")
            self._announcer.echo(" ".join([title, *panel.lines, how]))
        elif audience.typed:
            self._list(panel, title, lines)
        elif panel.kind == "field" and (typed := top.field.text.strip()):
            self._announcer.echo(" ".join([title, _as_sentence(typed, words), *lines]))
        else:
            self._announcer.echo(" ".join(filter(None, [title, *lines, self._selection(top)])))

    def _list(self, panel: Panel, title: str, lines: tuple[str, ...]) -> None:
        words, announcer = self._audience.words, self._announcer
        for line in (title, *lines):
            announcer.echo(line)
        for number, item in enumerate(panel.items, 1):
            label = self._label(item)
            message = "item-numbered-worded" if label[:1].isdecimal() else "item-numbered"
            announcer.echo(words(message, number=number, item=label) if item.action else label)
        # Read to its end, a page has no more to offer, and numbers are hotkeys again.
        if panel.kind == "page" and not any(item.action for item in panel.items):
            self.pop()

    def _label(self, item: Item) -> str:
        words, label = self._audience.words, item.label
        if item.value:
            label = words("item-value", label=label, value=item.value)
        return words("item-key", label=label, key=item.key) if item.key else label

    def _selection(self, top: OpenPanel) -> str:
        if top.item is None:
            return ""
        audience, label = self._audience, self._label(top.item)
        if top.panel.kind in ("page", "summary", "choice") or audience.settings.verbosity == "brief":
            return label
        label = label.removesuffix(".")  # A comma follows.
        message = "item-place-worded" if ends_in_number(label) else "item-place"
        return audience.words(message, item=label, number=top.index + 1, count=len(top.panel.items))


def _as_sentence(text: str, words: Words) -> str:
    return text if text.endswith((".", "?", "!", "؟")) else words("sentence", text=text)
