"""A course for each game. The words are in the lessons' locale files, under the names of the lessons and the tasks."""

from tricktalk.coach.lessons import Lesson, Task

_NO_SPADES = "C7 D6 D8 D9 DK DA H7 HQ HA"
_FOLLOW = Task("follow", "HA", "play", "win")
_LEAD = Task("lead", "C7", "hand")
_DISCARD = Task("discard", "D6 D8 D9 H7", "table")

_TOP_TRUMPS = "C7 CK D8 DA H6 HQ S8 S9 SJ"
_NINE = Task("nine", "S9", "trump", "win")
_JACK = Task("jack", "SJ")

_LOW_TRUMPS = "C7 CQ D6 DJ H7 HK S6 S8 SK"
_CUT = Task("cut", "S6", aim="win")
_OVERTRUMP = Task("overtrump", "SK", "playable", "win")

_SPARE = Task("spare", "D6", "score", "spare")

# The one lesson in which the bots' cards are meant as signals.
SIGNALS = Lesson(
    "signals",
    "jass",
    3,
    (
        "D7 D8 DJ H9 HJ HA S7 S8 SK",
        "C7 C10 DK DA H6 H8 HQ S9 SQ",
        "C8 C9 CK CA D6 D9 DQ S10 SA",
        "C6 CJ CQ D10 H7 H10 HK S6 SJ",
    ),
    (
        *(Task("watch", "HJ"), "H6 D6 H7"),
        *(Task("call", "S7 S8", "known"), "S9 SA S6"),
        *("CA C6", Task("warn", "D7 D8 DJ"), "C7"),
        *("S10 SJ", Task("returned", "SK", "why", "win"), "SQ"),
    ),
    untold="trump:H",
)

JASS = (
    Lesson(
        "tricks",
        "jass",
        0,
        (_NO_SPADES, "HK CA CK", "H6 C6 C9", "H8 C8 CJ"),
        ("HK H6 H8", _FOLLOW, _LEAD, "CA C6 C8", "CK C9 CJ", _DISCARD),
        untold="trump:S",
        before_trumps=True,
    ),
    Lesson(
        "partner",
        "jass",
        0,
        ("C6 C8 CQ D6 D10 DK H6 H10 HK", "H7 D8", "HA D7", "H8 DA"),
        ("H7 HA H8", Task("give", "H10", "playable", "give"), "D7 DA", _SPARE, "D8"),
        untold="trump:S",
        before_trumps=True,
    ),
    Lesson(
        "trumps",
        "jass",
        0,
        (_TOP_TRUMPS, "SA SK", "S6 S10", "S7 SQ"),
        ("trump:S", "SA S6 S7", _NINE, _JACK, "SK S10 SQ"),
    ),
    Lesson(
        "cutting",
        "jass",
        2,
        (_LOW_TRUMPS, "SQ D7", "H6 DA", "HA S10"),
        ("trump:S", "HA", _CUT, "SQ H6", "D7 DA S10", _OVERTRUMP),
    ),
    Lesson(
        "choosing",
        "jass",
        3,
        ("C7 CA D8 S6 H7 H9 HJ HK HA", "H6 HQ", "H10", "H8"),
        (Task("choose", "trump:H", "suits"), Task("draw", "HJ", "unseen"), "H6 H10 H8"),
    ),
    Lesson(
        "passing",
        "jass",
        3,
        ("C7 C10 D6 D8 DQ H7 H8 S6 SK", "C6", "CJ C9 CA CK", "C8"),
        (Task("pass", "pass", "pass"), "trump:C", Task("support", "C10 C7"), "C6 CJ C8"),
    ),
    Lesson(
        "practice",
        "jass",
        3,
        (
            "C6 CA D7 D10 H8 S7 S9 SJ SK",
            "C7 CK D6 DQ DK H6 HJ S8 SA",
            "C8 C10 D9 DA H7 H10 HA S6 S10",
            "C9 CJ CQ D8 DJ H9 HQ HK SQ",
        ),
    ),
    SIGNALS,  # after the whole round, which a newcomer should reach in ten minutes
)

