import pytest

from ethnos.lab.running_mean import RunningMean


def tally(values):
    counted = RunningMean()
    for value in values:
        counted.add(value)
    return counted


def test_a_mean_has_an_interval_of_about_two_standard_errors():
    assert tally([2, 4, 4, 4, 5, 5, 7, 9]).interval == pytest.approx((3.518, 6.482), abs=0.001)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.404, 0.596)), (0, 10, (0, 0.278)), (0, 0, (0, 1))]
)
def test_a_rate_has_wilsons_interval(wins, games, interval):
    assert tally([1] * wins + [0] * (games - wins)).rate_interval == pytest.approx(interval, abs=0.001)
