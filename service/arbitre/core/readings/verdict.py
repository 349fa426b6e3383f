"""One ruling from the readings that fit: the best, with its guesses listed, or else a question."""

from collections.abc import Hashable, Sequence
from itertools import takewhile

from arbitre.core.alternatives import (
    CLOSE_SECOND,
    CONTRADICTED,
    IRREGULARITY,
    LESS_LIKELY,
    Alternative,
)
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.events import Call
from arbitre.core.findings import Finding
from arbitre.core.phrases import Phrase, first_sentence, say, speech
from arbitre.core.readings.forks import Fork, Taken
from arbitre.core.readings.options import option_for
from arbitre.core.readings.search import Reading
from arbitre.core.readings.weights import irregularities
from arbitre.core.results import ResultT
from arbitre.core.rulings import Next, Ruling, offer, pending_choice


def _rivals(readings: Sequence[Reading[ResultT]], margin: int) -> list[Reading[ResultT]]:
    """The readings that give another verdict than the best, and weigh at most so much more."""
    best, *others = readings
    close = [each for each in others if each.weight <= best.weight + margin]
    return [each for each in close if _verdict(each.ruling) != _verdict(best.ruling)]


def ruling_from(
    readings: Sequence[Reading[ResultT]], untried: Sequence[Fork], *, cut_short: bool
) -> Ruling[ResultT]:
    best = readings[0]
    ruling = best.ruling.copy()
    if rivals := open_rivals(readings, untried):
        _ask(ruling, [best, *rivals])
    else:
        ruling["assumptions"] = ruling["assumptions"] + _guesses(readings)
    if cut_short:
        ruling["assumptions"] = [*ruling["assumptions"], assumption("search_cut_short")]
    return ruling


def open_rivals(
    readings: Sequence[Reading[ResultT]], untried: Sequence[Fork]
) -> list[Reading[ResultT]]:
    """The readings between which and the best one the director must choose."""
    rivals = _tied_with_best(readings) + _not_ruled_out(readings[0], untried)
    if not rivals:
        return []
    # An excuse is never presumed, but a director who is asked anyway must be able to give it.
    excuses = filter(_excuses, _rivals(readings, IRREGULARITY))
    return rivals + [each for each in excuses if each not in rivals]


def _not_ruled_out(best: Reading[ResultT], untried: Sequence[Fork]) -> list[Reading[ResultT]]:
    """The untried readings that might have won, at the event where the lightest of them parts.

    Nothing is known of their rulings, so they bear out no finding.
    """
    forks = [
        each
        for each in untried
        if each.minimum <= best.weight and _path(each.taken) != _path(best.taken)
    ]
    if not forks:
        return []
    unknown, why = best.ruling.copy(), say("assumption.search_cut_short")
    unknown["findings"], unknown["tricks"], unknown["penalty_cards"] = [], [], []
    if any(isinstance(e.alternative.events[-1], Call) for each in forks for e in each.taken):
        unknown["contract"] = None
    rivals = [Reading(each.minimum, each.taken, best.table, unknown, why) for each in forks]
    origin = _parting([best, min(rivals, key=lambda each: each.weight)])
    return [each for each in rivals if _parting([best, each]) == origin]


def _path(taken: Sequence[Taken]) -> list[tuple[int, str]]:
    return [(each.origin, each.alternative.name) for each in taken]


def _tied_with_best(readings: Sequence[Reading[ResultT]]) -> list[Reading[ResultT]]:
    """Those that are as likely as the best or, between two scores, nearly so."""
    best = readings[0]
    tied = [
        each
        for each in _rivals(readings, LESS_LIKELY - 1)
        if each.weight == best.weight or (each.ruling["result"] and best.ruling["result"])
    ]
    if all(map(_excuses, (best, *tied))):  # To excuse is the director's decision.
        strict = [e for e in _rivals(readings, CONTRADICTED) if not (_excuses(e) or e.objection)]
        tied += strict[:1] or ([] if tied else _rivals(readings, IRREGULARITY)[:1])
    tied = tied or _over_a_named_seat(readings)
    return tied + [each for each in _over_an_unseen_act(readings) if each not in tied]


def _excuses(reading: Reading[ResultT]) -> bool:
    return any(each.alternative.brings < 0 and not each.settled for each in reading.taken)


def _over_a_named_seat(readings: Sequence[Reading[ResultT]]) -> list[Reading[ResultT]]:
    """Between two scores, one more irregularity is as likely if it is why a seat was named.

    A seat that is named just where the readings differ is there to tell them apart.
    """
    best = readings[0]
    return [
        each
        for each in _rivals(readings, CLOSE_SECOND)
        if each.ruling["result"] and best.ruling["result"] and each.explained > best.explained
        if each.explained - best.explained - {one.origin for one in (*each.taken, *best.taken)}
    ]


def _over_an_unseen_act(readings: Sequence[Reading[ResultT]]) -> list[Reading[ResultT]]:
    """An unseen act that would spare an irregularity is put to the director.

    Only a lead that spares several is charged unasked, since the cards show whose it was.
    """
    seen = next((each for each in readings if not each.unseen), None)
    unseen = [each for each in readings if each.unseen]
    if not (seen and unseen):
        return []
    spared = irregularities(seen.ruling["findings"]) - irregularities(unseen[0].ruling["findings"])
    if readings[0].unseen:
        if seen.objection:
            return [seen]
        proved = spared > 1 and not any(each.is_unseen_call for each in readings[0].taken)
        return [] if proved or _verdict(seen.ruling) == _verdict(unseen[0].ruling) else [seen]
    if spared <= 0 or unseen[0].weight >= seen.weight + IRREGULARITY:
        return []
    return [each for each in unseen if each.weight < unseen[0].weight + LESS_LIKELY]


