"""Whatever is pressed, clicked or typed: no crash, no dead end and no illegal state."""

import random
from functools import partial
from itertools import product

import pytest

from tests.rigs.player import Player
from tricktalk.app.features.commands import BY_KEY, COMMANDS
from tricktalk.app.features.table_view import screen
from tricktalk.app.input import keys as inputs
from tricktalk.app.panels.screen import Click
from tricktalk.app.telling.presenter import Phase
from tricktalk.engine.cards import FULL_DECK
from tricktalk.engine.games import GAMES
from tricktalk.engine.records import from_record, to_record
from tricktalk.match import solo
from tricktalk.options import LANGUAGES

KEYS = [*sorted(inputs.NAMED_KEYS), *BY_KEY, *["enter", "tab"] * 12, *["escape"] * 6, *" 09xلا٣é😀\u200d", "لا"]
LINES = [*KEYS, *COMMANDS, *map(str, range(12)), "", "yes", "back", "pass", "hearts", "keep", "²", "9" * 30]


def any_input(player, chance):
    app, presenter = player.app, player.presenter
    player.now += chance.random()
    if player.timer and chance.random() < 0.5:
        player.tick()
    elif app.audience.typed:
        legal = presenter.view.legal if presenter else ()
        player.type(chance.choice(legal if legal and chance.random() < 0.3 else LINES))
    elif app.audience.view == "table" and chance.random() < 0.2:
        shown = screen(app)
        buttons = [*shown.keys, *(shown.scene.choices if shown.scene else ())]
        clicks = [Click("card", chance.choice(FULL_DECK)), Click("item", chance.randrange(9))]
        player.do(partial(inputs.click, app, chance.choice(clicks + [b.click for b in buttons]), player.now))
    elif chance.random() < 0.02:
        player.do(chance.choice([partial(inputs.paste, app, "h\r\x1b[A"), partial(inputs.scroll, app, True)]))
    else:
        player.press(chance.choice(KEYS), after=0)


VIEWS = ["table", "speech", "text", "typed"]


@pytest.mark.parametrize(("game", "view"), list(product(GAMES, VIEWS)))
@pytest.mark.sweep
def test_thousands_of_random_inputs(game, view, monkeypatch):
    chance = random.Random(game + view)
    monkeypatch.setattr(solo, "fresh_seed", lambda: chance.randrange(1000))
    flags = {"speed": chance.choice(["normal", "instant"]), "language": chance.choice(LANGUAGES), "rounds": 1}
    player = Player(typed=view == "typed", view=view.replace("typed", "text"), game=game, **flags).new()
    player.do(player.app.jobs.lose)
    app, moves = player.app, set()
    for _ in range(1500):
        any_input(player, chance)
        if app.ended:
            player.do(partial(setattr, app, "ended", False))
        assert app.panels.top or player.presenter, "nothing is left to do"
        if presenter := player.presenter:
            assert presenter.selected in presenter.hand or not presenter.hand
            waits = (
                presenter.awaits_player
                or presenter.phase is Phase.COLLECTING
                or app.panels.top
                or app.announcer.place is not None
            )
            assert waits or player.timer, "the game hangs"
            moves.add(presenter.view.moves)
    assert len(moves) > 10
    stored = app.store.last_played().state
    assert from_record(to_record(stored)) == stored
