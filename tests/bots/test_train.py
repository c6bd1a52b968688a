import re

import pytest

from tests.rigs.bots import need_search

pytestmark = pytest.mark.slow


@pytest.fixture
def trainer(monkeypatch, tmp_path):
    """With no shipped weights to start from."""
    need_search()
    from tricktalk.bots.policy import weights
    from tricktalk.bots.training import parts, trainer

    monkeypatch.setattr(trainer, "STAGES", 4)
    monkeypatch.setattr(parts, "EXAMPLES", 60)
    monkeypatch.setattr(parts, "file_of", lambda variant, part, folder=tmp_path: weights.file_of(variant, part, folder))
    return trainer


@pytest.mark.parametrize(
    ("part", "deals", "rate", "gain"),
    [("policy", 8192, 0.008, 0.1), ("club", 2048, 0.008, 5), ("guess", 16384, 0.1, 0.15)],
)
def test_each_part_learns_and_comes_out_the_same_when_it_was_stopped_halfway(
    trainer, tmp_path, monkeypatch, capsys, part, deals, rate, gain
):
    whole = trainer.train("apple5", part, tmp_path / "whole", deals, rate, 3)
    first, *_, last = map(float, re.findall(r"of 4, (\S+)", capsys.readouterr().out))
    assert last > gain + (0 if part == "policy" else first)

    def stop(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("builtins.print", stop)
        with pytest.raises(KeyboardInterrupt):
            trainer.train("apple5", part, tmp_path / "parts", deals, rate, 3)
    assert trainer.train("apple5", part, tmp_path / "parts", deals, rate, 3).read_bytes() == whole.read_bytes()
    assert capsys.readouterr().out.startswith(f"apple5-{part}: stage 2 of 4")
