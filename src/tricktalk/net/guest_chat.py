"""What a guest's computer does so that no chat line is lost with a link."""

from msgspec.structs import replace

from tricktalk.match.messages import Chat, ChatHistory, ChatPhrase, ChatText
from tricktalk.storage.store import new_id

MOST_UNSENT = 10  # They all go at once when the link is back.


class GuestChat:
    def __init__(self, key: str, heard: int, unsent: tuple[ChatText | ChatPhrase, ...]) -> None:
        self._key, self.heard, self.unsent = key, heard, unsent

    def write(self, said: ChatText | ChatPhrase) -> ChatText | ChatPhrase:
        """It counts as unsent until it comes back from the host."""
        said = replace(said, id=new_id())
        self.unsent = (*self.unsent, said)[-MOST_UNSENT:]
        return said

    def hear(self, line: Chat) -> None:
        self.heard = line.said.id
        if line.who.key == self._key:
            self.unsent = tuple(said for said in self.unsent if said.id != line.said.id)

    def catch_up(self, history: ChatHistory) -> ChatHistory:
        ids = [line.said.id for line in history.lines]
        missed = ids[::-1].index(self.heard) if self.heard in ids else len(ids)
        for line in history.lines:
            self.hear(line)
        return replace(history, missed=missed)
