"""Reaching customers where they chat. The names here are all that a channel of your own needs: docs/channels.md."""

from ghinho.channels.interface import Channel, ChannelContext, Forged, Incoming, Request
from ghinho.errors import TryLater, Undeliverable
from ghinho.inputs import Media

__all__ = ["Channel", "ChannelContext", "Forged", "Incoming", "Media", "Request", "TryLater", "Undeliverable"]
