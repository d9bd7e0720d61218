"""Robo Rescue in words."""

from collections.abc import Sequence

from takujo.core.errors import N_
from takujo.robo import deck_words, events, moves
from takujo.robo.cards import COLORS, Card, Icon, in_order
from takujo.robo.deck import PRINTED_COUNTS, Coloring, Counts, Deck
from takujo.robo.deck_file import DeckFile
from takujo.robo.lab import AreaName
from takujo.robo.scoring import AreaScore, Bonus, Rating
from takujo.text.language import _, current_language, ngettext
from takujo.text.words import Names, label, name, question, sentence

STAND_IN = N_(
    "This is Takujo's stand-in deck, because the printed card list is not published. "
    "If you own the game, type in your cards: see 'takujo robo deck --help'."
)
STAND_IN_OR_UPLOAD = N_(
    "Robo Rescue's card list is not published, so Takujo deals a stand-in deck unless you enter "
    "your own cards."
)
TURN_RULE = N_(
    "A round is four turns of two cards. On turns 1 and 2 both come from the deck. On turns 3 "
    "and 4 you see one, then draw the other or take it from the display."
)
WORKSHOP_RULE = N_(
    "A workshop takes any card that repeats none of its icons. It scores all its part "
    "values, plus 2 a card if it is one colour or 1 a card if not, plus 1 a card if it shows "
    "all six icons."
)
STORAGE_RULE = N_(
    "A storage takes part cards, one of each colour, that all share a part. It scores "
    "the values of the shared parts, plus 2, 3 or 8 for two, three or four cards."
)
SCRAP_RULE = N_(
    "A card that fits nowhere scraps an area of your choice, which cannot score this round. "
    "Under the advanced rule, empty areas are closed on turns 3 and 4."
)
WINNING_RULE = N_(
    "After turn 4 your best two areas score; each needs two cards or more. Alone, you add up "
    "six rounds. With others, the best lab of a round earns a victory point, and the most "
    "victory points after five rounds win; a tied lead brings a sixth round."
)
TOP_RATING_RULING = N_(
    "Some copies of the rules put a total of 180 in both top ratings. Here it earns the higher."
)
NOTATION = N_(
    "A card is written as its colour (r red, b blue, g green, y yellow), then its icons: "
    "H head, B body, A arm and T tire, each with its value, or E engineer, or W workbench. "
    "The workshops are w1 and w2, and the storages s1 and s2."
)
RULES = (TURN_RULE, WORKSHOP_RULE, STORAGE_RULE, SCRAP_RULE, WINNING_RULE, NOTATION)

_ICONS = {
    Icon.HEAD: N_("head"),
    Icon.BODY: N_("body"),
    Icon.ARM: N_("arm"),
    Icon.TIRE: N_("tire"),
    Icon.ENGINEER: N_("engineer"),
    Icon.WORKBENCH: N_("workbench"),
}
_BONUSES = {
    Bonus.ONE_COLOR: N_("one colour {points}"),
    Bonus.MIXED_COLORS: N_("mixed colours {points}"),
    Bonus.ALL_ICONS: N_("all six icons {points}"),
    Bonus.STORAGE_SIZE: N_("{cards} cards {points}"),
}
_RATINGS = {
    Rating.STARTING_OUT: N_("Starting out"),
    Rating.PRETTY_GOOD: N_("Pretty good"),
    Rating.AMAZING: N_("Amazing!"),
    Rating.LEGENDARY: N_("Legendary!"),
}


@name.register
def _icon(icon: Icon) -> str:
    return _(_ICONS[icon])


@name.register
def _rating(rating: Rating) -> str:
    return _(_RATINGS[rating])


def area_title(area: AreaName) -> str:
    return (_("Workshop {area}") if area[0] == "w" else _("Storage {area}")).format(area=area)


def shade_name(shade: str) -> str:
    return deck_words.SHADES[shade][current_language() == "ja"]


def color_name(letter: str, coloring: Coloring) -> str:
    return coloring.name(letter) or shade_name(coloring.shade(letter))


def spelled_out(card: Card, coloring: Coloring) -> str:
    """`red: head 3, body 2`."""
    icons = [
        valued(icon, card.values[icon]) if icon in card.values else name(icon)
        for icon in in_order(card.icons)
    ]
    return _("{color}: {icons}").format(color=color_name(card.color, coloring), icons=name(icons))


def arithmetic(score: AreaScore) -> str:
    """Where an area's points come from."""
    if score.area.face_down:
        return _("face down")
    if not score.bonuses:
        return _("fewer than two cards")
    parts = [
        valued(icon, *(value for part, value in score.parts if part is icon))
        for icon in in_order(frozenset(part for part, _value in score.parts))
    ]
    base = _("base {points} ({parts})").format(
        points=sum(value for _part, value in score.parts), parts=name(parts)
    )
    size = len(score.area.cards)
    bonuses = [_(_BONUSES[bonus]).format(cards=size, points=f"+{n}") for bonus, n in score.bonuses]
    return name([base, *bonuses] if parts else bonuses)


def valued(part: Icon, *values: int) -> str:
    return _("{part} {values}").format(part=name(part), values="+".join(map(str, values)))


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def victory_points(count: int) -> str:
    return ngettext("{count} victory point", "{count} victory points", count).format(count=count)


def deck_summary(deck: Deck) -> str:
    counts = deck.counts
    return _(
        "{cards} cards. Parts: {parts}, engineers: {engineers}, workbenches: {benches}."
    ).format(
        cards=len(deck.cards),
        parts=counts.parts,
        engineers=counts.engineers,
        benches=counts.workbenches,
    )


