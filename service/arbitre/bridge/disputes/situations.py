"""The situations of bridge, in the order that the first question offers them."""

from arbitre.bridge.disputes import dummy_card

SITUATIONS = (dummy_card.SITUATION,)
