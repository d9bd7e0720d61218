"""What each seat may know, what it remembers, and where undo stops."""

from itertools import islice
from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import astuple, replace

from takujo import Chance, IllegalMove, arcs
from takujo.arcs.cards.guild.farseers import HandLookedAt, HandSeen, OwnCardSwapped
from takujo.arcs.model.action_cards import ActionCard, cards_in_play
from takujo.arcs.model.action_deck import FACE_DOWN, FACE_UP, PILE
from takujo.arcs.model.events import CardPlayed
from takujo.core.problems import MatchProblem
from takujo.core.protocol import Move
from tests.arcs.game import random_play
from tests.arcs.game.helpers import BLUE, RED, YELLOW, cards, drafted, player, scene, turn
from tests.arcs.game.random_play import census, eager_move
from tests.helpers import refused


def games():
    return random_play.games() + random_play.leader_games()


def states(every=1):
    return random_play.states(every, games)


def seen_by(match, seat):
    """All that reaches a seat: its view, its events and what it is asked."""
    events = [event for event in match.events if event.is_seen_by(seat)]
    return match.view(seat), events, None if seat is None else match.decision(seat)


def onlookers(state):
    return [*state.seats, None]


def known(game, seat, place):
    """The cards that a seat saw there and may be there still, and whether each surely is."""
    return {str(c): is_sure for c, is_sure in game.match.view(seat).memory.seen_in(place).items()}


def looked():
    """Red has seen Blue's hand."""
    red, blue = player("con4 mob2", cards="farseers"), player("agg2 agg3 agg4")
    return scene(red, blue, player("adm5")).play("lead con4", "declare warlord", "look at blue")


def test_a_view_has_its_own_hand_and_only_the_sizes_of_the_others():
    game = turn("con4", player("mob2"), player("agg2 agg3")).play("end", "copy agg2")
    assert (game.red.view.hand, game.red.view.face_down) == (cards("mob2"), ())
    assert (game.red.view.hand_sizes, game.red.view.face_down_counts) == ((1, 1, 0), (0, 1, 0))
    assert (game.blue.view.face_down, game.match.view(None).hand) == (cards("agg2"), ())


@pytest.mark.parametrize(
    "moves",
    [
        "copy {0}, seize with {1}, end",
        "pivot mob6, use farseers, discard {0} {1}, end",
        "pivot mob6, declare empath, look at yellow, swap {0} for {3}, end, copy {0}, end",
        "pivot mob6, spend relic, secure call-to-action, end, copy {3}, end",
    ],
)
def test_rivals_secret_cards_change_nothing_that_a_seat_or_a_watcher_gets(moves):
    def played(*hidden):
        guilds = "farseers galactic-bards"
        blue = player(f"mob6 {' '.join(hidden[:3])}", cards=guilds, resources="relic")
        game = turn(
            "con4", player("mob2"), blue, player(hidden[3]), court={"call-to-action": "blue"}
        )
        for move in ["end", *moves.format(*hidden).split(", ")]:
            game.play(move)
            yield seen_by(game.match, RED), seen_by(game.match, None)

    assert list(played("con5", "con6", "agg2", "adm3")) == list(
        played("adm2", "con2", "con3", "con5")
    )


def test_a_follower_who_can_only_copy_is_asked_like_any_other():
    game = turn("con4", None, player("con2")).play("end")
    assert (game.to_move, game.moves) == (BLUE, ["copy construction-2"])


def test_a_rivals_deal_and_redraw_show_nothing():
    def dealt(first, second):
        match = arcs.new_match(2, setup="frontiers", seed=0, auto_deal=False)
        match.enter("red")
        while match.pending.seat is None:
            match.deal()
        match.enter("con2 con3 con4 con5 con6 mob2")
        match.enter(first)
        match.play("redraw")
        match.enter(second)
        return seen_by(match, RED), seen_by(match, None)

    hands = "adm2 adm3 adm4 adm5 adm6 mob3", "agg2 agg3 agg4 agg5 agg6 mob4"
    assert dealt(*hands) == dealt(*reversed(hands))


