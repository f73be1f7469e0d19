"""Names in any script are read from the usual encodings, and written whole."""

import pytest

from bidsys.errors import FileError
from bidsys.formats import read_boards, write_boards

DEAL = '[Deal "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"]\n'
MD = "md|4ST98HA98DKQT7CAJ4,S764H763D6532C865,SAQ32HK54DJ8CKT97,|"
NAMES = [
    *(("cp1252", name) for name in ("Þórður Æðey", "ÉÉ créée", "JÄÄÄÄNI", "Luis Muñoz", "Niccolò", "Hélène")),
    *(("cp1250", name) for name in ("Michał Świątek", "Wałęsa", "Jiří Dvořák", "Győző Erdős")),
    *(("cp1251", name) for name in ("Пётр Фёдоров", "Ольга")),
    ("cp1253", "Γιώργος Παπαδόπουλος"),
    ("cp1254", "Ayşe Yılmaz"),
    ("cp1255", "משה כהן"),
    ("cp1256", "محمد علي"),
    ("cp1257", "Jānis Bērziņš"),
    *(("cp932", name) for name in ("山田太郎", "ポール山田")),  # the second byte of ポ is that of a bar
    ("gbk", "王伟"),
    *((encoding, "Пётр 王伟") for encoding in ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32-be")),
]


@pytest.mark.parametrize("form", [f'[West "{{}}"]\n{DEAL}', f"pn|Ann,{{}},,|{MD}"], ids=["pbn", "lin"])
@pytest.mark.parametrize(("encoding", "name"), NAMES, ids=[each[0] for each in NAMES])
def test_one_name_is_enough(read, form, encoding, name):
    assert read(form.format(name).encode(encoding))[0].tags["West"] == name


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le"])
def test_russian_calls_and_notes(read, encoding):
    (board,) = read(f'{DEAL}[Auction "S"]\n1БК =1= пас\n[Note "1:баланс"]'.encode(encoding))
    assert (str(board.auction), board.notes) == ("1NT P", {0: "баланс"})


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8"])
def test_the_first_name_may_come_late_in_a_long_file(read, encoding):
    text = f"{DEAL}{{{'word ' * 2000}}}\n\n" * 50 + f'[West "Пётр Фёдоров"]\n{DEAL}'
    assert read(text.encode(encoding))[-1].tags == {"West": "Пётр Фёдоров"}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16-le"])
def test_a_file_may_be_padded_with_zero_bytes(read, encoding):
    (board,) = read(f'[West "José Muñoz"]\n{DEAL}'.encode(encoding) + bytes(50))
    assert board.tags == {"West": "José Muñoz"}


def test_a_stray_byte_in_utf_8_is_named_and_garbles_nothing_in_silence(read):
    with pytest.raises(FileError, match=r"club\.pbn:3: this text is in another encoding"):
        read(f'[West "Zoé"]\n{DEAL}'.encode() + '[East "Noël"]'.encode("cp1252"))


def test_a_given_encoding_overrides_the_guess(tmp_path):
    (tmp_path / "a.pbn").write_bytes(f'[West "Пётр"]\n{DEAL}'.encode("koi8-r"))
    assert next(read_boards(tmp_path / "a.pbn", encoding="koi8-r")).tags == {"West": "Пётр"}


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("utf-8", r"a\.pbn:2: this text is in another encoding"),
        ("utf-32", r"a\.pbn: this text is in another encoding"),
        ("klingon", "unknown encoding 'klingon'"),
        ("hex", "unknown encoding 'hex'"),
    ],
)
def test_a_wrong_encoding_is_an_error(tmp_path, encoding, message):
    (tmp_path / "a.pbn").write_bytes(f'{DEAL}[West "Zoé"]\n'.encode("cp1252"))
    with pytest.raises(FileError, match=message):
        list(read_boards(tmp_path / "a.pbn", encoding=encoding))


@pytest.mark.parametrize("file", ["out.pbn", "out.lin"])
@pytest.mark.parametrize("name", ["Παπαδόπουλος", "王伟", "Wałęsa", "Zoé", "علی\u200cرضا", "Doe, J|r"])
def test_a_name_is_written_in_utf_8_and_comes_back(read, tmp_path, file, name):
    write_boards(tmp_path / file, read(f'[West "{name}"]\n{DEAL}'))
    assert name[:3] in (tmp_path / file).read_text("utf-8")
    assert next(read_boards(tmp_path / file)).tags == {"West": name}


def test_a_line_is_measured_in_bytes_and_a_long_name_is_kept_in_a_comment(read, tmp_path):
    name = "Παπαδόπουλος " * 15 + "Νίκος"
    write_boards(tmp_path / "out.pbn", read(f'[West "{name}"]\n{DEAL}'))
    assert max(map(len, (tmp_path / "out.pbn").read_bytes().splitlines(keepends=True))) <= 255
    (comment,) = next(read_boards(tmp_path / "out.pbn")).comments["West"]
    assert comment.split() == ["West:", *name.split()]
