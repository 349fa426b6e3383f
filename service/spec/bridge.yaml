paths:
  /v1/bridge/deal:
    post:
      operationId: ruleBridgeDeal
      tags: [bridge]
      summary: Rule on a deal, at any point of it
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeDeal'}
            example:
              board: 1
              contract: 4S
              declarer: S
              cards: [HK, H2, S3, H5, DA, D2, D3, D4, H7, H8, HA, H3]
              declarer_tricks: 8
      responses:
        '200':
          description: The ruling, whether or not the play was legal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/bridge/auction:
    post:
      operationId: ruleBridgeAuction
      tags: [bridge]
      summary: Rule on a bid sequence
      description: |
        No `choice` or `attention` is required. Where a record just carries on, the ruling lists what it supposed:
        - `noticed_before_lead`: calls follow an inadmissible double, and no lead does. The auction goes back to the
          double (36A).
        - `noticed_after_lead`: a lead, a claim or `declarer_tricks` follows them. The double counts for nothing, and
          the later calls stand (36C).
        - `ruled_at_once`: calls follow a bid above seven, which a pass has replaced. An `attention` after them cancels
          them (38B, 38D).
        - `comparability_not_ruled`: partner bid, or the lead was faced, before the director ruled. No restriction
          applies.
        - `dealer_opened`, `dealer_accepted`: the dealer calls after the fourth hand did. A bid that does not beat that
          call opens the auction (28B), and any other call accepts it (29A).
        - `taken_as_accepted`, `taken_as_refused`: a third player calls while a choice is due. An insufficient bid
          stands, and a call out of turn or a change of call is cancelled.
        - `missed_turn_unnoticed`: a lead is made although a player missed a turn. The contract is the one played.
        - `not_a_slip`, `slip_mended`: nobody ruled on a late second call. It mended no slip, unless two more calls
          follow the final pass.
        - `repeat_changed`: another call stands where one had to be repeated. The Laws are silent, and it is taken as a
          deliberate change.

        A player need not wait for a forced pass (28A). A call out of turn vanishes if the opponent whose turn it was
        calls first (28B). Three passes do not end the auction if a player missed a turn (17D3). After a withdrawn call
        that silences nobody (25B), or whose penalty is already fixed (36B), the director is asked about comparability
        only after the final pass, and only if the offender defends.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeAuction'}
            example:
              dealer: N
              calls: [1S, pass, 2S, X, 4S, pass, pass, pass]
      responses:
        '200':
          description: The ruling, up to the contract.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/bridge/legal-cards:
    post:
      operationId: listBridgeLegalCards
      tags: [bridge]
      summary: The cards that a hand may play to a trick
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LegalCardsRequest'}
            example:
              strain: S
              hand: [SA, H7, H2, D9]
              trick: [HK]
      responses:
        '200':
          description: The legal cards, and why.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalCards'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/bridge/score:
    post:
      operationId: scoreBridgeDeal
      tags: [bridge]
      summary: Score a deal from its outcome
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeScoreRequest'}
            example:
              contract: 4SX
              declarer: S
              vulnerable: NS
              declarer_tricks: 10
      responses:
        '200':
          description: The score, line by line.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeScore'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/bridge/batch:
    post:
      operationId: ruleBridgeBatch
      tags: [bridge]
      summary: Rule on many deals
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeBatch'}
            example:
              deals:
                - {board: 1, contract: 3NT, declarer: N, declarer_tricks: 10}
                - {dealer: E, calls: [1S, 1H]}
      responses:
        '200':
          description: A ruling or an error for each deal, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeRulings'}
        4XX: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    BridgeEvent:
      oneOf:
        - {$ref: '#/components/schemas/CallEvent'}
        - {$ref: '#/components/schemas/CardEvent'}
        - {$ref: '#/components/schemas/ClaimEvent'}
        - {$ref: '#/components/schemas/ChoiceEvent'}
        - {$ref: '#/components/schemas/BridgeAttentionEvent'}
        - {$ref: '#/components/schemas/BridgeFaultEvent'}
        - {$ref: '#/components/schemas/AdjustEvent'}
    BridgeAuction:
      type: object
      x-include: [_Calls, _Board]
      properties:
        events: {type: array, maxItems: 1000, items: {$ref: '#/components/schemas/BridgeEvent'}}
    BridgeDeal:
      type: object
      description: |
        What is known of a deal. `calls`, then `cards`, then `events` form one log.
        Cards at the wrong moment:
        - A card during the auction stays face up, may silence partner once, and becomes a penalty card if its holder
          defends (24). One shown before the first call just goes back (16D). Cards from three players before the last
          pass get a 422, as calls must be missing.
        - A card from the declaring side before the opening lead goes back (54E). If `tricks`, or the `cards` of a
          finished play, show a trick played to it, that trick stands, with the assumption `wrong_side_led`. The usual
          cause is a wrong `declarer`.
        - After a lead out of turn, a card from the rightful leader is the lead if he is an opponent and is not next
          (53B). A lead out of turn to trick 13 waits for the proper lead.
        - An early card that stays played may be sent again in its turn.
        - A defender's lead before partner has played to the current trick is a penalty card. Send it again when it is
          played. One that is due on the very trick that it came to too soon may be left out the second time.
        - A lead made while a trick lacks a card waits for that card. If both sides play on without it, the trick is
          defective (67B1): it keeps its winner and costs at most one trick. Once that is pointed out, `next` asks for
          the card to put with it. Only a record with seats or hands can show this.
        - After a corrected revoke, a defender's changed card is due as a penalty card from the next trick on.
      x-include: [_Deal, BridgeAuction]
      properties:
        declarer_tricks:
          type: integer
          minimum: 0
          maximum: 13
          description: Declarer's agreed total at the table, before any transfer, when the record stops early.
    BridgeRuling:
      type: object
      x-include: [_Ruling]
      properties:
        result:
          description: Null until it is known.
          oneOf: [{$ref: '#/components/schemas/BridgeResult'}, {type: 'null'}]
        penalty_cards:
          type: array
          description: Those that lie on the table now. Absent when there is none.
          items: {$ref: '#/components/schemas/PenaltyCard'}
        claim: {$ref: '#/components/schemas/ClaimStatus'}
    BridgeScoreRequest:
      type: object
      x-include: [_BridgeReported, _Rules]
      properties:
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
    BridgeScore:
      type: object
      x-include: [BridgeResult]
      required: [rules, assumptions]
      properties:
        rules: {type: string}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    BridgeBatch:
      type: object
      required: [deals]
      properties:
        deals: {type: array, maxItems: 1000, items: {$ref: '#/components/schemas/BridgeDeal'}}
    BridgeRulings:
      type: object
      required: [rulings]
      properties:
        rulings:
          type: array
          items:
            oneOf: [{$ref: '#/components/schemas/BridgeRuling'}, {$ref: '#/components/schemas/BatchError'}]
    Vulnerable: {type: string, enum: [none, NS, EW, both]}
    _Board:
      type: object
      properties:
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
    _BridgeReported:
      type: object
      x-include: [_Board]
      required: [contract]
      properties:
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
    ClaimEvent:
      type: object
      description: >-
        A claim or a concession by `seat`, as declarer's total for the deal. The total is before any transfer, and the
        claimer is declarer by default. A `declarer_tricks` beside the record must be the same total, and says that both
        sides agreed. Otherwise a plain `attention` is an objection, unless it points out a revoke. A claim accepts no
        lead out of turn, and a card shown after it is no penalty card.
      x-include: [_Event]
      required: [declarer_tricks]
      properties:
        type: {type: string, enum: [claim]}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
    BridgeResult:
      type: object
      required: [table_tricks, transferred, declarer_tricks, score, items]
      properties:
        table_tricks: {type: [integer, 'null'], description: Declarer's tricks at the table. Null on a pass-out or an unfinished play.}
        transferred: {type: integer, description: The tricks moved on this board.}
        declarer_tricks: {type: [integer, 'null'], description: 'After the transfer. Null on a pass-out, and for an adjusted score that is not one total in the contract played.'}
        adjusted: {$ref: '#/components/schemas/AdjustedScore'}
        score: {$ref: '#/components/schemas/BySide'}
        items: {type: array, items: {$ref: '#/components/schemas/ScoreItem'}}
        message: {$ref: '#/components/schemas/Message'}
