"""The HTTP API and the staff console. Needs the `server` extra."""

from importlib.util import find_spec

from ghinho.errors import missing_extra

if not all(map(find_spec, ("argon2", "fastapi", "jwt", "prometheus_client", "standardwebhooks", "uvicorn"))):
    raise missing_extra("The server", "server")

from ghinho.server.app import create_app
from ghinho.server.serving import serve

__all__ = ["create_app", "serve"]
