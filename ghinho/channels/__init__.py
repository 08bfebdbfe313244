"""Reaching customers where they chat. The names here are all that a channel of your own needs: docs/channels.md."""

from ghinho.channels.interface import Channel, Forged, Incoming, Request, Site, TryLater, Undeliverable
from ghinho.inputs import Media

__all__ = ["Channel", "Forged", "Incoming", "Media", "Request", "Site", "TryLater", "Undeliverable"]
