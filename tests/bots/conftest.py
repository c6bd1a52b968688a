import pytest

from tests.rigs.bots import SEEDS, need_search
from tricktalk.bots import levels


@pytest.fixture(params=["intermediate", "advanced", "policy", pytest.param("expert", marks=pytest.mark.slow)])
def choices(request):
    """The moves that a bot makes there, over several seeds."""
    if request.param == "expert":
        need_search()
    choose, level = (
        (levels.choose_without_search, "expert") if request.param == "policy" else (levels.choose, request.param)
    )
    return lambda view: {choose(view, level, seed) for seed in SEEDS}
