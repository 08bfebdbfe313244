"""Whose conversation a host's run is."""

from langchain_core.runnables import RunnableConfig


def ids_in(config: RunnableConfig) -> tuple[str | None, str | None]:
    """The thread's and the customer's. LangGraph takes a number or a UUID as an id too."""
    thread_id, customer_id = map(config.get("configurable", {}).get, ("thread_id", "customer_id"))
    return None if thread_id is None else str(thread_id), None if customer_id is None else str(customer_id)
