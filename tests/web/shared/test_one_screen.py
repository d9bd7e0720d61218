"""Where people pass one screen around, no secret shows until its owner asks."""

import re
from random import Random

import pytest

import takujo
from takujo import arcs, robo
from takujo.core.record import Player
from takujo.hosting.seating import next_to_play, people
from takujo.text.words import name
from takujo.web.shared.game_pages import pages_of
from tests.arcs.game.random_play import eager_move
from tests.helpers import DATA
from tests.web.arcs.tables import Controls, body, follow
from tests.web.arcs.test_table import opening
from tests.web.serving import Visitor, text_of, until

AKI, BEN, BOT = Player("Aki"), Player("Ben"), Player(bot="random")


def hand_on(page):
    """The cards of the hand that a page of either game shows."""
    hands = re.findall(r'class="(?:action-)?hand\b.*?</(?:div|p)>', page.text, re.DOTALL)
    return re.findall(r'data-piece="(.+?)"', "".join(hands))


def test_robo_covers_the_next_hand_after_the_second_card(visitor):
    page = visitor.start(seat=["me", "me"], name=["Aki", "Ben"])
    assert (hand_on(page), "Pass the screen to Aki." in text_of(page)) == ([], True)
    page = follow(visitor, page, "uncover")
    assert hand_on(page) == ["gH5", "rA5"]
    page = visitor.act(page, move="place gH5 w1")
    assert hand_on(page) == ["rA5"]
    assert (
        hand_on(follow(visitor, page, "cover"))
        == hand_on(visitor.get(body(page)["data-address"]))
        == []
    )
    page = visitor.act(page, move="place rA5 w1")
    assert (hand_on(page), Controls(page).one("undo")) == ([], None)
    assert "Pass the screen to Ben." in text_of(page)
    assert "Aki placed red: arm 5 in Workshop 1." in text_of(page)


def test_undo_is_only_ever_that_of_whoever_is_looking(visitor):
    page = visitor.upload(opening("lead con2", "decline", "end", bots=["", ""]))
    assert Controls(page).one("undo") is None
    blue = follow(visitor, page, "uncover")
    assert Controls(blue).where(form="undoing", name="seat")[0]["value"] == "1"
    assert "idle" in Controls(blue).one("undo")["class"]
    red = follow(visitor, page, "uncover-1")
    assert "Cover your hand, and pass the screen to Blue." in text_of(red)
    assert not Controls(red).moves
    assert "end" in Controls(visitor.act(red, "undoing", undo=1)).moves


def test_a_chapters_end_opens_no_new_hand(visitor):
    page = visitor.upload((DATA / "records/chapter-end.takujo").read_text())
    scoring = visitor.act(follow(visitor, page, "uncover"), move="end")
    assert "Chapter 1 is scored" in text_of(scoring)
    page = follow(visitor, scoring, "onward")
    assert (hand_on(page), bool(Controls(page).one("uncover"))) == ([], True)
    assert "Administration 3" not in scoring.text + page.text


def test_conceding_opens_nobody_elses_hand(visitor, site):
    match = arcs.new_match([AKI, BEN, BOT], seed=3)
    while match.decision().seat == 2:
        match.play(match.moves()[0])
    page = visitor.act(follow(visitor, visitor.upload(match.record()), "uncover"), concede=1)
    path = page.url.path
    assert hand_on(page) == []
    until(lambda: Controls(visitor.get(path)).one("uncover"))
    assert hand_on(visitor.get(path)) == []
    assert "concedes" in text_of(visitor.get(f"{path}/log"))


def test_two_people_watch_a_battle_with_the_hand_covered(visitor):
    page = visitor.upload(opening("lead agg2", "decline", "move 3g 3a", bots=["", ""]))
    page = visitor.act(follow(visitor, page, "uncover"), move="battle 3a blue")
    assert (hand_on(page), "collect..." in Controls(page).moves) == ([], True)
    assert hand_on(follow(visitor, page, "uncover-1"))
    page = visitor.act(page, move="collect none")
    assert (hand_on(page), "Red is to move." in text_of(page)) == ([], True)


def test_the_cover_tells_what_the_other_person_did(visitor):
    page = visitor.upload(opening("lead mob2", "decline", "move 3c 3b", "end", bots=["", ""]))
    missed = re.search(r'class="missed".*?<details open>(.*?)</details>', page.text, re.DOTALL)[1]
    assert "Red moves 2 ships from 3c to 3b." in re.sub("<[^>]*>", "", missed)


def test_an_unfinished_record_and_its_deal_are_not_handed_out_unasked(visitor):
    page = visitor.start(seat=["me", "me"])
    assert "/robo/deal" not in page.text
    visitor.headers["accept"] = "text/html"
    warning = visitor.get(f"{page.url.path}/record")
    assert "shows every hand" in text_of(warning)
    assert "takujo record" not in warning.text
    assert takujo.replay(follow(visitor, warning, "download").text).seed == 1


def test_a_picked_card_stays_out_of_the_browsers_address(visitor):
    page = follow(visitor, visitor.upload(opening(bots=["", ""])), "uncover")
    page = follow(visitor, page, "administration-2")
    assert "administration-2" not in body(page)["data-address"]
    assert "lead administration-2" in Controls(visitor.get(body(page)["data-refresh"])).moves


def test_a_lone_battle_has_no_hands_to_warn_of(visitor):
    position = arcs.Position.from_dict({"attacker": {"ships": "2f"}, "defender": {"ships": "1f"}})
    record = arcs.new_battle(position).record()
    path = visitor.upload(record).url.path
    assert visitor.get(f"{path}/record", headers={"accept": "text/html"}).text == record


