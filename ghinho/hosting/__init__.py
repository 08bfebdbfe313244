"""ghinho as a part of someone else's program: a node and a middleware."""
