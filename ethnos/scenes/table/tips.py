"""What hovering explains. Every figure comes from the view and the rules in force."""

from attrs import evolve

from ethnos.bots.levels import LEVELS
from ethnos.language import say, tr, trn
from ethnos.narration.ages import age_numeral
from ethnos.narration.log import describe
from ethnos.narration.scores import describe_band, describe_change, describe_lead
from ethnos.narration.tribes import banner_text, power_text
from ethnos.scenes.table.band_preview import preview_lines
from ethnos.scenes.table.pieces import band_face, crest, enlarged_face
from ethnos.scenes.table.score_sheet import share_lines
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.bands import band_glory, cards_needed
from ethnos.state.cards import Card, Kingdom, Tribe
from ethnos.state.display import display_limit
from ethnos.state.dragons import banners, recruit_count
from ethnos.state.legal import refusal
from ethnos.state.moves import Band, Swap
from ethnos.state.obstacles import explain
from ethnos.state.odds import chance_age_ends
from ethnos.state.phases import Question
from ethnos.state.powers.giant import Giant, giant_bonus
from ethnos.state.powers.merfolk import track_shares, track_tokens
from ethnos.state.powers.orc import Orc
from ethnos.state.preview import preview_swap
from ethnos.state.prizes import kingdom_shares, marker_change, prizes
from ethnos.state.regions import obstacle, strength_needed
from ethnos.state.rules import Numbers
from ethnos.ui.palette import GREEN, RED
from ethnos.ui.spots import Line, Tip
from ethnos.ui.sprites import sprite

REAL_RISK = 0.1
"""From this chance of ending the Age, a draw's risk is shown in red."""
_MOST_EVENTS = 4


