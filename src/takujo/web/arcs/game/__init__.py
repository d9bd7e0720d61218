"""The table of a whole Arcs game."""
