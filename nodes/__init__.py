"""The graph's nodes, one a file, and what they share."""