def percent(chance: float) -> str:
    """Never rounded to impossible or to certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return f"{100 if chance == 1 else min(99, round(chance * 100))}%"


def draw_risk(table: TablePicture) -> float:
    """The chance that the next draw by the player to move ends the Age."""
    view = table.at_rest or table.view
    if view.question is Question.WIZARD_DRAW and view.mover.bands:
        return chance_age_ends(view, view.band.size)
    return chance_age_ends(view, max(1, recruit_count(view, view.hand_sizes[view.turn])))


def _power_line(table: TablePicture, tribe: Tribe) -> Line:
    return Line(say(power_text(tribe, table.view.rules, len(table.view.players))))


def tribe_tip(table: TablePicture, tribe: Tribe) -> Tip:
    return Tip(say(tribe.label), [_power_line(table, tribe)], sprite(f"portrait/{tribe}"))


def card_tip(table: TablePicture, card: Card, *more: Line) -> Tip:
    return Tip(say(card.label), [_power_line(table, card.tribe), *more], enlarged_face(card))


def display_tip(table: TablePicture, card: Card, index: int) -> Tip:
    limit = display_limit(table.view)
    more = []
    if limit is not None:
        wait = limit - len(table.view.display) + index + 1
        text = trn("Falls off when {n} more card joins.", "Falls off when {n} more cards join.", wait)
        more.append(Line(text, "ui/falling"))
    return card_tip(table, card, *more)


def deck_tip(table: TablePicture) -> Tip:
    view, risk = table.view, draw_risk(table)
    chance = tr("Chance that the next draw ends the Age: {chance}.", chance=percent(risk))
    lines = [Line(tr("Click the deck to draw in secret (D).")), Line(chance, None, RED if risk >= REAL_RISK else None)]
    return Tip(trn("Deck: {n} card", "Deck: {n} cards", view.deck_size), lines if table.attempt else lines[1:])


def dragons_tip(table: TablePicture) -> Tip:
    view = table.view
    title = tr("Dragons: {drawn} of {needed}", drawn=len(view.dragons), needed=view.rules.dragons_to_end_age)
    flying = [Line(say(banner_text(dragon, view.rules)), "ui/flame") for dragon in banners(view)]
    return Tip(title, [Line(tr("The last one ends the Age at once.")), *flying])


def discards_tip(table: TablePicture) -> Tip:
    view = table.view
    lines = [Line(tr("Shuffled to make a new deck when the deck runs out."))]
    if view.dragon_sleeps:
        lines.append(Line(tr("A Dragon sleeps in it.")))
    return Tip(trn("Discard pile: {n} card", "Discard pile: {n} cards", view.discard_size), lines)


def band_glory_tip(table: TablePicture) -> Tip:
    scores = table.view.rules.band_glory
    text = tr("At the end of the Age, bands of 1, 2, 3… cards pay {glory}. Larger ones pay no more.", glory=scores)
    return Tip(tr("Glory for a band"), [Line(text)])


def _prizes_line(table: TablePicture, tokens: Numbers, contenders: int) -> Line:
    view = table.view
    due = prizes(view, tokens, contenders)
    return Line(tr("Prizes in Age {age}: {prizes}.", age=age_numeral(view.age), prizes=due), "ui/glory")


def kingdom_tip(table: TablePicture, kingdom: Kingdom) -> Tip:
    view, shares = table.view, kingdom_shares(table.view, kingdom)
    lines = [_prizes_line(table, view.tokens[kingdom], len(shares)), *share_lines(table.seating, shares)]
    if view.rules.reach:
        lines.append(Line(tr("Borders: {kingdoms}.", kingdoms=view.rules.neighbours(kingdom)), crest(kingdom)))
    return Tip(kingdom.label, [*lines, *need_tip(table, kingdom).lines])


def need_tip(table: TablePicture, kingdom: Kingdom) -> Tip:
    """The band that a marker takes, and what the marker is worth."""
    view, seat = table.view, table.concerns
    lines = []
    if (smallest := view.rules.smallest_band[kingdom]) > 1:
        lines.append(Line(tr("Smallest band: {size}.", size=smallest), "ui/band"))
    if view.is_over:
        return Tip("", lines)
    barred = obstacle(view, seat, kingdom, strength_needed(view, seat, kingdom))
    if barred and kingdom not in table.lit:
        return Tip("", [*lines, Line(say(explain(view, seat, kingdom, barred)), "ui/lock", RED)])
    if not barred:
        name, size = table.seating.names[seat], cards_needed(view, seat, kingdom)
        lines.append(Line(tr("{name} needs a band of {size} here.", name=name, size=size), table.seating.emblem(seat)))
    change = marker_change(view, seat, kingdom)
    text = tr("With a marker: {change}.", change=describe_change(change))
    return Tip("", [*lines, Line(text, "ui/marker", GREEN if change.glory > 0 else None)])


def room_tip(table: TablePicture, room: int) -> Tip:
    lines = [Line(trn("Room for {n} more marker.", "Room for {n} more markers.", room), "ui/marker")]
    if table.view.rules.ousting:
        lines.append(
            Line(tr("In a full kingdom, outnumber your strongest rival to oust one of their markers."), "ui/oust")
        )
    return Tip("", lines)


def track_tip(table: TablePicture) -> Tip:
    view, shares = table.view, track_shares(table.view)
    bonuses = Line(tr("Bonus markers at {spaces}.", spaces=view.rules.merfolk_bonus_spaces), "ui/marker")
    lines = [_prizes_line(table, track_tokens(view), len(shares)), *share_lines(table.seating, shares, on_track=True)]
    return Tip(tr("Merfolk track"), [*lines, bonuses] if view.rules.merfolk_bonus_spaces else lines)


def player_tip(table: TablePicture, seat: int) -> Tip:
    view, player = table.view, table.view.players[seat]
    lines = [
        Line(tr("{glory} Glory", glory=player.glory), "ui/glory"),
        Line(trn("{n} card in hand", "{n} cards in hand", view.hand_sizes[seat]), "ui/hand"),
    ]
    if not view.is_over and table.paid is None:
        if table.is_tied_at_the_top and seat in table.if_ended.winners:
            lines.insert(1, Line(say(describe_lead(table.if_ended, table.seating.names)), "ui/score"))
        text = tr("{glory} if the Age ended now, with kingdoms, bands and tokens", glory=table.if_ended.glory[seat])
        lines.insert(1, Line(text, "ui/score"))
    if level := LEVELS.get(table.seating.bots[seat] or ""):
        text = tr("{name}, {difficulty}: {style}", name=level.name, difficulty=level.difficulty, style=level.style)
        lines.insert(0, Line(text, "ui/bot"))
    if player.known:
        lines.append(Line(tr("Known to hold: {cards}", cards=player.known), "ui/eye"))
    lines.append(Line(trn("{n} marker left", "{n} markers left", view.markers_left(seat)), "ui/marker"))
    if player.bands:
        glory = sum(band_glory(view.rules, band) for band in player.bands)
        text = trn("{n} band: {glory} Glory", "{n} bands: {glory} Glory", len(player.bands), glory=glory)
        lines.append(Line(text, "ui/band"))
    if player.horde:
        lines.append(Line(tr("The horde is worth {glory} Glory", glory=Orc.plunder(view, seat)), "power/orc"))
    if player.trolls:
        lines.append(Line(tr("Troll tokens, which break ties: {values}", values=player.trolls), "token/troll"))
    if view.giant_holder == seat:
        lines.append(Line(tr("Giant token: {glory} Glory if kept", glory=giant_bonus(view)), "token/giant"))
        lines.append(Line(tr("Size to beat: {size}", size=Giant.size_to_beat(view)), "token/giant"))
    told = filter(None, (describe(event, table.seating.names) for event in table.last_turn(seat)))
    return Tip(table.seating.names[seat], lines + [Line(say(event), "ui/log") for event in told][:_MOST_EVENTS])


def band_tip(table: TablePicture, seat: int, band: Band) -> Tip:
    """While Fairies choose a band, it says why this one is not on offer."""
    view = table.at_rest or table.view
    flaw = refusal(view, (), Swap(seat, band)) if view.question is Question.SWAP and seat != view.turn else None
    lines = [Line(say(flaw), "ui/lock", RED)] if flaw else []
    return Tip(say(describe_band(view.rules, band)), lines, band_face(band.cards), picture_below=True)


def swap_tip(table: TablePicture, swap: Swap) -> Tip:
    """What the band would do for the Fairies' player. It is worked out without their hand, which is face down."""
    view = evolve(table.at_rest or table.view, hand=())
    lines = preview_lines(view, view.turn, swap.band, preview_swap(view, swap), table.seating)
    return Tip(tr("Take this band"), lines, band_face(swap.band.cards), picture_below=True)
