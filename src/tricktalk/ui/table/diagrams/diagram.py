"""What a panel needs to know of a diagram, to share its room between that and the words."""

from abc import ABC, abstractmethod

from tricktalk.engine.game import Game
from tricktalk.ui.table.canvas import Canvas


class Diagram(ABC):
    game: Game | None = None  # whose cards it shows, if any
    least_height = 3  # In fewer rows it is left out.

    def width(self, tall: bool) -> int:
        """The width that it would like, in a window with room to spare."""
        return 56

    @abstractmethod
    def height(self, w: int, most: int) -> int:
        """The rows that it takes of those offered."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draws it on a canvas of its own."""
