"""The points at which a tribe can change the game."""

from ethnos.state.cards import KINGDOMS, Cards, Kingdom
from ethnos.state.dragons import fury_bonus
from ethnos.state.events import Events, Scoring
from ethnos.state.messages import Message
from ethnos.state.moves import Band
from ethnos.state.phases import Question
from ethnos.state.regions import Obstacle, obstacle
from ethnos.state.rules import Rules
from ethnos.state.table import AnyTable, Table


class Power:
    """A tribe that changes nothing. Each real one overrides what it does change."""

    # The marker and Glory of a band that this tribe leads.

    places_marker = True
    flies = False
    """Whether the marker may go to any kingdom, in reach or not."""

    def extra_strength(self, rules: Rules) -> int:
        return 0

    def extra_scoring_size(self, rules: Rules) -> int:
        return 0

    def strength(self, table: Table, size: int) -> int:
        return size + self.extra_strength(table.rules) + fury_bonus(table)

    def obstacle(self, table: Table, seat: int, band: Band, kingdom: Kingdom) -> Obstacle | None:
        if not self.places_marker:
            return Obstacle.NEVER_PLACES
        return obstacle(table, seat, kingdom, self.strength(table, band.size), self.flies)

    def targets(self, table: Table, seat: int, band: Band) -> tuple[Kingdom, ...]:
        """The kingdoms where the band could place its marker."""
        home = band.leader.kingdom
        if home is None:
            return ()
        if self.flies:
            return tuple([k for k in KINGDOMS if self.obstacle(table, seat, band, k) is None])
        return () if self.obstacle(table, seat, band, home) else (home,)

    # After the marker. The band is `table.band`, and `rest` is what its player still holds.

    question_after_discard: Question | None = None

    def use(self, table: AnyTable) -> tuple[AnyTable, Events]:
        """What happens unasked."""
        return table, ()

    def question(self, table: Table, rest: Cards, placed_marker: bool) -> Question | None:
        """What the player is then asked, before discarding."""
        return None

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message | None:
        """What `use` and `question` are about to do. None if nothing, or if the marker shows it already."""
        return None

    def may_save_cards(self, table: Table, rest: Cards, placed_marker: bool) -> bool:
        """Whether some of `rest` may yet escape the discard."""
        return False

    # The end of an Age, for each tribe in the game.

    scoring_order = 0
    """Tribes score between the kingdoms and the bands, the lowest number first."""

    def question_at_age_end(self, table: Table, seat: int) -> Question | None:
        return None

    def before_scoring(self, table: AnyTable) -> tuple[AnyTable, Events]:
        """What happens unasked once everyone has answered."""
        return table, ()

    def glory_before_scoring(self, table: Table, seat: int) -> int:
        """What `before_scoring` would pay this seat."""
        return 0

    def scoring(self, table: Table) -> Scoring | None:
        """This tribe's own step in scoring the Age."""
        return None
