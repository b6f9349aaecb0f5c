"""What a waiting room will play: rules, pace, tribes and seed. Its maker chooses, and everyone else reads."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ethnos.bots.levels import LEVELS
from ethnos.hosting import links
from ethnos.hosting.frames import Element
from ethnos.hosting.group import Chair, Listing, Pace
from ethnos.hosting.visitor import Visitor
from ethnos.language import say, tr
from ethnos.narration.rules import differences
from ethnos.records.folders import rules_folder
from ethnos.records.house_rules import PRESETS, house_rule_files, load_rules
from ethnos.records.record import DAILY, checked_seed
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.rows import PACES
from ethnos.scenes.setup.presets import RULE_SET_LINES, RULE_SET_NAMES, preset_rules, rules_title
from ethnos.state.cards import TRIBES, Tribe
from ethnos.state.chance import LONGEST_SEED, normalise_seed
from ethnos.state.messages import EthnosError, message
from ethnos.state.rules import RULE_SETS, Rules
from ethnos.state.setup import fitting_seed
from ethnos.ui.spots import Action, Line


class _Offer(NamedTuple):
    title: str
    rules: Rules
    house_rules_name: str | None = None


def _rules_on_offer() -> dict[str, _Offer]:
    """The rule sets, the presets, and those files in the host's rules folder that can be read."""
    offers = {key: _Offer(say(RULE_SET_NAMES[key]), rules) for key, rules in RULE_SETS.items()}
    offers |= {key: _Offer(say(title), preset_rules(key)) for key, title in PRESETS.items()}
    for path in (path for path in house_rule_files() if path.parent == rules_folder()):
        with suppress(EthnosError):
            rules = load_rules(str(path))
            offers[f"house {path.stem}"] = _Offer(rules_title(rules, path.stem), rules, path.stem)
    return offers


class Choices:
    def __init__(self, listing: Listing, visitor: Visitor, changing: Callable[..., Action]) -> None:
        self.listing, self.plan, self.visitor, self._changing = listing, listing.plan, visitor, changing
        self.title = rules_title(self.plan.rules, self.plan.house_rules_name)

    def to_read(self, maker: str) -> list[Part]:
        seed = tr("{name} chose the seed, and so could know the deal.", name=maker)
        heading = html.heading(f"{self.title} · {say(PACES[self.listing.pace])}")
        return [heading, *self._meaning(), html.text(seed, "bad") if self.listing.seed else None]

    def to_make(self) -> list[Part]:
        offers, now = _rules_on_offer(), _Offer(self.title, self.plan.rules, self.plan.house_rules_name)
        chosen = next((key for key, offer in offers.items() if offer == now), "as before")
        titles = {key: offer.title for key, offer in (offers | {chosen: now}).items()}
        paces = {str(pace): say(words) for pace, words in PACES.items()}
        rules = html.choice("rules", tr("Rules"), titles, chosen, self._changing())
        pace = html.choice("pace", tr("Pace"), paces, self.listing.pace, self._changing())
        settings = html.box("row", html.labelled(tr("Rules"), rules), html.labelled(tr("Pace"), pace), name="settings")
        return [settings, *self._meaning(), self._tribes(), self._seed()]

    def _meaning(self) -> list[Part]:
        plan, players = self.plan, self.listing.player_count
        changes = differences(plan.rules, players, RULE_SETS[plan.rules.base]).values()
        pinned = tuple(tribe.label for tribe in sorted(plan.pinned))
        wait = tr("After two minutes, others may call a bot for whoever has not moved.")
        if self.listing.pace is Pace.DAYS:
            wait = tr("Move when you like. After two days, others may call a bot for you.")
        rules = [
            html.text(say(RULE_SET_LINES[plan.rules.base])),
            *html.lines(Line(say(each), "ui/quill") for each in changes),
        ]
        return [
            html.box("column", *rules, name="meaning"),
            html.text(wait, "quiet"),
            html.text(tr("Tribes: {tribes}", tribes=pinned) if pinned else tr("Tribes: by chance")),
        ]

    def _tribes(self) -> Element:
        pinned, count = self.plan.pinned, self.listing.tribe_count
        tiles = [
            html.button(
                f"tribe {tribe}",
                [html.picture(f"icon/{tribe}"), html.text(say(tribe.label))],
                self._changing(self._toggle, tribe) if tribe in pinned or len(pinned) < count else None,
                pressed=str(tribe in pinned).lower(),
            )
            for tribe in TRIBES
        ]
        how = html.text(tr("Choose up to {count}. The rest are drawn by chance.", count=count))
        return html.folded(tr("Choose tribes"), how, html.box("tiles", *tiles))

    def _toggle(self, tribe: Tribe) -> None:
        """Raises `EthnosError` for a tribe that these rules could not be played with."""
        plan = self.plan
        if tribe in plan.pinned:
            plan.pinned.remove(tribe)
        else:
            banned = [each for each in plan.banned if each is not tribe]
            fitting_seed(links.long_seed, self.listing.player_count, plan.rules, [*plan.pinned, tribe], banned)
            plan.pinned, plan.banned = [*plan.pinned, tribe], banned

    def _seed(self) -> Element:
        field = html.field("seed", tr("Seed"), self.listing.seed, maxlength=str(2 * LONGEST_SEED), autocomplete="off")
        save = html.button("save seed", tr("Save"), self._changing(), "narrow submit")
        how = tr("The same seed gives the same deal. Leave it empty for a deal that nobody knows.")
        return html.folded(tr("Choose a seed"), html.text(how), html.box("row form", field, save))

    def read(self) -> None:
        """Takes what every field holds, whichever control was used, so that what is on show is what will be played.

        Raises `EthnosError` for a seed that is none.
        """
        listing, fields = self.listing, self.visitor.fields
        if offer := _rules_on_offer().get(fields.get("rules", "")):
            self.plan.choose_rules(offer.rules, offer.house_rules_name)
        listing.pace = next((pace for pace in Pace if pace == fields.get("pace")), listing.pace)
        for chair in listing.chairs:
            if chair.bot and (level := fields.get(level_field(chair))) in LEVELS:
                chair.bot = level
        typed = fields.get("seed", listing.seed).strip()
        if typed and normalise_seed(typed).startswith(DAILY):
            raise EthnosError(message("Seeds that begin with the word daily are kept for the daily deal."))
        listing.seed = checked_seed(typed) if typed else ""


def level_field(chair: Chair) -> str:
    return f"level {id(chair)}"
