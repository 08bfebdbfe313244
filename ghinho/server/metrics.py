"""Prometheus metrics. Those of turns are made from the record that the library logs for each."""

import logging

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from ghinho.state import Overview

SECONDS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60)
TOKENS = (250, 500, 1000, 2000, 4000, 6000, 8000, 16000)


class Metrics(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.INFO)
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(name, meaning, labels, "ghinho", registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(name, meaning, labels, "ghinho", registry=registry)

        def histogram(name: str, meaning: str, buckets: tuple[float, ...], *labels: str) -> Histogram:
            return Histogram(name, meaning, labels, "ghinho", registry=registry, buckets=buckets)

        self._turns = counter("turns", "Turns finished.", "status")
        self._turn_seconds = histogram("turn_seconds", "Time to answer, without the wait in the queue.", SECONDS)
        self._node_seconds = histogram("node_seconds", "Time in each node of the graph.", SECONDS, "node")
        self._calls = counter("model_calls", "Calls to the chat model.")
        self._model_tokens = counter("model_tokens", "Tokens sent to and received from the chat model.")
        self._context = histogram("context_tokens", "A thread's short-term context after a turn.", TOKENS)
        self._fallbacks = counter("fallbacks", "Turns in which the built-in model stepped in.")
        self._redactions = counter("redactions", "Secrets replaced in customers' messages.", "kind")
        self._requests = counter("http_requests", "Requests answered.", "method", "route", "status")
        self._request_seconds = histogram("http_request_seconds", "Time to respond.", SECONDS, "method", "route")
        self._up = gauge("database_up", "Whether the database answered this scrape.")
        self._queued = gauge("queue_depth", "Messages not yet answered, on all replicas.")
        self._waiting = gauge("threads_waiting", "Threads that need staff.")
        self._stages = gauge("threads", "Threads in each stage.", "stage")
        for status in ("answered", "silent", "set_aside"):
            self._turns.labels(status)  # at zero, so that an alert on the first increase fires

    def emit(self, record: logging.LogRecord) -> None:
        if not (turn := getattr(record, "turn", None)):
            return
        self._turns.labels(turn["status"]).inc()
        for node, seconds in turn["seconds"].items():
            (self._turn_seconds if node == "turn" else self._node_seconds.labels(node)).observe(seconds)
        for kind in turn["secrets"]:
            self._redactions.labels(kind).inc()
        self._calls.inc(turn["calls"])
        self._model_tokens.inc(turn["model_tokens"])
        self._fallbacks.inc(turn["fell_back"])
        if turn["status"] != "set_aside":
            self._context.observe(turn["tokens"])

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests.labels(method, route, status).inc()
        self._request_seconds.labels(method, route).observe(seconds)

    def render(self, overview: Overview | None) -> bytes:
        """Without an overview the database is down, and its gauges keep their last values."""
        self._up.set(overview is not None)
        if overview:
            self._queued.set(overview.queued)
            self._waiting.set(overview.waiting)
            for stage, count in overview.stages.items():
                self._stages.labels(stage).set(count)
        return generate_latest(self._registry)
