"""Resigning, agreeing a draw, and playing again, at one computer."""

from core.engine import parse_game
from tests.support.driver import wait

TWO = '[XName "Ann"] [OName "R&D"]'


def test_resigning_against_a_level_is_a_loss_like_any_other(launch, game):
    first, second = game.sides
    app = launch(game, f'[{second} "{game.levels[0].name}"]')
    assert not app.do.resign.isEnabled()
    app.play(game.start.moves()[0])
    app.command(app.do.resign, "Cancel")
    assert app.library == []
    app.command(app.do.resign, "Resign")
    assert parse_game(*app.library).tree.record().ending == (second, "resignation")
    assert app.session.progress.tally(game.levels[0].name, first, assisted=False) == (0, 1, 0)
    assert (app.do.resign.isEnabled(), app.scene.state.playable) == (False, False)
    app.press("Review the game")
    wait(lambda: app.session.reviewer.review)
    app.dispose()
    assert launch(game).banner.endswith(" resigned.")


def test_undo_takes_back_a_resignation_alone_and_redo_repeats_it(launch):
    app = launch("qubic", f"{TWO} 111 222")
    app.command(app.do.resign, "RD resigns")
    assert (app.banner, app.card) == ("X wins | R&D resigned.", "Ann wins | R&D resigned.")
    app.command(app.do.undo)
    assert (app.moves, app.record.result) == (["111", "222"], "*")
    app.command(app.do.redo)
    assert (app.record.result, len(app.library)) == ("X", 1)
    app.command(app.do.undo)
    app.click("333")
    app.command(app.do.undo)
    assert app.record.result == "*"


def test_a_level_takes_only_a_proved_draw(launch):
    app = launch("qubic", '[O "master"] 111 222')
    app.command(app.do.draw)
    wait(lambda: "plays on" in app.banner)
    position = "..X.XXOXOXXXOOXOO.XXXOXXOOXOOXOXOOOXXXXOOOOXXOXOOOOXOOXOXOOXXXOX"
    app.load(f'[O "master"] [Position "{position}"] 111 114')
    app.command(app.do.draw)
    wait(lambda: app.record.ending == ("draw", "agreement"))


def test_fox_and_geese_has_no_draw_to_offer(launch):
    actions = launch("foxgeese").views.menus.actions()
    assert [action for action in actions if "Draw" in action.text()] == []


def test_rematches_swap_sides_and_keep_the_score_through_a_restart(launch):
    app = launch("qubic", f'{TWO} [TimeControl "600+5"] 111 211 112 212 113 213')
    assert not app.do.rematch.isEnabled()
    app.click("114")
    app.press("Rematch")
    app.dispose()
    app = launch("qubic")
    assert (app.players, app.score) == (["R&D", "Ann"], ["0", "1"])
    assert (app.banner.split(" |")[0], app.clocks[0]) == ("R&D to move, as X", "10:00")
    app.click("111")
    app.command(app.do.draw, "Agree")
    assert (app.score, len(app.library)) == (["½", "1½"], 2)
    app.command(app.do.new, "Play")
    assert app.score == []


def test_a_rematch_against_a_level_gives_it_the_other_side(launch):
    app = launch("foxgeese", '[Fox "random"] [GeeseName "Bob"] b1-c2 e8-d7')
    app.household.change(app.data.profile, name="Ann")
    app.session.settings.level.set("random")
    app.command(app.do.resign, "Resign")
    app.command(app.do.rematch)
    app.wait_for_turn()
    assert (app.match.seats, app.match.tree.name("fox")) == (
        {"geese": "random", "fox": "human"},
        "Ann",
    )
    assert app.match.score == {"geese": 1, "fox": 0}


def test_people_without_names_keep_their_own_scores_when_the_sides_change(launch):
    app = launch("qubic", "111 211 112 212 113 213")
    app.click("114")
    assert app.card.startswith("Player 1 wins")
    app.press("Rematch")
    assert (app.players, app.score) == (["Player 2", "Player 1"], ["0", "1"])
