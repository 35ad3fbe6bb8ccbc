import pytest

from tests.support.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_model_views_and_history_agree_under_random_use(launch, game, tmp_path, seed):
    monkey = Monkey(launch(game), tmp_path, seed)
    for _ in range(600):
        monkey.step()
    for kind in "human moves", "dialogs", "comments", "steps with variations", "pictures compared":
        assert monkey.seen[kind] > 0
