"""Several devices with the same games."""

import json
import re

from tests.web.people.tables import plays_as, seated
from tests.web.serving import Visitor, notice_of, serving, text_of, until
from tests.web.shared.test_damaged_rows import execute


def link_of(visitor):
    return re.search(r"/devices/join/[\w-]+", visitor.submit("/devices").text)[0]


def other_device(visitor):
    return re.search('name="remove" value="(.*?)"', visitor.get("/devices").text)[1]


def games_of(visitor):
    return set(re.findall('class="entry" href="(.*?)"', visitor.get("/games").text))


def test_a_joined_device_has_every_game_and_brings_its_own(browsers):
    laptop, phone, ben, _other = browsers
    shared, solo = seated(laptop, ben), phone.start().url.path
    against_bots = laptop.submit("/arcs/new", seat=["me", "random"]).url.path
    link = link_of(laptop)
    assert "Join this device" in text_of(phone.get(link))
    assert games_of(phone) == {solo}
    phone.submit(link, name="My phone")
    assert games_of(phone) == games_of(laptop) == {shared, solo, against_bots}
    for device, path in ((phone, shared), (laptop, shared), (laptop, solo)):
        device.play(device.get(path))
    assert phone.get(against_bots).status_code == 200
    assert "My phone" in text_of(laptop.get("/devices"))


def test_a_link_works_once_and_not_when_cancelled_or_old(site, browsers):
    laptop, phone, thief, _other = browsers
    laptop.start()
    cancelled = link_of(laptop)
    laptop.submit("/devices", close=1)
    old = link_of(laptop)
    execute(site, "UPDATE device_links SET made = made - 25 * 3600")
    assert thief.submit(old).status_code == 401
    used = link_of(laptop)
    assert "has these games already" in notice_of(laptop.submit(used))
    assert [phone.submit(used).status_code for _twice in range(2)] == [200, 200]
    for link in (cancelled, old, used):
        assert (thief.get(link).status_code, thief.submit(link).status_code) == (401, 401)
    assert games_of(thief) == set()


def test_a_removed_device_loses_all_even_if_it_was_the_first(browsers):
    stolen, phone, ben, stranger = browsers
    path = seated(stolen, ben)
    phone.submit(link_of(stolen))
    private = re.search(f"{path}/seats/[\\w-]+", stolen.get(f"{path}/seats").text)[0]
    pending = link_of(stolen)
    stranger.submit("/devices", remove=other_device(phone))
    assert plays_as(stolen, path) == "Aki"
    phone.submit("/devices", remove=other_device(phone))
    assert (plays_as(stolen, path), games_of(stolen)) == (False, set())
    assert (stolen.submit(private).status_code, stolen.submit(pending).status_code) == (401, 401)
    phone.play(phone.get(path))
    stolen.submit(link_of(phone))
    assert plays_as(stolen, path) == "Aki"


def test_two_rivals_devices_are_not_joined(browsers):
    aki, ben, *_others = browsers
    path = seated(aki, ben)
    assert "different seats in one game" in notice_of(ben.submit(link_of(aki)))
    assert (plays_as(aki, path), plays_as(ben, path)) == ("Aki", "Ben")


def test_both_devices_decks_are_kept(browsers):
    laptop, phone, *_others = browsers
    for device, count in ((laptop, 60), (phone, 61)):
        deck = f"color,head,count\nred,1,{count}"
        device.submit("/robo/new", files={"deck_file": ("mine.csv", deck)})
    phone.submit(link_of(laptop))
    decks = json.loads(phone.get("/export/games.json").content)["decks"]
    assert sorted((len(d["deck"]["cards"]), d["is_usual"]) for d in decks) == [
        (60, True),
        (61, False),
    ]


def test_devices_stay_joined_after_a_restart(tmp_path):
    with serving(tmp_path) as site, Visitor(site.address) as laptop, Visitor(site.address) as phone:
        path = laptop.start().url.path
        phone.submit(link_of(laptop))
    with serving(tmp_path) as site, Visitor(site.address) as again:
        again.cookies = phone.cookies
        assert games_of(again) == {path}


def test_a_removed_devices_open_page_no_longer_counts_as_its_player_looking(site, browsers):
    phone, tablet, ben, _stranger = browsers
    path = seated(phone, ben)
    tablet.submit(link_of(phone))
    with tablet.stream("GET", f"{path}/events") as stream:
        next(lines := stream.iter_lines())
        assert site.tables.is_looking(path.rpartition("/")[2], 0)
        phone.submit("/devices", remove=other_device(phone))
        until(lambda: not site.tables.is_looking(path.rpartition("/")[2], 0))
        lines.close()


def test_a_seat_that_was_left_is_offered_back_after_joining_another_device(browsers):
    aki, ben, laptop, _stranger = browsers
    path = seated(aki, ben)
    ben.submit(f"{path}/delete")
    ben.submit(link_of(laptop))
    assert "Play as Ben again" in text_of(laptop.get(path))


def test_a_deck_that_is_half_entered_comes_along(browsers):
    laptop, phone, *_others = browsers
    phone.submit("/robo/decks/cards", tap="sender=a&number=1&head=3&color=r")
    phone.submit(link_of(laptop))
    assert "1 of 64 cards" in text_of(laptop.get("/robo/decks"))
