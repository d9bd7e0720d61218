import html
import re
from contextlib import ExitStack

import pytest

import takujo
from takujo.hosting import hosted_games as tables
from takujo.robo.deck import Coloring
from takujo.text.robo.game import spelled_out
from tests.web.serving import Visitor, notice_of, text_of, until


@pytest.fixture
def browsers(site):
    with ExitStack() as stack:
        yield [stack.enter_context(Visitor(site.address)) for _ in range(3)]


def opened(host, *others, **fields):
    seats = ["me", *(others or ["friend"])]
    return host.start(seed="", seat=seats, name="Aki", **fields).url.path


def joined(browsers, **fields):
    host, friend, _watcher = browsers
    path = opened(host, **fields)
    friend.submit(f"{path}/seats", name="Ben")
    return path


def secrets(site, path):
    """The whole game, from behind the server's back."""
    return takujo.replay(site.record(path))


def play_to_the_end(players, path):
    for _round in range(6):
        for player in players:
            if 'id="review"' in player.get(path, params={"round": 7}).text:
                return
            player.play(player.get(path), 10)


def test_an_invitation_seats_a_friend_and_then_only_lets_people_watch(site, browsers):
    host, friend, watcher = browsers
    path = opened(host)
    assert site.address + path in text_of(host.get(path))
    assert "Take a seat" in text_of(friend.get(path))
    assert "Two players are called" in notice_of(friend.submit(f"{path}/seats", name="Aki"))
    for _twice in range(2):
        assert "Ben: hand" in text_of(friend.submit(f"{path}/seats", name="Ben"))
    assert "Every seat is taken" in notice_of(watcher.submit(f"{path}/seats", name="Chie"))
    assert "You are watching" in text_of(watcher.get(path))
    assert [path in each.get("/games").text for each in browsers] == [True, True, False]


def test_no_page_shows_a_hand_to_anyone_but_its_player(site, browsers):
    path = joined(browsers, hints=1)
    match = secrets(site, path)
    assert match.seed is None
    for seat, visitor in zip((0, 1, None), browsers, strict=True):
        page, log = visitor.get(path, params={"hint": 1}), visitor.get(f"{path}/log")
        hand = re.search('<div class="hand".*?</div>', page.text, re.DOTALL)[0]
        own = () if seat is None else match.view(seat).own.hand
        assert tuple(re.findall('data-piece="(.*?)"', hand)) == own
        for shown in (page, log):
            drawn = re.findall(r"(\w+) drew (.*?)\.", text_of(shown))
            assert set(drawn) == {
                (match.players[seat].name, spelled_out(c, Coloring())) for c in own
            }
        assert visitor.get(f"{path}/record").status_code == 403


def test_pages_are_the_same_whatever_a_rival_holds(site, browsers):
    """Two tables that differ only in the friend's hand."""
    host, friend, watcher = browsers
    pages = []
    for hand in (["rH3", "rE"], ["gT4", "yW"]):
        match = takujo.Match(takujo.robo.GAME, takujo.robo.Options(2), auto_deal=False)
        for card in ["bH5", "gH5", "yH4", "rB4", "bE", "bH5", "gH5", "yH4", *hand]:
            match.enter(card)
        path = joined(browsers, nonce=hand[0])
        site.plant(path, match.record())
        shown = [each.get(path + end).text for each in (host, watcher) for end in ("", "/log")]
        pages.append([page.replace(path, "") for page in shown])
        assert f'data-piece="{hand[0]}"' in friend.get(path).text
    assert pages[0] == pages[1]


def test_no_seat_watcher_or_stranger_can_move_for_another(site, browsers):
    host, friend, watcher = browsers
    path = joined(browsers)
    page, move = host.get(path), str(secrets(site, path).moves(0)[0])
    stamp = re.search('name="stamp" value="(.*?)"', page.text)[1]
    for other in (friend, watcher):
        for action in ({"move": move}, {"undo": 1}, {"deal": 1}):
            assert other.submit(path, seat=0, stamp=stamp, **action).status_code == 403
    assert host.submit(path, seat=0, stamp=stamp, move=move).status_code == 200


def test_a_card_that_was_dealt_is_never_taken_back_by_a_refusal(site, browsers):
    host, path = browsers[0], joined(browsers)
    page = host.play(host.get(path), 4)
    host.act(page, moves="draw;no such move")
    assert len(secrets(site, path).view(0).own.hand) == 2
    assert host.act(page, moves="draw").status_code == 409


def test_hints_are_off_unless_the_table_was_opened_with_them(browsers):
    host = browsers[0]
    path = joined(browsers)
    assert 'id="hint"' not in host.get(path).text
    assert "without hints" in notice_of(host.get(path, params={"hint": 1}))
    assert "worth best" in host.get(joined(browsers, hints=1), params={"hint": 1}).text


def test_the_title_says_whose_move_it_is(browsers):
    host, friend, _watcher = browsers
    path = joined(browsers)
    waiting = host.play(host.get(path), 10)
    assert "Waiting for Ben." in text_of(waiting)
    assert "<title>Your move" not in waiting.text
    assert "<title>Your move" in friend.get(path).text


