"""What a truthful table answers about a planted irregularity."""

from tests.simulator.bridge.play import is_honour
from tests.simulator.seats import after, partner


def _shown(card):
    return "honour" if is_honour(card) else "small"


def _option(choice):
    """Without the suit that declarer names."""
    return choice and choice.removesuffix("_" + choice[-1])


def _role(seat, declarer):
    return {declarer: "declarer", partner(declarer): "dummy"}.get(seat, "defender")


def _revoke(fault, facts):
    return {
        "situation": "revoke",
        "noticed": "in_time",
        "played_on": facts.get("established", False),
        "hands_returned": False,
        "won_by": facts.get("won_by"),
        "later_tricks": facts.get("later_tricks"),
        "penalty_card": "penalty_card" in facts,
        "declarer_played_since": False,
        "other_card_choice": fault.choice if "penalty_card" in facts else None,
    }


def _missed_trick(_fault, facts):
    won = facts["won_by"] != "opponent" or facts["later_tricks"] > 0
    answers = {"defect": "no_card", "both_played_on": True, "noticed": "in_time", "side_won": won}
    return {"situation": "defective_trick", **answers}


def _lead(fault, facts):
    first = fault.trick == 1
    return {
        "situation": "lead_out_of_turn",
        "told_to_lead": fault.kind == "told_to_lead",
        "since_opening_lead": "dummy_seen" if "dummy_seen" in fault.kind else "nothing",
        "since_lead": "proper_lead" if "ignored" in fault.kind else "nothing",
        "opening_choice" if first else "lead_choice": _option(fault.choice),
        "partner_on_lead": facts["turn"] == partner(fault.seat),
        "lead_option": "unknown",
    }


def _early_card(fault, _facts):
    return {
        "situation": "premature_play",
        "played_to": "next_trick" if fault.kind == "lead_before_partner" else "this_trick",
        "partner_played": fault.kind == "third_hand_too_soon",
        "both_hands_played": False,
        "card_option": _option(fault.choice),
    }


def _exposed(fault, facts):
    during = {"card_in_the_auction": "auction", "card_before_the_auction": "before_auction"}
    return {
        "situation": "exposed_card",
        "shown_during": during.get(fault.kind, "play"),
        "partner_could_see": fault.kind != "penalty_card_let_off",
        "shown": _shown(facts["card"]),
        "partner_on_lead": False,
    }


def _extra_card(fault, facts):
    return {
        "situation": "defective_trick",
        "defect": "fifth_card" if fault.kind == "fifth_card" else "two_cards",
        "both_played_on": fault.kind == "extra_card_found_late",
        "both_faces_seen": True,
        "meant_as_lead": False,
        "shown": _shown(facts["card"]),
    }


def _dummys_card(fault, _facts):
    return {
        "situation": "dummy_card",
        "mishap": "not_named" if fault.kind == "dummy_unbidden" else "misnamed",
        "both_played_on": False,
        "declarer_played_since": False,
        "slip_of_tongue": True,
    }


def _comparable(facts):
    return {True: "similar", False: "not_comparable"}.get(facts.get("comparable"), "unknown")


def _insufficient(fault, facts):
    other = "pass" if facts.get("replacement") == "pass" else "other_bid"
    return {
        "situation": "insufficient_bid",
        "lho_called": False,
        "unintended": False,
        "bid_choice": fault.choice,
        "replacement": "cheapest" if "made_good" in fault.kind else other,
        "same_strain_shown": True,
        "comparable": _comparable(facts),
    }


def _out_of_turn(fault, facts):
    turns = {after(fault.seat, places): name for places, name in enumerate(_TURNS, 1)}
    return {
        "situation": "call_out_of_turn",
        "whose_turn": turns[facts["turn"]],
        "called_before": False,
        "call": "pass" if facts["call"] == "pass" else "bid",
        "called_since": "nobody",
        "call_choice": fault.choice,
        "rho_passes": facts.get("opponents_call") == "pass",
        "comparable": _comparable(facts),
    }


def _change(fault, _facts):
    slip = fault.kind != "change_of_mind"
    late = fault.kind == "slip_after_the_next_call"
    return {
        "situation": "changed_call",
        "before_change": "lho_called" if late else "nothing",
        "unintended": slip,
        "next_call_choice": fault.choice if late else None,
        "change_choice": None if slip else fault.choice,
        "comparable": "unknown",
    }


def _inadmissible(fault, _facts):
    return {
        "situation": "inadmissible_double",
        "inadmissible": _INADMISSIBLE[fault.kind],
        "lho_called": False,
        "defenders_bid": False,
        "comparable": "unknown",
    }


def _claim(fault, facts):
    if fault.kind == "concession_stopped":
        return {"situation": "claim", "objection": "partner_objects", "objected_at_once": True}
    lost = facts["claimed"] - int(fault.choice.removeprefix("tricks_"))
    return {
        "situation": "claim",
        "objection": "doubted",
        "claim_choice": "director",
        "doubt": "stated_line",
        "line_fails": lost > 0,
        "claimer": "declarer",
        "tricks_moved": lost or None,
        "declarer_tricks": facts["claimed"],
    }


_TURNS = ("lho", "partner", "rho")
_INADMISSIBLE = {
    "inadmissible_double": "double",
    "bid_above_seven": "above_seven",
    "forced_pass_ignored": "had_to_pass",
    "call_after_the_auction": "after_final_pass",
}
_KINDS = {
    _revoke: "revoke_established revoke_corrected dummy_asks_declarer revoke_at_trick_twelve "
    "penalty_card_not_played lead_restriction_defied",
    _missed_trick: "missed_trick",
    _lead: "opening_lead_out_of_turn dummy_seen_after_wrong_lead opening_lead_by_declarer "
    "lead_out_of_turn_accepted lead_out_of_turn_refused lead_out_of_turn_ignored told_to_lead",
    _early_card: "play_before_partner lead_before_partner third_hand_too_soon",
    _exposed: "exposed_card card_in_the_auction card_before_the_auction penalty_card_let_off",
    _extra_card: "fifth_card two_cards_at_once extra_card_found_late",
    _dummys_card: "dummy_unbidden dummy_misnamed",
    _insufficient: "insufficient_bid_accepted insufficient_bid_made_good insufficient_bid_replaced",
    _out_of_turn: "call_out_of_turn_accepted pass_out_of_turn bid_at_opponents_turn "
    "bid_at_partners_turn",
    _change: "slip_of_the_tongue slip_after_the_next_call change_of_mind",
    _inadmissible: " ".join(_INADMISSIBLE),
    _claim: "claim_contested concession_stopped",
}
TELLERS = {kind: tell for tell, kinds in _KINDS.items() for kind in kinds.split()}


def account(story, fault):
    """More than will be asked, with the board's details."""
    truth = story.truth
    return {
        "offender": _role(fault.seat, truth.declarer),
        "trick": fault.trick,
        "contract": truth.contract,
        "declarer": truth.declarer,
        "board": story.setup["board"],
        "declarer_tricks": truth.result["table_tricks"],
        **TELLERS[fault.kind](fault, fault.facts),
    }