APPLE = (
    Lesson(
        "tricks",
        "apple",
        0,
        (_NO_SPADES, "HK CA CK", "H8 C8 CJ"),
        ("HK H8", _FOLLOW, _LEAD, "CA C8", "CK CJ", _DISCARD),
        turned="S7",
        before_trumps=True,
    ),
    Lesson(
        "safe",
        "apple",
        0,
        ("C6 C8 CQ D6 D10 DK H7 HK HA", "DA H10", "D7 H6"),
        ("DA D7", _SPARE, "H10 H6", Task("reach", "HA", aim="win")),
        turned="S7",
        before_trumps=True,
    ),
    Lesson("trumps", "apple", 0, (_TOP_TRUMPS, "SA SK", "S6 SQ"), ("SA S6", _NINE, _JACK, "SK SQ"), turned="S7"),
    Lesson(
        "cutting",
        "apple",
        1,
        (_LOW_TRUMPS, "SQ DA", "HA S10"),
        ("HA", _CUT, "SQ", "DA S10", _OVERTRUMP),
        turned="S7",
    ),
    Lesson(
        "six",
        "apple",
        2,
        ("C8 CA D7 DK H9 HQ S6 S10 SK", "S7", "S8"),
        (Task("six", "six", "six"), _JACK._replace(tip="unseen"), "S7 S8"),
        turned="SJ",
    ),
    Lesson(
        "kitty",
        "apple",
        2,
        ("C6 C7 C9 D6 D8 DJ H7 H8 HQ", "CK S6 S7 D7 D9 H6 HJ C8 DQ", "CA S8 SQ D10 DK H9 HK CJ CQ"),
        (Task("kitty", "kitty", "kitty"),),
        turned="SA",
    ),
    Lesson(
        "practice",
        "apple",
        2,
        ("C8 CA D7 D10 HQ HA S6 S9 SK", "C6 CK D6 DQ DA H6 HJ S8 S10", "C7 C10 D9 DK H7 H10 HK S7 SQ"),
        turned="SA",
    ),
)

NINES = (
    Lesson(
        "tricks",
        "nines",
        0,
        ("C7 D2 D4 D6 D8 D9 DJ DQ DK DA H7 HQ HA", "HK CA CK", "H8 C8 CJ"),
        ("HK H8", _FOLLOW, _LEAD, "CA C8", "CK CJ", _DISCARD._replace(good="D2 D4 D6 D8 D9 H7")),
        untold="keep keep keep",
        before_trumps=True,
        number=2,
    ),
    Lesson(
        "counting",
        "nines",
        0,
        ("C4 CK D2 D5 D6 D8 D9 DJ DQ H3 H10 HK HA", "CA SA", "C6 S5"),
        ("CA C6", Task("must-follow", "C4", "playable"), "SA S5", Task("ruff", "H3", "trump", "win")),
        untold="keep keep keep",
    ),
    Lesson(
        "trade",
        "nines",
        0,
        (
            "C2 C5 C8 C9 D3 D4 D7 DJ H2 S3 S6 S7 S10",
            "C3 C7 CK D2 D8 DQ H3 H7 HJ S2 S8 SJ SA",
            "C4 C10 CJ D5 D9 DK H4 H6 H9 HQ S4 S9 SQ",
        ),
        (Task("trade", "trade", "trade"),),
    ),
    Lesson(
        "plain",
        "nines",
        2,
        ("C5 D4 D9 H6 S2 S3 S4 S5 S6 S7 S8 SK SA", "S9 SQ C2", "S10 SJ D2"),
        (
            *("keep", Task("keep", "keep", "keep"), "keep"),
            *(Task("top", "SA SK"), "S9 S10", Task("second", "SK SA", "unseen"), "SQ SJ", Task("small", "S2"), "C2 D2"),
        ),
        number=5,
    ),
    Lesson(
        "practice",
        "nines",
        2,
        (
            "C3 C9 CA D5 DK DA H4 H9 HQ HA S2 S7 SK",
            "C2 C7 CK D2 D8 DQ H3 H7 HK S3 S8 SJ SA",
            "C4 C10 CQ D4 D9 DJ H2 H6 H10 HJ S4 S9 SQ",
        ),
    ),
)

