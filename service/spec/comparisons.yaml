paths:
  /v1/bridge/traveller:
    post:
      operationId: scoreBridgeTraveller
      tags: [bridge]
      summary: Compare the results of one board
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Traveller'}
            example:
              method: matchpoints
              board: 2
              results:
                - {ns: '1', ew: '5', contract: 4S, declarer: N, declarer_tricks: 10}
                - {ns: '2', ew: '6', score_ns: 170}
                - {ns: '3', ew: '7', weighted: [{weight: 60, score_ns: 620}, {weight: 40, score_ns: -100}]}
                - {ns: '4', ew: '8', artificial: {NS: A+, EW: A-}}
      responses:
        '200':
          description: Each table's points, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScoredTraveller'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/bridge/standings:
    post:
      operationId: rankBridgePairs
      tags: [bridge]
      summary: Rank the pairs of an event
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PairsEvent'}
            example:
              method: matchpoints
              boards:
                - board: 1
                  results: [{ns: '1', ew: '2', score_ns: 420}, {ns: '3', ew: '4', score_ns: 170}]
                - board: 2
                  results: [{ns: '1', ew: '3', score_ns: -100}, {ns: '2', ew: '4', score_ns: -140}]
      responses:
        '200':
          description: 'The ranking. `Accept: text/csv` gives it as a spreadsheet.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Standings'}
            text/csv:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/bridge/match:
    post:
      operationId: scoreBridgeMatch
      tags: [bridge]
      summary: Score a team match in IMPs and victory points
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TeamMatch'}
            example:
              boards:
                - {board: 1, open: {contract: 4S, declarer: N, declarer_tricks: 10}, closed: {score_ns: 170}}
                - {board: 2, open: {score_ns: -100}, closed: {score_ns: 110}}
      responses:
        '200':
          description: Each board's swing, and the result.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScoredMatch'}
        4XX: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    ScoringMethod: {type: string, enum: [matchpoints, butler, cross_imps]}
    _Conditions:
      type: object
      properties:
        method: {$ref: '#/components/schemas/ScoringMethod'}
        factoring:
          type: string
          enum: [neuberg, simple, none, ascherman]
          description: |
            Matchpoints, on a board with fewer results than expected. The default is `neuberg`.
            With n results to compare out of E expected, m raw matchpoints become:
            - `neuberg`: (m + 1) × E / n − 1, with a top of 2(E − 1).
            - `simple`: m × (E − 1) / (n − 1), with the same top.
            - `none`: m, with a top of 2(n − 1). The percentages are those of `simple`, but a short board weighs less in
              the standings.
            - `ascherman`: (m + 1) × E / n, with a top of 2E.
        expected:
          type: integer
          minimum: 1
          maximum: 1000000
          description: Matchpoints. The results of a full board; by default the most entries on one, byes apart.
        drop:
          type: integer
          minimum: 0
          maximum: 10000
          description: >-
            Butler. The scores left out of the datum at each end; 1 by default. Fewer are left out if none would remain.
            The mean goes to the nearest ten, with halves away from zero.
        average:
          type: boolean
          description: >-
            Cross-IMPs. Divide by the number of comparisons; true by default. Without it, `A+` is 3 IMPs a comparison.
    _TableResult:
      type: object
      properties:
        score_ns:
          type: integer
          minimum: -7600
          maximum: 7600
          description: Always North-South's. With a contract too, the two must agree.
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`. As on paper, it may give the tricks and the declarer too: `4S+1`, `3NT=`, `4SX W -2`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
    EntryOutcome:
      type: object
      description: >-
        One outcome of a weighted score (12C1(c)). A contract beside the list holds for each. The weights need only add
        up to within a hundredth, so 33, 33 and 33 are thirds. To the other tables, an outcome of 60% is 0.6 of a
        result.
      x-include: [_TableResult]
      required: [weight]
      properties:
        weight: {type: number, exclusiveMinimum: 0, maximum: 100, description: 'The weights make 100, or 1.'}
    EntryAward:
      type: [string, number]
      description: >-
        An artificial score (12C2), as `A+`, `A`, `A-` or a percentage. The first three are 60%, 50% and 40%, or +3, 0
        and −3 IMPs. In standings, `A+` rises to the pair's own score on the other boards and `A-` falls to it
        (12C2(c)), before any penalty and with all the boards as one sitting. A percentage stays as it is given.
    EntryAwards:
      type: object
      required: [NS, EW]
      properties:
        NS: {$ref: '#/components/schemas/EntryAward'}
        EW: {$ref: '#/components/schemas/EntryAward'}
    EntrySideScore:
      type: object
      description: One side's part of a split score.
      x-include: [_TableResult]
      properties:
        weighted: {type: array, maxItems: 10, items: {$ref: '#/components/schemas/EntryOutcome'}}
        artificial: {$ref: '#/components/schemas/EntryAward'}
    EntrySplit:
      type: object
      description: A score for each side (12C1(f)).
      required: [NS, EW]
      properties:
        NS: {$ref: '#/components/schemas/EntrySideScore'}
        EW: {$ref: '#/components/schemas/EntrySideScore'}
    TravellerEntry:
      type: object
      description: >-
        One table. It has one of `score_ns`, `contract`, `artificial`, `weighted`, `split` and `bye`. A contract is
        scored with the `board` or `vulnerable` of the entry, or else of its board, or else of the other entries or room.
        With a `score_ns`, its declarer may be left out. A pass-out is 0. With a split score, each direction is compared
        with its own side's part. An artificial score is compared with nobody, and a lone result gets an average.
      x-include: [_TableResult, _Board]
      properties:
        ns: {type: [string, integer], maxLength: 120, description: The pair's name or number.}
        ew: {type: [string, integer], maxLength: 120, description: The pair's name or number.}
        artificial: {$ref: '#/components/schemas/EntryAwards'}
        weighted: {type: array, maxItems: 10, items: {$ref: '#/components/schemas/EntryOutcome'}}
        split: {$ref: '#/components/schemas/EntrySplit'}
        bye: {type: boolean, description: 'The board was not played here, and does not count.'}
    BoardTraveller:
      type: object
      x-include: [_Conditions, _Board]
      required: [results]
      properties:
        results: {type: array, minItems: 1, maxItems: 20000, items: {$ref: '#/components/schemas/TravellerEntry'}}
    Traveller:
      type: object
      x-include: [BoardTraveller, _Notation]
    PairsEvent:
      type: object
      description: >-
        The event's own method and options override those of its travellers, which hold at most 100,000 results in all.
        An option that it leaves out is taken from the travellers, which must agree. Every result needs both names, but
        an artificial score needs one, so it can go to a pair that sits out. Case, spacing and a number's leading zeros
        do not make a new pair. The default limit on a body, 2 MiB, holds about 40,000 results.
      x-include: [_Conditions, _Notation]
      required: [boards]
      properties:
        by_direction: {type: boolean, description: 'Rank North-South and East-West apart, as in a Mitchell.'}
        boards: {type: array, minItems: 1, maxItems: 1000, items: {$ref: '#/components/schemas/BoardTraveller'}}
        penalties: {type: array, maxItems: 1000, items: {$ref: '#/components/schemas/PairPenalty'}}
    PairPenalty:
      type: object
      description: A procedural penalty (Law 90), with one of `points` and `percent`. No other pair gains by it.
      required: [pair]
      properties:
        pair: {type: [string, integer], maxLength: 120, description: The pair's name or number.}
        direction: {$ref: '#/components/schemas/Side'}
        points: {type: number, exclusiveMinimum: 0, description: 'The IMPs taken off, or the matchpoints at 2 a win.'}
        percent: {type: number, exclusiveMinimum: 0, description: Matchpoints only. A share of one board's top.}
        note: {type: string, minLength: 1, maxLength: 120, description: 'The reason, for your own records.'}
    MatchBoard:
      type: object
      x-include: [_Board]
      required: [open, closed]
      properties:
        open: {$ref: '#/components/schemas/TravellerEntry'}
        closed: {$ref: '#/components/schemas/TravellerEntry'}
    TeamMatch:
      type: object
      description: |
        Home sits North-South in the open room.
        - An artificial score in either room settles the board. If both rooms have one they are added, up to 3 IMPs.
          When the other room's result deserves more (86B), send an assigned score.
        - A bye in either room otherwise takes the board out of the match.
        - When the two teams' scores do not balance, each team gets the victory points of its own margin.
        - A margin that weighted scores leave fractional is rounded to a whole IMP, for the victory points only.
      x-include: [_Notation]
      required: [boards]
      properties:
        knockout: {type: boolean, description: 'Average scores that do not balance (12C4), and give no victory points.'}
        boards: {type: array, minItems: 1, maxItems: 256, items: {$ref: '#/components/schemas/MatchBoard'}}
    FiguresBySide:
      type: object
      required: [NS, EW]
      properties:
        NS: {type: number}
        EW: {type: number}
    FiguresByTeam:
      type: object
      required: [home, away]
      properties:
        home: {type: number}
        away: {type: number}
    _Compared:
      type: object
      required: [clauses, assumptions, warnings]
      properties:
        warnings: {type: array, items: {$ref: '#/components/schemas/ResultsWarning'}}
        clauses: {$ref: '#/components/schemas/Clauses'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    ResultsWarning:
      type: object
      description: Something that looks wrong, and was scored as it was sent.
      required: [code, pointer, message]
      properties:
        code: {$ref: '#/components/schemas/ResultsWarningCode'}
        pointer: {type: string, description: A JSON Pointer into the request.}
        message: {$ref: '#/components/schemas/Message'}
    ResultsWarningCode:
      type: string
      x-codes:
        impossible_score: No contract gives this score at the board's vulnerability, or at any if none is given.
        repeated_board: A match has this board number more than once; or standings do, with the same two pairs at a table.
        different_boards: An entry names another board than its traveller, its line of a match, or the entries that it is compared with.
        different_vulnerability: An entry is scored at another vulnerability than its board, or than the entries that it is compared with.
        repeated_pair: A traveller has this pair more than once in the same direction.
        few_boards: A pair is on at most half as many boards as most pairs, and at least two fewer.
        more_warnings: The list stops at 50.
    ScoredEntry:
      type: object
      required: [score_ns, points, percent]
      properties:
        ns: {type: string}
        ew: {type: string}
        score_ns: {type: [integer, 'null'], description: Null unless both sides have one plain score.}
        points:
          description: Matchpoints or IMPs, to six decimals. Null for a bye.
          oneOf: [{$ref: '#/components/schemas/FiguresBySide'}, {type: 'null'}]
        percent:
          description: Null at IMPs, and for a bye.
          oneOf: [{$ref: '#/components/schemas/FiguresBySide'}, {type: 'null'}]
    ScoredTraveller:
      type: object
      x-include: [_ScoredBoard, _Compared]
    CountedBoard:
      type: object
      x-include: [_ScoredBoard]
      required: [board]
      properties:
        board: {type: [integer, 'null']}
    _ScoredBoard:
      type: object
      required: [method, top, datum, results]
      properties:
        method: {$ref: '#/components/schemas/ScoringMethod'}
        top: {type: [integer, 'null'], description: 'Matchpoints, at 2 a win and 1 a tie.'}
        datum: {type: [integer, 'null'], description: 'Butler, as a North-South score.'}
        datum_ew: {type: integer, description: 'The datum for East-West pairs, as a North-South score, if a split score makes it differ.'}
        results: {type: array, items: {$ref: '#/components/schemas/ScoredEntry'}}
    RankedPair:
      type: object
      required: [rank, tied, name, direction, boards, points, percent, imps_per_board]
      properties:
        rank: {type: [integer, 'null'], description: Null for a pair with no result to compare.}
        tied: {type: boolean}
        name: {type: string}
        direction:
          description: Null unless `by_direction` was asked for.
          oneOf: [{$ref: '#/components/schemas/Side'}, {type: 'null'}]
        boards: {type: integer}
        points: {type: number, description: The total of matchpoints or IMPs.}
        percent: {type: [number, 'null'], description: Ranks the pairs at matchpoints.}
        imps_per_board: {type: [number, 'null'], description: Ranks the pairs at IMPs.}
        penalty: {type: number, description: 'What penalties took off `points`, if there are any.'}
    Standings:
      type: object
      x-include: [_Compared]
      required: [method, ranking, boards]
      properties:
        method: {$ref: '#/components/schemas/ScoringMethod'}
        ranking: {type: array, items: {$ref: '#/components/schemas/RankedPair'}}
        boards:
          type: array
          items: {$ref: '#/components/schemas/CountedBoard'}
          description: Each traveller as it counted in the ranking, in the order sent.
    Swing:
      type: object
      required: [imps]
      properties:
        board: {type: integer}
        imps: {type: [number, 'null'], description: Signed for home. Null when the board does not count.}
        away_imps: {type: number, description: 'Signed for away, if the two do not balance.'}
    ScoredMatch:
      type: object
      description: '`imps` is what each team won; `margin` is that less what it lost.'
      x-include: [_Compared]
      required: [boards, imps, margin, victory_points]
      properties:
        boards: {type: array, items: {$ref: '#/components/schemas/Swing'}}
        imps: {$ref: '#/components/schemas/FiguresByTeam'}
        margin: {$ref: '#/components/schemas/FiguresByTeam'}
        victory_points:
          description: Null in a knockout, or when no board counts.
          oneOf: [{$ref: '#/components/schemas/FiguresByTeam'}, {type: 'null'}]
