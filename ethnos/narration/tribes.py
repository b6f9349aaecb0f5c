"""What each leader and each banner does, with the numbers in force."""

from ethnos.state.cards import Dragon, Tribe
from ethnos.state.messages import Message, counted, message
from ethnos.state.rules import Numbers, Rules


def is_switched_off(tribe: Tribe, rules: Rules) -> bool:
    """Whether house rules have left a tribe's power with nothing to give."""
    gifts = {
        Tribe.DWARF: rules.dwarf_bonus,
        Tribe.GIANT: rules.giant_glory or any(rules.giant_bonus_small + rules.giant_bonus_large),
        Tribe.MINOTAUR: rules.minotaur_bonus,
        Tribe.ORC: any(rules.horde_glory),
        Tribe.TROLL: rules.troll_tokens,
    }
    return not gifts.get(tribe, True)


def power_text(tribe: Tribe, rules: Rules, players: int) -> Message:
    if is_switched_off(tribe, rules):
        return message("Under these rules, this leader has no power.")
    ages = rules.ages_for(players)
    return {
        Tribe.CENTAUR: message("If this band places a marker, you may play another band before you discard."),
        Tribe.DWARF: counted(
            "This band scores as if it had {n} more card.",
            "This band scores as if it had {n} more cards.",
            rules.dwarf_bonus,
        ),
        Tribe.ELF: message("Keep up to as many cards as this band has, instead of discarding them."),
        Tribe.FAIRY: message(
            "After its marker, you may swap this band for a rival's that is no larger, and play that one at once."
        ),
        Tribe.GIANT: _giant_text(rules.giant_glory, rules.giant_bonus_for(players)[:ages]),
        Tribe.HALFLING: message(
            "This band never places a marker. There are {cards} Halflings for each kingdom.",
            cards=rules.halfling_copies,
        )
        if rules.halfling_copies > rules.copies
        else message("This band never places a marker."),
        Tribe.MERFOLK: _merfolk_text(rules.merfolk_bonus_spaces, rules.merfolk_tokens_for(players)[:ages][::-1]),
        Tribe.MINOTAUR: counted(
            "This band counts as {n} card larger for placing its marker.",
            "This band counts as {n} cards larger for placing its marker.",
            rules.minotaur_bonus,
        ),
        Tribe.ORC: message(
            "Your horde gains a marker for the leader's kingdom. At an Age's end you may pillage: "
            "a horde of 1 to 6 pays {rewards} Glory.",
            rewards=rules.horde_glory,
        ),
        Tribe.SKELETON: message(
            "Fits any band and adds to its size, but never leads and is removed before bands score."
        ),
        Tribe.TROLL: message(
            "Take a free Troll token no higher than this band's size. Troll tokens break ties until the Age ends."
        ),
        Tribe.WINGFOLK: message(
            "The marker may go to any kingdom for which this band is large enough, in reach or not."
        )
        if rules.reach
        else message("The marker may go to any kingdom for which this band is large enough."),
        Tribe.WIZARD: message("After you discard, you may draw as many cards as this band has."),
    }[tribe]


def banner_text(dragon: Dragon, rules: Rules) -> Message:
    match dragon:
        case Dragon.ASH:
            return message("The kingdom with the most markers is scorched and takes no more.")
        case Dragon.FURY:
            return message("Every band's strength is {bonus} greater.", bonus=rules.fury_bonus)
        case Dragon.STORM:
            return counted(
                "Recruiting from the deck draws {n} card.",
                "Recruiting from the deck draws {n} cards.",
                rules.storm_draw,
            )


def _giant_text(glory: int, bonuses: Numbers) -> Message:
    return counted(
        "The largest Giant-led band so far gains {glory} Glory and the Giant token, which pays {bonuses} at the end.",
        "The largest Giant-led band so far gains {glory} Glory and the Giant token, "
        "which pays {bonuses} at the end of each Age in turn.",
        len(bonuses),
        glory=glory,
        bonuses=bonuses,
    )


def _merfolk_text(spaces: Numbers, tokens: Numbers) -> Message:
    if not spaces:
        return message(
            "Advance one space per card on the Merfolk track, which scores like a kingdom: {tokens}.",
            tokens=tokens,
        )
    return counted(
        "Advance one space per card on the Merfolk track, which scores like a kingdom: {tokens}. "
        "Space {spaces} gives a free marker.",
        "Advance one space per card on the Merfolk track, which scores like a kingdom: {tokens}. "
        "Spaces {spaces} each give a free marker.",
        len(spaces),
        tokens=tokens,
        spaces=tuple(sorted(spaces)),
    )
