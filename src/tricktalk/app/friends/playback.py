"""A table plays on while its match is being told. Here its messages wait until the presenter is ready for the next."""

from collections import deque

from tricktalk.app.controller import App
from tricktalk.app.telling.people import Wording, missed
from tricktalk.app.telling.presenter import Presenter
from tricktalk.engine.events import Dealt
from tricktalk.match.messages import Link, Refused, Snapshot, Update
from tricktalk.match.stored_rounds import StoredRounds

MOST_WAITING = 1000  # one who is further behind than this skips ahead
SUMMARY = 4.0  # seconds to look at a summary, when the next round has begun already


class Playback:
    """Of one match, from one seat. `latest` is how it stands now, and `presenter` has it as far as it was told."""

    def __init__(self, app: App, snapshot: Snapshot, link: Link, wording: Wording, returning: bool) -> None:
        self._app, self._link, self.wording = app, link, wording
        self._counts = not (wording.roster.plan.arranged or snapshot.view.watching)
        self._rounds = StoredRounds(app.store, snapshot.history)
        self._waiting: deque[Snapshot | Update | Refused] = deque([snapshot])
        self._known = (self._rounds.count, 0) if returning else None  # rounds, and moves of the next
        self._summary_seen = False
        self.answer_due = False  # the next message answers a key
        self.presenter: Presenter | None = None
        self._set(snapshot)

    @property
    def caught_up(self) -> bool:
        return not self._waiting and bool(self.presenter and self.presenter.idle)

    @property
    def behind(self) -> bool:
        return bool(self._waiting)

    def receive(self, message: Snapshot | Update | Refused) -> None:
        if isinstance(message, Snapshot):
            if message.step != self.latest.step:
                self._set(message)
                self._waiting.append(self._skip())
            return
        self._waiting.append(message)
        if isinstance(message, Update):
            history = self.latest.history.after(message.events)
            self._set(self.latest._replace(step=message.step, view=message.view, history=history))
        if len(self._waiting) > MOST_WAITING:
            self._waiting.append(self._skip())

    def _set(self, latest: Snapshot) -> None:
        self.latest = latest
        self._rounds.keep(latest.history, latest.view.seat, self._counts)

    def skip_ahead(self) -> None:
        """A few cards are told without their pauses. More than that is summed up."""
        presenter, waiting = self.presenter, self._waiting
        in_round = all(isinstance(one, Update) and not isinstance(one.events[0], Dealt) for one in waiting)
        if presenter and in_round and len(waiting) <= self.latest.view.players:
            while waiting:
                presenter.receive(waiting.popleft())
            presenter.catch_up()
        else:
            self._sit(self._skip())

    def _skip(self) -> Snapshot:
        """In place of all that is waiting."""
        if presenter := self.presenter:
            view = presenter.view
            self._known = len(presenter.history.rounds), 0 if view.turn is None else len(view.moves)
        self._waiting.clear()
        return self.latest._replace(why="back" if presenter else "table")

    def feed(self) -> bool:
        """Hand the presenter the next message, if the player is ready for it."""
        app, presenter = self._app, self.presenter
        if not self._waiting:
            self._summary_seen = app.panels.kind == "summary"
        if not self._waiting or not self.is_free:
            return False
        if not self.leave_summary():
            return True
        message, self._summary_seen = self._waiting.popleft(), False
        if isinstance(message, Snapshot):
            self._sit(message)
        elif presenter:
            app.panels.clear()
            presenter.receive(message)
        return True

    def feed_in_haste(self) -> bool:
        """The first message waits for no pause, and nor does one that answers a key."""
        announcer, presenter = self._app.announcer, self.presenter
        if not (self._waiting and (self.answer_due or presenter is None) and self.is_free):
            return False
        if self.answer_due:
            announcer.expect_answer()
        self.answer_due, self._summary_seen = False, True
        self.feed()
        if presenter and presenter is self.presenter:
            presenter.go_on()
        announcer.answered()
        return True

    @property
    def is_free(self) -> bool:
        """A summary or a list of trumps gives way when the table has left it behind. Other menus are respected."""
        app, presenter = self._app, self.presenter
        if presenter is None:
            return app.panels.kind != "field"
        in_menu = app.panels.kind not in (None, "summary", "choice") or app.announcer.place is not None
        return presenter.idle and app.presenter is presenter and not in_menu

    def leave_summary(self) -> bool:
        """False if it has only just opened, and is given a moment to be read."""
        seen, self._summary_seen = self._summary_seen or self._app.panels.kind != "summary", True
        if not seen:
            self._app.announcer.linger(SUMMARY)
        return seen

    def _sit(self, snapshot: Snapshot) -> None:
        app, view = self._app, snapshot.view
        self.presenter = Presenter(app.audience, app.announcer, app.panels, lambda receive: self._link)
        app.matches.seat(self.presenter)
        app.audience.sit_with(lambda: self.wording.seat_names(), view.watching)
        if self._known and (
            told := missed(app.audience.narrator(view.players, view.seat, game=view.game), snapshot, *self._known)
        ):
            app.announcer.say(" ".join([app.words("missed-meanwhile"), *told]))
        self.presenter.receive(snapshot)
        self.presenter.sit_down()
