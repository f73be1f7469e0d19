"""The network. It uses only what numpy and PyTorch share, so that one text serves for fitting too.

Two layers describe each suit. Two more judge each side suit beside the trumps and the whole deal, and their
results are added up, since the order of the side suits does not matter. Three last layers give the mean and
the spread. Notrump has such layers of its own.
"""

from collections.abc import Mapping
from typing import Any

Weights = Mapping[str, Any]


def _layer(weights: Weights, name: str, values: Any) -> Any:
    matrix = weights[name]
    flat = values.reshape(-1, values.shape[-1]) @ matrix[:-1] + matrix[-1]
    return flat.reshape(*values.shape[:-1], -1)


def outputs(weights: Weights, features: Any, side_suits: Any) -> tuple[Any, Any]:
    """For each deal and declarer: the tricks and the logarithm of their spread in each suit, and in notrump.

    Args:
        side_suits: For each trump suit, the places of the three others.
    """

    def layer(name: str, values: Any) -> Any:
        return _layer(weights, name, values)

    def ending(strain: str, judged: Any, context: Any) -> Any:
        total = layer(f"{strain}_side_2", judged.clip(0)).clip(0).sum(-2)
        hidden = (layer(f"{strain}_total", total) + layer(f"{strain}_context", context)).clip(0)
        return layer(f"{strain}_out", layer(f"{strain}_hidden", hidden).clip(0))

    suits = layer("suit_2", layer("suit_1", features).clip(0)).clip(0)
    deal = suits.sum(-2)[:, :, None]
    beside = layer("trumps_beside", suits) + layer("trumps_deal", deal)
    in_suits = layer("trumps_side_1", suits)[:, :, side_suits] + beside[:, :, :, None]
    in_notrump = layer("notrump_side_1", suits) + layer("notrump_deal", deal)
    return ending("trumps", in_suits, suits), ending("notrump", in_notrump[:, :, None], deal)
