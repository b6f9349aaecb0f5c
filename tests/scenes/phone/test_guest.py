"""The window's scenes in a browser: what a visitor can reach, what is theirs alone, and what moves and sounds."""

import gc
import weakref
from datetime import date

import pytest
from attrs import evolve

from benchmarks.venue import LAPTOP, USUAL, Handset, pictures_in
from ethnos.hosting import limits
from ethnos.hosting.links import WATCH
from ethnos.hosting.messages import Hello, Tap, Viewport
from ethnos.hosting.writer import FrameWriter
from ethnos.language import LANGUAGES
from ethnos.match.starting import new_match
from ethnos.people.daily import challenge_of
from ethnos.people.names import against
from ethnos.records.files import write_record
from ethnos.records.folders import games_folder
from ethnos.records.reader import parse_record
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.records.settings import settings_path
from ethnos.scenes.guest.fitting import Shape, fit_viewport
from ethnos.scenes.guest.table import HostedScene
from ethnos.scenes.learn.tutorial.lesson import FreePlay
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.scenes.table.names import Crown, HandCard
from ethnos.state.events import AgeEnded
from ethnos.state.moves import DRAW, Band
from ethnos.ui.page.stage import Gesture
from ethnos.ui.sprites import sprite
from tests.scenes.driver import played, record_of
from tests.scenes.faults import faults_in
from tests.scenes.phone.games import every_question
from tests.scenes.phone.tables import Friends, Game, match_of, play_on, second_device

TABLET = Viewport(1024, 768)
both_layouts = pytest.mark.parametrize("viewport", [USUAL, LAPTOP], ids=["phone", "laptop"])


@pytest.fixture
def friends():
    return Friends()


def member(friends, name, **options):
    page = friends.visit(**options)
    page.tap("save name", name=name)
    return page


def sounds_sent(page):
    frames = [showing.frame for showing in page.sent]
    in_films = [sound for frame in frames for film in frame.films for shot in film.shots for sound in shot.sounds]
    return {sound.name for sound in (*in_films, *(sound for frame in frames for sound in frame.sounds))}


def button_of(page, name):
    return next(button for pane in page.frame.panes for button in pane.buttons if name in (button.name, button.label))


# Layouts


@pytest.mark.parametrize(
    ("size", "is_wide"),
    [((390, 844), False), ((932, 430), False), ((768, 1024), False), ((1024, 768), True), ((1366, 625), True)],
)
def test_a_browser_with_room_gets_the_windows_table(size, is_wide):
    assert (fit_viewport(Viewport(*size)).shape is Shape.WIDE) == is_wide


def test_a_laptop_has_room_for_the_key_to_the_crowns():
    assert Game(match_of(record_of())).join(viewport=LAPTOP).app.top.layout.key.h


@pytest.mark.parametrize("names", [["Trials"], ["Codex"], ["Lessons", "wizard"]])
def test_a_tablet_that_is_turned_upright_keeps_a_screen_that_has_no_form_for_a_phone(friends, names):
    page = member(friends, "Ana", viewport=TABLET)
    page.tap(*names)
    labels = page.labels
    page.resize(Viewport(768, 1024))
    assert (page.frame.sheet, page.labels) == (None, labels)
    page.open("")
    assert ("Daily deal" in page.labels, "Trials" in page.labels) == (True, False)


def test_a_tablets_tools_are_large_enough_for_a_finger():
    page = Game(match_of(record_of())).join(viewport=TABLET)
    assert min(min(button_of(page, name).rect.size) for name in ("undo", "menu", "sums")) * page.frame.scale > 40


def test_the_way_back_into_a_game_covers_nothing_and_its_line_is_whole():
    game = Game(match_of(record_of(names=("W" * 16, "Bruno"), first=0)))
    bruno = game.join(1, viewport=LAPTOP)
    bruno.tap("Menu", "Let a bot play for me", "confirm")
    assert bruno.app.top.layout.prompt.holds(button_of(bruno, "Take it back").rect)
    assert list(faults_in(bruno.app.canvas)) == []


