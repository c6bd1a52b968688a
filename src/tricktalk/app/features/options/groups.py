"""Alt+O: the table of options as a menu of groups."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.features.options.values import option_item, shows_on_table, situation
from tricktalk.app.features.play.start import new_match
from tricktalk.app.panels.panel import Action, Item, Panel, group_item
from tricktalk.match.messages import Replan
from tricktalk.match.roster import Plan
from tricktalk.options import OPTIONS, WITHIN, Group


def open_options(app: App) -> None:
    if app.visit:
        app.preferences.override(game=app.settings.game)  # Another language must not look like a wish for another game.
    app.opens(options_menu, _chosen_plan(app))()


def _chosen_plan(app: App) -> Plan:
    plan = Plan.chosen_in(app.settings)
    return plan.among_friends() if app.friends else plan


def options_menu(app: App, before: Plan) -> Panel:
    words = app.words
    if app.audience.typed:
        lines = [words("options-typed")]
    else:
        lines = [words("options-keys")] if app.settings.verbosity == "teaching" else []
    items = (*_items(app, "match"), _reset_item(app))
    title, closed = words("command-options"), partial(_closed, app, before)
    return Panel("menu", title, items, tuple(lines), closed=closed, by_name=_by_name(app), name="options")


def group_menu(app: App, group: Group) -> Panel:
    items, previews = tuple(_items(app, group)), shows_on_table(group)
    return Panel("menu", app.words(f"group-{group}"), items, previews=previews, by_name=_by_name(app))


def _items(app: App, group: Group) -> list[Item]:
    """Its own options, and each group within it in the place of that group's first option."""
    facts, items, seen = situation(app), [], {"match", "switches"}  # Those are listed with the verbosities.
    for option in OPTIONS.values():
        if not option.applies(facts):
            continue
        if option.group == group:
            items.append(option_item(app, option))
        elif WITHIN.get(option.group, "match") == group and option.group not in seen:
            seen.add(option.group)
            items.append(_group_item(app, option.group))
    return items


def _group_item(app: App, group: Group) -> Item:
    return group_item(app.words, app.words(f"group-{group}"), app.opens(group_menu, group), _items(app, group))


def _reset_item(app: App) -> Item:
    words = app.words
    return Item(
        words("option-reset"),
        partial(app.panels.ask, words("ask-reset-options"), partial(_reset, app)),
        help=words("about-reset"),
    )


def _by_name(app: App) -> dict[str, Action]:
    """A typed line reaches every option of this game from every list, also one that does nothing just now."""
    if not app.audience.typed:
        return {}
    options = [option for option in OPTIONS.values() if app.settings.game in option.games]
    items = [*_items(app, "match"), _reset_item(app), *(option_item(app, option) for option in options)]
    return {item.label: item.action for item in items if item.action}


def _closed(app: App, before: Plan) -> None:
    """Rules and level never change a match under way. Alone, the player is asked about a new one."""
    words, presenter, friends, plan = app.words, app.presenter, app.friends, _chosen_plan(app)
    if plan != before and friends and friends.roster:
        if friends.role != "host" or friends is not app.visit:
            app.announcer.say(words("room-rules-stay"))
        elif friends.under_way:
            app.panels.ask(words("ask-end-match"), partial(friends.ask, Replan(plan)))
            return
        else:
            friends.ask(Replan(plan))
    elif plan != before and presenter and presenter.history.winner is None:
        notes = [words("ask-new-match-kept")] if presenter.match.stored else []
        app.panels.ask(words("ask-new-match"), partial(new_match, app), *notes)
        return
    app.locate()


def _reset(app: App) -> None:
    app.preferences.reset()
    app.panels.refresh(index=len(OPTIONS))  # The list may have changed its length, and Reset is its last item.
    app.announcer.say(app.words("options-were-reset"))
