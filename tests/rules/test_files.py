"""Sheets as people save and type them, and paths that lead to no sheet."""

import os
import threading

import pytest
import sheetkit as kit

import bidsys

FILES = {
    "club.yaml": 'name: Café\ninclude: [part.yml, relay]\noptions:\n  style: "old"\n',
    "part.yml": 'sections:\n  - after: ""\n    rules:\n      - call: 1NT\n        when: style == "old"\n'
    '        says: "Équilibré"\n        tags: notrump\n',
    "relay.yaml": "kind: convention\nsections:\n  - after: notrump\n    rules: [{call: 2C, says: Trèfle}]\n",
}
SAVINGS = {
    **{
        encoding: lambda text, encoding=encoding: text.replace("\n", "\r\n").encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
    },
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n \t\n").encode(),
    "markers": lambda text: f"# Ours\n---\n{text}...\n".encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”").encode(),
    "small calls": lambda text: text.replace("1NT", "1nt").replace("2C", "2♣").encode(),
}


def rule(line):
    return kit.load(f"sections:\n  - rules:\n      - call: 1C\n        {line}\n")


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_sheet_its_chapter_and_its_convention_as_they_are_saved(saving, tmp_path, either_parser):
    for name, text in FILES.items():
        (tmp_path / name).write_bytes(SAVINGS[saving](text))
    system = bidsys.load(tmp_path / "club.yaml")
    assert system.name == "Café"
    decisions = [system.bid(kit.WEAK, auction) for auction in ("", "1NT P")]
    assert [(str(each.call), each.says) for each in decisions] == [("1NT", "Équilibré"), ("2C", "Trèfle")]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        *((f"says: {text}", text) for text in ("no", "Off", "1:30", "010", "1e3", "2001-01-01", "C#")),
        ("says: Relay #2  # asks again", "Relay #2"),
        ("says: Relay # 2nd in the book", "Relay"),
        ("says: “Fit” or “misfit”", "“Fit” or “misfit”"),
        ("says: '“Fit”'", "“Fit”"),
        ("<<: [{says: First}, {says: Second, call: 2C}]", "First"),
    ],
)
def test_a_text_stays_as_it_was_meant(line, says, either_parser):
    system = rule(line)
    assert (kit.call(system, kit.WEAK), system.bid(kit.WEAK).says) == ("1C", says)
    assert kit.load(system.sheet.to_yaml()).sheet == system.sheet


def test_files_that_meet_in_diamonds_are_read_once():
    layers = {f"{side}{n}": f"include: [a{n + 1}, b{n + 1}]" for n in range(17) for side in "ab"}
    system = kit.load("include: [a0, b0]", **layers, a17=kit.when("true"), b17="format: 1")
    assert len(system.sheets) == 36 + len(kit.load("format: 1").sheets)
    assert len(system.bid(kit.WEAK).why_not("7NT")) == 1


def test_includes_may_not_be_nested_for_ever():
    (problem,) = kit.problems("include: [a0]", **{f"a{n}": f"include: [a{n + 1}]" for n in range(30)})
    assert problem.message == "includes may be nested 20 deep at most"


@pytest.mark.parametrize("key", ["include", "extends"])
@pytest.mark.parametrize("other", ["word=hidden", "name: x\nword: hidden", '// hidden\n{"a": {hidden}'])
def test_a_file_that_is_no_sheet_is_not_quoted(key, other):
    (problem,) = kit.problems("include: [other]" if key == "include" else "extends: other", other=other)
    assert "'other' is not a sheet" in problem.message
    assert "hidden" not in repr(problem)


def test_adding_a_sheet_to_itself_changes_nothing():
    path = kit.write(kit.when("true", "kind: convention"))
    assert list(bidsys.load(path, add=[path]).sheets) == list(bidsys.load(path).sheets)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes here")
class TestOddPaths:
    @pytest.fixture
    def terminal(self):
        ends = os.openpty()
        yield os.ttyname(ends[1])
        for end in ends:
            os.close(end)

    @pytest.mark.parametrize(
        ("kind", "message"), [("pipe", "not a sheet"), ("folder", "directory"), ("device", "a device")]
    )
    def test_nothing_waits_for_them(self, kind, message, terminal):
        path = kit.write("include: [odd.yaml]")
        odd = path.with_name("odd.yaml")
        {"pipe": os.mkfifo, "folder": os.mkdir, "device": lambda link: link.symlink_to(terminal)}[kind](odd)
        with pytest.raises(bidsys.SheetError, match=r"there is no sheet 'odd\.yaml'"):
            bidsys.load(path)
        with pytest.raises(bidsys.BidsysError, match=message):
            bidsys.load(odd)

    def test_a_sheet_may_come_through_a_pipe(self, tmp_path):
        os.mkfifo(path := tmp_path / "pipe")
        reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        writer = path.open("w")
        writer.write("name: Piped")
        threading.Timer(0.05, writer.close).start()
        assert bidsys.load(path).name == "Piped"
        os.close(reader)

    def test_a_loop_through_a_link(self):
        path = kit.write("include: [again/club.yaml]")
        path.with_name("again").symlink_to(".")
        with pytest.raises(bidsys.SheetError, match="in a loop"):
            bidsys.load(path)
