import ctypes.util
import itertools
import sys
from array import array

import pytest

from tests.rigs.needs import need
from tests.rigs.speech import wait_until
from tricktalk.audio.cues import CUES, SAMPLE_RATE, samples
from tricktalk.audio.mixer import FULL, GAP, Mixer
from tricktalk.audio.sounds import Sounds, sound_system


def mixed(*cues, frames=2 * SAMPLE_RATE):
    mixer = Mixer()
    for cue in cues:
        mixer.add(*cue)
    return array("h", b"".join(mixer.take(882) for _ in range(frames // 882)))


def peaks(stereo):
    return max(map(abs, stereo[::2])), max(map(abs, stereo[1::2]))


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_is_short_and_starts_and_ends_without_a_click(cue):
    wave = samples(cue)
    assert len(wave) / SAMPLE_RATE < (1.3 if cue.startswith("match") else 0.6)
    assert max(map(abs, wave[:3] + wave[-20:])) < 0.01


def test_no_two_cues_are_alike():
    def likeness(a, b):
        return sum(x * y for x, y in zip(a, b, strict=False)) / (sum(x * x for x in a) * sum(y * y for y in b)) ** 0.5

    assert max(abs(likeness(samples(a), samples(b))) for a, b in itertools.combinations(CUES, 2)) < 0.4


def test_a_cue_comes_from_its_seat_and_still_reaches_both_ears():
    left, right = peaks(mixed(("card", -1, 100)))
    assert left > 4 * right > 0
    assert peaks(mixed(("card", 1, 100))) == pytest.approx((right, left), abs=1)
    assert len(set(peaks(mixed(("card", 0, 100))))) == 1


def test_volume_rises_from_silence():
    levels = [max(mixed(("card", 0, volume))) for volume in (0, 10, 50, 100, 500)]
    assert 0 == levels[0] < levels[1] < levels[2] < levels[3] == levels[4] < FULL


def test_cues_that_come_together_follow_one_another():
    both = mixed(("card", 0, 100), ("turn", 0, 100))
    assert both[:GAP] == mixed(("card", 0, 100))[:GAP]
    assert both[GAP:] == mixed(("turn", 0, 100))[:-GAP]


def test_a_flood_of_cues_builds_no_backlog_and_keeps_the_newest():
    flood = mixed(*[("card", 0, 100)] * 40, ("match-won", 0, 100))
    assert flood[3 * GAP :] == mixed(("match-won", 0, 100))[: -3 * GAP]


@pytest.fixture
def alsa(tmp_path, monkeypatch):
    """Gives ALSA a configuration of our own, and hides any real sound server."""
    if sys.platform != "linux":
        pytest.skip("ALSA is Linux's")
    need(ctypes.util.find_library("asound"), "libasound")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-pulse")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    return (tmp_path / "alsa.conf").write_text


def test_a_cue_reaches_the_sound_device(alsa, tmp_path, capfd):
    tape = tmp_path / "tape"
    tape.touch()
    alsa(f'pcm.default {{ type file; slave.pcm {{ type null }} file "{tape}"; format raw }}')
    expected = mixed(("turn", -1, 80), frames=8820).tobytes()
    sounds = Sounds()
    sounds.play("turn", -1, 80)
    try:
        wait_until(lambda: tape.stat().st_size > 400_000)
    finally:
        sounds.close()
    with tape.open("rb") as recording:
        assert expected in recording.read(400_000)
    assert sound_system() == "ALSA"
    assert capfd.readouterr() == ("", "")


def test_the_doctors_test_cue_reaches_the_sound_device(alsa, tmp_path):
    tape = tmp_path / "tape"
    alsa(f'pcm.default {{ type file; slave.pcm {{ type null }} file "{tape}"; format raw }}')
    assert sound_system(40) == "ALSA"
    with tape.open("rb") as recording:
        assert mixed(("putz", 0, 40), frames=882).tobytes() in recording.read(400_000)
    tape.unlink()  # A device with no clock takes sound as fast as it comes.


def test_a_player_that_crashes_is_started_again(alsa):
    alsa("")
    sounds = Sounds()
    sounds.play("turn")
    first = wait_until(lambda: sounds._player)
    first.kill()
    wait_until(lambda: sounds.play("turn") or sounds._player is not first)
    sounds.close()
    assert sounds._player.poll() is not None


def test_without_a_device_it_is_simply_silent(alsa, capfd):
    alsa("")
    sounds = Sounds()
    for cue in [*CUES] * 50:
        sounds.play(cue, 0, 100)
    assert sound_system() is None
    sounds.close()
    assert sounds._player.poll() is not None
    assert capfd.readouterr() == ("", "")
