"""The lessons of Fox and Geese, and the map of the formations."""

from random import Random

import pytest

from core.engine import Record
from core.engine.foxgeese import FOXGEESE
from core.engine.foxgeese.formations import FORMATIONS, stand_of
from core.engine.foxgeese.traps import trap_in
from core.model.training.exercise import Exercise
from core.model.training.tutor import Help
from foxgeese_qt.course import COURSE
from foxgeese_qt.course.basics import BLOCKS
from foxgeese_qt.course.traps import GAPS, TRAP_LESSONS
from tests.support import plain
from tests.support.driver import lay_out, wait

parse, LESSONS = FOXGEESE.parse_position, COURSE.lessons


def wins(position):
    return [m for m in position.moves() if plain.winner_of(position.play(m)) == position.turn]


def played(step):
    """Return the record of a step that is played well, and each of its cues."""
    record, cues = Record.new(FOXGEESE, start=step.position), []
    while (cue := step.tutor.cue(record)).right:
        cues.append(cue)
        record = record.play(cue.right[0])
        if reply := step.tutor.reply(record):
            record = record.play(reply)
    return record, cues


def open_step(app, title, step):
    app.command(app.do.learn)
    app.tile(title)
    attempt = app.controllers.modes.current.attempt
    attempt.show_step(step)
    return attempt


def test_each_exercise_accepts_exactly_the_winning_moves():
    for text, answer in (BLOCKS | GAPS).items():
        assert wins(parse(text)) == [FOXGEESE.parse_move(answer)], text
    for step in LESSONS["holding"].steps(Random(0)):
        assert list(played(step)[1][0].right) == wins(step.position)


def test_each_case_of_a_trap_is_that_trap_and_has_one_way_to_win():
    for trap, _, cases in TRAP_LESSONS:
        for text, names in cases.items():
            position, line = parse(text), list(map(FOXGEESE.parse_move, names.split()))
            assert trap_in(position, line).lesson == trap.lesson, text
            for move in line:
                assert position.turn == "geese" or wins(position) == [move], text
                position = position.play(move)


def test_every_step_of_the_map_is_taught_before_it_is_asked_for():
    taught, steps = set(), set()
    for name in "march", "alarms", "cup", "ramp", "kite", "stars":
        taught.add(name)
        records = [played(step)[0] for step in LESSONS[name].steps(Random(1))]
        assert (
            stand_of(records[1].positions[0]).rank % 2 != stand_of(records[2].positions[0]).rank % 2
        )
        assert records[-1].result == "geese"
        for position in (at for record in records for at in record.positions[:-1:2]):
            stand = stand_of(position)
            assert stand.lesson(position.fox) in taught
            steps.add((stand.formation, position.fox in stand.alarms))
    assert len(steps) == len(FORMATIONS) + sum(bool(each.alarms) for each in FORMATIONS)


def test_each_formation_is_practised_on_several_ranks_with_no_help():
    facts = {fact.name: fact for lesson in LESSONS.values() for fact in lesson.facts}
    assert len(facts) == len(FORMATIONS)
    for formation in FORMATIONS:
        steps = [facts[f"formation {formation.key}"].drill(Random(seed)) for seed in range(8)]
        stands = {stand_of(step.position) for step in steps}
        assert ({stand.formation for stand in stands}, len(stands) > 1) == ({formation}, True)
        assert [cue.help for cue in played(steps[0])[1]] == [Help.NONE]


def test_help_fades_over_the_whole_games():
    helps = []
    for name in "game-with-stars", "game-with-map", "game-from-memory":
        (step,) = LESSONS[name].steps(Random(name))
        record, cues = played(step)
        assert (record.positions[0], record.result) == (FOXGEESE.start, "geese")
        helps += [cue.help for cue in cues]
    assert (helps, set(helps)) == (sorted(helps, reverse=True), set(Help))


def test_a_winning_move_off_the_map_is_not_called_a_loss(launch, monkeypatch):
    monkeypatch.setattr(Exercise, "reply_ms", 0)
    app = launch("foxgeese")
    open_step(app, "A game from memory", 0)
    assert (app.scene.state.idea, app.views.idea.isVisible()) == (None, False)
    app.play(FOXGEESE.parse_move("b1-a2"))
    assert "b1-a2 is off the map" in app.card
    assert (str(app.scene.state.idea.title), app.scene.state.hint) == ("The Wall", None)
    app.play(FOXGEESE.parse_move("h1-g2"))
    wait(lambda: app.scene.state.playable)
    assert app.scene.state.idea is None


@pytest.mark.parametrize(("size", "shows_map"), [((1120, 780), True), ((800, 600), False)])
def test_the_map_is_shown_where_it_fits_and_is_described(launch, size, shows_map):
    app = launch("foxgeese")
    open_step(app, "Cup, Spoon, Swan", 0)
    app.window.resize(*size)
    lay_out()
    view = app.views.idea.widget.view
    assert (view.isVisible(), view.shows_map, view.grab().isNull()) == (True, shows_map, False)
    assert view.accessibleDescription() == (
        "The Hook has geese on b3, d3, f3, g4. Its usual step makes the Stair. "
        "With the fox on an alarm square (e4), make the Cup."
    )
    assert [str(mark.name) for mark in app.views.legend.shown] == ["formation", "alarm square"]
