"""What a route asks of its caller. Every route behind the key declares it."""

from dataclasses import dataclass
from typing import Any

from fastapi import Depends, HTTPException, Request

from ghinho.errors import because
from ghinho.server.recording import Pending
from ghinho.stores.staff import ROLES, Role
from ghinho.stores.staff_log import Actor


@dataclass(frozen=True)
class Staff:
    name: str | None  # None for the API key
    role: Role

    @property
    def actor(self) -> Actor:
        return Actor(self.name, "account" if self.name else "key")


@dataclass(frozen=True)
class Needs:
    role: Role
    logged: str | None  # what the staff log calls it

    async def __call__(self, request: Request) -> None:
        """A route may also call it, when what it needs depends on what is asked for."""
        if request.scope["access"] == "channel":  # the gate has limited it to its own routes
            return
        staff = staff_of(request)
        if ROLES.index(staff.role) < ROLES.index(self.role):
            raise because(HTTPException(403, f"this needs the {self.role} role"), "role")
        if self.logged:
            await Pending.of(request).begin(request, staff.actor, self.logged)


def needs(role: Role, logged: str | None = None) -> list[Any]:
    """For a route's `dependencies`."""
    return [Depends(Needs(role, logged))]


async def undeclared_is_for_admins(request: Request) -> None:
    """So that a route that names no role is not open to every account."""
    declared = (each.call for each in request.scope["route"].dependant.dependencies)
    if request.scope["access"] == "staff" and not any(isinstance(each, Needs) for each in declared):
        await Needs("admin", None)(request)


def staff_of(request: Request) -> Staff:
    staff: Staff = request.scope["staff"]
    return staff


def acting(request: Request, claimed: str | None = None) -> str | None:
    """Whom a turn names. Only a caller with the API key may say who that is."""
    return staff_of(request).name or claimed
