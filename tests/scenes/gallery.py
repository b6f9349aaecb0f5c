"""Every screen, at its fullest. Each function walks a driver through some, and yields at each one."""

from functools import cache

from attrs import evolve

from ethnos.match.match import Match
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import games_folder
from ethnos.records.replay import replay
from ethnos.scenes.dialog import CrashDialog
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.play.hot_seat import HotSeatCard
from ethnos.scenes.play.scene import shared_table
from ethnos.scenes.replay.result import FinalScene
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.intro import TribesIntro
from ethnos.state.cards import CARDS, KINGDOMS, TRIBES, Tribe
from ethnos.state.moves import Band
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.state.view import onlooker_view
from tests.scenes.driver import CASES, LONG_NAMES, played, record_of

BUSIEST_TRIBES = (Tribe.ELF, Tribe.MERFOLK, Tribe.ORC, Tribe.TROLL, Tribe.WINGFOLK, Tribe.GIANT)
MORE_TRIBES = (Tribe.CENTAUR, Tribe.WIZARD)
EVERYTHING_CHANGED = read_record(CASES / "extreme-rules.json").rules


@cache
def whole_game(players, rules):
    tribes = (BUSIEST_TRIBES + MORE_TRIBES)[: rules.tribe_count_for(players)]
    return replay(played(record_of(players, "W" * 64, rules, tribes, names=LONG_NAMES), bot="wanderer"))


def cut_short(game, moves):
    return replay(evolve(game.record, moves=game.record.moves[:moves]), game)


def sit_at(driver, game):
    driver.app.show(shared_table(driver.app, Match(game)))


def worst_case_game():
    """Six players late in a game, 60 cards on display in 36 piles, a hand of ten, and every token taken."""
    game = cut_short(whole_game(6, CLASSIC), -12)
    cards = tuple(card for card in CARDS if card.tribe in BUSIEST_TRIBES)
    players = [
        evolve(player, glory=100 + player.glory, track=7, horde=KINGDOMS, markers=(3, 3, 3, 2, 2, 2), trolls=())
        for player in game.final.players
    ]
    players[0] = evolve(players[0], trolls=(1, 2, 3, 4, 5, 6), bands=(Band(cards[:2]),) * 14)
    state = evolve(
        game.final,
        question=Question.ACTION,
        players=tuple(players),
        giant_holder=0,
        display=cards + cards[:24],
        hands=(cards[2:12],) * 6,
    )
    return evolve(game, states=(*game.states[:-1], state))


def menus(driver):
    game = whole_game(6, CONQUEST)
    write_record(games_folder() / "won.json", game.record)
    write_record(games_folder() / "house.json", evolve(game.record, rules=evolve(CONQUEST, markers=20), moves=()))
    (games_folder() / "damaged.json").write_text("{")
    driver.app.go.title()
    yield "title"
    steps = (
        ("settings", ["settings"]),
        ("keys", ["close", "keys"]),
        ("library", ["close", "load", "game 1"]),
        ("rename", ["rename"]),
        ("delete", ["no", "delete"]),
        ("set-up", ["no", "back", "new game"]),
        ("house rules", ["house rules"]),
        ("new house rules", ["new rules"]),
    )
    for name, clicks in steps:
        driver.click(*clicks)
        yield name
    driver.app.push(CrashDialog(driver.app, games_folder() / "report.txt"))
    yield "crash"
    wordiest = (Tribe.MERFOLK, Tribe.ELF, Tribe.ORC, Tribe.DWARF, Tribe.GIANT, Tribe.TROLL)
    for tribes in (wordiest, TRIBES[:6], TRIBES[4:]):
        driver.app.push(TribesIntro(driver.app, evolve(onlooker_view(game.final), tribes=tribes)))
        yield "tribes"
    driver.app.push(TribesIntro(driver.app, evolve(onlooker_view(game.final), rules=EVERYTHING_CHANGED), True))
    yield "rules"
    while driver.spot("more").action:
        driver.click("more")
        yield "rules, or the tribes after them"


def worst_table(driver):
    sit_at(driver, worst_case_game())
    yield "worst table, hand hidden"
    driver.click("open", "by tribe")
    yield "worst table, band picked"


def games(driver, players, rules):
    """The table at the last asking of each question, and the screens that follow a game."""
    game = whole_game(players, rules)
    positions = {state.question: moves for moves, state in enumerate(game.states[:-1])}
    for question, moves in positions.items():
        sit_at(driver, cut_short(game, moves))
        for name in ("open", "by tribe"):
            if driver.spot(name):
                driver.click(name)
        yield f"table asking {question.name}"
    for names in (["log"], ["tally"], ["menu", "seats"], ["menu", "copy seed"]):
        for name in names:
            driver.click(name)
            yield name
        driver.press(*["escape"] * len(names))
    driver.app.press("1")
    yield "peek"
    driver.app.release_key("1")
    driver.app.push(HotSeatCard(driver.app))
    yield "hot-seat card"
    for result in game.final.history:
        view = onlooker_view(next((state for state in game.states if state.age > result.age), game.final))
        driver.app.push(AgeSummary(driver.app, Seating.of(game.record), view, result))
        yield "Age summary"
    driver.app.show(FinalScene(driver.app, game))
    yield "final"
    steps = (
        ("chart", ["analysis"]),
        ("Glory by source", ["sources"]),
        ("review", ["close", "review"]),
        ("review running", ["review 1"]),
        ("viewer", ["close", "watch", "age 2"]),
        ("viewer as a player", ["watch 1", "last"]),
        ("branch", ["branch", "kind 0"]),
    )
    for name, clicks in steps:
        driver.click(*clicks)
        yield name
