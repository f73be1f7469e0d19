import pytest

import bidsys


@pytest.fixture(scope="session")
def sayc():
    return bidsys.load("sayc")
