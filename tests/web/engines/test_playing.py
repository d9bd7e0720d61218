"""Each game in WebKit and in Firefox."""

import pytest

from takujo import arcs
from takujo.lessons.lesson import all_lessons

pytestmark = pytest.mark.slow

PLAY_SOLO, START = ".box .primary", ".onward .primary"


def test_a_round_of_robo_rescue(window):
    window.open("/robo/deal?seed=3")
    window.press(".primary")
    for made in range(10):
        window.find(".hand")
        assert window.match().move_number(0) == made
        window.press(".target.lit, .offer.lit")
    (score,) = window.match().view().own.scores
    assert str(score) in window.find(".total td").text
    window.press("#onward")
    window.find(".hand")


def test_a_lone_battle(window):
    window.open("/arcs/battle?attacker.ships.fresh=1&defender.ships.fresh=1")
    window.press('.stepper:has([name="attacker.ships.fresh"]) [data-step="1"]')
    window.press("#pool-2-0-0")
    window.press("#fight")
    for face in ("hit+hit", "hit+self"):
        window.press(f'[name=add][value="assault:{face}"]')
    window.press("#enter")
    window.find("#tray-end")
    end = window.match().view().position
    assert (end.attacker.ships, end.attacker.trophies) == (arcs.Pieces(1, 1), 1)


def test_a_turn_of_arcs(window, tmp_path):
    match = arcs.new_match(["Aki", "Ben"], setup="frontiers", auto_deal=False)
    hands = "adm2 agg2 con2 con3 con4 mob2", "mob3 mob4 mob5 mob6 con5 con6"
    for outcome in ("red", "mining-interest", "farseers", "gatekeepers", *hands):
        match.enter(outcome)
    match.play("decline")
    (tmp_path / "game.takujo").write_text(match.record())
    window.upload("[name=record]", tmp_path / "game.takujo")
    for control in ("#uncover", "#mobilization-2", "#offers .lit", "#decline", "#at-3c"):
        window.press(control)
    for control in ("#minus-fresh", "#at-3b", "#end"):
        window.press(control)
    made = [str(entry.action) for entry in window.match().entries[len(match.entries) :]]
    assert made == ["lead mobilization-2", "decline", "move 1f 3c to 3b", "end"]
    window.find("#uncover")


def test_a_lesson_is_followed_by_its_marks(window):
    lesson = all_lessons()["robo"]
    window.press("#learn-robo")
    for step in lesson.steps[:3]:
        assert window.find("#lesson-words").text == step.say.en
        window.press("[data-pointed]" if step.goal else "#lesson-next")
    assert window.match().view().own.turn == 2


def test_cards_are_tapped_into_the_deck_editor_and_survive_a_reload(window):
    window.open("/robo/decks/cards")
    for key in ("[name=head][value='3']", "[name=tire][value='2']"):
        window.press(f".key:has({key})")
    window.press("#add-g")
    window.find("#card-gH3T2-0")
    window.browser.refresh()
    window.press("#card-gH3T2-0")
    window.press(".key:has([name=arm][value='5'])")
    window.press("#add-r")
    window.find("#card-rA5-0")
    assert len(window.shown("#cards label")) == 1


@pytest.mark.parametrize("form", ["/robo/new", "/arcs/new"])
def test_the_start_button_stays_put_and_its_first_press_starts_the_game(window, form):
    window.open(form)
    place = window.find(START).location
    window.type("[name=name]", "Aki")
    assert window.find(START).location == place
    window.press(START)
    window.find(".playing")
    assert window.match().players[0].name == "Aki"


def test_back_and_play_solo_again_gives_a_new_game(window):
    games = set()
    for _ in range(2):
        window.press(PLAY_SOLO)
        window.find(".hand")
        games.add(window.path)
        window.browser.back()
    assert len(games) == 2


@pytest.mark.parametrize(
    ("game", "hand"), [("robo", ".hand [data-piece]"), ("arcs", ".action-hand")]
)
def test_back_does_not_bring_back_an_open_hand(window, game, hand):
    window.open(f"/{game}/new?seat=me&seat=me&seed=1")
    window.press(START)
    window.press("#uncover")
    window.find(hand)
    table = window.path
    window.press('a[href="/"]')
    window.find(PLAY_SOLO)
    window.browser.back()
    assert (window.path, window.shown(hand)) == (table, [])
    window.find("#uncover")
    assert window.shown(hand) == []
