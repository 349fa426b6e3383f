paths:
  /v1/bridge/laws:
    get:
      operationId: listBridgeLaws
      tags: [bridge]
      summary: The title of each clause that a bridge ruling can cite
      parameters: [{$ref: '#/components/parameters/Lang'}]
      responses:
        '200':
          description: The clauses, in the order of the 2017 Laws.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeLaws'}
              example:
                clauses: [{clause: 64A1, title: Revoke trick won by the offender}]
        4XX: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    BridgeLaws:
      type: object
      required: [clauses]
      properties:
        clauses: {type: array, items: {$ref: '#/components/schemas/BridgeClause'}}
    BridgeClause:
      type: object
      required: [clause, title]
      properties:
        clause: {type: string}
        title: {type: string}
    BridgeAttentionEvent:
      type: object
      description: >-
        `seat` points an irregularity out. With no other field, that is every revoke that the record proves so far.
        While a choice is due, the first bare `attention` is about its cause: send a second one, or name the `offender`,
        to point out a revoke. Once the trick is finished, send it before the new card, which could otherwise be read as
        a lead. Dummy may ask declarer at once. For anything else before play ends he gets a `dummy_spoke` finding, and
        the rectification still applies; with `declarer_tricks`, he is taken to speak after play unless a card follows.
      x-include: [_Event]
      properties:
        type: {type: string, enum: [attention]}
        offender:
          $ref: '#/components/schemas/Seat'
          description: >-
            Whose fault it is. If that hand is unknown, this states that he could follow, unless another fault of his
            explains it or his later cards disprove it.
        trick: {type: integer, minimum: 1, maximum: 13, description: The trick of the revoke.}
        question: {type: boolean, description: The speaker only asks `offender` whether he has none of the suit (61B).}
        noticed:
          type: string
          enum: [in_time, after_next_call, after_round]
          description: After a non-offender's call on the next deal (64B4), or after the round (64B5), no trick moves.
        hands_returned: {type: boolean, description: 'All four hands are back in the board, so an established revoke at trick 12 is not corrected (62D1).'}
        about: {type: string, enum: [claim], description: The speaker objects to the claim.}
    BridgeFaultEvent:
      type: object
      description: >-
        What happened at the table and left no trace in the cards. When a card goes back under Law 45 or 58, send the
        one that replaces it. Each player whose opponent has changed an earlier card then chooses `keep` or `change`, at
        no cost (47D).
      x-include: [_Event]
      required: [fault]
      properties:
        type: {type: string, enum: [fault]}
        fault:
          type: string
          x-codes:
            exposed_card: >-
              `card` was shown by accident (24, 48A, 49). Give `seat` if the hand is unknown. A defender's becomes a
              penalty card, which is minor if it is his only one and below the 10.
            fifth_card: >-
              `card` was added to a full trick, and was not meant as a lead (45E). It is treated as an exposed card. A
              fifth card sent as a `card` event is a lead.
            named_card: >-
              `seat` named a card for the next trick (63A2). That establishes his side's revoke. Send the card itself
              when it is played.
            missed_trick: The open trick was turned without its fourth card (67).
            dummy_lost_rights: >-
              Dummy swapped hands, left his seat to watch, or looked at a defender's hand (43A2). If he then asks
              declarer first, the revoke is corrected and still costs tricks. If he is first to point out a defender's
              revoke or pending irregularity, nothing is rectified.
            dummy_unbidden: >-
              Dummy put out `card`, or else his last card, without being told to (45D). Send the card first. An
              `attention` takes it back until both sides have played to the next trick.
            dummy_seen: Declarer could have seen a card of dummy's, and must accept an opening lead out of turn (54C).
            told_to_lead: >-
              An opponent wrongly told the player who has just led or played out of turn that it was his turn (47E1).
              The card goes back at no cost, with any played over it. Send the card first, or else with its seat
              straight after, in the same request.
            dummy_misnamed: >-
              The director finds that declarer named dummy's `card`, or else dummy's last card, by a slip of the tongue
              (45C4(b)). The card goes back unless declarer has played since.
            second_card: >-
              `card` was shown with its holder's card to `trick`, or else his last (58B2). The player picks one, as in
              `play_H3`, or else the first is played. Any choice over that card, such as a lead out of turn, comes next.
              A defender's other card is a penalty card. Once both sides have played to the next trick, it is an
              `extra_card` (58B4).
            extra_card: >-
              `card` was found among the played cards, and was never faced. It goes back and counts as held all along,
              which may prove a revoke. It is found late (67B2) once both sides have played to the next trick, and
              otherwise in time (67A2). Without `trick`, each clause that may apply is cited.
            no_penalty_card: >-
              The director rules that `card`, or else each of `seat`'s, is no penalty card (50). A pass that it forced
              still stands.
        card: {type: string}
        trick: {type: integer, minimum: 1, maximum: 13, description: The trick of an `extra_card` or a `second_card`.}
    _AdjustOutcome:
      type: object
      properties:
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: The final total. No transfer is added to it.}
        contract: {type: string, description: 'By default, the contract played.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        score_ns: {type: integer, minimum: -7600, maximum: 7600, description: "In place of `declarer_tricks`. Always North-South's."}
    AdjustOutcome:
      type: object
      x-include: [_AdjustOutcome]
      required: [weight]
      properties:
        weight: {type: number, exclusiveMinimum: 0, maximum: 100, description: 'The weights make 100, or 1.'}
    AdjustAward:
      type: object
      x-include: [_AssignedScore]
      properties:
        artificial: {$ref: '#/components/schemas/EntryAward'}
    _AssignedScore:
      type: object
      x-include: [_AdjustOutcome]
      properties:
        weighted: {type: array, maxItems: 10, items: {$ref: '#/components/schemas/AdjustOutcome'}}
    AdjustSplit:
      type: object
      required: [NS, EW]
      properties:
        NS: {$ref: '#/components/schemas/AdjustAward'}
        EW: {$ref: '#/components/schemas/AdjustAward'}
    AdjustEvent:
      type: object
      description: >-
        The director's score (12C), as one outcome, `weighted`, `split` or `artificial`. It ends the deal and replaces
        any transfer. Findings keep the `transfer` that the Laws gave. Figures may be spelt as on a traveller, such as
        `+420` or `33,3 %`.
      x-include: [_Event, _AssignedScore]
      properties:
        type: {type: string, enum: [adjust]}
        split: {$ref: '#/components/schemas/AdjustSplit'}
        artificial: {$ref: '#/components/schemas/EntryAwards'}
    AdjustedOutcome:
      type: object
      required: [weight, score_ns]
      properties:
        weight: {type: number, description: A percentage.}
        score_ns: {type: integer}
    AdjustedScore:
      type: object
      description: Each side's outcomes, for a traveller. `score` is their weighted mean, which suits total points only.
      required: [kind, clauses, NS, EW]
      properties:
        kind: {type: string, enum: [assigned, weighted, split, artificial]}
        clauses: {$ref: '#/components/schemas/Clauses'}
        NS: {type: array, items: {$ref: '#/components/schemas/AdjustedOutcome'}}
        EW: {type: array, items: {$ref: '#/components/schemas/AdjustedOutcome'}}
        artificial: {$ref: '#/components/schemas/AdjustedAwards'}
    AdjustedAwards:
      type: object
      description: >-
        The sides that have an artificial score (12C2). Such a side has no outcomes, and a `score` of 0. Send it to a
        traveller as it is. A duplicate sheet adds no points for it, Chicago and rubber refuse it, and a PBN export
        gives it as `ScorePercentage`.
      properties:
        NS: {$ref: '#/components/schemas/EntryAward'}
        EW: {$ref: '#/components/schemas/EntryAward'}
    PenaltyCard:
      type: object
      required: [seat, card, kind]
      properties:
        seat: {$ref: '#/components/schemas/Seat'}
        card: {$ref: '#/components/schemas/Card'}
        kind: {type: string, enum: [major, minor]}
    ClaimStatus:
      type: object
      description: The latest claim or concession.
      required: [seat, declarer_tricks, status, clauses, message]
      properties:
        seat: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer}
        status:
          type: string
          enum: [agreed, pending, contested, adjudicated, played_on, cancelled]
          description: |
            - `agreed`: nobody objects, and the deal is complete.
            - `pending`: the claimer's opponents have a revoke that is not established, and choose `agree` or `object`.
              Agreeing establishes it once that is final, which is assumed unless someone then objects or points the
              revoke out.
            - `contested`: someone objects, or a revoke is corrected. The director chooses a total, such as `tricks_9`,
              or `play_on`.
            - `adjudicated`: the director has chosen a total.
            - `played_on`: a card follows the claim. All four players are assumed to have agreed to that.
            - `cancelled`: a defender objects at once to partner's concession (68B2).
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    Referral:
      type: object
      description: A point for the director to settle, with both readings.
      required: [point, message, readings]
      properties:
        point:
          type: string
          description: |
            For the first three, the director chooses `correct` or `established`. For the others, a director who prefers
            the other reading sends an `adjust` event.
            - `partner_played`: the revoke was pointed out, and the offender's partner then played to the next trick.
            - `dummy_unbidden`: dummy put a card to the next trick without being told to, and the revoke is pointed out.
            - `agreement`: the offenders agreed to a claim before the revoke was pointed out. Had they called on a later
              board (63A4)?
            - `unlike_repeat`: the player's earlier revoke in the suit was of another duty, or was accepted. No repeat
              is counted.
            - `both_sides`: the other side's only revoke is dummy's, a penalty card's, or at trick 12. 64B7 is applied
              to the letter, so no trick moves.
            - `accepted_card`: declarer accepted another card for a penalty card. That counts as a revoke with no
              transfer.
            - `defective_trick`: a missed trick meets 64B2, 64B3 or 64B6. The exemption is applied.
        message: {$ref: '#/components/schemas/Message'}
        readings: {type: array, items: {$ref: '#/components/schemas/ReferralReading'}}
    ReferralReading:
      type: object
      required: [reading, clauses, message]
      properties:
        reading: {type: string}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    Next:
      properties:
        clauses: {$ref: '#/components/schemas/Clauses'}
    Finding:
      properties:
        duty: {type: string, enum: [follow_suit, restriction, penalty_card, play_a_card]}
        suit: {type: [string, 'null'], description: 'Revokes. The suit not played, or null if no one suit was due.'}
        noticed:
          type: boolean
          description: >-
            Whether anyone has pointed it out. If not, a bridge verdict is for a revoke pointed out in time, where the
            record ends, and `next` still follows the table. At coinche and belote it stays out of the sheet's `faults`
            until it is, or the deal ends.
        established:
          type: [boolean, 'null']
          description: >-
            Bridge revokes. Null when that is for the director to say. A card to the next trick, a named card, a claim
            or agreement to a claim establishes one. It is still corrected at trick 12, which reopens a finished deal,
            and so are revokes by both sides on one trick if only one side has played to the next.
        action:
          type: string
          enum: [correct, corrected, play_on, director]
          description: Bridge revokes. What the table does about it.
        transfer: {type: [integer, 'null'], description: Bridge revokes. Null while later tricks can change it.}
        transfer_range:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
          description: Bridge revokes. The fewest and the most tricks that it can still cost.
        referral: {$ref: '#/components/schemas/Referral'}
    FindingCode:
      x-codes:
        exposed_card: A bridge card that was shown when it should not have been.
        dummy_spoke: Dummy questioned a defender, or drew attention to an irregularity during the play.
        dummy_played: Dummy played a card without being told to.
        misnamed_card: Declarer named a card of dummy's by a slip of the tongue.
        extra_card: A bridge player had put one card too many among his played cards.
        dummy_lost_rights: Dummy did something that costs him his rights.
