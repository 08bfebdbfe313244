"""What a route asks of its caller. Every route behind the key declares it."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from fastapi import Depends, HTTPException, Request

Role = Literal["agent", "reviewer", "admin"]  # each may do all that those before it may
ROLES: tuple[Role, ...] = get_args(Role)


@dataclass(frozen=True)
class Staff:
    name: str | None  # None for the API key
    role: Role


@dataclass(frozen=True)
class Needs:
    role: Role
    logged: str | None  # what the staff log calls it

    async def __call__(self, request: Request) -> None:
        if request.scope["role"] == "staff" and ROLES.index(staff_of(request).role) < ROLES.index(self.role):
            raise HTTPException(403, f"this needs the {self.role} role")


def needs(role: Role, logged: str | None = None) -> list[Any]:
    """For a route's `dependencies`."""
    return [Depends(Needs(role, logged))]


def staff_of(request: Request) -> Staff:
    staff: Staff = request.scope.get("staff", Staff(None, "admin"))
    return staff


def acting(request: Request, claimed: str | None = None) -> str | None:
    """Whom a turn names. Only a caller with the API key may say who that is."""
    return staff_of(request).name or claimed
