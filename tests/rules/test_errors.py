"""Each fault as its author meets it. A caret in a sheet marks the place that must be reported."""

import pickle

import pytest
import sheetkit as kit

import bidsys

RULE = 'sections:\n  - after: ""\n    rules:\n      - call: 1NT\n'
SIXTY = f"[{', '.join(['1'] * 60)}]"
TOO_LARGE = "too large once its definitions and loops are written out"

IN_A_RULE = [
    ("when: ^balansed and hcp >= 15", "unknown name 'balansed'", "Did you mean 'balanced'?"),
    ('when: "hcp > 3 and ^hpc < 9"', "unknown name 'hpc'", "Did you mean 'hcp'?"),
    (
        "when: >-\n          hcp > 3\n          and ^harts > 4",
        "unknown name 'harts'",
        "Did you mean 'hearts'?",
    ),
    ("when: length(♠) > 3 and ^hpc > 1", "unknown name 'hpc'", "'hcp'"),
    ("when: hearts ^= spades", "cannot read '='", "Write '==' to compare."),
    ("when: hcp ^=> 15", "cannot read '=>'", "Write '>='"),
    ("when: balanced ^&& hcp > 3", "cannot read '&&'", "Write 'and'."),
    ("when: ^17-15 hcp", "this range holds no number", "15-17"),
    ("when: 15-17 ^balanced", "a range needs a number or a suit", "15-17 hcp, balanced"),
    ("when: balanced, ^15-17", "15-17 is a sum, not a condition", "15-17 hcp"),
    ("when: 15-17 ^hpc", "unknown name 'hpc'", "Did you mean 'hcp'?"),
    ("when: 5+ hearts or ^spades", "spades is no condition by itself", "5+ hearts or 5+ spades"),
    ("when: 12+ hcp and 5+ H or ^S", "S is no condition by itself", "in full"),
    ("when: ^4 or 5 hearts", "4 is no condition by itself", "in full"),
    ("when: shape 4441 or ^5440", "5440 is no condition by itself", "in full"),
    ("when: shape ^4442", "this shape has 14 cards, and a hand has 13", ""),
    ("when: shape ^5=4=x", "cannot read this shape", "shape 5=4=x=x"),
    ("when: shape ^5=4-x-x", "cannot read this shape", "four lengths"),
    ("when: ^hearts + spades 9+", "a range cannot be part of a sum", "brackets"),
    ("when: ^hcp >= spades 4", "a range cannot be part of a sum or a comparison", ">="),
    ("when: 5-4 in ^[H]", "a list of two suits or more", "5-4 in majors"),
    ("when: hcp ^@ 3", "cannot read '@'", "no meaning"),
    ("when: hcp ^== 15-17", "cannot read '== 15-17'", "15 <= hcp <= 17"),
    ("when: ^15-17", "15-17 is a sum, not a condition", "15 <= hcp <= 17"),
    ("when: ^12+ balanced", "12+ balanced is a sum", "12+ hcp"),
    ("when: hcp >= ^12+", "cannot read '12+'", "hcp >= 12"),
    ("when: pattern == ^4-4-3-2", "cannot read '4-4-3-2'", "pattern == 4432"),
    ("when: hcp >= 15 and ^<= 17", "cannot read this condition", "Join comparisons"),
    ("when: hcp > ^010", "cannot read '010'", "without a 0 in front"),
    ("when: hcp > ^1.5and true", "cannot read '1.5'", "Put a space"),
    ("says: ^> 15 points", "YAML takes the first character", 'says: "> 15 points"'),
    ("says: ^'Tis strong\n        when: hcp > 3\n        tags: 'a'", "YAML takes the first", "in quotes"),
    ('says: ^"5\\4"', "what follows a backslash", "single quotes"),
    ("says: \u202e^\x1a", "not text (U+001A)", "Remove it."),
    ("^When: hcp > 3", "unknown key 'When'", "Did you mean 'when'?"),
    ("when: ^(hcp > 3", "a bracket is never closed", "Add the missing ')'."),
    ("when:^", "this condition is empty", "leave out the key"),
    ("when: length(^hcp) > 4", "expected a suit here", ""),
    ("when: fit(^aces) > 7", "expected a suit here", ""),
    ("when: length(^M) > 3", "unknown name 'M'", "Bind it in 'after'"),
    ("when: ^partner.hcp > 3", "partner.hcp is a range", "Write partner.hcp.min"),
    ("when: ^partner.hpc.min > 3", "a player has no 'hpc'", "Did you mean 'hcp'?"),
    ("when: partner.said(^relay)", "no rule has the tag 'relay'", ""),
    ("when: ^!balanced", "cannot use YAML's '!' tags", "Write 'not'"),
    (
        "when: hcp > 3\n        ^when: hcp < 9",
        "'when' is repeated: it already stands on line 5",
        "with 'and'",
    ),
    ("^wehn: hcp > 3", "unknown key 'wehn' in this rule", "Did you mean 'when'?"),
    ("^when:hcp > 3", "a key needs a space after its colon", "Write a space"),
    ("says: ^{hcp} points", "YAML takes the first character", 'says: "{hcp} points"'),
    ("says: ^{hcp}", "YAML takes the '{'", 'says: "{hcp}"'),
    ("says: ^*alert*", "YAML takes the first character", 'says: "*alert*"'),
    ("says: ^Shows: a lot", "a text with ': ' in it needs quotes", 'says: "Shows: a lot"'),
    ("says: Has {^hpc}", "unknown name 'hpc'", "'hcp'"),
    ("says: Has ^{hcp", "this '{' is never closed", "Add a '}'"),
    ("forcing: ^yes", "cannot be forcing 'yes'", "Write round, game or a bid."),
    ("artificial: ^maybe", "'artificial' must be true or false", ""),
    ("priority: ^high", "'priority' must be a whole number", ""),
    ("tags: ^one, two", "this cannot be a tag", "[one, two]"),
    ("agrees: ^hcp", "expected a suit here", ""),
    ("up_to: ^9C", "cannot read the call '9C'", "Write a call"),
    ("then: ^2C", "'then' must be a list", ""),
    ("for: {^S: suits}", "'S' is a word of the language", "another name"),
    (f"for: {{a: {SIXTY}, ^b: {SIXTY}}}", "1000 times at most", ""),
    ("when: ^__import__('os').getcwd()", "unknown name '__import__'", ""),
    ("when: ^hcp.__class__", "a number has no '__class__'", ""),
    ("when: ^partner.known", "a player has no 'known'", ""),
    ("when: '^(lambda: 1)()'", "a condition cannot use this", "It may use names"),
    ('when: ^f"{hcp}"', "a condition cannot use this", ""),
    ("when: ^9 ** 9 ** 9 > 1", "a condition cannot use this", ""),
    ("when: ^!!python/object/apply:os.getcwd []", "cannot use YAML's '!' tags", ""),
]
IN_A_SHEET = [
    ("^hello", "this file is not a sheet", "format: 1"),
    ("^```yaml\nname: Club\n```", "this line is Markdown", "Remove the lines"),
    ("^Our system\nname: Club", "this line has no key", "with '#'"),
    ("^Our system\n---\nname: Club", "this line has no key", "with '#'"),
    ("format: ^1.0", "the sheet has format '1.0'", "Write 'format: 1'."),
    (f"options: {{low: '8,5'}}\n{RULE}        when: hcp > 1 + ^low", "low is a text", "is set to '8,5'"),
    ("format: ^2", "the sheet has format '2'", "Upgrade"),
    ("game: ^Poker", "unknown game 'poker'", "bridge"),
    ("kind: ^gadget", "'kind' is one of", ""),
    ("name: a\n---\n^name: b", "a file holds one sheet", "Remove the '---'"),
    (f"{RULE}^\twhen: hcp > 3", "a tab cannot indent a line", "Indent with spaces."),
    (f"{RULE}      ^call: 1D", "this is not YAML", "each rule starts with '- '"),
    (f"{RULE}      - ^when: hcp > 3", "this needs a 'call'", "call: ..."),
    (f"{RULE}      - ^cal: 2C", "unknown key 'cal'", "Did you mean 'call'?"),
    (f"{RULE}      - ^call:2C", "a key needs a space after its colon", ""),
    (f"{RULE}      - call: ^8NT", "cannot read the call '8NT'", "cheapest x"),
    (f"{RULE}      - {{call: 2C, says: Clubs, ^strong}}", "unknown key 'strong'", "a comma ends the value"),
    ("sections:\n  - after: ^1NT P 2C P", "the auction would be over", "write 1NT 2C"),
    (
        "sections:\n  - after: 1M ^1Z\n    rules: [{call: 2M}]",
        "cannot read '1Z' in this pattern",
        "Write calls",
    ),
    ("sections:\n  - after: 1C ^(1H", "a bracket is out of place", "(1H)"),
    ("sections:\n  - after: 1C (^x)", "'x' needs a level", "X for a double"),
    (
        "sections:\n  - after: ^notrmp\n    rules: [{call: 1NT, tags: notrump}]",
        "no rule has the tag",
        "'notrump'",
    ),
    ("sections:\n  - ^afer: 1M\n    rules: [{call: 2M}]", "unknown key 'afer'", "Did you mean 'after'?"),
    ("sections:\n  - if: ^hcp > 3", "must not depend on the hand", "belong in 'when'"),
    ("sections:\n  - as: ^1x", "'1x' is not one call", ""),
    ("sections:\n  - stands_for: {^X: 2C}", "'stands_for' needs an 'as'", ""),
    (f"include: [^staymann]\n{RULE}        when: defined_there", "there is no sheet 'staymann'", "'stayman'"),
    ("include: [^club.yaml]", "include each other in a loop: club.yaml > club.yaml", ""),
    ("extends: ^club.yaml", "in a loop", ""),
    ("include: [^nice_ideas]", "this is a whole system", "extends: nice_ideas"),
    ("include: [{sheet: stayman, options: {^zzz: true}}]", "unknown option 'zzz'", ""),
    ("extends: nice_ideas\noptions: {^week_nt: true}", "unknown option 'week_nt'", "'weak_nt'"),
    ("extends: nice_ideas\noptions: {^weak_nt: 12}", "weak_nt is true or false", ""),
    (
        f"options: {{weak: ^[1]}}\n{RULE}        when: weak",
        "'weak' must be true, false, a number or a text",
        "",
    ),
    ("options: {^hcp: 3}", "'hcp' is a measure", "another name"),
    ("drop: [^Nothing]", "no convention, chapter or section 'Nothing'", ""),
    (f"define: {{a: b, b: ^a}}\n{RULE}        when: a and b", "'a' is defined by means of itself", ""),
    ("define: {^level: 3}", "'level' is a word of the language", ""),
    ("define:\n  unused(x): ^lenght(x) > 3", "unknown name 'lenght'", "'length'"),
    (f"define: {{^my-term: 3}}\n{RULE}        when: my_term", "cannot read this definition's name", "fit(x)"),
    ("define: {^game_total: 25}\ninclude: [stayman]", "replaces a 'game_total' that takes 1 argument", ""),
    ("translate: {fr: {Strong: '^{hcp}'}}", "the original text has no {hcp}", ""),
]