def _charge(found: Finding) -> Hashable:
    """What a finding says and costs, without its wording."""
    what = found["code"], found["seat"], found.get("trick"), found.get("card"), found.get("call")
    return what, found.get("established"), found.get("transfer")


def _verdict(ruling: Ruling[ResultT]) -> object:
    result, coming = ruling["result"], ruling["next"]
    return (
        set(map(_charge, ruling["findings"])),
        ruling["contract"],
        result["score"] if result else [trick["winner"] for trick in ruling["tricks"]],
        coming["seat"] if coming else None,
    )


def _guesses(readings: Sequence[Reading[ResultT]]) -> list[Assumption]:
    """Each alternative that was taken, then the nearest reading with another verdict."""
    best = readings[0]
    guesses: list[Assumption] = [
        {"code": each.alternative.code, "message": _taken(each.alternative)}
        for each in best.taken
        if not each.settled
    ]
    for rival in (_rivals(readings, CLOSE_SECOND) or _with_a_card_picked_up(readings))[:1]:
        origin = _parting([best, rival])
        option = option_for(origin, _names(rival, origin))
        meaning = _meaning(rival, origin, best)
        guesses.append(assumption("other_reading", meaning=meaning, text=option))
    return guesses


def _with_a_card_picked_up(readings: Sequence[Reading[ResultT]]) -> list[Reading[ResultT]]:
    """The close readings that lack a penalty card of the best one. It matters while play lasts."""
    best, *others = readings
    cards = [] if best.ruling["result"] else best.ruling.get("penalty_cards", [])
    return [
        each
        for each in others
        if each.weight < best.weight + IRREGULARITY
        and any(card not in each.ruling.get("penalty_cards", []) for card in cards)
    ]


def _taken(alternative: Alternative) -> Phrase:
    return say("assumption.reading_taken", meaning=alternative.meaning)


def _ask(ruling: Ruling[ResultT], tied: Sequence[Reading[ResultT]]) -> None:
    """Keep only what holds in every one of these readings, and put the rest to the director."""
    others = [each.ruling for each in tied[1:]]
    charges = [set(map(_charge, each["findings"])) for each in others]
    ruling["findings"] = [
        _undecided(found, others)
        for found in ruling["findings"]
        if all(_charge(found) in each for each in charges)
    ]
    ruling["assumptions"] = [
        one for one in ruling["assumptions"] if all(one in each["assumptions"] for each in others)
    ]
    cards = ruling.pop("penalty_cards", [])
    if cards := [one for one in cards if all(one in o.get("penalty_cards", ()) for o in others)]:
        ruling["penalty_cards"] = cards
    if ruling["phase"] == "complete":
        ruling["phase"] = "play" if ruling["contract"] else "auction"
    if any(each["contract"] != ruling["contract"] for each in others):
        ruling["contract"], ruling["phase"] = None, "auction"
    tricks = zip(ruling["tricks"], *(each["tricks"] for each in others), strict=False)
    agreed = takewhile(lambda versions: all(each == versions[0] for each in versions), tricks)
    ruling["tricks"] = [versions[0] for versions in agreed]
    ruling["legal"] = all(each.ruling["legal"] for each in tied)
    ruling["result"], ruling["next"] = None, _question(tied)


def _undecided(found: Finding, others: Sequence[Ruling[ResultT]]) -> Finding:
    """A call or card that stands in one reading and not in another: only the fault is known."""
    twins = [e for other in others for e in other["findings"] if _charge(e) == _charge(found)]
    same_fate = all(each.get("fate") == found.get("fate") for each in twins)
    if same_fate and ("call" in found or all(e["clauses"] == found["clauses"] for e in twins)):
        return found
    shared = found.copy()
    shared.pop("must_pass", None)
    shared.pop("may_forbid", None)
    shared["message"] = first_sentence(found["message"])
    if not same_fate:
        shared["fate"] = "pending"
    shared["clauses"] = [c for c in found["clauses"] if all(c in e["clauses"] for e in twins)]
    return shared


def _question(tied: Sequence[Reading[ResultT]]) -> Next:
    origin = _parting(tied)
    versions = {_names(each, origin): each for each in tied}
    fullest = versions[max(versions, key=len)]
    offers = [
        offer(option_for(origin, names), [], _meaning(each, origin, fullest))
        for names, each in versions.items()
    ]
    seat = _alternatives(fullest, origin)[0].seat
    objections = [each.objection for each in tied if each.objection]
    return pending_choice(seat, speech(*objections[:1], say("readings.ask")), offers, director=True)


def _parting(readings: Sequence[Reading[ResultT]]) -> int:
    """The first event that they do not all read alike."""
    origins = sorted({each.origin for reading in readings for each in reading.taken})
    return next(at for at in origins if len({_names(each, at) for each in readings}) > 1)


def _alternatives(reading: Reading[ResultT], origin: int) -> list[Alternative]:
    return [each.alternative for each in reading.taken if each.origin == origin]


def _names(reading: Reading[ResultT], origin: int) -> tuple[str, ...]:
    return tuple(each.name for each in _alternatives(reading, origin))


def _meaning(reading: Reading[ResultT], origin: int, other: Reading[ResultT]) -> Phrase:
    """How it reads that event. The plain reading is worded against the other."""
    if taken := _alternatives(reading, origin):
        return speech(*(each.meaning for each in taken))
    return _alternatives(other, origin)[0].otherwise
