from random import Random

import pytest
from msgspec.structs import replace

import takujo
from takujo import Chance, Match, robo
from takujo.arena.bots import BotProblem, bots_of, checks_of
from takujo.core.protocol import Move
from takujo.robo import stand_in_deck
from takujo.robo.coach.expert import expert_choices
from takujo.robo.game import RoboState
from tests.helpers import notations, refused
from tests.robo.helpers import position

BOTS = list(bots_of(robo.GAME))


def view_of(*positions, round=1):
    engineers = [each.engineer(stand_in_deck()) for each in positions]
    return RoboState([replace(e, seat=s) for s, e in enumerate(engineers)], round).view(0)


@pytest.mark.parametrize("bot", BOTS)
def test_the_order_of_the_hidden_deck_cannot_change_a_move(bot):
    """Matches with other seeds are led through the same cards, so only what is to come differs."""
    played = robo.new_match(seed=0)
    while played.view().round == 1:
        moves, next_cards = set(), set()
        for seed in range(1, 5):
            twin = Match(robo.GAME, played.options, seed=seed, auto_deal=False)
            for entry in played.entries:
                (twin.play if isinstance(entry.action, Move) else twin.enter)(entry.action)
            moves.add(bots_of(robo.GAME)[bot](twin.view(), twin.decision(), Random(0)))
            while not isinstance(twin.pending, Chance):
                twin.play(twin.moves()[0])
            next_cards.add(twin.deal()[0].card)
        assert len(next_cards) > 1
        (move,) = moves
        played.play(move)


@pytest.mark.parametrize("bot", BOTS)
def test_a_rivals_hidden_hand_cannot_change_a_move(bot):
    match, rng = robo.new_match(2, seed=4), Random(1)
    while match.decision(0):
        worlds = [robo.GAME.imagine(match.view(0), rng) for _ in range(3)]
        assert len({world.engineers[1].hand for world in worlds}) > 1
        choose = bots_of(robo.GAME)[bot]
        (move,) = {choose(world.view(0), match.decision(0), Random(0)) for world in worlds}
        match.play(move, 0)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("cards", [51, 64])
def test_a_bot_can_take_any_seat_to_the_end(bot, cards):
    deck = robo.Deck(stand_in_deck().cards[:cards])
    match = robo.new_match(2, advanced=True, deck=deck, seed=cards)
    while match.view().round < 5:
        match.play(match.moves()[0])
    while not match.result:
        seat = match.pending.decisions[match.move_number(0) % 2 - 1].seat
        match.play(takujo.bot_move(match, bot, seat), seat)
    assert takujo.replay(match.record()).result == match.result


def test_greedy_takes_the_most_points_now():
    view = view_of(position(s1="bH5 gH5", w1="rB4 rE", hand="yH4", display="rH3 gE bB3"))
    assert str(bots_of(robo.GAME)["greedy"](view, view.engineer(0).decision(), Random(0))) == (
        "take rH3"
    )


LAST_TURN = {"s1": "bH5 gH5 yH4", "w1": "rB2A3 rE gW", "hand": "bE"}


def test_against_a_rival_the_expert_gambles_when_the_sure_thing_loses():
    own = position(display="yT3 gE bW", **LAST_TURN)
    sure = robo.advise(own)[0]
    rival = position(s1="bH5 gH5 yH4", w1="rB4 rA5 rT5 rE", hand="bW", display="gE rW yT3")
    assert str(sure.move) == "take yT3"
    assert robo.score(rival).points > sure.value
    assert notations(expert_choices(view_of(own, round=6))) == ["take yT3"]
    assert notations(expert_choices(view_of(own, rival, round=5))) == ["draw"]


def test_the_expert_leaves_the_better_card_for_later_rounds():
    own = position(s1="bH5 gH5 yH4", w1="rB2A3 rE gW", hand="bE", display="rH3 rH3B2 bW")
    assert set(notations(expert_choices(view_of(own, round=6)))) == {"take rH3", "take rH3B2"}
    assert notations(expert_choices(view_of(own, round=1))) == ["take rH3"]


def test_an_unknown_bot_is_refused():
    with refused(BotProblem.UNKNOWN_BOT, suggestion="greedy"):
        takujo.bot_move(robo.new_match(), "gredy")


def test_only_an_own_deck_makes_a_table_wait_for_the_experts_check():
    own = robo.Options(deck=robo.stand_in_deck())
    assert checks_of(robo.GAME, robo.Options(), ["expert"]) == []
    assert checks_of(robo.GAME, own, ["greedy"]) == []
    assert len(checks_of(robo.GAME, own, ["greedy", "expert"])) == 1
