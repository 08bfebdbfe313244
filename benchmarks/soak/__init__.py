"""Two replicas on a scratch Postgres, killed and restarted under load. Run `python -m benchmarks.soak --help`."""
