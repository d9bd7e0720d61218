"""How does each leader, lore card, seat and setup do in three-player Arcs?

    python examples/leader_study.py study --games 3700

Bots play with every leader and lore card, and draft at random. The folder gets their records and
rows, `report.md` and `edges.svg`. Run it again to go on after a stop, or to add games. Any other
option, such as `--jobs` or `--scheduler`, is passed to `takujo simulate`. It needs takujo[study].
"""

import argparse
import signal
import subprocess
import sys
from pathlib import Path
from statistics import NormalDist

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.figure import Figure

from takujo import arcs

PLAYERS, FAIR_SHARE = 3, 100 / 3
BOTS = {"quick": "random_drafters:Quick", "normal": "random_drafters:normal"}
TURNS = ("1st", "2nd", "3rd")
TITLES = {"leader": "Leader", "lore": "Lore", "turn": "Seat", "start": "Setup and seat"}
ENOUGH_GAMES = 300
"""With fewer, some cards have been played too seldom to be given an interval."""

z_score = NormalDist().inv_cdf


def play(folder: Path, bot: str, options: list[str]) -> None:
    command = [sys.executable, "-m", "takujo", "simulate", "arcs", "--records", str(folder)]
    command += ["--seats", ",".join([bot] * PLAYERS), *options]
    with subprocess.Popen(command, cwd=Path(__file__).parent, stdout=subprocess.DEVNULL) as run:
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the run to answer.
        status = run.wait()
        signal.signal(signal.SIGINT, before)
    if status:
        sys.exit(status)


def seats_of(games: pd.DataFrame) -> pd.DataFrame:
    """A row for each seat of each game, with a game's rows together."""
    columns = [name for name in ("seat", "score", "win", "leader", "lore") if f"{name}_1" in games]
    seats = pd.wide_to_long(games, columns, i="game", j="bot", sep="_").reset_index()
    seats = seats.sort_values(["game", "bot"], ignore_index=True)
    seats["turn"] = [TURNS[turn] for turn in (seats.seat - seats.first_seat) % PLAYERS]
    seats["start"] = seats.setup + ", " + seats.turn
    if "lore" in seats:
        # The Archivist chooses two more lore cards. They are its power, and no random sample.
        seats["lore"] = seats.lore.mask(seats.leader == "archivist")
        names = {
            card: card.name for kind in (arcs.Leader, arcs.Lore) for card in arcs.all_cards(kind)
        }
        seats["leader"], seats["lore"] = seats.leader.map(names), seats.lore.map(names)
    return seats


def over_rivals(values: np.ndarray) -> np.ndarray:
    """Each seat's values, less the mean of its rivals'."""
    by_game = values.reshape(-1, PLAYERS, *values.shape[1:])
    centred = by_game - by_game.mean(axis=1, keepdims=True)
    return centred.reshape(values.shape) * PLAYERS / (PLAYERS - 1)


