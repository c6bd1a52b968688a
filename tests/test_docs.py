"""The manual agrees with the tables that the program runs on."""

import re

import pytest

from tests.rigs.needs import ROOT
from tests.rigs.player import Player
from tests.rigs.words import say
from tricktalk.app.features.commands import COMMANDS
from tricktalk.app.input.layouts import hotkey
from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.script import unvowelled
from tricktalk.options import OPTIONS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def rows(page):
    lines = (ROOT / "docs" / page).read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| ")]


def test_the_key_list_has_every_command_with_its_arabic_key():
    app = Player().app
    named = [row for row in rows("keys.md") if len(row) == 4 and row[2].startswith("`")]
    listed = {name.strip("`"): (key, hotkey(arabic)) for key, arabic, name, _ in named}
    keyed = [command for command in COMMANDS.values() if command.keys and not command.keys[0].isdigit()]
    assert listed == {command.name: (command.key(app), command.keys[0]) for command in keyed}


def listed_options():
    return {row[1].strip("`"): row for row in rows("options.md") if row[1].startswith("`")}


def test_the_option_list_has_every_option_with_its_values():
    listed = listed_options()
    assert list(listed) == list(OPTIONS)
    for key, option in OPTIONS.items():
        name, _, values = listed[key]
        assert name.startswith(say(f"option-{key}"))
        assert set(map(str, option.choices)) <= set(re.findall(r"\w+", values)), key
        if option.span:
            least, most = re.search(r"(?:from (\d+)|up) to (\d+)", values).groups(option.span[0])
            assert (int(least), int(most)) == option.span, key


def test_the_first_value_in_the_option_list_is_the_default():
    def first(values):
        """In backquotes, or a number that is no upper limit. A name or an address has none, and starts empty."""
        found = re.search(r"`(\w+)`|(?<!up to )\b(\d+)", values)
        return found[1] or found[2] if found else ""

    listed = {key: first(values) for key, (_, _, values) in listed_options().items()}
    assert listed == {key: str(option.default).lower() for key, option in OPTIONS.items()}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_what_is_only_read_has_no_vowel_marks():
    """The page for translators shows how to write them."""
    texts = {page.name: page.read_text(encoding="utf-8") for page in PAGES if page.name != "translating.md"}
    texts |= {name: text for name, text in catalogue("ar").sources.items() if name.startswith(("setup-", "manual-"))}
    assert {"arabic.md", "setup-title"} <= texts.keys()
    assert [name for name, text in texts.items() if text != unvowelled(text)] == []


def test_the_readme_opens_on_its_picture_and_two_commands_and_the_animation_is_small():
    opening = PAGES[0].read_text(encoding="utf-8").partition("\n## ")[0]
    assert re.search(r"(?s)!\[[^]]{50,}\]\(docs/table\.png\).*```sh\npython3 [^\n]*\npython3 [^\n]*\n```", opening)
    assert len(opening.splitlines()) < 24
    assert (ROOT / "docs" / "trick.gif").stat().st_size < 1_000_000
