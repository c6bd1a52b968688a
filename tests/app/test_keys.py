"""Playroom's keys, and the hand."""

import pytest

from tests.rigs.player import Player, position
from tricktalk.app.features.commands import COMMANDS
from tricktalk.app.input.layouts import hotkey
from tricktalk.engine.rounds import Deal
from tricktalk.engine.state import State, table

HANDS = (
    "C6 CA D10 H7 HK S6 S9 SJ SA",
    "C7 C8 D6 D7 HA H6 S7 S8 S10",
    "C9 C10 CJ D8 D9 DJ H8 H9 SQ",
    "CQ CK DQ DK DA H10 HJ HQ SK",
)


def jass(*moves, dealer=3):
    state = State.start(*table("jass", 4), Deal(dealer, tuple(tuple(hand.split()) for hand in HANDS), ()))
    for move in moves:
        state, _ = state.play(move)
    return state


@pytest.fixture
def player():
    """Spades are trump. West took the first trick, and has led again."""
    return Player().at(jass("trump:S", "H7", "HA", "H8", "H10", "H6", "H9", "HQ"))


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ("cCؤс", "6 of hearts by West, 9 of hearts by North, queen of hearts by East."),
        ("1١&", "6 of hearts by West."),
        ('3٣"', "Queen of hearts by East."),
        ("4٤'5(", "Only 3 cards are on the table."),
        ("aشф", "Trump is spades."),
        ("fبа", "Hearts led."),
        ("gلп", "The six is swapped only in Apple."),
        ("hاр", "Jass has no kitty and no trade."),
        ("sسы", "Score: your team 0, opponents 21. This round: 0 to 21."),
        ("vرм", "Nobody has shown a missing suit yet."),
        ("eثу", "You and North against West and East. Round 1, dealt by East."),
        ("wصц", "Clubs: 6, ace. Diamonds: 10. Spades: 6, ace, 9, jack. Hearts: king."),
        ("pحз", "Spades: 6, ace, 9, jack. Hearts: king."),
        (
            "lمд",
            "West took 21 points: 7 of hearts by you, ace of hearts by West, 8 of hearts by North, "
            "10 of hearts by East.",
        ),
        ("uعг", "Unseen hearts: jack. Unseen trumps: king, queen, 10, 8, 7."),
        ("nىт", "A rematch comes after the match. Finish this one, or press M for the main menu."),
    ],
)
def test_a_key_answers_alike_on_every_layout(player, keys, answer):
    assert [player.press("escape", key) for key in keys] == [answer] * len(keys)
    assert player.says[-1].interrupt


def test_keys_that_ask_work_in_a_list_but_are_text_in_a_field(player):
    assert player.press("alt+o", "f") == "Hearts led."
    player.go_to("Name on your left")
    assert player.press("enter", "f", "ب", "enter") == "Name on your left: fب"


def test_every_hotkey_has_its_arabic_and_russian_place():
    letters = {key for command in COMMANDS.values() for key in command.keys if len(key) == 1 and not key.isdigit()}
    assert letters <= {hotkey(chr(code)) for code in range(0x600, 0x650)}
    assert letters - {"?"} <= {hotkey(chr(code)) for code in range(0x410, 0x430)}


def test_the_turn_is_one_message_in_braille_and_r_brings_it_back(player):
    whole = "Your turn. 6 of hearts by West, 9 of hearts by North, queen of hearts by East. Selected: King of hearts."
    braille = "Selected: King of hearts. Your turn. 6 of hearts by West, 9 of hearts by North, queen of hearts by East."
    assert (player.says[-1].text, player.says[-1].braille) == ("Your turn. Selected: King of hearts.", braille)
    for keys in (("up", "down", "r"), "t", ["escape"]):
        assert (player.press(*keys), player.says[-1].braille) == (whole, braille)
    assert player.press("f", "r") == "Hearts led."
    assert player.press("r") == whole


def test_arrows_go_along_the_hand_and_jump_between_suits(player):
    assert player.press("home") == player.press("up") == "6 of clubs, not playable"
    assert player.press("down") == "Ace of clubs, not playable"
    assert player.press("right", "right") == "Spades: 6, ace, 9, jack."
    assert player.press("end") == player.press("down") == "King of hearts"
    assert player.press("tab") == "6 of spades, trump"
    assert player.press("backtab") == "King of hearts"
    assert len(player.state.round.trick) == 3


def test_on_the_table_the_arrow_pairs_change_places():
    player = Player(view="table").at(jass("trump:S"))
    assert player.press("right") == "Ace of clubs"
    assert player.press("down") == "Diamonds: 10."


