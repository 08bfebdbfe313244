import pytest
from release.surface import CLI_PAGE, HERE, SNAPSHOTS, cli_page


@pytest.mark.parametrize("file", SNAPSHOTS)
def test_the_public_surface_is_as_promised(file):
    promised, present = set((HERE / file).read_text("utf-8").splitlines()), set(SNAPSHOTS[file]())
    assert not promised - present, "a released program may rely on these"
    assert not present - promised, "new surface: if it is meant to last, run `make reference`"


def test_the_cli_reference_is_current():
    assert CLI_PAGE.read_text("utf-8") == cli_page(), "run `make reference`"
