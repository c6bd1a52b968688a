"""The speech view under a real pseudo-terminal, against a real speech-dispatcher."""

import re
import sys
import time

import pytest

from tests.rigs import terminal
from tests.rigs.command import exported
from tests.rigs.player import Player
from tests.rigs.speech import SpeechRig, wait_until
from tests.rigs.terminal import Terminal, write_settings
from tests.rigs.words import pattern, say
from tricktalk.app.effects import Say
from tricktalk.engine.cards import INDEX
from tricktalk.engine.errors import TricktalkError
from tricktalk.narration.words import Words

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="speech-dispatcher is Linux's"),
    pytest.mark.usefixtures("idle_search"),
]

KEYS = {"enter": terminal.ENTER, "tab": terminal.TAB, "down": terminal.DOWN, "alt+o": terminal.ALT_O}
SEED = 3


class Twin(Player):
    """Gives each key both to the real program and to a bare controller, which knows what must come of it."""

    def __init__(self, game, rig, **settings):
        super().__init__(**settings)
        self.game, self.rig, self.mute = game, rig, False
        self.spoken, self.printed = [], [self.app.words("speech-heading")]

    def do(self, action):
        said = super().do(action)
        if self.mute:
            self.printed += said
        else:
            for one in (effect for effect in self.last if isinstance(effect, Say)):
                self.spoken += [None, one.text] if one.interrupt else [one.text]
        self.agree()
        return said

    def press(self, *keys):
        for key in keys:
            if key == "enter" and self.app.enter_guard.holds(self.now):
                time.sleep(terminal.DOUBLE_ENTER)
            self.pause(1.0)
            self.game.send(KEYS.get(key, key))
            said = super().press(key, after=0)
        return said

    def move(self):
        self.press("tab")  # After another key, Enter need not wait.
        return super().move()

    def agree(self):
        self.game.until(lambda: len(self.lines) >= len(self.printed))
        wait_until(lambda: len(sent := self.rig.sent()) >= len(self.spoken) or sent != self.spoken[: len(sent)])
        self.game.read()
        assert self.rig.sent() == self.spoken
        assert self.lines == self.printed

    @property
    def lines(self):
        return re.sub(r"\x1b\[\?2004[hl]", "", self.game.raw).split("\r\n")[:-1]

    def is_heard_out(self):
        wait_until(lambda: [utterance.text for utterance in self.rig.heard()[-1:]] == self.spoken[-1:])

    def loses_speech(self, code, **details):
        words, self.mute = self.app.words, True
        self.printed.append(words("speech-gone", reason=words.problem(TricktalkError(code, **details))))

    def regains_speech(self):
        self.mute = False
        self.do(lambda: (self.app.announcer.say(self.app.words("speech-back")), self.app.locate()))


@pytest.fixture
def rig(request):
    with SpeechRig(getattr(request, "param", 0.0)) as rig:
        yield rig


@pytest.fixture
def sit(rig, home, tmp_path, monkeypatch):
    games = []

    def sit(game, **settings):
        settings = {"view": "speech", "speed": "instant", "level": "beginner", "sounds": False, **settings}
        write_settings(home, **settings)
        games.append(Terminal("play", game, "--seed", SEED, env=rig.env))
        with monkeypatch.context() as patch:
            patch.setenv("TRICKTALK_HOME", str(tmp_path / "twin"))
            twin = Twin(games[0], rig, **settings)
        twin.app.preferences.override(game=game)
        return twin

    yield sit
    games[0].__exit__()


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("jass", {"jass_score_limit": 150}),
        ("apple", {"apple_score_limit": 1, "verbosity": "brief", "language": "ar"}),
        ("nines", {"rounds": 2, "verbosity": "teaching"}),
    ],
)
@pytest.mark.sweep
def test_a_whole_match_is_spoken_once_and_in_order_on_a_still_screen(sit, rig, game, settings):
    twin = sit(game, **settings).new(SEED)
    for key in "12acfsetwplur,.":
        twin.press(key, "down")  # Without it, they would be a word.
    twin.press("c")
    twin.finish_match().press("q", "enter")
    assert twin.game.status() == 0
    assert twin.game.raw == f"\x1b[?2004h{twin.printed[0]}\r\n\x1b[?2004l"
    twin.is_heard_out()
    assert {utterance.language for utterance in rig.heard()} == {twin.app.words.language}

    # The record is a witness that owes nothing to the controller.
    rest, words = " ".join(rig.said()).lower(), twin.app.words
    for round in exported()["rounds"]:
        for card in (move for move in round["moves"] if move in INDEX):
            name = words.rank(card) if settings.get("verbosity") == "brief" else words.card(card)
            _, named, rest = rest.partition(name.lower())
            assert named, card


