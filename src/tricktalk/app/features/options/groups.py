"""Alt+O: the table of options as a menu of groups."""

from functools import partial

from tricktalk.app.features.options.values import FORMER_NAMES, option_item, shows_on_table
from tricktalk.app.intents import Open, OptionsClosed, ResetOptions
from tricktalk.app.panels.common import ask
from tricktalk.app.panels.panel import Intent, Item, Panel, Row
from tricktalk.app.telling.audience import Audience
from tricktalk.options import OPTIONS, WITHIN, Group, Value, chosen_table


def situation(audience: Audience) -> dict[str, Value]:
    """All that an option may need: the options, with the view that is really in use, and some facts more."""
    settings = audience.settings
    names = "".join(value for value in settings.values() if isinstance(value, str))
    return {
        **settings,
        "view": audience.view,
        "speaks": audience.speaks,
        "typed": audience.typed,
        "seats": chosen_table(settings)[1],
        "shows_arabic": settings.language == "ar" or any("\u0600" <= letter <= "\u06ff" for letter in names),
    }


def options_menu(wished: object, audience: Audience) -> Panel:
    words = audience.words
    if audience.typed:
        lines = [words("options-typed")]
    else:
        lines = [words("options-keys")] if audience.settings.verbosity == "teaching" else []
    items = (*_items("match", audience), _reset(audience))
    title, closed = words("command-options"), OptionsClosed(wished)
    return Panel("menu", title, items, tuple(lines), closed=closed, by_name=_by_name(audience))


def group_menu(group: Group, audience: Audience) -> Panel:
    items, previews = tuple(_items(group, audience)), shows_on_table(group)
    return Panel("menu", audience.words(f"group-{group}"), items, previews=previews, by_name=_by_name(audience))


def _items(group: Group, audience: Audience) -> list[Item]:
    """Its own options, and each group within it in the place of that group's first option."""
    facts, items, seen = situation(audience), [], {"match"}
    for option in OPTIONS.values():
        if not option.applies(facts):
            continue
        if option.group == group:
            items.append(option_item(option, audience))
        elif WITHIN.get(option.group, "match") == group and option.group not in seen:
            seen.add(option.group)
            items.append(_group_item(option.group, audience))
    return items


def _group_item(group: Group, audience: Audience) -> Item:
    name = audience.words(f"group-{group}")
    holds = " ".join(audience.words("sentence", text=item.label) for item in _items(group, audience))
    return Item(name, Open(partial(group_menu, group)), help=holds, rows=(Row(f"{name}…"),))


def _reset(audience: Audience) -> Item:
    words = audience.words
    return Item(words("option-reset"), ask(words("ask-reset-options"), ResetOptions()), help=words("about-reset"))


def _by_name(audience: Audience) -> dict[str, Intent | None]:
    """A typed line reaches every option of this game from every list, also one that does nothing just now."""
    if not audience.typed:
        return {}
    options = [option for option in OPTIONS.values() if audience.settings.game in option.games]
    items = [*_items("match", audience), _reset(audience), *(option_item(option, audience) for option in options)]
    former = {name: option_item(OPTIONS[key], audience).intent for name, key in FORMER_NAMES.items()}
    return former | {item.label: item.intent for item in items}
