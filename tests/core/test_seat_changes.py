"""Who played which move stays known when a seat changes hands."""

import pytest

import takujo
from takujo import arcs, robo
from takujo.core.problems import MatchProblem, RecordProblem
from takujo.core.record import MOST_SEAT_CHANGES, Player, SeatChanged
from takujo.hosting.timeline import Timeline
from takujo.text.seats import who_played
from takujo.text.words import sentence
from tests.helpers import refused
from tests.robo.helpers import play_first_moves

AKI, BOT = Player("Aki"), Player("Aki", "greedy")


def handed_over(moves=3):
    match = play_first_moves(robo.new_match("Aki", seed=1), moves)
    match.reseat(0, BOT)
    return match


def test_a_record_keeps_who_began_and_where_the_seat_changed_hands():
    match = play_first_moves(handed_over())
    replayed = takujo.replay(match.record())
    assert (replayed.first_players, replayed.players) == ((AKI,), (BOT,))
    assert replayed.movers(0) == [AKI] * 3 + [BOT] * (match.move_number(0) - 3)
    assert (replayed.events, replayed.record()) == (match.events, match.record())
    assert match.record().startswith("takujo record 2\n")


def test_a_change_is_an_event_but_no_entry():
    match, untouched = handed_over(), play_first_moves(robo.new_match("Aki", seed=1), 3)
    assert match.entries == untouched.entries
    assert match.events == [*untouched.events, SeatChanged(0, AKI, BOT)]
    assert match.players_by_event()[-2:] == [(AKI,), (BOT,)]


def test_the_result_says_who_made_how_many_moves():
    match = play_first_moves(handed_over(), 1)
    assert who_played(match, ["Aki"]) == [
        "Aki: this seat changed hands (3 moves by Aki, 1 move by the greedy bot)."
    ]
    assert who_played(play_first_moves(robo.new_match(seed=1)), ["You"]) == []


def test_naming_a_seat_that_is_yet_to_be_played_is_no_change():
    match = play_first_moves(robo.new_match(2, seed=1), 1, seat=0)
    match.reseat(1, Player("Ben"))
    match.reseat(0, Player())
    named = play_first_moves(robo.new_match(["", "Ben"], seed=1), 1, seat=0)
    assert (match.record(), match.events) == (named.record(), named.events)
    assert match.record().startswith("takujo record 1\n")


def test_undo_takes_back_the_move_and_leaves_the_seat():
    match = handed_over(1)
    match.undo()
    assert (match.players, match.movers(0)) == ((BOT,), [])
    assert match.events[-1] == SeatChanged(0, AKI, BOT)
    play_first_moves(match, 1)
    assert takujo.replay(match.record()).movers(0) == [BOT]


def test_a_seat_that_changes_after_the_end_earns_nothing():
    match = play_first_moves(robo.new_match("Aki", seed=1))
    result = match.events[-1]
    match.reseat(0, BOT)
    for each in (match, takujo.replay(match.record())):
        assert (each.players, set(each.movers(0)), each.events[-1]) == ((BOT,), {AKI}, result)


def test_a_concession_to_a_bot_is_told_and_recorded():
    match = arcs.new_match(["Aki", "Ben", "Chie"], seed=1)
    seat = match.decision().seat
    arcs.concede(match, seat)
    told = sentence(takujo.replay(match.record()).events[-1], ["Someone"] * 3)
    assert told == "Someone concedes. From here on, the normal bot plays this seat."


def test_names_in_a_change_keep_their_case_and_width():
    match = handed_over()
    match.reseat(0, Player('Ｂ"en: 1', "Own:Bot"))
    assert takujo.replay(match.record()).players == match.players


def test_a_timeline_counts_the_changes_among_its_events():
    match = handed_over()
    moment = Timeline.of(match).now
    timeline = Timeline.of(play_first_moves(match, 2))
    assert timeline.between(moment - 1, moment)[-1] == SeatChanged(0, AKI, BOT)
    assert timeline.events_by(timeline.now) == len(match.events)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("3 player: {}", MatchProblem.NO_SUCH_SEAT),
        ('2 player: {"name": "Aki"}', MatchProblem.NAME_TWICE),
        ('1 player: {"name": "a\\nb"}', MatchProblem.BAD_NAME),
        ("player: {}", RecordProblem.BAD_LINE),
    ],
)
def test_a_bad_change_names_its_line(line, problem):
    record = robo.new_match(["Aki", "Ben"]).record()
    with refused(problem, line=record.count("\n")):
        takujo.replay(record.replace("\nend", f"\n{line}\nend"))


def test_seats_cannot_change_hands_for_ever():
    match = robo.new_match("Aki")
    for count in range(MOST_SEAT_CHANGES):
        match.reseat(0, (BOT, AKI)[count % 2])
    record = match.record()
    with refused(MatchProblem.TOO_MANY_CHANGES):
        match.reseat(0, BOT)
    assert takujo.replay(record).record() == match.record() == record
    with refused(MatchProblem.TOO_MANY_CHANGES):
        takujo.replay(record.replace("\nend", "\n1 player: {}\nend"))
