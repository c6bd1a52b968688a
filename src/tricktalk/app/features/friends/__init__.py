"""Play with friends: the entrance, the table's menus, and the news of its people."""

from importlib import import_module

from tricktalk.engine.errors import TricktalkError


def check_available() -> None:
    """Before `entrance` or `news` is imported, since they need iroh."""
    try:
        import_module("iroh")
    except (ImportError, OSError):
        raise TricktalkError("friends-unavailable") from None
