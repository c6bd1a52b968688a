"""All that the bots and the coach need to know of a game beyond its rules. A new game adds its profile here."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tricktalk.engine.game import Game
from tricktalk.engine.games.jass import ROUND_POINTS
from tricktalk.engine.games.nines import Nines
from tricktalk.engine.rounds import Scores
from tricktalk.engine.rules import Rules
from tricktalk.engine.views import View


class Profile(NamedTuple):
    """Amounts are in the game's unit (points, marks or tricks), before any multiplier."""

    family: str  # games of one family share their weights
    unit: float  # the gain that a score of 1 from the policy stands for
    lapses: Mapping[int, float]  # by players: how often the beginner plays without asking who will take the trick
    misjudges: float  # how far the advanced level may be wrong about a move's score
    work: int  # the most that the expert thinks about one choice, as search/network.py counts it
    steps: int  # of the chain between two worlds: fewer where a round is long, and each step costs more
    near_limit: Callable[[Scores, Rules], bool]  # whether the expert should now play for the match
    rounds_to_go: Callable[[Scores, Rules], float]  # a guess, for a match that goes on
    match_worth: float  # so much that in a close match a point counts about as much as it does earlier on
    swing: float  # the lead that multiplies the odds of winning by e, with one round to go
    choosers_lead: float  # what naming the next trump is worth
    decimals: int  # with which the coach tells a gain
    least_loss: float  # a smaller loss is not worth a word in the review, however sure it is
    arena_rules: Mapping[str, Any]
    training_rules: tuple[Mapping[str, Any], ...]  # each deal of self-play has one of these


def _pace(rules: Rules) -> float:
    """The points that both teams together make in a usual round."""
    return (ROUND_POINTS + 35 * rules.weis + 10 * rules.match_bonus) * rules.mean_multiplier


_SWISS = {"trump_jack_free": True, "undertrump": "swiss"}
_STRICT = {"trump_jack_free": False, "undertrump": "strict"}
_NO_MELDS = {"weis": False, "stoeck": False}


def _multipliers(*factors: int) -> dict[str, Any]:
    return {"multipliers": dict(zip(("C", "D", "H", "S", "obenabe", "undenufe"), factors, strict=True))}


_JASS = Profile(
    family="jass",
    unit=20.0,
    lapses={4: 0.75},
    misjudges=0.1,
    work=560_000,
    steps=8,
    near_limit=lambda scores, rules: max(scores) + 1.5 * _pace(rules) >= rules.score_limit,
    rounds_to_go=lambda scores, rules: sum(rules.score_limit - score for score in scores) / _pace(rules),
    match_worth=120.0,
    swing=40.0,
    choosers_lead=35.0,
    decimals=0,
    least_loss=3.0,
    arena_rules=_SWISS,
    training_rules=(_STRICT, _SWISS) * 5,
)
_SCHIEBER = _JASS._replace(
    near_limit=lambda scores, rules: max(scores) + 340 * max(rules.multipliers) >= rules.score_limit,
    match_worth=195.0,
    swing=65.0,
    choosers_lead=55.0,
    arena_rules={},
    training_rules=(
        *[{}] * 4,
        _STRICT,
        _NO_MELDS | {"match_bonus": False},
        *[_multipliers(1, 1, 1, 1, 1, 1) | _NO_MELDS] * 3,
        _multipliers(1, 1, 1, 1, 1, 1),
        _multipliers(1, 1, 1, 1, 1, 1) | _STRICT | {"match_bonus": False},
        _multipliers(2, 1, 1, 2, 3, 4),
        _multipliers(1, 1, 1, 1, 2, 2),
        _multipliers(2, 1, 1, 2, 1, 1),
        _multipliers(1, 2, 3, 4, 5, 6),
        _multipliers(3, 2, 4, 1, 6, 2),
    ),
)
_APPLE = Profile(
    family="apple",
    unit=0.7,
    lapses={3: 0.25, 4: 0.5, 5: 0.4},
    misjudges=0.42,
    work=420_000,
    steps=6,
    near_limit=lambda scores, rules: max(scores) + 2 >= rules.score_limit or min(scores) - 1 <= -rules.loss_limit,
    rounds_to_go=lambda scores, rules: min(rules.score_limit - max(scores), 2 * (min(scores) + rules.loss_limit)),
    match_worth=4.0,
    swing=0.75,
    choosers_lead=0.0,
    decimals=1,
    least_loss=0.15,
    arena_rules={},
    training_rules=(_STRICT, _SWISS),
)
_NINES = Profile(
    family="nines",
    unit=1.0,
    lapses={3: 0.12},
    misjudges=0.6,
    work=760_000,
    steps=5,
    near_limit=lambda scores, rules: min(scores) <= Nines.par,
    rounds_to_go=lambda scores, rules: min(scores) / 1.5,
    match_worth=8.0,
    swing=1.6,
    choosers_lead=0.0,
    decimals=1,
    least_loss=0.15,
    arena_rules={},
    training_rules=({},),
)
PROFILES = {"jass": _JASS, "schieber": _SCHIEBER, "apple": _APPLE, "nines": _NINES}


def profile(game: Game) -> Profile:
    return PROFILES[game.name]


def stakes(view: View) -> float:
    """The round's multiplier, or until trump is named the mean of them all."""
    return view.multiplier if view.trump else view.rules.mean_multiplier


def unit(view: View) -> float:
    """The gain that a score of 1 from the policy stands for in this round."""
    return profile(view.game).unit * stakes(view)
