paths:
  /v1/belote/deal:
    post:
      operationId: ruleBeloteDeal
      tags: [belote]
      summary: Rule on a deal, at any point of it
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteDeal'}
            example:
              dealer: W
              turned: H9
              calls: [pass, H]
              cards: [SA, D7, S8, S9, SK, ST]
      responses:
        '200':
          description: The ruling, whether or not the play was legal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/belote/auction:
    post:
      operationId: ruleBeloteAuction
      tags: [belote]
      summary: Rule on the two rounds of taking
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteAuction'}
            example:
              dealer: W
              turned: H9
              calls: [pass, pass, pass, pass, S]
      responses:
        '200':
          description: The ruling, up to the take.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/belote/legal-cards:
    post:
      operationId: listBeloteLegalCards
      tags: [belote]
      summary: The cards that a hand may play to a trick
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LegalCardsRequest'}
            example:
              strain: H
              hand: [H7, S7]
              trick: [CT, H9]
      responses:
        '200':
          description: The legal cards, and why.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalCards'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/belote/score:
    post:
      operationId: scoreBeloteDeal
      tags: [belote]
      summary: Score a deal from its outcome
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteScoreRequest'}
            example:
              declarer: N
              declarer_points: 81
      responses:
        '200':
          description: The score, line by line.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteScore'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/belote/compare:
    post:
      operationId: compareBeloteRules
      tags: [belote]
      summary: Score one deal under every preset, and under any house rules
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteScoreRequest'}
            example:
              declarer: N
              declarer_points: 81
              house_rules: {tie: takers_fail}
      responses:
        '200':
          description: For each preset, the score or the reason why it has none.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Comparison'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/belote/batch:
    post:
      operationId: ruleBeloteBatch
      tags: [belote]
      summary: Rule on many deals
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteBatch'}
            example:
              deals:
                - {dealer: W, turned: H9, calls: [pass, H]}
                - {dealer: N, turned: H9, calls: [S]}
      responses:
        '200':
          description: A ruling or an error for each deal, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteRulings'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/belote/sample:
    post:
      operationId: sampleBeloteDeal
      tags: [belote]
      summary: Make a deal to test with, legal or with one fault
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteSampleRequest'}
            example:
              seed: 7
              fault: revoke
      responses:
        '200':
          description: A complete deal request, ready to post. The same seed gives the same deal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteDeal'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/belote/sheet:
    post:
      operationId: keepBeloteSheet
      tags: [belote]
      summary: Add up a whole game from its events
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteSheet'}
            example:
              events:
                - {type: result, declarer: N, declarer_points: 81}
                - {type: result, declarer: E, declarer_points: 100, belote: EW}
      responses:
        '200':
          description: The state of the game.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteState'}
            text/csv:
              schema: {$ref: '#/components/schemas/SheetCsv'}
        4XX: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    _Turned:
      type: object
      properties:
        turned: {type: string, description: 'The card that was turned up, which the taker gets. Without it, the suit taken is not checked.'}
    _BeloteSetup:
      type: object
      x-include: [_Turned]
      properties:
        contract: {type: string, description: 'In place of `calls`: the suit taken, or `pass`.'}
    BeloteAuction:
      type: object
      x-include: [CoincheAuction, _Turned]
      properties:
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, or the suit taken; `take` stands for the turned suit. `W:H` names the seat; a bare call is by the player on turn.'
    BeloteDeal:
      type: object
      description: What is known of a deal. `hands` are the eight cards finally held. `calls`, then `cards`, then `events` form one log.
      x-include: [CoincheDeal, BeloteAuction, _BeloteSetup]
    BeloteContract:
      type: object
      description: A take. `code` and `strain` are both the suit taken, and are empty when a result did not name it.
      required: [code, declarer, strain]
      x-include: [Contract]
      x-omit: [level, doubling]
      properties:
        code: {type: string, examples: [H]}
        strain: {type: string, examples: [H]}
    _Take:
      type: object
      properties:
        contract:
          description: Null until a player takes, and on a pass-out.
          oneOf: [{$ref: '#/components/schemas/BeloteContract'}, {type: 'null'}]
    _Held:
      type: object
      properties:
        held: {type: integer, description: 'Only in a litige, at classic belote. The takers'' points that are held over.'}
    BeloteResult:
      type: object
      description: '`capot` is the side that took all eight tricks, if one did.'
      x-include: [CoincheResult, _Held]
      properties:
        made: {type: [boolean, 'null'], description: 'False for a dedans. Null in a litige, on a pass-out, and when a fault voided or stopped the deal.'}
    ComparedScore:
      x-include: [_Held]
    BeloteRuling:
      type: object
      x-include: [_Ruling, _Take]
      properties:
        result:
          description: Null until it is known.
          oneOf: [{$ref: '#/components/schemas/BeloteResult'}, {type: 'null'}]
    _BeloteReported:
      type: object
      x-include: [_CoincheReported]
      x-omit: [contract, made, declarer_alone]
      properties:
        contract: {type: string, description: 'The suit taken, which the score does not need; or `pass`.'}
        made: {type: boolean, description: 'False for a dedans, which then needs no points.'}
    BeloteScoreRequest:
      type: object
      x-include: [_BeloteReported, _Rules]
    BeloteScore:
      type: object
      x-include: [CoincheScore, BeloteResult]
    BeloteBatch:
      type: object
      required: [deals]
      properties:
        deals: {type: array, maxItems: 1000, items: {$ref: '#/components/schemas/BeloteDeal'}}
    BeloteRulings:
      type: object
      required: [rulings]
      properties:
        rulings:
          type: array
          items:
            oneOf: [{$ref: '#/components/schemas/BeloteRuling'}, {$ref: '#/components/schemas/BatchError'}]
    BeloteSampleRequest:
      type: object
      x-include: [SampleRequest]
      properties:
        fault:
          type: string
          description: The code of the one finding that the deal will get.
          enum: [none, revoke, out_of_turn, inadmissible_bid, call_after_auction]
    BeloteDealEvent:
      type: object
      description: Starts a deal that is entered card by card.
      x-include: [CoincheDealEvent, _BeloteSetup]
    BeloteResultEvent:
      type: object
      description: >-
        A whole deal in one line. It also finishes a deal in progress, whose record it may not contradict,
        and keeps any belote or annonces on record that it does not mention.
      x-include: [_Result, _BeloteReported, _OnSheet]
    BeloteAmendEvent:
      type: object
      x-include: [_Amend, BeloteEntry]
    BeloteEntry:
      type: object
      description: The fields in force of a deal entered as a result or a score, fit to send back in an `amend`.
      x-include: [_Entry, _BeloteReported, _OnSheet]
    EnteredTake:
      type: object
      description: A take as it was entered. `declarer` may be a side.
      x-include: [BeloteContract]
      properties:
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
    BeloteGameEvent:
      x-extends: CoincheGameEvent
      discriminator: {propertyName: type}
      oneOf:
        - {$ref: '#/components/schemas/BeloteDealEvent'}
        - {$ref: '#/components/schemas/BeloteResultEvent'}
        - {$ref: '#/components/schemas/BeloteAmendEvent'}
    BeloteSheet:
      type: object
      x-include: [CoincheSheet]
      properties:
        events: {type: array, maxItems: 10000, items: {$ref: '#/components/schemas/BeloteGameEvent'}}
    BeloteDealLine:
      type: object
      x-include: [CoincheDealLine]
      properties:
        contract:
          description: Null on a pass-out, and for a typed score.
          oneOf: [{$ref: '#/components/schemas/EnteredTake'}, {type: 'null'}]
        entry: {$ref: '#/components/schemas/BeloteEntry'}
        result: {$ref: '#/components/schemas/BeloteResult'}
    BeloteState:
      type: object
      x-include: [CoincheState]
      required: [held]
      properties:
        game: {type: string, enum: [belote]}
        deals: {type: array, items: {$ref: '#/components/schemas/BeloteDealLine'}}
        current:
          description: The ruling on the deal in progress.
          oneOf: [{$ref: '#/components/schemas/BeloteRuling'}, {type: 'null'}]
        held: {type: integer, description: 'The points that litiges have held over, which are in neither total. The next deal''s winners get them. After the last of a number of deals, or an `end` event, they go back to their takers; after a win at the target or a forfeit, they stay here.'}
    NewBeloteEvents:
      type: object
      x-include: [_NewEvents]
      properties:
        events: {type: array, minItems: 1, maxItems: 10000, items: {$ref: '#/components/schemas/BeloteGameEvent'}}
    BeloteOpenDeal: {type: object, x-include: [BeloteRuling, _Screened]}
    BeloteGame:
      type: object
      x-include: [CoincheGame, BeloteState]
      properties:
        id: {type: string}
        current:
          description: The ruling on the deal in progress.
          oneOf: [{$ref: '#/components/schemas/BeloteOpenDeal'}, {type: 'null'}]
    CreatedBeloteGame: {type: object, x-include: [BeloteGame, _Tokens]}
    ScoreItemCode:
      x-codes:
        litige: Belote. Takes the takers' points off the deal, to be held over.
        held_points: Belote. Points that a litige held over, now scored.
    AssumptionCode:
      x-codes:
        turned_not_given: Belote. The suit taken could not be checked against the turned card.
        held_added_to_typed_score: Belote. A typed score that adds up to one deal, or is too low to hold more, is taken to leave out the points held over.
        held_returned: Belote. The game was ended with points held over, which went back to their takers.
