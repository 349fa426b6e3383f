openapi: 3.1.0
info:
  title: Arbitre
  version: 1.2.0
  summary: A referee for contract bridge, belote coinchée and classic belote.
  description: |
    Send a bid sequence or a trick history; get legality, revoke verdicts and scores.

    - Illegal play is an answer, not an error: 200, with `legal: false` and `findings`.
    - Errors are RFC 9457 problem documents, with a stable `code` and a pointer to each fault.
    - Prose follows `?lang=`, else `Accept-Language`, else English. Codes never change.
    - Later releases add fields and codes, so ignore those that you do not know. `x-codes` lists today's.
    - Every response has an `X-Request-ID`, which the service's logs repeat. You may send your own.
    - Requests are read as people type them. Responses are always canonical.
servers:
  - url: /
tags:
  - {name: bridge, description: Rulings under the 2017 Laws of Duplicate Bridge}
  - {name: coinche, description: Rulings under a named coinche rulebook}
  - {name: belote, description: Rulings under a named rulebook of classic belote}
  - {name: service, description: The service itself}
security:
  - {}
  - ApiKey: []
paths: {}
components:
  securitySchemes:
    ApiKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: Needed under `/v1` only where the operator has set keys, and never for a game's stream.
  parameters:
    Lang:
      name: lang
      in: query
      description: The language of the prose.
      schema: {type: string, enum: [en, fr]}
  responses:
    Problem:
      description: A problem document. 400 is unreadable, 422 invalid or impossible.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Seat: {type: string, enum: [N, E, S, W], description: 'In order of play, in both games.'}
    Side: {type: string, enum: [NS, EW]}
    Card: {type: string, pattern: '^[SHDC][AKQJT2-9]$', description: Suit then rank., examples: [HK]}
    Cards: {type: array, items: {$ref: '#/components/schemas/Card'}}
    Clauses:
      type: array
      items: {type: string}
      description: Clauses of the rulebook in `rules`; or `house_rule`.
    Message: {type: string, description: Whole sentences to read aloud.}
    BySide:
      type: object
      required: [NS, EW]
      properties:
        NS: {type: integer}
        EW: {type: integer}
    Problem:
      type: object
      required: [type, title, status, code, detail, errors]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {$ref: '#/components/schemas/ErrorCode'}
        detail: {type: string}
        errors: {type: array, items: {$ref: '#/components/schemas/FieldError'}}
    FieldError:
      type: object
      required: [pointer, detail]
      properties:
        pointer: {type: string, description: A JSON Pointer into the request., examples: [/cards/17]}
        detail: {type: string}
    ErrorCode:
      type: string
      x-codes:
        unreadable_body: 400. The body is empty, is not JSON or is nested too deeply.
        bad_request: 400, 414 or 431. The request is not well-formed HTTP, or its head is too long.
        api_key_required: 401. The operator demands a key, and `X-API-Key` is missing or wrong.
        not_found: 404. No route has this path.
        method_not_allowed: 405. The route takes another method.
        too_slow: 408. The body did not arrive in time.
        too_large: 413. The body is over the limit.
        invalid_request: 422. A field is unknown, missing or unreadable.
        invalid_rules: 422. The preset or a house rule is unknown or incoherent.
        impossible_record: 422. No table could have seen this, such as a card played twice.
        rate_limited: 429. Too many requests. `Retry-After` gives the seconds to wait.
        internal_error: 500. A fault of the service's own.
    _Notation:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
    _Rules:
      type: object
      x-include: [_Notation]
      properties:
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties: {type: [string, integer, boolean]}
