"""What is stored of a shared game, by this release and the last."""

from core.engine import find_game
from core.model.library.autosave_file import parse_autosave
from core.protocol import messages as m
from core.protocol.pairing import Pairing
from core.protocol.reasons import Reason
from tests.support import TESTS
from tests.support.caller import Caller
from tests.support.driver import wait
from tests.support.relay import free_port


def test_a_damaged_pairing_leaves_an_ordinary_game(friends):
    host, _ = friends.meet("qubic", "111 222")
    host.dispose()
    (path,) = friends.home.glob("host/autosave/*.qubic")
    path.write_text(path.read_text().replace("1. 111 222", "1. 111 333"))
    again = friends.launch("qubic", "host")
    assert (again.moves, again.match.state.pairing) == (["111", "333"], None)
    assert "what tied it to your friend could not be read" in again.notices


def test_the_sample_of_a_shared_games_autosave_opens_whole():
    data = (TESTS / "samples/format-2/friend/autosave.qubic").read_bytes()
    tree, state, _, _, notices = parse_autosave(data, find_game("qubic"))
    pairing = state.pairing
    assert (notices, tree.current.clock, state.spent) == ((), 303, 4.2)
    assert (state.score, state.friend_side) == ({"X": 0, "O": 1}, "X")
    assert (pairing.own_name, pairing.friend_name, pairing.is_host) == ("Ann", "Ben", True)
    assert (pairing.offers, pairing.unheard) == ([m.Wish("draw")], [m.Move(5, "333", 303)])
    assert pairing.invitation == (("127.0.0.1", 38129), "MMHK6PX14NT1AF8K", "")


def test_a_game_from_the_last_release_goes_on_with_a_key_once_both_have_updated(friends):
    text = (TESTS / "samples/format-2/friend/autosave.qubic").read_text("utf-8")
    text = text.replace(":38129", f":{free_port()}")
    guests = text.replace("is_host%22:true", "is_host%22:false").replace(
        "%22Ann%22,%22fr", "%22Ben%22,%22fr"
    )
    guests = guests.replace("%22Ben%22,%22game", "%22Ann%22,%22game").replace(
        "{%22what%22:%22draw%22}", ""
    )
    for end, autosave in ("host", text), ("guest", guests):
        (friends.home / end / "autosave").mkdir(parents=True)
        (friends.home / end / "autosave/game-1.qubic").write_text(autosave, "utf-8")
    host, guest = friends.launch("qubic", "host"), friends.launch("qubic", "guest")
    wait(lambda: "Ann offers a draw" in guest.banner)
    friends.play(host, guest, "111 112")
    assert (host.moves, host.score) == (["222", "333", "111", "112"], ["0", "1"])
    assert Caller(host).join().reason() is Reason.USED


def test_the_samples_of_a_game_with_a_key_and_of_its_farewell_open_whole():
    game, samples = find_game("qubic"), TESTS / "samples/protocol-2"
    restored = parse_autosave((samples / "autosave.qubic").read_bytes(), game)
    farewell = Pairing.from_json(game, (samples / "farewell.qubic").read_text("utf-8"))
    for pairing in restored.state.pairing, farewell:
        assert str(pairing.invitation) == "127.0.0.1:38073/relay/36M1-TN5D/ZMTQ-H1YY-CB4N-CFPW"
        assert (pairing.admission.key[:8], pairing.admission.is_taken) == ("d0c3c7ff", True)
        assert (pairing.shared.series[:8], pairing.shared.coached) == ("9f8f919b", {"guest"})
        assert [change.move for change in pairing.unheard] == ["333"]