@pytest.mark.slow
def test_dealing_the_unseen_cards_anew_changes_no_view_decision_or_event_of_a_seat():
    rng, changed = Random(0), 0
    for state in states(every=12):
        for seat in onlookers(state):
            view, twin = state.view(seat), state.copy()
            twin.cards = replace(state.cards, places=view.memory.guess(view.sizes, rng))
            twin.advance(None)
            changed += twin.cards != state.cards
            assert twin.view(seat) == view
            if state.asking.seat == seat:
                assert twin.asking == state.asking
                move = rng.choice(state.asking.moves)
                assert move.reveals or after(twin, seat, move) == after(state.copy(), seat, move)
    assert changed > 1000


def after(state, seat, move):
    events = []
    state.apply(seat, move, events)
    return state.view(seat), [event for event in events if event.is_seen_by(seat)]


def named_in(value):
    if isinstance(value, ActionCard):
        return {value}
    parts = astuple(value) if isinstance(value, Struct) else value
    return set().union(*map(named_in, parts)) if isinstance(parts, tuple) else set()


def test_an_open_event_names_only_cards_played_face_up_in_its_round():
    for match, _ in games():
        face_up = set()
        for event in match.events:
            if isinstance(event, CardPlayed) and event.play.manner != "copy":
                face_up = {event.play.card} | (set() if event.play.manner == "lead" else face_up)
            is_open = sum(map(event.is_seen_by, onlookers(match.state))) > 1
            assert not is_open or named_in(event) <= face_up


def test_a_prompt_or_step_names_only_cards_that_lie_face_up():
    for state in states(every=3):
        assert named_in((state.asking.prompt, *state.steps)) <= {*state.cards.places[FACE_UP]}


def test_the_true_place_of_every_card_is_among_those_that_each_memory_allows():
    for deck in {state.cards for state in states()}:
        for memory in deck.memories:
            for place, there in enumerate(deck.places):
                assert all(memory.possible[card.index] >> place & 1 for card in there)


def test_an_imagined_table_agrees_with_all_that_is_known():
    rng = Random(0)
    for state in states(every=20):
        for seat in onlookers(state):
            view = state.view(seat)
            imagined = arcs.GAME.imagine(view, rng)
            assert (imagined.view(seat), census(imagined)) == (view, census(state))
            for place, there in enumerate(imagined.cards.places):
                assert all(view.memory.possible[card.index] >> place & 1 for card in there)


def test_an_imagined_table_can_be_played_to_the_end():
    rng = Random(0)
    for _, passed in games():
        state = arcs.GAME.imagine(passed[-80].view(RED), rng)
        while state.asking:
            if isinstance(state.asking, Chance):
                state.resolve(state.asking.sample(rng))
            else:
                state.apply(state.asking.seat, eager_move(rng, state.asking.moves))
        assert census(state) == census(passed[0])


def test_imagining_guesses_every_unseen_card_and_no_seen_one():
    view, rng = turn("con4", player("mob2"), player("agg2")).red.view, Random(0)
    guessed = {card for _ in range(300) for card in arcs.GAME.imagine(view, rng).hand(BLUE)}
    assert guessed == set(cards_in_play(3)) - set(cards("con4 mob2"))


def test_a_farseers_look_is_open_but_what_it_shows_is_not():
    game = looked().play("swap mob2 for agg3")

    def audience(event):
        return [seat for seat in onlookers(game.state) if event.is_seen_by(seat)]

    events = game.events(HandLookedAt, HandSeen, OwnCardSwapped)
    assert list(map(audience, events)) == [[RED, BLUE, YELLOW, None], [RED], [RED], [BLUE]]


def test_a_hand_that_farseers_saw_stays_known_to_that_seat_alone():
    game = looked().play("swap mob2 for agg3", "end", "pivot agg2", "end", "copy adm5", "end")
    assert known(game, RED, BLUE) == {"aggression-4": True, "mobilization-2": True}
    assert known(game, BLUE, RED) == {"aggression-3": True}
    assert known(game, YELLOW, BLUE) == known(game, None, BLUE) == {}
    assert arcs.GAME.imagine(game.red.view, Random(0)).hand(BLUE) == cards("agg4 mob2")


