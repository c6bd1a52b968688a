"""Sitting down at a table of friends: a new one, a friend's, a kept one, or the last evening's again."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features.friends import menus
from tricktalk.app.features.friends.news import Newsreader, Stay
from tricktalk.app.features.friends.presence import name_of, online
from tricktalk.app.telling.people import some_names
from tricktalk.app.visit import Visit
from tricktalk.engine.errors import TricktalkError
from tricktalk.match.company import Gathering
from tricktalk.match.friends_room import fresh_secret
from tricktalk.match.messages import Admit
from tricktalk.match.roster import Plan
from tricktalk.net import carrying
from tricktalk.net.address_book import Hosted, Visited
from tricktalk.net.friend_lines import Summons
from tricktalk.net.hosting import HostLink, NewTable
from tricktalk.net.invites import Invite
from tricktalk.net.joining import GuestLink
from tricktalk.options import Settings

PATIENCE = 2.0  # seconds before a wait for the table is worth a word
Table = NewTable | Hosted | Visited


class Wishes(NamedTuple):
    calls: Sequence[str] = ()  # keys
    befriend: bool = False  # says yes for everyone at the table
    by_command: bool = False
    is_at_home: bool = False  # only the role changes


def new_table(settings: Settings) -> NewTable:
    plan = Plan.chosen_in(settings).among_friends()
    return NewTable(plan, settings.own_name, settings.network == "local", settings.relay)


def new_visit(settings: Settings, invite: Invite, watch: bool) -> Visited:
    id = invite.address.key + (invite.secret or fresh_secret())
    return Visited(id, 0, invite, "", settings.own_name, watch, settings.network == "local")


def friends_table(app: App, key: str, watch: bool) -> Visited:
    here, friend = online(app).circle.here.get(key), online(app).book.person(key)
    assert friend
    return new_visit(app.settings, Invite(here.address if here else friend.address), watch)


def sit_down(app: App, table: Table, wishes: Wishes = Wishes()) -> None:  # noqa: B008
    """Raises TricktalkError."""
    window = online(app)
    if isinstance(table, Visited):
        if table.address.key == window.key:
            raise TricktalkError("invite-own")
        kept = (one for one in window.book.tables if isinstance(one, Visited) and one.id == table.id and one.match)
        table = next(kept, table)  # The same invite again leads back to its match.
    if wishes.calls and app.settings.presence == "hidden":
        raise TricktalkError("friends-hidden")
    window.turns.take(for_table=True)
    app.end_visits()
    app.visit = visit = Visit(app, "guest" if isinstance(table, Visited) else "host")
    stay = Stay(
        move=partial(_move, app, visit, wishes),
        befriend=wishes.befriend,
        by_command=wishes.by_command,
        calls=bool(wishes.calls),
        is_carried=isinstance(table, Hosted) and not table.address.port,
        is_at_home=wishes.is_at_home,
        last_host=table.roster.host.key if isinstance(table, Visited) and table.roster else "",
    )
    news = Newsreader(app, visit, window, stay)
    if isinstance(table, Visited):
        guest = GuestLink(table, window, news, is_patient=not app.audience.is_script)
        visit.link, visit.carry_on = guest, guest.carry_on
        window.sit(guest)
    else:
        plan = table.plan if isinstance(table, NewTable) else table.roster.plan
        app.preferences.follow(plan.game, plan.players)
        host = HostLink(table, window, app.jobs, news, lambda: app.settings.speed == "instant")
        visit.link, visit.hand_over = host, host.hand_over
        news.when_open = partial(call, app, visit, wishes.calls)
        window.sit(host)
    if not isinstance(table, NewTable) and table.match and table.roster:
        for person in table.roster.members:
            has_just_left = wishes.is_at_home and (person.stand_in or isinstance(table, Visited))
            if window.book.is_friend(person.key) and not has_just_left:
                window.circle.call(person.key, Summons(table.roster.plan.game, table.match))
    app.announcer.answer_later()
    if not app.audience.typed:
        visit.after(PATIENCE, lambda: visit.roster or app.opens(menus.waiting, visit)())


def go(app: App, table: Table, wishes: Wishes = Wishes()) -> None:  # noqa: B008
    """From a menu. Nobody leaves the others at a table by one slip."""

    def sit() -> None:
        with app.refusing_errors():
            if app.friends and app.friends.roster and not app.friends.under_way:
                app.friends.leave(for_good=True)  # Or else its guests would wait for it.
            sit_down(app, table, wishes)

    if app.friends and app.friends.roster and app.friends.roster.people[1:]:
        app.panels.ask(app.words("ask-change-table"), sit)
    else:
        sit()


def carry_on(app: App, table: Visited, wishes: Wishes) -> None:
    """Raises TricktalkError."""
    window = online(app)
    window.turns.take(for_table=True)
    sit_down(app, carrying.carry_on(window.book, table), wishes)


def _move(app: App, visit: Visit, wishes: Wishes, table: Hosted | Visited) -> None:
    """The player's role changes, and the chat stays."""
    if visit.role == "host":
        app.announcer.expect_answer()  # What is still being said of their own table no longer holds.
    sit_down(app, table, wishes._replace(calls=(), by_command=False, is_at_home=True))
    assert app.visit
    app.visit.chat = visit.chat


def call(app: App, visit: Visit, keys: Sequence[str]) -> None:
    """To the player's own table."""
    circle, words, plan = online(app).circle, app.words, visit.people.roster.plan
    for key in keys:
        if any(person.key == key for person in visit.people.roster.removed):
            visit.send(Admit(key))
        circle.call(key, Summons(plan.game))
    if keys:
        app.announcer.say(words("call-goes", names=some_names(words, [name_of(app, key) for key in keys])))
        visit.after(PATIENCE, partial(_tell_away, app, keys))


def _tell_away(app: App, keys: Sequence[str]) -> None:
    """Not at once, since the game may only just have gone online."""
    circle, words = online(app).circle, app.words
    if names := [name_of(app, key) for key in keys if key in circle.calling and key not in circle.here]:
        app.announcer.say(words("call-waits", names=some_names(words, names), count=len(names)))


def same_again(app: App, evening: Gathering) -> None:
    """Each gets their seat, and the match starts when all sit."""
    book, seats = online(app).book, {part.key: seat for seat, part in evening.seated.items()}
    table = new_table(app.settings)._replace(
        plan=replace(evening.plan, arranged=False), seat=seats[evening.me], places=tuple(seats.items())
    )
    others = [key for key in seats if key != evening.me]
    go(app, table, Wishes(calls=[key for key in others if book.is_friend(key)]))
    if app.friends and (names := [name_of(app, key) for key in others if not book.is_friend(key)]):
        app.announcer.say(app.words("call-not-friends", names=some_names(app.words, names)))
