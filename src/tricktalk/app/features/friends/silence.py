"""Nobody sits in silence: the others hear whom the table waits for, and later that person is reminded."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.visit import Visit

TELL_AFTER, REMIND_AFTER, TRY_AGAIN = 5.0, 20.0, 1.0  # seconds


class Silence:
    def __init__(self, app: App, visit: Visit) -> None:
        self._app, self._visit = app, visit
        self._wait: object = None  # tells one wait from the next
        self._moment: object = None

    def follow(self) -> None:
        """After each message."""
        visit, seats = self._visit, self._seats()
        moment = seats and visit.latest and (visit.people.roster.match, visit.latest.step, visit.latest.view.turn)
        if moment == self._moment:
            return
        self._moment, self._wait = moment, object()
        if seats and visit.latest:
            me = visit.people.me
            if me and me.seat in seats:
                visit.after(REMIND_AFTER, partial(self._remind, self._wait))
            elif visit.latest.view.turn is not None:  # Who leaves the summary is told at once.
                visit.after(TELL_AFTER, partial(self._tell, self._wait))

    def _seats(self) -> tuple[int, ...]:
        """Those that keep another person waiting."""
        roster, latest = self._visit.roster, self._visit.latest
        if not (roster and latest and roster.people[1:]) or roster.paused or latest.view.winner is not None:
            return ()
        if (turn := latest.view.turn) is not None:
            return (turn,) if roster.player_at(turn) else ()
        through = [one for one in roster.members if not (one.away or one.stand_in or one.seat in roster.awaited)]
        return roster.awaited if any(one.seat is not None for one in through) else ()

    def _is_still(self, wait: object) -> bool:
        return wait is self._wait and self._visit.link.linked

    def _tell(self, wait: object) -> None:
        app, visit = self._app, self._visit
        if not (self._is_still(wait) and visit.presenter and visit.latest):
            return
        if visit.behind or not visit.presenter.idle or app.panels.top_field:  # It would come before the card.
            visit.after(TRY_AGAIN, partial(self._tell, wait))
        elif (turn := visit.latest.view.turn) is not None:
            app.announcer.say(visit.people.awaited_on_turn(turn))

    def _remind(self, wait: object) -> None:
        app, visit = self._app, self._visit
        me = visit.people.me
        if self._is_still(wait) and visit.latest and me and me.seat in self._seats():
            app.announcer.cue("turn")
            is_summary = visit.latest.view.turn is None
            app.announcer.say(app.words("room-waits-in-summary" if is_summary else "room-waits-for-you"))
