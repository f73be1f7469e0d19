import pytest

from bidsys.errors import FileError

CARDS = "AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"
RBN_HANDS = "N:" + CARDS.replace(" ", ":")
TEXTS = [
    ("RBN", "% RBN\nT Monday\n"),
    ("RBN", f"B 1\r\nH {RBN_HANDS}\r\nA NZ:1DP3NA\r\n"),
    ("RBX", f"B{{1}}H{{{RBN_HANDS}}}\n"),
    ("DLM", "[Document]\r\nHeadline=Monday\r\nFrom board=1\r\n"),
    ("BER", "1234" * 26),
    ("BHG", "\r\nABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz\r\n"),
    ("USEBIO", '<?xml version="1.0"?>\n<USEBIO Version="1.2">\n'),
    ("GIB", f"{CARDS}:{'9' * 20}\n"),
    ("CSV", "".join(f'"{suit}",' for suit in CARDS.replace(" ", ".").split(".")) + '"1"\n'),
    ("BSS", "*00{Acol}=NYYYYYY\n"),
    ("BBOalert", "BBOalert\n1N--,2C,Stayman\n"),
    ("RTF", "{\\rtf1\\ansi Monday}"),
    ("web page", "<!DOCTYPE html>\n<p>Please log in"),
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *TEXTS,
        ("RBN", TEXTS[1][1].encode("utf-16")),
        ("DLM", TEXTS[3][1].encode("utf-8-sig")),
        ("BWS", b"\0\x01\0\0Standard Jet DB\0\x01\xb5"),
        ("Excel", b"PK\x03\x04" + b"\0" * 26 + b"[Content_Types].xml"),
        ("Word", b"\xd0\xcf\x11\xe0\xa1"),
        ("gzip", b"\x1f\x8b\x08"),
        ("picture", b"\x89PNG\r\n"),
    ],
    ids=lambda value: value if len(value) < 10 and isinstance(value, str) else "",
)
def test_a_known_format_is_named_with_advice(read, name, content):
    with pytest.raises(FileError, match=rf"club\.pbn: no board found; this is .*{name}.*\. [A-Z]"):
        read(content)


@pytest.mark.parametrize("text", [text for _, text in TEXTS], ids=[name for name, _ in TEXTS])
def test_a_file_with_a_board_is_read_however_it_starts(read, text):
    assert str(read(f'{text}\n\n[Board "1"]\n[Deal "N:{CARDS}"]\n')[-1].deal) == f"N:{CARDS}"
