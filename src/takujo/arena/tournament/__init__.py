"""Rating bots against each other.

A deal is one seed, which one table of bots plays once in each rotation of the seats. Its games
share their luck, so the deal, and never the game, is the unit of all statistics here.
"""
