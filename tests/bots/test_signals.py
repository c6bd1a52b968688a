from functools import cache
from itertools import islice

import pytest

from tests.rigs.bots import need_search, think_less
from tests.rigs.signals import leads, paired_leads
from tricktalk.bots import levels


@cache
def pairs(game):
    return list(islice(paired_leads(game), 70))


@pytest.mark.slow
@pytest.mark.parametrize("level", ["intermediate", "advanced", "expert"])
@pytest.mark.parametrize("game", ["jass", "schieber"])
def test_the_suit_that_the_partner_discarded_is_led_less_than_half_as_often(game, level, monkeypatch):
    if levels.searches(level):
        need_search()
        think_less(monkeypatch)
    discarded, other = leads(pairs(game), level)
    assert 2 * discarded < other
