"""accessible-output2 outputs, one module a system. Those are slow to import, so only the speech thread does."""

import sys

from tricktalk.audio.outputs.base import Output


def system_kinds() -> list[type[Output]]:
    """The kinds of output that this system has: screen readers first, then voices."""
    if sys.platform == "win32":
        from tricktalk.audio.outputs.windows import KINDS
    elif sys.platform == "darwin":
        from tricktalk.audio.outputs.macos import KINDS
    else:
        from tricktalk.audio.outputs.linux import KINDS
    return list(KINDS)
