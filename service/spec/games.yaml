tags:
  - {name: games, description: 'Live games, stored and shared between the phones at a table'}
paths:
  /v1/games:
    post:
      operationId: createGame
      tags: [games]
      summary: Start a live game
      description: >-
        Whoever sends the same `Idempotency-Key` and body gets the same tokens, so make the key a random UUID and keep
        it secret. The retry must have the same `X-API-Key`. It gets the game as it began, for as long as an idle game
        is kept, and a deleted game begins again. A key of under 22 characters, or of under 8 different ones, is
        honoured only for ten minutes and from the same network address; otherwise it starts another game. The service
        cannot tell that a long key is predictable.
      parameters:
        - {$ref: '#/components/parameters/Lang'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
        - {$ref: '#/components/parameters/GameView'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGame'}
            example:
              game: coinche
              players: {N: Nord, E: Est, S: Sud, W: Ouest}
      responses:
        '201':
          description: The game after any `events`, and its two tokens.
          headers:
            Location: {schema: {type: string}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CreatedGame'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
  /v1/games/{id}:
    get:
      operationId: getGame
      tags: [games]
      summary: Read a game's state
      security: [{GameToken: []}, {SpectatorToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/Lang'}
        - {name: If-None-Match, in: header, schema: {type: string}}
        - {$ref: '#/components/parameters/GameView'}
      responses:
        '200':
          description: The state, as this token may see it.
          headers:
            ETag: {schema: {type: string}, description: 'It differs by language, view and token, and is weak on a compressed answer.'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
            text/csv:
              schema: {$ref: '#/components/schemas/SheetCsv'}
        '304': {description: The state is still the one that `If-None-Match` names.}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
    delete:
      operationId: deleteGame
      tags: [games]
      summary: Remove a game and its log
      security: [{GameToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/Lang'}
      responses:
        '204': {description: It is gone.}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
  /v1/games/{id}/events:
    post:
      operationId: appendEvents
      tags: [games]
      summary: Add events, all or nothing
      description: An illegal event is recorded and ruled on, unless the game is `strict`. An impossible one gets a 422, and a stale `after` a 409 with the game's `seq`.
      security: [{GameToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/Lang'}
        - {$ref: '#/components/parameters/IdempotencyKey'}
        - {$ref: '#/components/parameters/GameView'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewEvents'}
            example:
              after: 0
              events:
                - {type: result, contract: 100H, declarer: N, declarer_points: 112}
      responses:
        '200':
          description: The state just after these events.
          headers:
            Idempotent-Replayed:
              description: Present when an earlier request with this key made the write.
              schema: {type: string, enum: ['true']}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
    get:
      operationId: listEvents
      tags: [games]
      summary: Read the log, a page at a time
      security: [{GameToken: []}, {SpectatorToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/After'}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 1000}}
        - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The events that follow `after`, in order, undone ones included.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
  /v1/games/{id}/stream:
    get:
      operationId: streamGame
      tags: [games]
      summary: Follow a game, as server-sent events
      security: [{GameToken: []}, {SpectatorToken: []}]
      parameters:
        - {$ref: '#/components/parameters/GameId'}
        - {$ref: '#/components/parameters/After'}
        - name: Last-Event-ID
          in: header
          description: Takes the place of `after`.
          schema: {type: integer, minimum: 0, maximum: 2147483647}
        - {$ref: '#/components/parameters/Lang'}
        - {$ref: '#/components/parameters/GameView'}
      responses:
        '200':
          description: |
            One unnamed message for each event, whose `id` is its number and whose data is a `StreamMessage`.
            A `reset` message has `seq` and `state`, and replaces what the client knows. It comes first when `after` is beyond the log, and later if the store loses events.
            A `deleted` message ends the stream. Comments serve as heartbeats.
          content:
            text/event-stream:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
components:
  securitySchemes:
    GameToken: {type: http, scheme: bearer, description: 'A game''s `token`, or to read, its `spectator_token`.'}
    SpectatorToken: {type: apiKey, in: query, name: token, description: 'A game''s `spectator_token`, for a browser''s `EventSource`.'}
  parameters:
    GameId: {name: id, in: path, required: true, schema: {type: string}}
    GameView:
      name: view
      in: query
      description: With `brief`, the state's `deals`, `faults` and `awards` hold only the latest of each, and it has `counts`.
      schema: {type: string, enum: [full, brief], default: full}
    After:
      name: after
      in: query
      description: The number of events that the caller already has.
      schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        New for each request, and the same for its retries, which then get the first answer. That is the state just
        after the first write, even if others have written since. A retry may differ in spacing, the order of fields and
        the language. A key belongs to one game and lasts as long as it does, and a refused write does not use it up.
      schema: {type: string, minLength: 1, maxLength: 255}
  responses:
    GameUnavailable:
      description: Try again. A write may have been recorded, so keep its `Idempotency-Key`.
      headers:
        Retry-After: {schema: {type: integer}}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Problem:
      properties:
        seq: {type: integer, description: 'With `stale_seq`, the number of events that the game has.'}
    ErrorCode:
      x-codes:
        invalid_token: 401. The game's token is missing or wrong.
        read_only_token: 403. The spectator token cannot write.
        game_not_found: 404. The game never was, was deleted or has expired.
        stale_seq: 409. `after` is not the game's `seq`.
        idempotency_key_reused: 422. The key first came with another body.
        game_full: 422. The game holds as many events as it may.
        game_busy: 503. Other writes kept arriving first.
        game_too_new: 503. A later release of the service stored this game.
        too_many_streams: 503. The worker has no room for another stream.
        store_unavailable: 503. The store of games is not answering.
    NewGame:
      type: object
      x-include: [_Rules, _Players]
      required: [game]
      properties:
        game: {type: string, enum: [bridge, coinche, belote]}
        scoring: {$ref: '#/components/schemas/Scoring'}
        events:
          description: >-
            Its first events, all or nothing. With a state's set-up and its log, this makes a copy. A game holds at most
            250 deals, and a deal 500 events in force. A request with hundreds of corrections may be refused, so send it
            in parts.
          type: array
          maxItems: 10000
          items:
            anyOf: [{$ref: '#/components/schemas/BridgeGameEvent'}, {$ref: '#/components/schemas/CoincheGameEvent'}, {$ref: '#/components/schemas/BeloteGameEvent'}]
    NewEvents:
      anyOf: [{$ref: '#/components/schemas/NewBridgeEvents'}, {$ref: '#/components/schemas/NewCoincheEvents'}, {$ref: '#/components/schemas/NewBeloteEvents'}]
    _NewEvents:
      type: object
      x-include: [_Notation]
      required: [events]
      properties:
        after: {type: integer, minimum: 0, maximum: 2147483647, description: 'The `seq` that the caller last saw. Without it, the events go at the end.'}
    NewBridgeEvents:
      type: object
      x-include: [_NewEvents]
      properties:
        events: {type: array, minItems: 1, maxItems: 10000, items: {$ref: '#/components/schemas/BridgeGameEvent'}}
    NewCoincheEvents:
      type: object
      x-include: [_NewEvents]
      properties:
        events: {type: array, minItems: 1, maxItems: 10000, items: {$ref: '#/components/schemas/CoincheGameEvent'}}
    _Screened:
      type: object
      properties:
        legal: {type: [boolean, 'null'], description: False when there is a finding. Null for a spectator.}
    BridgeOpenDeal: {type: object, x-include: [BridgeRuling, _Screened]}
    CoincheOpenDeal: {type: object, x-include: [CoincheRuling, _Screened]}
    _Dates:
      type: object
      required: [created_at, updated_at, expires_at]
      properties:
        created_at: {type: [string, 'null'], format: date-time, description: 'Null in a game from the first release, as are the others until its next write.'}
        updated_at: {type: [string, 'null'], format: date-time}
        expires_at: {type: [string, 'null'], format: date-time, description: 'When it is removed, unless it is written to.'}
    LineCounts:
      type: object
      description: Only with `view=brief`. How many lines of each kind the full state has.
      required: [deals, faults, awards]
      properties:
        deals: {type: integer}
        faults: {type: integer}
        awards: {type: integer}
    _Counted:
      type: object
      properties:
        counts: {$ref: '#/components/schemas/LineCounts'}
    BridgeGame:
      type: object
      x-include: [BridgeState, _Dates, _Counted]
      properties:
        id: {type: string}
        current:
          description: The ruling on the deal in progress.
          oneOf: [{$ref: '#/components/schemas/BridgeOpenDeal'}, {type: 'null'}]
    CoincheGame:
      type: object
      x-include: [CoincheState, _Dates, _Counted]
      properties:
        id: {type: string}
        current:
          description: The ruling on the deal in progress.
          oneOf: [{$ref: '#/components/schemas/CoincheOpenDeal'}, {type: 'null'}]
    Game:
      oneOf: [{$ref: '#/components/schemas/BridgeGame'}, {$ref: '#/components/schemas/CoincheGame'}, {$ref: '#/components/schemas/BeloteGame'}]
    _Tokens:
      type: object
      required: [token, spectator_token]
      properties:
        token: {type: string, description: 'Reads everything, writes and deletes.'}
        spectator_token:
          type: string
          description: |
            Only reads, and sees no concealed card.
            Finished deals look the same to both tokens. Otherwise a spectator gets:
            - no `hands` and no cards of an `annonce` event in the log, even after the deal, which an undo could reopen;
              nor dummy's hand;
            - only the `type` of an undone event, or of a `belote` where nothing was said. Send the latter once both its
              cards are played, or it hints at the other;
            - null for `legal` and `next.cards`, and always `partial` for `checked`;
            - no false belote or annonce, and no revoke, with its faults and assumptions, until an `attention` points it
              out. It then has no `legal_cards` and, once established, no `transfer`;
            - a bridge claim that waits on an unnoticed revoke as agreed, and scored without the hands, until the table
              settles it. If another revoke was pointed out in that deal, it shows as `pending`.
    CreatedBridgeGame: {type: object, x-include: [BridgeGame, _Tokens]}
    CreatedCoincheGame: {type: object, x-include: [CoincheGame, _Tokens]}
    CreatedGame:
      oneOf: [{$ref: '#/components/schemas/CreatedBridgeGame'}, {$ref: '#/components/schemas/CreatedCoincheGame'}, {$ref: '#/components/schemas/CreatedBeloteGame'}]
    LoggedEvent:
      type: object
      description: An event as it was sent, in canonical form. A spectator gets no `hands`, and only the `type` of an undone event.
      required: [type]
      properties:
        type: {type: string}
      additionalProperties: true
    EventPage:
      type: object
      required: [after, seq, more, events]
      properties:
        after: {type: integer, description: The first event here is number `after` + 1.}
        seq: {type: integer, description: The number of events in the whole log.}
        more: {type: boolean}
        events: {type: array, items: {$ref: '#/components/schemas/LoggedEvent'}}
    StreamMessage:
      type: object
      description: '`state` comes with the latest event, and not with those that the client is catching up on.'
      required: [seq]
      properties:
        seq: {type: integer}
        event: {$ref: '#/components/schemas/LoggedEvent'}
        state: {$ref: '#/components/schemas/Game'}
