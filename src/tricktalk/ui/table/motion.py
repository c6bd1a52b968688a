"""Animation: what moves between two scenes, and how far it has come at a given time.

A motion names seats and cards, never cells, so it carries on in a window of another size.
"""

from typing import Literal, NamedTuple

from tricktalk.app.panels.screen import Scene
from tricktalk.engine.rounds import PlayedCard, PlayedCards
from tricktalk.ui.table.layout import Point

MotionKind = Literal["deal", "flight", "six", "exchange", "gather", "confetti"]

# In seconds at normal speed. Each fits within the pause that the game makes after it.
SECONDS: dict[MotionKind, float] = {"deal": 0.8, "flight": 0.3, "six": 0.55, "exchange": 0.55, "gather": 0.36}


CONFETTI_SECONDS = 3.5  # at any speed, since nothing waits for it


class Motion(NamedTuple):
    kind: MotionKind
    seat: int
    cards: PlayedCards = ()
    hand: tuple[str, ...] = ()  # the player's, before it
    done: float = 0.0  # from 0 to 1


def on_table(scene: Scene) -> PlayedCards:
    return scene.taken.cards if scene.taken else scene.view.trick


def _has_won(scene: Scene) -> bool:
    view = scene.view
    return view.winner == view.game.side(view.seat) and not (scene.taken or view.watching)


def motions_between(before: Scene | None, now: Scene) -> list[Motion] | None:
    """What moves from one scene to the next. None if it does not follow on, so that all motion must stop."""
    view = now.view
    if before is None or (before.match, before.view.number) != (now.match, view.number):
        return None if view.moves else [Motion("deal", view.dealer)]
    known = len(before.view.moves)
    if view.moves[:known] != before.view.moves:
        return None
    motions = []
    if before.taken and before.taken != now.taken:
        motions.append(Motion("gather", before.taken.winner, before.taken.cards))
    if _has_won(now) and not _has_won(before):
        motions.append(Motion("confetti", view.seat))
    for seat, move in view.moves[known:]:
        if (seat, move) in on_table(now):
            motions.append(Motion("flight", seat, (PlayedCard(seat, move),), before.hand))
        elif move == "six":
            motions.append(Motion("six", seat, hand=before.hand))
        elif move == view.game.hand_swap:
            motions.append(Motion("exchange", seat))
    return motions


class Animator:
    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._running: list[tuple[Motion, float, float]] = []

    def follow(self, scene: Scene | None, now: float, pace: float) -> None:
        before, self._scene = self._scene, scene
        fresh = motions_between(before, scene) if scene and pace else None
        if fresh is None or any(motion.kind == "deal" for motion in fresh):
            self._running = []
        elif before and scene and (fresh or before.selected not in (None, scene.selected)):
            # Whoever moves on has seen enough: the hand must be there to choose from.
            over = ("deal", "six", "exchange", *("flight" for motion in fresh if motion.kind == "gather"))
            self._running = [entry for entry in self._running if entry[0].kind not in over]
        for motion in fresh or ():
            lasts = CONFETTI_SECONDS if motion.kind == "confetti" else SECONDS[motion.kind] * pace
            self._running.append((motion, now, lasts))

    def at(self, now: float) -> list[Motion]:
        self._running = [(motion, start, lasts) for motion, start, lasts in self._running if now < start + lasts]
        return [motion._replace(done=(now - start) / lasts) for motion, start, lasts in self._running]


def along(start: Point, end: Point, done: float) -> Point:
    """A point on the way. The motion is quick at first and then settles, as a card slides on cloth."""
    share = 1 - (1 - min(max(done, 0), 1)) ** 2
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)
