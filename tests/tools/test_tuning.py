from click.testing import CliRunner
from msgspec import json

from exploding_tui.bots.weights import Tuned, tuned_weights
from tools.tuning import tune


def test_tuning_moves_only_one_set_of_weights(tmp_path):
    out = tmp_path / "weights.json"
    small = ["--rounds", "1", "--pairs", "6", "--games", "4", "--jobs", "1", "--out", str(out)]
    assert CliRunner().invoke(tune, small).exit_code == 0
    tuned = json.decode(out.read_bytes(), type=Tuned)
    assert tuned.duel != tuned_weights().duel
    assert tuned.crowd == tuned_weights().crowd
