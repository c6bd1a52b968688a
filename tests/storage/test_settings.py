import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs.limits import file_size_limit, posix_only
from tests.rigs.matches import told
from tests.rigs.words import pattern, say
from tricktalk.options import DEFAULTS, OPTIONS
from tricktalk.storage.folders import data_folder, settings_folder
from tricktalk.storage.settings import SettingsFile

PRIVATE = ["settings-stay-hidden", "settings-stay-local"]
CLEAN = '# mine\nlanguage = "ar"\nview = "text" # for braille\nsounds = false\nvolume = 35\nname_you = "سلمى"\n'
VALUES = {"language": "ar", "view": "text", "sounds": False, "volume": 35, "name_you": "سلمى"}


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def opened(path, text):
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return SettingsFile()


def without(*names):
    return {name: value for name, value in VALUES.items() if name not in names}


def test_without_a_file_there_are_no_values_and_nothing_is_made(home):
    file = SettingsFile()
    assert (file.values, told(file), home.exists()) == ({}, [], False)


@pytest.mark.skipif(sys.platform != "linux", reason="Linux's folders")
def test_without_a_home_of_its_own_the_usual_folders_serve(monkeypatch, tmp_path):
    monkeypatch.setenv("TRICKTALK_HOME", "")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert (settings_folder(), data_folder()) == (tmp_path / "config/tricktalk", tmp_path / "data/tricktalk")


def test_every_option_comes_back():
    values = {**DEFAULTS, "name_you": '"\\ [b]علي #'}
    SettingsFile().save(values)
    assert SettingsFile().values == values


FORMS = {
    "clean": CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank lines and spaces": CLEAN.replace("\n", " \t\n\n  ").replace('= "', '=" '),
    "unbreakable spaces": CLEAN.replace(" =", "\xa0="),
    "capitals": CLEAN.upper(),
    "title case": CLEAN.title(),
    "hyphens": CLEAN.replace("_", "-"),
    "no quotes": CLEAN.replace('"', ""),
    "curly quotes": CLEAN.replace('= "', "= “").replace('"', "”"),
    "everything quoted": CLEAN.replace("35", '"35"').replace("false", '"off"'),
    "Arabic digits": CLEAN.replace("35", "٣٥"),
    "a line given twice": CLEAN + 'language = "ar"\n',
    "a comment in another encoding": CLEAN.encode() + "# تعليق\n".encode("cp1256"),
    "its format named": "format = 1\n" + CLEAN,
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
}


@pytest.mark.parametrize("form", FORMS)
def test_the_file_reads_the_same_however_it_was_saved_and_keeps_its_comments(path, form):
    file = opened(path, FORMS[form])
    assert (file.values, told(file)) == (VALUES, [])
    file.save({"view": "speech", "speed": "fast"})
    again = SettingsFile()
    assert (again.values, told(again)) == (VALUES | {"view": "speech", "speed": "fast"}, [])
    assert all(comment in path.read_bytes().lower() for comment in (b"# mine", b"# for braille"))


@pytest.mark.parametrize(
    ("line", "key", "cause"),
    [
        ('speed = "warp"', "speed", say("setting-not-choice", value="warp", choices="slow, normal, fast, instant")),
        ("speed = warp", "speed", say("setting-not-choice", value="warp", choices="slow, normal, fast, instant")),
        ("rounds = 1000", "rounds", say("setting-not-number", value="1000", least=0, most=999)),
        ("rounds = 1.5", "rounds", say("setting-not-number", value="1.5", least=0, most=999)),
        ("swiss = [true]", "swiss", say("setting-not-switch", value="…")),
        ('langauge = "de"', "langauge", say("settings-unknown")),
        ('speed = "fast"\nSpeed = "slow"', "speed", say("settings-twice")),
    ],
)
def test_one_bad_setting_is_named_and_costs_no_other(path, line, key, cause):
    file = opened(path, CLEAN + line)
    (notice,) = told(file)
    assert (file.values, path.read_text(encoding="utf-8")) == (VALUES, CLEAN + line)
    assert notice == say("settings-ignored", line=7 + line.count("\n"), key=key, cause=cause, path=path)