@pytest.mark.parametrize(
    ("marked", "message", "hint"),
    [(f"{RULE}        {line}", *rest) for line, *rest in IN_A_RULE] + IN_A_SHEET,
    ids=lambda text: text[-30:],
)
def test_one_fault_gives_one_error_at_its_place(marked, message, hint):
    (problem,) = kit.problems(marked.replace("^", ""))
    before = marked[: marked.index("^")].split("\n")
    assert (problem.line, problem.column) == (len(before), len(before[-1]) + 1)
    assert message in problem.message
    assert hint in problem.hint


@pytest.mark.parametrize("line", ["says: {hcp} points", "says: Shows: a lot", "when: !balanced", "\tsays: a"])
def test_either_parser_finds_the_line(line, either_parser):
    (problem,) = kit.problems(f"{RULE}        {line}")
    assert (problem.line, "not YAML" in problem.message) == (5, False)


@pytest.mark.parametrize("escape", ["UFFFFFFFF", "ud83d"])
def test_an_escape_that_is_no_character(escape, either_parser):
    (problem,) = kit.problems(f'{RULE}        says: "\\{escape}"')
    assert (problem.line, "backslash" in problem.message) == (5, True)


def test_all_faults_are_shown_together(monkeypatch):
    path = kit.write(f"{RULE}        when: balansed and hcp >= 15\n        when: hcp <= 17\n")
    monkeypatch.chdir(path.parent)
    with pytest.raises(bidsys.SheetError) as caught:
        bidsys.load("club.yaml")
    assert str(pickle.loads(pickle.dumps(caught.value))).split("\n") == [
        "club.yaml:5:15: unknown name 'balansed'",
        "  5 |         when: balansed and hcp >= 15",
        "    |               ^^^^^^^^",
        "  Did you mean 'balanced'?",
        "",
        "club.yaml:6:9: the key 'when' is repeated: it already stands on line 5",
        "  6 |         when: hcp <= 17",
        "    |         ^^^^",
        "  Join the two conditions with 'and'.",
        "",
        "2 errors; club.yaml was not loaded.",
    ]


