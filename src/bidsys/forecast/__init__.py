"""What a Bridgeote contract brings in real play, where partners cannot see each other's cards.

`playouts` plays many whole deals at once with open hands. `estimates` corrects those results by what the
strong player really takes, and scores any bid. It all needs numpy alone.
"""

from bidsys.forecast.estimates import Forecast as Forecast
from bidsys.forecast.estimates import Forecaster as Forecaster
