"""The rules in brief. Each sentence follows the numbers and switches in force, so house rules show truly."""

from collections.abc import Callable, Iterator

from attrs import frozen

from ethnos.language import say, tr, trn
from ethnos.narration.tribes import banner_text
from ethnos.scenes.learn.codex import figures
from ethnos.scenes.learn.codex.figures import Figure
from ethnos.scenes.table.pieces import TROLL_BADGE
from ethnos.state.cards import DRAGONS
from ethnos.state.messages import Message, message
from ethnos.state.rules import Rules
from ethnos.ui.spots import Line


@frozen
class Topic:
    name: str
    title: Message
    lines: Callable[[Rules, int], Iterator[Line]]
    """For these rules and this many players."""
    figure: Figure


def _goal(rules: Rules, players: int) -> Iterator[Line]:
    yield Line(
        trn(
            "The player with the most Glory after {n} Age wins.",
            "The player with the most Glory after {n} Ages wins.",
            rules.ages_for(players),
        ),
        "ui/glory",
    )
    yield Line(tr("Recruit cards and play them in bands. Bands earn Glory, and place markers in kingdoms."), "ui/band")
    yield Line(tr("As an Age ends, the kingdoms pay Glory to those with the most markers there."), "ui/marker")
    text = tr(
        "A game for {players} players uses {tribes} of the tribes.",
        players=players,
        tribes=rules.tribe_count_for(players),
    )
    yield Line(text, "ui/human")
    yield Line(tr("A tie goes to the most markers on the map, then to the last Age's largest bands."), "ui/score")


def _turn(rules: Rules, players: int) -> Iterator[Line]:
    yield Line(tr("On your turn, either recruit a card or play a band. You cannot pass."), "ui/play")
    yield Line(tr("To recruit, take a card from the display, or draw one from the deck in secret."), "ui/deck")
    if rules.empty_display_draw > 1:
        yield Line(
            tr("While the display is empty, you draw {cards} at once.", cards=rules.empty_display_draw), "ui/deck"
        )
    text = trn(
        "You start an Age with {n} card. With {limit} in hand, you must play a band.",
        "You start an Age with {n} cards. With {limit} in hand, you must play a band.",
        rules.opening_hand,
        limit=rules.hand_limit,
    )
    yield Line(text, "ui/hand")
    yield Line(tr("After a band, the rest of your hand goes to the display. Nothing else refills it."), "ui/falling")
    if limit := rules.display_limit_per_player * players:
        yield Line(
            tr("The display holds {limit} cards: the oldest fall onto the discard pile.", limit=limit), "ui/discard"
        )


def _bands(rules: Rules, players: int) -> Iterator[Line]:
    if rules.kingdom_bands:
        yield Line(tr("A band is one or more cards that share a tribe, or share a kingdom."), "ui/band")
    else:
        yield Line(tr("A band is one or more cards that share a tribe."), "ui/band")
    yield Line(tr("One card leads: the marker goes to its kingdom, and only its power counts."), "ui/crown")
    yield Line(tr("A band too small for a marker may still be played, for its Glory and its power."), "ui/marker")
    text = tr(
        "As the Age ends, bands of 1, 2, 3… cards earn {glory} Glory. Larger bands earn no more.",
        glory="/".join(map(str, rules.band_glory)),
    )
    yield Line(text, "ui/glory")


def _markers(rules: Rules, players: int) -> Iterator[Line]:
    if rules.two_player_markers and players == 2:
        yield Line(tr("To place a marker, a band must outnumber both players' markers in the kingdom."), "ui/marker")
    else:
        yield Line(tr("To place a marker, a band must outnumber your own markers in the kingdom."), "ui/marker")
    if max(rules.smallest_band) > 1:
        yield Line(tr("Each kingdom also has a smallest band. The map shows the band that you need."), "ui/band")
    if rules.reach:
        yield Line(tr("After your first, a marker must go in or next to a kingdom where you have one."), "ui/lock")
    if capacity := rules.capacity_for(players):
        yield Line(
            trn("A kingdom has room for {n} marker.", "A kingdom has room for {n} markers.", capacity), "ui/warning"
        )
        if rules.ousting:
            yield Line(tr("In a full kingdom, outnumber your strongest rival to oust one of their markers."), "ui/oust")
    text = tr(
        "You have {markers} markers, or {fewer} in a game with Merfolk.",
        markers=rules.markers,
        fewer=rules.markers_with_merfolk,
    )
    yield Line(text, "ui/marker")
    if rules.ages_for(players) > 1:
        yield Line(tr("Markers stay from Age to Age."), "ui/hourglass")


def _dragons(rules: Rules, players: int) -> Iterator[Line]:
    if rules.dragons_in_whole_deck:
        yield Line(tr("Dragons may lie anywhere in the deck."), "ui/deck")
    else:
        yield Line(tr("Dragons hide in the bottom half of the deck."), "ui/deck")
    if rules.sleeping_dragon:
        yield Line(tr("One sleeps in the discard pile, which becomes the deck when that runs out."), "ui/discard")
    text = trn(
        "The Age ends as soon as {n} Dragon is drawn.",
        "The Age ends as soon as {n} Dragons are drawn. Until then, whoever meets one draws again.",
        rules.dragons_to_end_age,
    )
    yield Line(text, "ui/hourglass")
    if rules.banners and rules.dragons_to_end_age > 1:
        yield Line(tr("Each earlier Dragon raises its banner until the Age ends:"), "ui/flame")
        for dragon in DRAGONS:
            yield Line(say(banner_text(dragon, rules)), f"banner/{dragon}")


def _scoring(rules: Rules, players: int) -> Iterator[Line]:
    has_more_ages = rules.ages_for(players) > 1
    if has_more_ages:
        text = tr(
            "Each kingdom has a Glory token for each Age. Whoever has the most markers there wins the current one."
        )
    else:
        text = tr("Each kingdom has one Glory token. Whoever has the most markers there wins it.")
    yield Line(text, "ui/glory")
    if has_more_ages and rules.two_player_prizes and players == 2:
        yield Line(tr("Second place wins nothing, and a player who is alone wins the earlier tokens too."), "ui/score")
    elif has_more_ages:
        yield Line(tr("The earlier Ages' tokens go to second place, third place and so on."), "ui/score")
    yield Line(tr("You need a marker there to score. Tied players share their prizes, rounded down."), "ui/marker")
    if rules.troll_tokens:
        yield Line(tr("Troll tokens break a tie: the higher sum wins it."), TROLL_BADGE)
    yield Line(tr("Then bands score. Cards still in hand are worth nothing."), "ui/band")
    if has_more_ages:
        yield Line(tr("The cards are dealt anew, and the player with the least Glory goes first."), "ui/deck")


TOPICS = (
    Topic("goal", message("The goal"), _goal, figures.kingdoms),
    Topic("turn", message("Your turn"), _turn, figures.recruiting),
    Topic("bands", message("Bands"), _bands, figures.bands),
    Topic("markers", message("Markers"), _markers, figures.markers),
    Topic("dragons", message("Dragons"), _dragons, figures.dragons),
    Topic("scoring", message("Scoring"), _scoring, figures.prize_table),
)
