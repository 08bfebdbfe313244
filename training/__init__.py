"""The examples that the classifiers learn from, and the command that trains them. Nothing here is installed."""
