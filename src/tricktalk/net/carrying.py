"""A match moves to another computer: a guest's kept table becomes a host's, or a host's a guest's."""

import secrets
import time
from collections.abc import Iterable

from msgspec.structs import replace

from tricktalk.engine.errors import TricktalkError
from tricktalk.match import seating as seats
from tricktalk.match.address import Address
from tricktalk.match.company import with_step
from tricktalk.match.friends_room import fresh_secret
from tricktalk.match.kept_room import BITS
from tricktalk.match.messages import Chat
from tricktalk.match.roster import Handover
from tricktalk.match.seating import Sealed, Seating
from tricktalk.net.address_book import AddressBook, Hosted, Visited
from tricktalk.net.invites import Invite
from tricktalk.net.ledger import Ledger, signer


def carry_on(book: AddressBook, table: Visited, chat: Iterable[tuple[Chat, list[str]]] = ()) -> Hosted:
    """A bot holds the old host's seat. Each chat line comes with who was there. Raises TricktalkError."""
    ledger, roster, match = Ledger(book), table.roster, table.match
    me = roster.person(ledger.key) if roster and match else None
    if not (roster and me and me in roster.members) or book.is_finished(match):
        raise TricktalkError("carry-nothing")
    handover, saved = Handover(roster.host.key, 0, ""), ledger.held(match)
    if signed := ledger.signed(match):
        if not (host := signer(match, *signed, roster.hosts)):
            raise TricktalkError("carry-unsigned")
        handover = Handover(host, len(signed[0].rounds), signed[1])
    elif trouble := book.store.trouble():
        raise trouble
    others = (replace(one, stand_in=one.stand_in or one == roster.host) for one in roster.people if one != me)
    people, handovers = (replace(me, stand_in=False), *others), (*roster.handovers, handover)
    attended, company = ledger.attended.find(roster.host.key, match), ledger.company(match)
    was_under_way = attended and attended.round > handover.rounds
    seating = Seating(
        seats.after_crash(replace(roster, people=people, handovers=handovers, paused=False)),
        fresh_secret(),
        admitted=tuple(dict.fromkeys([*roster.hosts, *roster.keys])),
        removed=roster.removed,
        stored=match,
        rounds=handover.rounds,
        sealed=Sealed(handover.rounds + 1) if was_under_way else None,
        parts=(company and company.parts) or with_step((), roster),  # A guest has none until a round is finished.
    )
    for line, present in chat:
        seating.note_chat(line, present)
    for said in table.unsent:
        seating.note_chat(Chat(me.named, said), roster.keys)
    hosted = Hosted(time.time(), time.time(), Address(me.key, 0, (), table.address.relay, table.address.local), seating)
    with book.store.together():
        if saved:
            saved.keep(saved.state, kind="host", seed=str(secrets.randbits(BITS)), signature=None)
        book.take_table(hosted)
    return hosted


def give_way(book: AddressBook, table: Hosted, to: Address) -> Visited:
    """The roster stays our own until the new table has shown that it goes on from our rounds."""
    ledger, roster, me = Ledger(book), table.roster, table.roster.host
    host = person.name if (person := roster.person(to.key)) else ""
    invite = Invite(replace(to, relay=to.relay or table.address.relay, local=table.address.local))
    visited = Visited(fresh_secret(), time.time(), invite, host, me.name, me.seat is None, False, table.match, roster)
    with book.store.together():
        saved, signed = ledger.held(table.match), ledger.signed(table.match)
        if saved and signed:
            saved.keep(signed[0], kind="guest", seed="0", signature=signed[1])
        book.take_table(visited)
    if saved and not signed:
        book.store.discard(saved.id)
    return visited
