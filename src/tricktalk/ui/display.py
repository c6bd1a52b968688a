"""What the terminal shows: the drawn table, a line a sentence, or only the speech view's heading."""

from __future__ import annotations

from base64 import b64encode
from typing import TYPE_CHECKING

from tricktalk.app.controller import App
from tricktalk.app.features.table_view import screen
from tricktalk.ui.screen_readers import OrcaLines, hush_cursor_line, leave_cursor_line, move_caret, orca_is_reading
from tricktalk.ui.terminal import buffered_stdout, write_line

if TYPE_CHECKING:
    from prompt_toolkit.output import Output

    from tricktalk.ui.table.window import TableWindow


class Display:
    def __init__(self, app: App) -> None:
        self._app = app
        self._view = ""
        self._output: Output | None = None
        self._orca: OrcaLines | None = None
        self.table: TableWindow | None = None

    def open(self) -> None:
        if self._app.audience.can_draw:
            from prompt_toolkit.output import create_output

            self._output = create_output(buffered_stdout())
            self._output.enable_bracketed_paste()
            self._output.flush()

    def follow(self) -> None:
        """Change over if the player has chosen another view."""
        if self._view == self._app.audience.view:
            return
        self._leave_view()
        self._view = self._app.audience.view
        if self._view == "table" and self._output:
            from tricktalk.ui.table.window import TableWindow

            self.table = TableWindow(self._output)
            self.table.open()
        elif self._view == "speech":
            write_line(self._app.words("speech-heading"))
            hush_cursor_line()
        elif self._view == "text" and self._output and orca_is_reading():
            self._orca = OrcaLines()

    def key_pressed(self) -> None:
        if self._view == "speech":
            move_caret()

    def write(self, text: str) -> None:
        if self._orca:
            self._orca.add(text)
        elif self._view == "text":
            write_line(text)

    def copy(self, text: str) -> None:
        """By OSC 52, which reaches the player's own computer over SSH too."""
        if self._output:
            self._output.write_raw(f"\x1b]52;c;{b64encode(text.encode()).decode()}\x07")
            self._output.flush()

    def draw(self) -> None:
        if self._orca:
            self._orca.flush()
        if self.table:
            self.table.show(screen(self._app))

    def _leave_view(self) -> None:
        if self._view == "speech":
            leave_cursor_line()
        self._view = ""
        table, self.table = self.table, None
        if table:
            table.close()
        orca, self._orca = self._orca, None
        if orca:
            orca.flush()

    def close(self) -> None:
        unseen = self.table and self._app.ended and not self._app.audience.speaks
        self._leave_view()
        if unseen:
            write_line(self._app.announcer.transcript[-1])  # The goodbye.
        if self._output:
            self._output.disable_bracketed_paste()
            self._output.flush()
