"""Why an Arcs bot chose a move, in one line that also serves as a hint."""

from takujo.arcs.bots import Motive, Reason, Verdict
from takujo.core.errors import N_
from takujo.text.arcs.terms import colour
from takujo.text.language import _
from takujo.text.words import joined, name

_WORDINGS = {
    Motive.ONLY_MOVE: N_("There is no other move."),
    Motive.NOTHING_BETTER: N_("Nothing more is worth doing."),
    Motive.NOT_WORTH_IT: N_("Declaring or seizing now would cost more than it gains."),
    Motive.LEAST_HARM: N_("No other choice turns out better."),
    Motive.DECLINES_POWER: N_("Using {card} any further is not worth it now."),
    Motive.TAKES_LEADER: N_("Of the leaders on offer, the bots rate {card} highest."),
    Motive.TAKES_LORE: N_("Of the lore on offer, the bots rate {card} highest."),
    Motive.DECLARES_AHEAD: N_("It declares {ambition} from first place, worth {amount} Power."),
    Motive.DECLARES_TO_OVERTAKE: N_(
        "It declares {ambition}, to take first place in this turn: {amount} Power."
    ),
    Motive.DECLARES_IN_REACH: N_("It declares {ambition}, where up to {amount} Power is at stake."),
    Motive.TAKES_FIRST: N_("It takes first place in {ambition}, worth {amount} Power."),
    Motive.TAKES_SECOND: N_("It takes second place in {ambition}, worth {amount} Power."),
    Motive.DENIES_FIRST: N_("It costs a Rival first place in {ambition}."),
    Motive.WIDENS_LEAD: N_("It widens the lead in {ambition}."),
    Motive.GAINS_GROUND: N_("It gains ground in {ambition}."),
    Motive.PREPARES: N_("It counts for {ambition}, which may be declared later."),
    Motive.IMPROVES_CHANCES: N_("It improves the chances in {ambition}."),
    Motive.RAISES_BONUS: N_("It raises the city bonus to {amount} Power for each ambition won."),
    Motive.ENDS_CHAPTER: N_("It ends the chapter while the ambitions stand as they do."),
    Motive.BUILDS_CITY: N_("It adds a city at {system}, to tax for {resource}."),
    Motive.BUILDS_GATE_CITY: N_("It adds a city in the gate {system}."),
    Motive.RESHAPES: N_("It makes {system} a planet to tax for {resource}."),
    Motive.BUILDS_STARPORT: N_("It adds a starport at {system}, to build and catapult ships."),
    Motive.ADDS_SHIPS: N_("It adds to the fleet."),
    Motive.REPAIRS: N_("It makes a damaged piece fresh again."),
    Motive.WEAKENS_RIVAL: N_("It weakens a Rival's forces."),
    Motive.OCCUPIES_CITY: N_("It takes control of {system}, where a Rival's city can be taxed."),
    Motive.WINS_CONTROL: N_("It takes control of {system}."),
    Motive.BREAKS_CONTROL: N_("It ends a Rival's control of {system}."),
    Motive.GUARDS: N_("It guards what is built at {system}."),
    Motive.REACHES_SITE: N_("It reaches {system}, where there is room to build."),
    Motive.THREATENS: N_("It brings ships to bear on a Rival at {system}."),
    Motive.HOLDS_GATE: N_("It takes control of the gate {system}, which stops Rivals' catapults."),
    Motive.REGROUPS: N_("It puts the ships to better use at {system}."),
    Motive.DISPLACES_RIVAL: N_("It moves a Rival's ships out of {system}."),
    Motive.REINFORCES: N_("It strengthens the defence of {system} before the dice are rolled."),
    Motive.GAINS_RESOURCE: N_("It gains {resource} to spend in a Prelude."),
    Motive.CLEARS_OUTRAGE: N_("It clears the Outrage, so that {resource} can be spent again."),
    Motive.GAINS_CARD: N_("It gains {card}."),
    Motive.DEPRIVES_RIVAL: N_("It costs a Rival resources or cards."),
    Motive.LEADS_IN_COURT: N_("It builds a lead in agents on {card}, to secure it."),
    Motive.CONTESTS_IN_COURT: N_("It contests {card} in the Court."),
    Motive.PROTECTS_RESOURCE: N_("It keeps {resource} where it is hardest to steal."),
    Motive.ATTACKS: N_("The dice at {system} deal {average} hits and take {risk}, on average."),
    Motive.RAIDS: N_("The dice at {system} give {average} keys and take {risk} hits, on average."),
    Motive.HOLDS_FIRE: N_("Any dice would lose more than they gain."),
    Motive.SPARES_SHIPS: N_("A damaged ship still rolls a die, and is nobody's Trophy."),
    Motive.KEEPS_SHIPS_FRESH: N_("It keeps fresh the ships that count for control."),
    Motive.REROLLS: N_("These dice are likely to do better if rolled again."),
    Motive.KEEPS_ROLL: N_("No reroll is likely to do better."),
    Motive.TAKES_INITIATIVE: N_("It seizes the initiative, to lead the next round."),
    Motive.BIDS_FOR_INITIATIVE: N_("The highest Surpass leads the next round."),
    Motive.KEEPS_CARDS: N_("It keeps the more useful cards for later."),
    Motive.IMPROVES_HAND: N_("It makes for a better hand."),
    Motive.KEEPS_HAND: N_("A new hand would be no better, on average."),
    Motive.REDRAWS: N_("A new hand would be better, on average."),
    Motive.SEES_MOST: N_("No Rival has more cards to choose from."),
    Motive.GAINS_POWER: N_("It gains {amount} Power."),
    Motive.SAVES_FIRST: N_("It keeps first place in {ambition}, worth {amount} Power."),
    Motive.SAVES_COUNT: N_("It keeps more of what counts for {ambition}."),
    Motive.SAVES_CONTROL: N_("It keeps control of {system}."),
    Motive.SAVES_RESOURCE: N_("It keeps {resource}."),
    Motive.SAVES_CARD: N_("It keeps {card}."),
    Motive.AVOIDS_OUTRAGE: N_("It provokes no {resource} Outrage."),
    Motive.AVOIDS_BATTLE: N_("It leaves out the battle at {system}."),
    Motive.ABOUT_AS_GOOD: N_("It is about as good as the best move."),
    Motive.LESS_GOOD: N_("It leaves a smaller chance to win than the best move."),
}
_AGAINST_A_RIVAL = {
    Motive.TAKES_FIRST: N_("It takes {ambition} from {rival}: {amount} Power."),
    Motive.TAKES_SECOND: N_(
        "It costs {rival} first place in {ambition}, and earns {amount} Power."
    ),
    Motive.DENIES_FIRST: N_("It costs {rival} first place in {ambition}."),
}
_WITHOUT_ITS_USE = {
    Motive.BUILDS_CITY: N_("It adds a city at {system}."),
    Motive.BUILDS_STARPORT: N_("It adds a starport at {system}."),
    Motive.GAINS_RESOURCE: N_("It gains {resource}."),
    Motive.TAKES_INITIATIVE: N_("It seizes the initiative."),
}


def reason(verdict: Verdict) -> str:
    return reason_in_words(verdict.reason)


def reason_in_words(why: Reason) -> str:
    line = _(_wording(why)).format(
        rival="" if why.rival is None else colour(why.rival),
        ambition=name(why.ambition),
        system=why.system,
        resource=name(why.resource),
        card=name(why.card),
        amount=round(why.amount),
        average=f"{why.amount:.1f}",
        risk=f"{why.risk:.1f}",
    )
    if why.avoided_outrage:
        avoidance = Reason(Motive.AVOIDS_OUTRAGE, resource=why.avoided_outrage)
        line = joined(reason_in_words(avoidance), line)
    return joined(_("It prepares what follows in this turn."), line) if why.is_later else line


def _wording(why: Reason) -> str:
    if why.rival is not None:
        return _AGAINST_A_RIVAL[why.motive]
    if why.motive is Motive.ATTACKS and not why.risk:
        return N_("The dice at {system} deal {average} hits on average, and take none.")
    return (_WORDINGS if why.is_of_use else _WITHOUT_ITS_USE)[why.motive]
