"""Chat: its own history, who is muted, and how much of it is spoken."""

import re
from collections import defaultdict, deque
from typing import NamedTuple

from tricktalk.match.messages import ChatPhrase, ChatText
from tricktalk.match.roster import Person, ends_sentence
from tricktalk.narration.words import Words

REMEMBERED = 300
# More lines than this from one person within so many seconds are kept, but not spoken.
MOST_SPOKEN, WITHIN = 4, 15.0


class ChatLine(NamedTuple):
    who: Person
    said: ChatText | ChatPhrase

    def text(self, words: Words) -> str:
        return self.said.text if isinstance(self.said, ChatText) else words(f"phrase-{self.said.phrase}")


def has_two_sentences(text: str) -> bool:
    return any(map(ends_sentence, re.sub(r"\W+$|[,،]", "", text)))


class ChatLog:
    def __init__(self) -> None:
        self.lines: deque[ChatLine] = deque(maxlen=REMEMBERED)
        self.muted: set[str] = set()
        self._times: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_SPOKEN + 2))

    def excess(self, key: str, now: float) -> int:
        """Counts a line from that person. 1 is the first line too many, and 2 any after it."""
        times = self._times[key]
        times.append(now)
        return max(0, sum(now - time < WITHIN for time in times) - MOST_SPOKEN)
