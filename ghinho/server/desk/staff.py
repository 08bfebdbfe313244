"""Signing in and out, staff accounts, and the staff log. Accounts and sessions write their own log entries."""

from fastapi import APIRouter, HTTPException, Request, Response

from ghinho.errors import InvalidInput, because
from ghinho.runtime.accounts import Accounts
from ghinho.runtime.logbook import Logbook
from ghinho.runtime.sessions import Sessions
from ghinho.server.access import bearer
from ghinho.server.rates import address_of
from ghinho.server.responses import Json, done, page, page_at
from ghinho.server.roles import needs, staff_of
from ghinho.server.schemas import PAGE, Body, Cursor, Limit, PathId
from ghinho.server.signing_in import Attempts
from ghinho.stores.staff import Role
from ghinho.stores.staff_log import Via


class Password(Body):
    password: str


class OwnPassword(Password):
    current: str


class Credentials(Password):
    name: str


class NewAccount(Credentials):
    role: Role


class NewRole(Body):
    role: Role


def routes(accounts: Accounts, sessions: Sessions, logbook: Logbook, attempts: Attempts) -> APIRouter:
    router = APIRouter()

    @router.post("/sign-in")
    async def sign_in(given: Credentials, request: Request) -> Response:
        attempts.spend(given.name, address := address_of(request.scope))
        if not (token := await attempts.hashing(lambda: sessions.open(given.name, given.password))):
            raise because(HTTPException(401, "the name or the password is wrong"), "wrong_sign_in")
        attempts.succeeded(given.name, address)
        return Json({"token": token})

    @router.post("/sign-out", dependencies=needs("agent"))
    def sign_out(request: Request) -> Response:
        sessions.close(bearer(request.headers), staff_of(request).actor)
        return done()

    @router.post("/me/password", dependencies=needs("agent"))
    async def change_password(given: OwnPassword, request: Request) -> Response:
        staff = staff_of(request)
        if not (name := staff.name):
            raise InvalidInput("the API key has no password")
        attempts.spend(name, address_of(request.scope))
        await attempts.hashing(lambda: accounts.set_password(staff.actor, name, given.password, current=given.current))
        return done()

    @router.get("/staff", dependencies=needs("admin"))
    def staff(after: Cursor = 0, limit: Limit = PAGE) -> Response:
        return page_at(after, limit, accounts.page(limit + 1, after))

    @router.post("/staff", dependencies=needs("admin"))
    async def add_staff(new: NewAccount, request: Request) -> Response:
        by = staff_of(request).actor
        return Json(await attempts.hashing(lambda: accounts.add(by, new.name, new.role, new.password)))

    @router.delete("/staff/{name}", dependencies=needs("admin"))
    def remove_staff(name: PathId, request: Request) -> Response:
        accounts.remove(staff_of(request).actor, name)
        return done()

    @router.post("/staff/{name}/role", dependencies=needs("admin"))
    def set_role(name: PathId, new: NewRole, request: Request) -> Response:
        accounts.set_role(staff_of(request).actor, name, new.role)
        return done()

    @router.post("/staff/{name}/password", dependencies=needs("admin"))
    async def set_password(name: PathId, new: Password, request: Request) -> Response:
        await attempts.hashing(lambda: accounts.set_password(staff_of(request).actor, name, new.password))
        return done()

    @router.post("/staff/{name}/sign-out", dependencies=needs("admin"))
    def end_sessions(name: PathId, request: Request) -> Response:
        accounts.sign_out(staff_of(request).actor, name)
        return done()

    @router.get("/log", dependencies=needs("admin"))
    def staff_log(
        name: str | None = None, via: Via | None = None, act: str | None = None, after: Cursor = 0, limit: Limit = PAGE
    ) -> Response:
        found = logbook.entries(name=name, via=via, act=act, before=after or None, limit=limit + 1)
        return page(found[:limit], str(found[limit - 1].id) if len(found) > limit else None)

    @router.get("/log/names", dependencies=needs("admin"))
    def logged_names() -> Response:
        return page(logbook.names())

    return router
