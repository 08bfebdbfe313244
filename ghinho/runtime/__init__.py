"""The work behind the agent's verbs. A message goes through `intake`, then `runner`, and comes back by `transcript`."""
