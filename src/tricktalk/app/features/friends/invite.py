"""Giving the invite: copied, shown or spelled."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features import clipboard
from tricktalk.app.features.friends.panels import table_panel
from tricktalk.app.panels.panel import Item, Panel, page
from tricktalk.app.visit import Visit

SPELLED = 5  # letters to a line


def give_invite(app: App, visit: Visit) -> None:
    """A hundred letters are no pleasure to hear, so they are said only where there is no other way."""
    if app.audience.is_script:
        app.announcer.say(visit.invite)
        return
    visit.invite_is_copied = copied = clipboard.copy(visit.invite, app.announcer)
    app.announcer.say(app.words("invite-copied" if copied else "invite-not-copied"))
    if not copied and app.audience.view == "text":
        app.announcer.say(visit.invite)
    elif not (copied or app.audience.by_ear) and app.presenter:  # Before a match it is below the seats.
        app.opens(_invite_page, [visit.invite])()


def invite_menu(app: App, visit: Visit) -> Panel:
    words, word = app.words, visit.invite
    spelled = [" ".join(word[start : start + SPELLED]) for start in range(0, len(word), SPELLED)]
    items = [
        Item(words("invite-copy"), app.panels.closing(partial(give_invite, app, visit))),
        Item(words("invite-show"), app.opens(_invite_page, [word])),
        Item(words("invite-spell"), app.opens(_invite_page, spelled)),
    ]
    return table_panel("invite", words("room-invite"), items)


def _invite_page(app: App, lines: list[str]) -> Panel:
    return page(app.words("room-invite"), lines)
