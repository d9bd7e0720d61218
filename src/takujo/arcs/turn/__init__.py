"""The game around the battle: setup, chapters, rounds, turns and actions, as steps."""
