import pytest
from harness import Server


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
        assert running.works()
