"""Which cards of the hand are marked, with or without the felt."""

from typing import NamedTuple

from tricktalk.app.panels.screen import Scene, Screen
from tricktalk.ui.table.melds import own_weis


class HandMarks(NamedTuple):
    selected: str | None
    barred: set[str]  # They may not be played now.
    melded: set[str]

    @classmethod
    def of(cls, screen: Screen, scene: Scene) -> "HandMarks":
        view = scene.view
        bars = screen.settings.mark_playable and view.legal and not (view.choosing or scene.taken)
        return cls(
            None if view.choosing else scene.selected,
            set(scene.hand) - set(view.legal) if bars else set(),
            {card for meld in own_weis(view) for card in meld.cards},
        )
