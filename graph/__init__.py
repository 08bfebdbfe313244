"""How the nodes connect, and how that is drawn."""