def test_faults_of_every_kind_and_file_come_in_one_load():
    found = kit.problems(
        """
        include: [part.yaml]
        sections:
          - after: 1Z
            rules:
              - call: 9C
                up_to: 8C
                when: hpc > 3
                tags: [[a]]
                colour: red
        """,
        part="sections: [{rules: [{call: 1C, when: hcp => 3}]}]",
    )
    places = [(problem.file[-9:], problem.line) for problem in found]
    assert places == [*(("club.yaml", line) for line in (3, 5, 6, 7, 8, 9)), ("part.yaml", 1)]


def test_a_chapter_that_cannot_be_read_does_not_make_its_names_unknown():
    (problem,) = kit.problems(kit.when("strong", "include: [part.yaml]"), part="define:\n\tstrong: hcp > 20")
    assert (problem.file[-9:], problem.line) == ("part.yaml", 2)


def doubling(line, count):
    return "".join(line.replace("THIS", str(n + 1)).replace("LAST", str(n)) + "\n" for n in range(count))


PAST_THE_LIMITS = {
    "aliases": ("a0: &a0 [x, x]\n" + doubling("aTHIS: &aTHIS [*aLAST, *aLAST]", 40), "aliases may repeat"),
    "long aliases": (f"says: &a {'x' * 400_000}\ndrop: [*a, *a, *a]", "1,000,000 characters at most"),
    "includes": (f"include: [{'stayman, ' * 600}]", "500 files at most"),
    "all conditions": (
        f"define: {{L: {[1] * 40}}}\n{RULE}"
        + "      - {call: 1C, when: any(true for a in L for b in L)}\n" * 99,
        "the conditions up to here are too large",
    ),
    "nesting": ("sections: " + "[" * 100 + "]" * 100, "nested more than 60 deep"),
    "file": ("#" * 4_000_001, "4,000,000 bytes at most"),
    "condition": (kit.when("hcp + " * 600 + "1"), "2000 characters at most"),
    "brackets": (kit.when("(" * 100 + "hcp" + ")" * 100), "nested too deep"),
    "chain": (kit.when("1+" * 900 + "hcp > 0"), "nested too deep"),
    "call": (RULE.replace("1NT", "step" + " " * 50_000 + "1 2"), "500 characters at most"),
    "gaps": ("sections: [{after: 1C ... 2C ... 3C ... 4C ... 5C}]", "3 gaps at most"),
    "loops": (
        kit.when("any(true for a in L for b in L for c in L for d in L)", f"define: {{L: {SIXTY}}}"),
        TOO_LARGE,
    ),
    "definitions": (
        kit.when(
            "f15(1) > 0",
            "define:\n  f0(n): n + level\n" + doubling("  fTHIS(n): fLAST(n+1) + fLAST(n+2)", 15),
        ),
        TOO_LARGE,
    ),
}


