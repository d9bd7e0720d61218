"""Robo Rescue in the terminal."""

from collections.abc import Sequence

from rich.text import Text

from takujo.cli.framework.output import is_narrow, ruled_heading, show, table
from takujo.cli.robo.drawing import (
    arithmetic_table,
    colored_cards,
    lab_table,
    show_advice,
    with_cards_colored,
)
from takujo.cli.terminal.screen import Screen
from takujo.core.protocol import Decision, Event, Move
from takujo.robo import Options, View, advise
from takujo.robo.coach import check_deck
from takujo.robo.deck import Coloring, coloring_of
from takujo.robo.engineer import TURNS
from takujo.robo.events import CardDisplayed, CardDrawn, GameWon, LabScored, RoundBegan, SoloEnded
from takujo.robo.moves import Place, Scrap, Take
from takujo.robo.scoring import score_area, score_round
from takujo.robo.view import SeatView
from takujo.text.language import _
from takujo.text.robo import game as words
from takujo.text.words import label, sentence, titled


class RoboScreen(Screen[Options, View]):
    rules = words.RULES

    @property
    def coloring(self) -> Coloring:
        return coloring_of(self.match.options.deck)

    def prepare(self) -> None:
        if any(player.bot == "expert" for player in self.match.players):
            check_deck(self.match.options)

    def hint(self, aim: str) -> None:
        decision = self.match.decision(seat := self.next_seat())
        show_advice(
            advise(self.match.view(seat)), self.coloring, decision.moves if decision else ()
        )

    def introduce(self) -> None:
        title = _("Robo Rescue: Origins")
        if self.match.options.advanced:
            title = _("{game}, with the advanced rule").format(game=title)
        show(title, style="bold")

    def narrate_live(self, events: Sequence[Event]) -> None:
        self.narrate([each for each in events if not isinstance(each, CardDrawn | CardDisplayed)])

    def recap(self) -> Sequence[Event]:
        return self.match.events[-1:] if self.match.result else []

    def narrate(self, events: Sequence[Event]) -> None:
        for event, names in self.visible_events(events):
            line = with_cards_colored(sentence(event, names), self.coloring)
            if isinstance(event, LabScored):
                show("", line, arithmetic_table(event.score, self.coloring))
            elif isinstance(event, RoundBegan | SoloEnded | GameWon):
                show("", line.plain, style="bold")
            else:
                show(line)

    def show_heading(self, seat: int) -> None:
        view = self.match.view(None)
        heading = _("Round {round}, turn {turn} of {turns}").format(
            round=view.round, turn=view.seats[seat].turn, turns=TURNS
        )
        if len(view.seats) > 1:
            heading = titled(self.names[seat], heading)
        show("", ruled_heading(heading))

    def draw(self, seat: int) -> None:
        self.show_heading(seat)
        view = self.match.view(self.viewer)
        own = view.seats[seat]
        totals = _("This round (*): {round}   Earlier rounds: {total}   Cards in deck: {deck}")
        show(
            lab_table(own.lab, view.advanced, own.turn, self.coloring),
            totals.format(
                round=score_round(own.lab).points,
                total=sum(own.scores),
                deck=len(own.unseen) - own.hand_size + len(own.hand),
            ),
        )
        if len(view.seats) > 1:
            self._draw_rivals(view, own)
        rows: list[tuple[str | Text, ...]] = [
            (_("Display"), colored_cards(own.display, self.coloring))
        ]
        for index, card in enumerate(own.hand):
            spelled = colored_cards([card], self.coloring) + Text(
                f"  {words.spelled_out(card, self.coloring)}"
            )
            rows.append(("" if index else _("Hand"), spelled))
        show(table(rows))

    def menu_row(self, decision: Decision, move: Move) -> Sequence[str | Text]:
        lab = self.match.view(decision.seat).own.lab
        effect = label(move)
        if isinstance(move, Take):
            effect = words.spelled_out(move.card, self.coloring)
        elif isinstance(move, Place | Scrap):
            area = lab.area(move.area)
            after = (area.with_card if isinstance(move, Place) else area.scrapped_by)(move.card)
            effect = _("{area}: {before} -> {after}").format(
                area=area.name if is_narrow() else words.area_title(area.name),
                before=score_area(area).points,
                after=score_area(after).points if isinstance(move, Place) else _("face down"),
            )
        return with_cards_colored(str(move), self.coloring), effect

    def show_outcome(self) -> None:
        seats = self.match.view(None).seats
        rounds = zip(*(seen.scores for seen in seats), strict=True)
        rows = [[str(n), *map(str, scores)] for n, scores in enumerate(rounds, start=1)]
        rows.append([_("Total"), *(str(sum(seen.scores)) for seen in seats)])
        if len(seats) > 1:
            rows.append([_("Victory points"), *(str(seen.victory_points) for seen in seats)])
        show("", table(rows, [_("Round"), *self.names], right=range(1, len(seats) + 1)))

    def typing_help(self) -> str:
        return _(
            "Moves are typed like this: draw, take rH3, place rH3 w1 (or rH3 w1), scrap bE s2."
        )

    def _draw_rivals(self, view: View, drawn: SeatView) -> None:
        for player, seen in zip(self.names, view.seats, strict=True):
            standing = _("{player}: {victory_points}, lab worth {points}").format(
                player=player,
                victory_points=words.victory_points(seen.victory_points),
                points=score_round(seen.lab).points,
            )
            areas = [
                Text(f"{area.name} ") + colored_cards(area.cards, self.coloring, area.face_down)
                for area in seen.lab
                if area.cards and seen is not drawn
            ]
            show(Text("  ").join([Text(standing), *areas]))
