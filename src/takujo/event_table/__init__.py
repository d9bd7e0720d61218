"""The table of events: what happened in any number of games, as rows for pandas or SQL."""
