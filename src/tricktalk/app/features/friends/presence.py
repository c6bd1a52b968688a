"""Being here for friends: what they learn of the player, and their news, which waits for a pause."""

import time
from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from msgspec.structs import replace

from tricktalk.app.controller import App
from tricktalk.app.features.friends.panels import refresh
from tricktalk.app.features.progress.matches import describe
from tricktalk.app.telling.chat import has_two_sentences
from tricktalk.app.telling.people import known_as, some_names
from tricktalk.match import challenge
from tricktalk.narration import dates
from tricktalk.net.address_book import AddressBook, ChallengeResult, GameRating, PrivateLine
from tricktalk.net.circle import CircleNews
from tricktalk.net.friend_lines import Doing, Summons
from tricktalk.net.lines import Pace
from tricktalk.net.online import Online
from tricktalk.progress.form import prowess_by_game
from tricktalk.storage.rows import Header

# Seconds
TOGETHER = 0.4  # Those who come within it are told in one sentence.
COMING_AGAIN, CALLING_AGAIN = 600.0, 120.0  # within which one coming, and two calls, of a friend are told
OLD_NOTE = 600.0  # after which a message is told with its time


def online(app: App) -> Online:
    """It listens only once it has a reason to."""
    if app.presence is None:
        app.presence = Doorbell(app)
    return app.presence.online


def pending_calls(app: App) -> dict[str, Summons]:
    """Not those to the table where the player is."""
    calls, roster = online(app).circle.calls, app.friends.roster if app.friends else None
    table = online(app).table
    return {
        key: call
        for key, call in calls.items()
        if not (roster and roster.host.key == key) and not (table and call.match and call.match == table.match)
    }


def name_of(app: App, key: str) -> str:
    person = online(app).book.person(key)
    return known_as(app.words, person.name if person else "")


def call_sentence(app: App, key: str, call: Summons) -> str:
    assert call.game
    game = app.words(f"game-{call.game.name}")
    return app.words("call-back" if call.match else "call-comes", name=name_of(app, key), game=game)


class Doorbell:
    def __init__(self, app: App) -> None:
        self._app, self._book = app, AddressBook(app.store)
        self.online = Online(self._book, app.network(), app.jobs, lambda: app.settings, self, not app.audience.on_pipe)
        self._news: dict[object, Callable[[], object]] = {"notes": self._tell_notes}
        self._came: list[str] = []
        self._comings, self._calls = Pace(1, COMING_AGAIN), Pace(2, CALLING_AGAIN)
        self._options: object = None
        self._results: tuple[object, tuple[ChallengeResult, ...]] = None, ()
        self._ratings: tuple[object, tuple[GameRating, ...]] = None, ()

    def follow(self) -> None:
        app, settings = self._app, self._app.settings
        if self._options != (options := (settings.presence, settings.network, settings.relay)):
            self._options = options
            self.online.settle()
        self.online.circle.tell(settings.own_name, self._doing(), self._challenge_results(), self._own_ratings())
        while self._news and app.is_at_pause:
            self._news.pop(next(iter(self._news)))()

    def callers(self) -> dict[str, str]:
        return {key: name_of(self._app, key) for key in pending_calls(self._app)}

    def _doing(self) -> Doing:
        app, visit = self._app, self._app.friends
        if not (visit and visit.roster):
            return Doing("solo", app.presenter.view.game) if app.presenter else Doing()
        roster = visit.roster
        if visit.role == "host" and not roster.private:
            return Doing("open-table", roster.plan.game, len(roster.free_seats), visit.under_way)
        return Doing("table", roster.plan.game)

    def _challenge_results(self) -> tuple[ChallengeResult, ...]:
        presenter, day = self._app.presenter, challenge.today()
        if self._results[0] != (moment := (day, presenter and presenter.challenge and presenter.challenge.over)):
            tries = challenge.finished_tries(self._app.store, day)
            self._results = moment, tuple(ChallengeResult(day, one.game, sum(one.own)) for one in tries)
        return self._results[1]

    def _own_ratings(self) -> tuple[GameRating, ...]:
        if self._ratings[0] != (moment := self._app.rater.count):
            found = prowess_by_game(self._app.store).items()
            self._ratings = moment, tuple(GameRating(game, one.rating, one.is_provisional) for game, one in found)
        return self._ratings[1]

    # From the links to friends

    def hear(self, news: CircleNews, key: str) -> None:
        now = self.online.network.now()
        match news:
            case "came":
                self._note_coming(key, now)
            case "calls":
                self._news["calls", key] = partial(self._tell_call, key)
            case "wrote":
                self._news["notes"] = self._tell_notes
            case "not-now" | "delivered":
                self._news[news, key] = partial(self._say, f"friend-{news}", key)
            case "other-version" if self._comings.allows(key, now):
                self._news[news, key] = partial(self._say, "friend-other-version", key)
        refresh(self._app)

    def tell_result(self, match: Header) -> None:
        app = self._app
        self._news[match.id] = lambda: app.announcer.say(app.words("result-arrived", result=describe(app, match)))
        refresh(app)

    def _say(self, sentence: str, key: str) -> None:
        self._app.announcer.say(self._app.words(sentence, name=name_of(self._app, key)))

    def _note_coming(self, key: str, now: float) -> None:
        app, friend = self._app, self._book.person(key)
        self.online.roll_call.ask_friend(self.online.circle.here[key].address)
        if not (friend and self._comings.allows(key, now)):
            return
        if not friend.seen:
            self._news["new", key] = partial(self._say, "friend-new", key)
        elif app.settings.presence == "here" and not app.audience.on_pipe:
            if not self._came:
                app.jobs.after(TOGETHER, partial(self._news.setdefault, "came", self._tell_comings))
            self._came.append(key)

    def _tell_comings(self) -> None:
        app, circle, came, self._came = self._app, self.online.circle, self._came, []
        roster = app.friends.roster if app.friends else None
        keys = [] if pending_calls(app) else [key for key in came if key in circle.here]  # A call matters more.
        if names := [name_of(app, key) for key in keys if not (roster and roster.person(key))]:
            app.announcer.say(app.words("friends-here", names=some_names(app.words, names), count=len(names)))

    def _tell_call(self, key: str) -> None:
        app = self._app
        if (call := pending_calls(app).get(key)) and self._calls.allows(key, self.online.network.now()):
            app.announcer.cue("turn")
            app.announcer.say(f"{call_sentence(app, key, call)} {app.words('call-how')}")

    def _tell_notes(self) -> None:
        """Nobody listens to a script, so they wait for the next launch."""
        app = self._app
        notes = [] if app.audience.on_pipe else [note for note in self._book.notes() if note.waits and not note.own]
        if len(notes) > 1:
            app.tell_news(list(map(self._worded, notes)))
        elif notes:
            app.announcer.say(self._worded(notes[0]))
        for note in notes:
            self._book.keep_note(replace(note, waits=False))

    def _worded(self, note: PrivateLine) -> str:
        words, name = self._app.words, name_of(self._app, note.friend)
        if time.time() - note.written < OLD_NOTE:
            said = words("message-from", name=name, text=note.text)
        else:
            when = dates.moment(words, datetime.fromtimestamp(note.written), date.today())
            said = words("message-from-earlier", name=name, date=when, text=note.text)
        return words("message-with-end", line=said) if has_two_sentences(note.text) else said
