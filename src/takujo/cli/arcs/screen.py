"""A game of Arcs in the terminal."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from typing import get_args

from msgspec.structs import replace
from rich.text import Text

from takujo import arcs
from takujo.arcs import Options, View
from takujo.arcs.actions.attack import Attack, Engaged, engagement
from takujo.arcs.actions.move import MoveShips
from takujo.arcs.advisor.objective import Objective, read_objective
from takujo.arcs.analysis.battle_odds import exact_odds
from takujo.arcs.battle import events as battle_events
from takujo.arcs.battle.context import Battle
from takujo.arcs.battle.roll import DiceRoll
from takujo.arcs.bots import Level, Verdict, consider
from takujo.arcs.engine.wording import ArcsMove
from takujo.arcs.flow.chapter import OfferRedraw
from takujo.arcs.flow.draft import Draft
from takujo.arcs.flow.round import ChooseFollow, ChooseLead
from takujo.arcs.flow.turn import ChooseAction
from takujo.arcs.lone.from_map import position_of
from takujo.arcs.model import events
from takujo.arcs.model.ambitions import LAST_CHAPTER, POWER_TO_END
from takujo.arcs.model.cards import DraftedCard
from takujo.arcs.model.game_state import GameState
from takujo.arena.bots import BotQuestion
from takujo.cli.arcs import battle_drawing, card_drawing, drawing, menu
from takujo.cli.arcs.analysis import ranking
from takujo.cli.framework.output import is_narrow, ruled_heading, show, show_copyable, table
from takujo.cli.framework.records import takujo_command
from takujo.cli.terminal.keyboard import command_in, read_line
from takujo.cli.terminal.screen import Screen
from takujo.core.errors import N_
from takujo.core.protocol import Chance, Decision, Event, Move
from takujo.core.record import Player
from takujo.text.arcs import battle as arcs_battle
from takujo.text.arcs import rules as arcs_rules
from takujo.text.arcs.players import player_names, player_titles
from takujo.text.arcs.reasons import reason
from takujo.text.language import _
from takujo.text.words import joined, label, name, sentence, titled

_HEADLINES = (events.ChapterBegan, events.ChapterEnded, events.GameWon, events.Conceded)
_AFTER_BLANK_LINE = (*_HEADLINES, events.CardPlayed)
_DIMMED = (events.CardsDrawn, events.CourtCardTurned, battle_events.RollCounted)
_MOST_REASONS = 20
_CONCEDING = N_("Give up. With more than two players, a bot takes your seat.")


def _is_setting_up(game: GameState) -> bool:
    return bool(game.draft_row or game.drawn_lore)


def _needs_the_map(decision: Decision) -> bool:
    if isinstance(decision.prompt, ChooseAction):
        return decision.prompt.pips > 0
    is_power = isinstance(getattr(decision.prompt, "cause", None), DraftedCard)
    return is_power and any(isinstance(move, MoveShips | Attack) for move in decision.moves)


class ArcsScreen(Screen[Options, View]):
    owes_table = False
    """Whether the next move shows the whole table, even in the middle of a turn."""
    _aim: tuple[Engaged, Objective] | None = None
    """The aim that was last given to `hint`, with the battle that it was for."""
    _drawn_map: object = None
    _draft_drawn_for: tuple[int | None, ...] = ()
    _imagined: tuple[View, GameState] | None = None
    _bot_verdicts: tuple[tuple[int, Verdict], ...] = ()

    def names_of(self, players: Sequence[Player]) -> list[str]:
        return player_names(players)

    def rule_rows(self) -> list[tuple[str, str]]:
        terms = arcs_rules.TERMS.values()
        rows = [(_(title), joined(*map(_, paragraphs))) for title, *paragraphs in terms]
        return [("", _(arcs_battle.OTHER_TERMS)), *rows, ("", _(arcs_battle.SIX_DICE_NOTE))]

    def commands(self) -> dict[str, tuple[str, Callable[[], Sequence[Event] | None]]]:
        return {
            "board": (N_("Show the whole table."), self._draw_table),
            "cards": (
                N_("Read the cards in the Court and in play."),
                self._read_cards,
            ),
            "chances": (N_("Estimate each player's chance to win."), self._tell_chances),
            "why": (N_("Ask the bots why they made their last moves."), self._tell_why),
            "concede": (_CONCEDING, self._concede),
        }

    def introduce(self) -> None:
        show(_("Arcs: {players}").format(players=name(player_titles(self.match.players))))

    def recap(self) -> Sequence[Event]:
        happened = self.match.events
        starts = [n for n, event in enumerate(happened) if isinstance(event, events.CardPlayed)]
        return happened[starts[-len(self.match.players) :][0] if starts else 0 :]

    def narrate(self, events: Sequence[Event]) -> None:
        for event, names in self.visible_events(events):
            line = battle_drawing.with_dice_colored(sentence(event, names))
            for seat, player in enumerate(names):
                line.highlight_words([player], drawing.SEAT_STYLES[seat])
            if isinstance(event, _AFTER_BLANK_LINE):
                show("")
            line.stylize("bold" if isinstance(event, _HEADLINES) else "")
            line.stylize("dim" if isinstance(event, _DIMMED) else "")
            show(line)

    def play_bot(self, seat: int) -> Sequence[Event]:
        if (level := self.match.players[seat].bot) not in get_args(Level):
            return super().play_bot(seat)
        verdict = BotQuestion.of(self.match, seat).put_to(consider, level)
        self._bot_verdicts = (*self._bot_verdicts[1 - _MOST_REASONS :], (seat, verdict))
        return self.match.play(verdict.move, seat)

    def draw(self, seat: int) -> None:
        decision, game = self.match.decision(seat), self._visible_state()
        prompt = decision.prompt if decision else None
        is_new_turn = isinstance(prompt, ChooseLead | ChooseFollow | OfferRedraw | None)
        if decision and _is_setting_up(game) and self._draft_drawn_for == (self.viewer,):
            self._draw_picks(decision.moves)
        elif is_new_turn or self.owes_table or _is_setting_up(game):
            self.owes_table = False
            self._draw_table()
        elif front := next((s.front for s in game.steps if hasattr(s, "front")), None):
            sides = [front.attacker] * front.is_battle + [front.defender]
            forces = game.systems[front.system].forces
            show("", table([(self.names[side], name(forces[side])) for side in sides]))
        elif decision and _needs_the_map(decision) and game.systems != self._drawn_map:
            self._draw_map(game)
        else:
            show("")

    def menu(self, decision: Decision) -> list[Move]:
        return menu.in_order(decision.moves, has_leaders=bool(self.match.options.leaders))

    def menu_row(self, decision: Decision, move: Move) -> Sequence[str | Text]:
        game = self._visible_state()
        words = battle_drawing.with_dice_colored(label(move))
        words.append(menu.note_on(move, game, decision.seat), "dim")
        typed = Text(battle_drawing.short_notation(move), "dim")
        return [Text("\n").join([words, typed])] if is_narrow() else [words, typed]

    def ask_chance(self, chance: Chance) -> None:
        if isinstance(chance, DiceRoll):
            battle_drawing.ask_for_dice(chance)
        else:
            super().ask_chance(chance)

    def hint(self, aim: str) -> None:
        """Ranks the moves by the chance to win. An attacker may also ask for an aim's best move."""
        seat = self.next_seat()
        view, decision = self.match.view(seat), self.match.decision(seat)
        if decision is None:
            show(_("Nothing that you choose now changes this objective."))
            return
        moves, engaged = self.menu(decision), engagement(view.steps)
        attack = engaged if engaged and engaged.front.attacker == seat else None
        if attack and aim and self._show_best_for(read_objective(aim), attack, moves):
            return
        advice = arcs.advise(view)
        shown, odds = advice.moves[: ranking.MOVES_SHOWN], exact_odds(view)
        show(_("The best moves, with your chance to win after each"), style="bold")
        ranking.show_ranking(advice, shown, odds, lambda move: moves.index(move) + 1)
        if attack and not aim and self._aim and self._aim[0] == attack:
            show("")
            self._show_best_for(self._aim[1], attack, moves)

    def after_play(self, record: Path, out: str | None) -> None:
        if self.match.result:
            command = takujo_command("arcs", "review", str(record))
            show_copyable(_("To see where it was decided: {command}").format(command=command))

    def show_outcome(self) -> None:
        power = [str(board.power) for board in self.match.view(None).boards]
        rows = zip(player_titles(self.match.players), power, strict=True)
        show("", table(rows, (_("Players"), _("Power")), right=[1]))

    def typing_help(self) -> str:
        return _(
            "Moves are typed as the menu shows them, and may be shortened while only one fits: "
            "lead con4, move 2c 2g (all the ships), move 1f1d 2c 2g, spend fuel, tax 2c. In a "
            "battle, hint adds exact odds, and can take an aim: hint control, hint steal relic."
        )

    def _visible_state(self) -> GameState:
        """It is kept until the view changes, because each line of a menu asks for it."""
        view = self.match.view(self.viewer)
        if self._imagined is None or self._imagined[0] != view:
            self._imagined = view, arcs.GAME.imagine(view, Random())
        return self._imagined[1]

    def _show_best_for(self, objective: Objective, attack: Engaged, moves: list[Move]) -> bool:
        view = self.match.view(attack.front.attacker)
        position = position_of(Battle(self._visible_state(), attack.front))
        is_advised = battle_drawing.show_hint(view, position, moves, objective)
        self._aim = attack, objective
        if not is_advised:
            show(_("Nothing that you choose now changes this objective."))
        return is_advised

    def _tell_chances(self) -> None:
        show(ranking.chances_line(arcs.chances(self.match.view(self.viewer)), self.names))

    def _tell_why(self) -> None:
        told = [
            (seat, verdict)
            for seat, verdict in self._bot_verdicts
            if isinstance(verdict.move, ArcsMove)
            and verdict.move.is_public
            and not verdict.reason.is_secret
        ]
        # Moves that serve one aim, such as the legs of a catapult, share their reason.
        for _aim, group in groupby(told, lambda t: (t[0], replace(t[1].reason, is_later=False))):
            *earlier, (seat, last) = group
            for _seat, verdict in earlier:
                show(titled(self.names[seat], label(verdict.move)))
            why = Text(f"  {reason(last)}", "dim")
            show(Text(titled(self.names[seat], label(last.move))) + why)
        if not told:
            show(_("No bot has made a move whose reason it can tell."))

    def _draw_table(self) -> None:
        view, game = self.match.view(self.viewer), self._visible_state()
        titles = player_titles(self.match.players)
        heading = _("Chapter {chapter} of {last}, played to {power} Power").format(
            chapter=game.chapter, last=LAST_CHAPTER, power=POWER_TO_END[len(titles)]
        )
        show("", ruled_heading(_("The draft") if _is_setting_up(game) else heading))
        if game.systems:
            self._draw_map(game)
        show("", Text(_("Court"), "bold"), drawing.court_rows(game, self.names))
        if _is_setting_up(game):
            self._draft_drawn_for = (self.viewer,)
            self._draw_picks(map(Draft, view.draft_row))
            return
        markers = _("Markers left: {markers}").format(markers=name(game.markers_left))
        supply = name([f"{name(resource)} {left}" for resource, left in game.supply.items()])
        show("", Text(_("Ambitions"), "bold"), drawing.ambition_rows(game, self.names), markers)
        show(titled(_("Supply"), supply), "", drawing.board_rows(game, view, titles), "")
        if view.face_up_pile is not None:
            show(titled(_("Face-up discards"), name(view.face_up_pile or _("none"))))
        if game.round.plays:
            show(drawing.plays_line(game, self.names))
        if (seat := view.seat) is not None:
            title = _("{player}'s hand").format(player=self.names[seat])
            show(Text(title, drawing.SEAT_STYLES[seat]), drawing.hand_rows(view.hand), "")

    def _draw_map(self, game: GameState) -> None:
        self._drawn_map = game.systems
        show("", drawing.map_rows(game))
        show(drawing.map_legend(game), style="dim")

    def _draw_picks(self, moves: Iterable[Move]) -> None:
        """What each player has drafted, and then the cards that are on offer."""
        view, game = self.match.view(self.viewer), self._visible_state()
        show("", drawing.drafted_rows(game, player_titles(self.match.players)), "")
        in_row = [move.card for move in moves if isinstance(move, Draft)]
        if cards := in_row or view.drawn_lore:
            title = _("Cards to draft") if in_row else _("The lore that you drew")
            show(Text(title, "bold"), card_drawing.offered_rows(game, cards, self.next_seat()), "")

    def _read_cards(self) -> None:
        view = self.match.view(self.viewer)
        places = [
            (_("Court"), "bold", [slot.card for slot in view.court if slot]),
            *zip(self.names, drawing.SEAT_STYLES, (b.cards for b in view.boards), strict=False),
            (_("Cards to draft"), "bold", view.draft_row),
            (_("The lore that you drew"), "bold", view.drawn_lore),
        ]
        for title, style, cards in places:
            if cards:
                show("", Text(title, style), *map(card_drawing.card_line, cards))

    def _concede(self) -> Sequence[Event] | None:
        show(_(_CONCEDING), _("Type 'concede' again to confirm."), style="bold")
        if command_in(read_line()) != "concede":
            return None
        events_before = len(self.match.events)
        arcs.concede(self.match, self.next_seat())
        return self.match.events[events_before:]
