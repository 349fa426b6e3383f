components:
  schemas:
    Hands:
      type: object
      description: >-
        Any of the four hands, whole and as dealt. Three give the fourth. At coinche and belote they may be of the wrong
        size, if the same request reports that deal's `misdeal`. They then only say whose each bare card is.
      properties:
        N: {type: array, items: {type: string}}
        E: {type: array, items: {type: string}}
        S: {type: array, items: {type: string}}
        W: {type: array, items: {type: string}}
    TrickPlayed:
      type: object
      required: [cards]
      properties:
        leader: {$ref: '#/components/schemas/Seat'}
        winner:
          description: Ignored, so that a ruling's tricks can be sent back as they are.
          oneOf: [{$ref: '#/components/schemas/Seat'}, {type: 'null'}]
        cards: {type: array, maxItems: 4, items: {type: string}}
        seats:
          type: array
          maxItems: 4
          items: {$ref: '#/components/schemas/Seat'}
          description: Who played each card, if they did not play in order or one of them missed the trick.
    _Setup:
      type: object
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        hands:
          description: The hands by seat, or a PBN deal string.
          oneOf: [{$ref: '#/components/schemas/Hands'}, {type: string}]
        contract: {type: string, description: 'In place of `calls`: a bid, then `X` or `XX`; or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
    _Calls:
      type: object
      x-include: [_Rules]
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, `X`, `XX` or a bid. `W:X` names the seat; a bare call is by the player on turn.'
    _Deal:
      type: object
      x-include: [_Calls, _Setup]
      properties:
        cards:
          type: array
          maxItems: 100
          items: {type: string}
          description: In the order played. `W:HK` names the seat; a bare card is by its holder, or else by the player on turn.
        tricks: {type: array, maxItems: 13, items: {$ref: '#/components/schemas/TrickPlayed'}, description: In place of `cards`.}
    _Event:
      type: object
      required: [type]
      properties:
        type: {type: string}
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
    CallEvent:
      type: object
      x-include: [_Event]
      required: [call]
      properties:
        type: {type: string, enum: [call]}
        call: {type: string}
    CardEvent:
      type: object
      x-include: [_Event]
      required: [card]
      properties:
        type: {type: string, enum: [card]}
        card: {type: string}
    ChoiceEvent:
      type: object
      description: One of the options that the ruling offered.
      x-include: [_Event]
      required: [option]
      properties:
        type: {type: string, enum: [choice]}
        option: {type: string}
    LegalCardsRequest:
      type: object
      x-include: [_Rules]
      required: [hand]
      properties:
        strain: {type: string, description: 'The trump suit, `NT` or `AT`. Coinche and belote need it.'}
        hand: {type: array, minItems: 1, maxItems: 13, items: {type: string}, description: The cards still held.}
        trick: {type: array, maxItems: 3, items: {type: string}, description: 'The cards so far, in order.'}
    LegalCards:
      type: object
      required: [rules, cards, clauses, message, assumptions]
      properties:
        rules: {type: string}
        cards: {$ref: '#/components/schemas/Cards'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    _Ruling:
      type: object
      required: [rules, phase, legal, checked, contract, next, tricks, findings, result, assumptions]
      properties:
        rules: {type: string}
        phase: {type: string, enum: [auction, play, complete]}
        legal: {type: boolean, description: False when there is a finding.}
        checked:
          type: string
          enum: [full, partial]
          description: '`partial` when cards have been played from hands that are not known.'
        contract:
          description: Null until there is a bid, and on a pass-out.
          oneOf: [{$ref: '#/components/schemas/Contract'}, {type: 'null'}]
        next:
          description: Null when the deal is complete.
          oneOf: [{$ref: '#/components/schemas/Next'}, {type: 'null'}]
        tricks: {type: array, items: {$ref: '#/components/schemas/Trick'}}
        findings: {type: array, items: {$ref: '#/components/schemas/Finding'}}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    Contract:
      type: object
      required: [code, declarer, strain, level, doubling]
      properties:
        code: {type: string, examples: [4SX, 100HXX]}
        declarer: {$ref: '#/components/schemas/Seat'}
        strain: {type: string, enum: [S, H, D, C, NT, AT]}
        level: {type: [integer, string], description: 'At coinche the points bid, `capot` or `generale`.'}
        doubling: {type: string, enum: [none, doubled, redoubled]}
    Next:
      type: object
      description: The legal moves, or a pending choice.
      required: [seat]
      properties:
        seat: {$ref: '#/components/schemas/Seat'}
        calls: {type: array, items: {type: string}}
        cards:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Card'}
          description: Null when the hand is unknown.
        options:
          type: array
          items: {type: string}
          description: A pending choice. Send one of these in a `choice` event.
        by:
          type: string
          enum: [player, director]
          description: Who chooses. The director's decision is about `seat`.
        message: {$ref: '#/components/schemas/Message'}
        offers: {type: array, items: {$ref: '#/components/schemas/Offer'}}
    Offer:
      type: object
      description: One of `options`, in words to read aloud.
      required: [option, clauses, message]
      properties:
        option: {type: string}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    Trick:
      type: object
      required: [leader, cards, winner]
      properties:
        leader: {$ref: '#/components/schemas/Seat'}
        cards: {$ref: '#/components/schemas/Cards'}
        winner:
          description: Null while the trick is unfinished.
          oneOf: [{$ref: '#/components/schemas/Seat'}, {type: 'null'}]
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: Who played each card. Given only when they did not play in order.
    Finding:
      type: object
      required: [code, seat, clauses, message]
      properties:
        code: {$ref: '#/components/schemas/FindingCode'}
        seat: {$ref: '#/components/schemas/Seat'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        call: {type: string}
        trick: {type: integer, description: Counts from 1.}
        card: {$ref: '#/components/schemas/Card'}
    FindingCode:
      type: string
      x-codes:
        revoke: A card that the player was not allowed to play.
        out_of_turn: A call, lead or card out of turn.
        insufficient_bid: A bid that does not beat the last one.
        inadmissible_double: A double or coinche that the auction does not allow.
        inadmissible_redouble: A redouble or surcoinche that the auction does not allow.
        inadmissible_bid: A bid that the rules do not allow.
        call_after_auction: A call after the auction has closed.
    ScoreItem:
      type: object
      required: [code, side, points, clauses, message]
      properties:
        code: {$ref: '#/components/schemas/ScoreItemCode'}
        side: {$ref: '#/components/schemas/Side'}
        points: {type: integer}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    Assumptions:
      type: array
      description: Every default, house rule and reading of a silent rulebook that the verdict depends on.
      items: {$ref: '#/components/schemas/Assumption'}
    Assumption:
      type: object
      required: [code, message]
      properties:
        code: {$ref: '#/components/schemas/AssumptionCode'}
        message: {$ref: '#/components/schemas/Message'}
        option: {type: string, description: The house rule that changes this reading.}
        value: {type: [string, integer, boolean]}
        source: {type: string, enum: [assumed, house_rule]}
    BatchError:
      type: object
      required: [error]
      properties:
        error: {$ref: '#/components/schemas/Problem'}
