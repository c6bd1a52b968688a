import asyncio

import pytest

from tests.rigs.player import Player
from tricktalk.app.effects import ForSpeech, Wait
from tricktalk.ui.timer import POLL_SECONDS, Timer


class Loop(asyncio.SelectorEventLoop):
    """Its clock jumps to each timer."""

    now = 0.0

    def time(self):
        return self.now

    def call_at(self, when, *call, **more):
        self.now = max(self.now, when)
        return super().call_at(when, *call, **more)


def rings_at(wait, speech_ends, sent=0.0):
    def speaking():
        return None if speech_ends is None else loop.now < speech_ends

    loop = Loop()
    Timer(loop, loop.stop, speaking, lambda: sent if loop.now >= sent else None).start(wait)
    loop.run_forever()
    loop.close()
    return loop.now


@pytest.mark.parametrize(("speech_ends", "due"), [(None, 3), (0.1, 1), (2, 2.2), (5, 5.2), (99, 12)])
def test_a_wait_follows_speech_within_its_limits_and_is_the_estimate_where_nobody_knows(speech_ends, due):
    assert rings_at(Wait(3, ForSpeech(1, 12, 0.2)), speech_ends) == pytest.approx(due, abs=1.1 * POLL_SECONDS)


def test_a_wait_for_speech_begins_when_the_sentence_has_reached_the_screen_reader():
    assert rings_at(Wait(3, ForSpeech(1, 12, 0.2)), None, sent=5.01) == pytest.approx(8.01)
    assert rings_at(Wait(3), None, sent=5.01) == 3


@pytest.mark.parametrize(("speed", "longer"), [("slow", True), ("normal", True), ("fast", False)])
def test_a_slow_voice_holds_up_the_bots_unless_the_speed_is_fast(speed, longer):
    wait = next(effect for effect in Player(speed=speed).new().effects if isinstance(effect, Wait))
    assert rings_at(wait, 0.1) < wait.seconds
    assert (rings_at(wait, 99) > wait.seconds) == longer
