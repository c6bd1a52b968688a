"""A round on the felt: the hand, the trick, the cards beside it, and whatever is in the air."""

from collections.abc import Sequence

from tricktalk.app.panels.screen import Click, Scene, Screen
from tricktalk.ui.table.canvas import BOLD, Box, Canvas, Span
from tricktalk.ui.table.cards import (
    HUGE,
    LARGE,
    MIDDLE,
    SMALL,
    TINY,
    Face,
    chip,
    draw_back,
    draw_card,
    draw_emblem,
    trump_badge,
)
from tricktalk.ui.table.felt import draw_felt
from tricktalk.ui.table.hand import HandMarks
from tricktalk.ui.table.layout import Layout, Point
from tricktalk.ui.table.melds import WEIS_BADGE, draw_melds, shows_melds
from tricktalk.ui.table.motion import Motion, along, on_table
from tricktalk.ui.table.seats import clear_ends, draw_seat, gathered

# The share of a deal for which one card is in the air.
_DEALT_CARD = 0.22


class SceneDrawing:
    def __init__(
        self,
        canvas: Canvas,
        screen: Screen,
        scene: Scene,
        layout: Layout,
        motions: Sequence[Motion],
        marked: str | None = None,
    ) -> None:
        """`marked` is the contract that has the focus while trump is chosen."""
        self.canvas, self.screen, self.scene, self.layout, self.motions = canvas, screen, scene, layout, motions
        self.view, self.size, self.marked = scene.view, layout.card, marked
        self.moving = {motion.kind: motion for motion in motions}

    def draw(self) -> None:
        draw_felt(self.canvas, self.layout.felt)
        self._marks()
        showing = shows_melds(self.scene) and self.layout.upper_left.h > 0
        if not showing:
            self._piles()
        self._last_trick()
        for seat in range(self.view.players):
            draw_seat(self.canvas, self.screen, self.scene, self.layout, seat, self._held(seat))
        if showing:
            self._melds()
        self._trick()
        self._hand()
        movers = {
            "deal": self._deal,
            "flight": self._flight,
            "six": self._six,
            "exchange": self._exchange,
            "gather": self._gather,
        }
        for motion in self.motions:
            if motion.kind in movers:
                movers[motion.kind](motion)

    def _card(self, at: Point, card: str, face: Face = "face", step: int = 0) -> Box:
        return draw_card(self.canvas, *at, card, self.size, face, trump_badge(card, self.view.trump), step)

    def _label(self, middle: int, text: str, room: int) -> None:
        """Writes a label on the rail, above what it names."""
        label = self.canvas.write(Box(middle - room // 2, self.layout.felt.y, room), [Span(text, "on_rail")], "centre")
        clear_ends(self.canvas, label)

    def _spare_place(self) -> Point:
        """Where the spare hand lies: under the turned card, or else beside trump."""
        return self.layout.pile(0 if self.view.game.turns_card else 1)

    @property
    def _has_spare_hand(self) -> bool:
        game, players = self.view.game, self.view.players
        return game.hand_swap is not None and len(game.deck) == (players + 1) * game.hand_size(players)

    def _piles(self) -> None:
        view, game, words, size = self.view, self.view.game, self.screen.words, self.layout.corner
        x, y = self.layout.pile(0)
        if self.layout.felt.h <= 11:
            if view.upcard:
                self.canvas.write(Box(x, self.layout.felt.y, 3), [chip(view.upcard, self.canvas.look)])
            return
        spare = self._has_spare_hand and "exchange" not in self.moving
        if spare and not game.turns_card:
            left = self._spare_place()[0]
            draw_back(self.canvas, left, y, size)
            self._label(left + size.w // 2, words("table-spare"), max(size.w + 2, 8))
        elif spare and view.upcard:
            draw_back(self.canvas, x + 3, y, size)
        # A turned card that the dealer keeps is shown through the first trick.
        shown = view.upcard if game.has_spare(view.players) or view.tricks else view.turned
        if shown and "six" not in self.moving:
            draw_card(self.canvas, x, y, shown, size)
        elif view.trump and not shown:
            draw_emblem(self.canvas, x, y, view.trump, size)
        if view.trump:
            label = "table-trump" if not shown else "table-kitty" if self._has_spare_hand else "table-turned"
            self._label(x + size.w // 2, words(label), max(size.w + 2, 9))

    def _melds(self) -> None:
        box = self.layout.upper_left
        if self.size != TINY:  # On a narrow rail, North's announcement needs the room.
            self._label(box.x + 5, self.screen.words("table-column-weis"), 9)
        draw_melds(self.canvas, box, self.screen.words, self.scene)

    def _last_trick(self) -> None:
        """Draws the last trick small in the upper right corner, each card on the side of whoever played it."""
        layout, tricks = self.layout, gathered(self.scene)[: -1 if "gather" in self.moving else None]
        if not tricks or layout.felt.h <= 11 or (self.view.players == 5 and self.size == TINY):
            return
        trick, drawn = tricks[-1], self.size >= LARGE and (layout.felt.w >= 124 or self.view.players < 5)
        size = SMALL if self.size == HUGE and self.view.players < 5 else TINY
        step, drop = (size.w + 1, size.h // 2 + 1) if drawn else (4, 1)
        middle, top = layout.felt.right - layout.margin - step * 3 // 2 - 1, layout.pile(0)[1] + (self.size == SMALL)
        plates = (layout.seat(seat) for seat in range(self.view.players))
        first = max([middle - 7, *(plate.right for plate in plates if plate.y == layout.felt.y)])
        room = min(middle + 8, layout.felt.right - 3 - (layout.felt.h >= 30)) - first
        self._label(first + room // 2, self.screen.words("table-last-trick"), room)
        spots = {"north": (0, 0), "northwest": (-1, 0), "northeast": (1, 0), "west": (-2, 1), "east": (2, 1)}
        for seat, card in trick.cards:
            across, down = spots.get(layout.place(seat), (0, 2))
            x, y = middle + across * step // 2, top + (down - (self.view.players == 3)) * drop
            face: Face = "face_won" if seat == trick.winner else "face"
            if drawn:
                draw_card(self.canvas, x - size.w // 2, y - (down == 0 and self.view.players == 5), card, size, face)
            else:
                self.canvas.write(Box(x - 1, y, 3), [chip(card, self.canvas.look, face)])

    @property
    def _winner(self) -> int | None:
        """Who took the trick on the table, once its last card has landed."""
        return self.scene.taken.winner if self.scene.taken and "flight" not in self.moving else None

    def _marks(self) -> None:
        """A line around the winning card, or else around the place of the next one."""
        view, scene, felt = self.view, self.scene, self.layout.felt
        if self._winner is not None:
            rail = list(self.canvas.rows[felt.y])
            self.canvas.outline(Box(*self.layout.slot(self._winner), *self.size).inset(-1, -1), "glow")
            self.canvas.rows[felt.y] = rail
        elif scene.turn is not None and view.trump and not (scene.taken or self.moving or scene.choices):
            self.canvas.outline(Box(*self.layout.slot(scene.turn), *self.size), "slot")

    def _trick(self) -> None:
        winner, flying = self._winner, [motion.cards[0] for motion in self.motions if motion.kind == "flight"]
        # From the top down, so that where cards overlap each one's corner stays in sight.
        for seat, card in sorted(on_table(self.scene), key=lambda play: self.layout.slot(play.seat)[::-1]):
            if (seat, card) not in flying:
                self._card(self.layout.slot(seat), card, "face_won" if seat == winner else "face")

    def _hand(self) -> None:
        canvas, scene, view = self.canvas, self.scene, self.view
        if view.watching:
            for place in range(self._held(view.seat)):
                draw_back(canvas, *self.layout.in_hand(place, view.held(view.seat)), self.size)
        marks = HandMarks.of(self.screen, scene)
        arriving = view.turned if "six" in self.moving and self.moving["six"].seat == view.seat else None
        for place, card in enumerate(scene.hand[: self._held(view.seat)]):
            if card == arriving:
                continue
            x, y = self.layout.in_hand(place, len(scene.hand))
            selected = card == marks.selected
            raised = selected or card[0] == self.marked
            last = place + 1 == len(scene.hand)
            room = self.size.w + 1 if last else self.layout.in_hand(place + 1, len(scene.hand))[0] - x
            seen = min(room, self.size.w)
            face: Face = "face_dim" if card in marks.barred else "face"
            if card in marks.melded:
                box = draw_card(canvas, x, y - raised, card, self.size, "face_won", WEIS_BADGE, room)
            else:
                box = self._card((x, y - raised), card, face, room)
            canvas.targets.append((box._replace(h=box.h + raised), Click("card", card)))
            if selected:
                behind = "felt" if canvas.behind(x, box.bottom).startswith("face") else None
                canvas.put(x, box.bottom, "▲".center(seen, "━"), "glow", behind, BOLD)
                canvas.cursor = x + (seen - 1) // 2, box.bottom

    def _held(self, seat: int) -> int:
        """How many cards a seat holds, without those that are still on their way."""
        held = self.view.held(seat)
        if "exchange" in self.moving and self.moving["exchange"].seat == seat:
            return 0
        if "deal" in self.moving:
            return sum(self._dealt(seat, place) >= 1 for place in range(held))
        return held

    def _dealt(self, seat: int, place: int) -> float:
        """How far a card of the deal has come. It is in the air from 0 to 1."""
        players = self.view.players
        order = place * players + (seat - self.view.dealer - 1) % players
        leaves = order / (players * self.view.game.hand_size(players)) * (1 - _DEALT_CARD)
        return (self.moving["deal"].done - leaves) / _DEALT_CARD

    def _deal(self, motion: Motion) -> None:
        size = SMALL if self.size >= MIDDLE else TINY
        deck, count = self.layout.centre.centred(*size)[:2], self.view.held(self.view.seat)
        if motion.done < 1 - _DEALT_CARD:
            draw_back(self.canvas, *deck, size)
        for seat in range(self.view.players):
            for place in range(count):
                if 0 <= (done := self._dealt(seat, place)) < 1:
                    end = self.layout.in_hand(place, count) if seat == self.view.seat else self.layout.home(seat)
                    draw_back(self.canvas, *along(deck, end, done), size)

    def _start(self, seat: int, card: str, hand: Sequence[str]) -> Point:
        return self.layout.in_hand(hand.index(card), len(hand)) if card in hand else self.layout.home(seat)

    def _flight(self, motion: Motion) -> None:
        seat, card = motion.cards[0]
        self._card(along(self._start(seat, card, motion.hand), self.layout.slot(seat), motion.done), card)

    def _six(self, motion: Motion) -> None:
        six, turned, pile = f"{self.view.trump}6", self.view.turned or "", self.layout.pile(0)
        self._card(along(pile, self._start(motion.seat, turned, self.scene.hand), motion.done), turned)
        self._card(along(self._start(motion.seat, six, motion.hand), pile, motion.done), six)

    def _exchange(self, motion: Motion) -> None:
        ends = self.layout.home(motion.seat), self._spare_place()
        for start, end in (ends, ends[::-1]):
            for lag in (0.3, 0.15, 0):
                draw_back(self.canvas, *along(start, end, (motion.done - lag) / 0.7), self.layout.corner)

    def _gather(self, motion: Motion) -> None:
        """The cards close up under the winning one, and then slide to its player."""
        heap = self.layout.slot(motion.seat)
        for seat, card in sorted(motion.cards, key=lambda play: play.seat == motion.seat):
            if motion.done < 0.45:
                at = along(self.layout.slot(seat), heap, motion.done / 0.45)
            else:
                at = along(heap, self.layout.home(motion.seat), (motion.done - 0.45) / 0.55)
            self._card(at, card, "face_won" if seat == motion.seat else "face")