# Every hand is given in full, since filling it up would add Weis.
SCHIEBER = (
    Lesson(
        "obenabe",
        "schieber",
        3,
        (
            "C9 CK CA DK DA H7 HA S6 S9",
            "C6 C7 D8 D9 DQ H10 HJ S8 SA",
            "C8 C10 DJ H6 H8 H9 HQ S10 SQ",
            "CJ CQ D6 D7 D10 HK S7 SJ SK",
        ),
        (Task("obenabe", "trump:obenabe", "suits"), Task("cash", "CA"), "C6 C8 CJ", Task("bock", "CK"), "C7 C10 CQ"),
    ),
    Lesson(
        "undenufe",
        "schieber",
        1,
        (
            "C9 CJ D6 DK DA H8 HQ HA S10",
            "CK CA DJ H9 H10 S9 SJ SQ SA",
            "C6 C7 D9 D10 H6 H7 HJ S6 S7",
            "C8 C10 CQ D7 D8 DQ HK S8 SK",
        ),
        (
            *("trump:undenufe H6 HK", Task("eight", "H8", aim="give"), "H9"),
            *("D9 D7", Task("under", "D6", aim="win"), "DJ"),
        ),
    ),
    Lesson(
        "weis",
        "schieber",
        3,
        (
            "C7 CK D6 D10 H8 H9 H10 HJ S9",
            "C6 C8 C9 C10 D7 H6 HK SJ SA",
            "D9 DQ DK DA H7 HA S6 S10 SQ",
            "CJ CQ CA D8 DJ HQ S7 S8 SK",
        ),
        (Task("announce", "HJ"), "H6 H7 HQ", Task("shown", "D10", "weis"), "D7 DA D8"),
        untold="trump:H",
    ),
    Lesson(
        "stoeck",
        "schieber",
        1,
        (
            "C8 CA D7 D10 H6 HJ S7 SQ SK",
            "C7 C9 C10 CQ D8 DJ H9 S8 SA",
            "CK D6 D9 DK DA HK HA S9 SJ",
            "C6 CJ DQ H7 H8 H10 HQ S6 S10",
        ),
        ("trump:S SJ S6", Task("half", "SK SQ"), "S8", "S9 S10", Task("stoeck", "SQ SK"), "SA"),
    ),
    Lesson(
        "double",
        "schieber",
        3,
        (
            "C7 H6 H9 HJ HQ S6 S9 SJ SQ",
            "CA D6 D7 D10 DJ DK DA S10 SK",
            "C8 C10 CQ D9 H8 HA S7 S8 SA",
            "C6 C9 CJ CK D8 DQ H7 H10 HK",
        ),
        (Task("double", "trump:S"),),
    ),
    Lesson(
        "single",
        "schieber",
        1,
        (
            "C7 C10 CQ D7 D10 DQ HK S10 SQ",
            "C9 D8 DJ H6 H7 H9 H10 SJ SA",
            "C8 CK D6 DA HQ S6 S8 S9 SK",
            "C6 CJ CA D9 DK H8 HJ HA S7",
        ),
        ("pass", Task("single", "trump:D")),
    ),
    SIGNALS._replace(game="schieber"),
    Lesson(
        "practice",
        "schieber",
        3,
        (
            "C6 CA D7 D10 H8 S9 SJ SQ SK",
            "C8 D8 D9 DK DA H7 H9 S8 SA",
            "C9 CJ CK DQ HJ HK S6 S7 S10",
            "C7 C10 CQ D6 DJ H6 H10 HQ HA",
        ),
    ),
)

COURSES = {"jass": JASS, "apple": APPLE, "nines": NINES, "schieber": SCHIEBER}


def lesson_named(game: str, name: str) -> Lesson:
    return next(lesson for lesson in COURSES[game] if lesson.name == name)


def lesson_about(game: str, names: tuple[str, ...]) -> Lesson:
    """The first of these that the game's course has, or else that another course has."""
    courses = (COURSES[game], *COURSES.values())
    return next(lesson for course in courses for name in names for lesson in course if lesson.name == name)
