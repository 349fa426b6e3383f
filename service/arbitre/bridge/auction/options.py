"""The options that a choice in the auction can offer, as callers send them."""

from typing import Literal, get_args

# The suits that a player showed, each by its initial (26B).
SuitsOption = Literal[
    "showed_none",
    "showed_s", "showed_h", "showed_d", "showed_c",
    "showed_sh", "showed_sd", "showed_sc", "showed_hd", "showed_hc", "showed_dc",
    "showed_shd", "showed_shc", "showed_sdc", "showed_hdc",
    "showed_shdc",
]  # fmt: skip

# One question a line.
AuctionOption = Literal[
    "accept", "refuse",
    "unintended", "deliberate",
    "first_call", "second_call",
    "keep", "change",
    "same_strain", "comparable", "not_comparable",
    "natural", "artificial",
    "cancel",
    SuitsOption,
]  # fmt: skip

SUITS_OPTIONS: tuple[SuitsOption, ...] = get_args(SuitsOption)
AUCTION_OPTIONS: dict[str, AuctionOption] = {name: name for name in get_args(AuctionOption)}
