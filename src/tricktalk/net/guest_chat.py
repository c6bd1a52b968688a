"""What a guest's computer does so that no chat line is lost with a link."""

from collections import deque

from msgspec.structs import replace

from tricktalk.match.messages import Chat, ChatHistory, ChatPhrase, ChatText
from tricktalk.match.seating import KEPT_CHAT
from tricktalk.storage.store import new_id

MOST_UNSENT = 10  # They all go at once when the link is back.


class GuestChat:
    def __init__(self, key: str, heard: int, unsent: tuple[ChatText | ChatPhrase, ...]) -> None:
        self._key, self.heard, self.unsent = key, heard, unsent
        self.lines: deque[tuple[Chat, list[str]]] = deque(maxlen=KEPT_CHAT)  # with who was there, for carrying on

    def write(self, said: ChatText | ChatPhrase) -> ChatText | ChatPhrase:
        """It counts as unsent until it comes back from the host."""
        said = replace(said, id=new_id())
        self.unsent = (*self.unsent, said)[-MOST_UNSENT:]
        return said

    def hear(self, line: Chat, present: list[str]) -> None:
        self.heard = line.said.id
        if all(line != known for known, _ in self.lines):
            self.lines.append((line, present))
        if line.who.key == self._key:
            self.unsent = tuple(said for said in self.unsent if said.id != line.said.id)

    def catch_up(self, history: ChatHistory) -> ChatHistory:
        ids = [line.said.id for line in history.lines]
        missed = ids[::-1].index(self.heard) if self.heard in ids else len(ids)
        for line in history.lines:
            self.hear(line, [self._key, line.who.key])
        return replace(history, missed=missed)
