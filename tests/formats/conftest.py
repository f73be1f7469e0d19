import pytest

from bidsys.formats import read_boards


@pytest.fixture
def read(tmp_path):
    """Reads a text, or bytes, as the file club.pbn."""

    def read(content):
        path = tmp_path / "club.pbn"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_boards(path))

    return read
