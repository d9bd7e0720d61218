"""On each setup card of Arcs, who falls behind, and when? It needs takujo[study].

takujo simulate arcs --seats easy,easy,easy --games 200 --seed 1 --records games
takujo events games --only chapter_ended --out chapters.csv
python power_by_chapter.py chapters.csv chapters.svg
"""

import sys

import duckdb
from matplotlib.figure import Figure

# A game that has ended keeps its last standing. Leaving it out would keep only the close ones.
LEADS = """
    WITH leads AS (
        SELECT record, setup, turn_order, chapter,
            amount - avg(amount) OVER (PARTITION BY record, chapter) AS lead,
            chapter = max(chapter) OVER (PARTITION BY record) AS is_last
        FROM query_table($events) WHERE event = 'chapter_ended' AND win IS NOT NULL
    )
    SELECT setup, turn_order, shown AS chapter, avg(lead) AS lead,
        1.96 * stddev(lead) / sqrt(count(*)) AS margin
    FROM leads JOIN range(1, 6) chapters(shown) ON shown = chapter OR (is_last AND shown > chapter)
    GROUP BY setup, turn_order, shown ORDER BY ALL
"""


def main(events: str, picture: str) -> None:
    leads = duckdb.execute(LEADS, {"events": events}).df()
    setups = leads.groupby("setup")
    figure = Figure(figsize=(1.5 + 2.8 * len(setups), 3.6), layout="constrained")
    panels = figure.subplots(1, len(setups), sharey=True, squeeze=False)[0]
    for axes, (setup, rows) in zip(panels, setups, strict=True):
        axes.axhline(0, color="grey", linewidth=1)
        for turn, seat in rows.groupby("turn_order"):
            axes.plot(seat.chapter, seat.lead, marker="osD^"[turn - 1], label=f"{turn}")
            axes.fill_between(
                seat.chapter, seat.lead - seat.margin, seat.lead + seat.margin, alpha=0.15
            )
        axes.set(title=setup, xlabel="Chapter", xticks=range(1, 6))
    panels[0].set_ylabel("Power over the table's mean, with 95% intervals", fontsize="small")
    panels[0].legend(title="Turn order")
    figure.savefig(picture)
    print(leads[leads.chapter == 5].drop(columns="chapter").round(1).to_string(index=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
