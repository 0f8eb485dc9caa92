import pytest
from harness import Server
from learner import Learner
from remote import Remote


def pytest_make_parametrize_id(val):
    """A whole program is too long for a test's name."""
    return ascii(val[:40]) if isinstance(val, str) else None


@pytest.fixture
def learner(tmp_path):
    return Learner(tmp_path)


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def remote(learner, server):
    return Remote(learner, server)
