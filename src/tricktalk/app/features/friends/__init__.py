"""Play with friends: who is here, the way to a table, the table's menus, and the news of its people."""

from importlib import import_module
from typing import Any

from tricktalk.app.controller import App
from tricktalk.engine.errors import TricktalkError

ENTRANCE = f"{__name__}.entrance"


def check_available() -> None:
    """Before importing `entrance` or what it imports, since they need iroh."""
    try:
        import_module("iroh")
    except (ImportError, OSError):
        raise TricktalkError("friends-unavailable") from None


def at_entrance(app: App, name: str, *data: Any) -> None:
    """Calls that function of `entrance`, which a player without friends never loads."""
    with app.refusing_errors():
        check_available()
        getattr(import_module(ENTRANCE), name)(app, *data)
