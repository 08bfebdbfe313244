"""A LangGraph agent that onboards and supports customers over chat, and remembers."""