def hidden_cards(match, seat):
    """Those of this seat that no other may know of."""
    view, common = match.view(seat), match.view(None)
    if match.game is robo.GAME:
        return [card for card in view.own.hand if card not in view.own.taken]
    return [
        card for card in (*view.hand, *view.face_down) if card not in common.memory.seen_in(seat)
    ]


def secret_words(table, asker, is_log):
    """What would give another seat's cards away: its private lines, and its cards' names."""
    match, pages = table.match, pages_of(table.match)
    allowed = [line for _place, line in pages.log(table, asker)]
    others = [seat for seat in range(len(match.players)) if seat != asker]
    words = {line for seat in others for _place, line in pages.log(table, seat)} - {*allowed}
    if match.game is arcs.GAME and not is_log:
        # A card that lay face up before the last shuffle may rightly be named in the story.
        story = "".join(allowed[-120:])
        names = [name(card) for seat in others for card in hidden_cards(match, seat)]
        words |= {each for each in names if each not in story}
    return words


class Passers:
    """People at one screen. They tap at random, and know whose hand they last asked for."""

    def __init__(self, site, visitor, match, rng):
        self.visitor, self.rng, self.asker, self.opened = visitor, rng, None, 0
        self.page = visitor.upload(match.record())
        self.path = self.page.url.path
        self.table = site.tables._in_use[self.path.rpartition("/")[2]]
        self.history = []

    def go(self, page):
        assert page.status_code in (200, 409, 422), page.url
        self.page, match = page, self.table.match
        self.history.append(body(page)["data-address"])
        self.opened += bool(hand_on(page))
        if not match.result:
            words = secret_words(self.table, self.asker, page.url.path.endswith("/log"))
            assert not [word for word in words if word in page.text]
            hidden = [card for s in people(match) for card in hidden_cards(match, s)]
            assert not [card for card in hidden if f"={card}" in self.history[-1]]
        if self.asker is None and not match.result:
            taken = [c for seen in getattr(match.view(None), "seats", ()) for c in seen.taken]
            assert {*hand_on(page)} <= {*taken}
        if self.asker is not None and hand_on(page):
            view = match.view(self.asker)
            assert hand_on(page) == list(map(str, getattr(view, "own", view).hand))
        if "data-open-hand" not in body(page):
            self.asker = None

    def step(self):
        until(lambda: self.table.bot_task is None)
        controls, roll, path = Controls(self.page), self.rng.random(), self.path
        peeks = [e for e in controls.where(tag="a") if e.get("id", "").startswith("uncover-")]
        if roll < 0.08:
            self.asker = None
            self.go(
                self.visitor.get(self.rng.choice([*self.history[-1:] * 3, *self.history, path]))
            )
        elif roll < 0.1:
            self.asker = None
            self.go(self.visitor.get(f"{path}/log"))
            self.go(self.visitor.get(path))
        elif roll < 0.18 and controls.one("undo"):
            undoer = int(controls.where(form="undoing", name="seat")[0]["value"])
            assert self.asker in (undoer, None)
            self.go(self.visitor.act(self.page, "undoing", undo=1))
        elif roll < 0.22 and peeks:
            self.ask(peek := self.rng.choice(peeks), int(peek["id"].rpartition("-")[2]) - 1)
        elif roll < 0.4 and (
            picks := [e["href"] for e in controls.where(tag="a") if "lit" in e["class"].split()]
        ):
            self.go(self.visitor.get(self.rng.choice(picks)))
        else:
            self.play(controls)

    def ask(self, link, seat):
        self.asker = seat
        self.go(self.visitor.get(link["href"]))

    def play(self, controls):
        match = self.table.match
        mover = next_to_play(match, people(match))
        if onward := controls.one("onward") or controls.one("skip"):
            self.asker = None
            self.go(self.visitor.get(onward["href"]))
        elif link := controls.one("uncover"):
            self.ask(link, mover)
        elif self.asker not in (mover, None):
            self.asker = None
            self.go(follow(self.visitor, self.page, "cover"))
        elif controls.one("play") and mover is not None:
            choose = eager_move if match.game is arcs.GAME else Random.choice
            page = self.visitor.act(self.page, move=str(choose(self.rng, match.moves(mover))))
            until(lambda: self.table.bot_task is None)
            self.go(page)
        else:
            self.asker = None
            self.go(self.visitor.get(self.path))


@pytest.mark.parametrize(
    ("game", "players", "seed", "steps"),
    [
        (robo, [AKI, BEN], 1, 120),
        pytest.param(arcs, [AKI, BEN], 1, 240, marks=pytest.mark.slow),
        pytest.param(robo, [AKI, BOT, BEN], 2, None, marks=pytest.mark.slow),
        pytest.param(robo, [AKI, BEN, Player("Cho")], 3, None, marks=pytest.mark.slow),
        pytest.param(arcs, [AKI, BEN], 2, None, marks=pytest.mark.slow),
        pytest.param(arcs, [AKI, BOT, BEN], 3, None, marks=pytest.mark.slow),
    ],
)
def test_random_play_with_back_undo_and_reload_shows_no_secret(site, game, players, seed, steps):
    with Visitor(site.address) as visitor:
        # Half of the games are played as the script plays them, and half without it.
        visitor.headers.update({"takujo-swap": "1"} if seed % 2 else {})
        passers = Passers(site, visitor, game.new_match(players, seed=seed), Random(seed))
        for _ in range(steps or 5000):
            if passers.table.match.result:
                break
            passers.step()
    assert steps or passers.table.match.result
    assert passers.opened > 20
