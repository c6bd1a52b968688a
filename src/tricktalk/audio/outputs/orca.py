"""Orca's rate of speech. It holds for Orca's own connection alone, and its user wants no slower voice from us."""

import json
import os
import subprocess
from pathlib import Path

from tricktalk.audio.outputs.base import NORMAL_RATE


def orca_rate() -> int | None:
    """Orca's rate from 0 to 100, if it can be found. Orca 50 moved to GSettings and left its old file behind."""
    for find in (_in_gsettings, _in_file):
        try:
            return max(0, min(100, round(find())))
        except Exception:  # Another program's settings: whatever is wrong with them, we do without.
            continue
    return None


def _in_gsettings() -> int:
    """The rate in GSettings. Later versions keep the voice in a set, and an unwritten place has the normal rate."""
    rate = _rate_at("voice-sets/primary/default")
    return _rate_at("voices/default") if rate == NORMAL_RATE else rate


def _rate_at(place: str) -> int:
    command = ["gsettings", "get", f"org.gnome.Orca.Voice:/org/gnome/orca/default/{place}/", "rate"]
    return int(subprocess.run(command, input=b"", capture_output=True, check=True, timeout=1).stdout)


def _in_file() -> float:
    folder = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    settings = json.loads((folder / "orca/user-settings.conf").read_bytes())
    profile = settings.get("general", {}).get("startingProfile", ["", "default"])[1]
    return float(settings["profiles"][profile]["voices"]["default"]["rate"])
