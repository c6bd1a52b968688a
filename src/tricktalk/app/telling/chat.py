"""Chat: its own history, who is muted, and how much of it is spoken."""

import re
from collections import defaultdict, deque

from tricktalk.match.messages import Chat, ChatText
from tricktalk.match.names import ends_sentence
from tricktalk.narration.words import Words

REMEMBERED = 300
# More lines than this from one person within so many seconds are kept, but not spoken.
MOST_SPOKEN, WITHIN = 4, 15.0


def text_of(line: Chat, words: Words) -> str:
    return line.said.text if isinstance(line.said, ChatText) else words(f"phrase-{line.said.phrase}")


def has_two_sentences(text: str) -> bool:
    return any(map(ends_sentence, re.sub(r"\W+$|[,،]", "", text)))


class ChatLog:
    def __init__(self) -> None:
        self.lines: deque[Chat] = deque(maxlen=REMEMBERED)
        self.muted: set[str] = set()
        self._times: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_SPOKEN + 2))

    def is_new(self, line: Chat) -> bool:
        """And not a muted person's."""
        return line.who.key not in self.muted and not (line.said.id and line in self.lines)

    def add(self, line: Chat) -> bool:
        if is_new := self.is_new(line):
            self.lines.append(line)
        return is_new

    def excess(self, key: str, now: float) -> int:
        """Counts a line from that person. 1 is the first line too many, and 2 any after it."""
        times = self._times[key]
        times.append(now)
        return max(0, sum(now - time < WITHIN for time in times) - MOST_SPOKEN)
