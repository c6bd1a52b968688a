"""What host, join and resume begin with, at a table of friends."""

import argparse
from functools import partial

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features import clipboard
from tricktalk.app.features.friends.entrance import new_table, new_visit, sit_down
from tricktalk.app.panels.panel import Action
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.engine.rules import MOST_ROUNDS
from tricktalk.engine.state import State
from tricktalk.net.address_book import AddressBook
from tricktalk.net.invites import find_invite


def host(app: App, args: argparse.Namespace, position: State | None) -> Action:
    table = new_table(app.settings)
    plan = table.plan
    if position and position.round.number > MOST_ROUNDS:  # A guest would not take them all.
        raise TricktalkError("from-too-long", most=MOST_ROUNDS)
    if position:
        plan = replace(plan, players=position.players, rules=position.rules)
    if args.people and args.people > plan.players:
        raise BadCall("call-too-many-people", most=plan.players)
    # A script has no menu to start from.
    start_at = args.people or (plan.players if app.audience.is_script else 0)
    table = table._replace(
        plan=plan, port=args.port, seated=not args.no_seat, start_at=start_at, seed=args.seed, position=position
    )
    return partial(sit_down, app, table, by_command=True)


def join(app: App, args: argparse.Namespace) -> Action:
    invite = find_invite(args.invite or clipboard.paste())
    return partial(sit_down, app, new_visit(app.settings, invite, args.watch), by_command=True)


def resume(app: App) -> Action | None:
    """The table last used."""
    return next((partial(sit_down, app, table, by_command=True) for table in AddressBook(app.store).tables), None)
