"""Guided games. A lesson is a file in `library/`, and no code here knows a game."""
