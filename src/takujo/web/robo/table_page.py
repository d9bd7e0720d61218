"""A game of Robo Rescue: the lab in play, a round's arithmetic, and the end."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from takujo.core.errors import TakujoError
from takujo.core.match import Match
from takujo.core.protocol import Chance
from takujo.core.record import Player
from takujo.core.typed import number
from takujo.hosting import seating
from takujo.hosting.hosted_game import HostedGame
from takujo.hosting.problems import SeatProblem
from takujo.robo import GAME, Options, View, events
from takujo.robo.coach.results import Advice, Review
from takujo.robo.deck import MOST_ROUNDS
from takujo.robo.game import ROUNDS_BEFORE_TIEBREAK
from takujo.robo.moves import Draw, Take
from takujo.robo.scoring import rate
from takujo.text.language import _
from takujo.text.players import player_names
from takujo.text.seats import who_played
from takujo.text.words import sentence
from takujo.web.robo import jobs
from takujo.web.robo.art import Art
from takujo.web.robo.deal_links import deal_address, deck_text
from takujo.web.robo.practice.progress import after_the_game, review_and_keep
from takujo.web.robo.targets import misfits, targets
from takujo.web.robo.tips import tips_now
from takujo.web.shared import charts
from takujo.web.shared.addresses import link, table_address
from takujo.web.shared.game_pages import LogLines
from takujo.web.shared.middleware import TIPS_COOKIE
from takujo.web.shared.request import AppRequest, Page
from takujo.web.shared.viewer import Viewer
from takujo.workers import in_thread

RoboMatch = Match[Options, View]

LOG_LENGTH = 24


async def table_page(request: AppRequest, table: HostedGame, error: TakujoError | None) -> Page:
    request.services.slow_workers.wake()
    extras: dict[str, Any] = {"advice": [], "review": None, "has_tips": await _wants_tips(request)}
    try:
        if request.query_text("hint"):
            extras["advice"] = await _advice(request, table)
        if request.query_text("review"):
            extras["review"] = await _review(request, table)
    except TakujoError as refusal:
        error = refusal
    extras["practice"] = await after_the_game(request, table) if table.match.result else None
    async with table.lock:
        match: RoboMatch = table.match
        scored = _round_to_show(request, table)
        viewer = Viewer(request, table, is_public=bool(scored))
        context = _context(request, table, viewer) | extras
        if scored:
            return _round_page(request, match, scored, error, context)
        if match.result:
            return _end_page(request, match, error, context)
        if match.options.deck:  # It may have a thousand cards, and the page draws them all.
            return await in_thread(_lab_page, request, match, error, context)
        return _lab_page(request, match, error, context)


def log_lines(table: HostedGame, seat: int | None, most: int = 0) -> LogLines:
    match, players = table.match, table.match.players_by_event()
    seen = [n for n, event in enumerate(match.events) if event.is_seen_by(seat)][-most:]
    lines = []
    # A move keeps the name of whoever made it, although a bot may have the seat by now.
    for sitters, places in groupby(seen, players.__getitem__):
        art = Art(match.options.deck, _names(table, sitters))
        lines += [(n, art.sentence(sentence(match.events[n], art.marks))) for n in places]
    return lines


def _context(request: AppRequest, table: HostedGame, viewer: Viewer) -> dict[str, Any]:
    match: RoboMatch = table.match
    view, seat = match.view(viewer.seat), _lab_shown(match, viewer)
    return {
        "table": table_address(table.id),
        "revision": table.saved.revision,
        "settings": table.settings,
        "seat": seat,
        "viewer": viewer,
        "is_watching": viewer.seat is None and not viewer.is_passed_around,
        "plays": bool(viewer.own_seats),
        "decision": match.decision(seat) if viewer.may_move else None,
        "view": view,
        "names": _names(table),
        "art": Art(match.options.deck, _names(table)),
        "log": log_lines(table, viewer.seat, LOG_LENGTH),
        "rounds": max(view.round, ROUNDS_BEFORE_TIEBREAK) if view.seats[1:] else MOST_ROUNDS,
        "undo": viewer.undo(viewer.seat),
        "deal": None if viewer.is_passed_around and not match.result else deal_address(match),
        "is_stand_in": match.options.deck is None,
    }


def _lab_shown(match: RoboMatch, viewer: Viewer) -> int:
    """Whose lab to show. While hands are covered it is the last mover's, for all to see."""
    if not viewer.is_covered:
        return viewer.seat or 0
    last = seating.last_to_move(match, viewer.own_seats)
    is_begun = last is not None and match.view(None).seats[last].lab.cards
    return (last if is_begun else viewer.mover) or 0


def _names(table: HostedGame, players: Sequence[Player] = ()) -> list[str]:
    names = player_names(players or table.match.players, table.settings.is_shared)
    free = [] if table.match.result else table.free_seats()
    return [_("A free seat") if seat in free else each for seat, each in enumerate(names)]


