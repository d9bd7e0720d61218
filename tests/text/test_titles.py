"""What people and things are called."""

from takujo import arcs, robo
from takujo.arcs.model.components import Forces, Pieces, Resource
from takujo.arena.bots import bots_of
from takujo.core.record import Player
from takujo.robo.position import Position
from takujo.robo.scoring import score_round
from takujo.text.arcs.players import player_titles
from takujo.text.arcs.terms import fleet, slots_row
from takujo.text.language import speaking
from takujo.text.players import bot_title, player_names
from takujo.text.robo.game import arithmetic
from takujo.text.words import name, sentence
from takujo.web.robo.art import Art


def test_each_bot_of_a_game_has_a_japanese_title_of_its_own():
    with speaking("ja"):
        for game, between in ((robo.GAME, "ふつう"), (arcs.GAME, "やさしい ふつう つよい")):
            titles = [bot_title(bot) for bot in bots_of(game)]
            assert titles == [f"CPU（{each}）" for each in ("ランダム", *between.split(), "最強")]


def test_players_are_named_by_their_bots_titles_and_an_own_bot_by_its_name():
    players = [Player(), Player(bot="normal"), Player("あき", "hard"), Player(bot="my:Bot")]
    assert player_titles(players)[1:3] == ["Blue (normal bot)", "あき (Yellow, hard bot)"]
    assert player_names(players)[3] == "my:Bot 4"
    with speaking("ja"):
        assert player_titles(players)[1:] == [
            "青・CPU（ふつう）",
            "あき（黄）・CPU（つよい）",
            "白・my:Bot",
        ]


def test_a_score_names_its_base_points_and_each_bonus():
    cards = {"w1": ["rH3B2", "rA1T1", "rE", "rW"], "w2": ["rE", "bW"], "s1": ["bH5", "gH3T2"]}
    areas = score_round(Position.from_dict(cards).lab()).details[:3]
    assert arithmetic(areas[2]) == "base 8 (head 5+3), 2 cards +2"
    with speaking("ja"):
        assert [arithmetic(area) for area in areas] == [
            "基本点7（頭3、胴体2、アーム1、タイヤ1）、カラーボーナス（同色）+8、コンプリートボーナス+4",
            "カラーボーナス（混色）+2",
            "基本点8（頭5+3）、枚数ボーナス（2枚）+2",
        ]


def test_a_japanese_log_says_you_only_where_there_are_others():
    for players in ([Player()], [Player(), Player(bot="random")]):
        match = robo.new_match(players, seed=1)
        match.play(match.moves()[0])
        with speaking("ja"):
            art = Art(players=player_names(players))
            log = "".join(art.sentence(sentence(event, art.marks)) for event in match.events)
        assert "に置きました" in log
        assert ("あなた" in log) == (len(players) > 1)


def test_pieces_in_one_state_are_counted_once():
    forces = Forces(ships=Pieces(8, 0), cities=Pieces(1, 1), starports=Pieces(0, 1))
    with speaking("ja"):
        assert (
            name(forces) == "無傷の宇宙船8隻、都市2つ（無傷1、ダメージ1）、ダメージ状態の宇宙港1つ"
        )
        assert [fleet(Pieces(2, 0)), fleet(Pieces(0, 1))] == [
            "宇宙船2隻",
            "ダメージ状態の宇宙船1隻",
        ]


def test_a_slot_says_that_its_number_is_keys_and_that_it_is_empty():
    with speaking("ja"):
        assert slots_row((Resource.WEAPON, None)) == "武器［鍵3］ 空き［鍵1］"
