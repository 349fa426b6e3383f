"""The fields that a spectator is shown. Whatever is not listed here stays hidden."""

from collections.abc import Mapping

from arbitre.core.codes import FindingCode

FieldNames = tuple[str, ...]

# The lines of finished deals are shown whole, since no card is concealed any more.
STATE = (
    *("seq", "game", "rules", "totals", "winner", "finished", "deals", "current", "faults"),
    *("next_deal", "scoring", "rubber", "target", "held", "tolerances", "assumptions"),
    "fault_counts",
    *("house_rules", "players", "teams", "first_dealer", "strict", "current_seq"),
    *("awards", "forfeit", "deals_left", "warnings"),
)
OPEN_RULING = ("rules", "phase", "contract", "tricks", "penalty_cards", "claim")
OPEN_ASSUMPTIONS = ("dealer", "nobody_vulnerable")
CHOICE = ("seat", "options", "by", "message", "offers")
# Not ``cards`` nor ``message``: even the words for a duty would say whether the hand can meet it.
TURN = ("seat", "calls")

EVERY_EVENT = ("type", "seat", "at")
_RESULT = (
    *("contract", "declarer", "declarer_tricks", "board", "vulnerable", "dealer", "honours"),
    *("declarer_points", "defence_points", "declarer_alone", "belote", "annonces"),
    *("false_annonces", "late_faults", "made", "revoke", "score", "note"),
)
# Hands are never shown, since an undo can reopen any deal.
EVENTS: Mapping[str, FieldNames] = {
    "deal": ("board", "dealer", "vulnerable", "contract", "declarer", "turned"),
    "call": ("call",),
    "card": ("card",),
    "attention": ("offender", "trick", "question", "noticed", "hands_returned", "about"),
    "choice": ("option",),
    "claim": ("declarer_tricks",),
    "fault": ("fault", "card", "trick", "found"),
    "adjust": (
        *("contract", "declarer", "declarer_tricks", "score_ns", "weighted", "split"),
        *("artificial", "deal", "score", "note"),
    ),
    "belote": ("said", "suit"),
    "annonce": (),
    "result": _RESULT,
    "amend": (*_RESULT, "deal"),
    "score": _RESULT,
    "award": ("side", "points", "note", "decides"),
    "forfeit": ("side", "note", "decides"),
    "strike": ("seq",),
    "rename": ("players", "teams"),
    "undo": (),
    "end": (),
}

EVERY_FINDING = ("code", "seat", "clauses", "message")
_CALL = ("call", "fate", "must_pass", "may_forbid", "fault")
_CARD = ("trick", "card")
_FAULT = ("fault", "late", "noticed", "after_deal", "seq")
FINDINGS: Mapping[FindingCode, FieldNames] = {
    "out_of_turn": (*_CALL, *_CARD, *_FAULT),
    "insufficient_bid": _CALL,
    "inadmissible_double": _CALL,
    "inadmissible_redouble": (*_CALL, "seconds"),
    "inadmissible_bid": _CALL,
    "call_after_auction": _CALL,
    "change_of_call": _CALL,
    "forced_pass_ignored": _CALL,
    "exposed_card": _CARD,
    "dummy_spoke": (),
    "dummy_played": _CARD,
    "misnamed_card": _CARD,
    "extra_card": (),
    "dummy_lost_rights": (),
    "revoke": (
        *_CARD,
        *_FAULT,
        *("suit", "duty", "established", "action", "transfer", "transfer_range", "referral"),
    ),
    "bid_slip": (*_FAULT, "call", "withdrawn"),
    # Not ``won``: its points may count a belote or an annonce that only the hands show.
    "misdeal": (*_FAULT, "void", "on_ladder"),
    "changed_card": (*_FAULT, *_CARD),
    "renonce": (*_FAULT, *_CARD),
    "table_talk": _FAULT,
    "slow_play": (*_FAULT, "seconds"),
    "signalling": _FAULT,
    "irregular_deal": (*_FAULT, "breach"),
    "auction_not_closed": (),
    "false_belote": (),
    "belote_not_called": (),
    "false_annonce": (),
    "void_annonce": (),
}
# What an established revoke costs can depend on another, which nobody has noticed (64B2, 64B7).
ESTABLISHED_REVOKE = ("code", "seat", "trick", "card", "suit", "noticed", "established")
# The service can tell these from the hands, long before the table can.
HIDDEN_UNTIL_NOTICED: tuple[FindingCode, ...] = (
    "revoke",
    "false_belote",
    "false_annonce",
    "void_annonce",
)
