"""Robo Rescue, as it describes itself to the web layer."""

from pathlib import Path
from typing import Any

from takujo.core.errors import N_
from takujo.robo import View
from takujo.robo.scoring import rate
from takujo.text.language import _
from takujo.text.players import player_names
from takujo.text.robo import game as words
from takujo.text.words import name
from takujo.web.robo import jobs, pad, setup
from takujo.web.robo.art import Art
from takujo.web.robo.decks import routes as deck_routes
from takujo.web.robo.practice import daily, drills, progress
from takujo.web.robo.practice.own_games import own_games
from takujo.web.robo.solo_scores import solo_series
from takujo.web.robo.table_page import RoboMatch, log_lines, table_page
from takujo.web.robo.template_globals import TEMPLATE_GLOBALS
from takujo.web.shared.game_pages import GamePages
from takujo.web.shared.request import AppRequest


class RoboPages(GamePages):
    title = N_("Robo Rescue: Origins")
    icon = "head"
    routes = (
        *setup.ROUTES,
        *pad.ROUTES,
        *deck_routes.ROUTES,
        *drills.ROUTES,
        progress.progress,
        daily.play_daily,
    )
    templates = Path(__file__).with_name("templates")
    template_globals = TEMPLATE_GLOBALS
    setup_path = "/robo/new"
    static = Path(__file__).with_name("static")
    stylesheets = (
        "robo-cards",
        "robo-table",
        "robo-results",
        "robo-setup",
        "robo-pad",
        "robo-practice",
    )
    # The expert bot needs the coach's tables too, so the coach works where the bots do.
    slow_warm_ups = (jobs.wake_coach,)
    show, log = staticmethod(table_page), staticmethod(log_lines)

    async def home_context(self, request: AppRequest) -> dict[str, Any]:
        games = await own_games(request)
        return {
            "series": await solo_series(request, games),
            "deck": await setup.usual_deck_name(request),
            "daily": daily.standing(request, games),
            "art": Art(await setup.usual_deck(request)),
        }

    def caption(self, match: RoboMatch, is_shared: bool) -> tuple[str, str]:
        names, view = player_names(match.players, is_shared), match.view(None)
        title = _("Solo") if names == [_("You")] else name(names)
        notes = [_("advanced rule")] * view.advanced + [_("own deck")] * bool(match.options.deck)
        if not match.result:
            standing = _("Round {number}").format(number=view.round)
        elif len(names) == 1:
            (total,) = match.result.scores
            standing = f"{words.points(total)} · {name(rate(total))}"
        else:
            winners = name([names[seat] for seat in match.result.winners])
            standing = _("Won by {players}").format(players=winners)
        return title, " · ".join([standing, *notes])

    def view_as_data(self, view: View) -> dict[str, Any]:
        seats = []
        for seen in view.seats:
            zones = {area.name.value: area.cards for area in seen.lab}
            zones |= {key: getattr(seen, key) for key in ("display", "hand", "unseen", "gone")}
            counts = "turn", "hand_size", "scores", "victory_points"
            # Joining and splitting is the quickest way from cards to plain strings.
            seats.append(
                {zone: " ".join(cards).split() for zone, cards in zones.items()}
                | {"face_down": [area.name.value for area in seen.lab if area.face_down]}
                | {key: getattr(seen, key) for key in counts}
            )
        return {"round": view.round, "advanced": view.advanced, "seats": seats}
