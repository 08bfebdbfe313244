"""The graph's nodes, one a file. Each is a function of the state and the context that returns an update."""
