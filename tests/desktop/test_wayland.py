from core.engine import read_game
from tests.desktop.conftest import running


def test_a_game_is_drawn_and_played_under_wayland(desktop, wayland, bundle, game, tmp_path):
    (start := tmp_path / "start").write_text(f'[{game.sides[0]} "{game.levels[0].name}"]')
    autosave, log = desktop.data / "autosave" / f"game-1.{game.key}", tmp_path / "protocol"

    def game_after(plies):
        desktop.until(lambda: autosave.exists() and len(read_game(autosave).record.moves) == plies)
        return read_game(autosave).record

    def has_said(*messages):
        return all(message in log.read_text(encoding="utf-8") for message in messages)

    variables = wayland | {"WAYLAND_DEBUG": "client"}
    with (
        log.open("w") as output,
        running(bundle / game.key, start, env=variables, stderr=output) as process,
    ):
        named = f'set_app_id("app.qubic_foxgeese.{game.key}")'
        desktop.until(lambda: has_said(named, ".attach(wl_buffer", ".modifiers("))
        desktop.enter(game.name_move(game_after(1).position.moves()[0]))
        game_after(3)
        process.terminate()
        assert process.wait(20) == 0
    assert not has_said("Traceback")
