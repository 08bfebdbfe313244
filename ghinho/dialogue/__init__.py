"""Deciding what a turn does, and putting it into words."""
