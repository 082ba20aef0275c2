"""One server for all the tests."""

from collections.abc import Iterator

import pytest
from service import running_service
from stage import Stage


@pytest.fixture(scope="session")
def stage(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Stage]:
    with running_service() as service:
        yield Stage(service, tmp_path_factory.mktemp("stage"))