def test_a_seen_card_becomes_unsure_once_its_holder_plays_face_down():
    game = looked().play("decline", "end", "copy agg2")
    assert known(game, RED, BLUE) == {f"aggression-{n}": False for n in (2, 3, 4)}
    imagined = arcs.GAME.imagine(game.red.view, Random(0)).cards.places
    assert tuple(sorted(imagined[BLUE] + imagined[FACE_DOWN + BLUE])) == cards("agg2 agg3 agg4")


def test_everyone_remembers_the_card_that_a_union_took():
    game = turn("con4", player("mob2", cards="construction-union"))
    game.play("use construction-union", "end")
    assert known(game, BLUE, RED) == known(game, None, RED) == {"construction-4": True}


def test_played_cards_are_remembered_in_the_pile_by_those_who_saw_them():
    game = turn("con4", player("mob2"), player("agg2 agg3")).play("end", "copy agg2", "end")
    assert known(game, RED, PILE + 1) == {"construction-4": True}
    assert known(game, BLUE, PILE + 1) == {"aggression-2": True, "construction-4": True}


def test_a_new_deal_forgets_the_old_hands():
    game = looked().play("decline", "end", "copy agg2", "end", "copy adm5", "end", "pass", "pass")
    assert (game.state.chapter, known(game, RED, BLUE)) == (2, {})


def test_the_court_deck_has_no_order_to_leak():
    assert all(
        list(state.view(None).court_deck) == sorted(state.court_deck) for state in states(50)
    )


def archivists_setup(unkept):
    """The match after each thing that happens to Red, the Archivist, from the first lore drawn."""
    match = drafted("archivist")
    for card in (*unkept[:2], "gate-ports", unkept[2], "force-beams"):
        match.enter(card)
        yield match
    for card in ("gate-ports", "force-beams"):
        match.play(f"learn {card}")
        yield match


UNKEPT = "cloud-cities", "tool-priests", "tyrants-ego"
OTHERS = "tycoons-charm", "empaths-bond", "gate-stations"


@pytest.mark.parametrize("seat", [BLUE, YELLOW, None])
def test_the_lore_that_the_archivist_does_not_keep_changes_nothing_that_others_get(seat):
    def gets(unkept):
        for match in archivists_setup(unkept):
            yield seen_by(match, seat), [refusal(match, seat, f"learn {card}") for card in UNKEPT]

    assert list(gets(UNKEPT)) == list(gets(OTHERS))


def refusal(match, seat, move):
    with pytest.raises(IllegalMove) as raised:
        match.state.read(seat, move)
    return str(raised.value)


def test_the_archivist_sees_the_lore_drawn_and_the_record_gives_each_draw_to_that_seat():
    *_, match = islice(archivists_setup(UNKEPT), 5)
    assert {*match.view(RED).drawn_lore} == {*UNKEPT, "gate-ports", "force-beams"}
    assert (match.view(BLUE).drawn_lore, match.view(BLUE).drawn_lore_counts) == ((), (5, 0, 0))
    assert {entry.seat for entry in match.entries[-5:]} == {RED}
    assert not any(move.is_public for move in match.moves())


def test_imagining_guesses_the_archivists_lore_for_a_rival_and_knows_it_for_the_archivist():
    rng = Random(0)
    for match in archivists_setup(UNKEPT):
        state = match.state
        assert arcs.GAME.imagine(state.view(RED), rng).drawn_lore == state.drawn_lore
        assert arcs.GAME.imagine(state.view(BLUE), rng).view(BLUE) == state.view(BLUE)
    *_, match = islice(archivists_setup(UNKEPT), 6)
    guesses = [arcs.GAME.imagine(match.view(BLUE), rng).drawn_lore[RED] for _ in range(60)]
    assert {len({*guess}) for guess in guesses} == {4}
    assert {card for guess in guesses for card in guess} == {*match.view(BLUE).lore_deck}


