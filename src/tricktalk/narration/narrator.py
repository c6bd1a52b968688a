"""What happens at the table, in words."""

from collections.abc import Iterable, Sequence

from tricktalk.engine.cards import INDEX, NO_TRUMP, SUIT_INDEX
from tricktalk.engine.events import Dealt, Declared, Event, MatchEnded, Played, RoundEnded, TrickTaken
from tricktalk.engine.game import Game
from tricktalk.engine.games.apple import robbed_by_tie
from tricktalk.engine.rounds import Moves, Round, Scores, Trick
from tricktalk.engine.state import State
from tricktalk.engine.tricks import CUTTING, strength
from tricktalk.narration.words import Words, capital

# Black and red take turns, so that the eye finds where a suit ends.
SUIT_ORDER = "CDSH"


class Narrator:
    """Speaks to the player in `seat`, or with None to an onlooker."""

    def __init__(self, words: Words, names: Sequence[str], seat: int | None = None, verbosity: str = "normal") -> None:
        self.words, self.names, self.seat = words, tuple(names), seat
        self.brief, self.teaching = verbosity == "brief", verbosity == "teaching"

    def about(self, message: str, seat: int, /, **variables: object) -> str:
        """A message with $name, and $you to choose its form."""
        return capital(self.words(message, name=self.names[seat], you=seat == self.seat, **variables))

    def tell(self, event: Event, state: State) -> list[str]:
        """The sentences for an event, which led to `state`."""
        round = state.round
        match event:
            case Dealt(number):
                dealt = self.about("dealt", round.deal.dealer, number=number)
                return [dealt, self.trump(round.trump, round.turned)] if round.trump else [dealt]
            case Declared(seat, move):
                return [self.declared(seat, move, round.turned)]
            case Played(seat, card):
                return [self._played(seat, card, round.trick or round.tricks[-1].cards, round.trump)]
            case TrickTaken(trick):
                return [self._taken(trick, state), *([self._why(trick, state)] if self.teaching else [])]
            case RoundEnded():
                return self.results(state.game, event.round)
            case MatchEnded(winner):
                return [self.victory(state.game, winner)]

    # Cards

    def trump(self, trump: str, turned: str | None = None) -> str:
        if trump == NO_TRUMP:
            return self.words("trump-none")
        if turned:
            return self.words("trump-turned", suit=self.words.suit(trump), card=self.words.card(turned))
        return self.words("trump-is", suit=self.words.suit(trump))

    def by_suit(self, cards: Iterable[str]) -> str:
        """Each suit is named once, in the order given."""
        suits: dict[str, list[str]] = {}
        for card in cards:
            suits.setdefault(card[0], []).append(self.words.rank(card))
        return " ".join(
            capital(self.words("suit-ranks", suit=self.words.suit(suit), ranks=self.words.listing(ranks)))
            for suit, ranks in suits.items()
        )

    def cards_down(self, cards: Moves) -> str:
        return self.words.listing(
            self.words("card-by", card=self.words.card(card), name=self.names[seat], you=seat == self.seat)
            for seat, card in cards
        )

    def declared(self, seat: int, move: str, turned: str | None) -> str:
        if move.startswith("trump:"):
            return self.about("said-trump", seat, suit=self.words.suit(move[-1]))
        if move == "six" and turned:
            return self.about("said-six", seat, card=self.words.card(turned))
        return self.about(f"said-{move}", seat)

    def _played(self, seat: int, card: str, trick: Moves, trump: str | None) -> str:
        led = trick[0][1][0]
        cuts = card[0] == trump != led
        if not self.brief:
            how = "lead" if len(trick) == 1 else "cut" if cuts else "follow"
            return self.about(f"played-{how}", seat, card=self.words.card(card))
        if seat == self.seat:
            return capital(self.words("sentence", text=self.words.card(card)))
        # As at a real table, a suit that goes without saying is left out.
        if cuts:
            return self.about("brief-cut", seat, rank=self.words.rank(card))
        follows = card[0] == led and len(trick) > 1
        return self.about("brief-played", seat, card=self.words.rank(card) if follows else self.words.card(card))

    def _taken(self, trick: Trick, state: State) -> str:
        if state.game.lowest_wins:
            count = state.round.points[trick.winner]
            return self.about("brief-taken-trick" if self.brief else "taken-trick", trick.winner, count=count)
        return self.about("brief-taken-points" if self.brief else "taken-points", trick.winner, count=trick.points)

    def _why(self, trick: Trick, state: State) -> str:
        words, card, trump = self.words, trick.winning_card, state.round.trump
        jass_order = state.game.style(state.rules) & CUTTING
        if card[0] != trump:
            why = "why-highest"
        elif sum(other[0] == trump for _, other in trick.cards) == 1:
            why = "why-only-trump"
        else:
            why = {"J": "why-jack", "9": "why-nine"}.get(card[1:] if jass_order else "", "why-highest-trump")
        reason = capital(words(why, card=words.card(card)))
        last = jass_order and len(state.round.tricks) == state.game.hand_size(state.players)
        return f"{reason} {words('why-last')}" if last else reason

    # Scores

    def sides(self, game: Game) -> tuple[str, ...]:
        """The names of the teams, or else of the players."""
        if game.sides(len(self.names)) == len(self.names):
            return self.names
        if self.seat is None:
            return tuple(self.words.join(self.names[side::2]) for side in (0, 1))
        return tuple(self.words("side-ours" if side == game.side(self.seat) else "side-theirs") for side in (0, 1))

    def _in_order(self, game: Game) -> list[tuple[int, str]]:
        """The sides as they are called in a list of scores, the player's first."""
        names = list(self.sides(game))
        first = game.side(self.seat or 0)
        if self.seat is not None and len(names) == len(self.names):
            names[first] = self.words("side-you")
        return [(side % len(names), names[side % len(names)]) for side in range(first, first + len(names))]

    def number(self, number: int) -> str:
        """Some screen readers skip a minus sign."""
        return self.words("number-minus", number=-number) if number < 0 else str(number)

    def scores(self, game: Game, scores: Scores) -> str:
        return self.words.listing(
            self.words("side-score", side=name, score=self.number(scores[side])) for side, name in self._in_order(game)
        )

    def points(self, game: Game, points: Scores) -> str:
        return self.words.listing(self._tally(game, name, points[side]) for side, name in self._in_order(game))

    def _tally(self, game: Game, side: str, count: int) -> str:
        return self.words("side-tricks" if game.lowest_wins else "side-points", side=side, count=count)

    def results(self, game: Game, round: Round) -> list[str]:
        words = self.words
        if game.name == "apple":
            marks = game.changes(round.points)
            lines = [
                capital(words(f"mark-{_MARKS[marks[side]]}", tally=self._tally(game, name, round.points[side])))
                for side, name in self._in_order(game)
            ]
            lines += [self.about("tie-cost-putz", seat) for seat in robbed_by_tie(round.points)]
        else:
            lines = [capital(words("sentence", text=self.points(game, round.points)))]
        return [*lines, words("score-is", scores=self.scores(game, round.scores))]

    def victory(self, game: Game, winner: int) -> str:
        sides = self.sides(game)
        if len(sides) == len(self.names):
            return self.about("won-player", winner)
        if self.seat is None:
            return self.words("won-team", team=sides[winner])
        return self.words("won-ours" if winner == game.side(self.seat) else "won-theirs")


_MARKS = {-1: "apple", 0: "safe", 1: "putz", 2: "two", 3: "three"}


def rising(cards: Iterable[str], trump: str | None, style: int) -> list[str]:
    """By suit, and within each from the weakest to the strongest."""
    suit = SUIT_INDEX[trump or NO_TRUMP]
    return sorted(
        cards, key=lambda card: (SUIT_ORDER.index(card[0]), strength(INDEX[card], INDEX[card] >> 4, suit, style))
    )
