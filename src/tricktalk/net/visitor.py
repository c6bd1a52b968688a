"""What the two ends of a link need of the person whom they serve."""

from collections.abc import Callable
from typing import Protocol

from tricktalk.engine.errors import TricktalkError
from tricktalk.match.messages import Message
from tricktalk.match.roster import Person
from tricktalk.net.address_book import Hosted, Visited
from tricktalk.storage.rows import Header


class Visitor(Protocol):
    def receive(self, message: Message) -> None: ...

    def tell(self, sentence: str, /, **variables: object) -> None:
        """News of the link itself."""

    def refuse(self, sentence: str) -> None: ...

    def tell_result(self, match: Header) -> None:
        """One that has come late."""

    def opened(self, invite: str, is_new: bool) -> None:
        """The table takes guests, under this invite."""

    def warn(self, sentence: str, round: int, people: list[Person]) -> None:
        """Of something that was wrong with a deal."""

    def offer_to_carry_on(self) -> None:
        """The host has been gone for a while."""

    def go_to(self, table: Hosted | Visited) -> None:
        """The match goes on at that table, where the player has another role."""

    def closed(self) -> None:
        """The host has closed the table after the match, which may still be being told."""

    def ended(self, cause: TricktalkError, fault: bool = True) -> None:
        """The stay is over, and not by the player's wish."""

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        """Unless the stay is over by then."""