@pytest.mark.parametrize("name", PAST_THE_LIMITS)
def test_input_past_the_limits_is_refused(name):
    text, message = PAST_THE_LIMITS[name]
    (problem,) = kit.problems(text)
    assert message in problem.message


@pytest.mark.parametrize(
    ("head", "line", "count"),
    [
        (RULE, "      - call: 9C #\n", 1000),
        ("define:\n", "  #a: 1\n", 1000),
        ("drop:\n", "  - a#\n", 1000),
        ("", "a#: b\n", 11_000),
    ],
)
def test_a_load_stops_at_two_hundred_faults(head, line, count):
    found = kit.problems(
        head + "".join(line.replace("#a", f"{n}a").replace("a#", f"a{n}") for n in range(count))
    )
    assert [problem.line - found[0].line for problem in found] == list(range(200))


def test_arithmetic_within_the_limits_cannot_run_away():
    powers = "define:\n  a0: level + 999999 + 1\n" + doubling(
        "  aTHIS: (aLAST * aLAST) * (aLAST * aLAST)", 14
    )
    assert kit.call(kit.load(kit.when("a14 > hcp", powers)), kit.WEAK) == "7NT"
    long_sum = kit.when(f"sum(seat for a in L for b in {[1] * 40}) == 2400", f"define: {{L: {SIXTY}}}")
    assert kit.call(kit.load(long_sum), kit.WEAK) == "7NT"


@pytest.mark.parametrize("name", ["nice_idea", "", ".", "a\0b", 7])
def test_a_name_that_is_no_sheet(name):
    with pytest.raises(bidsys.BidsysError):
        bidsys.load(name)
