"""What host, join and resume begin with, at a table of friends."""

import argparse
from functools import partial

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features import clipboard
from tricktalk.app.features.friends.tables import Wishes, carry_on, new_table, new_visit, sit_down
from tricktalk.app.panels.panel import Action
from tricktalk.engine.errors import BadCall, TricktalkError
from tricktalk.engine.rules import MOST_ROUNDS
from tricktalk.engine.state import State
from tricktalk.match.names import as_heard, plain_name
from tricktalk.net.address_book import AddressBook, Friend, Visited
from tricktalk.net.invites import Invite, find_invite
from tricktalk.options import LONGEST_NAME, excess, plain_text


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
    start_at, seat = args.people or (plan.players if app.audience.is_script else 0), None if args.no_seat else 0
    table = table._replace(plan=plan, port=args.port, seat=seat, start_at=start_at, seed=args.seed, position=position)
    calls = list(dict.fromkeys(_friend(app, name, "friend-unknown").key for name in args.call or ()))
    return partial(sit_down, app, table, Wishes(calls, args.befriend, by_command=True))


def join(app: App, args: argparse.Namespace) -> Action:
    try:
        invite = find_invite(args.invite or clipboard.paste())
    except TricktalkError as error:
        if error.code != "invite-none" or not args.invite or excess(args.invite, LONGEST_NAME):
            raise
        invite = Invite(_friend(app, args.invite, "join-unknown").address)
    wishes = Wishes(befriend=args.befriend, by_command=True)
    return partial(sit_down, app, new_visit(app.settings, invite, args.watch), wishes)


def _friend(app: App, name: str, otherwise: str) -> Friend:
    for person in AddressBook(app.store).people:
        if person.name and as_heard(person.name) == as_heard(plain_name(name)):
            if person.answer != "yes":
                raise TricktalkError("friend-not-yet", name=person.name)
            return person
    raise TricktalkError(otherwise, name=plain_text(name, LONGEST_NAME))


def resume(app: App) -> Action | None:
    """The table last used."""
    tables = AddressBook(app.store).tables
    return partial(sit_down, app, tables[0], Wishes(by_command=True)) if tables else None


def resume_as_host(app: App) -> Action:
    for table in AddressBook(app.store).awaiting:
        if isinstance(table, Visited):
            return partial(carry_on, app, table, Wishes(by_command=True))
        return partial(sit_down, app, table, Wishes(by_command=True))
    raise app.store.trouble() or TricktalkError("carry-nothing")
