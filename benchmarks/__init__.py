"""ghinho beside its peers. Run `python -m benchmarks --help`; docs/benchmarks.md shows the figures.

A comparison is a module with TITLE, METHOD, LEAVES_OUT and `run(setup, folder) -> Result`, listed in `__main__`.
"""
