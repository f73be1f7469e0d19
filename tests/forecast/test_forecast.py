"""The forecast of a Bridgeote contract: its scores against the laws, and its sense on plain deals."""

from itertools import islice

import numpy as np
import pytest

from bidsys.deals import random_deals
from bidsys.forecast import Forecast, Forecaster
from bidsys.games import BRIDGEOTE
from bidsys.games.bridgeote import deck_points
from bidsys.games.bridgeote_auction import for_players
from bidsys.scoring.bridgeote import DealScore, score_cards

SOLID = BRIDGEOTE.deal("N:V9ATR.AT.A.A DB.RDB.TR.TR 87.V9.DBV.DB -")


def deals(players, count):
    game = for_players(players)
    return game, list(islice(random_deals(players, game), count))


@pytest.mark.parametrize("name", ["80S", "110S", "110SX", "130SXX", "90TA", "100SAX", "CAPOT-S", "CAPOT-TAX"])
def test_a_sure_result_scores_as_the_laws_say(name):
    contract = BRIDGEOTE.contract(name)
    deck = deck_points(contract.strain)
    results = [(0, 0, 0), (89, 20, 0), (90, 20, 0), (139, 0, 30), (140, 0, 30), (deck, 30, 0), (deck, 0, 20)]
    points, ours, theirs = np.array(results).T
    forecast = Forecast(points[:, None], 1.0 * (points == deck), ours, theirs)
    lawful = [DealScore(contract, each[0], each[0] == deck, *each[1:]) for each in results]
    assert np.array(forecast.scores(contract)).T.tolist() == [[s.takers, s.defenders] for s in lawful]


def test_the_score_is_the_mean_of_the_cases():
    forecast = Forecast(np.array([[80, 120]]), np.zeros(1), np.zeros(1, int), np.zeros(1, int))
    assert forecast.chance(BRIDGEOTE.call("100H")) == [0.5]
    assert forecast.scores(BRIDGEOTE.contract("100H")) == ([50], [(160 + 40) / 2])


def test_nine_top_tricks_make_a_capot_and_the_wrong_trumps_do_not():
    forecaster = Forecaster([SOLID])
    assert forecaster.forecast("S", "NS", "E").capot[0] > 0.8
    assert forecaster.forecast("S", "NS", "E").chance(BRIDGEOTE.call("130S"))[0] > 0.9
    assert forecaster.forecast("S", "EW", "E").chance(BRIDGEOTE.call("80S"))[0] == 0
    assert forecaster.forecast("C", "NS", "E").capot[0] < 0.05


def test_an_open_suit_matters_to_a_capot_when_they_lead():
    forecaster = Forecaster([BRIDGEOTE.deal("N:ATRDBV98.7.. .ATRDBV98.7. 7..ATRDBV98. -")])
    ours, theirs = (forecaster.forecast("SA", "NS", leader) for leader in "SE")
    assert theirs.capot[0] < 0.01
    assert theirs.points.mean() < ours.points.mean() - 100


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_deal_has_the_same_forecast_alone_as_among_others(players):
    game, dealt = deals(players, 6)
    key = "TA", game.seats[:3:2], game.seats[1]
    among, alone = Forecaster(dealt).forecast(*key), Forecaster(dealt[4:5]).forecast(*key)
    assert among.points[4].tolist() == alone.points[0].tolist()
    assert among.capot[4] == pytest.approx(alone.capot[0])


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("strain", ["H", "TA", "SA"])
def test_the_points_are_possible_and_the_belotes_are_those_dealt(players, strain):
    game, dealt = deals(players, 30)
    takers = game.seats[:3:2]
    forecast = Forecaster(dealt).forecast(strain, takers, game.seats[0])
    scores = [score_cards(game.contract(f"80{strain}"), deal, takers, ()) for deal in dealt]
    assert forecast.belotes.tolist() == [score.belotes for score in scores]
    assert forecast.defenders_belotes.tolist() == [score.defenders_belotes for score in scores]
    assert 0 <= forecast.points.min() < forecast.points.max() <= deck_points(strain)
