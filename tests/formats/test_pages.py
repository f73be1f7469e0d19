import plistlib
import quopri
from urllib.parse import quote

import pytest

from bidsys.errors import FileError

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?bbo=y&amp;"
NAMES = "pn|A. Player,O'West,Zoé & co,~~M1|"
REST = "st||md|3ST98HA98DKQT7CAJ4,S764H763D6532C865,SAQ32HK54DJ8CKT97,|ah|Board {}|mb|1C|mb|p|mb|p|mb|p|mc|9|"
LINS = [NAMES + REST.format(number) for number in (1, 2)]
NAMED = f'href="{VIEWER}myhand=M-1-2"'


def movie(lin, mark="'"):
    names = NAMES.replace("&", "&amp;").replace("'", "\\" + mark)
    return f'onclick="hv_popuplin({mark}{names}{quote(lin.removeprefix(NAMES))}{mark});return false;"'


def link(lin):
    return f"{VIEWER}lin={quote(lin)}"


def page(cell):
    rows = "".join(f'<tr class="mbc">\n<td>North</td>\n<td>{cell(lin)}</td>\n</tr>\n' for lin in LINS)
    return f"<!DOCTYPE html>\n<html><table>\n{rows}</table></html>\n".encode()


def mhtml(content):
    head = b'From: <Saved>\nSubject: My\n hands\nContent-Type: multipart/related;\n\tboundary="b"\n\n'
    part = b"--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
    return (head + part + quopri.encodestring(content) + b"\n--b--\n").replace(b"\n", b"\r\n")


def web_archive(content):
    return plistlib.dumps({"WebMainResource": {"WebResourceData": content}}, fmt=plistlib.FMT_BINARY)


CELLS = {
    "my hands": lambda lin: f"<a {NAMED} {movie(lin)}>Movie</a>",
    "entities": lambda lin: f"<a {NAMED} {movie(lin, '&#39;')}>Movie</a>",
    "indented": lambda lin: f"<a\n{NAMED}\n{movie(lin)}\n>Movie</a>",
    "both": lambda lin: f'<a href="{link(lin)}"\n{movie(lin)}>Movie</a>',
    "shown": lambda lin: f'<a href="{link(lin)}">{link(lin)}</a>',
}


@pytest.mark.parametrize("save", [bytes, mhtml, web_archive])
@pytest.mark.parametrize("cell", CELLS)
def test_a_saved_page_gives_each_board_once(read, cell, save):
    boards = read(save(page(CELLS[cell])))
    assert boards == read("\n".join(LINS))
    tags = boards[1].tags
    assert (tags["West"], tags["North"], tags["Result"]) == ("O'West", "Zoé & co", "9")


@pytest.mark.parametrize("end", [b"\r", b"\n", b" \t\r\n"])
def test_mhtml_may_have_any_line_ends(read, end):
    assert read(mhtml(page(CELLS["my hands"])).replace(b"\r\n", end)) == read("\n".join(LINS))


def test_a_page_that_only_names_its_boards_is_refused_once(read):
    with pytest.raises(FileError, match=r"no board found; line 5: .* Save the page .* as 'HTML only'"):
        read(mhtml(page(lambda _: f"<a {NAMED}>Movie</a>")))


def test_a_row_that_only_names_its_board_is_reported(read):
    board, bad = read(page(lambda lin: f"<a {NAMED} {movie(lin) * (lin == LINS[0])}>Movie</a>"))
    assert (board.number, bad.line) == ("1", 9)


@pytest.mark.parametrize("content", [b"bplist00\xff", web_archive("text"), mhtml(b"")], ids=range(3))
def test_an_archive_without_a_page(read, content):
    with pytest.raises(FileError, match="an archive without a readable page"):
        read(content)
