import pytest

from core.engine import tasks
from tests.support.driver import wait


def test_a_real_clock_runs_out(start):
    app = start("foxgeese", '[TimeControl "1"] b1-c2')
    wait(lambda: app.record.result == "geese")


def test_a_level_is_given_only_a_share_of_its_time(start, game):
    app, given = start(game), []
    submit = app.session.engine.submit

    def note(owner, task, *arguments, **options):
        given.extend([options["seconds"]] if task is tasks.choose else [])
        submit(owner, task, *arguments, **options)

    app.session.engine.submit = note
    app.load(f'[TimeControl "4"] [{game.sides[1]} "{game.levels[-1].name}"]')
    app.play(game.start.moves()[0])
    wait(lambda: len(app.moves) == 2)
    assert given == [pytest.approx(0.2, abs=0.01)]
