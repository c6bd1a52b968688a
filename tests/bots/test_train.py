import pytest

from tests.rigs.bots import need_search


@pytest.mark.slow
def test_training_learns_and_gives_the_same_weights_when_it_was_stopped_halfway(tmp_path, monkeypatch, capsys):
    need_search()
    import numpy as np

    from tricktalk.bots import train, weights
    from tricktalk.bots.network import mind, unpacked

    monkeypatch.setattr(train, "STAGES", 2)
    whole = train.train("apple5", tmp_path / "whole", (4096, 4096), seed=3)

    def stop(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(train, "duel", stop)
        with pytest.raises(KeyboardInterrupt):
            train.train("apple5", tmp_path / "parts", (4096, 4096), seed=3)
    capsys.readouterr()
    assert train.train("apple5", tmp_path / "parts", (4096, 4096), seed=3).read_bytes() == whole.read_bytes()
    assert capsys.readouterr().out.startswith("apple5: stage 2 of 4")

    minds = mind(unpacked(weights.read(whole)), 1), mind(train.newborn(3)[0], 1)
    assert train.duel(train.APPLE, 5, 1000, minds, np.zeros((2, train.SIZE), np.int64)) > 0.1