def test_the_lore_deck_has_no_order_to_leak():
    for match in archivists_setup(UNKEPT):
        assert list(deck := match.view(None).lore_deck) == sorted(deck)


def test_a_public_move_names_no_action_card_that_is_hidden_once_it_is_made():
    for match, passed in games():
        moves = [entry.action for entry in match.entries if isinstance(entry.action, Move)]
        for move, state in zip(moves[-len(passed) :], passed[1:], strict=False):
            assert not move.is_public or named_in(move) <= {*state.cards.places[FACE_UP]}


def test_the_noble_does_not_know_the_top_card_before_declaring_and_cannot_undo_after():
    game = scene(player("con4", cards="noble")).play("lead con4")
    game.match.play("declare warlord")
    assert (game.match.pending.seat, game.match.pending.ids) == (None, game.blue.view.court_deck)
    game.match.deal()
    with refused(MatchProblem.UNDO_AFTER_REVEAL):
        game.match.undo(RED)


def test_with_split_discards_face_down_cards_change_nothing_that_others_get():
    def played(*hidden):
        blue = player(" ".join(hidden), cards="farseers")
        game = turn("con4", player("mob2"), blue, split_discards=True)
        moves = "end, copy {}, seize with {}, use farseers, discard {}, end".format(*hidden)
        for move in moves.split(", "):
            game.play(move)
            yield seen_by(game.match, RED), seen_by(game.match, None)

    assert list(played("con5", "con6", "agg2")) == list(played("adm2", "con2", "mob3"))


def test_once_the_piles_are_shuffled_together_a_card_that_lay_face_up_may_be_anywhere_in_them():
    hand = " ".join(str(card) for card in cards_in_play(3) if str(card) != "construction-2")
    game = turn("con2", player(hand, cards="farseers"), split_discards=True)
    game.play("end", "lead con3", "end", "lead con4", "use farseers", "discard agg2")
    view, rng = game.blue.view, Random(0)
    holds = {cards("con2")[0] in arcs.GAME.imagine(view, rng).hand(RED) for _ in range(40)}
    assert holds == {True, False}


def test_undo_takes_back_moves_that_showed_their_maker_nothing():
    game = scene(player("mob4 con2", resources="fuel"), player("agg2"))
    before = game.state.copy()
    moves = "lead mob4", "declare warlord", "spend fuel", "move 4a to 4g", "end"
    game.play(*moves)
    for _ in moves:
        game.match.undo(RED)
    assert game.state == before


def test_undo_stops_at_a_farseers_look():
    game = looked().play("swap mob2 for agg3")
    game.match.undo(RED)
    with refused(MatchProblem.UNDO_AFTER_REVEAL):
        game.match.undo(RED)


def test_undo_stops_at_a_look_even_where_there_is_one_hand_to_see():
    game = scene(player("con4", cards="farseers"), player("agg2"), players=2)
    assert game.play("lead con4", "declare warlord").match.can_undo(RED)
    assert not game.play("look").match.can_undo(RED)


@pytest.mark.parametrize(
    "moves", [["use farseers", "discard mob2"], ["secure call-to-action"], ["secure gatekeepers"]]
)
def test_undo_stops_at_a_card_drawn_or_turned(moves):
    court = {"call-to-action": "red", "gatekeepers": "red"}
    game = turn("agg2", player("mob2", cards="farseers"), court=court).play(*moves)
    with refused(MatchProblem.UNDO_AFTER_REVEAL):
        game.match.undo(RED)


def test_undo_stops_at_a_redraw():
    assert not scene(players=2).play("redraw").match.can_undo(BLUE)


def test_undo_stops_at_a_rivals_move():
    game = turn("con4", None, player("agg2")).play("end", "copy agg2")
    with refused(MatchProblem.UNDO_AFTER_RIVAL):
        game.match.undo(RED)
