"""The twelve tribes' powers, a class each. Only a band's leader uses one."""

from attrs import evolve

from ethnos.state.cards import SKELETON, Cards, Tribe
from ethnos.state.events import GiantTaken, HordeJoined, Pillaged, TrackAdvanced, TrollTaken
from ethnos.state.game import State, Step, with_player
from ethnos.state.moves import Band
from ethnos.state.phases import Question
from ethnos.state.regions import open_kingdoms
from ethnos.state.rules import Numbers, Rules
from ethnos.state.table import Table, changed


class Power:
    """The points at which a leader can change a band's course. By default it changes nothing."""

    places_marker = True
    flies = False
    """Whether the marker may go to any kingdom, in reach or not."""
    question_after_discard: Question | None = None

    def extra_strength(self, rules: Rules) -> int:
        return 0

    def extra_scoring_size(self, rules: Rules) -> int:
        return 0

    def use(self, state: State, band: Band) -> Step:
        """What happens unasked, after the marker."""
        return state, ()

    def question(self, state: State, band: Band, placed_marker: bool) -> Question | None:
        """What the player is then asked, before discarding."""
        return None


class Centaur(Power):
    @staticmethod
    def leads_on(rest: Cards, placed_marker: bool) -> bool:
        """Whether another band may follow, with `rest` still in hand."""
        return placed_marker and any(card is not SKELETON for card in rest)

    def question(self, state: State, band: Band, placed_marker: bool) -> Question | None:
        return Question.NEXT_BAND if self.leads_on(state.hand, placed_marker) else None


class Dwarf(Power):
    def extra_scoring_size(self, rules: Rules) -> int:
        return rules.dwarf_bonus


class Elf(Power):
    def question(self, state: State, band: Band, placed_marker: bool) -> Question | None:
        return Question.KEEP if state.hand else None


class Giant(Power):
    @staticmethod
    def size_to_beat(table: Table) -> int:
        """The size of the band that holds the Giant token."""
        if table.giant_holder is None:
            return 0
        bands = table.players[table.giant_holder].bands
        return max((band.size for band in bands if band.leader.tribe is Tribe.GIANT), default=0)

    def use(self, state: State, band: Band) -> Step:
        earlier = with_player(state, state.turn, bands=state.mover.bands[:-1])
        if band.size <= self.size_to_beat(earlier):
            return state, ()
        seat, player, glory = state.turn, state.mover, state.rules.giant_glory
        earnings = evolve(player.earnings, giant=player.earnings.giant + glory)
        state = with_player(state, seat, glory=player.glory + glory, earnings=earnings)
        return changed(state, giant_holder=seat), (GiantTaken(seat, glory),)


class Halfling(Power):
    places_marker = False


class Merfolk(Power):
    @staticmethod
    def advance(rules: Rules, start: int, size: int) -> tuple[int, int]:
        """The space that a band reaches, and the bonus markers that it earns on the way."""
        end = min(start + size, rules.merfolk_track_length)
        return end, sum(start < space <= end for space in rules.merfolk_bonus_spaces)

    def use(self, state: State, band: Band) -> Step:
        seat, start = state.turn, state.mover.track
        end, bonuses = self.advance(state.rules, start, band.size)
        if end == start:
            return state, ()
        return changed(with_player(state, seat, track=end), bonus_markers=bonuses), (TrackAdvanced(seat, start, end),)

    def question(self, state: State, band: Band, placed_marker: bool) -> Question | None:
        return Question.BONUS_MARKER if state.bonus_markers and open_kingdoms(state, state.turn) else None


class Minotaur(Power):
    def extra_strength(self, rules: Rules) -> int:
        return rules.minotaur_bonus


class Orc(Power):
    def use(self, state: State, band: Band) -> Step:
        seat, horde, kingdom = state.turn, state.mover.horde, band.leader.kingdom
        if kingdom is None or kingdom in horde or not state.markers_left(seat):
            return state, ()
        return with_player(state, seat, horde=tuple(sorted((*horde, kingdom)))), (HordeJoined(seat, kingdom),)

    @staticmethod
    def plunder(table: Table, seat: int) -> int:
        """What pillaging would pay."""
        markers = len(table.players[seat].horde)
        return table.rules.horde_glory[markers - 1] if markers else 0

    @staticmethod
    def pillage(state: State, seat: int) -> Step:
        player, glory = state.players[seat], Orc.plunder(state, seat)
        earnings = evolve(player.earnings, horde=glory)
        state = with_player(state, seat, horde=(), glory=player.glory + glory, earnings=earnings)
        return state, (Pillaged(seat, len(player.horde), glory),)


class Skeleton(Power):
    """A Skeleton never leads. This stands for the missing leader of a full hand of Skeletons."""

    places_marker = False


class Troll(Power):
    @staticmethod
    def free_tokens(table: Table, at_most: int | None = None) -> Numbers:
        held = [value for player in table.players for value in player.trolls]
        return tuple(v for v in table.rules.troll_tokens if v not in held and (at_most is None or v <= at_most))

    @staticmethod
    def take_token(state: State, value: int) -> Step:
        trolls = tuple(sorted((*state.mover.trolls, value)))
        return with_player(state, state.turn, trolls=trolls), (TrollTaken(state.turn, value),)

    def question(self, state: State, band: Band, placed_marker: bool) -> Question | None:
        return Question.TROLL_TOKEN if self.free_tokens(state, band.size) else None


class Wingfolk(Power):
    flies = True


class Wizard(Power):
    question_after_discard = Question.WIZARD_DRAW


POWERS: dict[Tribe, Power] = {
    Tribe.CENTAUR: Centaur(),
    Tribe.DWARF: Dwarf(),
    Tribe.ELF: Elf(),
    Tribe.GIANT: Giant(),
    Tribe.HALFLING: Halfling(),
    Tribe.MERFOLK: Merfolk(),
    Tribe.MINOTAUR: Minotaur(),
    Tribe.ORC: Orc(),
    Tribe.SKELETON: Skeleton(),
    Tribe.TROLL: Troll(),
    Tribe.WINGFOLK: Wingfolk(),
    Tribe.WIZARD: Wizard(),
}


def power_of(band: Band) -> Power:
    return POWERS[band.cards[0].tribe]
