"""The rate limiter's counts in one worker."""

from arbitre.api.middleware.windows import MAX_CALLERS, Windows
from arbitre.settings import Rate


def test_a_window_starts_with_its_callers_first_request():
    windows = Windows(Rate(2, "minute"))
    requests = [("a", 0), ("a", 1), ("b", 30), ("a", 30.5), ("b", 31), ("a", 60), ("b", 60)]
    assert [windows.count(*request) for request in requests] == [0, 0, 0, 30, 0, 0, 30]


def test_a_crowd_of_addresses_takes_bounded_room_and_gives_it_back():
    windows = Windows(Rate(1, "hour"))
    for address in range(MAX_CALLERS + 100):
        windows.count(address, 0)
    assert len(windows) == MAX_CALLERS
    assert windows.count(MAX_CALLERS, 1) == 3599
    for hour in range(1, MAX_CALLERS + 1):
        windows.count("regular", hour * 3600)
    assert len(windows) == 1
