"""The deck editor: the real cards, entered by tapping."""
