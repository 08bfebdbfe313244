"""Scores on model-labelled sets, through the public API. `make eval` runs them; docs/evaluation.md has the method.

Each scorer is a function from a `Run` to its figures. `recorded` compares those with `figures.json`.
"""
