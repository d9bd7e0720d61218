"""Each game in WebKit and in Firefox."""

import pytest

from takujo import arcs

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