def unlike_the_printed(cards: Sequence[Card]) -> list[str]:
    """How a deck that can be played differs from the game's own."""
    notices = []
    if (counts := Counts.of(cards)) != PRINTED_COUNTS:
        notices.append(
            _(
                "The printed game has 52 parts, 8 engineers and 4 workbenches; this deck has "
                "{parts}, {engineers} and {benches}. It can be played all the same."
            ).format(parts=counts.parts, engineers=counts.engineers, benches=counts.workbenches)
        )
    if (colors := len({card.color for card in cards})) < len(COLORS):
        notices.append(
            _("The printed game has four colours; this deck has {count}.").format(count=colors)
        )
    return notices


def deck_notices(file: DeckFile, is_drawn: bool = False) -> list[str]:
    """What its owner should know about a deck that can be played."""
    notices, coloring = unlike_the_printed(file.deck.cards), file.deck.coloring
    for letter in COLORS:
        called, shade = color_name(letter, coloring), shade_name(coloring.shade(letter))
        if is_drawn and called != shade:
            wording = _("The colour '{name}' is drawn in {color}.")
            notices.append(wording.format(name=called, color=shade))
        elif not is_drawn and called != color_name(letter, Coloring()):
            wording = _("The colour '{name}' is written {letter}.")
            notices.append(wording.format(name=called, letter=letter))
    if file.ignored_columns:
        notices.append(_("Columns not used: {names}.").format(names=name(file.ignored_columns)))
    return notices


@question.register
def _second_card(prompt: moves.ChooseSecondCard) -> str:
    return _("Draw your second card, or take it from the display.")


@question.register
def _play_card(prompt: moves.PlayCard) -> str:
    return _("Play a card from your hand.")


@label.register
def _draw(move: moves.Draw) -> str:
    return _("Draw from the deck")


@label.register
def _take(move: moves.Take) -> str:
    return _("Take {card} from the display").format(card=move.card)


@label.register
def _place(move: moves.Place) -> str:
    return _("Place {card} in {area}").format(card=move.card, area=move.area)


@label.register
def _scrap(move: moves.Scrap) -> str:
    return _("Scrap {area} with {card}").format(card=move.card, area=move.area)


def _is_alone(names: Names) -> bool:
    """Whether the reader is the only player. Japanese then leaves "you" out of a sentence."""
    return list(names) == [_("You")]


@sentence.register
def _round_began(event: events.RoundBegan, names: Names) -> str:
    if event.is_tiebreak:
        return _("The lead is tied, so everyone plays a sixth round.")
    return _("Round {number} begins.").format(number=event.number)


@sentence.register
def _displayed(event: events.CardDisplayed, names: Names) -> str:
    wording = (
        _("You added {card} to the display.")
        if _is_alone(names)
        else _("{player} added {card} to the display.")
    )
    return wording.format(player=names[event.seat], card=event.card)


@sentence.register
def _drawn(event: events.CardDrawn, names: Names) -> str:
    wording = _("You drew {card}.") if _is_alone(names) else _("{player} drew {card}.")
    return wording.format(player=names[event.seat], card=event.card)


@sentence.register
def _taken(event: events.CardTaken, names: Names) -> str:
    wording = (
        _("You took {card} from the display.")
        if _is_alone(names)
        else _("{player} took {card} from the display.")
    )
    return wording.format(player=names[event.seat], card=event.card)


@sentence.register
def _placed(event: events.CardPlaced, names: Names) -> str:
    wording = (
        _("You placed {card} in {area}.")
        if _is_alone(names)
        else _("{player} placed {card} in {area}.")
    )
    return wording.format(player=names[event.seat], card=event.card, area=event.area)


@sentence.register
def _scrapped(event: events.AreaScrapped, names: Names) -> str:
    wording = (
        _("{card} fit nowhere. You scrapped {area}, which cannot score this round.")
        if _is_alone(names)
        else _("{card} fit nowhere. {player} scrapped {area}, which cannot score this round.")
    )
    return wording.format(player=names[event.seat], card=event.card, area=event.area)


@sentence.register
def _scored(event: events.LabScored, names: Names) -> str:
    wording = (
        _("You scored {points} in round {round}, for {total} in all.")
        if _is_alone(names)
        else _("{player} scored {points} in round {round}, for {total} in all.")
    )
    return wording.format(
        player=names[event.seat],
        points=points(event.score.points),
        round=event.round,
        total=event.total,
    )


@sentence.register
def _round_won(event: events.RoundWon, names: Names) -> str:
    wording = (
        _("{players} won the round with {points}, and earned a victory point.")
        if len(event.seats) == 1
        else _("{players} tied with {points}, and each earned a victory point.")
    )
    players = name([names[seat] for seat in event.seats])
    return wording.format(players=players, points=points(event.points))


@sentence.register
def _solo_ended(event: events.SoloEnded, names: Names) -> str:
    return _("Final score: {points}. Rating: {rating}").format(
        points=points(event.total), rating=name(event.rating)
    )


@sentence.register
def _game_won(event: events.GameWon, names: Names) -> str:
    wording = (
        _("{players} won the game with {points}.")
        if len(event.seats) == 1
        else _("{players} share the win, with {points} each.")
    )
    players = name([names[seat] for seat in event.seats])
    return wording.format(players=players, points=victory_points(event.victory_points))
