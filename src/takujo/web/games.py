"""The pages of each game, by its name in records."""

from takujo import arcs, robo
from takujo.web.arcs.battle import BattlePages
from takujo.web.arcs.game.pages import ArcsPages
from takujo.web.game_pages import GamePages
from takujo.web.robo.table import RoboPages

PAGES: dict[str, GamePages] = {
    robo.GAME.name: RoboPages(),
    arcs.GAME.name: ArcsPages(),
    arcs.BATTLE.name: BattlePages(),
}
