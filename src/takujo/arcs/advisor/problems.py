"""Why the advisor may refuse a question."""

from takujo.core.errors import N_, Problem


class AdvisorProblem(Problem):
    UNKNOWN_TERM = N_("'{text}' is not a term. The terms are: {terms}.")
    UNKNOWN_GOAL = N_(
        "'{text}' is not a term or a named goal. Terms: {terms}. Named goals: {named}."
    )
    BAD_CONDITION = N_(
        "This is not a condition. Write a term, then >=, <= or =, then a whole number, and part "
        "conditions with commas: 'keys>=2, cities_destroyed=0'. The terms are: {terms}."
    )
    BAD_SUM = N_(
        "This is not a sum. Join terms with + and -, each with a weight if you like: "
        "'2*keys - attacker_lost'. The terms are: {terms}."
    )
    BAD_WEIGHT = N_("A weight is at most {most}, with up to {decimals} decimals.")
    TOO_LONG = N_("An objective may have up to {limit} characters.")
    GOAL_AND_SUM = N_("Give a goal or a sum to maximize, not both.")
    SUM_IN_GOAL = N_("'{text}' is a sum, and cannot be one of a goal's conditions. Give it alone.")
    COMMA_MISSING = N_("Put a comma before '{text}'.")
    TWO_THEFTS = N_("A goal may name one thing to steal. For more, ask for the keys: keys>=4.")
    NOTHING_TO_STEAL = N_("The defender, as given, has no {loot} that can be stolen.")
    NOT_A_POOL = N_(
        "'{text}' is not a pool. Write it as 2a1s1r, or as assault,skirmish,raid: 2,1,1."
    )
    NO_ATTACKER = N_("This needs a player's view of a game of Arcs.")
    NO_DICE_DUE = N_("No battle is waiting for its dice.")
    SEVERAL_NEED_A_POSITION = N_("The odds of several battles need a position, not a view.")
    NO_ROLL = N_("No attacking ship lives to collect dice, so only the empty pool is possible.")
    TOO_MANY_BATTLES = N_(
        "Exact odds for {battles} battles with so many pieces are beyond the advisor's limit. "
        "Ask about fewer battles."
    )
    CHANGES_BETWEEN_BATTLES = N_(
        "There are no exact odds for several battles with {cards}, because a raid or an Outrage "
        "can change what it does. Ask about one battle."
    )
    ONE_POOL_OF_SEVERAL = N_("A pool is shown in full only for one battle. --all lists every pool.")
    TOO_MUCH_WORK = N_(
        "Exact odds for {dice} dice with {cards} are beyond the advisor's limit: {work} cases, "
        "where it allows {limit}. Ask about one pool, lower max_dice, or leave out a reroll power."
    )