def fit(design: np.ndarray, outcome: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Least squares, with a covariance that counts a game, not a seat, as one observation."""
    games, inverse = len(design) // PLAYERS, np.linalg.pinv(design.T @ design, 1e-10, True)
    effects = inverse @ design.T @ outcome
    errors = design * (outcome - design @ effects)[:, None]
    pulls = errors.reshape(games, PLAYERS, -1).sum(axis=1) @ inverse
    free = games * (PLAYERS - 1)
    correction = free / max(1, free - np.linalg.matrix_rank(design))
    return effects, pulls.T @ pulls * correction


def edges(seats: pd.DataFrame) -> pd.DataFrame:
    """Each thing's edge in points of win rate and its lead in Power, with standard errors.

    One regression holds every card and start of a seat and of its rivals. So a leader is not
    credited with the good lore, or the weak rivals, that it happened to meet.
    """
    dummies = {
        kind: pd.get_dummies(seats[kind]) for kind in ("leader", "lore", "start") if kind in seats
    }
    held = pd.concat(dummies, axis=1).astype(float)
    if "lore" in seats:
        held.loc[seats.lore.isna(), "lore"] = 1 / seats.lore.nunique()
    design = over_rivals(held.to_numpy())
    # A thing's edge is what the model expects of it beside the rivals that it can meet.
    weights, kinds = {}, held.columns.get_level_values(0)
    for index, (kind, name) in enumerate(held.columns):
        peers = PLAYERS if kind == "start" else max(2, (kinds == kind).sum())
        weights[kind, name] = np.eye(len(kinds))[index] * peers / (peers - 1)
    for turn in TURNS:
        starts = seats.start[seats.turn == turn].unique()
        weights["turn", turn] = np.mean([weights["start", start] for start in starts], axis=0)
    table = pd.DataFrame(index=pd.MultiIndex.from_tuples(weights, names=["kind", "name"]))
    table["games"] = [(seats[kind] == name).sum() for kind, name in weights]
    table["won"] = [100 * seats.win[seats[kind] == name].mean() for kind, name in weights]
    outcomes = {
        "edge": 100 * seats.win.to_numpy(float) - FAIR_SHARE,
        "lead": over_rivals(seats.score.to_numpy(float)),
    }
    mix = np.array([*weights.values()])
    for name, outcome in outcomes.items():
        effects, covariance = fit(design, outcome)
        table[name] = mix @ effects
        table[f"{name}_error"] = np.sqrt(np.diag(mix @ covariance @ mix.T).clip(min=0))
        if len(seats) < PLAYERS * ENOUGH_GAMES:
            table[f"{name}_error"] = np.nan
    return table


def parts(table: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Cards come the best first, and seats in their order."""
    found = {kind: table.xs(kind) for kind in TITLES if kind in table.index.unique("kind")}
    return {
        kind: part.sort_values("edge", ascending=False) if kind in ("leader", "lore") else part
        for kind, part in found.items()
    }


def markdown(title: str, part: pd.DataFrame) -> str:
    beyond_chance = z_score(1 - 0.025 / len(part))  # Bonferroni's bound.

    def figure(value: float, error: float) -> str:
        if np.isnan(error):
            return f"{value:+z.1f}"
        text = f"{value:+z.1f} ±{z_score(0.975) * error:.1f}"
        return f"**{text}**" if abs(value) > beyond_chance * error else text

    lines = [
        f"| {title} | Games | Won | Edge, in points | Lead, in Power |",
        "|---|--:|--:|--:|--:|",
    ]
    for row in part.itertuples():
        edge, lead = figure(row.edge, row.edge_error), figure(row.lead, row.lead_error)
        lines.append(f"| {row.Index} | {row.games} | {row.won:.1f}% | {edge} | {lead} |")
    return "\n".join(lines)


def report(table: pd.DataFrame, games: int, failed: int, bot: str) -> str:
    paragraphs = [
        f"{games:,} games of three `{bot}` bots. They measure these bots, and not people.",
        f"*Edge* is the win rate over a fair {FAIR_SHARE:.1f}%, and *lead* is the final Power over "
        "the rivals' mean. Both allow for the other cards and seats at the table. Seats are in "
        "turn order from the first initiative. Margins are 95% intervals. A **bold** figure is "
        "too large for chance, even in a table of so many rows.",
    ]
    if failed:
        paragraphs.append(f"Games that a bot cut short, and that are left out: {failed}.")
    if games < ENOUGH_GAMES:
        paragraphs.append(f"With fewer than {ENOUGH_GAMES} games, the figures are noise.")
    elif "leader" in parts(table):
        error = table.edge_error["leader"].median()
        needed = games * (error * (z_score(0.975) + z_score(0.8)) / 5) ** 2
        paragraphs.append(
            f"These games find a leader's true five-point edge "
            f"{NormalDist().cdf(5 / error - z_score(0.975)):.0%} of the time. "
            f"To find it 80% of the time takes about {round(needed, -2):,.0f} games."
        )
    paragraphs += [markdown(TITLES[kind], part) for kind, part in parts(table).items()]
    return "\n\n".join(paragraphs) + "\n"


def chart(table: pd.DataFrame) -> Figure:
    shown = parts(table)
    layout = [["turn"], ["start"]]
    if "leader" in shown:
        layout = [[kind, "lore"] for kind in ("leader", "turn", "start")]
    heights = [len(shown[row[0]]) + 1 for row in layout]
    figure = Figure(figsize=(5 * len(layout[0]), 1.5 + 0.2 * sum(heights)), layout="constrained")
    for kind, axes in figure.subplot_mosaic(layout, height_ratios=heights, sharex=True).items():
        part = shown[kind]
        axes.axvline(0, color="grey", linewidth=1)
        axes.errorbar(part.edge, part.index, xerr=z_score(0.975) * part.edge_error, fmt="o")
        axes.set(title=TITLES[kind], ylim=(len(part) - 0.4, -0.6))
        axes.grid(alpha=0.25)
    figure.supxlabel("Points of win rate over a fair third, with 95% intervals")
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", default="3700", help="in all; 0 only reports. By default, 3700")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--bot", choices=BOTS, default="quick")
    parser.add_argument("--no-leaders", action="store_true", help="study only seats and setups")
    given, options = parser.parse_known_args()
    folder = given.folder.resolve()
    if given.games != "0":
        options += ["--games", given.games, "--seed", given.seed]
        play(
            folder, BOTS[given.bot], options if given.no_leaders else [*options, "--leaders", "all"]
        )
    if not (folder / "games.csv").is_file():
        parser.error(f"{given.folder} holds no games yet")
    rows = pd.read_csv(folder / "games.csv")
    games = rows[rows.failed_bot.isna()]
    table = edges(seats_of(games))
    bot = rows.bot_1[0].partition(":")[2].lower()
    text = report(table, len(games), len(rows) - len(games), bot)
    (folder / "report.md").write_text(text, "utf-8")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "takujo"}):
        chart(table).savefig(folder / "edges.svg", metadata={"Date": None})
    print(text, end="")


if __name__ == "__main__":
    main()