async def _wants_tips(request: AppRequest) -> bool:
    """Whether to show tips: as the browser has chosen, or else until it has finished a game."""
    if choice := request.cookies.get(TIPS_COOKIE):
        return choice == "on"
    return not await request.services.store.has_finished(request.owner, GAME.name)


async def _advice(request: AppRequest, table: HostedGame) -> list[Advice]:
    """The coach's ranking of the moves. It is empty if the game has moved on meanwhile."""
    async with table.lock:
        if not table.settings.hints:
            raise TakujoError(SeatProblem.NO_HINTS)
        viewer = Viewer(request, table)
        if (seat := viewer.seat) is None or not viewer.may_move:
            return []
        record, stamp = table.saved.record, seating.stamp(table.match, seat)
    advice = await request.services.slow_workers.ask(jobs.advise, record, seat)
    await request.services.tables.note_hint(table)
    async with table.lock:
        is_same_seat = Viewer(request, table).seat == seat
        return advice if is_same_seat and seating.stamp(table.match, seat) == stamp else []


async def _review(request: AppRequest, table: HostedGame) -> Review | None:
    async with table.lock:
        if not table.match.result:
            return None
        seat = min(number(request.query_text("review")) or 1, len(table.match.players)) - 1
    return await review_and_keep(request, table, seat)


def _round_to_show(request: AppRequest, table: HostedGame) -> int | None:
    """The round whose scoring to show: the one asked for, or else one that has just ended."""
    view = table.match.view(None)
    finished = len(view.own.scores)
    if (asked := number(request.query_text("scored"))) and asked <= finished:
        return asked
    if (in_play := number(request.query_text("round"))) is not None:
        return finished if in_play <= finished else None
    played = table.seats_played(request.credentials)
    has_gone_on = view.is_over or not played or any(view.seats[s].lab.cards for s in played)
    return None if has_gone_on else finished or None


def _round_page(
    request: AppRequest,
    match: RoboMatch,
    scored: int,
    error: TakujoError | None,
    context: dict[str, Any],
) -> Page:
    labs = [e for e in match.events if isinstance(e, events.LabScored) and e.round == scored]
    wins = [event for event in match.events if isinstance(event, events.RoundWon)]
    won = wins[scored - 1] if wins else None
    address = link(context["table"], scored=request.query_text("scored"), round=scored)
    return request.page(
        "robo/round.html",
        error,
        address,
        **context,
        scored=scored,
        is_tiebreak=bool(won) and scored == ROUNDS_BEFORE_TIEBREAK < context["view"].round,
        labs=sorted(labs, key=lambda lab: -lab.score.points),
        winners=won.seats if won else (),
        verdict=sentence(won, context["names"]) if won else "",
    )


def _end_page(
    request: AppRequest, match: RoboMatch, error: TakujoError | None, context: dict[str, Any]
) -> Page:
    assert match.result is not None
    review: Review | None = context["review"]
    figures = [figure for r in review.rounds for figure in (-r.cost, r.luck)] if review else [0.0]
    return request.page(
        "robo/end.html",
        error,
        link(context["table"], review=review and review.seat + 1),
        **context,
        result=match.result,
        rating=rate(match.result.scores[0]),
        verdict=sentence(match.events[-1], context["names"]),
        players=match.players,
        changes_of_seat=who_played(match, context["names"]),
        cards=deck_text(match.options.deck),
        first_reviewed=context["seat"],
        axis=charts.around_zero(figures),
        centres=charts.centres,
    )


def _lab_page(
    request: AppRequest, match: RoboMatch, error: TakujoError | None, context: dict[str, Any]
) -> Page:
    seat, view, advice = context["seat"], context["view"], context["advice"]
    decision, own = context["decision"], view.seats[seat]
    moves = decision.moves if decision else ()
    best_card = getattr(advice[0].move, "card", None) if advice else None
    asked = [s for s in range(len(match.players)) if match.decision(s)]
    people_asked = [s for s in asked if not match.players[s].bot]
    shows_tips = context["has_tips"] and not context["settings"].lesson
    can_pick = bool(moves) and Draw() not in moves
    address = link(context["table"], round=view.round, hint=int(bool(advice)))
    return request.page(
        "robo/lab.html",
        error,
        address,
        **context,
        refresh=context["viewer"].with_hand(address),
        stamp=seating.stamp(match, seat),
        waited_for=[context["names"][s] for s in people_asked or asked],
        is_handed_over=context["viewer"].seat is not None and bool(match.players[seat].bot),
        can_pick=can_pick,
        picked=own.hand.index(best_card) if can_pick and best_card in own.hand else 0,
        targets=targets(own.lab, own.hand, moves),
        misfits=misfits(view.engineer(seat), moves),
        draw=Draw(),
        take=Take,
        advised={each.move: each for each in advice},
        awaits_card=isinstance(match.pending, Chance),
        tips=list(tips_now(match, seat)) if shows_tips and decision else [],
    )
