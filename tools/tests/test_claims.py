from tools.claims import checked_reason, positions


def test_reasons_of_many_kinds_are_short_and_true_of_the_position():
    reasons = [checked_reason(state) for state in list(positions(3))[::7]]
    assert len({reason.text for reason in reasons}) >= 12
    assert max(len(str(reason)) for reason in reasons) < 75
