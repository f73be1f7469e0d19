"""`bidsys conventions`."""

from bidsys.system import LIBRARY


def test_the_whole_catalogue_is_listed(run):
    listed = run("conventions", "--json").json["conventions"]
    assert [each["name"] for each in listed] == LIBRARY.convention_names()
    stayman = next(each for each in listed if each["name"] == "stayman")
    assert stayman["needs"] == ["notrump"]
    assert "nice_ideas" in stayman["systems"]
    assert max(map(len, run("conventions").out.splitlines())) <= 80


def test_some_conventions_by_name(run):
    assert run("conventions", "dopi", "rkcb_3014").out == (
        "dopi\n"
        "  When they bid over our 4NT, a double is the first answer, a pass the second,\n"
        "  and bids are the others.\n"
        "  Needs: blackwood\n"
        "  Played in: two_over_one\n"
        "\n"
        "rkcb_3014\n"
        "  4NT asks for key cards. 5♣ is 0 or 3, 5♦ 1 or 4, 5♥ two without the trump\n"
        "  queen, and 5♠ two with it.\n"
        "  Replaces: blackwood, roman_blackwood, rkcb_1430\n"
        "  Played in: sef\n"
    )


def test_in_french(run):
    out = run("conventions", "stayman", "--lang", "fr").out
    assert "majeure quatrième" in " ".join(out.split())
    assert "Nécessite : notrump" in out


def test_those_that_a_system_plays(run):
    listed = run("conventions", "--system", "nice_ideas", "--with", "rkcb_1430", "--json").json["conventions"]
    names = {each["name"] for each in listed}
    assert {"rkcb_1430", "stayman"} <= names
    assert not {"blackwood", "dopi"} & names


def test_bad_input(run):
    assert run("conventions", "staymann") == (
        2,
        "",
        "there is no convention 'staymann'. Did you mean 'stayman'?\n",
    )
    assert run("conventions", "--lang", "xx").code == 2
