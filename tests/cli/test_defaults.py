import pytest

from tests.rigs.terminal import write_settings
from tricktalk.app.telling.preferences import Preferences
from tricktalk.cli.defaults import system_defaults
from tricktalk.storage.settings import SettingsFile


@pytest.mark.parametrize(
    ("platform", "variable", "shaped"),
    [
        ("win32", "SESSIONNAME=Console", True),
        ("win32", "TERM_PROGRAM=mintty", False),
        ("linux", "WT_SESSION=1", True),
        ("linux", "XTERM_VERSION=XTerm(379)", True),
        ("linux", "VTE_VERSION=7006", False),
        ("darwin", "TERM_PROGRAM=Apple_Terminal", False),
    ],
)
def test_the_game_joins_arabic_where_the_terminal_does_not_unless_told_otherwise(home, platform, variable, shaped):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("os.environ", dict([variable.split("=")], LANG="C"))
        patch.setattr("sys.platform", platform)
        defaults = system_defaults()
    assert Preferences(SettingsFile(), {}, defaults).values.shape_arabic == shaped
    write_settings(home, shape_arabic=not shaped)
    assert Preferences(SettingsFile(), {}, defaults).values.shape_arabic != shaped
