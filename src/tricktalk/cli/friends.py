"""What host, join and resume begin with, at a table of friends."""

import argparse
from collections.abc import Callable
from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features import clipboard
from tricktalk.app.features.friends.entrance import check_available, new_room, new_visit, sit_down
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.engine.state import State
from tricktalk.net.address_book import AddressBook
from tricktalk.net.invites import find_invite

Start = Callable[[], object]


def host(app: App, args: argparse.Namespace, position: State | None) -> Start:
    check_available()
    table = new_room(app.settings)
    plan = table.plan
    if position:
        plan = plan._replace(players=position.players, rules=position.rules)
    if args.people and args.people > plan.players:
        raise BadCall("call-too-many-people", most=plan.players)
    # A script has no menu to start from.
    start_at = args.people or (plan.players if app.audience.once else 0)
    table = table._replace(
        plan=plan, port=args.port, seated=not args.no_seat, start_at=start_at, seed=args.seed, position=position
    )
    return partial(sit_down, app, AddressBook(), table, by_command=True)


def join(app: App, args: argparse.Namespace) -> Start:
    check_available()
    invite = find_invite(args.invite or clipboard.paste())
    return partial(sit_down, app, AddressBook(), new_visit(app.settings, invite, args.watch), by_command=True)


def resume(app: App, unless_after: float) -> Start | None:
    """The table last used, unless a match against bots was played later."""
    book = AddressBook()
    table = max(book.contents.tables, key=lambda table: table.used, default=None)
    if table and table.used > unless_after:
        check_available()
        return partial(sit_down, app, book, table, by_command=True)
    if not unless_after:
        raise next(iter([*book.take_notices(), *app.store.take_notices()]), TricktalkError("resume-none"))
    return None
