"""The state that the nodes share, how they connect, and how that is drawn."""
