"""Makes the manual's pictures: the real program plays a trick, and a real terminal shows what it wrote.

    python -m tests.benchmarks.picture

It writes table.png, large-print.png and trick.gif in docs/, and their words in the README and in table.md.
It needs Debian's xvfb, xfce4-terminal, xdotool, imagemagick and fonts-dejavu-core.
"""

import os
import re
import shutil
import subprocess
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.camera import camera
from tests.rigs.needs import ROOT, SEARCH_CACHE
from tests.rigs.terminal import ENTER, TAB, Terminal, write_settings
from tests.ui.table.stage import Stage
from tricktalk.bots.levels import choose_without_search

DOCS = ROOT / "docs"
SIZE, LARGE_PRINT_SIZE, ROUND = (156, 41), (80, 24), 5
FRAME_END = "\x1b[?2026l"
SHORTEST_FRAME, THINKING, LAST_FRAME = 0.05, 0.9, 2.0  # seconds


class Moment(NamedTuple):
    trick: object
    hand: tuple  # before it
    trump: str
    tabs: int  # from the card that is selected at first to the one played
    speech: list
    words: object


def next_trick(home):
    """The stored match goes on for a trick in a copy of the home. Tab leads the player to a bot's choice."""
    os.environ["TRICKTALK_HOME"] = str(shutil.copytree(home, home.with_name(home.name + "-copy")))
    with Stage(table_speech=True) as stage:
        before = stage.choose("main-continue").view
        presenter, transcript = stage.to_my_turn().app.presenter, stage.app.announcer.transcript
        speech = [*transcript[-4:-1], presenter.turn.prompt([], is_first=False)]
        tabs, best = 0, choose_without_search(stage.view, "advanced", 0)
        is_free = len(stage.view.legal) >= len(before.hand) - 2  # Grey cards make a dull picture.
        while presenter.selected != best:
            speech.append(presenter.answers.card(stage.press("tab").app.presenter.selected))
            tabs += 1
        stage.press("enter").until(lambda _: len(stage.view.tricks) > len(before.tricks) and not presenter.taken)
        moment = Moment(
            stage.view.tricks[-1], before.hand, before.trump, tabs, [*speech, transcript[-1]], stage.app.words
        )
    has_court = any(card[1] in "JQK" for _, card in moment.trick.cards)
    return moment if is_free and tabs in (1, 2, 3) and has_court and moment.trick.winner == 0 else None


def find_moment(folder):
    """A home with a match some rounds in. West is to lead, and the player will take a trick with a court card in it."""

    def is_promising(stage):
        view = stage.view
        is_full = len(view.hand) >= 7 and len({card[0] for card in view.hand}) == 4
        return view.number >= ROUND and view.tricks and not view.trick and view.turn == 1 and is_full

    for seed in range(1, 200):
        home = folder / str(seed)
        os.environ["TRICKTALK_HOME"] = str(home)
        write_settings(home, sounds=False)
        with Stage("jass", seed=seed, level="advanced") as stage:
            found = is_promising(stage.until(lambda stage: is_promising(stage) or stage.view.winner is not None))
        if found and (moment := next_trick(home)):
            return home, moment
    raise AssertionError("no match came to such a trick")


def resumed(home, size):
    cache = os.environ.get("TRICKTALK_CACHE") or str(SEARCH_CACHE)
    env = {"TRICKTALK_HOME": str(home), "TRICKTALK_CACHE": cache, "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    return Terminal("resume", "--view", "table", size=size, env=env)


def record(home, moment):
    """The program's frames with their times, and how many came before the player's card."""
    frames = []
    with resumed(home, SIZE) as game:

        def follow(seconds=0.0, until=""):
            end = time.monotonic() + seconds
            while time.monotonic() < end or not re.search(until, game.raw):
                game.raw += read(game)
                frames.extend(
                    (time.monotonic(), frame + FRAME_END) for frame in game.raw.split(FRAME_END)[len(frames) : -1]
                )

        follow(until="Enter")
        for _ in range(moment.tabs):
            follow(THINKING)
            game.send(TAB)
        follow(THINKING)
        at_turn = len(frames)
        game.send(ENTER)
        follow(1.8)
    os.environ["TRICKTALK_HOME"] = str(home)
    with Stage() as stage:
        assert stage.choose("main-continue").view.tricks[-1] == moment.trick
    return frames, at_turn


def read(game):
    """Without keeping a screen, which would be too slow for the animation's times."""
    import pexpect

    try:
        return game.process.read_nonblocking(65536, 0.005)
    except pexpect.TIMEOUT:
        return ""


def animate(frames, folder):
    shown = []
    for when, output in frames:
        if shown and when - shown[-1][0] < SHORTEST_FRAME:
            shown[-1][1] += output
        else:
            shown.append([when, output])
    arguments = []
    with camera(folder, SIZE, font=10) as photograph:
        for number, ((when, output), (end, _)) in enumerate(pairwise([*shown, (shown[-1][0] + LAST_FRAME, "")])):
            photograph(output, folder / f"{number}.png")
            arguments += ["-delay", str(round(100 * (end - when))), folder / f"{number}.png"]
    subprocess.run(["convert", *arguments, "+dither", "+remap", "-layers", "Optimize", DOCS / "trick.gif"], check=True)


def describe(moment):
    words, (*others, own) = moment.words, (f"the {moment.words.card(card)}" for _, card in moment.trick.cards)
    trump, trick, count = words.suit(moment.trump), words.join(others), len(moment.hand)
    texts = {
        "table.png": f"Jass on green felt, with {trump} as trump. In the middle lie {trick}. "
        f"Your {count} cards are below, with {own} raised, and the score sheet is on the right.",
        "large-print.png": f"Block letters on black. The upper row has {trump} as trump, then {trick}, and a yellow "
        f"arrow that points down to you. Your {count} cards are below, with {own} larger and yellow.",
        "trick.gif": f"An animation of that trick. West has led {others[0]}. "
        f"Partner's {others[1][4:]} and East's {others[2][4:]} slide to the middle. "
        f"You play {own}. It lights up, and the four cards slide to you.",
    }
    for page in ROOT / "README.md", DOCS / "table.md":
        text = page.read_text(encoding="utf-8")
        for name, told in texts.items():
            text = re.sub(rf"!\[[^]]*\](\([^)]*{name}\))", rf"![{told}]\1", text)
        text = re.sub(r"(?s)```text\n.*?```", "\n".join(["```text", *moment.speech, "```"]), text)
        page.write_text(text, encoding="utf-8")


def main(folder):
    home, moment = find_moment(folder)
    large = shutil.copytree(home, folder / "large")
    frames, at_turn = record(home, moment)
    with camera(folder, SIZE) as photograph:
        photograph("".join(output for _, output in frames[:at_turn]), DOCS / "table.png")
    animate(frames, folder)
    write_settings(large, sounds=False, large_print=True)
    with resumed(large, LARGE_PRINT_SIZE) as game, camera(folder, LARGE_PRINT_SIZE) as photograph:
        game.sees("Your turn")
        game.send(TAB * moment.tabs)
        game.read(0.5)
        photograph(game.raw, DOCS / "large-print.png")
    describe(moment)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as made:
        main(Path(made))
