"""The codes that answers carry. Callers branch on them, so none is ever renamed or removed."""

from typing import Literal

FindingCode = Literal[
    "out_of_turn",
    "insufficient_bid",
    "inadmissible_double",
    "inadmissible_redouble",
    "inadmissible_bid",
    "call_after_auction",
    "change_of_call",
    "forced_pass_ignored",
    "exposed_card",
    "dummy_spoke",
    "dummy_played",
    "dummy_lost_rights",
    "misnamed_card",
    "extra_card",
    "revoke",
    "bid_slip",
    "misdeal",
    "renonce",
    "table_talk",
    "slow_play",
    "signalling",
    "irregular_deal",
    "auction_not_closed",
    "changed_card",
    "false_belote",
    "belote_not_called",
    "false_annonce",
    "void_annonce",
]

# The duty that an illegal card broke.
DutyCode = Literal[
    "follow_suit",
    "restriction",
    "penalty_card",
    "play_a_card",
    "ruff",
    "overtrump",
    "undertrump",
]

# The kinds of fault that a sheet keeps a line for.
FaultKind = Literal[
    "bid_slip",
    "misdeal",
    "renonce",
    "table_talk",
    "slow_play",
    "signalling",
    "irregular_deal",
    "late_fault",
]

Sanction = Literal[
    "tolerated",
    "penalty",
    "recorded",
    "referred",
    "deal_lost",
    "deal_void",
    "game_lost",
]

SheetWarningCode = Literal[
    "annonces_both_sides",
    "deal_unscored",
    "late_fault_not_applied",
    "board_repeated",
    "deal_repeated",
    "belote_alone",
    "target_not_exceeded",
    "tied_past_target",
    "deal_must_end",
    "ended_by_leader",
]

BridgeScoreCode = Literal[
    "contract_tricks",
    "overtricks",
    "undertricks",
    "game_bonus",
    "partscore_bonus",
    "small_slam",
    "grand_slam",
    "doubled_bonus",
    "redoubled_bonus",
    "adjusted_score",
    "honours",
    "rubber_bonus",
    "unfinished_game",
    "unfinished_partscore",
]

BeloteScoreCode = Literal[
    "contract_made",
    "contract_failed",
    "failed_bid",
    "trick_points",
    "whole_pack",
    "capot_bonus",
    "litige",
    "held_points",
    "coinche",
    "surcoinche",
    "belote",
    "belote_not_counted",
    "annonces",
    "annonces_not_counted",
    "false_annonce",
    "rounding",
    "late_fault",
    "deal_awarded",
    "refer_to_organiser",
]

ScoreCode = Literal[BridgeScoreCode, BeloteScoreCode, "typed_score"]

AuctionAssumption = Literal[
    "caller_not_named",
    "taken_as_accepted",
    "taken_as_refused",
    "dealer_accepted",
    "dealer_opened",
    "correction_stands",
    "slip_not_ruled",
    "not_a_slip",
    "slip_mended",
    "repeat_changed",
    "comparability_not_ruled",
    "same_strain_shown",
    "natural_pass",
    "suits_as_named",
    "noticed_before_lead",
    "noticed_after_lead",
    "ruled_at_once",
    "missed_turn_unnoticed",
]

PlayAssumption = Literal[
    "fact_assumed",
    "noticed_in_time",
    "result_agreed",
    "open_trick_won",
    "nothing_proved",
    "played_to_the_lead",
    "lead_retracted",
    "agreement_final",
    "could_have_followed",
    "could_have_obeyed",
    "revoke_admitted",
    "no_honour_held",
    "wrong_side_led",
    "cards_kept",
    "play_went_on",
    "total_waits",
    "declarer_claimed",
    "all_agreed_to_play_on",
    "claim_doubted",
    "shown_with_concession",
    "early_card_not_excused",
    "two_at_once",
    "card_as_typed",
]

DisputeAssumption = Literal[
    "no_repeat",
    "not_both_sides",
    "no_penalty_card",
    "dummy_kept_rights",
    "won_by_a_lead",
    "total_after_correction",
]

ComparingAssumption = Literal[
    "matchpoints",
    "neuberg",
    "lone_result",
    "datum_drop",
    "datum_few_results",
    "datum_rounding",
    "cross_imps_averaged",
    "weighted_frequencies",
    "split_fields",
    "artificial_percent",
    "artificial_imps",
    "one_sitting",
    "unequal_boards",
    "ties_stand",
    "repeated_boards",
    "artificial_board",
    "unplayed_boards",
    "unbalanced_match",
    "whole_margin",
    "wbf_scale",
]

BeloteAssumption = Literal[
    "found_late",
    "defender_passed_after_coinche",
    "renonce_as_pointed_out",
    "no_earlier_slip",
    "belote_called",
    "no_capot",
    "false_annonce_paid_apart",
    "another_dealer",
    "contract_as_entered",
    "no_card_left_out",
    "won_before_misdeal",
    "played_on_after_misdeal",
    "dealt_after_won_deal",
    "last_deal_at_fault",
    "next_deal_in_play",
    "next_deal_misdealt",
    "call_given_up",
    "bonuses_on_record",
    "points_as_given",
    "annonces_as_given",
    "turned_not_given",
    "held_added_to_typed_score",
    "held_returned",
]

ReadingAssumption = Literal[
    "reading_taken",
    "other_reading",
    "search_cut_short",
    "calls_in_turn",
    "cards_in_turn",
]

SheetAssumption = Literal[
    "dealer",
    "nobody_vulnerable",
    "before_transfer",
    "reading_open",
    "transfer_included",
    "misdealer_dealt_first",
    "held_in_typed_score",
    "late_fault_unnamed",
]

# A fact that the record did not give. An assumed option has its own name as its code.
AssumptionCode = Literal[
    AuctionAssumption,
    PlayAssumption,
    DisputeAssumption,
    ComparingAssumption,
    BeloteAssumption,
    ReadingAssumption,
    SheetAssumption,
]