@pytest.mark.parametrize("zoom", [0.67, 1.25, 2])
def test_zoom_changes_how_large_things_are(zoom):
    plain, zoomed = fit_viewport(LAPTOP), fit_viewport(Viewport(round(1366 / zoom), round(768 / zoom), zoom, zoom))
    assert (zoomed.shape, zoomed.scale) == (Shape.WIDE, pytest.approx(plain.scale, rel=0.01))
    assert (zoomed.canvas.w > plain.canvas.w) == (zoom < 1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_that_a_laptop_reaches_fits_and_names_its_controls(friends, language):
    def visit(*names):
        page.tap(*names)
        friends.settle()
        assert [control.name for control in page.controls if not control.label] == []
        assert [fault for fault in faults_in(page.app.canvas) if names != ("ask",)] == []  # its notes cover the deck
        seen.add(type(page.app.top).__name__)

    page, seen = member(friends, "W" * 16, viewport=LAPTOP, language=language), set()
    table = friends.host.rooms.play_alone(page.app.visitor.person, evolve(every_question(), moves=()))
    for move in replay(every_question()).moves:
        table.match.play(table.match.to_move, move)
    for names in (["ui/quill"], ["ui/book"], ["ui/flame"], ["ui/gear"], ["ui/dice"], ["ui/score", "records"]):
        for name in names:
            visit(name)
        page.do(Gesture.BACK)
    page.open(table.listing.invite, language)
    for names in (["analysis"], ["watch", "next", "log"], ["watch", "branch"], ["watch", "ask"], ["review"]):
        for name in names:
            visit(name)
        while page.frame.go_back:
            page.do(Gesture.BACK)
    assert len(seen) == 12


# What moves and sounds


@both_layouts
def test_a_rivals_band_is_filmed_and_heard_and_then_a_chime_calls_the_player(viewport):
    whole = replay(every_question())
    game = Game(match_of(whole.record, 0))
    page = game.join(1 - game.match.to_move, viewport=viewport)
    game.match.play(game.match.to_move, whole.moves[0])
    (film,) = page.frame.films
    assert len({tuple((item.x, item.y) for item in shot.moving[1:2]) for shot in film.shots}) > 5
    assert (film.is_inset, film.comes_first) == (viewport is USUAL, False)
    assert ({"band", "marker"} <= sounds_sent(page), [sound.name for sound in page.frame.sounds]) == (True, ["turn"])


@both_layouts
def test_an_age_is_scored_before_the_next_is_shown(viewport):
    whole = replay(every_question())
    last = next(n for n, events in enumerate(whole.events) if any(isinstance(event, AgeEnded) for event in events))
    game = Game(match_of(whole.record, last))
    page, tv = game.join(0, viewport=viewport), Handset(game, game.table.listing.invite + WATCH, viewport=viewport)
    game.match.play(game.match.to_move, whole.moves[last])
    assert [film.comes_first for film in page.frame.films] == [True]
    assert "coin" in sounds_sent(page)
    for _ in range(30):
        game.think()
    assert ("Got it" in page.labels, "Got it" in tv.labels) == (True, False)


@both_layouts
def test_a_reader_who_prefers_reduced_motion_gets_no_film_unless_they_ask(viewport):
    game = Game(match_of(record_of(first=0)))
    page = game.join(1, viewport=evolve(viewport, is_calm=True))
    game.match.play(0, DRAW)
    assert (page.frame.films, sounds_sent(page)) == ((), {"draw", "turn"})
    page.tap("Menu", "Settings", "Normal", "Close", "draw")
    assert page.frame.films


@both_layouts
def test_a_still_page_is_sent_nothing(friends, viewport):
    pages = [*friends.plan("Ana", "Bruno", viewport=viewport), learner := friends.visit(viewport=viewport)]
    pages[0].tap("Start")
    learner.tap("Tutorial")
    friends.settle()
    writers = [FrameWriter() for _ in pages]
    for page, writer in zip(pages, writers, strict=True):
        writer.text(page.read_on().showing)
        page.sent.clear()
    for _ in range(20):
        friends.think()
    assert [writer.text(each) for page, writer in zip(pages, writers, strict=True) for each in page.sent] == []


# The pointer and the keys, on the window's table


def test_a_laptops_keys_say_nothing_of_peeking():
    page = Game(match_of(record_of())).join(viewport=LAPTOP)
    page.tap("Menu", "Keys")
    assert ("D, Draw from the deck" in page.text, "peek" in page.text, "Open your hand" in page.text) == (
        True,
        False,
        False,
    )


def test_a_laptop_has_tooltips_drags_and_keys():
    game = Game(match_of(record_of(first=0)))
    ana, bruno = (game.join(seat, viewport=LAPTOP) for seat in (0, 1))
    ana.do(Gesture.POINT, button_of(ana, "Rhea").name)
    assert ana.frame.panes[0].tip and "Prizes" in ana.frame.status
    take = next(move for move in ana.moves if move.startswith("take"))
    ana.do(Gesture.DROP, take, ana.app.top.layout.sea.centre)
    assert game.match.moves == []
    ana.do(Gesture.DROP, take, ana.app.top.picture().hand_room.centre)
    bruno.do(Gesture.KEY, "d")
    assert game.match.record.moves == (take, "draw")


@pytest.mark.parametrize(("gesture", "name"), [(Gesture.TAP, "draw"), (Gesture.KEY, "d")])
def test_an_input_from_before_the_turn_came_makes_no_move(gesture, name):
    game = Game(match_of(record_of(first=0, moves=("draw",) * 2)))
    bruno = game.join(1, viewport=LAPTOP)
    bruno.tap("by tribe")
    seen = bruno.frame.position
    game.match.play(0, DRAW)
    game.pause(2)
    game.post(bruno, Tap(name, seen, {}, gesture))
    assert len(game.match.moves) == 3
    bruno.do(gesture, name)
    assert len(game.match.moves) == 4


def test_a_second_click_that_falls_through_a_closed_sheet_makes_no_move():
    game = Game(match_of(record_of(first=0)))
    ana = game.arrive(0, viewport=LAPTOP)
    game.pause(5)
    ana.tap("Got it")
    game.pause(0.2)
    ana.send("draw")
    assert game.match.moves == []
    ana.tap("draw")
    assert game.match.moves == [DRAW]


@both_layouts
def test_a_screen_reader_gets_headings_and_lists(viewport):
    page = Game(match_of(every_question(), 2)).join(0, viewport=viewport)
    headings = [passage.text for passage in page.frame.outline if passage.tag == "h2"]
    assert headings == ["Age I of II", "Players", "Markers", "Log"]
    assert ("li", "Duris: Ana 1") in page.frame.outline or ("li", "Duris: Bruno 1") in page.frame.outline


# What is each visitor's own


@both_layouts
def test_settings_and_language_are_a_persons_own_and_outlast_a_restart(friends, viewport):
    ana, bruno = (member(friends, name, viewport=viewport) for name in ("Ana", "Bruno"))
    other_device = second_device(ana)
    ana.tap("Settings", "Muted", "Português")
    friends.again(ana, bruno, other_device)
    told = [(page.frame.volume > 0, page.showing.language) for page in (ana, other_device, bruno)]
    assert told == [(False, "pt-BR"), (False, "pt-BR"), (True, "en")]
    assert not settings_path().exists()


def test_how_to_play_opens_only_before_a_first_game(friends):
    ana = member(friends, "Ana")
    for is_first in (True, False):
        ana.tap("Play 3 bots")
        assert ("How to play" in ana.text) == is_first
        ana.read_on().open("")


@both_layouts
def test_bots_are_named_in_each_readers_language(viewport):
    game = Game(match_of(Record("1", (Seat("Ana"), Seat("Fox"), Seat("Raposa 2", "smart")))))
    english, portuguese = game.join(0, viewport=viewport), game.join(1, viewport=viewport, language="pt-BR")
    assert ("Fox 2:" in english.text, "Raposa" in english.text) == (True, False)
    assert ("Raposa 2:" in portuguese.text, "Fox:" in portuguese.text) == (True, True)


def test_a_page_keeps_its_screens_over_a_broken_connection_and_then_lets_go_of_them():
    game = Game(match_of(record_of()))
    page = game.join(0)
    hello = Hello(page.device, page.showing.link, "en", USUAL, "this page")
    page.close()
    watchers = len(game.match.watchers)
    game.post(page, hello)
    page.tap("Menu", "Português", "close", "rules")
    game.post(page, hello)
    assert (page.frame.sheet.name, page.showing.language) == ("RULES", "pt-BR")
    page.close()
    game.pause(limits.SECONDS_ABSENT + 1)
    game.think()
    assert len(game.match.watchers) == watchers


def test_screens_that_are_kept_do_not_keep_their_closed_connection():
    game = Game(match_of(record_of()))
    page = game.join(0)
    game.post(page, Hello(page.device, page.showing.link, "en", USUAL, "this page"))
    page.close()
    connection = weakref.ref(page)
    del page
    gc.collect()
    assert connection() is None


@both_layouts
def test_a_double_tap_on_next_skips_no_step_of_the_tutorial(friends, viewport):
    page = member(friends, "Ana", viewport=viewport)
    page.tap("Tutorial", "next")
    friends.pause(0.15)
    page.send("next")
    assert page.app.top.coach.number == 1
    page.tap("next")
    assert page.app.top.coach.number == 2


@both_layouts
def test_a_turn_is_told_in_a_pastime_that_hides_the_lobbys_list(friends, viewport):
    pages = friends.start("Ana", "Bruno")
    page = pages[friends.tables[0].match.to_move]
    page.resize(viewport)
    page.open(friends.lobby.group.link)
    assert [turn.words for turn in page.showing.turns] == [""]
    page.tap("Tutorial")
    assert [turn.words for turn in page.showing.turns] == ["Your turn at another table: Ana, Bruno"]


def test_a_phone_shows_how_near_a_trials_goals_are(friends):
    page = member(friends, "Ana", viewport=LAPTOP)
    page.tap("Trials", "Play")
    page.read_on().resize(USUAL)
    page.tap("Glory")
    assert "Harder goal" in page.text


@both_layouts
def test_the_tutorial_can_be_followed_into_a_game_of_ones_own(friends, viewport):
    page, other = member(friends, "Ana", viewport=viewport), member(friends, "Bruno")
    page.tap("Tutorial")
    for _ in range(300):
        if isinstance(page.app.top, HostedScene):
            break
        spot = (click := page.app.top.coach.click) and click.spot
        if isinstance(spot, HandCard):
            page.tap(str(spot.card))
        elif isinstance(spot, Crown):
            page.tap("Change the leader")
        elif spot:
            page.tap({"play band": "Play band", "wizard draw": "draw"}.get(spot, str(spot)))
        elif "Next" in page.labels:
            page.tap("Next")
        friends.think()
    page.reload()
    assert isinstance(page.app.top.coach, FreePlay)
    assert page.app.top.seating.names[0] == "Ana"
    assert (bool(page.app.settings.tutorial_progress), other.app.settings.tutorial_progress) == (True, ())
    assert "Ana" not in other.text


# The group's games, and no others


@both_layouts
def test_the_hall_of_fame_and_the_daily_deal_know_the_groups_games_alone(friends, viewport):
    own = played(Record(challenge_of(date.today()), against(Seat("Hostess"), ["wanderer"]), id="the host's own"))
    write_record(path := games_folder() / "own.json", evolve(own, challenge=own.seed))
    ana, bruno = (member(friends, name, viewport=viewport) for name in ("Ana", "Bruno"))
    ana.tap("Daily deal", "Play")
    ana.open("")
    assert "Daily deal · Table 1" in ana.text
    ana.tap("Daily deal", "Continue")
    play_on(table := friends.tables[0])
    for name, words in (("Daily deal", f"Ana: {table.match.view(None).glory[0]} Glory"), ("Hall of fame", "Ana")):
        bruno.tap(name)
        shown = " ".join([bruno.text, *bruno.labels])
        assert (words in shown, "Hostess" in shown) == (True, False)
        bruno.do(Gesture.BACK)
    bruno.app.go.watch_file(path), bruno.app.go.resume(path)
    assert bruno.frame.sheet.name == "lobby"


def test_a_house_record_opens_a_daily_deal_only_for_those_who_have_finished_it(friends):
    def record_opens(page):
        page.open("")
        page.tap("Hall of fame", "House records", "record 0")
        is_open = isinstance(page.app.top, ViewerScene)
        while page.frame.go_back:
            page.do(Gesture.BACK)
        return is_open

    ana, bruno = (member(friends, name, viewport=LAPTOP) for name in ("Ana", "Bruno"))
    ana.tap("Daily deal", "Play")
    play_on(friends.tables[-1])
    assert (record_opens(ana), record_opens(bruno)) == (True, False)
    bruno.tap("Daily deal", "Play")
    assert not record_opens(bruno.read_on())
    play_on(friends.tables[-1])
    assert record_opens(bruno)


@pytest.mark.parametrize("pastime", ["Trials", "Daily deal"])
def test_a_challenge_that_is_started_on_two_devices_is_one_game(friends, pastime):
    ana = member(friends, "Ana", viewport=LAPTOP)
    (other := second_device(ana)).resize(LAPTOP)
    for name in (pastime, "Play"):
        ana.tap(name), other.tap(name)
    (table,) = friends.tables
    assert ana.showing.link == other.showing.link == table.listing.invite
    play_on(table)
    ana.open("")
    ana.tap(pastime, "Play" if pastime == "Trials" else "Practise")
    assert [each.is_over for each in friends.tables] == [True, False]


def test_play_from_here_seats_the_visitor_and_the_bots_that_it_showed(friends):
    _, bruno = friends.start("Ana", "Bruno")
    play_on(table := friends.tables[0])
    bruno.resize(LAPTOP)
    bruno.open(friends.lobby.group.link), bruno.open(table.listing.invite)
    bruno.tap("Watch the replay", "Play from here")
    assert ("Fox" in bruno.labels, "Person" in bruno.labels, "You" in bruno.text) == (True, False, True)
    while bruno.app.top.bots[0]:
        bruno.tap("kind 0")
    assert bruno.app.top.bots == [None, "smart"]
    bruno.tap("kind 1")
    shown = bruno.app.top.bots
    bruno.tap("yes")
    again = friends.tables[-1].match.record
    assert (list(again.bots), again.names[0]) == (shown, "Bruno")


@both_layouts
def test_a_finished_games_link_gives_its_replay_and_record_and_to_the_group_its_deal(friends, viewport):
    ana, _ = friends.start("Ana", "Bruno")
    record = (table := friends.tables[0]).match.record
    play_on(table, 30)
    writer = FrameWriter()
    assert not any(record.seed in (writer.text(showing) or "") for showing in ana.sent)
    play_on(table)
    link = dict(button_of(ana, "Copy the link").data)["game-link"].partition("#")[2]
    stranger, clara = Handset(friends, link, viewport=viewport), member(friends, "Clara", viewport=viewport)
    assert not {"same deal", "play again", "lobby"} & {control.name for control in stranger.controls}
    stranger.tap("Download")
    ((_, text, _),) = stranger.showing.frame.errands
    assert parse_record(text).moves == table.match.record.moves
    stranger.tap("Watch the replay", "One move on")
    assert "Move 1 of" in " ".join([stranger.frame.status, stranger.text])
    assert ("Play from here" in stranger.labels, stranger.showing.link) == (False, link)
    clara.open(link)
    clara.tap("same deal")
    again = friends.tables[-1].match.record
    assert (again.seed, again.names[0], again.bots) == (record.seed, "Clara", (None, "smart"))


@both_layouts
def test_a_named_move_opens_on_the_board_and_can_be_tried_again(viewport):
    game = Game(match_of(every_question()))
    page = game.join(0, viewport=viewport)
    page.tap("Review")
    game.settle()
    on_panes = [(b.name, dict(b.data).get("review-move")) for pane in page.frame.panes for b in pane.buttons]
    on_sheet = [(each.name, each.attributes.get("data-review-move")) for each in page.elements]
    name, number = [each for each in on_sheet or on_panes if each[1] and not each[0].startswith("luck")][-1]
    page.tap(name)
    assert page.app.top.title().startswith(f"Move {number}:")
    while "Try it again" not in page.labels:
        page.tap("Previous")
    number = page.app.top.number
    page.tap("Try it again")
    assert (len(page.app.top.match.moves), bool(page.moves)) == (number - 1, True)
    page.tap("Menu", "Back to the review")
    assert "Try it again" in page.labels


# Faults that were met on the phone


@pytest.fixture
def game():
    return Game(new_match(record_of(first=0, moves=("draw",) * 8)))


def test_while_asking_every_button_of_the_hand_explains_itself(game):
    ana = game.join(0)
    ana.tap(next(move for move in ana.moves if move.startswith("take")), "Ask about things")
    for label in ("Undo", "Find a band", "Sort by kingdom", "Hint", "Change the leader", "Play band"):
        ana.tap(label)
        assert ana.labels == ["Got it"]
        ana.read_on()
    assert (len(game.match.moves), game.table.driver.seats[0].selection.picked) == (9, [])


@both_layouts
def test_a_band_built_after_ordering_a_draw_calls_the_order_off(game, viewport):
    bruno = game.join(1, viewport=viewport)
    bruno.tap("Draw on my next turn", card := bruno.hand[0])
    game.match.play(0, DRAW)
    game.settle()
    assert (game.match.to_move, f"band {card}" in bruno.moves) == (1, True)
    bruno.do(Gesture.TAP, next(control.name for control in bruno.controls if control.card and control.pressed))
    assert "you picked a card" in bruno.text


@both_layouts
def test_the_others_are_told_of_an_undo(game, viewport):
    ana, bruno = game.join(0), game.join(1, viewport=viewport)
    ana.tap(next(move for move in ana.moves if move.startswith("take")), "Undo")
    assert (bruno.frame.status, "back" in ana.frame.status) == ("Ana takes a move back.", False)


def test_a_laptops_buttons_are_named_for_the_deck_as_it_is(game):
    ana = game.join(0, viewport=LAPTOP)
    ana.tap("draw")
    named = {control.label for control in ana.controls if control.label.startswith("Deck:")}
    assert named == {f"Deck: {game.match.view(None).deck_size} cards"}


def test_undo_stays_while_cards_are_picked(game):
    ana = game.join(0)
    ana.tap(next(move for move in ana.moves if move.startswith("take")), ana.hand[0], "Undo")
    assert len(game.match.moves) == 8


@both_layouts
def test_a_hint_marks_its_band_where_other_cards_are_picked(viewport):
    game = Game(match_of(every_question(), 0))
    page = game.join(viewport=viewport)
    session = game.table.driver.seats[game.match.to_move]
    page.tap(page.hand[0], "Hint")
    marks = sum(picture is sprite("ui/hint") for picture in pictures_in(page.frame))
    game.settle()
    assert isinstance(session.hint.move, Band) and session.hint.move != session.picked_move
    assert sum(picture is sprite("ui/hint") for picture in pictures_in(page.frame)) >= marks + session.hint.move.size


def test_the_log_runs_one_way_and_a_replays_is_numbered():
    page = Game(match_of(every_question())).join(0)
    page.tap("Watch the replay", "Log")
    numbered = [label for label in page.labels if label[0].isdigit()]
    assert [label.partition(".")[0] for label in numbered[:3]] == ["1", "2", "3"]
    page.tap(numbered[2])
    assert page.frame.status == "Move 3 of 24"
    live = Game(match_of(every_question(), 6)).join(0)
    live.tap("Log")
    (log,) = (pane for pane in live.frame.panes if pane.name.startswith("LOG"))
    assert (log.outline[0].text.startswith("Age I begins"), log.starts_at_end) == (True, True)