@pytest.mark.parametrize(
    ("text", "values", "cause"),
    [
        (CLEAN.replace('"text"', '"text'), without("view"), pattern("settings-not-toml", line=3)),
        ("[tricktalk]\n" + CLEAN, VALUES, pattern("settings-not-toml", line=1)),
        (CLEAN + "[[[", VALUES, pattern("settings-not-toml", line=7)),
        ('volume = """\n' + CLEAN, VALUES, pattern("settings-not-toml", line=1)),
        (
            CLEAN + 'view = "table"\n',
            without("view"),
            pattern("settings-ignored", line=7, key="view", cause=say("settings-twice")),
        ),
        (CLEAN.encode("cp1256"), without("name_you"), pattern("settings-not-unicode", line=6)),
        (CLEAN + "a = " + "[" * 50_000, VALUES, pattern("settings-not-toml", line=7)),
        (CLEAN + "a = {" + "a." * 50_000 + "a = 1}", VALUES, pattern("settings-not-toml", line=7)),
        (CLEAN + "a = " + "1" * 50_000, VALUES, pattern("settings-not-toml", line=7)),
    ],
    ids=range(9),
)
def test_a_bad_line_is_named_and_neither_reading_nor_saving_loses_it(path, text, values, cause):
    file, before = opened(path, text), path.read_bytes()
    file.close()
    (notice,) = told(file)
    assert re.search(cause, notice) and notice.endswith(str(path))
    assert (file.values, list(path.parent.iterdir()), path.read_bytes()) == (values, [path], before)
    file.save({"speed": "fast"})
    assert path.read_bytes().splitlines() == [*before.splitlines(), b'speed = "fast"']
    assert SettingsFile().values == values | {"speed": "fast"}


def test_setting_an_option_mends_its_bad_line_and_keeps_the_comment(path):
    opened(path, CLEAN.replace('"text"', '"text')).save({"view": "text"})
    assert path.read_text(encoding="utf-8") == CLEAN


def test_a_file_that_is_too_large_is_used_as_far_as_it_is_read_and_left_untouched(path):
    file = opened(path, text := CLEAN + "#" * 300_000)
    file.save({"speed": "fast"})
    assert (file.values.items() >= VALUES.items(), path.read_text(encoding="utf-8")) == (True, text)
    assert [notice.code for notice in file.take_notices()] == ["settings-too-large", *PRIVATE]


@pytest.mark.parametrize(
    "lines",
    [
        'network = "locl"',
        'network = "local',
        "network = false",
        "network: local",
        'netwrok = "local"',
        'network = "local"\nnetwork = "internet"',
        "[network]\nlocal = true",
        'relay = "relay.example"',
        'format = 2\nnetwork = "club"',
    ],
)
def test_a_network_that_cannot_be_read_is_never_the_internet(path, lines):
    file = opened(path, CLEAN + lines)
    assert file.values["network"] == "local" and told(file)[-1] == say("settings-stay-local")
    file.save({"speed": "fast"})
    assert SettingsFile().values["network"] == "local"


@pytest.mark.parametrize("line", ['presence = "hiden"', 'presense = "hidden"', "presence: hidden"])
def test_a_presence_that_cannot_be_read_is_hidden(path, line):
    file = opened(path, CLEAN + line)
    assert file.values["presence"] == "hidden" and told(file)[-1] == say("settings-stay-hidden")


def test_choosing_the_network_mends_it(path):
    opened(path, 'network = "locl"').save({"network": "internet"})
    again = SettingsFile()
    assert (again.values, told(again)) == ({"network": "internet"}, [])


@pytest.mark.parametrize("rest", ['theme = "neon"\nholograms = true', "a new syntax"])
def test_a_later_versions_file_is_used_but_left_untouched(path, rest):
    file = opened(path, text := f"format = 2\n{CLEAN}{rest}")
    file.save({"speed": "fast"})
    assert (file.values, path.read_text(encoding="utf-8")) == (VALUES | {"speed": "fast"}, text)
    assert [notice.code for notice in file.take_notices()] == ["settings-later"]


