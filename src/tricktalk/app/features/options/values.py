"""One option in a menu: its item, and the list or the field that it opens."""

from functools import partial
from typing import Any

from tricktalk.app.intents import ChangeAnd, CloseAnd, Open, SetOption, StepOption, TypeOption
from tricktalk.app.panels.common import ask
from tricktalk.app.panels.panel import Intent, Item, Panel
from tricktalk.app.telling.audience import Audience
from tricktalk.narration.words import Words, capital
from tricktalk.options import LONGEST_RELAY, REGIONS, Group, Option, Settings, Value

# Names that were reworded, and that scripts may still type.
FORMER_NAMES = {"رموز ASCII فقط": "ascii", "Schweizer Regeln": "swiss", "Règles suisses": "swiss"}
FORMER_VALUES = {"collect": {"بمفتاح Enter": "key"}}


def option_name(words: Words, option: Option[Any]) -> str:
    return words(f"option-{option.key}")


def value_label(words: Words, option: Option[Any], value: Value) -> str:
    if option.is_switch:
        return words("value-on" if value else "value-off")
    if option.kind == "names":
        return str(value) or words(f"place-{option.key.removeprefix('name_')}")
    if option.default == "":
        return str(value) or words(f"value-{option.key}-none")
    if option.key == "level":
        return capital(words(f"level-{value}"))
    if isinstance(value, int):
        return words(f"value-{option.kind}", count=value)
    return words(f"value-{option.kind}-{value}")


def shows_on_table(group: Group) -> bool:
    return group in ("table", "hand")


def offered(option: Option[Any], settings: Settings) -> tuple[Value, ...]:
    """The values of a switch or a choice. A region's card words belong to its language."""
    if option.key == "card_words":
        usable = (words for words in option.choices if REGIONS.get(words, settings.language) == settings.language)
        return tuple(usable)
    return option.choices or (True, False)


def place_among(option: Option[Any], settings: Settings) -> int:
    """A value that is not offered acts as the first."""
    values, now = offered(option, settings), settings[option.key]
    return values.index(now) if now in values else 0


def option_item(option: Option[Any], audience: Audience) -> Item:
    words, settings = audience.words, audience.settings
    now = offered(option, settings)[place_among(option, settings)] if option.choices else settings[option.key]
    step = partial(StepOption, option.key) if option.is_switch or option.choices or option.span else None
    label, value = option_name(words, option), value_label(words, option, now)
    return Item(label, _enter(option, audience), value, help=words(f"about-{option.kind}"), step=step)


def _enter(option: Option[Any], audience: Audience) -> Intent:
    # Typed lines name a switch's value too, so that a script does the same whatever it finds.
    if option.is_switch and not audience.typed:
        return flip(option, audience)
    return Open(partial(value_list if option.choices or option.is_switch else _field, option))


def flip(option: Option[Any], audience: Audience) -> Intent:
    words, flipped = audience.words, SetOption(option.key, not audience.settings[option.key])
    if option.key == "system_voice" and not flipped.value:
        return ask(words("ask-voice-off"), flipped, words("ask-voice-off-silence"))
    return flipped


def _explained(option: Option[Any], audience: Audience) -> tuple[str, ...]:
    """Typed lines have no selection to ask about."""
    wanted = audience.typed or audience.settings.verbosity == "teaching"
    return (audience.words(f"about-{option.kind}"),) if wanted else ()


def value_list(option: Option[Any], audience: Audience, moved: int = 0) -> Panel:
    """It opens on the value in force, or so many beyond it."""
    words, settings, previews = audience.words, audience.settings, shows_on_table(option.group)
    items = [
        Item(
            value_label(words, option, value),
            CloseAnd(SetOption(option.key, value)),
            help=words(f"about-{option.kind}"),
            preview={option.key: value} if previews else None,
        )
        for value in offered(option, settings)
    ]
    start = (place_among(option, settings) + moved) % len(items)
    if option.key == "view" and audience.view != "table" and audience.can_draw and not settings.table_speech:
        # The switch is listed only on the table, and who needs it could not hear it there.
        speaking = CloseAnd(ChangeAnd("table_speech", True, SetOption("view", "table")))
        items.append(Item(words("view-speaking-table"), speaking, help=words("about-table_speech")))
    former = {name: CloseAnd(SetOption(option.key, v)) for name, v in FORMER_VALUES.get(option.key, {}).items()}
    title, lines = option_name(words, option), _explained(option, audience)
    return Panel("menu", title, tuple(items), lines, start=start, previews=previews, by_name=former)


def _field(option: Option[Any], audience: Audience) -> Panel:
    words = audience.words
    now = value_label(words, option, audience.settings[option.key])
    if option.span:
        how = words("field-number", least=option.span[0], most=option.span[1], now=now)
    else:
        how = words("field-relay" if option.key == "relay" else "field-name", now=now)
    lines = (how, *_explained(option, audience))
    accept, longest = partial(TypeOption, option.key), LONGEST_RELAY if option.key == "relay" else Panel.longest
    return Panel("field", option_name(words, option), lines=lines, accept=accept, longest=longest)
