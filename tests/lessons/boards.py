"""What a lesson's `facts` may name: the API's view of its game, and some sums and constants."""

from random import Random

from msgspec import to_builtins
from msgspec.structs import replace

from takujo import arcs
from takujo.arcs.battle.events import DiceRolled
from takujo.arcs.model import ambitions, dice
from takujo.arcs.model.components import Ambition
from takujo.arcs.model.events import CardPlayed
from takujo.arcs.model.standings import standing
from takujo.robo import Card, Position, score, scoring
from takujo.robo.deck import MOST_ROUNDS
from takujo.robo.engineer import TURNS
from takujo.robo.events import LabScored
from takujo.robo.game import ROUNDS_BEFORE_TIEBREAK
from takujo.robo.scoring import Bonus, Rating
from takujo.web.shared.game_pages import pages_of


def look_up(match, seat, paths):
    """Each path is keys and places, parted by dots. `#` is a count, and an empty slot is ""."""
    more = {"arcs": _of_arcs, "robo": _of_robo}.get(match.game.name, lambda *_: {})
    board = to_builtins(
        pages_of(match).view_as_data(match.view(seat)) | more(match, seat), enc_hook=str
    )
    return {path: _found(board, path) for path in paths}


def _found(value, path):
    for key in path.split("."):
        is_place = isinstance(value, list | tuple)
        value = len(value) if key == "#" else value[int(key) if is_place else key]
    return _as_in_toml(value)


def _as_in_toml(value):
    if isinstance(value, dict):
        return {key: _as_in_toml(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_as_in_toml, value)]
    return "" if value is None else value


def _of_arcs(match, seat):
    view = match.view(seat)
    state = arcs.GAME.imagine(view, Random(0))
    rolls = [event.faces for event in match.events if isinstance(event, DiceRolled)]
    return {
        "ambitions": {str(each): standing(state, each) for each in Ambition},
        "planets": {name: system.planet for name, system in view.systems},
        "controllers": {name: system.controller for name, system in view.systems},
        "number_to_beat": state.round.number_to_beat if state.round.plays else None,
        "city_bonus": [replace(state.boards[seat], cities=5 - out).city_bonus for out in range(6)],
        "best_marker": {str(n): ambitions.MARKERS[n][0].first for n in ambitions.MARKERS},
        "cards_played": [str(e.play.card) for e in match.events if isinstance(e, CardPlayed)],
        "roll": dice.tally(rolls[-1]) if rolls else None,
        "faces": {
            str(die): [face.symbols.letters or "-" for face in faces]
            for die, faces in dice.FACES.items()
        },
        "dice_of_a_kind": dice.DICE_OF_A_KIND,
        "last_chapter": ambitions.LAST_CHAPTER,
        "power_to_end": ambitions.POWER_TO_END[len(match.players)],
    }


def _of_robo(match, seat):
    scored = [event.score.areas for event in match.events if isinstance(event, LabScored)]
    return {
        "points": scoring.score_round(match.view(seat).own.lab).areas,
        "scored": scored[-1] if scored else None,
        "colour_bonus": {
            "one": _bonus_for_a_card(Bonus.ONE_COLOR, "rE rW"),
            "mixed": _bonus_for_a_card(Bonus.MIXED_COLORS, "rE bW"),
        },
        "workshop_bonus": 2 * _bonus_for_a_card(Bonus.ONE_COLOR, "rH3B2 rA3T1"),
        "complete_bonus": _bonus_for_a_card(Bonus.ALL_ICONS, "rH3B2 rA3T1 rE rW"),
        "storage_bonus": [*scoring.STORAGE_BONUS.values()],
        "ratings": {rating.name.lower(): rating.value for rating in Rating},
        "turns": TURNS,
        "rounds_alone": MOST_ROUNDS,
        "rounds_with_rivals": ROUNDS_BEFORE_TIEBREAK,
    }


def _bonus_for_a_card(bonus, cards):
    (workshop, *_others) = score(Position(w1=tuple(map(Card, cards.split())))).details
    return dict(workshop.bonuses)[bonus] / len(cards.split())