@pytest.mark.parametrize(
    ("order", "hand"),
    [
        ("rising", "C6 CA D10 S6 SA S9 SJ H7 HK"),
        ("falling", "CA C6 D10 SJ S9 SA S6 HK H7"),
        ("trumps_first", "S6 SA S9 SJ H7 HK C6 CA D10"),
        ("by_rank", "C6 S6 H7 S9 D10 SJ HK CA SA"),
    ],
)
def test_the_hand_is_in_the_chosen_order(order, hand):
    assert Player(hand_order=order).at(jass("trump:S")).presenter.hand == tuple(hand.split())


def test_a_refusal_names_the_rule_and_the_way_out(player):
    assert player.press("home", "enter") == "You must follow hearts, or cut with spades."
    assert player.cues[-1].name == "refusal"


def test_after_a_play_the_selection_stays_at_that_place(player):
    player.select("SA")
    assert player.press("enter").startswith("You cut with the ace of spades. You take 14 points.")
    assert player.presenter.selected == "S9"


def test_trump_is_chosen_from_a_list_that_escape_leaves():
    player = Player().at(jass())
    assert player.heard[-1] == "Your turn to choose trump. Enter opens the list."
    assert player.press("down") == "Ace of clubs"
    assert player.press("a") == "Choose trump. Clubs: 6, ace"
    assert player.press("escape") == "Your turn to choose trump. Selected: Ace of clubs."
    assert player.press("enter", "end") == "Let my teammate choose the trump suit"
    assert player.press("enter").startswith("You let your teammate choose. North chooses")


def test_the_partner_who_was_passed_to_cannot_pass_back():
    player = Player().at(jass("pass", dealer=1))
    assert player.press("enter", "end") == "Hearts: 7, king"


def test_nines_offers_keep_first_and_h_asks_before_trading():
    player = Player().at(position("nines"))
    spare = set(player.state.round.deal.spare)
    assert player.press("enter") == "Keep or trade. Keep"
    assert player.press("escape", "h").startswith("Trade your hand for the spare hand?")
    assert player.press("enter").startswith("You trade your hand. Your hand.")
    assert set(player.presenter.hand) == spare


def holds_the_six(state):
    return "six" in state.legal()


def test_the_kitty_asks_first_and_warns_of_the_card_just_swapped_for():
    player = Player().at(position("apple", 3, holds_the_six))
    turned = player.app.words.card(player.state.round.turned)
    assert player.heard[-1].endswith(f"G swaps your 6 for the {turned}. H takes the kitty.")
    said = player.press("g")
    assert said.startswith(f"You swap the 6 for the {turned}.") and "kitty" not in said
    assert player.press("a").endswith("You swapped the 6 for it.")
    assert f"You would lose the {turned}" in player.press("h")
    assert player.press("s") == "Cancelled."
    assert player.press("h", "enter").startswith("You take the kitty.")


@pytest.mark.parametrize("key", ["لا", "لأ", "لإ", "لآ"])
def test_the_arabic_keys_of_two_letters_do_nothing(key):
    player = Player().at(position("apple", 3, holds_the_six))
    assert player.press(key) == "That looked like typing, so nothing happened."
    assert not player.state.round.moves and not player.app.panels.top


def test_no_swap_is_made_from_under_a_menu():
    player = Player().at(position("apple", 3, holds_the_six))
    assert player.press("alt+o", "g") == "Close the menu first, with Escape."


def test_a_second_enter_after_a_summary_does_nothing():
    player = Player(game="apple").new().finish_round()
    player.press("enter")
    state = player.state
    assert player.press("enter", after=0.2) == "" and player.state is state


def test_a_second_enter_after_choosing_trump_does_not_lead():
    player = Player().at(jass())
    player.press("enter", "enter")
    assert player.press("enter", after=0.2) == ""
    assert player.press("enter", after=0.2).startswith("You lead the 6 of clubs.")


def test_the_actions_menu_lists_what_is_possible_with_its_key():
    player = Player().at(position("apple", 3, holds_the_six))
    player.press("f2")
    keys = {item.label: item.key for item in player.app.panels.top.panel.items}
    assert (keys["Swap the six of trumps"], keys["Take the kitty"], keys["Score"]) == ("G", "H", "S")
    assert "Rematch" not in keys
    assert player.choose("Swap the six").startswith("You swap the 6")


def test_help_is_read_a_paragraph_at_a_time(player):
    assert player.press("?").startswith("Help. Down reads the next paragraph")
    paragraphs = [player.press("down") for _ in range(45)]
    assert any(text.startswith("Jass is for two teams") for text in paragraphs)
    assert "F: Suit led" in paragraphs and not any("Nines" in text for text in paragraphs)


def test_quitting_asks_first(player):
    assert player.press("q", "x") == "Cancelled." and not player.app.ended
    assert player.press("q", "enter") == "Goodbye. Continue brings this match back." and player.app.ended


def test_without_a_match_a_key_says_so():
    assert Player().menu().press("s") == "No match is being played."
