tags:
  - {name: tournaments, description: 'A belote or coinche tournament, from the draw to the ranking'}
paths:
  /v1/belote/tournament:
    post:
      operationId: runBeloteTournament
      tags: [tournaments]
      summary: Draw and rank a belote tournament, storing nothing
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentLog'}
            example:
              rules: belote-concours
              seed: 7
              teams: [Les As, Les Valets, Dix de der]
              events:
                - {type: draw}
                - {type: table_result, round: 1, table: 1, totals: {NS: 1000, EW: 944}}
                - {type: draw}
      responses: &stateless
        '200':
          description: 'The state after the events. `Accept: text/csv` gives the standings as a spreadsheet.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentState'}
            text/csv:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/coinche/tournament:
    post:
      operationId: runCoincheTournament
      tags: [tournaments]
      summary: Draw and rank a coinche tournament, storing nothing
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentLog'}
            example:
              format: knockout
              teams: [Les As, Les Valets, Dix de der, Sans atout]
              events: [{type: draw}]
      responses: *stateless
components:
  schemas:
    TournamentFormat:
      type: string
      enum: [swiss, random, pools, knockout]
      description: |
        - `swiss`: round 1 is drawn, and then neighbours in the ranking meet.
        - `random`: every round is drawn. Both have as few rematches as any pairing could.
        - `pools`: pools of four or three, and then a knockout. Five teams make one pool.
        - `knockout`: a drawn bracket, with byes in its first round.
    RankingCriterion:
      type: string
      enum: [points, wins, difference, against, head_to_head, best_round]
      description: Fewer points `against` is better. `head_to_head` counts wins among teams that are level, if they have all met.
    Allowance:
      description: >-
        Points for a round that is not played. `mean` is the round's mean total. `half` is half of what a table
        shares: 972 over 12 deals of belote, and the mean where the rules fix no sum.
      oneOf: [{type: string, enum: [half, mean]}, {type: integer, minimum: 0, maximum: 1000000}]
    TournamentSeed:
      description: >-
        The same seed gives the same draws. The default is 0, or a random one for a stored tournament. Teams are ordered
        by a SHA-256 hash of the seed, the round and their number.
      oneOf: [{type: integer, format: int64, minimum: -9007199254740991, maximum: 9007199254740991}, {type: string, minLength: 1, maxLength: 80}]
    TournamentLog:
      type: object
      x-include: [_Rules]
      properties:
        name: {type: string, maxLength: 80}
        seed: {$ref: '#/components/schemas/TournamentSeed'}
        teams:
          type: array
          maxItems: 2048
          items: {type: string, maxLength: 80}
          description: At most 512 names, numbered from 1. Empty ones are skipped, and spaces are tidied.
        format: {$ref: '#/components/schemas/TournamentFormat'}
        rounds: {type: integer, minimum: 1, maximum: 20, description: For `swiss` and `random`. The default is 4.}
        qualifiers: {type: integer, minimum: 2, maximum: 512, description: 'For `pools`, the teams that reach the main draw. The default is two a pool.'}
        consolation: {type: boolean, description: 'A second bracket, for those who do not qualify from their pool or who lose the first round of a `knockout`.'}
        play_for_places: {type: boolean, description: 'The losers in a bracket go on, for the lower places.'}
        ranking:
          type: array
          minItems: 1
          maxItems: 6
          uniqueItems: true
          items: {$ref: '#/components/schemas/RankingCriterion'}
          description: 'In order. The default is `points`, `wins`, `difference`.'
        bye:
          $ref: '#/components/schemas/Allowance'
          description: >-
            The bye goes to the lowest team that has had none, or to the next one up if that saves a rematch. It adds
            nothing to the difference. Sitting out in a pool or a bracket scores nothing, and pools are compared by
            their average game.
        bye_wins: {type: boolean, description: 'Whether a bye is a win. By default, only when `ranking` begins with `wins`.'}
        walkover: {$ref: '#/components/schemas/Allowance'}
        events: {type: array, maxItems: 10000, items: {$ref: '#/components/schemas/TournamentEvent'}}
    TournamentEvent:
      discriminator: {propertyName: type}
      oneOf:
        - {$ref: '#/components/schemas/EnterTeamEvent'}
        - {$ref: '#/components/schemas/RenameTeamEvent'}
        - {$ref: '#/components/schemas/WithdrawTeamEvent'}
        - {$ref: '#/components/schemas/DrawEvent'}
        - {$ref: '#/components/schemas/RedrawEvent'}
        - {$ref: '#/components/schemas/AddRoundEvent'}
        - {$ref: '#/components/schemas/TableResultEvent'}
        - {$ref: '#/components/schemas/WalkoverEvent'}
        - {$ref: '#/components/schemas/TeamAwardEvent'}
        - {$ref: '#/components/schemas/EndTournamentEvent'}
        - {$ref: '#/components/schemas/UndoTournamentEvent'}
    _TournamentEvent:
      type: object
      required: [type]
      properties:
        at: {type: string, format: date-time}
    _TeamEvent:
      type: object
      x-include: [_TournamentEvent]
      required: [team]
      properties:
        team: {type: integer, minimum: 1, maximum: 512}
    _TableEvent:
      type: object
      x-include: [_TournamentEvent]
      required: [round, table]
      properties:
        round: {type: integer, minimum: 1, maximum: 20}
        table: {type: integer, minimum: 1, maximum: 256}
    EnterTeamEvent:
      type: object
      description: >-
        A new team by its `name`, or a `team` that had withdrawn. It plays from the next draw, and scores nothing for
        rounds that it missed. Once pools are drawn it needs the spare seat of a pool of three. A bracket takes no new team.
      x-include: [_TournamentEvent]
      properties:
        type: {type: string, enum: [enter]}
        name: {type: string, minLength: 1, maxLength: 80}
        team: {type: integer, minimum: 1, maximum: 512}
    RenameTeamEvent:
      type: object
      x-include: [_TeamEvent]
      required: [name]
      properties:
        type: {type: string, enum: [rename]}
        name: {type: string, minLength: 1, maxLength: 80}
    WithdrawTeamEvent:
      type: object
      description: The team keeps its points and is drawn no more. If its table has no result, that is a walkover until one is given.
      x-include: [_TeamEvent]
      properties:
        type: {type: string, enum: [withdraw]}
    Pairing:
      type: object
      required: [teams]
      properties:
        teams:
          type: array
          maxItems: 2
          items: {type: integer, minimum: 1, maximum: 512}
          description: North-South then East-West, who take the next table; one team that sits out; or none, for a gap in a bracket.
        pool: {type: integer, minimum: 1, maximum: 512, description: In a round of pools.}
        place: {type: integer, minimum: 1, maximum: 512, description: 'In a knockout, the best place that these teams can reach: 1 in the main draw. The winners of neighbouring pairings meet next.'}
    _Draw:
      type: object
      x-include: [_TournamentEvent]
      properties:
        round: {type: integer, minimum: 1, maximum: 20, description: 'If given, it must be the round that is paired.'}
        pairings: {type: array, maxItems: 512, items: {$ref: '#/components/schemas/Pairing'}, description: 'If given, they are taken as they are.'}
    DrawEvent:
      type: object
      description: Pairs the next round, once every table of the latest has a result. A log holds at most 100 draws and redraws.
      x-include: [_Draw]
      properties:
        type: {type: string, enum: [draw]}
    RedrawEvent:
      type: object
      description: Pairs the latest round again, with new lots and the teams and results as they now are. A table that has totals must stay as it is.
      x-include: [_Draw]
      properties:
        type: {type: string, enum: [redraw]}
    AddRoundEvent:
      type: object
      description: Plans one more round of `swiss` or `random`, even after an `end`.
      x-include: [_TournamentEvent]
      properties:
        type: {type: string, enum: [add_round]}
    TableTotals:
      type: object
      required: [NS, EW]
      properties:
        NS: {type: integer, minimum: -1000000, maximum: 1000000}
        EW: {type: integer, minimum: -1000000, maximum: 1000000}
    TableResultEvent:
      type: object
      description: A table's totals, in any round. They replace any earlier result or walkover, and change no draw.
      x-include: [_TableEvent]
      required: [totals]
      properties:
        type: {type: string, enum: [table_result]}
        totals: {$ref: '#/components/schemas/TableTotals'}
        winner: {$ref: '#/components/schemas/Side'}
        belotes: {type: integer, minimum: 0, maximum: 200, description: 'How many the sheet shows, for the check of its sum.'}
        capots: {type: integer, minimum: 0, maximum: 200}
        source: {type: string, enum: [paper, game], description: '`game` marks totals copied from a live game, whose bonuses need not be declared.'}
    AbsentSide: {type: string, enum: [NS, EW, both]}
    WalkoverEvent:
      type: object
      description: The side that came wins, with the set-up's `walkover` points, which by default are those of a bye.
      x-include: [_TableEvent]
      required: [absent]
      properties:
        type: {type: string, enum: [walkover]}
        absent: {$ref: '#/components/schemas/AbsentSide'}
    TeamAwardEvent:
      type: object
      description: A bonus or a penalty. It changes the team's points and difference, and no win.
      x-include: [_TeamEvent]
      required: [points]
      properties:
        type: {type: string, enum: [award]}
        points: {type: integer, minimum: -1000000, maximum: 1000000}
        note: {type: string, maxLength: 500}
    EndTournamentEvent:
      type: object
      description: Closes the tournament after its latest round, even if more were planned. Results can still be corrected.
      x-include: [_TournamentEvent]
      properties:
        type: {type: string, enum: [end]}
    UndoTournamentEvent:
      type: object
      description: Voids the latest event still in force. A `draw` or an `end` takes with it the results that were copied from live games just before it.
      x-include: [_TournamentEvent]
      properties:
        type: {type: string, enum: [undo]}
