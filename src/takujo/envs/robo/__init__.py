"""Robo Rescue as numbers: its actions, its observations and its episodes."""
