import pytest
from managerkit import SHEET

import bidsys


@pytest.fixture(scope="package")
def load_sheet(tmp_path_factory):
    def load(text):
        path = tmp_path_factory.mktemp("sheet") / "small.yaml"
        path.write_text(text, encoding="utf-8")
        return bidsys.load(path)

    return load


@pytest.fixture(scope="package")
def small(load_sheet):
    return load_sheet(SHEET)
