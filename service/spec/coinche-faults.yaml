components:
  schemas:
    CoincheAttentionEvent:
      type: object
      description: |
        Someone points a renonce out. Right after the card, that card is taken back; later, the renonce is only noticed.
        - Without the hands, a card that is pointed out is taken back on the table's word, as an assumption, unless no
          hand could make it illegal or the cards prove an earlier renonce.
        - The later cards have the last word. They may show that a card pointed out stayed, or that one went back with
          no `attention`.
        - A second card to an unfinished trick is out of turn. It becomes its player's card to the next trick, unless it
          is pointed out or that player's next card is recorded.
      x-include: [_Event]
      properties:
        type: {type: string, enum: [attention]}
    CoincheFaultEvent:
      type: object
      description: |
        A fault that the table reports. `seat` is the offender; a misdeal without one is the dealer's. On a sheet it
        needs no deal.
        - A fault that the record shows and the table also reports, straight after, counts once. So does a renonce that
          is put right and then reported, before its player plays to a later trick.
        - A `renonce` right after that player's card does what `attention` does. Once another card has followed, it
          makes a proved renonce in that trick `noticed`, and uses no tolerance.
        - A misdeal charged to another player than the dealer counts, with the assumption `another_dealer`.
        - On a sheet, a misdeal after a finished deal is the next deal's if it has neither `seat` nor `found`, or is found
          `late` and names the next dealer. An assumption says so.
        - Under `lanespirit`, a misdeal reported after the last card, naming that deal's dealer, leaves the dealer's
          side no score and also climbs the ladder. For a deal entered as a `result`, add `found`. A result's `late_faults`
          names no player, and so uses no tolerance.
      x-include: [_Event]
      required: [fault]
      properties:
        type: {type: string, enum: [fault]}
        fault: {type: string, enum: [misdeal, renonce, table_talk, slow_play, bid_slip, signalling]}
        found:
          type: string
          enum: [late, after_play]
          description: For a misdeal or a renonce of a deal whose cards are not all recorded. It was found too late to be put right, or only after the last card. On a sheet it belongs to the deal in progress, or else to the last one.
    SlipsBySeat:
      type: object
      description: The bidding slips that each player made earlier in the game. A sheet fills this in.
      properties:
        N: {type: integer, minimum: 0, maximum: 100000}
        E: {type: integer, minimum: 0, maximum: 100000}
        S: {type: integer, minimum: 0, maximum: 100000}
        W: {type: integer, minimum: 0, maximum: 100000}
    _GameSoFar:
      type: object
      properties:
        first_deal: {type: boolean, description: 'The first deal of a game, before which the pack may be shuffled. A sheet fills this in.'}
        earlier_slips: {$ref: '#/components/schemas/SlipsBySeat'}
    _CoincheSetup:
      type: object
      x-include: [_GameSoFar]
      properties:
        shuffled: {type: boolean, description: Whether the dealer shuffled.}
        cutter: {$ref: '#/components/schemas/Seat'}
        packets:
          type: array
          description: How many cards each player got in each round of the dealing.
          maxItems: 8
          items: {type: integer, minimum: 1, maximum: 8}
        annonces: {$ref: '#/components/schemas/AnnoncesBySeat'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
    CoincheDealEvent:
      x-include: [_CoincheSetup]
    CoincheDealLine:
      x-include: [_GameSoFar]
      properties:
        dealer_due:
          description: Only when another player dealt.
          $ref: '#/components/schemas/Seat'
    CoincheState:
      required: [target, tolerances, assumptions]
      properties:
        target: {type: integer}
        tolerances: {$ref: '#/components/schemas/Tolerances'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    Tolerances:
      type: object
      required: [N, E, S, W]
      properties:
        N: {$ref: '#/components/schemas/TolerancesLeft'}
        E: {$ref: '#/components/schemas/TolerancesLeft'}
        S: {$ref: '#/components/schemas/TolerancesLeft'}
        W: {$ref: '#/components/schemas/TolerancesLeft'}
    FaultCounts:
      type: object
      description: By kind of fault and then by seat, how many now count on the ladders.
      additionalProperties:
        type: object
        additionalProperties: {type: integer, minimum: 0, maximum: 100000}
    TolerancesLeft:
      type: object
      description: How many more faults of each kind a player is forgiven. A kind for which the rules have no ladder is left out.
      properties:
        bid_slip: {type: integer}
        misdeal: {type: integer}
        renonce: {type: integer}
        table_talk: {type: integer}
        slow_play: {type: integer}
    FaultKind:
      type: string
      x-codes:
        bid_slip: A call made by mistake, or an illegal one.
        misdeal: The cards were badly dealt.
        renonce: An illegal card, or one out of turn.
        table_talk: A remark about one's cards.
        slow_play: Too long over a card.
        signalling: A signal to partner, or other cheating.
        irregular_deal: A wrong shuffle, cut or packet.
        late_fault: A misdeal or a renonce that a result names by its side alone.
    Sanction:
      type: string
      x-codes:
        tolerated: It uses up a tolerance.
        penalty: It moves `points`.
        recorded: The rules set nothing for it.
        referred: The organiser decides.
        deal_lost: The offenders score nothing on the deal.
        deal_void: Nobody scores, and the cards are dealt again.
        game_lost: The offenders lose the game.
    FaultLine:
      type: object
      required: [deal, fault, seat, side, sanction, points, clauses, message, assumptions]
      properties:
        deal: {type: integer, description: 'The deal in progress or, between deals, the next one.'}
        fault: {$ref: '#/components/schemas/FaultKind'}
        seat:
          description: Null when only the side is known.
          oneOf: [{$ref: '#/components/schemas/Seat'}, {type: 'null'}]
        side: {$ref: '#/components/schemas/Side'}
        count: {type: integer, description: 'Its rung on the ladder, from 1.'}
        sanction: {$ref: '#/components/schemas/Sanction'}
        points: {$ref: '#/components/schemas/BySide'}
        late: {type: boolean, description: True when it was found too late for the ladder.}
        review: {type: boolean, description: True when the organiser should look at the deal.}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    Finding:
      properties:
        fault: {$ref: '#/components/schemas/FaultKind'}
        late: {type: boolean, description: Coinche and belote. True when a renonce or a misdeal was not caught at once.}
        noticed: {type: boolean}
        withdrawn: {type: boolean}
        seconds: {type: number, description: Coinche and belote. The time that the player took.}
        void: {type: boolean, description: Coinche and belote. Whether a misdeal found late voids the deal.}
        on_ladder: {type: boolean, description: "Coinche and belote. A misdeal found late also uses a tolerance, or costs the penalty."}
        won:
          type: object
          description: Coinche and belote. What the opponents keep of a deal that they had won, when new calls follow its misdeal with no `deal` event.
          required: [side, points, next_dealer]
          properties:
            side: {$ref: "#/components/schemas/Side"}
            points: {type: integer}
            next_dealer: {$ref: "#/components/schemas/Seat"}
        breach: {type: string, enum: [shuffle, cutter, packets]}
        after_deal: {type: boolean, description: Coinche and belote. The fault was reported once the deal was over.}
        cards: {$ref: '#/components/schemas/Cards'}
    FindingCode:
      x-codes:
        bid_slip: Coinche and belote. A reported slip in the bidding.
        misdeal: Coinche and belote. A reported misdeal.
        renonce: Coinche and belote. A renonce caught at once, which the table reports and the cards do not prove.
        table_talk: Coinche and belote. A remark about one's cards, or the call of a bonus that is not played.
        slow_play: Coinche and belote. Too long over a card, reported or timed.
        signalling: Coinche and belote. A reported signal, for the organiser.
        irregular_deal: Coinche and belote. A wrong shuffle, cut or packet.
