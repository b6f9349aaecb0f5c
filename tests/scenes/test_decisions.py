"""The help that a player gets with a decision."""

from attrs import evolve

from ethnos.match.match import Match
from ethnos.records.replay import replay
from ethnos.scenes.play.scene import shared_table
from ethnos.state.cards import in_order, parse_card
from ethnos.state.moves import parse_move
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.state.table import Player
from tests.scenes.driver import record_of

HAND = "dwarf:rhea dwarf:duris elf:rhea orc:rhea troll:ithys skeleton"


def sit_down(driver, hand=HAND, rules=CLASSIC, **changes):
    """Ana is to move, with this hand face up."""
    game = replay(record_of(3, rules=rules, open_hands=True))
    hands = (in_order(map(parse_card, hand.split())), *game.final.hands[1:])
    state = evolve(game.final, turn=0, hands=hands, **changes)
    driver.app.show(shared_table(driver.app, Match(evolve(game, states=(state,)))))
    return driver.scene


def tip_of(driver, name):
    tip = driver.spot(name).tip()
    return " ".join([tip.title, *(line.text for line in tip.lines)])


def test_one_click_picks_the_largest_band_by_kingdom_or_by_tribe(driver):
    table = sit_down(driver)
    driver.click("by kingdom")
    assert table.selection.band == parse_move("band dwarf:rhea elf:rhea orc:rhea skeleton")
    driver.click("by tribe")
    assert table.selection.band == parse_move("band dwarf:rhea dwarf:duris skeleton")


def test_the_leader_changes_by_key_by_crown_and_by_right_click(driver):
    table = sit_down(driver)
    driver.press("k", "c")
    assert str(table.selection.band.leader) == "elf:rhea"
    driver.click("lead dwarf:rhea 0")
    assert str(table.selection.band.leader) == "dwarf:rhea"
    driver.click("hand orc:rhea 0", other_button=True)
    assert table.selection.band == parse_move("band orc:rhea dwarf:rhea elf:rhea skeleton")


def test_a_card_that_cannot_join_is_refused_with_the_reason(driver):
    table = sit_down(driver)
    driver.click("hand elf:rhea 0", "hand troll:ithys 0")
    assert table.selection.band == parse_move("band elf:rhea")
    assert driver.app.notice == "A band's cards must share a tribe or share a kingdom."


def test_a_half_built_band_is_cancelled_before_escape_opens_the_menu(driver):
    table = sit_down(driver)
    driver.press("k", "escape")
    assert driver.scene is table
    assert table.selection.band is None
    driver.press("escape")
    assert "Paused" in driver.text


def test_sorting_keeps_the_picked_cards_and_is_remembered(driver):
    table = sit_down(driver)
    driver.click("hand elf:rhea 0", "sort")
    hand = [text.split()[1] for text in driver.labels("hand ")]
    assert hand == ["dwarf:duris", "troll:ithys", "dwarf:rhea", "elf:rhea", "orc:rhea", "skeleton"]
    assert table.selection.band == parse_move("band elf:rhea")
    assert driver.app.settings.sort_by == "kingdom"


def test_the_preview_gives_marker_glory_power_and_cards_given_away(driver):
    sit_down(driver)
    driver.click("hand orc:rhea 0", "by kingdom")
    for words in (
        "Rhea Orc leads 4 cards – 1 Skeleton: 3 Glory.",
        "Rhea: in as first, +",
        "Rhea joins your horde.",
        "Gives away 2 cards.",
    ):
        assert words in driver.text


def test_the_preview_says_how_many_cards_short_a_band_is(driver):
    sit_down(driver, players=(Player(markers=(0, 0, 0, 0, 2, 0)), Player(), Player()))
    driver.click("hand elf:rhea 0")
    assert "2 cards short." in driver.text


def test_the_preview_names_the_rival_to_be_ousted_or_what_stops_the_marker(driver):
    players = (
        Player(markers=(0, 0, 0, 0, 1, 0)),
        Player(markers=(0, 0, 0, 0, 2, 0)),
        Player(markers=(0, 0, 0, 0, 2, 0)),
    )
    sit_down(driver, rules=CONQUEST, players=players)
    driver.click("hand dwarf:rhea 0", "by tribe")
    assert "Ousts Bruno in Rhea: from third to joint first" in driver.text
    driver.click("cancel", "hand troll:ithys 0")
    assert "Ithys is out of your reach." in driver.text


