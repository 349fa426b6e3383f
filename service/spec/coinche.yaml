paths:
  /v1/coinche/deal:
    post:
      operationId: ruleCoincheDeal
      tags: [coinche]
      summary: Rule on a deal, at any point of it
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheDeal'}
            example:
              dealer: W
              calls: [80H, pass, pass, pass, pass]
              cards: [SA, D7, S8, S9, SK, ST]
      responses:
        '200':
          description: The ruling, whether or not the play was legal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/coinche/auction:
    post:
      operationId: ruleCoincheAuction
      tags: [coinche]
      summary: Rule on a bid sequence
      description: >-
        Where only the takers answer a coinche, two bare passes are theirs and close the auction. Some apps go round the
        table instead, so a third call is read that way if it is a pass or a surcoinche, and is bare or names the second
        taker; the assumption is `defender_passed_after_coinche`. A lead takes nobody's call away: the call stands, the
        card stays led, and the leader gets `auction_not_closed`. Any call may follow the lead itself. A coinche or a
        surcoinche may follow until its author has played to that lead, and a timed surcoinche has its seconds whatever is
        played.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheAuction'}
            example:
              dealer: W
              calls: [80H, 90S, 100H, 'E:X', pass, pass]
      responses:
        '200':
          description: The ruling, up to the contract.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/coinche/legal-cards:
    post:
      operationId: listCoincheLegalCards
      tags: [coinche]
      summary: The cards that a hand may play to a trick
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LegalCardsRequest'}
            example:
              strain: H
              hand: [HT, S7]
              trick: [CT, H9]
      responses:
        '200':
          description: The legal cards, and why.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalCards'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/coinche/score:
    post:
      operationId: scoreCoincheDeal
      tags: [coinche]
      summary: Score a deal from its outcome
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheScoreRequest'}
            example:
              contract: 100HX
              declarer: N
              declarer_points: 92
      responses:
        '200':
          description: The score, line by line.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheScore'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/coinche/batch:
    post:
      operationId: ruleCoincheBatch
      tags: [coinche]
      summary: Rule on many deals
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheBatch'}
            example:
              deals:
                - {dealer: W, calls: [80H, pass, pass, pass, pass]}
                - {dealer: N, calls: [90S, 80H]}
      responses:
        '200':
          description: A ruling or an error for each deal, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheRulings'}
        4XX: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    CoincheEvent:
      oneOf:
        - {$ref: '#/components/schemas/CallEvent'}
        - {$ref: '#/components/schemas/CardEvent'}
        - {$ref: '#/components/schemas/CoincheAttentionEvent'}
        - {$ref: '#/components/schemas/CoincheFaultEvent'}
        - {$ref: '#/components/schemas/BeloteEvent'}
        - {$ref: '#/components/schemas/AnnonceEvent'}
    CoincheAuction:
      type: object
      x-include: [_Calls]
      properties:
        events: {type: array, maxItems: 1000, items: {$ref: '#/components/schemas/CoincheEvent'}}
    CoincheDeal:
      type: object
      description: What is known of a deal. `calls`, then `cards`, then `events` form one log.
      x-include: [_Deal, CoincheAuction, _CoincheSetup]
    CoincheRuling:
      type: object
      x-include: [_Ruling]
      properties:
        result:
          description: Null until it is known.
          oneOf: [{$ref: '#/components/schemas/CoincheResult'}, {type: 'null'}]
    CoincheScoreRequest:
      type: object
      x-include: [_CoincheReported, _Rules]
    CoincheScore:
      type: object
      x-include: [CoincheResult]
      required: [rules, assumptions]
      properties:
        rules: {type: string}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    CoincheBatch:
      type: object
      required: [deals]
      properties:
        deals: {type: array, maxItems: 1000, items: {$ref: '#/components/schemas/CoincheDeal'}}
    CoincheRulings:
      type: object
      required: [rulings]
      properties:
        rulings:
          type: array
          items:
            oneOf: [{$ref: '#/components/schemas/CoincheRuling'}, {$ref: '#/components/schemas/BatchError'}]
    _CoincheReported:
      type: object
      required: [contract]
      properties:
        contract: {type: string, description: 'A contract code such as `100HX`, one with no suit such as `100X` or `capot`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        made: {type: boolean, description: 'In place of the points, if the rulebook''s score does not need them.'}
        declarer_points:
          type: integer
          minimum: 0
          maximum: 162
          description: >-
            The takers' trick points, with the last trick as 10. It is 10 in a capot too.
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks:
          type: integer
          minimum: 0
          maximum: 8
          description: >-
            Needed only to tell a capot. 162 points do not. Points that so many tricks cannot hold are refused.
        declarer_alone: {type: boolean, description: Whether the taker won every trick alone. Needed only for a générale.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
            - {$ref: '#/components/schemas/Side'}
            - {type: array, maxItems: 4, items: {$ref: '#/components/schemas/Side'}}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
    FalseAnnonces:
      type: object
      description: >-
        By the side that declared them, the worth of the annonces that could not be shown. Where that is paid to the
        opponents, it comes on top of the score: it neither makes nor beats the contract, cannot be lost, even by a late
        fault, and is not multiplied.
      properties:
        NS: {type: integer, minimum: 0, maximum: 1000}
        EW: {type: integer, minimum: 0, maximum: 1000}
    LateFaults:
      type: array
      description: The sides that committed a misdeal or a renonce that was found late.
      maxItems: 2
      items: {$ref: '#/components/schemas/Side'}
    Combinations:
      type: array
      description: Runs and squares, each as its cards.
      maxItems: 8
      items: {type: array, items: {type: string}}
    AnnoncesBySide:
      type: object
      description: Each side's points as the table settled them, or else the cards, to be ranked.
      properties:
        NS: {oneOf: [{type: integer, minimum: 0, maximum: 1000}, {$ref: '#/components/schemas/Combinations'}]}
        EW: {oneOf: [{type: integer, minimum: 0, maximum: 1000}, {$ref: '#/components/schemas/Combinations'}]}
    AnnoncesBySeat:
      type: object
      description: What each player declared during the first trick.
      properties:
        N: {$ref: '#/components/schemas/Combinations'}
        E: {$ref: '#/components/schemas/Combinations'}
        S: {$ref: '#/components/schemas/Combinations'}
        W: {$ref: '#/components/schemas/Combinations'}
    BeloteEvent:
      type: object
      description: What a player said of a belote. With no such event, a belote that is held is taken as called.
      x-include: [_Event]
      required: [seat]
      properties:
        type: {type: string, enum: [belote]}
        said: {type: string, enum: [both, belote, rebelote, nothing], description: '`both` when left out.'}
        suit: {type: string, description: 'At tout atout, which belote.'}
    AnnonceEvent:
      type: object
      description: >-
        One run or square. It counts only if declared before the second trick is led. Runs of three, four and five or
        more score 20, 50 and 100. Four jacks score 200, nines 150, and aces, tens, kings or queens 100. Any square
        beats any run; then come value, top card and trumps. The side with the best scores all its own.
      x-include: [_Event]
      required: [seat, cards]
      properties:
        type: {type: string, enum: [annonce]}
        cards: {type: array, items: {type: string}}
    _CoincheResult:
      type: object
      properties:
        made: {type: [boolean, 'null'], description: Null on a pass-out or a void deal.}
        points:
          description: The trick points. Null for a failed capot or générale that was reported by its tricks alone.
          oneOf: [{$ref: '#/components/schemas/BySide'}, {type: 'null'}]
        score: {$ref: '#/components/schemas/BySide'}
        items: {type: array, items: {$ref: '#/components/schemas/ScoreItem'}}
        capot: {$ref: '#/components/schemas/Side'}
        void: {type: boolean, description: True when a misdeal voided the deal.}
        review: {type: boolean, description: After a fault found late. True when the organiser should look at the deal.}
    CoincheResult:
      type: object
      description: '`capot` is the side that took all eight tricks, if one did.'
      x-include: [_CoincheResult]
      required: [made, points, score, items]
    Next:
      properties:
        out_of_turn:
          type: array
          description: Coinche. What the other players may call without waiting.
          items: {$ref: '#/components/schemas/SeatCalls'}
    SeatCalls:
      type: object
      required: [seat, calls]
      properties:
        seat: {$ref: '#/components/schemas/Seat'}
        calls: {type: array, items: {type: string}}
    Finding:
      properties:
        duty:
          type: string
          enum: [follow_suit, ruff, overtrump, undertrump]
          description: >-
            What a revoke failed to do. At bridge, `restriction` is declarer's option, and `play_a_card` is a missed
            trick, which has no `card`.
        legal_cards:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Card'}
          description: Coinche and belote revokes. Null when the hand is not fully known.
    FindingCode:
      x-codes:
        auction_not_closed: Coinche and belote. A card was led or shown before the last pass.
        changed_card: Coinche and belote. A legal card was taken back and changed. It counts as a renonce caught at once.
        false_belote: Coinche and belote. A belote called by a player who does not hold it.
        belote_not_called: Coinche and belote. A belote that is lost for want of its calls.
        false_annonce: Coinche and belote. An annonce declared by a player who does not hold it.
        void_annonce: Coinche and belote. An annonce declared too late, or with a card of another.
