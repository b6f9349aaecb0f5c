"""A trial's goals, and how near each is if the Age ended now."""

from ethnos.language import tr
from ethnos.people.trial_words import goal_text
from ethnos.people.trials import Trial
from ethnos.state.results import glory_by_source
from ethnos.state.table import Table
from ethnos.ui.palette import GREEN, WINE
from ethnos.ui.spots import Line

_PLAYER = 0


def progress(scored: Table) -> dict[str, float]:
    """Each measure that a goal can name, on a table whose Age has been scored."""
    glory, *rivals = scored.glory
    return {
        "win": (_PLAYER in scored.winners) / len(scored.winners),
        "glory": glory,
        "margin": glory - max(rivals),
        "largest_band": max((band.size for band in scored.players[_PLAYER].bands), default=0),
        **glory_by_source(scored.history, _PLAYER),
    }


def goal_lines(trial: Trial, scored: Table) -> list[Line]:
    reached, lines = progress(scored), []
    for heading, goal in zip((tr("Goal"), tr("Harder goal")), trial.goals, strict=True):
        lines.append(Line(heading, colour=WINE))
        for measure, least in goal.items():
            now = _lead(int(reached["margin"])) if measure in ("win", "margin") else reached[measure]
            text = tr("{goal} Now: {figure}.", goal=goal_text({measure: least}), figure=now)
            lines.append(Line(text, "ui/check", GREEN) if reached[measure] >= least else Line(text, "ui/hourglass"))
    return lines


def _lead(margin: int) -> str:
    if margin > 0:
        return tr("{glory} ahead", glory=margin)
    return tr("{glory} behind", glory=-margin) if margin else tr("tied on Glory")
