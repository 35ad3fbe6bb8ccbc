import pytest

from core.engine.rules.time_control import (
    TimeControl,
    format_clock,
    parse_clock,
    parse_time_control,
)


def test_an_allowance_never_uses_up_a_clock():
    for control in TimeControl(1), TimeControl(60), TimeControl(60, 2), TimeControl(5, 30):
        left = control.seconds
        for _ in range(32):
            left -= control.allowance(left)
            assert left > 0.1
            left += control.increment


@pytest.mark.parametrize("text", ["-", "?", "40/9000", "*180", "0", "5 min", "9" * 30])
def test_another_kind_of_time_control_gives_no_clock(text):
    assert parse_time_control(text) is None


def test_clocks_read_back():
    for seconds in 0, 0.1, 59.9, 60, 3599.9, 109_998:
        assert parse_clock(format_clock(seconds)) == seconds