@pytest.mark.parametrize("rig", [60], indirect=True)
def test_events_wait_for_one_another_and_an_answer_cuts_them_off(sit, rig):
    twin = sit("jass").new(SEED)
    assert len(twin.spoken) > 3
    assert None not in twin.spoken
    time.sleep(0.2)
    assert rig.heard() == []
    score = twin.press("s")
    wait_until(rig.heard)
    time.sleep(0.2)  # The answer begins.
    twin.press("down")
    wait_until(lambda: len(rig.heard()) == 2)
    assert [(u.text, u.cut) for u in rig.heard()] == [(twin.spoken[0], True), (score, True)]


@pytest.mark.parametrize("keys", ["x", "some"], ids=["a stray key", "a word"])
def test_after_a_refusal_what_it_cut_off_is_said_again(rig, home, keys):
    write_settings(home, view="speech", speed="instant", level="beginner", sounds=False)
    with Terminal("play", "jass", "--seed", SEED, env=rig.env) as game:
        turn = wait_until(lambda: [text for text in rig.said() if text.startswith(say("turn-trump", you=True))])[0]
        game.send(keys)
        wait_until(lambda: rig.said().count(turn) == 2)
        sent = rig.sent()
        refusal, *again = sent[len(sent) - sent[::-1].index(None) :]
        assert (
            refusal == say("key-unused" if keys == "x" else "typing-ignored")
            and again == sent[: sent.index(None)][-len(again) :]
        )


@pytest.mark.slow
def test_while_nothing_happens_nothing_is_said_or_written(sit):
    twin = sit("jass").new(SEED)
    twin.game.read(1.5)
    twin.agree()


@pytest.mark.slow
def test_events_are_handed_over_one_at_a_time_at_the_pace_of_speech(rig, home):
    write_settings(home, view="speech", speed="fast", sounds=False)
    with Terminal("play", "jass", "--seed", SEED, env=rig.env):
        _, second, third, fourth, *_ = wait_until(lambda: len(rig.heard()) >= 4 and rig.heard())
    assert fourth.began - second.began > 0.015 * len(second.text + third.text)


@pytest.mark.slow
def test_a_match_goes_on_in_text_when_the_server_is_killed_and_in_speech_when_it_returns(sit, rig):
    twin = sit("jass", rounds=1).new(SEED).move().move()
    twin.is_heard_out()
    rig.kill()
    twin.loses_speech("speech-no-server")
    twin.move().move().press("s")
    rig.start()
    twin.regains_speech()
    twin.finish_match()


@pytest.mark.slow
def test_a_match_goes_on_in_text_while_the_server_is_stalled_and_nothing_is_said_late(sit, rig):
    twin = sit("jass", rounds=1).new(SEED).move()
    twin.is_heard_out()
    rig.stall()
    twin.loses_speech("speech-stalled", name="Speech Dispatcher")
    twin.move().move()
    rig.stall(False)
    twin.spoken.append(None)  # The interruption that found the server frozen, without its sentence.
    twin.regains_speech()
    twin.finish_match()


@pytest.mark.slow
def test_with_no_server_at_all_the_whole_match_is_printed(sit, rig):
    rig.kill()
    twin = sit("jass", rounds=1)
    twin.loses_speech("speech-no-server")
    twin.new(SEED).finish_match().press("q", "enter")
    assert twin.game.status() == 0


@pytest.mark.slow
def test_quitting_does_not_wait_for_a_stalled_server(sit, rig):
    twin = sit("jass").new(SEED)
    twin.is_heard_out()
    rig.stall()
    twin.game.send("q" + terminal.ENTER)
    assert twin.game.status(10) == 0
    assert twin.lines[-1] == Words()("goodbye-kept")


@pytest.mark.parametrize(("reader", "blank_lines"), [("Orca", 30), (None, 0)])
def test_for_orca_alone_the_text_view_starts_on_the_bottom_row_and_prints_in_one_piece(reader, blank_lines):
    script = f"""
import sys
from tricktalk.audio import readers
from tricktalk.cli.main import main
readers.running_screen_reader = lambda: {reader!r}
write = sys.stdout.write
sys.stdout.write = lambda text: write(text and f"<{{text}}>")
main()"""
    call = ["play", "jass", "--seed", SEED, "--view", "text", "--speed", "instant"]
    with Terminal(*call, command=[sys.executable, "-c", script], size=(80, 30), env={"LINES": "30"}) as game:
        first = game.expect("<([^>]*Jass[^>]*)>")[1]
    assert first.startswith("\r\n" * blank_lines + "Jass")
    assert (say("turn-trump", you=True) in first) == (reader == "Orca")


@pytest.mark.slow
def test_the_change_to_the_silent_table_is_the_last_thing_spoken(rig):
    with Terminal("--view", "speech", env=rig.env) as game:
        wait_until(rig.sent)
        game.send("o" + terminal.DOWN * 4 + terminal.ENTER + terminal.UP * 3 + terminal.LEFT + terminal.ENTER)
        game.sees(pattern("option-view") + ".*" + pattern("value-view-table"))
        game.send(terminal.DOWN + terminal.CTRL_C)
        assert game.status() == 0
    assert rig.sent()[-2:] == [
        say("item-value", label=say("option-view"), value=say("value-view-table")),
        Words()("table-is-silent"),
    ]