def test_a_private_link_moves_a_seat_once(browsers):
    host, friend, phone = browsers
    path = joined(browsers)
    link = re.search(f"{path}/seats/[\\w-]+", friend.get(f"{path}/seats").text)[0]
    assert all(link not in each.get(f"{path}/seats").text for each in (host, phone))
    assert "Play as Ben" in text_of(phone.get(link))
    assert "Ben: hand" in text_of(friend.get(path))
    assert "already holds another seat" in notice_of(host.submit(link))
    for _twice in range(2):
        assert "Ben: hand" in text_of(phone.submit(link))
    assert "You are watching" in text_of(friend.get(path))
    assert friend.submit(link).status_code == 401


def test_only_the_host_hands_over_a_seat_and_only_its_player_takes_it_back(site, browsers):
    host, friend, watcher = browsers
    path = joined(browsers)
    for other, seat in ((friend, 0), (watcher, 1)):
        assert other.submit(f"{path}/seats", seat=seat, bot="random").status_code == 403
    host.play(host.submit(f"{path}/seats", seat=1, bot="random"), 10)
    until(lambda: secrets(site, path).view().round == 2)
    assert "A bot is playing your seat" in text_of(friend.get(path))
    assert host.submit(f"{path}/seats", seat=1, bot="").status_code == 403
    friend.play(friend.submit(f"{path}/seats", seat=1, bot=""))
    assert secrets(site, path).move_number(1) == 11


def test_hosting_passes_on_and_a_bots_seat_can_be_freed_for_a_late_friend(site, browsers):
    host, friend, late = browsers
    path = joined(browsers)
    host.submit(f"{path}/delete")
    assert friend.submit(f"{path}/seats", seat=0, bot="random").status_code == 200
    assert "Aki (random bot)" in text_of(late.get(path))
    friend.submit(f"{path}/seats", seat=0, bot="")
    assert "Chie: hand" in text_of(late.submit(f"{path}/seats", name="Chie"))
    assert late.submit(f"{path}/seats", seat=1, bot="random").status_code == 403


def test_joining_a_rematch_takes_ones_seat_back_from_the_bot(site, browsers):
    host, friend, _watcher = browsers
    path = joined(browsers)
    for seat in (1, 0):
        host.submit(f"{path}/seats", seat=seat, bot="random")
    until(lambda: secrets(site, path).result)
    for player in (friend, host):
        again = player.submit(f"{path}/rematch")
    assert [player.bot for player in secrets(site, again.url.path).players] == ["", ""]


def test_the_end_opens_the_record_and_a_rematch_keeps_the_seats(browsers):
    host, friend, watcher = browsers
    path = joined(browsers)
    assert host.submit(f"{path}/rematch").status_code == 409
    play_to_the_end([host, friend], path)
    assert takujo.replay(watcher.get(f"{path}/record").text).result
    assert watcher.submit(f"{path}/rematch").status_code == 403
    again = friend.submit(f"{path}/rematch")
    assert "Ben: hand" in text_of(again)
    assert "Join the rematch" in text_of(host.get(path))
    assert host.submit(f"{path}/rematch").url == again.url != host.get(path).url
    assert again.url.path in html.unescape(watcher.get(path).text)
    old_link = re.search(f"{path}/seats/[\\w-]+", friend.get(f"{path}/seats").text)[0]
    assert "gone on to a rematch" in notice_of(watcher.submit(old_link))
    for player in (host, friend):
        player.submit(f"{again.url.path}/delete")
    assert "Aki: hand" in text_of(host.submit(f"{path}/rematch"))


def test_leaving_frees_the_seat_and_the_last_to_leave_deletes_the_table(browsers):
    host, friend, watcher = browsers
    path = joined(browsers)
    for leaver in (watcher, friend):
        leaver.submit(f"{path}/delete")
    assert "Take a seat" in text_of(watcher.get(path))
    with watcher.stream("GET", f"{path}/events") as stream:
        host.submit(f"{path}/delete")
        assert stream.read().startswith(b"data:")  # Reading ends, because the stream does.
    assert watcher.get(path).status_code == 404


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"seat": ["me", "friend"], "seed": 5}, "dealt at random"),
        ({"seat": ["me", "me", "friend"], "seed": ""}, "their own device"),
    ],
)
def test_a_table_that_cannot_be_shared_says_why(visitor, fields, message):
    assert message in notice_of(visitor.start(**fields))


def test_a_private_game_has_no_seats_to_take(visitor):
    assert visitor.get(f"{visitor.start().url.path}/seats").status_code == 404


def test_memory_holds_a_table_only_while_it_is_in_use(site, visitor, monkeypatch):
    monkeypatch.setattr(tables, "SECONDS_IN_MEMORY", 0)
    path = opened(visitor)
    with visitor.stream("GET", f"{path}/events") as stream:
        next(lines := stream.iter_lines())
        assert site.holds(path)
        lines.close()
    until(lambda: not site.holds(path), seconds=20)


def test_memory_lets_go_of_the_table_that_was_asked_for_longest_ago(site, visitor, monkeypatch):
    monkeypatch.setattr(tables, "MOST_KEPT_IN_MEMORY", 2)
    first, second = opened(visitor), opened(visitor, "friend", "friend")
    visitor.get(first)
    third = opened(visitor, "friend", "friend", "friend")
    until(lambda: not site.holds(second), seconds=20)
    assert site.holds(first)
    assert site.holds(third)
    assert visitor.get(second).status_code == 200