def test_previews_and_tooltips_show_the_house_rules_in_force(driver):
    sit_down(driver, rules=evolve(CLASSIC, band_glory=(7, 20, 40), dwarf_bonus=2))
    driver.click("hand dwarf:rhea 0")
    assert "Rhea Dwarf leads 1 card + 2 for the Dwarf: 40 Glory." in driver.text
    assert "2 more cards" in tip_of(driver, "hand dwarf:rhea 0")


def test_hovering_a_kingdom_gives_its_payout_as_things_stand(driver):
    table = sit_down(driver, players=(Player(), Player(markers=(0, 0, 0, 0, 2, 0)), Player()))
    assert f"Bruno: 2 markers, first: +{table.view.tokens[4][0]}" in tip_of(driver, "place rhea")


def test_ten_skeletons_are_laid_down_with_two_clicks(driver):
    table = sit_down(driver, "skeleton " * 10)
    driver.click("draw")
    assert "hand is full" in driver.app.notice
    driver.click("by tribe", "play band")
    assert table.match.moves == [parse_move("band" + " skeleton" * 10)]


def test_fairies_swap_with_a_click_on_a_lit_band_that_says_what_it_would_do(driver):
    rival = Player(bands=(parse_move("band dwarf:duris"), parse_move("band orc:rhea orc:ithys")))
    table = sit_down(driver, "fairy:rhea", players=(Player(), rival, Player()))
    driver.make(parse_move("band fairy:rhea"))
    assert driver.labels("swap") == ["swap 1 dwarf:duris"]
    assert "Duris: in as first" in tip_of(driver, "swap 1 dwarf:duris")
    driver.press("a", "enter")
    assert table.view.players[0].bands == rival.bands[:1]


def test_the_prompt_says_when_an_empty_display_draws_two(driver):
    draw_two = evolve(CLASSIC, empty_display_draw=2)
    for hand, prompt in (("", "Draw 2 cards from the deck."), (HAND, "Draw 2 cards"), ("skeleton " * 9, "Draw from")):
        sit_down(driver, hand, draw_two, display=())
        assert prompt in driver.text


def carry(driver, name, to):
    driver.wait()
    driver.app.click(driver.place_of(name))
    driver.app.drag(to)
    driver.app.release()


def test_a_card_is_carried_from_the_display_to_the_hand_and_nowhere_else(driver):
    table = sit_down(driver)
    take = driver.labels("take")[0]
    carry(driver, take, table.layout.island.centre)
    assert table.match.moves == []
    carry(driver, take, table.picture().hand_room.centre)
    assert table.match.moves == [parse_move(take)]


def test_a_band_is_carried_to_the_map_and_nowhere_else(driver):
    table = sit_down(driver)
    driver.click("by tribe")
    band = table.selection.band
    carry(driver, "hand skeleton 0", table.layout.prompt.centre)
    assert (table.match.moves, table.selection.band) == ([], band)
    carry(driver, "hand skeleton 0", table.layout.island.centre)
    assert table.match.moves == [band]


def test_the_preview_says_what_the_marker_changes_and_what_it_comes_to(driver):
    players = (Player(markers=(0, 0, 0, 0, 1, 0), trolls=(1,)), Player(markers=(0, 0, 0, 0, 2, 0)), Player())
    sit_down(driver, players=players, age=2, tokens=((2, 6),) * 6)
    driver.click("hand elf:rhea 0", "by kingdom")
    for words in ("Rhea: from second to first by Troll token, +4 Glory.", "In all: +7."):
        assert words in driver.text


def test_each_panel_tells_its_players_last_turn(driver):
    sit_down(driver)
    driver.make(parse_move("band dwarf:rhea dwarf:duris"))
    driver.click("take orc:rhea", "draw")
    assert "discards" in tip_of(driver, "player 0") and "marker in Rhea" in tip_of(driver, "player 0")
    assert tip_of(driver, "player 1").endswith("Bruno takes Rhea Orc.")
    assert tip_of(driver, "player 2").endswith("Clara draws a card.")


def test_the_tally_counts_the_deck_and_the_hidden_hands(driver):
    view = driver.start(record_of(3, open_hands=True)).view
    driver.press("n")
    total = view.deck_size - 3 + sum(view.hand_sizes) - len(view.hand)
    assert f" {total} Glory for a band" in driver.text


def test_a_key_leads_to_the_display(driver):
    table = sit_down(driver)
    driver.press("a", "right", "enter")
    assert str(table.match.moves[0]).startswith("take ")


def test_a_hint_names_a_legal_move_and_gives_a_reason(driver):
    table = sit_down(driver)
    driver.click("hint")
    driver.wait()
    assert table.hand.session.hint.move in table.view.legal_moves
    assert "Hint:" in driver.text
    assert str(table.hand.session.hint.reason) in driver.text
