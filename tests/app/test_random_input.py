"""Whatever is pressed, clicked or typed: no crash, no dead end and no illegal state."""

import random
from functools import partial

import pytest

from tests.rigs.player import Player
from tricktalk.app import inputs, matches
from tricktalk.app.commands import BY_KEY, COMMANDS
from tricktalk.app.screen import Click
from tricktalk.app.staging import screen
from tricktalk.engine.cards import FULL_DECK
from tricktalk.engine.records import from_record, to_record
from tricktalk.options import LANGUAGES

KEYS = [*sorted(inputs.NAMED_KEYS), *BY_KEY, *["enter", "tab"] * 12, *["escape"] * 6, *" 09xلا٣é😀\u200d", "لا"]
LINES = [*KEYS, *COMMANDS, *map(str, range(12)), "", "yes", "back", "pass", "hearts", "keep", "²", "9" * 30]


def any_input(player, chance):
    app, sitting = player.app, player.sitting
    player.now += chance.random()
    if player.timer and chance.random() < 0.5:
        player.tick()
    elif app.typed:
        legal = sitting.view.legal if sitting else ()
        player.type(chance.choice(legal if legal and chance.random() < 0.3 else LINES))
    elif app.view == "table" and chance.random() < 0.2:
        shown = screen(app)
        buttons = [*shown.keys, *(shown.scene.choices if shown.scene else ())]
        clicks = [Click("card", chance.choice(FULL_DECK)), Click("item", chance.randrange(9))]
        player.do(partial(inputs.click, app, chance.choice(clicks + [b.click for b in buttons]), player.now))
    elif chance.random() < 0.02:
        player.do(chance.choice([partial(inputs.paste, app, "h\r\x1b[A"), partial(inputs.scroll, app, True)]))
    else:
        player.press(chance.choice(KEYS), after=0)


@pytest.mark.parametrize("view", ["table", "speech", "text", "typed"])
@pytest.mark.parametrize("game", ["jass", "apple", "nines"])
def test_thousands_of_random_inputs(game, view, monkeypatch):
    chance = random.Random(game + view)
    monkeypatch.setattr(matches, "fresh_seed", lambda: chance.randrange(1000))
    flags = {"speed": chance.choice(["normal", "instant"]), "language": chance.choice(LANGUAGES), "rounds": 1}
    player = Player(typed=view == "typed", view=view.replace("typed", "text"), game=game, **flags).new()
    player.do(player.app.lose_search)
    app, moves = player.app, set()
    for _ in range(1500):
        any_input(player, chance)
        if app.ended:
            player.do(partial(setattr, app, "ended", False))
        assert app.panels.top or player.sitting, "nothing is left to do"
        if sitting := player.sitting:
            assert sitting.selected in sitting.hand or not sitting.hand
            waits = sitting.awaits_player or sitting.holding or app.panels.top or app.teller.place is not None
            assert waits or player.timer, "the game hangs"
            moves.add(sitting.state.round.moves)
    assert len(moves) > 10
    stored = app.store.last_played().state
    assert from_record(to_record(stored)) == stored
