paths:
  /v1/tournaments:
    post:
      operationId: createTournament
      tags: [tournaments]
      summary: Start a stored tournament
      description: Whoever sends the same `Idempotency-Key` and body gets the same tokens, so make the key a random UUID and keep it secret.
      parameters:
        - {$ref: '#/components/parameters/Lang'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewTournament'}
            example:
              game: belote
              rules: belote-concours
              seed: 7
              teams: [Les As, Les Valets, Dix de der]
      responses:
        '201':
          description: The organiser's view, and the tournament's two tokens.
          headers:
            Location: {schema: {type: string}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CreatedTournament'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      tags: [tournaments]
      summary: Read a tournament, and with the organiser's token its whole room
      security: [{GameToken: []}, {SpectatorToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/Lang'}
        - {name: If-None-Match, in: header, schema: {type: string}}
      responses:
        '200':
          description: 'The state, as this token may see it. `Accept: text/csv` gives the standings as a spreadsheet.'
          headers:
            ETag: {schema: {type: string}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
            text/csv:
              schema: {type: string}
        '304': {description: The state is still the one that `If-None-Match` names.}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
    delete:
      operationId: deleteTournament
      tags: [tournaments]
      summary: Remove a tournament and its tables' games
      security: [{GameToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/Lang'}
      responses:
        '204': {description: It is gone.}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
  /v1/tournaments/{id}/events:
    post:
      operationId: appendTournamentEvents
      tags: [tournaments]
      summary: Add events to a tournament, all or nothing
      description: >-
        A `draw` or an `end` first copies the totals of the round's finished games into the log, as `table_result`
        events, so `seq` can grow by more than was sent. It locks those games, and gets a 409 while a table has no
        result. If the service stops in the middle of a draw, the old round stands with all its results: send the draw
        again. Some of its games may stay locked until the tournament's next event.
      security: [{GameToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/Lang'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewTournamentEvents'}
            example:
              after: 0
              events: [{type: draw}]
      responses:
        '200':
          description: The organiser's view just after these events, with the tables' games as they are now.
          headers:
            Idempotent-Replayed:
              description: Present when an earlier request with this key made the write.
              schema: {type: string, enum: ['true']}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
    get:
      operationId: listTournamentEvents
      tags: [tournaments]
      summary: Read a tournament's log, a page at a time
      security: [{GameToken: []}, {SpectatorToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/After'}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 1000}}
        - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The events that follow `after`, each draw with its pairings. The public sees no `note`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
  /v1/tournaments/{id}/stream:
    get:
      operationId: streamTournament
      tags: [tournaments]
      summary: Follow a tournament and its tables, as server-sent events
      security: [{GameToken: []}, {SpectatorToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/After'}
        - name: Last-Event-ID
          in: header
          description: Takes the place of `after`.
          schema: {type: integer, minimum: 0, maximum: 2147483647}
        - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: |
            As a game's stream, with a `Tournament` as each `state`, and two more kinds of message, which have no `id`.
            A `state` message has `seq` and `state`. It comes when a table's game changes a result, and first if the client has missed no event.
            A `table` message, for the organiser only, is the `TableProgress` of a game that has moved on.
            Messages come at most five times a second, so one may stand for several cards.
          content:
            text/event-stream:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
components:
  schemas:
    Problem:
      properties:
        tables: {type: array, items: {type: integer}, description: 'With `round_unfinished`, the tables that have no result.'}
    ErrorCode:
      x-codes:
        table_game: 403. The game belongs to a tournament, and is deleted only with it.
        referee_only: 403. A table's token cannot give or take back an `award`, an `adjust` or a `forfeit`.
        game_locked: 409. The tournament has closed this table, so its game takes no more events.
        round_unfinished: 409. A stored tournament's draw or end is waiting for some tables.
    NewTournament:
      type: object
      x-include: [TournamentLog]
      required: [game]
      properties:
        game: {type: string, enum: [belote, coinche]}
    NewTournamentEvents:
      type: object
      x-include: [_NewEvents]
      properties:
        events: {type: array, minItems: 1, maxItems: 10000, items: {$ref: '#/components/schemas/TournamentEvent'}}
    TableGame:
      type: object
      description: A table's live game, in the organiser's view. The organiser's own token also reads and writes it.
      required: [id, token, spectator_token]
      properties:
        id: {type: string}
        token: {type: string, description: 'Reads and writes this one game until it is locked, and cannot delete it.'}
        spectator_token: {type: string}
    TournamentTable:
      properties:
        game: {$ref: '#/components/schemas/TableGame'}
    TableOfTournament:
      type: object
      description: In the game of a tournament's table. Its log may hold `lock` and `unlock` lines, which only the service writes.
      required: [id, round, table, locked]
      properties:
        id: {type: string, description: The tournament's id.}
        round: {type: integer}
        table: {type: integer}
        locked: {type: boolean}
    CoincheGame:
      properties:
        tournament: {$ref: '#/components/schemas/TableOfTournament'}
    BeloteGame:
      properties:
        tournament: {$ref: '#/components/schemas/TableOfTournament'}
    TableProgress:
      type: object
      required: [round, table, NS, EW, game, seq, updated_at, locked, finished, totals, winner, deals, deals_left, phase, faults, referred]
      properties:
        round: {type: integer}
        table: {type: integer}
        NS: {type: integer, description: A team's number.}
        EW: {type: integer}
        game: {type: string, description: The id of the table's game.}
        seq: {type: integer, description: 'The game''s `seq`: 0 at a table that has not used it.'}
        updated_at: {type: [string, 'null'], format: date-time}
        locked: {type: boolean}
        finished: {type: boolean}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf: [{$ref: '#/components/schemas/Side'}, {type: 'null'}]
        deals: {type: integer, description: The finished deals on its sheet.}
        deals_left: {type: [integer, 'null'], description: Null in a game to a target.}
        phase: {type: [string, 'null'], description: 'That of the deal being played card by card, if there is one.'}
        faults: {type: array, items: {$ref: '#/components/schemas/FaultLine'}}
        referred: {type: array, items: {type: integer}, description: The numbers of the deals that wait for the referee's decision.}
    Tournament:
      type: object
      description: >-
        A finished game's totals count at once, unless the organiser has typed that table's result.
        The public sees all of this but `seed`, `warnings`, `room` and each table's `game`.
      x-include: [_TournamentState]
      properties:
        id: {type: string}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time, description: The last write to the tournament's own log.}
        expires_at: {type: string, format: date-time}
        room: {type: array, items: {$ref: '#/components/schemas/TableProgress'}, description: The games of the round that is being played.}
    CreatedTournament:
      type: object
      x-include: [Tournament]
      required: [token, spectator_token]
      properties:
        token: {type: string, description: 'The organiser''s. It does everything, here and in every table''s game.'}
        spectator_token: {type: string, description: Reads the public view.}