def test_forgetting_removes_only_those_options(path):
    file = opened(path, CLEAN.replace("volume", "Volume"))
    file.forget(["volume", "sounds", "speed"])
    assert file.values == SettingsFile().values == without("volume", "sounds")


@pytest.mark.parametrize(
    ("text", "card_words"),
    [
        ("english_cards = true", "english"),
        ('english_cards = true\ncard_words = "english"', "english"),
        ('card_words = "gulf"\nenglish_cards = true', "english"),
        ('card_words = "gulf"\nenglish_cards = false', "gulf"),
    ],
)
def test_english_cards_is_read_as_card_words_and_rewritten_at_the_next_save(path, text, card_words):
    file = opened(path, text)
    file.close()
    assert (file.values, told(file), path.read_text(encoding="utf-8")) == ({"card_words": card_words}, [], text)
    file.save({"volume": 1})
    assert path.read_text(encoding="utf-8") == f'card_words = "{card_words}"\nvolume = 1\n'


def test_windows_that_save_at_once_keep_each_others_changes():
    names = [name for name, option in OPTIONS.items() if option.kind == "names"]
    code = """if True:
        import sys
        from tricktalk.storage.settings import SettingsFile
        file = SettingsFile()
        print(flush=True), input()
        for number in range(10):
            for name in sys.argv[1:]:
                file.save({name: str(number)})
                assert SettingsFile().values[name] == str(number)
        assert not file.take_notices()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    windows = [subprocess.Popen([sys.executable, "-c", code, *names[start::2]], **pipes) for start in (0, 1)]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.write(b"\n")
    assert [(window.communicate(), window.returncode)[1] for window in windows] == [0, 0]
    assert SettingsFile().values == dict.fromkeys(names, "9")


@posix_only
def test_a_full_disk_leaves_the_old_file_and_the_change_is_saved_with_the_next(path):
    file = opened(path, CLEAN)
    with file_size_limit(20):
        file.save({"speed": "fast"})
        file.save({"volume": 1})
    assert path.read_text(encoding="utf-8") == CLEAN
    assert told(file) == [say("settings-cannot-save", kind="full", path=path)]
    file.save({"volume": 2})
    assert file.values == SettingsFile().values == VALUES | {"speed": "fast", "volume": 2}
    assert told(file) == [say("settings-saved-again")]
    with file_size_limit(10):
        file.save({"volume": 3})
    file.close()
    assert [notice.code for notice in file.take_notices()] == ["settings-cannot-save", "settings-saved-again"]
    assert SettingsFile().values["volume"] == 3


@posix_only
def test_a_linked_file_stays_a_link(path, tmp_path):
    (tmp_path / "mine.toml").write_text("a bad line")
    path.symlink_to(tmp_path / "mine.toml")
    SettingsFile().save({"view": "text"})
    assert 'view = "text"' in (tmp_path / "mine.toml").read_text()


def test_a_folder_in_the_files_place_is_told_and_left(path):
    path.mkdir()
    file = SettingsFile()
    file.save({"view": "text"})
    codes = [notice.code for notice in file.take_notices()]
    assert codes == ["settings-unreadable", *PRIVATE, "settings-cannot-save"]
    assert path.is_dir()


PIECES = [*"\"'[]{}=.,#\\\n\r\0“ ", '"""', "view", "[view]", "[[view]]", "format = 2", "view.a = 1", "1979-05-27", "é"]


@settings(max_examples=80)
@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.sampled_from(PIECES)), max_size=4))
def test_whatever_is_typed_into_the_file_a_change_is_saved_or_the_player_is_told(home, edits):
    home.mkdir(exist_ok=True)
    text = CLEAN
    for place, piece in edits:
        text = text[:place] + piece + text[place:]
    file = opened(home / "settings.toml", text)
    assert all(OPTIONS[name].read(value) == value for name, value in file.values.items())
    file.save({"view": "speech"})
    notices = told(file)
    assert SettingsFile().values == file.values or notices[0] == say("settings-later", path=file.path)
