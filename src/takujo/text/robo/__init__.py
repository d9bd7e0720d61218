"""Robo Rescue in words. Importing this registers all its events, questions, moves and cards."""

from takujo.text import seats
from takujo.text.robo import game

__all__ = ["game", "seats"]
