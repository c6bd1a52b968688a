"""The people at a table, in words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import astuple

from tricktalk.app.telling.audience import Audience
from tricktalk.engine.cards import INDEX
from tricktalk.engine.rules import MULTIPLIED, Rules
from tricktalk.match.messages import Happened, Snapshot
from tricktalk.match.names import as_heard, plain_name
from tricktalk.match.roster import MOST_WATCHERS, Person, Roster
from tricktalk.narration.narrator import Narrator
from tricktalk.narration.recall import earlier_trick
from tricktalk.narration.words import Words, capital

# By seat. Compass points would mean another bot to each listener.
BOTS = ("alpha", "bravo", "charlie", "delta", "echo")
MOST_NAMED = 5  # in one sentence


@lru_cache(maxsize=32)
def _own_words(words: Words) -> tuple[frozenset[str], tuple[str, ...]]:
    """The names that the game gives, and the words with which its sentences about people begin."""
    bots = [words(f"bot-{bot}") for bot in BOTS]
    names = [words("place-you"), words("side-you"), words("person-host"), words("person-nameless"), *bots]
    names += [words("person-guest", number=number) for number in range(1, MOST_WATCHERS + len(BOTS) + 1)]
    starts = tuple(as_heard(start) for start in words("person-own-words").split("/"))
    return frozenset(map(as_heard, names)), starts


@lru_cache(maxsize=256)  # Every sentence about a card asks for every name.
def passes_for_game(words: Words, name: str) -> bool:
    names, starts = _own_words(words)
    parts = [as_heard(word) for word in name.split()]
    return as_heard(name) in names or any("".join(parts[:count]) in starts for count in range(1, len(parts) + 1))


def known_as(words: Words, name: str) -> str:
    """Nobody can be taken for the listener, a bot or the game."""
    if not name:
        return words("person-nameless")
    return words("person-namesake", name=name) if passes_for_game(words, name) else name


def objection_to(words: Words, name: str) -> str | None:
    """To a name that the player has typed for themselves."""
    if name.strip() and not plain_name(name):
        return words("name-invisible")
    return words("name-of-game") if passes_for_game(words, plain_name(name)) else None


def some_names(words: Words, names: list[str]) -> str:
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], words("friends-more", count=len(names) - MOST_NAMED + 1)]
    return words.join(names)


class People(NamedTuple):
    """As the person with that key hears of them."""

    audience: Audience
    roster: Roster
    key: str

    @property
    def words(self) -> Words:
        return self.audience.words

    @property
    def me(self) -> Person | None:
        return self.roster.person(self.key)

    def name(self, person: Person) -> str:
        words = self.words
        if not person.name:
            return words("person-host") if person.number == 1 else words("person-guest", number=person.number - 1)
        is_own_word = person.number == 1 and as_heard(person.name) == as_heard(words("person-host"))
        return person.name if is_own_word else known_as(words, person.name)

    def called(self, person: Person) -> str:
        return self.words("place-you") if person.key == self.key else self.name(person)

    def seat_name(self, seat: int) -> str:
        person = self.roster.at(seat)
        return self.called(person) if person else self.words(f"bot-{BOTS[seat]}")

    def seat_names(self) -> tuple[str, ...]:
        return tuple(map(self.seat_name, range(self.roster.plan.players)))

    def mark(self, seat: int) -> str:
        person = self.roster.at(seat)
        return "bot" if person is None else "stand-in" if person.stand_in else "away" if person.away else ""

    def marked(self, seat: int) -> str:
        mark, name = self.mark(seat), self.seat_name(seat)
        return self.words(f"marked-{mark}", name=name) if mark else name

    def seating(self) -> str:
        """From the listener's own seat onwards."""
        words, (game, players), me = self.words, astuple(self.roster.plan)[:2], self.me
        seats = [(step + ((me and me.seat) or 0)) % players for step in range(players)]
        if game.has_teams:
            first, second = (words.join(self.marked(seat) for seat in seats[side::2]) for side in (0, 1))
            return self._with_watchers(words("lobby-teams", first=first, second=second))
        return self._with_watchers(words("lobby-seats", names=words.join(map(self.marked, seats))))

    def presence(self) -> str:
        """Who is a bot, away or watching."""
        words, seats, parts = self.words, range(self.roster.plan.players), []
        for mark in ("bot", "away", "stand-in"):
            if names := [self.seat_name(seat) for seat in seats if self.mark(seat) == mark]:
                parts.append(words(f"present-{mark}", names=words.join(names)))
        return self._with_watchers(*parts)

    def _with_watchers(self, *parts: str) -> str:
        names = [self.called(person) for person in self.roster.watchers]
        return " ".join([*parts, *([self.words("present-watching", names=self.words.join(names))] if names else [])])

    def awaited(self) -> str:
        return self.words("room-awaits", names=self.words.join(map(self.seat_name, self.roster.awaited)))

    def awaited_on_turn(self, seat: int) -> str:
        name = self.seat_name(seat)
        return self.words("room-awaits-away" if self.mark(seat) == "away" else "room-awaits-turn", name=name)

    def plan(self) -> str:
        words, (game, players, rules, level, arranged, _) = self.words, astuple(self.roster.plan)
        parts = [
            words("plan-game", game=words(f"game-{game.name}"), level=words(f"level-{level}")),
            words(f"limit-{game.name}", limit=rules.score_limit, losses=rules.loss_limit),
        ]
        parts += [words("limit-rounds", count=rules.rounds)] if rules.rounds else []
        parts += [words("sentence", text=rule) for rule in self._unusual(game.default_rules(players))]
        parts += [words("plan-arranged")] if arranged else []
        parts += [words("room-aids-on")] if self.roster.aids else []
        return " ".join(parts)

    def _unusual(self, usual: Rules) -> Iterator[str]:
        words, rules = self.words, self.roster.plan.rules
        if rules.house != usual.house:
            yield words("plan-house-rules")
        if rules.multipliers != usual.multipliers:
            times = (
                f"{words.contract(name)} {words('times', multiplier=rules.multiplier(name))}" for name in MULTIPLIED
            )
            yield words("item-value", label=words("option-multipliers"), value=words.listing(times))
        for rule in ("weis", "stoeck", "match_bonus"):
            if getattr(usual, rule) and not getattr(rules, rule):
                yield words("item-value", label=words(f"option-{rule}"), value=words("value-off"))

    def happened(self, news: Happened) -> str:
        kind, who = news.what, news.who
        now = self.roster.person(who.key) or who
        if kind == "moved":
            return self.seating()
        if kind == "paused":
            return self.words("room-paused")
        if who.key == self.key and kind in (
            "watches",
            "stand-in",
            "takes-back",
            "takes-over",
            "takes-place",
            "renamed",
        ):
            return self.words(f"own-{kind.replace('place', 'over')}", name=self.name(now))
        if kind in ("asks", "asked"):
            return capital(self.words(f"notice-{kind}", name=self.name(who), holder=self.marked(who.seat or 0)))
        bot = self.words(f"bot-{BOTS[who.seat or 0]}")
        if kind == "gone" and who.seat is not None and self.roster.match:
            return capital(self.words("notice-gives-up", name=self.name(who), bot=bot))
        said = capital(self.words(f"notice-{kind}", name=self.name(who), now=self.name(now), bot=bot))
        may_help = kind in ("lost", "left") and self.roster.match and self.key == self.roster.host.key
        return f"{said} {self.words('room-stand-in-how')}" if may_help else said


def missed(narrator: Narrator, snapshot: Snapshot, rounds: int, moves: int) -> list[str]:
    """What happened after so many finished rounds, and so many moves of the next."""
    view, finished = snapshot.view, snapshot.history.rounds
    narrator = narrator.at(view.game, view.trump)
    words = narrator.words
    if view.turn is None:  # The summary follows.
        return [words("missed-round", number=view.number)] if len(finished) > rounds else []
    told = []
    if len(finished) > rounds:
        moves, last = 0, finished[-1]
        told += [
            words("missed-round", number=last.number),
            words("sentence", text=capital(narrator.points(view.game, last.points))),
        ]
    told += [
        narrator.declared(seat, move, view.turned, view.multiplier)
        for seat, move in view.moves[moves:]
        if move not in INDEX
    ]
    played_before = sum(move in INDEX for _, move in view.moves[:moves])
    if tricks := view.tricks[played_before // view.players :]:
        told += [words("missed-tricks", count=len(tricks))] if len(tricks) > 1 else []
        told.append(earlier_trick(narrator, view, 0))
    return told
