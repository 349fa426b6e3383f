components:
  schemas:
    _Note:
      type: object
      properties:
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
    _Decision:
      type: object
      x-include: [_Event, _Note]
      properties:
        decides: {type: integer, minimum: 1, maximum: 2147483647, description: 'The seq of the referred deal or fault that this decides, if any.'}
    TypedPoints:
      type: object
      required: [NS, EW]
      properties:
        NS: {type: integer, minimum: -100000, maximum: 100000}
        EW: {type: integer, minimum: -100000, maximum: 100000}
    Teams:
      type: object
      description: The teams' names, as they were typed. Show them as text, never as markup.
      properties:
        NS: {type: string, maxLength: 80}
        EW: {type: string, maxLength: 80}
    NewPlayerNames:
      type: object
      properties:
        N: {type: string, maxLength: 80}
        E: {type: string, maxLength: 80}
        S: {type: string, maxLength: 80}
        W: {type: string, maxLength: 80}
    SeatOrSide: {type: string, enum: [N, E, S, W, NS, EW]}
    _OnSheet:
      type: object
      x-include: [_Note]
      properties:
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
    _BridgeOnSheet:
      type: object
      x-include: [_OnSheet]
      properties:
        revoke: {$ref: '#/components/schemas/RevokeTransfer'}
    RevokeTransfer:
      type: object
      description: The side that revoked, and the tricks that it gives up. `declarer_tricks` are then those won at the table.
      required: [side, tricks]
      properties:
        side: {$ref: '#/components/schemas/Side'}
        tricks: {type: integer, minimum: 0, maximum: 13}
    _Entry:
      type: object
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        score: {$ref: '#/components/schemas/TypedPoints'}
    BridgeEntry:
      type: object
      description: The fields in force of a deal entered as a result or a score, fit to send back in an `amend`.
      x-include: [_Entry, _BridgeReported, _Honours, _BridgeOnSheet]
      x-optional: [contract]
    CoincheEntry:
      type: object
      description: The fields in force of a deal entered as a result or a score, fit to send back in an `amend`.
      x-include: [_Entry, _CoincheReported, _OnSheet]
      x-optional: [contract]
    EnteredContract:
      type: object
      description: A contract as it was entered. `declarer` may be a side, and `strain` is empty when no suit was named.
      x-include: [Contract]
      properties:
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        strain: {type: string, enum: [S, H, D, C, NT, AT, '']}
    ScoreEvent:
      type: object
      description: A whole deal, as two numbers. It also finishes a deal in progress.
      x-include: [_Event, _Note]
      required: [score]
      properties:
        type: {type: string, enum: [score]}
        score: {$ref: '#/components/schemas/TypedPoints'}
        dealer: {$ref: '#/components/schemas/Seat'}
    BridgeScoreEvent:
      type: object
      description: A whole deal as two signed numbers, such as an adjusted score. Not at rubber.
      x-include: [ScoreEvent, _Board]
    AwardEvent:
      type: object
      description: A penalty, a bonus or an opening total. It is not a deal, and may follow the end of the game.
      x-include: [_Decision]
      required: [side, points]
      properties:
        type: {type: string, enum: [award]}
        side: {$ref: '#/components/schemas/Side'}
        points: {type: integer, minimum: -100000, maximum: 100000}
    AdjustDealEvent:
      type: object
      description: The referee's score for a finished deal, whose faults stay on record. It holds until it is struck or replaced.
      x-include: [_Event, _Note]
      required: [deal, score]
      properties:
        type: {type: string, enum: [adjust]}
        deal: {type: integer, minimum: 1, maximum: 250}
        score: {$ref: '#/components/schemas/TypedPoints'}
    ForfeitEvent:
      type: object
      description: This side loses, whatever the totals.
      x-include: [_Decision]
      required: [side]
      properties:
        type: {type: string, enum: [forfeit]}
        side: {$ref: '#/components/schemas/Side'}
    StrikeEvent:
      type: object
      description: Voids an earlier deal, fault, award, amendment, adjustment, forfeit or end. The log keeps both.
      x-include: [_Event]
      required: [seq]
      properties:
        type: {type: string, enum: [strike]}
        seq: {type: integer, minimum: 1, maximum: 2147483647, description: A game's first event has 1.}
    RenameEvent:
      type: object
      description: Changes the names that it gives, in earlier sentences too. An empty name is removed.
      x-include: [_Event]
      properties:
        type: {type: string, enum: [rename]}
        players: {$ref: '#/components/schemas/NewPlayerNames'}
        teams: {$ref: '#/components/schemas/Teams'}
    AdjustedBy:
      type: object
      description: The `adjust` event in force on a deal.
      required: [seq, note]
      properties:
        seq: {type: integer}
        note: {type: [string, 'null']}
    ForfeitLine:
      type: object
      required: [seq, side, note, message]
      properties:
        seq: {type: integer}
        side: {$ref: '#/components/schemas/Side'}
        note: {type: [string, 'null']}
        message: {$ref: '#/components/schemas/Message'}
    AwardLine:
      type: object
      x-include: [ForfeitLine]
      required: [after_deal, points, counted]
      properties:
        after_deal: {type: integer, description: How many deals came before it.}
        points: {type: integer}
        counted: {type: boolean, description: False when it follows a deal that is not counted.}
    FaultLine:
      required: [seq]
      properties:
        seq: {type: integer, description: 'The `fault` event that reported it. A fault that the cards or a result show has its deal''s seq, and goes only with that deal.'}
        decided_by: {type: integer, description: 'The seq of the decision that ended its `review`.'}
    Finding:
      properties:
        seq: {type: integer, description: 'On a sheet, the `fault` event that reported it.'}
    SheetWarnings: {type: array, items: {$ref: '#/components/schemas/SheetWarning'}}
    SheetWarning:
      type: object
      required: [code, message]
      properties:
        code: {$ref: '#/components/schemas/SheetWarningCode'}
        message: {$ref: '#/components/schemas/Message'}
    SheetWarningCode:
      type: string
      x-codes:
        annonces_both_sides: On a deal. Both sides' annonces were entered, and both are scored.
        deal_unscored: On a deal. The fault that stopped it is struck, so it neither scores nor counts until it is amended.
        late_fault_not_applied: On a deal. Its typed score leaves points to a side that has a late fault.
        board_repeated: On a deal. Its board is already on the sheet.
        deal_repeated: On a deal. Its result has the contract and declarer of the deal before, which its cards had already finished.
        belote_alone: A side is past the target by a belote alone.
        target_not_exceeded: A side is exactly at a target that must be exceeded.
        tied_past_target: Both sides are past the target, with equal totals.
        deal_must_end: A penalty or an award took a side to the target, and a deal must end first.
        ended_by_leader: An `end` named a seat of the side that led, so there is no winner.
    SheetCsv:
      type: string
      description: >-
        With `Accept: text/csv`. A row for each deal, fault and award, in UTF-8 with a byte order mark. French has
        semicolons, and English commas. Text that could start a formula gets an apostrophe.
    ScoreItemCode:
      x-codes:
        typed_score: A side's score, as typed in a `score` event.
    AssumptionCode:
      x-codes:
        misdealer_dealt_first: No first dealer was given, so the player who misdealt is taken to be.
        held_in_typed_score: Belote. A typed or adjusted score is taken to include the points held over.
        late_fault_unnamed: A side is named only in `late_faults`, so no tolerance is used.
    Problem:
      properties:
        findings:
          description: With `illegal_move`, what the move would have been ruled.
          type: array
          items: {$ref: '#/components/schemas/Finding'}
    ErrorCode:
      x-codes:
        illegal_move: 422. A strict game refuses an illegal call or card, and records nothing.
