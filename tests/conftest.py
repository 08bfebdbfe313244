import os
import uuid
from contextlib import ExitStack, suppress

import pytest
from hypothesis import settings
from langchain_core.embeddings import DeterministicFakeEmbedding

from ghinho.errors import StorageError
from ghinho.stores.schema import open_database
from ghinho.stores.threads import RESTATE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def postgres_url():
    """An empty database on the server that GHINHO_TEST_POSTGRES names."""
    server = os.environ.get("GHINHO_TEST_POSTGRES")
    if not server:
        pytest.skip("Postgres: set GHINHO_TEST_POSTGRES to a server's URL, without a database")
    import psycopg

    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    yield f"{server}/{name}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """Where an empty database is: a test that uses this runs on both kinds."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else str(tmp_path / "db" / "test.db")


@pytest.fixture
def db(location):
    database = open_database(location)
    yield database
    database.close()


@pytest.fixture
def instant():
    """Vectors that mean nothing, for tests that do not measure retrieval."""
    return DeterministicFakeEmbedding(size=384)


@pytest.fixture
def open_agent(location, instant):
    """Opens agents on the test's database. Afterwards, what listings sort by must be in step with the record."""
    from ghinho import Agent

    def open_one(flow="onboarding", **options):
        opened.append(stack.enter_context(Agent(flow, **{"db": location, "embeddings": instant, **options})))
        return opened[-1]

    opened = []
    with ExitStack() as stack:
        yield open_one
        for agent in opened[-1:]:
            with suppress(StorageError):  # the test closed it
                listed = agent.threads()
                agent._stores.db.execute(RESTATE)
                assert agent.threads() == listed


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has every service, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("GHINHO_TEST_SKIP_NOTHING"):
        report.outcome = "failed"
        report.longrepr = f"skipped, where nothing may be: {report.longrepr}"
    return report
