paths:
  /v1/bridge/sheet:
    post:
      operationId: keepBridgeSheet
      tags: [bridge]
      summary: Add up a whole game, storing nothing
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeSheet'}
            example:
              scoring: rubber
              events:
                - {type: result, contract: 2S, declarer: N, declarer_tricks: 9}
                - {type: result, contract: 3NT, declarer: E, declarer_tricks: 8}
                - {type: amend, deal: 2, contract: 3NT, declarer: E, declarer_tricks: 9}
      responses:
        '200':
          description: The same state as a live game's.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeState'}
            text/csv:
              schema: {$ref: '#/components/schemas/SheetCsv'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/coinche/sheet:
    post:
      operationId: keepCoincheSheet
      tags: [coinche]
      summary: Add up a whole game, storing nothing
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheSheet'}
            example:
              events:
                - {type: result, contract: 100H, declarer: N, declarer_points: 112}
                - {type: deal}
                - {type: call, call: 80S}
                - {type: call, call: 90D}
                - {type: undo}
      responses:
        '200':
          description: The same state as a live game's.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheState'}
            text/csv:
              schema: {$ref: '#/components/schemas/SheetCsv'}
        4XX: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    UndoEvent:
      type: object
      description: Voids the latest event still in force.
      x-include: [_Event]
      properties:
        type: {type: string, enum: [undo]}
    EndEvent:
      type: object
      description: The players stop here, and the higher total wins. With a `seat` of the side that leads, no winner is named, since it may have walked out. Use `forfeit` for that.
      x-include: [_Event]
      properties:
        type: {type: string, enum: [end]}
    _Amend:
      type: object
      x-include: [_Event]
      required: [deal]
      properties:
        type: {type: string, enum: [amend]}
        deal:
          type: integer
          minimum: 1
          maximum: 250
          description: >-
            The number of the finished deal whose result this replaces. That deal keeps its ladder faults, and takes no
            more cards.
        dealer: {$ref: '#/components/schemas/Seat'}
        score:
          description: In place of a contract and its outcome, as in a `score` event. Without it, the fields that a `result` needs are required.
          $ref: '#/components/schemas/TypedPoints'
    _Result:
      type: object
      x-include: [_Event]
      properties:
        type: {type: string, enum: [result]}
        dealer: {$ref: '#/components/schemas/Seat'}
    _NewDeal:
      type: object
      x-include: [_Event, _Setup]
      properties:
        type: {type: string, enum: [deal]}
    DealMarkings:
      type: object
      required: [dealer]
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        board: {type: integer}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
    _DealLine:
      type: object
      x-include: [DealMarkings]
      required: [number, seq, entered, contract, result, findings, assumptions, score, totals, amended, counted]
      properties:
        number: {type: integer}
        seq: {type: integer, description: 'The event that began it, for a `strike`. Unlike `number`, it never changes.'}
        entered: {type: string, enum: [cards, result, score]}
        contract:
          description: Null on a pass-out, and for a typed score.
          oneOf: [{$ref: '#/components/schemas/EnteredContract'}, {type: 'null'}]
        adjusted: {$ref: '#/components/schemas/AdjustedBy'}
        referred: {type: boolean, description: 'Present and true until an `adjust`, or an `award` or `forfeit` with `decides`, gives the organiser''s decision.'}
        decided_by: {type: integer, description: The seq of that decision.}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        findings: {type: array, items: {$ref: '#/components/schemas/Finding'}}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        score: {$ref: '#/components/schemas/BySide'}
        totals: {$ref: '#/components/schemas/BySide'}
        amended: {type: boolean}
        counted: {type: boolean, description: 'False when the game ended before this deal did, by an amendment or a forfeit.'}
    Players:
      type: object
      description: The players' names, as they typed them. Show them as text, never as markup.
      properties:
        N: {type: string, minLength: 1, maxLength: 80}
        E: {type: string, minLength: 1, maxLength: 80}
        S: {type: string, minLength: 1, maxLength: 80}
        W: {type: string, minLength: 1, maxLength: 80}
    _Players:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer:
          description: Who deals first. At duplicate the board decides.
          $ref: '#/components/schemas/Seat'
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`, instead of being recorded.'}
    _State:
      type: object
      x-include: [_Players]
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules, teams, strict, current_seq, awards, forfeit, warnings]
      properties:
        id: {type: [string, 'null'], description: Null on a sheet.}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf: [{$ref: '#/components/schemas/Side'}, {type: 'null'}]
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table set, fit to start another game with.'}
        current_seq: {type: [integer, 'null'], description: The event that began the deal in progress.}
        awards: {type: array, items: {$ref: '#/components/schemas/AwardLine'}}
        forfeit:
          oneOf: [{$ref: '#/components/schemas/ForfeitLine'}, {type: 'null'}]
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults: {type: array, items: {$ref: '#/components/schemas/FaultLine'}}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf: [{$ref: '#/components/schemas/DealMarkings'}, {type: 'null'}]
    Scoring:
      type: string
      enum: [duplicate, chicago, rubber]
      description: |
        - `duplicate`, the default: the board gives the dealer and the vulnerability, unless marked otherwise. Scores
          are those of Law 77, signed.
        - `chicago`: four deals, scored the same way. Nobody is vulnerable, then twice the dealer's side, then both. A
          pass-out is dealt again, and part-scores do not carry over.
        - `rubber`: each side has its own points, and a side with a game is vulnerable. The rubber bonus is 700 or 500.
          An unfinished rubber gives 300 for the only game and 100 for the only part-score. These are the customary
          values, cited as `rubber`. Bare points are refused, since they do not say what goes below the line.
    Honours:
      type: object
      description: Rubber only. The side that held honours, and their value.
      properties:
        NS: {type: integer, enum: [100, 150]}
        EW: {type: integer, enum: [100, 150]}
    _Honours:
      type: object
      properties:
        honours: {$ref: '#/components/schemas/Honours'}
    Rubber:
      type: object
      required: [games, below, closing]
      properties:
        games: {$ref: '#/components/schemas/BySide'}
        below: {$ref: '#/components/schemas/BySide'}
        closing:
          type: array
          description: The bonuses of a rubber that an `end` event left unfinished.
          items: {$ref: '#/components/schemas/ScoreItem'}
    ScoreItem:
      properties:
        line: {type: string, enum: [above, below], description: Rubber only.}
    BridgeDealEvent:
      type: object
      description: >-
        Starts a deal that is entered card by card. It takes `attention`, `adjust` and a corrected card until the next
        deal starts. After that, use `amend`, with a result or a signed `score`.
      x-include: [_NewDeal, _Board]
    BridgeResultEvent:
      type: object
      description: >-
        A whole deal in one line. It also finishes a deal in progress, whose record it may not contradict.
        After a recorded revoke its tricks are those won at the table, and the transfer is applied.
      x-include: [_Result, _BridgeReported, _Honours, _BridgeOnSheet]
    BridgeAmendEvent:
      type: object
      x-include: [_Amend, BridgeEntry]
    BridgeEvent:
      discriminator: {propertyName: type}
    BridgeGameEvent:
      x-extends: BridgeEvent
      discriminator: {propertyName: type}
      oneOf:
        - {$ref: '#/components/schemas/BridgeDealEvent'}
        - {$ref: '#/components/schemas/BridgeResultEvent'}
        - {$ref: '#/components/schemas/BridgeAmendEvent'}
        - {$ref: '#/components/schemas/BridgeScoreEvent'}
        - {$ref: '#/components/schemas/AwardEvent'}
        - {$ref: '#/components/schemas/ForfeitEvent'}
        - {$ref: '#/components/schemas/StrikeEvent'}
        - {$ref: '#/components/schemas/RenameEvent'}
        - {$ref: '#/components/schemas/UndoEvent'}
        - {$ref: '#/components/schemas/EndEvent'}
    BridgeSheet:
      type: object
      x-include: [_Rules, _Players]
      properties:
        events: {type: array, maxItems: 10000, items: {$ref: '#/components/schemas/BridgeGameEvent'}}
        scoring: {$ref: '#/components/schemas/Scoring'}
    BridgeDealLine:
      type: object
      x-include: [_DealLine, _Honours]
      properties:
        result: {$ref: '#/components/schemas/BridgeResult'}
        awarded: {$ref: '#/components/schemas/AwardedResult'}
        entry: {$ref: '#/components/schemas/BridgeEntry'}
        game_won:
          description: Rubber only. The side that won a game with this deal.
          $ref: '#/components/schemas/Side'
    AwardedResult:
      type: object
      description: The one result that an `adjust` event put in place of the table's. A pass-out has no contract.
      required: [contract, declarer_tricks]
      properties:
        contract:
          oneOf: [{$ref: '#/components/schemas/Contract'}, {type: 'null'}]
        declarer_tricks: {type: [integer, 'null']}
    BridgeState:
      type: object
      x-include: [_State]
      properties:
        game: {type: string, enum: [bridge]}
        deals: {type: array, items: {$ref: '#/components/schemas/BridgeDealLine'}}
        current:
          description: The ruling on the deal in progress.
          oneOf: [{$ref: '#/components/schemas/BridgeRuling'}, {type: 'null'}]
        scoring: {$ref: '#/components/schemas/Scoring'}
        rubber: {$ref: '#/components/schemas/Rubber'}
    CoincheDealEvent:
      type: object
      description: Starts a deal that is entered card by card.
      x-include: [_NewDeal]
    CoincheResultEvent:
      type: object
      description: >-
        A whole deal in one line. It also finishes a deal in progress, whose record it may not contradict,
        and keeps any belote or annonces on record that it does not mention.
      x-include: [_Result, _CoincheReported, _OnSheet]
    CoincheAmendEvent:
      type: object
      x-include: [_Amend, CoincheEntry]
    CoincheEvent:
      discriminator: {propertyName: type}
    CoincheGameEvent:
      x-extends: CoincheEvent
      discriminator: {propertyName: type}
      oneOf:
        - {$ref: '#/components/schemas/CoincheDealEvent'}
        - {$ref: '#/components/schemas/CoincheResultEvent'}
        - {$ref: '#/components/schemas/CoincheAmendEvent'}
        - {$ref: '#/components/schemas/ScoreEvent'}
        - {$ref: '#/components/schemas/AdjustDealEvent'}
        - {$ref: '#/components/schemas/AwardEvent'}
        - {$ref: '#/components/schemas/ForfeitEvent'}
        - {$ref: '#/components/schemas/StrikeEvent'}
        - {$ref: '#/components/schemas/RenameEvent'}
        - {$ref: '#/components/schemas/UndoEvent'}
        - {$ref: '#/components/schemas/EndEvent'}
    CoincheSheet:
      type: object
      x-include: [_Rules, _Players]
      properties:
        events: {type: array, maxItems: 10000, items: {$ref: '#/components/schemas/CoincheGameEvent'}}
    CoincheDealLine:
      type: object
      x-include: [_DealLine]
      properties:
        result: {$ref: '#/components/schemas/CoincheResult'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        entry: {$ref: '#/components/schemas/CoincheEntry'}
    CoincheState:
      type: object
      x-include: [_State]
      properties:
        game: {type: string, enum: [coinche]}
        deals_left: {type: integer, description: 'Only under the option `deals`, where `target` plays no part.'}
        deals: {type: array, items: {$ref: '#/components/schemas/CoincheDealLine'}}
        current:
          description: The ruling on the deal in progress.
          oneOf: [{$ref: '#/components/schemas/CoincheRuling'}, {type: 'null'}]
