"""The situations of bridge, in the order that the first question offers them."""

from arbitre.bridge.disputes import (
    call_out_of_turn,
    changed_call,
    claim,
    defective_trick,
    dummy_card,
    exposed_card,
    inadmissible_double,
    insufficient_bid,
    lead_out_of_turn,
    misinformation,
    penalty_card,
    premature_play,
    revoke,
    unauthorized_information,
    wrong_hand,
)

SITUATIONS = (
    revoke.SITUATION,
    lead_out_of_turn.SITUATION,
    premature_play.SITUATION,
    exposed_card.SITUATION,
    penalty_card.SITUATION,
    dummy_card.SITUATION,
    defective_trick.SITUATION,
    claim.SITUATION,
    insufficient_bid.SITUATION,
    call_out_of_turn.SITUATION,
    changed_call.SITUATION,
    inadmissible_double.SITUATION,
    wrong_hand.SITUATION,
    unauthorized_information.SITUATION,
    misinformation.SITUATION,
)
