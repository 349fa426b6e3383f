# Built by `make spec` from service/spec/. Edit the files there.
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
- {url: /}
tags:
- {name: bridge, description: Rulings under the 2017 Laws of Duplicate Bridge}
- {name: coinche, description: Rulings under a named coinche rulebook}
- {name: belote, description: Rulings under a named rulebook of classic belote}
- {name: service, description: The service itself}
- {name: games, description: 'Live games, stored and shared between the phones at a table'}
- {name: rulesets, description: The rulebooks and their options}
- {name: tournaments, description: 'A belote or coinche tournament, from the draw to the ranking'}
security:
- {}
- ApiKey: []
paths:
  /v1/bridge/laws:
    get:
      operationId: listBridgeLaws
      tags: [bridge]
      summary: The title of each clause that a bridge ruling can cite
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The clauses, in the order of the 2017 Laws.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeLaws'}
              example:
                clauses:
                - {clause: 64A1, title: Revoke trick won by the offender}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/bridge/revoke:
    post:
      operationId: ruleBridgeRevoke
      tags: [bridge]
      summary: Rule on a revoke from a few answers, with no record of the cards
      description: Send the facts known so far, starting with none. Add each answer under the question's
        `field` and send them all again. The verdict comes within five questions.
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RevokeFacts'}
            example: {offender: defender, played_on: true, trick: 4, won_by: offender, later_tricks: 2,
              contract: 4S, declarer: S, board: 1, declarer_tricks: 8}
      responses:
        '200':
          description: The verdict, or the next question.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RevokeAnswer'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/Problem'}
  /v1/bridge/deal:
    post:
      operationId: ruleBridgeDeal
      tags: [bridge]
      summary: Rule on a deal, at any point of it
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeDeal'}
            example:
              board: 1
              contract: 4S
              declarer: S
              cards: [HK, H2, S3, H5, DA, D2, D3, D4, H7, H8, HA, H3]
              declarer_tricks: 8
      responses:
        '200':
          description: The ruling, whether or not the play was legal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/Problem'}
  /v1/bridge/auction:
    post:
      operationId: ruleBridgeAuction
      tags: [bridge]
      summary: Rule on a bid sequence
      description: |
        No `choice` or `attention` is required. Where a record just carries on, the ruling lists what it supposed:
        - `noticed_before_lead`: calls follow an inadmissible double, and no lead does. The auction goes back to the
          double (36A).
        - `noticed_after_lead`: a lead, a claim or `declarer_tricks` follows them. The double counts for nothing, and
          the later calls stand (36C).
        - `ruled_at_once`: calls follow a bid above seven, which a pass has replaced. An `attention` after them cancels
          them (38B, 38D).
        - `comparability_not_ruled`: partner bid, or the lead was faced, before the director ruled. No restriction
          applies.
        - `dealer_opened`, `dealer_accepted`: the dealer calls after the fourth hand did. A bid that does not beat that
          call opens the auction (28B), and any other call accepts it (29A).
        - `taken_as_accepted`, `taken_as_refused`: a third player calls while a choice is due. An insufficient bid
          stands, and a call out of turn or a change of call is cancelled.
        - `missed_turn_unnoticed`: a lead is made although a player missed a turn. The contract is the one played.
        - `not_a_slip`, `slip_mended`: nobody ruled on a late second call. It mended no slip, unless two more calls
          follow the final pass.
        - `repeat_changed`: another call stands where one had to be repeated. The Laws are silent, and it is taken as a
          deliberate change.

        A player need not wait for a forced pass (28A). A call out of turn vanishes if the opponent whose turn it was
        calls first (28B). Three passes do not end the auction if a player missed a turn (17D3). After a withdrawn call
        that silences nobody (25B), or whose penalty is already fixed (36B), the director is asked about comparability
        only after the final pass, and only if the offender defends.
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeAuction'}
            example:
              dealer: N
              calls: [1S, pass, 2S, X, 4S, pass, pass, pass]
      responses:
        '200':
          description: The ruling, up to the contract.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/Problem'}
  /v1/bridge/legal-cards:
    post:
      operationId: listBridgeLegalCards
      tags: [bridge]
      summary: The cards that a hand may play to a trick
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LegalCardsRequest'}
            example:
              strain: S
              hand: [SA, H7, H2, D9]
              trick: [HK]
      responses:
        '200':
          description: The legal cards, and why.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalCards'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/Problem'}
  /v1/bridge/score:
    post:
      operationId: scoreBridgeDeal
      tags: [bridge]
      summary: Score a deal from its outcome
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeScoreRequest'}
            example: {contract: 4SX, declarer: S, vulnerable: NS, declarer_tricks: 10}
      responses:
        '200':
          description: The score, line by line.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeScore'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/Problem'}
  /v1/bridge/batch:
    post:
      operationId: ruleBridgeBatch
      tags: [bridge]
      summary: Rule on many deals
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeBatch'}
            example:
              deals:
              - {board: 1, contract: 3NT, declarer: N, declarer_tricks: 10}
              - dealer: E
                calls: [1S, 1H]
      responses:
        '200':
          description: A ruling or an error for each deal, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeRulings'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/Problem'}
  /v1/belote/deal:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The ruling, whether or not the play was legal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: ruleBeloteDeal
      tags: [belote]
      summary: Rule on a deal, at any point of it
      parameters:
      - {$ref: '#/components/parameters/Lang'}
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
  /v1/belote/auction:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The ruling, up to the take.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: ruleBeloteAuction
      tags: [belote]
      summary: Rule on the two rounds of taking
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteAuction'}
            example:
              dealer: W
              turned: H9
              calls: [pass, pass, pass, pass, S]
  /v1/belote/legal-cards:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The legal cards, and why.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalCards'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: listBeloteLegalCards
      tags: [belote]
      summary: The cards that a hand may play to a trick
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LegalCardsRequest'}
            example:
              strain: H
              hand: [H7, S7]
              trick: [CT, H9]
  /v1/belote/score:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The score, line by line.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteScore'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: scoreBeloteDeal
      tags: [belote]
      summary: Score a deal from its outcome
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteScoreRequest'}
            example: {declarer: N, declarer_points: 81}
  /v1/belote/compare:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: For each preset, the score or the reason why it has none.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Comparison'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: compareBeloteRules
      tags: [belote]
      summary: Score one deal under every preset, and under any house rules
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteScoreRequest'}
            example:
              declarer: N
              declarer_points: 81
              house_rules: {tie: takers_fail}
  /v1/belote/batch:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: A ruling or an error for each deal, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteRulings'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: ruleBeloteBatch
      tags: [belote]
      summary: Rule on many deals
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteBatch'}
            example:
              deals:
              - dealer: W
                turned: H9
                calls: [pass, H]
              - dealer: N
                turned: H9
                calls: [S]
  /v1/belote/sample:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: A complete deal request, ready to post. The same seed gives the same deal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteDeal'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: sampleBeloteDeal
      tags: [belote]
      summary: Make a deal to test with, legal or with one fault
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteSampleRequest'}
            example: {seed: 7, fault: revoke}
  /v1/belote/sheet:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The state of the game.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BeloteState'}
            text/csv:
              schema: {$ref: '#/components/schemas/SheetCsv'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: keepBeloteSheet
      tags: [belote]
      summary: Add up a whole game from its events
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteSheet'}
            example:
              events:
              - {type: result, declarer: N, declarer_points: 81}
              - {type: result, declarer: E, declarer_points: 100, belote: EW}
  /v1/coinche/deal:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The ruling, whether or not the play was legal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: ruleCoincheDeal
      tags: [coinche]
      summary: Rule on a deal, at any point of it
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheDeal'}
            example:
              dealer: W
              calls: [80H, pass, pass, pass, pass]
              cards: [SA, D7, S8, S9, SK, ST]
  /v1/coinche/auction:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The ruling, up to the contract.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheRuling'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: ruleCoincheAuction
      tags: [coinche]
      summary: Rule on a bid sequence
      description: 'Where only the takers answer a coinche, two bare passes are theirs and close the auction.
        Some apps go round the table instead, so a third call is read that way if it is a pass or a surcoinche,
        and is bare or names the second taker; the assumption is `defender_passed_after_coinche`. A lead
        takes nobody''s call away: the call stands, the card stays led, and the leader gets `auction_not_closed`.
        Any call may follow the lead itself. A coinche or a surcoinche may follow until its author has
        played to that lead, and a timed surcoinche has its seconds whatever is played.'
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheAuction'}
            example:
              dealer: W
              calls: [80H, 90S, 100H, 'E:X', pass, pass]
  /v1/coinche/legal-cards:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The legal cards, and why.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LegalCards'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: listCoincheLegalCards
      tags: [coinche]
      summary: The cards that a hand may play to a trick
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LegalCardsRequest'}
            example:
              strain: H
              hand: [HT, S7]
              trick: [CT, H9]
  /v1/coinche/score:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The score, line by line.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheScore'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: scoreCoincheDeal
      tags: [coinche]
      summary: Score a deal from its outcome
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheScoreRequest'}
            example: {contract: 100HX, declarer: N, declarer_points: 92}
  /v1/coinche/batch:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: A ruling or an error for each deal, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheRulings'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: ruleCoincheBatch
      tags: [coinche]
      summary: Rule on many deals
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheBatch'}
            example:
              deals:
              - dealer: W
                calls: [80H, pass, pass, pass, pass]
              - dealer: N
                calls: [90S, 80H]
  /v1/bridge/traveller:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: Each table's points, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScoredTraveller'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: scoreBridgeTraveller
      tags: [bridge]
      summary: Compare the results of one board
      parameters:
      - {$ref: '#/components/parameters/Lang'}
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
              - ns: '3'
                ew: '7'
                weighted:
                - {weight: 60, score_ns: 620}
                - {weight: 40, score_ns: -100}
              - ns: '4'
                ew: '8'
                artificial: {NS: A+, EW: A-}
  /v1/bridge/standings:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: 'The ranking. `Accept: text/csv` gives it as a spreadsheet.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Standings'}
            text/csv:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: rankBridgePairs
      tags: [bridge]
      summary: Rank the pairs of an event
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PairsEvent'}
            example:
              method: matchpoints
              boards:
              - board: 1
                results:
                - {ns: '1', ew: '2', score_ns: 420}
                - {ns: '3', ew: '4', score_ns: 170}
              - board: 2
                results:
                - {ns: '1', ew: '3', score_ns: -100}
                - {ns: '2', ew: '4', score_ns: -140}
  /v1/bridge/match:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: Each board's swing, and the result.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScoredMatch'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: scoreBridgeMatch
      tags: [bridge]
      summary: Score a team match in IMPs and victory points
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TeamMatch'}
            example:
              boards:
              - board: 1
                open: {contract: 4S, declarer: N, declarer_tricks: 10}
                closed: {score_ns: 170}
              - board: 2
                open: {score_ns: -100}
                closed: {score_ns: 110}
  /v1/bridge/import:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: Every board, damaged or not, in the order of the file.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedFile'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: importBridgeFile
      tags: [bridge]
      summary: Read a PBN or LIN file, rule on each board and audit it
      description: |
        The format and the encoding are detected. A file holds at most 32 MiB and 20,000 boards.
        Past that, or past 250,000 rows of score tables or a report of 128 MiB, the answer is 413.

        What is read:
        - UTF-8, UTF-16 and UTF-32; else the ISO 8859 or Windows `charset=` of a `%` line; else Windows-1252 or Latin-1.
        - PBN 2.1's import format: `#` and `##`, comments, notes, `AP`, `*`, `+`, `^I`, `^S`, `^R`, `^L`, a swapped
          declarer, and results and scores by side. A tag of over 50,000 characters may be left unread.
        - ScoreTables with any columns, with `Multiplicity`, and with `A+`, `A`, `A-`, a percentage or `Bye` in place of
          a score.
        - LIN single hands, one board a line or many, tournament records, and team matches with their list of results.
        - Hand-viewer links that hold the deal, in `lin=` or in `n=`, `e=`, `s=`, `w=`, `a=` and `p=`.

        The kinds of error in the PBN standard's conformance files are treated as follows.
        - The board's `error`: an unreadable dealer, vulnerability, hand, declarer, result, call or card; a card dealt
          twice; a hand of the wrong size; a card that its column's seat does not hold; two leads to a trick; a call
          after `+`.
        - A warning: a contract, declarer or result against the auction or play; an auction that starts with the wrong
          seat; a needless `^` mark; a contract with no declarer; a result with no contract; an unreadable Score;
          missing quotes; stray text; `#` where it is forbidden; a card after `+`.
        - A finding: an unmarked revoke or insufficient bid; an inadmissible double or redouble.
        - Tolerated: unknown tags and values; a tag repeated with the same value; dates and rounds in any form; tabs,
          control characters and long lines; `1N`, `5Hearts` and double spaces; suit letters in a hand, or a dot after
          its clubs; a deal with no hand; an empty auction or play; a second `+` in the play; faults in suffixes, NAGs
          and note numbers; faults in tags that are not used, such as ScoreIMP, ScoreRubberHistory, OptimumScore and
          tables other than ScoreTable.
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: |
              [Board "1"]
              [Deal "N:AKQ2.K73.J52.Q84 J97.QJT9.T96.KJ9 T863.A84.AKQ.A65 54.652.8743.T732"]
              [Declarer "N"]
              [Contract "4S"]
              [Result "11"]
              [Score "NS 420"]
          multipart/form-data:
            schema: {$ref: '#/components/schemas/FileUpload'}
  /v1/bridge/export:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: PBN 2.1, which the import route reads back to the same rulings.
          content:
            text/x-pbn:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: exportBridgeDeals
      tags: [bridge]
      summary: Write deals as PBN
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ExportRequest'}
            example:
              event: Tuesday pairs
              date: '2025-03-04'
              deals:
              - board: 1
                hands: N:AKQ2.K73.J52.Q84 J97.QJT9.T96.KJ9 T863.A84.AKQ.A65 54.652.8743.T732
                calls: [1S, pass, 4S, pass, pass, pass]
                cards: [HQ, HA, H2, H3]
                declarer_tricks: 11
  /v1/qr-code:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The code, to draw dark on light with a margin of four modules.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/QrCode'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: drawQrCode
      tags: [service]
      summary: A QR code for a spectator link
      description: The text is neither stored nor logged.
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/QrCodeRequest'}
            example: {text: 'http://localhost:8000/#sheet'}
  /v1/coinche/compare:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: For each preset, the score or the reason why it has none.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Comparison'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: compareCoincheRules
      tags: [coinche]
      summary: Score one deal under every preset
      description: With `house_rules`, the table's own rules are added to the results, as `house_rules`.
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheScoreRequest'}
            example: {contract: 100HX, declarer: N, declarer_points: 92}
  /v1/bridge/sample:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: A complete deal request, ready to post. The same seed gives the same deal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeDeal'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: sampleBridgeDeal
      tags: [bridge]
      summary: Make a deal to test with, legal or with one fault
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SampleRequest'}
            example: {seed: 7, fault: revoke}
  /v1/coinche/sample:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: A complete deal request, ready to post. The same seed gives the same deal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheDeal'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: sampleCoincheDeal
      tags: [coinche]
      summary: Make a deal to test with, legal or with one fault
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SampleRequest'}
            example: {seed: 7, fault: revoke}
  /v1/bridge/sheet:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The same state as a live game's.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BridgeState'}
            text/csv:
              schema: {$ref: '#/components/schemas/SheetCsv'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: keepBridgeSheet
      tags: [bridge]
      summary: Add up a whole game, storing nothing
      parameters:
      - {$ref: '#/components/parameters/Lang'}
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
  /v1/coinche/sheet:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: The same state as a live game's.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CoincheState'}
            text/csv:
              schema: {$ref: '#/components/schemas/SheetCsv'}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: keepCoincheSheet
      tags: [coinche]
      summary: Add up a whole game, storing nothing
      parameters:
      - {$ref: '#/components/parameters/Lang'}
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
  /v1/belote/tournament:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: 'The state after the events. `Accept: text/csv` gives the standings as a spreadsheet.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentState'}
            text/csv:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: runBeloteTournament
      tags: [tournaments]
      summary: Draw and rank a belote tournament, storing nothing
      parameters:
      - {$ref: '#/components/parameters/Lang'}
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
              - type: table_result
                round: 1
                table: 1
                totals: {NS: 1000, EW: 944}
              - {type: draw}
  /v1/coinche/tournament:
    post:
      responses:
        '503': {$ref: '#/components/responses/Problem'}
        '200':
          description: 'The state after the events. `Accept: text/csv` gives the standings as a spreadsheet.'
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TournamentState'}
            text/csv:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
      operationId: runCoincheTournament
      tags: [tournaments]
      summary: Draw and rank a coinche tournament, storing nothing
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TournamentLog'}
            example:
              format: knockout
              teams: [Les As, Les Valets, Dix de der, Sans atout]
              events:
              - {type: draw}
  /v1/bridge/dispute:
    post:
      operationId: settleBridgeDispute
      tags: [bridge]
      summary: Settle a dispute from a few answers, with no record of the cards
      description: Send the facts known so far, starting with none. Add each answer under the question's
        `field` and send them all again. Facts that cannot both be true get a 422 that points at the two.
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BridgeDispute'}
            example: {situation: revoke}
      responses:
        '200':
          description: The ruling, or the next question.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisputeAnswer'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/coinche/dispute:
    post:
      operationId: settleCoincheDispute
      tags: [coinche]
      summary: Settle a dispute from a few answers, with no record of the cards
      description: Send the facts known so far, starting with none. Add each answer under the question's
        `field` and send them all again. Facts that cannot both be true get a 422 that points at the two.
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheDispute'}
            example: {situation: must_play}
      responses:
        '200':
          description: The ruling, or the next question.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisputeAnswer'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/belote/dispute:
    post:
      operationId: settleBeloteDispute
      tags: [belote]
      summary: Settle a dispute from a few answers, with no record of the cards
      description: Send the facts known so far, starting with none. Add each answer under the question's
        `field` and send them all again. Facts that cannot both be true get a 422 that points at the two.
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BeloteDispute'}
            example: {situation: must_play}
      responses:
        '200':
          description: The ruling, or the next question.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisputeAnswer'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/games:
    post:
      operationId: createGame
      tags: [games]
      summary: Start a live game
      description: Whoever sends the same `Idempotency-Key` and body gets the same tokens, so make the
        key a random UUID and keep it secret. The retry must have the same `X-API-Key`. It gets the game
        as it began, for as long as an idle game is kept, and a deleted game begins again. A key of under
        22 characters, or of under 8 different ones, is honoured only for ten minutes and from the same
        network address; otherwise it starts another game. The service cannot tell that a long key is
        predictable.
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
            Location:
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CreatedGame'}
          links:
            Append:
              operationId: appendEvents
              parameters: {id: $response.body#/id}
            Read:
              operationId: getGame
              parameters: {id: $response.body#/id}
            List:
              operationId: listEvents
              parameters: {id: $response.body#/id}
            Follow:
              operationId: streamGame
              parameters: {id: $response.body#/id}
            Delete:
              operationId: deleteGame
              parameters: {id: $response.body#/id}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
  /v1/games/{id}:
    get:
      operationId: getGame
      tags: [games]
      summary: Read a game's state
      security:
      - GameToken: []
      - SpectatorToken: []
      - GameToken: []
        ApiKey: []
      parameters:
      - {$ref: '#/components/parameters/GameId'}
      - {$ref: '#/components/parameters/Lang'}
      - name: If-None-Match
        in: header
        schema: {type: string}
      - {$ref: '#/components/parameters/GameView'}
      responses:
        '200':
          description: The state, as this token may see it.
          headers:
            ETag:
              schema: {type: string}
              description: It differs by language, view and token, and is weak on a compressed answer.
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
      security:
      - GameToken: []
      - GameToken: []
        ApiKey: []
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
      description: An illegal event is recorded and ruled on, unless the game is `strict`. An impossible
        one gets a 422, and a stale `after` a 409 with the game's `seq`.
      security:
      - GameToken: []
      - GameToken: []
        ApiKey: []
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
              schema:
                type: string
                enum: ['true']
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
          links:
            Append:
              operationId: appendEvents
              parameters: {id: $request.path.id}
            Read:
              operationId: getGame
              parameters: {id: $request.path.id}
            List:
              operationId: listEvents
              parameters: {id: $request.path.id}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
    get:
      operationId: listEvents
      tags: [games]
      summary: Read the log, a page at a time
      security:
      - GameToken: []
      - SpectatorToken: []
      - GameToken: []
        ApiKey: []
      parameters:
      - {$ref: '#/components/parameters/GameId'}
      - {$ref: '#/components/parameters/After'}
      - name: limit
        in: query
        schema: {type: integer, minimum: 1, maximum: 1000, default: 1000}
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
      security:
      - GameToken: []
      - SpectatorToken: []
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
  /v1/tournaments:
    post:
      responses:
        '201':
          links:
            Append:
              operationId: appendTournamentEvents
              parameters: {id: $response.body#/id}
            Read:
              operationId: getTournament
              parameters: {id: $response.body#/id}
            List:
              operationId: listTournamentEvents
              parameters: {id: $response.body#/id}
            Follow:
              operationId: streamTournament
              parameters: {id: $response.body#/id}
            Delete:
              operationId: deleteTournament
              parameters: {id: $response.body#/id}
          description: The organiser's view, and the tournament's two tokens.
          headers:
            Location:
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CreatedTournament'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
      operationId: createTournament
      tags: [tournaments]
      summary: Start a stored tournament
      description: Whoever sends the same `Idempotency-Key` and body gets the same tokens, so make the
        key a random UUID and keep it secret.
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
  /v1/rulesets:
    get:
      operationId: listRulesets
      tags: [rulesets]
      summary: Every rulebook, a club's own included, with all that a settings screen needs
      parameters:
      - {$ref: '#/components/parameters/Lang'}
      - name: game
        in: query
        description: Only this game's presets.
        schema:
          type: string
          enum: [bridge, coinche, belote]
      - {$ref: '#/components/parameters/RulesetView'}
      responses:
        '200':
          description: The presets, each game's default first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetsInView'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/rulesets/{id}:
    get:
      operationId: getRuleset
      tags: [rulesets]
      summary: One preset
      parameters:
      - name: id
        in: path
        required: true
        schema: {type: string}
        example: lanespirit
      - {$ref: '#/components/parameters/Lang'}
      - {$ref: '#/components/parameters/RulesetView'}
      responses:
        '200':
          description: Each option with its value, its choices, and its clause or assumption.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetInView'}
        4XX: {$ref: '#/components/responses/Problem'}
  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Whether the process is alive
      responses:
        '200':
          description: It is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
  /readyz:
    get:
      operationId: getReadiness
      tags: [service]
      summary: Whether requests can be served, and the state of the store
      description: Still 200 when the store is down or refuses writes, since only live games need it.
      responses:
        '200':
          description: The stateless routes work. Live games do too, unless `status` is `degraded`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Readiness'}
  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Prometheus metrics, summed over the workers
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain:
              schema: {type: string}
  /openapi.yaml:
    get:
      operationId: getOpenapi
      tags: [service]
      summary: This description
      responses:
        '200': {description: 'OpenAPI 3.1, as `application/yaml`.'}
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      tags: [tournaments]
      summary: Read a tournament, and with the organiser's token its whole room
      security:
      - GameToken: []
      - SpectatorToken: []
      parameters:
      - {$ref: '#/components/parameters/GameId'}
      - {$ref: '#/components/parameters/Lang'}
      - name: If-None-Match
        in: header
        schema: {type: string}
      responses:
        '200':
          description: 'The state, as this token may see it. `Accept: text/csv` gives the standings as
            a spreadsheet.'
          headers:
            ETag:
              schema: {type: string}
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
      security:
      - GameToken: []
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
      description: 'A `draw` or an `end` first copies the totals of the round''s finished games into the
        log, as `table_result` events, so `seq` can grow by more than was sent. It locks those games,
        and gets a 409 while a table has no result. If the service stops in the middle of a draw, the
        old round stands with all its results: send the draw again. Some of its games may stay locked
        until the tournament''s next event.'
      security:
      - GameToken: []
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
              events:
              - {type: draw}
      responses:
        '200':
          description: The organiser's view just after these events, with the tables' games as they are
            now.
          headers:
            Idempotent-Replayed:
              description: Present when an earlier request with this key made the write.
              schema:
                type: string
                enum: ['true']
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tournament'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/GameUnavailable'}
    get:
      operationId: listTournamentEvents
      tags: [tournaments]
      summary: Read a tournament's log, a page at a time
      security:
      - GameToken: []
      - SpectatorToken: []
      parameters:
      - {$ref: '#/components/parameters/GameId'}
      - {$ref: '#/components/parameters/After'}
      - name: limit
        in: query
        schema: {type: integer, minimum: 1, maximum: 1000, default: 1000}
      - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The events that follow `after`, each draw with its pairings. The public sees no
            `note`.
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
      security:
      - GameToken: []
      - SpectatorToken: []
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
  securitySchemes:
    ApiKey: {type: apiKey, in: header, name: X-API-Key, description: 'Needed under `/v1` only where the
        operator has set keys, and never for a game''s stream.'}
    GameToken: {type: http, scheme: bearer, description: 'A game''s `token`, or to read, its `spectator_token`.'}
    SpectatorToken: {type: apiKey, in: query, name: token, description: 'A game''s `spectator_token`,
        for a browser''s `EventSource`.'}
  parameters:
    Lang:
      name: lang
      in: query
      description: The language of the prose.
      schema:
        type: string
        enum: [en, fr]
    GameId:
      name: id
      in: path
      required: true
      schema: {type: string}
    GameView:
      name: view
      in: query
      description: With `brief`, the state's `deals`, `faults` and `awards` hold only the latest of each,
        and it has `counts`.
      schema:
        type: string
        enum: [full, brief]
        default: full
    After:
      name: after
      in: query
      description: The number of events that the caller already has.
      schema: {type: integer, minimum: 0, maximum: 2147483647, default: 0}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: New for each request, and the same for its retries, which then get the first answer.
        That is the state just after the first write, even if others have written since. A retry may differ
        in spacing, the order of fields and the language. A key belongs to one game and lasts as long
        as it does, and a refused write does not use it up.
      schema: {type: string, minLength: 1, maxLength: 255}
    RulesetView:
      name: view
      in: query
      description: With `brief`, a rulebook comes without its `options`.
      schema:
        type: string
        enum: [full, brief]
        default: full
  responses:
    Problem:
      description: A problem document. 400 is unreadable, 422 invalid or impossible.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    GameUnavailable:
      description: Try again. A write may have been recorded, so keep its `Idempotency-Key`.
      headers:
        Retry-After:
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Seat:
      type: string
      enum: [N, E, S, W]
      description: In order of play, in both games.
    Side:
      type: string
      enum: [NS, EW]
    Card:
      type: string
      pattern: ^[SHDC][AKQJT2-9]$
      description: Suit then rank.
      examples: [HK]
    Cards:
      type: array
      items: {$ref: '#/components/schemas/Card'}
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
        errors:
          type: array
          items: {$ref: '#/components/schemas/FieldError'}
        seq: {type: integer, description: 'With `stale_seq`, the number of events that the game has.'}
        findings:
          description: With `illegal_move`, what the move would have been ruled.
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        tables:
          type: array
          items: {type: integer}
          description: With `round_unfinished`, the tables that have no result.
    FieldError:
      type: object
      required: [pointer, detail]
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the request.
          examples: [/cards/17]
        detail: {type: string}
    ErrorCode:
      type: string
      x-codes: {unreadable_body: '400. The body is empty, is not JSON or is nested too deeply.', bad_request: '400,
          414 or 431. The request is not well-formed HTTP, or its head is too long.', api_key_required: '401.
          The operator demands a key, and `X-API-Key` is missing or wrong.', not_found: 404. No route
          has this path., method_not_allowed: 405. The route takes another method., too_slow: 408. The
          body did not arrive in time., too_large: 413. The body is over the limit., invalid_request: '422.
          A field is unknown, missing or unreadable.', invalid_rules: 422. The preset or a house rule
          is unknown or incoherent., impossible_record: '422. No table could have seen this, such as a
          card played twice.', rate_limited: 429. Too many requests. `Retry-After` gives the seconds to
          wait., internal_error: 500. A fault of the service's own., unreadable_file: '400. The file is
          empty, holds no board, or is neither PBN nor LIN.', invalid_token: 401. The game's token is
          missing or wrong., read_only_token: 403. The spectator token cannot write., game_not_found: '404.
          The game never was, was deleted or has expired.', stale_seq: 409. `after` is not the game's
          `seq`., idempotency_key_reused: 422. The key first came with another body., game_full: 422.
          The game holds as many events as it may., game_busy: 503. Other writes kept arriving first.,
        game_too_new: 503. A later release of the service stored this game., too_many_streams: 503. The
          worker has no room for another stream., store_unavailable: 503. The store of games is not answering.,
        server_busy: 503. Other large requests have taken the worker's memory. Send this one again., illegal_move: '422.
          A strict game refuses an illegal call or card, and records nothing.', table_game: '403. The
          game belongs to a tournament, and is deleted only with it.', referee_only: '403. A table''s
          token cannot give or take back an `award`, an `adjust` or a `forfeit`.', game_locked: '409.
          The tournament has closed this table, so its game takes no more events.', round_unfinished: 409.
          A stored tournament's draw or end is waiting for some tables.}
    Finding:
      properties:
        fate:
          type: string
          enum: [pending, accepted, cancelled]
          description: Irregular bridge calls. What became of the call.
        must_pass: {$ref: '#/components/schemas/ForcedPasses'}
        may_forbid:
          type: array
          items:
            type: string
            enum: [S, H, D, C]
          description: Irregular bridge calls. Declarer may forbid one of these suits when the offender's
            partner first has the lead.
        duty:
          type: string
          enum: [follow_suit, restriction, penalty_card, play_a_card, ruff, overtrump, undertrump]
          description: What a revoke failed to do. At bridge, `restriction` is declarer's option, and
            `play_a_card` is a missed trick, which has no `card`.
        suit:
          type: [string, 'null']
          description: Revokes. The suit not played, or null if no one suit was due.
        noticed: {type: boolean, description: 'Whether anyone has pointed it out. If not, a bridge verdict
            is for a revoke pointed out in time, where the record ends, and `next` still follows the table.
            At coinche and belote it stays out of the sheet''s `faults` until it is, or the deal ends.'}
        established:
          type: [boolean, 'null']
          description: Bridge revokes. Null when that is for the director to say. A card to the next trick,
            a named card, a claim or agreement to a claim establishes one. It is still corrected at trick
            12, which reopens a finished deal, and so are revokes by both sides on one trick if only one
            side has played to the next.
        action:
          type: string
          enum: [correct, corrected, play_on, director]
          description: Bridge revokes. What the table does about it.
        transfer:
          type: [integer, 'null']
          description: Bridge revokes. Null while later tricks can change it.
        transfer_range:
          type: array
          items: {type: integer}
          minItems: 2
          maxItems: 2
          description: Bridge revokes. The fewest and the most tricks that it can still cost.
        referral: {$ref: '#/components/schemas/Referral'}
        fault: {$ref: '#/components/schemas/FaultKind'}
        late: {type: boolean, description: Coinche and belote. True when a renonce or a misdeal was not
            caught at once.}
        withdrawn: {type: boolean}
        seconds: {type: number, description: Coinche and belote. The time that the player took.}
        void: {type: boolean, description: Coinche and belote. Whether a misdeal found late voids the
            deal.}
        on_ladder: {type: boolean, description: 'Coinche and belote. A misdeal found late also uses a
            tolerance, or costs the penalty.'}
        won:
          type: object
          description: Coinche and belote. What the opponents keep of a deal that they had won, when new
            calls follow its misdeal with no `deal` event.
          required: [side, points, next_dealer]
          properties:
            side: {$ref: '#/components/schemas/Side'}
            points: {type: integer}
            next_dealer: {$ref: '#/components/schemas/Seat'}
        breach:
          type: string
          enum: [shuffle, cutter, packets]
        after_deal: {type: boolean, description: Coinche and belote. The fault was reported once the deal
            was over.}
        cards: {$ref: '#/components/schemas/Cards'}
        legal_cards:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Card'}
          description: Coinche and belote revokes. Null when the hand is not fully known.
        code: {$ref: '#/components/schemas/FindingCode'}
        seat: {$ref: '#/components/schemas/Seat'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        call: {type: string}
        trick: {type: integer, description: Counts from 1.}
        card: {$ref: '#/components/schemas/Card'}
        equity: {$ref: '#/components/schemas/Equity'}
        seq: {type: integer, description: 'On a sheet, the `fault` event that reported it.'}
      type: object
      required: [code, seat, clauses, message]
    ForcedPasses:
      type: object
      description: The passes that this irregularity imposed, by seat, whether or not they have been made
        yet.
      properties:
        N: {$ref: '#/components/schemas/ForcedPass'}
        E: {$ref: '#/components/schemas/ForcedPass'}
        S: {$ref: '#/components/schemas/ForcedPass'}
        W: {$ref: '#/components/schemas/ForcedPass'}
    ForcedPass:
      type: string
      enum: [once, throughout]
    FindingCode:
      x-codes: {change_of_call: A bridge player's second call at one turn., forced_pass_ignored: 'A bid,
          double or redouble by a bridge player who had to pass.', exposed_card: A bridge card that was
          shown when it should not have been., dummy_spoke: 'Dummy questioned a defender, or drew attention
          to an irregularity during the play.', dummy_played: Dummy played a card without being told to.,
        misnamed_card: Declarer named a card of dummy's by a slip of the tongue., extra_card: A bridge
          player had put one card too many among his played cards., dummy_lost_rights: Dummy did something
          that costs him his rights., bid_slip: Coinche and belote. A reported slip in the bidding., misdeal: Coinche
          and belote. A reported misdeal., renonce: 'Coinche and belote. A renonce caught at once, which
          the table reports and the cards do not prove.', table_talk: 'Coinche and belote. A remark about
          one''s cards, or the call of a bonus that is not played.', slow_play: 'Coinche and belote. Too
          long over a card, reported or timed.', signalling: 'Coinche and belote. A reported signal, for
          the organiser.', irregular_deal: 'Coinche and belote. A wrong shuffle, cut or packet.', auction_not_closed: Coinche
          and belote. A card was led or shown before the last pass., changed_card: Coinche and belote.
          A legal card was taken back and changed. It counts as a renonce caught at once., false_belote: Coinche
          and belote. A belote called by a player who does not hold it., belote_not_called: Coinche and
          belote. A belote that is lost for want of its calls., false_annonce: Coinche and belote. An
          annonce declared by a player who does not hold it., void_annonce: 'Coinche and belote. An annonce
          declared too late, or with a card of another.', revoke: A card that the player was not allowed
          to play., out_of_turn: 'A call, lead or card out of turn.', insufficient_bid: A bid that does
          not beat the last one., inadmissible_double: A double or coinche that the auction does not allow.,
        inadmissible_redouble: A redouble or surcoinche that the auction does not allow., inadmissible_bid: A
          bid that the rules do not allow., call_after_auction: A call after the auction has closed.}
      type: string
    BridgeDispute:
      properties:
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        contract: {type: string, description: 'A contract code. With `declarer` and `declarer_tricks`,
            a ruling that moves tricks has a `result` and `events`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: 'At the table before any
            transfer, or as claimed.'}
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        situation:
          type: string
          enum: [revoke, lead_out_of_turn, premature_play, exposed_card, penalty_card, dummy_card, defective_trick,
            claim, insufficient_bid, call_out_of_turn, changed_call, inadmissible_double, wrong_hand,
            unauthorized_information, misinformation]
        offender:
          type: string
          enum: [declarer, dummy, defender, unknown]
          description: For `revoke`, `lead_out_of_turn`, `premature_play`, `exposed_card`, `defective_trick`.
        noticed:
          type: string
          enum: [in_time, after_next_call, after_round, unknown]
          description: For `revoke`, `defective_trick`.
        played_on:
          type: [boolean, string]
          description: For `revoke`. One of true, false or `unknown`.
        twelfth_trick:
          type: [boolean, string]
          description: For `revoke`, `defective_trick`. One of true, false or `unknown`.
        trick:
          type: [integer, string]
          description: For `revoke`, `lead_out_of_turn`, `defective_trick`. One of 1, 2, 3, 4, 5, 6, 7,
            8, 9, 10, 11, 12, 13 or `unknown`.
        hands_returned:
          type: [boolean, string]
          description: For `revoke`. One of true, false or `unknown`.
        repeat:
          type: [boolean, string]
          description: For `revoke`. One of true, false or `unknown`.
        both_sides:
          type: [boolean, string]
          description: For `revoke`. One of true, false or `unknown`.
        penalty_card:
          type: [boolean, string]
          description: For `revoke`. One of true, false or `unknown`.
        dummy_lost_rights:
          type: [boolean, string]
          description: For `revoke`. One of true, false or `unknown`.
        won_by:
          type: string
          enum: [offender, partner, opponent, unknown]
          description: For `revoke`.
        won_later:
          type: [boolean, string]
          description: For `revoke`. One of true, false or `unknown`.
        later_tricks:
          type: [integer, string]
          description: For `revoke`. One of 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 or `unknown`.
        other_revoke_exempt:
          type: [boolean, string]
          description: For `revoke`. One of true, false or `unknown`.
        transfer_applies:
          type: [boolean, string]
          description: For `revoke`, `defective_trick`. One of true, false or `unknown`.
        shown:
          type: string
          enum: [small, honour, deliberate, several, unknown]
          description: For `revoke`, `lead_out_of_turn`, `premature_play`, `exposed_card`, `penalty_card`,
            `defective_trick`.
        partner_on_lead:
          type: [boolean, string]
          description: For `revoke`, `lead_out_of_turn`, `premature_play`, `exposed_card`, `penalty_card`,
            `defective_trick`. One of true, false or `unknown`.
        other_penalty_card:
          type: [boolean, string]
          description: For `revoke`, `lead_out_of_turn`, `premature_play`, `exposed_card`, `penalty_card`,
            `defective_trick`. One of true, false or `unknown`.
        lead_option:
          type: string
          enum: [require, forbid, free_lead, unknown]
          description: For `revoke`, `lead_out_of_turn`, `premature_play`, `exposed_card`, `penalty_card`,
            `defective_trick`.
        other_card_choice:
          type: string
          enum: [accept, refuse, unknown]
          description: For `revoke`, `lead_out_of_turn`, `premature_play`, `exposed_card`, `penalty_card`,
            `defective_trick`.
        declarer_played_since:
          type: [boolean, string]
          description: For `revoke`, `lead_out_of_turn`, `premature_play`, `exposed_card`, `penalty_card`,
            `dummy_card`, `defective_trick`. One of true, false or `unknown`.
        failed_to_follow:
          type: [boolean, string]
          description: For `revoke`, `lead_out_of_turn`, `premature_play`, `exposed_card`, `penalty_card`,
            `defective_trick`. One of true, false or `unknown`.
        led_to:
          type: string
          enum: [first_trick, later_trick, last_trick, unknown]
          description: For `lead_out_of_turn`.
        since_opening_lead:
          type: string
          enum: [nothing, dummy_seen, declarer_spread, next_hand_played, face_down, unknown]
          description: For `lead_out_of_turn`.
        opening_choice:
          type: string
          enum: [accept, become_dummy, require, forbid, free_lead, unknown]
          description: For `lead_out_of_turn`.
        since_lead:
          type: string
          enum: [nothing, next_hand_played, proper_lead, wrong_defender_played, unknown]
          description: For `lead_out_of_turn`, `defective_trick`.
        lead_choice:
          type: string
          enum: [accept, refuse, unknown]
          description: For `lead_out_of_turn`, `defective_trick`.
        played_to:
          type: string
          enum: [this_trick, next_trick, unknown]
          description: For `lead_out_of_turn`, `premature_play`, `defective_trick`.
        partner_played:
          type: [boolean, string]
          description: For `lead_out_of_turn`, `premature_play`, `defective_trick`. One of true, false
            or `unknown`.
        both_hands_played:
          type: [boolean, string]
          description: For `lead_out_of_turn`, `premature_play`, `defective_trick`. One of true, false
            or `unknown`.
        dummy_jumped:
          type: [boolean, string]
          description: For `lead_out_of_turn`, `premature_play`, `defective_trick`. One of true, false
            or `unknown`.
        legal_card:
          type: [boolean, string]
          description: For `lead_out_of_turn`, `premature_play`, `defective_trick`. One of true, false
            or `unknown`.
        card_option:
          type: string
          enum: [highest, lowest, require, forbid, unknown]
          description: For `lead_out_of_turn`, `premature_play`, `defective_trick`.
        told_to_lead:
          type: [boolean, string]
          description: For `lead_out_of_turn`, `premature_play`, `defective_trick`. One of true, false
            or `unknown`.
        both_played_on:
          type: [boolean, string]
          description: For `lead_out_of_turn`, `premature_play`, `dummy_card`, `defective_trick`. One
            of true, false or `unknown`.
        shown_during:
          type: string
          enum: [before_auction, auction, after_auction, play, unknown]
          description: For `exposed_card`.
        partner_could_see:
          type: [boolean, string]
          description: For `exposed_card`. One of true, false or `unknown`.
        moment:
          type: string
          enum: [holder_to_play, partner_to_lead, other_card_played, unknown]
          description: For `penalty_card`.
        mishap:
          type: string
          enum: [not_named, misnamed, named_in_part, touched, unknown]
          description: For `dummy_card`.
        slip_of_tongue:
          type: [boolean, string]
          description: For `dummy_card`. One of true, false or `unknown`.
        touched_to_play:
          type: [boolean, string]
          description: For `dummy_card`. One of true, false or `unknown`.
        other_card_meant:
          type: [boolean, string]
          description: For `dummy_card`. One of true, false or `unknown`.
        declarer_said:
          type: string
          enum: [high, win, low, suit_only, rank_only, missing_card, anything, unknown]
          description: For `dummy_card`.
        defect:
          type: string
          enum: [no_card, two_cards, fifth_card, unknown]
          description: For `defective_trick`.
        both_faces_seen:
          type: [boolean, string]
          description: For `defective_trick`. One of true, false or `unknown`.
        meant_as_lead:
          type: [boolean, string]
          description: For `defective_trick`. One of true, false or `unknown`.
        side_won:
          type: [boolean, string]
          description: For `defective_trick`. One of true, false or `unknown`.
        objection:
          type: string
          enum: [doubted, partner_objects, agreement_withdrawn, concession_withdrawn, unknown]
          description: For `claim`.
        objected_at_once:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        in_correction_period:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        claim_choice:
          type: string
          enum: [director, play_on, unknown]
          description: For `claim`.
        doubt:
          type: string
          enum: [trump, finesse, new_line, partners_play, stated_line, unknown]
          description: For `claim`.
        trump_forgotten:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        trump_could_win:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        card_marked:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        worse_line:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        partner_could_err:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        line_fails:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        already_won:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        likely_won:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        could_be_lost:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        wrong_guess_costs:
          type: [boolean, string]
          description: For `claim`. One of true, false or `unknown`.
        claimer:
          type: string
          enum: [declarer, defender, unknown]
          description: For `claim`.
        tricks_moved:
          type: [integer, string]
          description: For `claim`. One of 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13 or `unknown`.
        in_turn:
          type: [boolean, string]
          description: For `insufficient_bid`. One of true, false or `unknown`.
        lho_called:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
            One of true, false or `unknown`.
        already_replaced:
          type: [boolean, string]
          description: For `insufficient_bid`. One of true, false or `unknown`.
        bid_choice:
          type: string
          enum: [accept, refuse, unknown]
          description: For `insufficient_bid`.
        replacement:
          type: string
          enum: [cheapest, other_bid, pass, double, insufficient, unknown]
          description: For `insufficient_bid`.
        same_strain_shown:
          type: [boolean, string]
          description: For `insufficient_bid`. One of true, false or `unknown`.
        second_bid_choice:
          type: string
          enum: [accept, refuse, unknown]
          description: For `insufficient_bid`.
        called_before:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`. One of true, false
            or `unknown`.
        whose_turn:
          type: string
          enum: [rho, partner, lho, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`.
        call:
          type: string
          enum: [pass, bid, double, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`.
        rho_had_to_pass:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`. One of true, false
            or `unknown`.
        called_since:
          type: string
          enum: [nobody, lho, rightful_opponent, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`.
        double_allowed:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`. One of true, false
            or `unknown`.
        artificial_pass:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`. One of true, false
            or `unknown`.
        call_choice:
          type: string
          enum: [accept, refuse, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`.
        rho_passes:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`. One of true, false
            or `unknown`.
        unintended:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
            One of true, false or `unknown`.
        partner_called:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
            One of true, false or `unknown`.
        next_call_choice:
          type: string
          enum: [keep, change, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
        change_choice:
          type: string
          enum: [accept, refuse, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
        comparable:
          type: string
          enum: [similar, subset, same_purpose, not_comparable, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
        first_lead_due:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
            One of true, false or `unknown`.
        lead_ban:
          type: string
          enum: [forbid, free_lead, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
        inadmissible:
          type: string
          enum: [double, had_to_pass, above_seven, after_final_pass, unknown]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
        lead_faced:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`,
            `wrong_hand`. One of true, false or `unknown`.
        defenders_bid:
          type: [boolean, string]
          description: For `insufficient_bid`, `call_out_of_turn`, `changed_call`, `inadmissible_double`.
            One of true, false or `unknown`.
        before_change:
          type: string
          enum: [nothing, lho_called, partner_called, lead_faced, unknown]
          description: For `changed_call`.
        second_call_made:
          type: [boolean, string]
          description: For `changed_call`. One of true, false or `unknown`.
        auction_ended:
          type: [boolean, string]
          description: For `changed_call`. One of true, false or `unknown`.
        hand_fault:
          type: string
          enum: [long_and_short, surplus_card, missing_card, other_boards_cards, wrong_board, unknown]
          description: For `wrong_hand`.
        found:
          type: string
          enum: [before_call, after_call, after_play, unknown]
          description: For `wrong_hand`.
        card_seen:
          type: [boolean, string]
          description: For `wrong_hand`. One of true, false or `unknown`.
        playable:
          type: [boolean, string]
          description: For `wrong_hand`. One of true, false or `unknown`.
        surplus_played:
          type: [boolean, string]
          description: For `wrong_hand`. One of true, false or `unknown`.
        among_played:
          type: [boolean, string]
          description: For `wrong_hand`. One of true, false or `unknown`.
        called_on_them:
          type: string
          enum: [nobody, offender, partner_too, unknown]
          description: For `wrong_hand`.
        played_before:
          type: [boolean, string]
          description: For `wrong_hand`. One of true, false or `unknown`.
        information_given:
          type: [boolean, string]
          description: For `unauthorized_information`. One of true, false or `unknown`.
        partner_acted:
          type: [boolean, string]
          description: For `unauthorized_information`. One of true, false or `unknown`.
        suggested:
          type: [boolean, string]
          description: For `unauthorized_information`. One of true, false or `unknown`.
        logical_alternative:
          type: [boolean, string]
          description: For `unauthorized_information`. One of true, false or `unknown`.
        play_over:
          type: [boolean, string]
          description: For `unauthorized_information`. One of true, false or `unknown`.
        gained:
          type: [boolean, string]
          description: For `unauthorized_information`. One of true, false or `unknown`.
        explanation:
          type: string
          enum: [wrong, right, no_evidence, misunderstood, unknown]
          description: For `misinformation`.
        corrected_during:
          type: string
          enum: [auction, play, after_play, unknown]
          description: For `misinformation`.
        influenced:
          type: [boolean, string]
          description: For `misinformation`. One of true, false or `unknown`.
        misled_choice:
          type: string
          enum: [change, keep, unknown]
          description: For `misinformation`.
        last_card_misled:
          type: [boolean, string]
          description: For `misinformation`. One of true, false or `unknown`.
        damaged:
          type: [boolean, string]
          description: For `misinformation`. One of true, false or `unknown`.
      type: object
    BridgeLaws:
      type: object
      required: [clauses]
      properties:
        clauses:
          type: array
          items: {$ref: '#/components/schemas/BridgeClause'}
    BridgeClause:
      type: object
      required: [clause, title]
      properties:
        clause: {type: string}
        title: {type: string}
    BridgeAttentionEvent:
      type: object
      description: '`seat` points an irregularity out. With no other field, that is every revoke that
        the record proves so far. While a choice is due, the first bare `attention` is about its cause:
        send a second one, or name the `offender`, to point out a revoke. Once the trick is finished,
        send it before the new card, which could otherwise be read as a lead. Dummy may ask declarer at
        once. For anything else before play ends he gets a `dummy_spoke` finding, and the rectification
        still applies; with `declarer_tricks`, he is taken to speak after play unless a card follows.'
      properties:
        type:
          type: string
          enum: [attention]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        offender: {$ref: '#/components/schemas/Seat', description: 'Whose fault it is. If that hand is
            unknown, this states that he could follow, unless another fault of his explains it or his
            later cards disprove it.'}
        trick: {type: integer, minimum: 1, maximum: 13, description: The trick of the revoke.}
        question: {type: boolean, description: The speaker only asks `offender` whether he has none of
            the suit (61B).}
        noticed:
          type: string
          enum: [in_time, after_next_call, after_round]
          description: After a non-offender's call on the next deal (64B4), or after the round (64B5),
            no trick moves.
        hands_returned: {type: boolean, description: 'All four hands are back in the board, so an established
            revoke at trick 12 is not corrected (62D1).'}
        about:
          type: string
          enum: [claim]
          description: The speaker objects to the claim.
      required: [type]
    BridgeFaultEvent:
      type: object
      description: What happened at the table and left no trace in the cards. When a card goes back under
        Law 45 or 58, send the one that replaces it. Each player whose opponent has changed an earlier
        card then chooses `keep` or `change`, at no cost (47D).
      required: [type, fault]
      properties:
        type:
          type: string
          enum: [fault]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        fault:
          type: string
          x-codes: {exposed_card: '`card` was shown by accident (24, 48A, 49). Give `seat` if the hand
              is unknown. A defender''s becomes a penalty card, which is minor if it is his only one and
              below the 10.', fifth_card: '`card` was added to a full trick, and was not meant as a lead
              (45E). It is treated as an exposed card. A fifth card sent as a `card` event is a lead.',
            named_card: '`seat` named a card for the next trick (63A2). That establishes his side''s revoke.
              Send the card itself when it is played.', missed_trick: The open trick was turned without
              its fourth card (67)., dummy_lost_rights: 'Dummy swapped hands, left his seat to watch,
              or looked at a defender''s hand (43A2). If he then asks declarer first, the revoke is corrected
              and still costs tricks. If he is first to point out a defender''s revoke or pending irregularity,
              nothing is rectified.', dummy_unbidden: 'Dummy put out `card`, or else his last card, without
              being told to (45D). Send the card first. An `attention` takes it back until both sides
              have played to the next trick.', dummy_seen: 'Declarer could have seen a card of dummy''s,
              and must accept an opening lead out of turn (54C).', told_to_lead: 'An opponent wrongly
              told the player who has just led or played out of turn that it was his turn (47E1). The
              card goes back at no cost, with any played over it. Send the card first, or else with its
              seat straight after, in the same request.', dummy_misnamed: 'The director finds that declarer
              named dummy''s `card`, or else dummy''s last card, by a slip of the tongue (45C4(b)). The
              card goes back unless declarer has played since.', second_card: '`card` was shown with its
              holder''s card to `trick`, or else his last (58B2). The player picks one, as in `play_H3`,
              or else the first is played. Any choice over that card, such as a lead out of turn, comes
              next. A defender''s other card is a penalty card. Once both sides have played to the next
              trick, it is an `extra_card` (58B4).', extra_card: '`card` was found among the played cards,
              and was never faced. It goes back and counts as held all along, which may prove a revoke.
              It is found late (67B2) once both sides have played to the next trick, and otherwise in
              time (67A2). Without `trick`, each clause that may apply is cited.', no_penalty_card: 'The
              director rules that `card`, or else each of `seat`''s, is no penalty card (50). A pass that
              it forced still stands.'}
        card: {type: string}
        trick: {type: integer, minimum: 1, maximum: 13, description: The trick of an `extra_card` or a
            `second_card`.}
    AdjustOutcome:
      type: object
      required: [weight]
      properties:
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: The final total. No transfer
            is added to it.}
        contract: {type: string, description: 'By default, the contract played.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        score_ns: {type: integer, minimum: -7600, maximum: 7600, description: In place of `declarer_tricks`.
            Always North-South's.}
        weight: {type: number, exclusiveMinimum: 0, maximum: 100, description: 'The weights make 100,
            or 1.'}
    AdjustAward:
      type: object
      properties:
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: The final total. No transfer
            is added to it.}
        contract: {type: string, description: 'By default, the contract played.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        score_ns: {type: integer, minimum: -7600, maximum: 7600, description: In place of `declarer_tricks`.
            Always North-South's.}
        weighted:
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/AdjustOutcome'}
        artificial: {$ref: '#/components/schemas/EntryAward'}
    AdjustSplit:
      type: object
      required: [NS, EW]
      properties:
        NS: {$ref: '#/components/schemas/AdjustAward'}
        EW: {$ref: '#/components/schemas/AdjustAward'}
    AdjustEvent:
      type: object
      description: The director's score (12C), as one outcome, `weighted`, `split` or `artificial`. It
        ends the deal and replaces any transfer. Findings keep the `transfer` that the Laws gave. Figures
        may be spelt as on a traveller, such as `+420` or `33,3 %`.
      properties:
        type:
          type: string
          enum: [adjust]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: The final total. No transfer
            is added to it.}
        contract: {type: string, description: 'By default, the contract played.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        score_ns: {type: integer, minimum: -7600, maximum: 7600, description: In place of `declarer_tricks`.
            Always North-South's.}
        weighted:
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/AdjustOutcome'}
        split: {$ref: '#/components/schemas/AdjustSplit'}
        artificial: {$ref: '#/components/schemas/EntryAwards'}
      required: [type]
    AdjustedOutcome:
      type: object
      required: [weight, score_ns]
      properties:
        weight: {type: number, description: A percentage.}
        score_ns: {type: integer}
    AdjustedScore:
      type: object
      description: Each side's outcomes, for a traveller. `score` is their weighted mean, which suits
        total points only.
      required: [kind, clauses, NS, EW]
      properties:
        kind:
          type: string
          enum: [assigned, weighted, split, artificial]
        clauses: {$ref: '#/components/schemas/Clauses'}
        NS:
          type: array
          items: {$ref: '#/components/schemas/AdjustedOutcome'}
        EW:
          type: array
          items: {$ref: '#/components/schemas/AdjustedOutcome'}
        artificial: {$ref: '#/components/schemas/AdjustedAwards'}
    AdjustedAwards:
      type: object
      description: The sides that have an artificial score (12C2). Such a side has no outcomes, and a
        `score` of 0. Send it to a traveller as it is. A duplicate sheet adds no points for it, Chicago
        and rubber refuse it, and a PBN export gives it as `ScorePercentage`.
      properties:
        NS: {$ref: '#/components/schemas/EntryAward'}
        EW: {$ref: '#/components/schemas/EntryAward'}
    PenaltyCard:
      type: object
      required: [seat, card, kind]
      properties:
        seat: {$ref: '#/components/schemas/Seat'}
        card: {$ref: '#/components/schemas/Card'}
        kind:
          type: string
          enum: [major, minor]
    ClaimStatus:
      type: object
      description: The latest claim or concession.
      required: [seat, declarer_tricks, status, clauses, message]
      properties:
        seat: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer}
        status:
          type: string
          enum: [agreed, pending, contested, adjudicated, played_on, cancelled]
          description: |
            - `agreed`: nobody objects, and the deal is complete.
            - `pending`: the claimer's opponents have a revoke that is not established, and choose `agree` or `object`.
              Agreeing establishes it once that is final, which is assumed unless someone then objects or points the
              revoke out.
            - `contested`: someone objects, or a revoke is corrected. The director chooses a total, such as `tricks_9`,
              or `play_on`.
            - `adjudicated`: the director has chosen a total.
            - `played_on`: a card follows the claim. All four players are assumed to have agreed to that.
            - `cancelled`: a defender objects at once to partner's concession (68B2).
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    Referral:
      type: object
      description: A point for the director to settle, with both readings.
      required: [point, message, readings]
      properties:
        point:
          type: string
          description: |
            For the first three, the director chooses `correct` or `established`. For the others, a director who prefers
            the other reading sends an `adjust` event.
            - `partner_played`: the revoke was pointed out, and the offender's partner then played to the next trick.
            - `dummy_unbidden`: dummy put a card to the next trick without being told to, and the revoke is pointed out.
            - `agreement`: the offenders agreed to a claim before the revoke was pointed out. Had they called on a later
              board (63A4)?
            - `unlike_repeat`: the player's earlier revoke in the suit was of another duty, or was accepted. No repeat
              is counted.
            - `both_sides`: the other side's only revoke is dummy's, a penalty card's, or at trick 12. 64B7 is applied
              to the letter, so no trick moves.
            - `accepted_card`: declarer accepted another card for a penalty card. That counts as a revoke with no
              transfer.
            - `defective_trick`: a missed trick meets 64B2, 64B3 or 64B6. The exemption is applied.
        message: {$ref: '#/components/schemas/Message'}
        readings:
          type: array
          items: {$ref: '#/components/schemas/ReferralReading'}
    ReferralReading:
      type: object
      required: [reading, clauses, message]
      properties:
        reading: {type: string}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    Next:
      properties:
        clauses: {$ref: '#/components/schemas/Clauses'}
        out_of_turn:
          type: array
          description: Coinche. What the other players may call without waiting.
          items: {$ref: '#/components/schemas/SeatCalls'}
        seat: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          items: {type: string}
        cards:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Card'}
          description: Null when the hand is unknown.
        options:
          type: array
          items: {type: string}
          description: A pending choice. Send one of these in a `choice` event.
        by:
          type: string
          enum: [player, director]
          description: Who chooses. The director's decision is about `seat`.
        message: {$ref: '#/components/schemas/Message'}
        offers:
          type: array
          items: {$ref: '#/components/schemas/Offer'}
      type: object
      description: The legal moves, or a pending choice.
      required: [seat]
    RevokeFacts:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        offender:
          type: string
          enum: [declarer, dummy, defender]
        played_on: {type: boolean, description: 'The offending side had played or named a card to the
            next trick, or claimed or conceded, before the revoke was pointed out.'}
        trick: {type: integer, minimum: 1, maximum: 12, description: The revoke trick.}
        won_by:
          type: string
          enum: [offender, partner, opponent]
          description: Who won that trick. Declarer and dummy are each other's `partner`.
        later_tricks: {type: integer, minimum: 0, maximum: 12, description: Won by the offending side
            after that trick.}
        noticed:
          type: string
          enum: [in_time, after_next_call, after_round]
          description: '`after_next_call` means a call by a non-offender on the next deal. Assumed `in_time`.'
        repeat: {type: boolean, description: The same player already has an established revoke in this
            suit. Assumed false.}
        both_sides: {type: boolean, description: The other side has an established revoke too. Assumed
            false.}
        penalty_card: {type: boolean, description: The card not played was a penalty card. Assumed false.}
        dummy_lost_rights: {type: boolean, description: Dummy had lost their rights and spoke first. Assumed
            false.}
        contract: {type: string, description: A contract code. With `declarer` and `declarer_tricks` it
            gives a `result`.}
        declarer: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: 'At the table, before any
            transfer.'}
    RevokeAnswer:
      type: object
      description: '`needs_facts` comes with a `question`; `ruled` comes with all the other fields.'
      required: [rules, status]
      properties:
        rules: {type: string}
        status:
          type: string
          enum: [ruled, needs_facts]
        question: {$ref: '#/components/schemas/RevokeQuestion'}
        established: {type: boolean}
        transfer: {type: integer, minimum: 0, maximum: 2, description: The tricks that the offending side
            gives up.}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        result:
          description: Null without a contract and declarer's total.
          oneOf:
          - {$ref: '#/components/schemas/BridgeResult'}
          - {type: 'null'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    RevokeQuestion:
      type: object
      required: [field, text, answers]
      properties:
        field:
          type: string
          enum: [offender, played_on, trick, won_by, later_tricks]
        text: {$ref: '#/components/schemas/Message'}
        answers:
          type: array
          description: Only those that fit the facts already given.
          items: {$ref: '#/components/schemas/RevokeAnswerChoice'}
    RevokeAnswerChoice:
      type: object
      required: [value, label]
      properties:
        value:
          type: [string, integer, boolean]
          description: What to send back in `field`.
        label: {type: string, description: Short enough for a button.}
    Assumption:
      properties:
        field: {type: string, description: The request field that was taken to be `value`.}
        code: {$ref: '#/components/schemas/AssumptionCode'}
        message: {$ref: '#/components/schemas/Message'}
        option: {type: string, description: The house rule that changes this reading.}
        value:
          type: [string, integer, boolean]
        source:
          type: string
          enum: [assumed, house_rule]
        text: {type: string, description: 'In a dispute, the question that `field` answers.'}
        answers:
          type: array
          description: In a dispute, the answers that would change the ruling.
          items: {$ref: '#/components/schemas/DisputeOption'}
      type: object
      required: [code, message]
    BridgeEvent:
      oneOf:
      - {$ref: '#/components/schemas/CallEvent'}
      - {$ref: '#/components/schemas/CardEvent'}
      - {$ref: '#/components/schemas/ClaimEvent'}
      - {$ref: '#/components/schemas/ChoiceEvent'}
      - {$ref: '#/components/schemas/BridgeAttentionEvent'}
      - {$ref: '#/components/schemas/BridgeFaultEvent'}
      - {$ref: '#/components/schemas/AdjustEvent'}
      discriminator:
        propertyName: type
        mapping: {call: '#/components/schemas/CallEvent', card: '#/components/schemas/CardEvent', claim: '#/components/schemas/ClaimEvent',
          choice: '#/components/schemas/ChoiceEvent', attention: '#/components/schemas/BridgeAttentionEvent',
          fault: '#/components/schemas/BridgeFaultEvent', adjust: '#/components/schemas/AdjustEvent'}
    BridgeAuction:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        dealer: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, `X`, `XX` or a bid. `W:X` names the seat; a bare call is by the player
            on turn.'
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        events:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/BridgeEvent'}
    BridgeDeal:
      type: object
      description: |
        What is known of a deal. `calls`, then `cards`, then `events` form one log.
        Cards at the wrong moment:
        - A card during the auction stays face up, may silence partner once, and becomes a penalty card if its holder
          defends (24). One shown before the first call just goes back (16D). Cards from three players before the last
          pass get a 422, as calls must be missing.
        - A card from the declaring side before the opening lead goes back (54E). If `tricks`, or the `cards` of a
          finished play, show a trick played to it, that trick stands, with the assumption `wrong_side_led`. The usual
          cause is a wrong `declarer`.
        - After a lead out of turn, a card from the rightful leader is the lead if he is an opponent and is not next
          (53B). A lead out of turn to trick 13 waits for the proper lead.
        - An early card that stays played may be sent again in its turn.
        - A defender's lead before partner has played to the current trick is a penalty card. Send it again when it is
          played. One that is due on the very trick that it came to too soon may be left out the second time.
        - A lead made while a trick lacks a card waits for that card. If both sides play on without it, the trick is
          defective (67B1): it keeps its winner and costs at most one trick. Once that is pointed out, `next` asks for
          the card to put with it. Only a record with seats or hands can show this.
        - After a corrected revoke, a defender's changed card is due as a penalty card from the next trick on.
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        dealer: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, `X`, `XX` or a bid. `W:X` names the seat; a bare call is by the player
            on turn.'
        hands:
          description: The hands by seat, or a PBN deal string.
          oneOf:
          - {$ref: '#/components/schemas/Hands'}
          - {type: string}
        contract: {type: string, description: 'In place of `calls`: a bid, then `X` or `XX`; or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        cards:
          type: array
          maxItems: 100
          items: {type: string}
          description: In the order played. `W:HK` names the seat; a bare card is by its holder, or else
            by the player on turn.
        tricks:
          type: array
          maxItems: 13
          items: {$ref: '#/components/schemas/TrickPlayed'}
          description: In place of `cards`.
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        events:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/BridgeEvent'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: 'Declarer''s agreed total
            at the table, before any transfer, when the record stops early.'}
        equity: {type: boolean, description: Add double-dummy advice to each established revoke (Law 64C).}
    BridgeRuling:
      type: object
      properties:
        rules: {type: string}
        phase:
          type: string
          enum: [auction, play, complete]
        legal: {type: boolean, description: False when there is a finding.}
        checked:
          type: string
          enum: [full, partial]
          description: '`partial` when cards have been played from hands that are not known.'
        contract:
          description: Null until there is a bid, and on a pass-out.
          oneOf:
          - {$ref: '#/components/schemas/Contract'}
          - {type: 'null'}
        next:
          description: Null when the deal is complete.
          oneOf:
          - {$ref: '#/components/schemas/Next'}
          - {type: 'null'}
        tricks:
          type: array
          items: {$ref: '#/components/schemas/Trick'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        result:
          description: Null until it is known.
          oneOf:
          - {$ref: '#/components/schemas/BridgeResult'}
          - {type: 'null'}
        penalty_cards:
          type: array
          description: Those that lie on the table now. Absent when there is none.
          items: {$ref: '#/components/schemas/PenaltyCard'}
        claim: {$ref: '#/components/schemas/ClaimStatus'}
      required: [rules, phase, legal, checked, contract, next, tricks, findings, result, assumptions]
    BridgeScoreRequest:
      type: object
      properties:
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
      required: [contract]
    BridgeScore:
      type: object
      required: [table_tricks, transferred, declarer_tricks, score, items, rules, assumptions]
      properties:
        table_tricks:
          type: [integer, 'null']
          description: Declarer's tricks at the table. Null on a pass-out or an unfinished play.
        transferred: {type: integer, description: The tricks moved on this board.}
        declarer_tricks:
          type: [integer, 'null']
          description: After the transfer. Null on a pass-out, and for an adjusted score that is not one
            total in the contract played.
        adjusted: {$ref: '#/components/schemas/AdjustedScore'}
        score: {$ref: '#/components/schemas/BySide'}
        items:
          type: array
          items: {$ref: '#/components/schemas/ScoreItem'}
        message: {$ref: '#/components/schemas/Message'}
        rules: {type: string}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    BridgeBatch:
      type: object
      required: [deals]
      properties:
        deals:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/BridgeDeal'}
    BridgeRulings:
      type: object
      required: [rulings]
      properties:
        rulings:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/BridgeRuling'}
            - {$ref: '#/components/schemas/BatchError'}
    Vulnerable:
      type: string
      enum: [none, NS, EW, both]
    ClaimEvent:
      type: object
      description: A claim or a concession by `seat`, as declarer's total for the deal. The total is before
        any transfer, and the claimer is declarer by default. A `declarer_tricks` beside the record must
        be the same total, and says that both sides agreed. Otherwise a plain `attention` is an objection,
        unless it points out a revoke. A claim accepts no lead out of turn, and a card shown after it
        is no penalty card.
      required: [type, declarer_tricks]
      properties:
        type:
          type: string
          enum: [claim]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
    BridgeResult:
      type: object
      required: [table_tricks, transferred, declarer_tricks, score, items]
      properties:
        table_tricks:
          type: [integer, 'null']
          description: Declarer's tricks at the table. Null on a pass-out or an unfinished play.
        transferred: {type: integer, description: The tricks moved on this board.}
        declarer_tricks:
          type: [integer, 'null']
          description: After the transfer. Null on a pass-out, and for an adjusted score that is not one
            total in the contract played.
        adjusted: {$ref: '#/components/schemas/AdjustedScore'}
        score: {$ref: '#/components/schemas/BySide'}
        items:
          type: array
          items: {$ref: '#/components/schemas/ScoreItem'}
        message: {$ref: '#/components/schemas/Message'}
    BeloteAuction:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        dealer: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, or the suit taken; `take` stands for the turned suit. `W:H` names the
            seat; a bare call is by the player on turn.'
        events:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/CoincheEvent'}
        turned: {type: string, description: 'The card that was turned up, which the taker gets. Without
            it, the suit taken is not checked.'}
    BeloteDeal:
      type: object
      description: What is known of a deal. `hands` are the eight cards finally held. `calls`, then `cards`,
        then `events` form one log.
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        dealer: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, or the suit taken; `take` stands for the turned suit. `W:H` names the
            seat; a bare call is by the player on turn.'
        hands:
          description: The hands by seat, or a PBN deal string.
          oneOf:
          - {$ref: '#/components/schemas/Hands'}
          - {type: string}
        contract: {type: string, description: 'In place of `calls`: the suit taken, or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        cards:
          type: array
          maxItems: 100
          items: {type: string}
          description: In the order played. `W:HK` names the seat; a bare card is by its holder, or else
            by the player on turn.
        tricks:
          type: array
          maxItems: 13
          items: {$ref: '#/components/schemas/TrickPlayed'}
          description: In place of `cards`.
        events:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/CoincheEvent'}
        first_deal: {type: boolean, description: 'The first deal of a game, before which the pack may
            be shuffled. A sheet fills this in.'}
        earlier_slips: {$ref: '#/components/schemas/SlipsBySeat'}
        shuffled: {type: boolean, description: Whether the dealer shuffled.}
        cutter: {$ref: '#/components/schemas/Seat'}
        packets:
          type: array
          description: How many cards each player got in each round of the dealing.
          maxItems: 8
          items: {type: integer, minimum: 1, maximum: 8}
        annonces: {$ref: '#/components/schemas/AnnoncesBySeat'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        turned: {type: string, description: 'The card that was turned up, which the taker gets. Without
            it, the suit taken is not checked.'}
    BeloteContract:
      type: object
      description: A take. `code` and `strain` are both the suit taken, and are empty when a result did
        not name it.
      required: [code, declarer, strain]
      properties:
        code:
          type: string
          examples: [H]
        declarer: {$ref: '#/components/schemas/Seat'}
        strain:
          type: string
          examples: [H]
    BeloteResult:
      type: object
      description: '`capot` is the side that took all eight tricks, if one did.'
      properties:
        made:
          type: [boolean, 'null']
          description: False for a dedans. Null in a litige, on a pass-out, and when a fault voided or
            stopped the deal.
        points:
          description: The trick points. Null for a failed capot or générale that was reported by its
            tricks alone.
          oneOf:
          - {$ref: '#/components/schemas/BySide'}
          - {type: 'null'}
        score: {$ref: '#/components/schemas/BySide'}
        items:
          type: array
          items: {$ref: '#/components/schemas/ScoreItem'}
        capot: {$ref: '#/components/schemas/Side'}
        void: {type: boolean, description: True when a misdeal voided the deal.}
        review: {type: boolean, description: After a fault found late. True when the organiser should
            look at the deal.}
        held: {type: integer, description: 'Only in a litige, at classic belote. The takers'' points that
            are held over.'}
      required: [made, points, score, items]
    ComparedScore:
      type: object
      description: A score when `allowed`; otherwise a `message`, with the `option` and `clauses` that
        bar the contract.
      required: [allowed, rules]
      properties:
        held: {type: integer, description: 'Only in a litige, at classic belote. The takers'' points that
            are held over.'}
        made:
          type: [boolean, 'null']
          description: Null on a pass-out or a void deal.
        points:
          description: The trick points. Null for a failed capot or générale that was reported by its
            tricks alone.
          oneOf:
          - {$ref: '#/components/schemas/BySide'}
          - {type: 'null'}
        score: {$ref: '#/components/schemas/BySide'}
        items:
          type: array
          items: {$ref: '#/components/schemas/ScoreItem'}
        capot: {$ref: '#/components/schemas/Side'}
        void: {type: boolean, description: True when a misdeal voided the deal.}
        review: {type: boolean, description: After a fault found late. True when the organiser should
            look at the deal.}
        allowed: {type: boolean}
        rules: {type: string}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        message: {$ref: '#/components/schemas/Message'}
        option: {type: string}
        clauses: {$ref: '#/components/schemas/Clauses'}
    BeloteRuling:
      type: object
      properties:
        rules: {type: string}
        phase:
          type: string
          enum: [auction, play, complete]
        legal: {type: boolean, description: False when there is a finding.}
        checked:
          type: string
          enum: [full, partial]
          description: '`partial` when cards have been played from hands that are not known.'
        contract:
          description: Null until a player takes, and on a pass-out.
          oneOf:
          - {$ref: '#/components/schemas/BeloteContract'}
          - {type: 'null'}
        next:
          description: Null when the deal is complete.
          oneOf:
          - {$ref: '#/components/schemas/Next'}
          - {type: 'null'}
        tricks:
          type: array
          items: {$ref: '#/components/schemas/Trick'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        result:
          description: Null until it is known.
          oneOf:
          - {$ref: '#/components/schemas/BeloteResult'}
          - {type: 'null'}
      required: [rules, phase, legal, checked, contract, next, tricks, findings, result, assumptions]
    BeloteScoreRequest:
      type: object
      properties:
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        declarer_points: {type: integer, minimum: 0, maximum: 162, description: 'The takers'' trick points,
            with the last trick as 10. It is 10 in a capot too.'}
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks: {type: integer, minimum: 0, maximum: 8, description: Needed only to tell a capot.
            162 points do not. Points that so many tricks cannot hold are refused.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - type: array
            maxItems: 4
            items: {$ref: '#/components/schemas/Side'}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        contract: {type: string, description: 'The suit taken, which the score does not need; or `pass`.'}
        made: {type: boolean, description: 'False for a dedans, which then needs no points.'}
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
    BeloteScore:
      type: object
      properties:
        made:
          type: [boolean, 'null']
          description: False for a dedans. Null in a litige, on a pass-out, and when a fault voided or
            stopped the deal.
        points:
          description: The trick points. Null for a failed capot or générale that was reported by its
            tricks alone.
          oneOf:
          - {$ref: '#/components/schemas/BySide'}
          - {type: 'null'}
        score: {$ref: '#/components/schemas/BySide'}
        items:
          type: array
          items: {$ref: '#/components/schemas/ScoreItem'}
        capot: {$ref: '#/components/schemas/Side'}
        void: {type: boolean, description: True when a misdeal voided the deal.}
        review: {type: boolean, description: After a fault found late. True when the organiser should
            look at the deal.}
        rules: {type: string}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        held: {type: integer, description: 'Only in a litige, at classic belote. The takers'' points that
            are held over.'}
      required: [made, points, score, items, rules, assumptions]
    BeloteBatch:
      type: object
      required: [deals]
      properties:
        deals:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/BeloteDeal'}
    BeloteRulings:
      type: object
      required: [rulings]
      properties:
        rulings:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/BeloteRuling'}
            - {$ref: '#/components/schemas/BatchError'}
    BeloteSampleRequest:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        seed:
          type: [integer, string]
          description: A number or a word, 0 when left out.
        fault:
          type: string
          description: The code of the one finding that the deal will get.
          enum: [none, revoke, out_of_turn, inadmissible_bid, call_after_auction]
    BeloteDealEvent:
      type: object
      description: Starts a deal that is entered card by card.
      properties:
        first_deal: {type: boolean, description: 'The first deal of a game, before which the pack may
            be shuffled. A sheet fills this in.'}
        earlier_slips: {$ref: '#/components/schemas/SlipsBySeat'}
        shuffled: {type: boolean, description: Whether the dealer shuffled.}
        cutter: {$ref: '#/components/schemas/Seat'}
        packets:
          type: array
          description: How many cards each player got in each round of the dealing.
          maxItems: 8
          items: {type: integer, minimum: 1, maximum: 8}
        annonces: {$ref: '#/components/schemas/AnnoncesBySeat'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        type:
          type: string
          enum: [deal]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        dealer: {$ref: '#/components/schemas/Seat'}
        hands:
          description: The hands by seat, or a PBN deal string.
          oneOf:
          - {$ref: '#/components/schemas/Hands'}
          - {type: string}
        contract: {type: string, description: 'In place of `calls`: the suit taken, or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        turned: {type: string, description: 'The card that was turned up, which the taker gets. Without
            it, the suit taken is not checked.'}
      required: [type]
    BeloteResultEvent:
      type: object
      description: A whole deal in one line. It also finishes a deal in progress, whose record it may
        not contradict, and keeps any belote or annonces on record that it does not mention.
      properties:
        type:
          type: string
          enum: [result]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        dealer: {$ref: '#/components/schemas/Seat'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        declarer_points: {type: integer, minimum: 0, maximum: 162, description: 'The takers'' trick points,
            with the last trick as 10. It is 10 in a capot too.'}
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks: {type: integer, minimum: 0, maximum: 8, description: Needed only to tell a capot.
            162 points do not. Points that so many tricks cannot hold are refused.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - type: array
            maxItems: 4
            items: {$ref: '#/components/schemas/Side'}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        contract: {type: string, description: 'The suit taken, which the score does not need; or `pass`.'}
        made: {type: boolean, description: 'False for a dedans, which then needs no points.'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
      required: [type]
    BeloteAmendEvent:
      type: object
      properties:
        type:
          type: string
          enum: [amend]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        deal: {type: integer, minimum: 1, maximum: 250, description: 'The number of the finished deal
            whose result this replaces. That deal keeps its ladder faults, and takes no more cards.'}
        dealer: {$ref: '#/components/schemas/Seat'}
        score: {$ref: '#/components/schemas/TypedPoints'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        declarer_points: {type: integer, minimum: 0, maximum: 162, description: 'The takers'' trick points,
            with the last trick as 10. It is 10 in a capot too.'}
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks: {type: integer, minimum: 0, maximum: 8, description: Needed only to tell a capot.
            162 points do not. Points that so many tricks cannot hold are refused.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - type: array
            maxItems: 4
            items: {$ref: '#/components/schemas/Side'}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        contract: {type: string, description: 'The suit taken, which the score does not need; or `pass`.'}
        made: {type: boolean, description: 'False for a dedans, which then needs no points.'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
      required: [type, deal]
    BeloteEntry:
      type: object
      description: The fields in force of a deal entered as a result or a score, fit to send back in an
        `amend`.
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        score: {$ref: '#/components/schemas/TypedPoints'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        declarer_points: {type: integer, minimum: 0, maximum: 162, description: 'The takers'' trick points,
            with the last trick as 10. It is 10 in a capot too.'}
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks: {type: integer, minimum: 0, maximum: 8, description: Needed only to tell a capot.
            162 points do not. Points that so many tricks cannot hold are refused.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - type: array
            maxItems: 4
            items: {$ref: '#/components/schemas/Side'}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        contract: {type: string, description: 'The suit taken, which the score does not need; or `pass`.'}
        made: {type: boolean, description: 'False for a dedans, which then needs no points.'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
    EnteredTake:
      type: object
      description: A take as it was entered. `declarer` may be a side.
      properties:
        code:
          type: string
          examples: [H]
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        strain:
          type: string
          examples: [H]
      required: [code, declarer, strain]
    BeloteGameEvent:
      discriminator:
        propertyName: type
        mapping: {call: '#/components/schemas/CallEvent', card: '#/components/schemas/CardEvent', attention: '#/components/schemas/CoincheAttentionEvent',
          fault: '#/components/schemas/CoincheFaultEvent', belote: '#/components/schemas/BeloteEvent',
          annonce: '#/components/schemas/AnnonceEvent', deal: '#/components/schemas/BeloteDealEvent',
          result: '#/components/schemas/BeloteResultEvent', amend: '#/components/schemas/BeloteAmendEvent',
          score: '#/components/schemas/ScoreEvent', adjust: '#/components/schemas/AdjustDealEvent', award: '#/components/schemas/AwardEvent',
          forfeit: '#/components/schemas/ForfeitEvent', strike: '#/components/schemas/StrikeEvent', rename: '#/components/schemas/RenameEvent',
          undo: '#/components/schemas/UndoEvent', end: '#/components/schemas/EndEvent'}
      oneOf:
      - {$ref: '#/components/schemas/CallEvent'}
      - {$ref: '#/components/schemas/CardEvent'}
      - {$ref: '#/components/schemas/CoincheAttentionEvent'}
      - {$ref: '#/components/schemas/CoincheFaultEvent'}
      - {$ref: '#/components/schemas/BeloteEvent'}
      - {$ref: '#/components/schemas/AnnonceEvent'}
      - {$ref: '#/components/schemas/BeloteDealEvent'}
      - {$ref: '#/components/schemas/BeloteResultEvent'}
      - {$ref: '#/components/schemas/BeloteAmendEvent'}
      - {$ref: '#/components/schemas/ScoreEvent'}
      - {$ref: '#/components/schemas/AdjustDealEvent'}
      - {$ref: '#/components/schemas/AwardEvent'}
      - {$ref: '#/components/schemas/ForfeitEvent'}
      - {$ref: '#/components/schemas/StrikeEvent'}
      - {$ref: '#/components/schemas/RenameEvent'}
      - {$ref: '#/components/schemas/UndoEvent'}
      - {$ref: '#/components/schemas/EndEvent'}
    BeloteSheet:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        events:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/BeloteGameEvent'}
    BeloteDealLine:
      type: object
      properties:
        first_deal: {type: boolean, description: 'The first deal of a game, before which the pack may
            be shuffled. A sheet fills this in.'}
        earlier_slips: {$ref: '#/components/schemas/SlipsBySeat'}
        dealer: {$ref: '#/components/schemas/Seat'}
        board: {type: integer}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        number: {type: integer}
        seq: {type: integer, description: 'The event that began it, for a `strike`. Unlike `number`, it
            never changes.'}
        entered:
          type: string
          enum: [cards, result, score]
        contract:
          description: Null on a pass-out, and for a typed score.
          oneOf:
          - {$ref: '#/components/schemas/EnteredTake'}
          - {type: 'null'}
        adjusted: {$ref: '#/components/schemas/AdjustedBy'}
        referred: {type: boolean, description: 'Present and true until an `adjust`, or an `award` or `forfeit`
            with `decides`, gives the organiser''s decision.'}
        decided_by: {type: integer, description: The seq of that decision.}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        score: {$ref: '#/components/schemas/BySide'}
        totals: {$ref: '#/components/schemas/BySide'}
        amended: {type: boolean}
        counted: {type: boolean, description: 'False when the game ended before this deal did, by an amendment
            or a forfeit.'}
        dealer_due: {description: Only when another player dealt., $ref: '#/components/schemas/Seat'}
        result: {$ref: '#/components/schemas/BeloteResult'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        entry: {$ref: '#/components/schemas/BeloteEntry'}
      required: [dealer, number, seq, entered, contract, result, findings, assumptions, score, totals,
        amended, counted]
    BeloteState:
      type: object
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings, target, tolerances, assumptions, held]
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id:
          type: [string, 'null']
          description: Null on a sheet.
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        target: {type: integer}
        tolerances: {$ref: '#/components/schemas/Tolerances'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        game:
          type: string
          enum: [belote]
        deals_left: {type: integer, description: 'Only under the option `deals`, where `target` plays
            no part.'}
        deals:
          type: array
          items: {$ref: '#/components/schemas/BeloteDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/BeloteRuling'}
          - {type: 'null'}
        held: {type: integer, description: 'The points that litiges have held over, which are in neither
            total. The next deal''s winners get them. After the last of a number of deals, or an `end`
            event, they go back to their takers; after a win at the target or a forfeit, they stay here.'}
    NewBeloteEvents:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        after: {type: integer, minimum: 0, maximum: 2147483647, description: 'The `seq` that the caller
            last saw. Without it, the events go at the end.'}
        events:
          type: array
          minItems: 1
          maxItems: 10000
          items: {$ref: '#/components/schemas/BeloteGameEvent'}
      required: [events]
    BeloteOpenDeal:
      type: object
      properties:
        rules: {type: string}
        phase:
          type: string
          enum: [auction, play, complete]
        legal:
          type: [boolean, 'null']
          description: False when there is a finding. Null for a spectator.
        checked:
          type: string
          enum: [full, partial]
          description: '`partial` when cards have been played from hands that are not known.'
        contract:
          description: Null until a player takes, and on a pass-out.
          oneOf:
          - {$ref: '#/components/schemas/BeloteContract'}
          - {type: 'null'}
        next:
          description: Null when the deal is complete.
          oneOf:
          - {$ref: '#/components/schemas/Next'}
          - {type: 'null'}
        tricks:
          type: array
          items: {$ref: '#/components/schemas/Trick'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        result:
          description: Null until it is known.
          oneOf:
          - {$ref: '#/components/schemas/BeloteResult'}
          - {type: 'null'}
      required: [rules, phase, legal, checked, contract, next, tricks, findings, result, assumptions]
    BeloteGame:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id: {type: string}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        target: {type: integer}
        tolerances: {$ref: '#/components/schemas/Tolerances'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        game:
          type: string
          enum: [belote]
        deals_left: {type: integer, description: 'Only under the option `deals`, where `target` plays
            no part.'}
        deals:
          type: array
          items: {$ref: '#/components/schemas/BeloteDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/BeloteOpenDeal'}
          - {type: 'null'}
        created_at:
          type: [string, 'null']
          format: date-time
          description: Null in a game from the first release, as are the others until its next write.
        updated_at:
          type: [string, 'null']
          format: date-time
        expires_at:
          type: [string, 'null']
          format: date-time
          description: When it is removed, unless it is written to.
        counts: {$ref: '#/components/schemas/LineCounts'}
        tournament: {$ref: '#/components/schemas/TableOfTournament'}
        held: {type: integer, description: 'The points that litiges have held over, which are in neither
            total. The next deal''s winners get them. After the last of a number of deals, or an `end`
            event, they go back to their takers; after a win at the target or a forfeit, they stay here.'}
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings, target, tolerances, assumptions, created_at,
        updated_at, expires_at, held]
    CreatedBeloteGame:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id: {type: string}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        target: {type: integer}
        tolerances: {$ref: '#/components/schemas/Tolerances'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        game:
          type: string
          enum: [belote]
        deals_left: {type: integer, description: 'Only under the option `deals`, where `target` plays
            no part.'}
        deals:
          type: array
          items: {$ref: '#/components/schemas/BeloteDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/BeloteOpenDeal'}
          - {type: 'null'}
        created_at:
          type: [string, 'null']
          format: date-time
          description: Null in a game from the first release, as are the others until its next write.
        updated_at:
          type: [string, 'null']
          format: date-time
        expires_at:
          type: [string, 'null']
          format: date-time
          description: When it is removed, unless it is written to.
        counts: {$ref: '#/components/schemas/LineCounts'}
        tournament: {$ref: '#/components/schemas/TableOfTournament'}
        held: {type: integer, description: 'The points that litiges have held over, which are in neither
            total. The next deal''s winners get them. After the last of a number of deals, or an `end`
            event, they go back to their takers; after a win at the target or a forfeit, they stay here.'}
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
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings, target, tolerances, assumptions, created_at,
        updated_at, expires_at, held, token, spectator_token]
    ScoreItemCode:
      x-codes: {litige: 'Belote. Takes the takers'' points off the deal, to be held over.', held_points: 'Belote.
          Points that a litige held over, now scored.', contract_tricks: Tricks bid and made., overtricks: Tricks
          made beyond the contract., undertricks: Tricks by which the contract fails., game_bonus: The
          bonus for a game., partscore_bonus: The bonus for a part-score., small_slam: The bonus for a
          small slam., grand_slam: The bonus for a grand slam., doubled_bonus: The bonus for making a
          doubled contract., redoubled_bonus: The bonus for making a redoubled contract., adjusted_score: 'A
          score that the director awarded; at coinche and belote, what the referee''s score adds to the
          deal''s.', honours: Honours held in one hand., rubber_bonus: The bonus for winning the rubber.,
        unfinished_game: The only game of an unfinished rubber., unfinished_partscore: The only part-score
          of an unfinished rubber., contract_made: The takers' score for making their contract., contract_failed: The
          defence's score for beating the contract., failed_bid: 'The bid of a failed contract, which
          the defence also scores.', trick_points: The points in a side's tricks., whole_pack: 'All the
          tricks, counted for one side after a coinche.', capot_bonus: The bonus for all eight tricks.,
        coinche: What a coinche changes in the score., surcoinche: What a surcoinche changes in the score.,
        belote: A belote., belote_not_counted: A belote that scores nothing., annonces: A side's annonces.,
        annonces_not_counted: Annonces under rules that have none., false_annonce: What a false annonce
          pays to the opponents., rounding: What rounding adds or takes away., late_fault: What a fault
          that was found late changes in the score., deal_awarded: The deal is awarded to one side., refer_to_organiser: The
          rulebook leaves the sanction to the organiser., typed_score: 'A side''s score, as typed in a
          `score` event.'}
      type: string
      description: An open list, to which a release may add.
    AssumptionCode:
      x-codes: {turned_not_given: Belote. The suit taken could not be checked against the turned card.,
        held_added_to_typed_score: 'Belote. A typed score that adds up to one deal, or is too low to hold
          more, is taken to leave out the points held over.', held_returned: 'Belote. The game was ended
          with points held over, which went back to their takers.', caller_not_named: A call that names
          no seat is the next player's., taken_as_accepted: 'With no choice on record, an irregular call
          was accepted.', taken_as_refused: 'With no choice on record and no call over it, an irregular
          call was refused.', dealer_accepted: 'The dealer called over a call out of rotation, and did
          not open in spite of it.', dealer_opened: 'The dealer''s lower bid is the opening bid, made
          in turn.', correction_stands: 'A second call corrects the first, which was no slip.', slip_not_ruled: 'Nobody
          ruled on whether a changed call was a slip, so no lead restriction applies.', not_a_slip: 'Nobody
          ruled that a call was a slip, so it is taken as meant.', slip_mended: 'A player''s second call
          is taken as the one that he meant, and his first as a slip.', repeat_changed: 'A call that should
          have been repeated, and was not, is a change of call.', comparability_not_ruled: 'Nobody ruled
          on whether a call is comparable, so no restriction applies.', same_strain_shown: A bid and its
          replacement show the same strain., natural_pass: A pass is neither artificial nor a pass of
          an artificial call., suits_as_named: The offender showed exactly the suits that they bid., noticed_before_lead: An
          irregular call was pointed out before the opening lead., noticed_after_lead: An irregular call
          went unnoticed until the opening lead was faced., ruled_at_once: The calls after an inadmissible
          bid came once a pass had replaced it., missed_turn_unnoticed: 'The lead was faced before the
          auction resumed, so the contract is as played.', noticed_in_time: 'A revoke was pointed out
          where the record ends, and in time.', result_agreed: 'Both sides agreed the total of tricks,
          which establishes a revoke.', open_trick_won: 'The offenders'' next trick is the unfinished
          revoke trick, which they were winning.', nothing_proved: The cards seen so far prove no new
          revoke., played_to_the_lead: 'The proper leader played to the lead out of turn, and made no
          lead of their own.', lead_retracted: 'A lead out of turn was refused, though no choice says
          so.', agreement_final: The agreement to a claim was final before a revoke was pointed out.,
        could_have_followed: An offender whose hand is unknown held the suit led., could_have_obeyed: A
          defender whose hand is unknown could have played as declarer had ordered., revoke_admitted: 'The
          player named as the offender could have followed suit, which no card shows.', no_honour_held: An
          offender whose hand is unknown had no honour to play in place of a minor penalty card., wrong_side_led: A
          trick played to an opening lead from the declaring side stands., cards_kept: The other players
          kept their cards after a correction., play_went_on: 'Play went on with no decision by the director,
          so a revoke is established.', total_waits: Attention was drawn before the total of tricks was
          final., declarer_claimed: A claim that names no seat is declarer's., all_agreed_to_play_on: All
          four players agreed to play on after a claim., claim_doubted: 'Attention that follows a claim,
          and names no cause, is an objection to it.', early_card_not_excused: A card played before partner's
          stays under 57A although dummy's card was then changed., shown_with_concession: 'A card shown
          just before a concession that partner stopped was part of it, and is no penalty card.', card_as_typed: 'A
          card with no seat, which only the hands put out of turn, is no typing error.', two_at_once: 'A
          player''s second card in a row to an unfinished trick came with his first, and is no lead.',
        no_repeat: The offender had not revoked earlier in the same suit., not_both_sides: The other side
          has no established revoke., no_penalty_card: The card that should have been played was no penalty
          card., dummy_kept_rights: The first to speak was not a dummy who had lost their rights., won_by_a_lead: 'At
          no-trumps, a revoke that won its trick was a lead.', total_after_correction: Declarer's total
          is the one reached after any correction., matchpoints: 'With no method given, the scoring is
          by matchpoints.', neuberg: A board with too few results is factored by the Neuberg formula.,
        lone_result: A result with nothing to compare it to gets an average., datum_drop: The extreme
          scores are left out of the datum., datum_few_results: 'With too few results to leave any more
          out, the middle ones make the datum.', datum_rounding: The datum is rounded to the nearest ten.,
        cross_imps_averaged: Cross-IMPs are divided by the number of comparisons., weighted_frequencies: 'Each
          outcome of a weighted score is compared first, then weighted.', split_fields: 'With a split
          score, each direction is compared with its own score.', artificial_percent: 'An artificial score
          is worth 60%, 50% or 40%.', artificial_imps: 'Average plus wins 3 IMPs, and average minus loses
          3.', one_sitting: 'The boards are one sitting, for the worth of average plus and average minus.',
        unequal_boards: Pairs who played different numbers of boards are ranked by their averages., ties_stand: Ties
          are not broken., repeated_boards: Travellers with the same board number are different boards.,
        artificial_board: 'An artificial score settles a match''s board, whatever the other room did.',
        unplayed_boards: A board that was not played in both rooms is left out., unbalanced_match: Each
          team gets the victory points of its own margin., whole_margin: The margin is rounded to a whole
          IMP., wbf_scale: Victory points follow the WBF's continuous scale., found_late: A renonce that
          nobody caught at once was found late., defender_passed_after_coinche: The calls after a coinche
          go round the table., renonce_as_pointed_out: 'With the hand unknown, the card that was pointed
          out is a renonce.', no_earlier_slip: The player made no earlier bidding slip in this game.,
        belote_called: The holder of the belote called it., no_capot: 'With no count of tricks, each side
          won at least one.', false_annonce_paid_apart: 'What a false annonce pays is a penalty, apart
          from the contract.', another_dealer: A misdeal by another player than the dealer is a deal out
          of turn., contract_as_entered: 'After a call out of turn or an early lead, a result gives another
          contract than the calls, and is scored.', no_card_left_out: 'The record is one card short, and
          its renonces hold only if that card is still to be played.', played_on_after_misdeal: 'Cards
          follow a misdeal with no new calls, so the table is taken to have played the deal out.', dealt_after_won_deal: 'Calls
          follow a misdeal in a deal that was already won. Its winners keep their points, and the calls
          begin a new deal.', last_deal_at_fault: 'A fault found late is put down to the last finished
          deal, and not to the one just begun.', won_before_misdeal: A misdeal found once the opponents
          had won voids nothing. The dealer's side gets the tricks that it might still win., next_deal_in_play: 'A
          late misdeal by the next dealer is that of the next deal, found during its play.', next_deal_misdealt: 'A
          misdeal with no seat, after a finished deal, is that of the next deal.', call_given_up: Playing
          to an early lead gives up the calls that were still to come., bonuses_on_record: The belote
          and annonces that a result leaves out are taken from the record., points_as_given: A count that
          no tricks add up to is scored as given., annonces_as_given: Both sides' annonces are scored
          as given., dealer: 'No dealer was given, so the message names the one that was taken.', nobody_vulnerable: 'With
          no vulnerability and no board number, nobody is vulnerable.', reading_taken: 'The record can
          be read in more than one way, and the message says which was taken.', other_reading: Another
          reading would change the verdict. The message gives the choice that imposes it., calls_in_turn: A
          finding holds only if the calls that name no seat were made in turn., cards_in_turn: A finding
          holds only if the cards that no seat or hand places were played in turn., search_cut_short: The
          record leaves too much open for every reading to be tried., reading_open: 'A result came while
          `next` asked for a reading. It is taken as typed, and no fault in doubt is priced.', before_transfer: 'A
          result is the tricks won at the table, before a revoke''s transfer.', transfer_included: A result
          includes the tricks transferred for a revoke., fact_assumed: 'In a dispute, a rare fact that
          was not asked for. `field` and `answers` say how to change it.', scoring: The option “Form of
          scoring”., direction: The option “Direction of play”., shuffle: The option “Shuffling”., cutter: The
          option “The cut”., packets: The option “Packets”., pass_out_dealer: The option “After four passes”
          or “After eight passes”., lowest_bid: The option “Lowest bid”., highest_bid: The option “Highest
          bid in points”., suits_ranked: The option “Ranked suits”., passes_to_close: The option “Passes
          that close the auction”., raise_own_bid: The option “Raising one's own bid”., coinche_out_of_turn: The
          option “Coinche out of turn”., coinche_word: The option “The French word for a double”., after_coinche: The
          option “After a coinche”., surcoinche_seconds: The option “Seconds to surcoinche”., capot_ends_auction: The
          option “A capot ends the auction”., generale: The option “Générale”., sans_atout_tout_atout: The
          option “No-trumps and all trumps”., follow_suit: The option “Following suit”., ruff: The option
          “Ruffing”., overtrump: The option “Overtrumping”., undertrump: The option “Undertrumping”.,
        rise_over_partner_on_trump_lead: The option “Rising over partner on a trump lead”., rise_over_partner_ruff: The
          option “Rising over partner's ruff”., sans_atout_values: The option “Card values at no-trumps”.,
        tout_atout_values: The option “Card values at all trumps”., belote: The option “Belote”., belote_calls: The
          option “Calling the belote”., belote_counts_for_bid: The option “The belote helps the contract”.,
        belote_helps_from: The option “Lowest bid that the belote helps”., belote_scored: The option “The
          belote is scored”., belote_on_failure: The option “The losers' belote”., annonces: The option
          “Annonces”., annonces_count_for_bid: The option “Annonces help the contract”., annonces_on_failure: The
          option “The losers' annonces”., annonces_share_cards: The option “One card in two annonces”.,
        annonce_tie: The option “Tied annonces”., false_annonce: The option “An annonce that is not held”.,
        sans_atout_squares: The option “Squares at no-trumps”., threshold: The option “Points needed”.,
        must_beat_defence: The option “Outscoring the defence”., made_contract: The option “A made contract”.,
        failed_contract: The option “Points for a failure”., failure_adds_bid: The option “A failure adds
          the bid”., coinche_multiplier: The option “Coinche multiplier”., surcoinche_multiplier: The
          option “Surcoinche multiplier”., coinched_points: The option “Trick points of a made coinched
          contract”., coinched_made: The option “A made coinched contract”., coinched_failure: The option
          “A failed coinched contract”., bonuses_multiplied: The option “Belote and annonces when coinched”.,
        capot: The option “Value of a capot bid” or “Points for a capot”., generale_value: The option
          “Value of a générale”., capot_scoring: The option “Scoring a capot bid”., sweep_points: The
          option “Trick points for all eight tricks”., coinched_sweep: The option “All eight tricks when
          coinched”., defence_sweep: The option “All eight tricks to the defence”., rounding: The option
          “Rounding”., target: The option “Target”., deals: The option “Number of deals”., target_must_be: The
          option “Reaching the target”., target_checked: The option “Winning on a penalty”., last_deal_exact: The
          option “Exact count on the last deal”., win_on_belote_alone: The option “Winning on a belote”.,
        both_past_target: The option “Both sides past the target”., tie_past_target: The option “A tie
          past the target”., illegal_call: The option “An illegal call”., bid_slip_tolerated: The option
          “Bidding slips tolerated” or “Slips in the taking tolerated”., bid_slip_penalty: The option
          “Penalty for a bidding slip” or “Penalty for a slip in the taking”., bid_slip_counted: The option
          “Whose bidding slips are counted” or “Whose slips in the taking are counted”., irregular_deal: 'The
          option “A wrong shuffle, cut or packet”.', misdeal_tolerated: The option “Misdeals tolerated”.,
        misdeal_penalty: The option “Penalty for a misdeal”., misdeal_counted: The option “Whose misdeals
          are counted”., redeal: The option “After a misdeal”., late_misdeal: The option “A misdeal found
          during the play”., caught_at_once: The option “Catching a renonce at once”., renonce_tolerated: The
          option “Renonces caught at once tolerated”., renonce_penalty: The option “Penalty for a renonce
          caught at once”., renonce_counted: The option “Whose renonces caught at once are counted”.,
        late_fault: The option “A fault found late”., late_fault_award: The option “Award for a fault
          found late”., table_talk_tolerated: The option “Remarks about the cards tolerated”., table_talk_penalty: The
          option “Penalty for a remark about the cards”., table_talk_counted: The option “Whose remarks
          about the cards are counted”., unwanted_bonus_call: The option “Calling a bonus that is not
          played”., seconds_to_play: The option “Seconds to play a card”., calls_timed: The option “Timed
          calls” or “Timed taking”., slow_play_tolerated: The option “Slow plays tolerated”., slow_play_penalty: The
          option “Penalty for a slow play”., slow_play_counted: The option “Whose slow plays are counted”.,
        slow_play_forfeit: The option “Slow plays that lose the game”., conduct_penalties: The option
          “Penalties for talk and slow play”., penalties_repeat: The option “Repeated faults”., tolerances_last: The
          option “How long faults are counted”., signalling: The option “Signalling”., first_round: The
          option “First round”., second_round: The option “Second round”., takers_need: The option “What
          the takers need”., dedans: The option “Points for a dedans”., tie: The option “Equal totals”.,
        belote_counts_in_tie: The option “The belote in a tie”., litige_belote: The option “The takers'
          belote in a litige”., litige_goes_to: The option “Who gets the held points”., second_litige: The
          option “Two litiges running”., litige_on_last_deal: The option “Points still held after the
          last deal”., misdeal_late_from: The option “When a misdeal is found late”., misdealer_dealt_first: 'No
          first dealer was given, so the player who misdealt is taken to be.', held_in_typed_score: Belote.
          A typed or adjusted score is taken to include the points held over., late_fault_unnamed: 'A
          side is named only in `late_faults`, so no tolerance is used.'}
      type: string
      description: An open list, to which a release may add. An assumed option or a house rule has the
        option's name as its code.
    CoincheDispute:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        tolerances:
          type: object
          description: As in a state, or any part of it. With it, `earlier_faults` is not asked, but only
            `fault_counts` tells a second slow play from a third.
          additionalProperties: {$ref: '#/components/schemas/TolerancesLeft'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        next_deal:
          type: [object, 'null']
          description: As in a state. A misdeal is then charged to its `dealer`, unless `seat` names another.
            Leave it out if the sheet only assumed the first dealer.
          additionalProperties: true
        current:
          type: [object, 'null']
          description: As in a state. With a deal in progress, `events` does not begin one. Otherwise
            it begins a `deal` to hold a fault found late, whose `result` you enter as usual.
          additionalProperties: true
        deals:
          type: array
          description: As in a state. Only the last is used, for a fault found after that deal was scored.
          items: {type: object, additionalProperties: true}
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        situation:
          type: string
          enum: [must_play, renonce, misdeal, bid_slip, late_coinche, belote, table_talk, slow_play]
        led:
          type: string
          enum: [plain_suit, trumps, sans_atout, tout_atout, unknown]
          description: For `must_play`, `renonce`.
        holds:
          type: string
          enum: [suit_led, trumps, neither, unknown]
          description: For `must_play`, `renonce`.
        winning:
          type: string
          enum: [opponent, opponent_ruffed, partner, partner_ruffed, unknown]
          description: For `must_play`, `renonce`.
        can_beat:
          type: [boolean, string]
          description: For `must_play`, `renonce`. One of true, false or `unknown`.
        only_trumps:
          type: [boolean, string]
          description: For `must_play`, `renonce`. One of true, false or `unknown`.
        mistake:
          type: string
          enum: [did_not_follow, did_not_ruff, did_not_rise, out_of_turn, cards, shuffled, not_shuffled,
            cutter, packets, regretted, insufficient, sans_atout, no_such_bid, coinched_partner, after_auction,
            unknown]
          description: For `renonce`, `misdeal`, `bid_slip`.
        seat:
          type: string
          enum: [N, E, S, W, unknown]
          description: For `renonce`, `misdeal`, `bid_slip`, `late_coinche`, `belote`, `table_talk`, `slow_play`.
        seen_at_once:
          type: [boolean, string]
          description: For `renonce`. One of true, false or `unknown`.
        earlier_faults:
          type: [integer, string]
          description: For `renonce`, `misdeal`, `bid_slip`, `late_coinche`, `belote`, `table_talk`, `slow_play`.
            One of 0 to 100, or `unknown`.
        already_scored:
          type: [boolean, string]
          description: For `renonce`, `misdeal`. One of true, false or `unknown`.
        both_at_fault:
          type: [boolean, string]
          description: For `renonce`, `misdeal`. One of true, false or `unknown`.
        takers:
          type: string
          enum: [NS, EW, unknown]
          description: For `renonce`, `misdeal`.
        first_deal:
          type: [boolean, string]
          description: For `misdeal`. One of true, false or `unknown`.
        found:
          type: string
          enum: [in_time, during_play, after_play, unknown]
          description: For `misdeal`.
        next_spoke:
          type: [boolean, string]
          description: For `bid_slip`. One of true, false or `unknown`.
        call:
          type: string
          enum: [coinche, surcoinche, unknown]
          description: For `late_coinche`.
        since:
          type: string
          enum: [nothing, last_pass, opponent_bid, partner_bid, early_lead, played_on, unknown]
          description: For `late_coinche`.
        on_capot:
          type: [boolean, string]
          description: For `late_coinche`. One of true, false or `unknown`.
        over_time:
          type: [boolean, string]
          description: For `late_coinche`, `slow_play`. One of true, false or `unknown`.
        in_turn:
          type: [boolean, string]
          description: For `late_coinche`. One of true, false or `unknown`.
        announced:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        sans_atout:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        held_both:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        by_takers:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        king_first:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        said:
          type: string
          enum: [both, belote, rebelote, nothing, unknown]
          description: For `belote`.
        remark:
          type: string
          enum: [about_cards, signal, harmless, unknown]
          description: For `table_talk`.
        waiting_for:
          type: string
          enum: [card, call, unknown]
          description: For `slow_play`.
        held_up_play:
          type: [boolean, string]
          description: For `slow_play`. One of true, false or `unknown`.
    BeloteDispute:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        tolerances:
          type: object
          description: As in a state, or any part of it. With it, `earlier_faults` is not asked, but only
            `fault_counts` tells a second slow play from a third.
          additionalProperties: {$ref: '#/components/schemas/TolerancesLeft'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        next_deal:
          type: [object, 'null']
          description: As in a state. A misdeal is then charged to its `dealer`, unless `seat` names another.
            Leave it out if the sheet only assumed the first dealer.
          additionalProperties: true
        current:
          type: [object, 'null']
          description: As in a state. With a deal in progress, `events` does not begin one. Otherwise
            it begins a `deal` to hold a fault found late, whose `result` you enter as usual.
          additionalProperties: true
        deals:
          type: array
          description: As in a state. Only the last is used, for a fault found after that deal was scored.
          items: {type: object, additionalProperties: true}
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        situation:
          type: string
          enum: [must_play, renonce, misdeal, belote, table_talk, slow_play]
        led:
          type: string
          enum: [plain_suit, trumps, sans_atout, tout_atout, unknown]
          description: For `must_play`, `renonce`.
        holds:
          type: string
          enum: [suit_led, trumps, neither, unknown]
          description: For `must_play`, `renonce`.
        winning:
          type: string
          enum: [opponent, opponent_ruffed, partner, partner_ruffed, unknown]
          description: For `must_play`, `renonce`.
        can_beat:
          type: [boolean, string]
          description: For `must_play`, `renonce`. One of true, false or `unknown`.
        only_trumps:
          type: [boolean, string]
          description: For `must_play`, `renonce`. One of true, false or `unknown`.
        mistake:
          type: string
          enum: [did_not_follow, did_not_ruff, did_not_rise, out_of_turn, cards, shuffled, not_shuffled,
            cutter, packets, unknown]
          description: For `renonce`, `misdeal`.
        seat:
          type: string
          enum: [N, E, S, W, unknown]
          description: For `renonce`, `misdeal`, `belote`, `table_talk`, `slow_play`.
        seen_at_once:
          type: [boolean, string]
          description: For `renonce`. One of true, false or `unknown`.
        earlier_faults:
          type: [integer, string]
          description: For `renonce`, `misdeal`, `belote`, `table_talk`, `slow_play`. One of 0 to 100,
            or `unknown`.
        already_scored:
          type: [boolean, string]
          description: For `renonce`, `misdeal`. One of true, false or `unknown`.
        both_at_fault:
          type: [boolean, string]
          description: For `renonce`, `misdeal`. One of true, false or `unknown`.
        takers:
          type: string
          enum: [NS, EW, unknown]
          description: For `renonce`, `misdeal`.
        first_deal:
          type: [boolean, string]
          description: For `misdeal`. One of true, false or `unknown`.
        found:
          type: string
          enum: [in_time, during_play, after_play, unknown]
          description: For `misdeal`.
        announced:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        sans_atout:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        held_both:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        by_takers:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        king_first:
          type: [boolean, string]
          description: For `belote`. One of true, false or `unknown`.
        said:
          type: string
          enum: [both, belote, rebelote, nothing, unknown]
          description: For `belote`.
        remark:
          type: string
          enum: [about_cards, signal, harmless, unknown]
          description: For `table_talk`.
        waiting_for:
          type: string
          enum: [card, call, unknown]
          description: For `slow_play`.
        over_time:
          type: [boolean, string]
          description: For `slow_play`. One of true, false or `unknown`.
        held_up_play:
          type: [boolean, string]
          description: For `slow_play`. One of true, false or `unknown`.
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
      properties:
        type:
          type: string
          enum: [attention]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
      required: [type]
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
      required: [type, fault]
      properties:
        type:
          type: string
          enum: [fault]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        fault:
          type: string
          enum: [misdeal, renonce, table_talk, slow_play, bid_slip, signalling]
        found:
          type: string
          enum: [late, after_play]
          description: For a misdeal or a renonce of a deal whose cards are not all recorded. It was found
            too late to be put right, or only after the last card. On a sheet it belongs to the deal in
            progress, or else to the last one.
    SlipsBySeat:
      type: object
      description: The bidding slips that each player made earlier in the game. A sheet fills this in.
      properties:
        N: {type: integer, minimum: 0, maximum: 100000}
        E: {type: integer, minimum: 0, maximum: 100000}
        S: {type: integer, minimum: 0, maximum: 100000}
        W: {type: integer, minimum: 0, maximum: 100000}
    CoincheDealEvent:
      type: object
      description: Starts a deal that is entered card by card.
      properties:
        first_deal: {type: boolean, description: 'The first deal of a game, before which the pack may
            be shuffled. A sheet fills this in.'}
        earlier_slips: {$ref: '#/components/schemas/SlipsBySeat'}
        shuffled: {type: boolean, description: Whether the dealer shuffled.}
        cutter: {$ref: '#/components/schemas/Seat'}
        packets:
          type: array
          description: How many cards each player got in each round of the dealing.
          maxItems: 8
          items: {type: integer, minimum: 1, maximum: 8}
        annonces: {$ref: '#/components/schemas/AnnoncesBySeat'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        type:
          type: string
          enum: [deal]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        dealer: {$ref: '#/components/schemas/Seat'}
        hands:
          description: The hands by seat, or a PBN deal string.
          oneOf:
          - {$ref: '#/components/schemas/Hands'}
          - {type: string}
        contract: {type: string, description: 'In place of `calls`: a bid, then `X` or `XX`; or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
      required: [type]
    CoincheDealLine:
      properties:
        first_deal: {type: boolean, description: 'The first deal of a game, before which the pack may
            be shuffled. A sheet fills this in.'}
        earlier_slips: {$ref: '#/components/schemas/SlipsBySeat'}
        dealer: {$ref: '#/components/schemas/Seat'}
        board: {type: integer}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        number: {type: integer}
        seq: {type: integer, description: 'The event that began it, for a `strike`. Unlike `number`, it
            never changes.'}
        entered:
          type: string
          enum: [cards, result, score]
        contract:
          description: Null on a pass-out, and for a typed score.
          oneOf:
          - {$ref: '#/components/schemas/EnteredContract'}
          - {type: 'null'}
        adjusted: {$ref: '#/components/schemas/AdjustedBy'}
        referred: {type: boolean, description: 'Present and true until an `adjust`, or an `award` or `forfeit`
            with `decides`, gives the organiser''s decision.'}
        decided_by: {type: integer, description: The seq of that decision.}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        score: {$ref: '#/components/schemas/BySide'}
        totals: {$ref: '#/components/schemas/BySide'}
        amended: {type: boolean}
        counted: {type: boolean, description: 'False when the game ended before this deal did, by an amendment
            or a forfeit.'}
        dealer_due: {description: Only when another player dealt., $ref: '#/components/schemas/Seat'}
        result: {$ref: '#/components/schemas/CoincheResult'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        entry: {$ref: '#/components/schemas/CoincheEntry'}
      type: object
      required: [dealer, number, seq, entered, contract, result, findings, assumptions, score, totals,
        amended, counted]
    CoincheState:
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings, target, tolerances, assumptions]
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id:
          type: [string, 'null']
          description: Null on a sheet.
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        target: {type: integer}
        tolerances: {$ref: '#/components/schemas/Tolerances'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        game:
          type: string
          enum: [coinche]
        deals_left: {type: integer, description: 'Only under the option `deals`, where `target` plays
            no part.'}
        deals:
          type: array
          items: {$ref: '#/components/schemas/CoincheDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/CoincheRuling'}
          - {type: 'null'}
      type: object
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
      description: How many more faults of each kind a player is forgiven. A kind for which the rules
        have no ladder is left out.
      properties:
        bid_slip: {type: integer}
        misdeal: {type: integer}
        renonce: {type: integer}
        table_talk: {type: integer}
        slow_play: {type: integer}
    FaultKind:
      type: string
      x-codes: {bid_slip: 'A call made by mistake, or an illegal one.', misdeal: The cards were badly
          dealt., renonce: 'An illegal card, or one out of turn.', table_talk: A remark about one's cards.,
        slow_play: Too long over a card., signalling: 'A signal to partner, or other cheating.', irregular_deal: 'A
          wrong shuffle, cut or packet.', late_fault: A misdeal or a renonce that a result names by its
          side alone.}
    Sanction:
      type: string
      x-codes: {tolerated: It uses up a tolerance., penalty: It moves `points`., recorded: The rules set
          nothing for it., referred: The organiser decides., deal_lost: The offenders score nothing on
          the deal., deal_void: 'Nobody scores, and the cards are dealt again.', game_lost: The offenders
          lose the game.}
    FaultLine:
      type: object
      required: [deal, fault, seat, side, sanction, points, clauses, message, assumptions, seq]
      properties:
        deal: {type: integer, description: 'The deal in progress or, between deals, the next one.'}
        fault: {$ref: '#/components/schemas/FaultKind'}
        seat:
          description: Null when only the side is known.
          oneOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        side: {$ref: '#/components/schemas/Side'}
        count: {type: integer, description: 'Its rung on the ladder, from 1.'}
        sanction: {$ref: '#/components/schemas/Sanction'}
        points: {$ref: '#/components/schemas/BySide'}
        late: {type: boolean, description: True when it was found too late for the ladder.}
        review: {type: boolean, description: True when the organiser should look at the deal.}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        seq: {type: integer, description: 'The `fault` event that reported it. A fault that the cards
            or a result show has its deal''s seq, and goes only with that deal.'}
        decided_by: {type: integer, description: The seq of the decision that ended its `review`.}
    CoincheEvent:
      oneOf:
      - {$ref: '#/components/schemas/CallEvent'}
      - {$ref: '#/components/schemas/CardEvent'}
      - {$ref: '#/components/schemas/CoincheAttentionEvent'}
      - {$ref: '#/components/schemas/CoincheFaultEvent'}
      - {$ref: '#/components/schemas/BeloteEvent'}
      - {$ref: '#/components/schemas/AnnonceEvent'}
      discriminator:
        propertyName: type
        mapping: {call: '#/components/schemas/CallEvent', card: '#/components/schemas/CardEvent', attention: '#/components/schemas/CoincheAttentionEvent',
          fault: '#/components/schemas/CoincheFaultEvent', belote: '#/components/schemas/BeloteEvent',
          annonce: '#/components/schemas/AnnonceEvent'}
    CoincheAuction:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        dealer: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, `X`, `XX` or a bid. `W:X` names the seat; a bare call is by the player
            on turn.'
        events:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/CoincheEvent'}
    CoincheDeal:
      type: object
      description: What is known of a deal. `calls`, then `cards`, then `events` form one log.
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        dealer: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, `X`, `XX` or a bid. `W:X` names the seat; a bare call is by the player
            on turn.'
        hands:
          description: The hands by seat, or a PBN deal string.
          oneOf:
          - {$ref: '#/components/schemas/Hands'}
          - {type: string}
        contract: {type: string, description: 'In place of `calls`: a bid, then `X` or `XX`; or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        cards:
          type: array
          maxItems: 100
          items: {type: string}
          description: In the order played. `W:HK` names the seat; a bare card is by its holder, or else
            by the player on turn.
        tricks:
          type: array
          maxItems: 13
          items: {$ref: '#/components/schemas/TrickPlayed'}
          description: In place of `cards`.
        events:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/CoincheEvent'}
        first_deal: {type: boolean, description: 'The first deal of a game, before which the pack may
            be shuffled. A sheet fills this in.'}
        earlier_slips: {$ref: '#/components/schemas/SlipsBySeat'}
        shuffled: {type: boolean, description: Whether the dealer shuffled.}
        cutter: {$ref: '#/components/schemas/Seat'}
        packets:
          type: array
          description: How many cards each player got in each round of the dealing.
          maxItems: 8
          items: {type: integer, minimum: 1, maximum: 8}
        annonces: {$ref: '#/components/schemas/AnnoncesBySeat'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
    CoincheRuling:
      type: object
      properties:
        rules: {type: string}
        phase:
          type: string
          enum: [auction, play, complete]
        legal: {type: boolean, description: False when there is a finding.}
        checked:
          type: string
          enum: [full, partial]
          description: '`partial` when cards have been played from hands that are not known.'
        contract:
          description: Null until there is a bid, and on a pass-out.
          oneOf:
          - {$ref: '#/components/schemas/Contract'}
          - {type: 'null'}
        next:
          description: Null when the deal is complete.
          oneOf:
          - {$ref: '#/components/schemas/Next'}
          - {type: 'null'}
        tricks:
          type: array
          items: {$ref: '#/components/schemas/Trick'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        result:
          description: Null until it is known.
          oneOf:
          - {$ref: '#/components/schemas/CoincheResult'}
          - {type: 'null'}
      required: [rules, phase, legal, checked, contract, next, tricks, findings, result, assumptions]
    CoincheScoreRequest:
      type: object
      properties:
        contract: {type: string, description: 'A contract code such as `100HX`, one with no suit such
            as `100X` or `capot`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        made: {type: boolean, description: 'In place of the points, if the rulebook''s score does not
            need them.'}
        declarer_points: {type: integer, minimum: 0, maximum: 162, description: 'The takers'' trick points,
            with the last trick as 10. It is 10 in a capot too.'}
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks: {type: integer, minimum: 0, maximum: 8, description: Needed only to tell a capot.
            162 points do not. Points that so many tricks cannot hold are refused.}
        declarer_alone: {type: boolean, description: Whether the taker won every trick alone. Needed only
            for a générale.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - type: array
            maxItems: 4
            items: {$ref: '#/components/schemas/Side'}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
      required: [contract]
    CoincheScore:
      type: object
      required: [made, points, score, items, rules, assumptions]
      properties:
        made:
          type: [boolean, 'null']
          description: Null on a pass-out or a void deal.
        points:
          description: The trick points. Null for a failed capot or générale that was reported by its
            tricks alone.
          oneOf:
          - {$ref: '#/components/schemas/BySide'}
          - {type: 'null'}
        score: {$ref: '#/components/schemas/BySide'}
        items:
          type: array
          items: {$ref: '#/components/schemas/ScoreItem'}
        capot: {$ref: '#/components/schemas/Side'}
        void: {type: boolean, description: True when a misdeal voided the deal.}
        review: {type: boolean, description: After a fault found late. True when the organiser should
            look at the deal.}
        rules: {type: string}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    CoincheBatch:
      type: object
      required: [deals]
      properties:
        deals:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/CoincheDeal'}
    CoincheRulings:
      type: object
      required: [rulings]
      properties:
        rulings:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/CoincheRuling'}
            - {$ref: '#/components/schemas/BatchError'}
    FalseAnnonces:
      type: object
      description: 'By the side that declared them, the worth of the annonces that could not be shown.
        Where that is paid to the opponents, it comes on top of the score: it neither makes nor beats
        the contract, cannot be lost, even by a late fault, and is not multiplied.'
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
      items:
        type: array
        items: {type: string}
    AnnoncesBySide:
      type: object
      description: Each side's points as the table settled them, or else the cards, to be ranked.
      properties:
        NS:
          oneOf:
          - {type: integer, minimum: 0, maximum: 1000}
          - {$ref: '#/components/schemas/Combinations'}
        EW:
          oneOf:
          - {type: integer, minimum: 0, maximum: 1000}
          - {$ref: '#/components/schemas/Combinations'}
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
      description: What a player said of a belote. With no such event, a belote that is held is taken
        as called.
      required: [type, seat]
      properties:
        type:
          type: string
          enum: [belote]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        said:
          type: string
          enum: [both, belote, rebelote, nothing]
          description: '`both` when left out.'
        suit: {type: string, description: 'At tout atout, which belote.'}
    AnnonceEvent:
      type: object
      description: One run or square. It counts only if declared before the second trick is led. Runs
        of three, four and five or more score 20, 50 and 100. Four jacks score 200, nines 150, and aces,
        tens, kings or queens 100. Any square beats any run; then come value, top card and trumps. The
        side with the best scores all its own.
      required: [type, seat, cards]
      properties:
        type:
          type: string
          enum: [annonce]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        cards:
          type: array
          items: {type: string}
    CoincheResult:
      type: object
      description: '`capot` is the side that took all eight tricks, if one did.'
      required: [made, points, score, items]
      properties:
        made:
          type: [boolean, 'null']
          description: Null on a pass-out or a void deal.
        points:
          description: The trick points. Null for a failed capot or générale that was reported by its
            tricks alone.
          oneOf:
          - {$ref: '#/components/schemas/BySide'}
          - {type: 'null'}
        score: {$ref: '#/components/schemas/BySide'}
        items:
          type: array
          items: {$ref: '#/components/schemas/ScoreItem'}
        capot: {$ref: '#/components/schemas/Side'}
        void: {type: boolean, description: True when a misdeal voided the deal.}
        review: {type: boolean, description: After a fault found late. True when the organiser should
            look at the deal.}
    SeatCalls:
      type: object
      required: [seat, calls]
      properties:
        seat: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          items: {type: string}
    ScoringMethod:
      type: string
      enum: [matchpoints, butler, cross_imps]
    EntryOutcome:
      type: object
      description: One outcome of a weighted score (12C1(c)). A contract beside the list holds for each.
        The weights need only add up to within a hundredth, so 33, 33 and 33 are thirds. To the other
        tables, an outcome of 60% is 0.6 of a result.
      required: [weight]
      properties:
        score_ns: {type: integer, minimum: -7600, maximum: 7600, description: 'Always North-South''s.
            With a contract too, the two must agree.'}
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`. As on paper,
            it may give the tricks and the declarer too: `4S+1`, `3NT=`, `4SX W -2`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
        weight: {type: number, exclusiveMinimum: 0, maximum: 100, description: 'The weights make 100,
            or 1.'}
    EntryAward:
      type: [string, number]
      description: An artificial score (12C2), as `A+`, `A`, `A-` or a percentage. The first three are
        60%, 50% and 40%, or +3, 0 and −3 IMPs. In standings, `A+` rises to the pair's own score on the
        other boards and `A-` falls to it (12C2(c)), before any penalty and with all the boards as one
        sitting. A percentage stays as it is given.
    EntryAwards:
      type: object
      required: [NS, EW]
      properties:
        NS: {$ref: '#/components/schemas/EntryAward'}
        EW: {$ref: '#/components/schemas/EntryAward'}
    EntrySideScore:
      type: object
      description: One side's part of a split score.
      properties:
        score_ns: {type: integer, minimum: -7600, maximum: 7600, description: 'Always North-South''s.
            With a contract too, the two must agree.'}
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`. As on paper,
            it may give the tricks and the declarer too: `4S+1`, `3NT=`, `4SX W -2`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
        weighted:
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/EntryOutcome'}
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
      description: One table. It has one of `score_ns`, `contract`, `artificial`, `weighted`, `split`
        and `bye`. A contract is scored with the `board` or `vulnerable` of the entry, or else of its
        board, or else of the other entries or room. With a `score_ns`, its declarer may be left out.
        A pass-out is 0. With a split score, each direction is compared with its own side's part. An artificial
        score is compared with nobody, and a lone result gets an average.
      properties:
        score_ns: {type: integer, minimum: -7600, maximum: 7600, description: 'Always North-South''s.
            With a contract too, the two must agree.'}
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`. As on paper,
            it may give the tricks and the declarer too: `4S+1`, `3NT=`, `4SX W -2`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        ns:
          type: [string, integer]
          maxLength: 120
          description: The pair's name or number.
        ew:
          type: [string, integer]
          maxLength: 120
          description: The pair's name or number.
        artificial: {$ref: '#/components/schemas/EntryAwards'}
        weighted:
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/EntryOutcome'}
        split: {$ref: '#/components/schemas/EntrySplit'}
        bye: {type: boolean, description: 'The board was not played here, and does not count.'}
    BoardTraveller:
      type: object
      required: [results]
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
        expected: {type: integer, minimum: 1, maximum: 1000000, description: 'Matchpoints. The results
            of a full board; by default the most entries on one, byes apart.'}
        drop: {type: integer, minimum: 0, maximum: 10000, description: 'Butler. The scores left out of
            the datum at each end; 1 by default. Fewer are left out if none would remain. The mean goes
            to the nearest ten, with halves away from zero.'}
        average: {type: boolean, description: 'Cross-IMPs. Divide by the number of comparisons; true by
            default. Without it, `A+` is 3 IMPs a comparison.'}
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        results:
          type: array
          minItems: 1
          maxItems: 20000
          items: {$ref: '#/components/schemas/TravellerEntry'}
    Traveller:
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
        expected: {type: integer, minimum: 1, maximum: 1000000, description: 'Matchpoints. The results
            of a full board; by default the most entries on one, byes apart.'}
        drop: {type: integer, minimum: 0, maximum: 10000, description: 'Butler. The scores left out of
            the datum at each end; 1 by default. Fewer are left out if none would remain. The mean goes
            to the nearest ten, with halves away from zero.'}
        average: {type: boolean, description: 'Cross-IMPs. Divide by the number of comparisons; true by
            default. Without it, `A+` is 3 IMPs a comparison.'}
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        results:
          type: array
          minItems: 1
          maxItems: 20000
          items: {$ref: '#/components/schemas/TravellerEntry'}
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
      required: [results]
    PairsEvent:
      type: object
      description: The event's own method and options override those of its travellers, which hold at
        most 100,000 results in all. An option that it leaves out is taken from the travellers, which
        must agree. Every result needs both names, but an artificial score needs one, so it can go to
        a pair that sits out. Case, spacing and a number's leading zeros do not make a new pair. The default
        limit on a body, 2 MiB, holds about 40,000 results.
      required: [boards]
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
        expected: {type: integer, minimum: 1, maximum: 1000000, description: 'Matchpoints. The results
            of a full board; by default the most entries on one, byes apart.'}
        drop: {type: integer, minimum: 0, maximum: 10000, description: 'Butler. The scores left out of
            the datum at each end; 1 by default. Fewer are left out if none would remain. The mean goes
            to the nearest ten, with halves away from zero.'}
        average: {type: boolean, description: 'Cross-IMPs. Divide by the number of comparisons; true by
            default. Without it, `A+` is 3 IMPs a comparison.'}
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        by_direction: {type: boolean, description: 'Rank North-South and East-West apart, as in a Mitchell.'}
        boards:
          type: array
          minItems: 1
          maxItems: 1000
          items: {$ref: '#/components/schemas/BoardTraveller'}
        penalties:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/PairPenalty'}
    PairPenalty:
      type: object
      description: A procedural penalty (Law 90), with one of `points` and `percent`. No other pair gains
        by it.
      required: [pair]
      properties:
        pair:
          type: [string, integer]
          maxLength: 120
          description: The pair's name or number.
        direction: {$ref: '#/components/schemas/Side'}
        points: {type: number, exclusiveMinimum: 0, description: 'The IMPs taken off, or the matchpoints
            at 2 a win.'}
        percent: {type: number, exclusiveMinimum: 0, description: Matchpoints only. A share of one board's
            top.}
        note: {type: string, minLength: 1, maxLength: 120, description: 'The reason, for your own records.'}
    MatchBoard:
      type: object
      required: [open, closed]
      properties:
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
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
      required: [boards]
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        knockout: {type: boolean, description: 'Average scores that do not balance (12C4), and give no
            victory points.'}
        boards:
          type: array
          minItems: 1
          maxItems: 256
          items: {$ref: '#/components/schemas/MatchBoard'}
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
      x-codes: {impossible_score: 'No contract gives this score at the board''s vulnerability, or at any
          if none is given.', repeated_board: 'A match has this board number more than once; or standings
          do, with the same two pairs at a table.', different_boards: 'An entry names another board than
          its traveller, its line of a match, or the entries that it is compared with.', different_vulnerability: 'An
          entry is scored at another vulnerability than its board, or than the entries that it is compared
          with.', repeated_pair: A traveller has this pair more than once in the same direction., few_boards: 'A
          pair is on at most half as many boards as most pairs, and at least two fewer.', more_warnings: The
          list stops at 50.}
    ScoredEntry:
      type: object
      required: [score_ns, points, percent]
      properties:
        ns: {type: string}
        ew: {type: string}
        score_ns:
          type: [integer, 'null']
          description: Null unless both sides have one plain score.
        points:
          description: Matchpoints or IMPs, to six decimals. Null for a bye.
          oneOf:
          - {$ref: '#/components/schemas/FiguresBySide'}
          - {type: 'null'}
        percent:
          description: Null at IMPs, and for a bye.
          oneOf:
          - {$ref: '#/components/schemas/FiguresBySide'}
          - {type: 'null'}
    ScoredTraveller:
      type: object
      properties:
        method: {$ref: '#/components/schemas/ScoringMethod'}
        top:
          type: [integer, 'null']
          description: Matchpoints, at 2 a win and 1 a tie.
        datum:
          type: [integer, 'null']
          description: Butler, as a North-South score.
        datum_ew: {type: integer, description: 'The datum for East-West pairs, as a North-South score,
            if a split score makes it differ.'}
        results:
          type: array
          items: {$ref: '#/components/schemas/ScoredEntry'}
        warnings:
          type: array
          items: {$ref: '#/components/schemas/ResultsWarning'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
      required: [method, top, datum, results, clauses, assumptions, warnings]
    CountedBoard:
      type: object
      required: [method, top, datum, results, board]
      properties:
        method: {$ref: '#/components/schemas/ScoringMethod'}
        top:
          type: [integer, 'null']
          description: Matchpoints, at 2 a win and 1 a tie.
        datum:
          type: [integer, 'null']
          description: Butler, as a North-South score.
        datum_ew: {type: integer, description: 'The datum for East-West pairs, as a North-South score,
            if a split score makes it differ.'}
        results:
          type: array
          items: {$ref: '#/components/schemas/ScoredEntry'}
        board:
          type: [integer, 'null']
    RankedPair:
      type: object
      required: [rank, tied, name, direction, boards, points, percent, imps_per_board]
      properties:
        rank:
          type: [integer, 'null']
          description: Null for a pair with no result to compare.
        tied: {type: boolean}
        name: {type: string}
        direction:
          description: Null unless `by_direction` was asked for.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        boards: {type: integer}
        points: {type: number, description: The total of matchpoints or IMPs.}
        percent:
          type: [number, 'null']
          description: Ranks the pairs at matchpoints.
        imps_per_board:
          type: [number, 'null']
          description: Ranks the pairs at IMPs.
        penalty: {type: number, description: 'What penalties took off `points`, if there are any.'}
    Standings:
      type: object
      required: [clauses, assumptions, warnings, method, ranking, boards]
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/ResultsWarning'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        method: {$ref: '#/components/schemas/ScoringMethod'}
        ranking:
          type: array
          items: {$ref: '#/components/schemas/RankedPair'}
        boards:
          type: array
          items: {$ref: '#/components/schemas/CountedBoard'}
          description: Each traveller as it counted in the ranking, in the order sent.
    Swing:
      type: object
      required: [imps]
      properties:
        board: {type: integer}
        imps:
          type: [number, 'null']
          description: Signed for home. Null when the board does not count.
        away_imps: {type: number, description: 'Signed for away, if the two do not balance.'}
    ScoredMatch:
      type: object
      description: '`imps` is what each team won; `margin` is that less what it lost.'
      required: [clauses, assumptions, warnings, boards, imps, margin, victory_points]
      properties:
        warnings:
          type: array
          items: {$ref: '#/components/schemas/ResultsWarning'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        boards:
          type: array
          items: {$ref: '#/components/schemas/Swing'}
        imps: {$ref: '#/components/schemas/FiguresByTeam'}
        margin: {$ref: '#/components/schemas/FiguresByTeam'}
        victory_points:
          description: Null in a knockout, or when no board counts.
          oneOf:
          - {$ref: '#/components/schemas/FiguresByTeam'}
          - {type: 'null'}
    Hands:
      type: object
      description: Any of the four hands, whole and as dealt. Three give the fourth. At coinche and belote
        they may be of the wrong size, if the same request reports that deal's `misdeal`. They then only
        say whose each bare card is.
      properties:
        N:
          type: array
          items: {type: string}
        E:
          type: array
          items: {type: string}
        S:
          type: array
          items: {type: string}
        W:
          type: array
          items: {type: string}
    TrickPlayed:
      type: object
      required: [cards]
      properties:
        leader: {$ref: '#/components/schemas/Seat'}
        winner:
          description: Ignored, so that a ruling's tricks can be sent back as they are.
          oneOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        cards:
          type: array
          maxItems: 4
          items: {type: string}
        seats:
          type: array
          maxItems: 4
          items: {$ref: '#/components/schemas/Seat'}
          description: Who played each card, if they did not play in order or one of them missed the trick.
    CallEvent:
      type: object
      required: [type, call]
      properties:
        type:
          type: string
          enum: [call]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        call: {type: string}
    CardEvent:
      type: object
      required: [type, card]
      properties:
        type:
          type: string
          enum: [card]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        card: {type: string}
    ChoiceEvent:
      type: object
      description: One of the options that the ruling offered.
      required: [type, option]
      properties:
        type:
          type: string
          enum: [choice]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        option: {type: string}
    LegalCardsRequest:
      type: object
      required: [hand]
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        strain: {type: string, description: 'The trump suit, `NT` or `AT`. Coinche and belote need it.'}
        hand:
          type: array
          minItems: 1
          maxItems: 13
          items: {type: string}
          description: The cards still held.
        trick:
          type: array
          maxItems: 3
          items: {type: string}
          description: The cards so far, in order.
    LegalCards:
      type: object
      required: [rules, cards, clauses, message, assumptions]
      properties:
        rules: {type: string}
        cards: {$ref: '#/components/schemas/Cards'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
    Contract:
      type: object
      required: [code, declarer, strain, level, doubling]
      properties:
        code:
          type: string
          examples: [4SX, 100HXX]
        declarer: {$ref: '#/components/schemas/Seat'}
        strain:
          type: string
          enum: [S, H, D, C, NT, AT]
        level:
          type: [integer, string]
          description: At coinche the points bid, `capot` or `generale`.
        doubling:
          type: string
          enum: [none, doubled, redoubled]
    Offer:
      type: object
      description: One of `options`, in words to read aloud.
      required: [option, clauses, message]
      properties:
        option: {type: string}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    Trick:
      type: object
      required: [leader, cards, winner]
      properties:
        leader: {$ref: '#/components/schemas/Seat'}
        cards: {$ref: '#/components/schemas/Cards'}
        winner:
          description: Null while the trick is unfinished.
          oneOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/Seat'}
          description: Who played each card. Given only when they did not play in order.
    ScoreItem:
      type: object
      required: [code, side, points, clauses, message]
      properties:
        code: {$ref: '#/components/schemas/ScoreItemCode'}
        side: {$ref: '#/components/schemas/Side'}
        points: {type: integer}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        line:
          type: string
          enum: [above, below]
          description: Rubber only.
    Assumptions:
      type: array
      description: Every default, house rule and reading of a silent rulebook that the verdict depends
        on.
      items: {$ref: '#/components/schemas/Assumption'}
    BatchError:
      type: object
      required: [error]
      properties:
        error: {$ref: '#/components/schemas/Problem'}
    DisputeAnswer:
      type: object
      description: '`needs_facts` comes with a `question`; `ruled` comes with `clauses`, `message`, `outcome`,
        `events`, `cases` and `assumptions`.'
      required: [rules, status, steps, progress]
      properties:
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        steps:
          type: array
          description: What each player does now, in order. With a question, those known so far.
          items: {$ref: '#/components/schemas/DisputeStep'}
        outcome:
          type: object
          description: |
            The ruling for a program. At bridge its keys are:
            - `established`, `lead_restriction` (26B) and `adjust_score`: true or false.
            - `transfer` and `declarer_tricks`: the tricks that change sides, and declarer's total after that.
            - `can_be_scored`: true when adding `contract`, `declarer` and `declarer_tricks` would give a `result`.
            - `card`: `stands`, `goes_back` or `face_up`.
            - `penalty_card`: `major`, `minor` or `picked_up`.
            - `restriction`: `require`, `forbid`, `highest` or `lowest`.
            - `call`: `stands`, `cancelled`, `replaced` or `repeated`.
            - `offender_passes` and `partner_passes`: `once` or `throughout`.
            - `claim`: `stands`, `adjudicated`, `cancelled` or `played_on`.

            At coinche and belote it has the `duty`, whether the `belote` counts, or whether the `call` `stands` or is
            `void` or `withdrawn`. For a fault it has the `fault`, `seat` and `sanction` of the sheet's line,
            `points_NS` and `points_EW`, and the next `dealer` after a misdeal. With no fault, `sanction` is `none`.
          additionalProperties:
            type: [string, integer, boolean]
        events:
          type: array
          description: What to append to the score sheet or the live game. Empty if the ruling changes
            neither.
          items: {type: object, additionalProperties: true}
        result: {type: object, description: 'The score after the ruling, as the game''s deal route gives
            it, if the request had enough to tell.', additionalProperties: true}
        rules: {type: string}
        status:
          type: string
          enum: [ruled, needs_facts]
        question: {$ref: '#/components/schemas/DisputeQuestion'}
        progress:
          type: array
          description: The answers used so far, in the order of asking. A fact that was sent and did not
            matter is left out.
          items: {$ref: '#/components/schemas/DisputeAnswered'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        cases:
          type: array
          description: The ruling under each answer, when it depends on one that was `unknown`. Empty
            otherwise.
          items: {$ref: '#/components/schemas/DisputeCase'}
    DisputeQuestion:
      type: object
      required: [field, text, answers]
      properties:
        field: {type: string}
        text: {$ref: '#/components/schemas/Message'}
        answers:
          type: array
          description: Only those that fit the facts already given. `unknown` is "don't know", or "not
            chosen yet".
          items: {$ref: '#/components/schemas/DisputeOption'}
        by:
          type: string
          enum: [director, player]
          description: The referee's judgement, or a player's choice. Absent for a plain fact.
    DisputeAnswered:
      type: object
      required: [field, text, answers, value, label]
      properties:
        field: {type: string}
        text: {$ref: '#/components/schemas/Message'}
        answers:
          type: array
          description: Only those that fit the facts already given. `unknown` is "don't know", or "not
            chosen yet".
          items: {$ref: '#/components/schemas/DisputeOption'}
        by:
          type: string
          enum: [director, player]
          description: The referee's judgement, or a player's choice. Absent for a plain fact.
        value:
          type: [string, integer, boolean]
        label: {type: string}
    DisputeOption:
      type: object
      required: [value, label]
      properties:
        value:
          type: [string, integer, boolean]
          description: What to send back in `field`.
        label: {type: string, description: Short enough for a button.}
        message: {type: string, description: What a player's option leads to.}
    DisputeStep:
      type: object
      required: [who, message, clauses]
      properties:
        who: {type: string, description: 'A role such as `offender`, `partner`, `declarer` or `director`.
            An open list.'}
        message: {$ref: '#/components/schemas/Message'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        options:
          type: array
          description: For a choice that is not made yet. `message` reads them out.
          items: {$ref: '#/components/schemas/DisputeOption'}
    DisputeCase:
      type: object
      required: [field, values, label, clauses, message, steps, outcome, events, cases]
      properties:
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
        steps:
          type: array
          description: What each player does now, in order. With a question, those known so far.
          items: {$ref: '#/components/schemas/DisputeStep'}
        outcome:
          type: object
          description: |
            The ruling for a program. At bridge its keys are:
            - `established`, `lead_restriction` (26B) and `adjust_score`: true or false.
            - `transfer` and `declarer_tricks`: the tricks that change sides, and declarer's total after that.
            - `can_be_scored`: true when adding `contract`, `declarer` and `declarer_tricks` would give a `result`.
            - `card`: `stands`, `goes_back` or `face_up`.
            - `penalty_card`: `major`, `minor` or `picked_up`.
            - `restriction`: `require`, `forbid`, `highest` or `lowest`.
            - `call`: `stands`, `cancelled`, `replaced` or `repeated`.
            - `offender_passes` and `partner_passes`: `once` or `throughout`.
            - `claim`: `stands`, `adjudicated`, `cancelled` or `played_on`.

            At coinche and belote it has the `duty`, whether the `belote` counts, or whether the `call` `stands` or is
            `void` or `withdrawn`. For a fault it has the `fault`, `seat` and `sanction` of the sheet's line,
            `points_NS` and `points_EW`, and the next `dealer` after a misdeal. With no fault, `sanction` is `none`.
          additionalProperties:
            type: [string, integer, boolean]
        events:
          type: array
          description: What to append to the score sheet or the live game. Empty if the ruling changes
            neither.
          items: {type: object, additionalProperties: true}
        result: {type: object, description: 'The score after the ruling, as the game''s deal route gives
            it, if the request had enough to tell.', additionalProperties: true}
        field: {type: string}
        values:
          type: array
          items:
            type: [string, integer, boolean]
        label: {type: string}
        cases:
          type: array
          description: When this ruling depends on another `unknown` answer in turn.
          items: {$ref: '#/components/schemas/DisputeCase'}
    Equity:
      type: object
      description: Advice for the director, which never changes the ruling. Each figure is declarer's
        total.
      required: [without_revoke, after_revoke, baseline, review, clauses, message]
      properties:
        without_revoke:
          type: [integer, 'null']
          description: Double dummy, just before the card.
        after_revoke:
          type: [integer, 'null']
          description: Double dummy, just after the card.
        baseline:
          type: [integer, 'null']
          description: |
            What the result is compared with. It is `without_revoke`, unless an earlier revoke changes that.
            - For a repeat by the same player in the same suit (64C2(a)), and by analogy for any later revoke (64C1), it
              includes the transfer that the earlier revoke would have cost in that play.
            - When both sides revoked, it is `without_revoke` of the first revoke, as if neither had happened (64C2(b)).
            - When a dummy without rights first pointed out a defender's revoke, only the defenders' score may change
              (43B3).
        review:
          type: [boolean, 'null']
          description: The innocent side ends up with less than the baseline gave it. Null until there
            is a total to compare. It is null again once the director has adjusted the score.
        unavailable: {$ref: '#/components/schemas/EquityUnavailable'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    EquityUnavailable:
      type: string
      description: Why the figures are null.
      x-codes: {hands_unknown: The request gives neither three hands nor the whole play., no_library: The
          service has no double-dummy library., over_budget: 'The request has used up its positions or
          its time. A revoke takes two positions of 200, and none starts after 20 s. Send fewer deals
          at a time.', busy: Too many requests are waiting for the solver. A worker lets 64 wait. Ask
          again., solver_failed: 'The solver''s process ended without an answer. A position may take 10
          s. Ask again, and see the log.', irregular_play: A card out of turn or a defective trick leaves
          no position to solve., other_duty: The revoke is a failure to play a penalty card or to obey
          a lead restriction., corrected: The card was taken back.}
    FileUpload:
      type: object
      required: [file]
      properties:
        file: {type: string, format: binary}
    ImportedFile:
      type: object
      required: [format, encoding, warnings, to_check, match, teams, pairs, boards]
      properties:
        to_check: {type: boolean, description: 'A board, or a warning on the file, is to be checked.'}
        teams:
          type: [object, 'null']
          description: The two teams, when the file names no others.
          required: [home, away]
          properties:
            home: {type: string}
            away: {type: string}
        pairs:
          type: object
          additionalProperties: {type: string}
          description: The players of each numbered pair that the file names, under its name on the travellers.
        format:
          type: string
          enum: [pbn, lin]
        encoding:
          type: string
          examples: [utf-8, utf-16, windows-1252]
        warnings:
          type: array
          items: {$ref: '#/components/schemas/FileWarning'}
          description: Those that concern no one board.
        match:
          description: A request for `/v1/bridge/match`, when the file is of one team match. A room with
            no result is a bye. Carry-over is not included.
          oneOf:
          - {$ref: '#/components/schemas/TeamMatch'}
          - {type: 'null'}
        boards:
          type: array
          items: {$ref: '#/components/schemas/ImportedBoard'}
          description: One for each PBN game that has a tag, or each LIN deal.
    ImportedBoard:
      type: object
      required: [line, to_check, dealer, vulnerable, deal, ruling, recorded, traveller, traveller_index,
        warnings, error]
      properties:
        line: {type: integer, description: 'Where the board starts, from 1.'}
        to_check: {type: boolean, description: 'It has an error, a finding, or a warning that is to be
            checked.'}
        dealer:
          description: As the file gives it, or else as the board's number does.
          oneOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        vulnerable:
          description: As the file gives it, or else as the board's number does.
          enum: [none, NS, EW, both, null]
        deal:
          description: A request for `/v1/bridge/deal`. Null when there is an error.
          oneOf:
          - {$ref: '#/components/schemas/BridgeDeal'}
          - {type: 'null'}
        ruling:
          description: What that route answers. Null when there is an error.
          oneOf:
          - {$ref: '#/components/schemas/BridgeRuling'}
          - {type: 'null'}
        recorded: {$ref: '#/components/schemas/RecordedBoard'}
        traveller:
          description: |
            A request for `/v1/bridge/traveller`, with the results as the file records them.
            When several games played one board, only the first of them carries it.
            `method` comes from the Scoring tag or the table's columns. A damaged board keeps its results, if they can
            be read.
            A weighted or split score from our own export comes outcome by outcome.
          oneOf:
          - {$ref: '#/components/schemas/Traveller'}
          - {type: 'null'}
        traveller_index:
          type: [integer, 'null']
          description: The place in `boards` of the game that carries this board's traveller.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/FileWarning'}
        error:
          oneOf:
          - {$ref: '#/components/schemas/BoardError'}
          - {type: 'null'}
    RecordedBoard:
      type: object
      description: What the file says, right or wrong.
      required: [players, contract, declarer, declarer_tricks, score_ns, notes, alerts, claim]
      properties:
        event: {type: string}
        site: {type: string}
        date: {type: string}
        board: {type: string}
        room: {type: string}
        scoring: {type: string}
        home: {type: string}
        away: {type: string}
        ns: {type: string, description: The North-South pair.}
        ew: {type: string, description: The East-West pair.}
        players: {$ref: '#/components/schemas/NamesBySeat'}
        contract:
          type: [string, 'null']
          description: A contract code, or `pass`.
        declarer:
          oneOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        declarer_tricks:
          type: [integer, 'null']
        score_ns:
          type: [integer, 'null']
        notes:
          type: array
          items: {$ref: '#/components/schemas/RecordedNote'}
        alerts:
          type: array
          items: {type: integer}
          description: The places of the calls marked as alerted, from 0.
        claim:
          type: [integer, 'null']
          description: Declarer's total tricks, when the play ends early with a claim.
    RecordedNote:
      type: object
      description: The explanation of a call or a card.
      required: [text]
      properties:
        call: {type: string}
        index: {type: integer, description: 'The place of that call in the auction, from 0.'}
        card: {$ref: '#/components/schemas/Card'}
        text: {type: string}
    NamesBySeat:
      type: object
      properties:
        N: {type: string}
        E: {type: string}
        S: {type: string}
        W: {type: string}
    FileWarning:
      type: object
      required: [code, kind, to_check, line, message]
      properties:
        to_check: {type: boolean, description: 'A contradiction, or a reading that leaves a real part
            of the record unchecked. Those readings are `cut_short`, `play_unfinished`, `no_result`, `irregular_auction`,
            a `play_gap` (unless a PBN row shows it, and fewer than four cards follow), and an auction,
            a play or a table''s row that is left out.'}
        row:
          type: object
          description: The row of a ScoreTable that it concerns, as far as the file labels it.
          properties:
            table: {type: string}
            round: {type: string}
            ns: {type: string}
            ew: {type: string}
        code: {$ref: '#/components/schemas/FileWarningCode'}
        kind:
          type: string
          enum: [contradiction, reading]
          description: The record contradicts itself; or the reader repaired, assumed or left out something.
        line: {type: integer}
        message: {$ref: '#/components/schemas/Message'}
    FileWarningCode:
      type: string
      x-codes: {contract_mismatch: The contract or the declarer is not the one that the auction gives.,
        result_mismatch: 'The result disagrees with the play, with the claim or with itself.', score_mismatch: 'The
          score is not the one that the result gives, or the two sides'' do not balance.', dealer_mismatch: The
          auction does not start with the dealer., mark_mismatch: An irregularity is marked where there
          is none., stray_text: Text that is no part of a record is left out., unclosed_comment: 'A comment
          is never closed, or hides tags. A `{` runs to the next `}`, but one that lacks its own stops
          at the end of the game.', game_boundary: 'A blank line between games is missing, or one cuts
          a game in two.', inherited: 'The deal, or a tag that may not be copied, is taken from an earlier
          game.', auction_unfinished: The auction stops short of the recorded contract. Missing final
          passes are added when the contract agrees. Otherwise the ruling starts from the contract., cut_short: 'The
          file ends inside a tag, a comment, a table''s row, the auction or the play. A cut between two
          tags, rows, tricks or boards may leave no sign.', irregular_auction: 'The calls hold an irregularity,
          but the ruling has to start from the contract.', play_unfinished: 'The play stops with no `*`,
          and the result may be only the tricks so far; or it ends in `+`, and the result cannot be those.
          No score confirms it, and it is scored as final.', no_result: 'In LIN, the play stops early
          with no claim, and the file lists no result for the board.', play_order: 'The order of play
          is not the one that the file announces. Rows in playing order, or under the wrong seat, are
          put right when the hands settle it.', play_gap: 'A card or a trick of the play is unknown or
          missing, and the cards that follow it are left out. In LIN with the hands, the only card missing
          of 52 is put back. When a gap is only possible, the cards stand as written and their findings
          are in doubt.', end_position: 'The hands have fewer than 13 cards, and are not ruled on.', transfer_assumed: 'Play
          stops early after a revoke, and the result is taken to be before the transfer, or after it.
          It is after it if Result has a `^`, if only the transfer can reach it, or if the revoke has
          a `^R` and Score is what Result gives.', repaired_value: 'A value that is not standard has only
          one reading. Examples are odd quotes, a Result of `+1`, a Contract of `4SN=`, a declarer known
          from the lead, pair numbers used in both directions, and a match result that only the `rs` list
          gives.', ignored_value: A value that the ruling can do without is left out., more_warnings: The
          list stops at 50.}
    BoardError:
      type: object
      required: [code, line, message]
      properties:
        code: {$ref: '#/components/schemas/BoardErrorCode'}
        line: {type: integer, description: The line of the fault.}
        message: {$ref: '#/components/schemas/Message'}
    BoardErrorCode:
      type: string
      x-codes: {unreadable_board: A value that the ruling depends on is missing or cannot be read., impossible_record: 'No
          table could have seen this, such as a card played twice.'}
    ExportDeal:
      type: object
      description: A deal request, with labels that override those of the file.
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        dealer: {$ref: '#/components/schemas/Seat'}
        calls:
          type: array
          maxItems: 500
          items: {type: string}
          description: '`pass`, `X`, `XX` or a bid. `W:X` names the seat; a bare call is by the player
            on turn.'
        hands:
          description: The hands by seat, or a PBN deal string.
          oneOf:
          - {$ref: '#/components/schemas/Hands'}
          - {type: string}
        contract: {type: string, description: 'In place of `calls`: a bid, then `X` or `XX`; or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        cards:
          type: array
          maxItems: 100
          items: {type: string}
          description: In the order played. `W:HK` names the seat; a bare card is by its holder, or else
            by the player on turn.
        tricks:
          type: array
          maxItems: 13
          items: {$ref: '#/components/schemas/TrickPlayed'}
          description: In place of `cards`.
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        events:
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/BridgeEvent'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: 'Declarer''s agreed total
            at the table, before any transfer, when the record stops early.'}
        equity: {type: boolean, description: Add double-dummy advice to each established revoke (Law 64C).}
        event: {type: string, minLength: 1, maxLength: 120}
        site: {type: string, minLength: 1, maxLength: 120}
        date:
          type: string
          minLength: 1
          maxLength: 120
          examples: ['2025-03-04']
        players: {$ref: '#/components/schemas/NamesBySeat'}
    ExportRequest:
      type: object
      description: Quotes in the labels are escaped, and line breaks become spaces. Double-dummy advice
        is not exported.
      required: [deals]
      properties:
        event: {type: string, minLength: 1, maxLength: 120}
        site: {type: string, minLength: 1, maxLength: 120}
        date:
          type: string
          minLength: 1
          maxLength: 120
          examples: ['2025-03-04']
        players: {$ref: '#/components/schemas/NamesBySeat'}
        deals:
          type: array
          minItems: 1
          maxItems: 1000
          items: {$ref: '#/components/schemas/ExportDeal'}
    NewGame:
      type: object
      required: [game]
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        game:
          type: string
          enum: [bridge, coinche, belote]
        scoring: {$ref: '#/components/schemas/Scoring'}
        events:
          description: Its first events, all or nothing. With a state's set-up and its log, this makes
            a copy. A game holds at most 250 deals, and a deal 500 events in force. A request with hundreds
            of corrections may be refused, so send it in parts.
          type: array
          maxItems: 10000
          items:
            anyOf:
            - {$ref: '#/components/schemas/BridgeGameEvent'}
            - {$ref: '#/components/schemas/CoincheGameEvent'}
            - {$ref: '#/components/schemas/BeloteGameEvent'}
    NewEvents:
      anyOf:
      - {$ref: '#/components/schemas/NewBridgeEvents'}
      - {$ref: '#/components/schemas/NewCoincheEvents'}
      - {$ref: '#/components/schemas/NewBeloteEvents'}
    NewBridgeEvents:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        after: {type: integer, minimum: 0, maximum: 2147483647, description: 'The `seq` that the caller
            last saw. Without it, the events go at the end.'}
        events:
          type: array
          minItems: 1
          maxItems: 10000
          items: {$ref: '#/components/schemas/BridgeGameEvent'}
      required: [events]
    NewCoincheEvents:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        after: {type: integer, minimum: 0, maximum: 2147483647, description: 'The `seq` that the caller
            last saw. Without it, the events go at the end.'}
        events:
          type: array
          minItems: 1
          maxItems: 10000
          items: {$ref: '#/components/schemas/CoincheGameEvent'}
      required: [events]
    BridgeOpenDeal:
      type: object
      properties:
        rules: {type: string}
        phase:
          type: string
          enum: [auction, play, complete]
        legal:
          type: [boolean, 'null']
          description: False when there is a finding. Null for a spectator.
        checked:
          type: string
          enum: [full, partial]
          description: '`partial` when cards have been played from hands that are not known.'
        contract:
          description: Null until there is a bid, and on a pass-out.
          oneOf:
          - {$ref: '#/components/schemas/Contract'}
          - {type: 'null'}
        next:
          description: Null when the deal is complete.
          oneOf:
          - {$ref: '#/components/schemas/Next'}
          - {type: 'null'}
        tricks:
          type: array
          items: {$ref: '#/components/schemas/Trick'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        result:
          description: Null until it is known.
          oneOf:
          - {$ref: '#/components/schemas/BridgeResult'}
          - {type: 'null'}
        penalty_cards:
          type: array
          description: Those that lie on the table now. Absent when there is none.
          items: {$ref: '#/components/schemas/PenaltyCard'}
        claim: {$ref: '#/components/schemas/ClaimStatus'}
      required: [rules, phase, legal, checked, contract, next, tricks, findings, result, assumptions]
    CoincheOpenDeal:
      type: object
      properties:
        rules: {type: string}
        phase:
          type: string
          enum: [auction, play, complete]
        legal:
          type: [boolean, 'null']
          description: False when there is a finding. Null for a spectator.
        checked:
          type: string
          enum: [full, partial]
          description: '`partial` when cards have been played from hands that are not known.'
        contract:
          description: Null until there is a bid, and on a pass-out.
          oneOf:
          - {$ref: '#/components/schemas/Contract'}
          - {type: 'null'}
        next:
          description: Null when the deal is complete.
          oneOf:
          - {$ref: '#/components/schemas/Next'}
          - {type: 'null'}
        tricks:
          type: array
          items: {$ref: '#/components/schemas/Trick'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        result:
          description: Null until it is known.
          oneOf:
          - {$ref: '#/components/schemas/CoincheResult'}
          - {type: 'null'}
      required: [rules, phase, legal, checked, contract, next, tricks, findings, result, assumptions]
    LineCounts:
      type: object
      description: Only with `view=brief`. How many lines of each kind the full state has.
      required: [deals, faults, awards]
      properties:
        deals: {type: integer}
        faults: {type: integer}
        awards: {type: integer}
    BridgeGame:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id: {type: string}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        game:
          type: string
          enum: [bridge]
        deals:
          type: array
          items: {$ref: '#/components/schemas/BridgeDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/BridgeOpenDeal'}
          - {type: 'null'}
        scoring: {$ref: '#/components/schemas/Scoring'}
        rubber: {$ref: '#/components/schemas/Rubber'}
        created_at:
          type: [string, 'null']
          format: date-time
          description: Null in a game from the first release, as are the others until its next write.
        updated_at:
          type: [string, 'null']
          format: date-time
        expires_at:
          type: [string, 'null']
          format: date-time
          description: When it is removed, unless it is written to.
        counts: {$ref: '#/components/schemas/LineCounts'}
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings, created_at, updated_at, expires_at]
    CoincheGame:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id: {type: string}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        target: {type: integer}
        tolerances: {$ref: '#/components/schemas/Tolerances'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        game:
          type: string
          enum: [coinche]
        deals_left: {type: integer, description: 'Only under the option `deals`, where `target` plays
            no part.'}
        deals:
          type: array
          items: {$ref: '#/components/schemas/CoincheDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/CoincheOpenDeal'}
          - {type: 'null'}
        created_at:
          type: [string, 'null']
          format: date-time
          description: Null in a game from the first release, as are the others until its next write.
        updated_at:
          type: [string, 'null']
          format: date-time
        expires_at:
          type: [string, 'null']
          format: date-time
          description: When it is removed, unless it is written to.
        counts: {$ref: '#/components/schemas/LineCounts'}
        tournament: {$ref: '#/components/schemas/TableOfTournament'}
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings, target, tolerances, assumptions, created_at,
        updated_at, expires_at]
    Game:
      oneOf:
      - {$ref: '#/components/schemas/BridgeGame'}
      - {$ref: '#/components/schemas/CoincheGame'}
      - {$ref: '#/components/schemas/BeloteGame'}
    CreatedBridgeGame:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id: {type: string}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        game:
          type: string
          enum: [bridge]
        deals:
          type: array
          items: {$ref: '#/components/schemas/BridgeDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/BridgeOpenDeal'}
          - {type: 'null'}
        scoring: {$ref: '#/components/schemas/Scoring'}
        rubber: {$ref: '#/components/schemas/Rubber'}
        created_at:
          type: [string, 'null']
          format: date-time
          description: Null in a game from the first release, as are the others until its next write.
        updated_at:
          type: [string, 'null']
          format: date-time
        expires_at:
          type: [string, 'null']
          format: date-time
          description: When it is removed, unless it is written to.
        counts: {$ref: '#/components/schemas/LineCounts'}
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
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings, created_at, updated_at, expires_at, token,
        spectator_token]
    CreatedCoincheGame:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id: {type: string}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        target: {type: integer}
        tolerances: {$ref: '#/components/schemas/Tolerances'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        game:
          type: string
          enum: [coinche]
        deals_left: {type: integer, description: 'Only under the option `deals`, where `target` plays
            no part.'}
        deals:
          type: array
          items: {$ref: '#/components/schemas/CoincheDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/CoincheOpenDeal'}
          - {type: 'null'}
        created_at:
          type: [string, 'null']
          format: date-time
          description: Null in a game from the first release, as are the others until its next write.
        updated_at:
          type: [string, 'null']
          format: date-time
        expires_at:
          type: [string, 'null']
          format: date-time
          description: When it is removed, unless it is written to.
        counts: {$ref: '#/components/schemas/LineCounts'}
        tournament: {$ref: '#/components/schemas/TableOfTournament'}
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
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings, target, tolerances, assumptions, created_at,
        updated_at, expires_at, token, spectator_token]
    CreatedGame:
      oneOf:
      - {$ref: '#/components/schemas/CreatedBridgeGame'}
      - {$ref: '#/components/schemas/CreatedCoincheGame'}
      - {$ref: '#/components/schemas/CreatedBeloteGame'}
    LoggedEvent:
      type: object
      description: An event as it was sent, in canonical form. A spectator gets no `hands`, and only the
        `type` of an undone event.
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
        events:
          type: array
          items: {$ref: '#/components/schemas/LoggedEvent'}
    StreamMessage:
      type: object
      description: '`state` comes with the latest event, and not with those that the client is catching
        up on.'
      required: [seq]
      properties:
        seq: {type: integer}
        event: {$ref: '#/components/schemas/LoggedEvent'}
        state: {$ref: '#/components/schemas/Game'}
    QrCodeRequest:
      type: object
      required: [text]
      properties:
        text: {type: string, minLength: 1, maxLength: 300, description: At most 300 bytes in UTF-8.}
    QrCode:
      type: object
      required: [rows]
      properties:
        rows:
          type: array
          description: A square, from the top. `1` is a dark module.
          items: {type: string, pattern: '^[01]+$'}
    RulesetsInView:
      anyOf:
      - {$ref: '#/components/schemas/Rulesets'}
      - {$ref: '#/components/schemas/BriefRulesets'}
    RulesetInView:
      anyOf:
      - {$ref: '#/components/schemas/Ruleset'}
      - {$ref: '#/components/schemas/BriefRuleset'}
    Rulesets:
      type: object
      required: [rulesets]
      properties:
        rulesets:
          type: array
          items: {$ref: '#/components/schemas/Ruleset'}
    BriefRulesets:
      type: object
      required: [rulesets]
      properties:
        rulesets:
          type: array
          items: {$ref: '#/components/schemas/BriefRuleset'}
    BriefRuleset:
      type: object
      description: A rulebook, as `view=brief` gives it.
      required: [id, game, default, title, source]
      properties:
        id: {type: string, description: What `rules` takes.}
        game:
          type: string
          enum: [bridge, coinche, belote]
        default: {type: boolean}
        title: {type: string}
        source: {$ref: '#/components/schemas/RulesetSource'}
    Ruleset:
      type: object
      required: [id, game, default, title, source, options]
      properties:
        id: {type: string, description: What `rules` takes.}
        game:
          type: string
          enum: [bridge, coinche, belote]
        default: {type: boolean}
        title: {type: string}
        source: {$ref: '#/components/schemas/RulesetSource'}
        options:
          type: array
          items: {$ref: '#/components/schemas/RuleOption'}
    RulesetSource:
      type: object
      required: [evidence, url, description]
      properties:
        evidence:
          type: string
          description: How well the text is known.
          x-codes: {original: The text itself was read., digest: A clause-by-clause summary was read.,
            transcription: A third party's copy was read., translation: A translation was read., second_hand: Only
              quotations were read.}
        url:
          type: [string, 'null']
        description: {$ref: '#/components/schemas/Message'}
    RuleOption:
      type: object
      required: [name, label, group, group_label, type, value, meaning, clause, assumed, assumption]
      properties:
        name: {type: string, description: Its key in `house_rules`.}
        label: {type: string}
        group: {type: string}
        group_label: {type: string}
        type:
          type: string
          enum: [choice, switch, number]
        value:
          type: [string, integer, boolean]
        meaning: {$ref: '#/components/schemas/Message'}
        choices:
          type: array
          items: {$ref: '#/components/schemas/RuleChoice'}
          description: For a choice or a switch.
        minimum: {type: integer}
        maximum: {type: integer}
        step: {type: integer}
        clause: {type: string, description: 'The clause that states the value or, when it is assumed,
            the nearest one.'}
        assumed: {type: boolean}
        assumption:
          type: [string, 'null']
          description: Why the value had to be assumed.
    RuleChoice:
      type: object
      required: [value, label]
      properties:
        value:
          type: [string, boolean]
        label: {type: string}
    Comparison:
      type: object
      required: [results]
      properties:
        results:
          type: object
          description: By preset.
          additionalProperties: {$ref: '#/components/schemas/ComparedScore'}
    SampleRequest:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        seed:
          type: [integer, string]
          description: A number or a word, 0 when left out.
        fault:
          type: string
          description: The code of the one finding that the deal will get.
          enum: [none, revoke, out_of_turn, insufficient_bid, inadmissible_double, inadmissible_redouble,
            inadmissible_bid, call_after_auction]
    Health:
      type: object
      required: [status, version]
      properties:
        status: {type: string}
        version: {type: string}
    Readiness:
      type: object
      required: [status, store]
      properties:
        status:
          type: string
          enum: [ok, degraded]
        store: {$ref: '#/components/schemas/StoreStatus'}
    StoreStatus:
      type: object
      required: [kind, reachable, writable]
      properties:
        kind:
          type: string
          examples: [redis, sqlite]
        reachable: {type: boolean}
        writable: {type: boolean, description: Whether it took a write just now. A full or read-only store
            does not.}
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
    SeatOrSide:
      type: string
      enum: [N, E, S, W, NS, EW]
    RevokeTransfer:
      type: object
      description: The side that revoked, and the tricks that it gives up. `declarer_tricks` are then
        those won at the table.
      required: [side, tricks]
      properties:
        side: {$ref: '#/components/schemas/Side'}
        tricks: {type: integer, minimum: 0, maximum: 13}
    BridgeEntry:
      type: object
      description: The fields in force of a deal entered as a result or a score, fit to send back in an
        `amend`.
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        score: {$ref: '#/components/schemas/TypedPoints'}
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
        honours: {$ref: '#/components/schemas/Honours'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
        revoke: {$ref: '#/components/schemas/RevokeTransfer'}
    CoincheEntry:
      type: object
      description: The fields in force of a deal entered as a result or a score, fit to send back in an
        `amend`.
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        score: {$ref: '#/components/schemas/TypedPoints'}
        contract: {type: string, description: 'A contract code such as `100HX`, one with no suit such
            as `100X` or `capot`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        made: {type: boolean, description: 'In place of the points, if the rulebook''s score does not
            need them.'}
        declarer_points: {type: integer, minimum: 0, maximum: 162, description: 'The takers'' trick points,
            with the last trick as 10. It is 10 in a capot too.'}
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks: {type: integer, minimum: 0, maximum: 8, description: Needed only to tell a capot.
            162 points do not. Points that so many tricks cannot hold are refused.}
        declarer_alone: {type: boolean, description: Whether the taker won every trick alone. Needed only
            for a générale.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - type: array
            maxItems: 4
            items: {$ref: '#/components/schemas/Side'}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
    EnteredContract:
      type: object
      description: A contract as it was entered. `declarer` may be a side, and `strain` is empty when
        no suit was named.
      properties:
        code:
          type: string
          examples: [4SX, 100HXX]
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        strain:
          type: string
          enum: [S, H, D, C, NT, AT, '']
        level:
          type: [integer, string]
          description: At coinche the points bid, `capot` or `generale`.
        doubling:
          type: string
          enum: [none, doubled, redoubled]
      required: [code, declarer, strain, level, doubling]
    ScoreEvent:
      type: object
      description: A whole deal, as two numbers. It also finishes a deal in progress.
      required: [type, score]
      properties:
        type:
          type: string
          enum: [score]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
        score: {$ref: '#/components/schemas/TypedPoints'}
        dealer: {$ref: '#/components/schemas/Seat'}
    BridgeScoreEvent:
      type: object
      description: A whole deal as two signed numbers, such as an adjusted score. Not at rubber.
      properties:
        type:
          type: string
          enum: [score]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
        score: {$ref: '#/components/schemas/TypedPoints'}
        dealer: {$ref: '#/components/schemas/Seat'}
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
      required: [type, score]
    AwardEvent:
      type: object
      description: A penalty, a bonus or an opening total. It is not a deal, and may follow the end of
        the game.
      required: [type, side, points]
      properties:
        type:
          type: string
          enum: [award]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
        decides: {type: integer, minimum: 1, maximum: 2147483647, description: 'The seq of the referred
            deal or fault that this decides, if any.'}
        side: {$ref: '#/components/schemas/Side'}
        points: {type: integer, minimum: -100000, maximum: 100000}
    AdjustDealEvent:
      type: object
      description: The referee's score for a finished deal, whose faults stay on record. It holds until
        it is struck or replaced.
      required: [type, deal, score]
      properties:
        type:
          type: string
          enum: [adjust]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
        deal: {type: integer, minimum: 1, maximum: 250}
        score: {$ref: '#/components/schemas/TypedPoints'}
    ForfeitEvent:
      type: object
      description: This side loses, whatever the totals.
      required: [type, side]
      properties:
        type:
          type: string
          enum: [forfeit]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
        decides: {type: integer, minimum: 1, maximum: 2147483647, description: 'The seq of the referred
            deal or fault that this decides, if any.'}
        side: {$ref: '#/components/schemas/Side'}
    StrikeEvent:
      type: object
      description: Voids an earlier deal, fault, award, amendment, adjustment, forfeit or end. The log
        keeps both.
      required: [type, seq]
      properties:
        type:
          type: string
          enum: [strike]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        seq: {type: integer, minimum: 1, maximum: 2147483647, description: A game's first event has 1.}
    RenameEvent:
      type: object
      description: Changes the names that it gives, in earlier sentences too. An empty name is removed.
      properties:
        type:
          type: string
          enum: [rename]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        players: {$ref: '#/components/schemas/NewPlayerNames'}
        teams: {$ref: '#/components/schemas/Teams'}
      required: [type]
    AdjustedBy:
      type: object
      description: The `adjust` event in force on a deal.
      required: [seq, note]
      properties:
        seq: {type: integer}
        note:
          type: [string, 'null']
    ForfeitLine:
      type: object
      required: [seq, side, note, message]
      properties:
        seq: {type: integer}
        side: {$ref: '#/components/schemas/Side'}
        note:
          type: [string, 'null']
        message: {$ref: '#/components/schemas/Message'}
    AwardLine:
      type: object
      required: [seq, side, note, message, after_deal, points, counted]
      properties:
        seq: {type: integer}
        side: {$ref: '#/components/schemas/Side'}
        note:
          type: [string, 'null']
        message: {$ref: '#/components/schemas/Message'}
        after_deal: {type: integer, description: How many deals came before it.}
        points: {type: integer}
        counted: {type: boolean, description: False when it follows a deal that is not counted.}
    SheetWarnings:
      type: array
      items: {$ref: '#/components/schemas/SheetWarning'}
    SheetWarning:
      type: object
      required: [code, message]
      properties:
        code: {$ref: '#/components/schemas/SheetWarningCode'}
        message: {$ref: '#/components/schemas/Message'}
    SheetWarningCode:
      type: string
      x-codes: {annonces_both_sides: 'On a deal. Both sides'' annonces were entered, and both are scored.',
        deal_unscored: 'On a deal. The fault that stopped it is struck, so it neither scores nor counts
          until it is amended.', late_fault_not_applied: On a deal. Its typed score leaves points to a
          side that has a late fault., board_repeated: On a deal. Its board is already on the sheet.,
        deal_repeated: 'On a deal. Its result has the contract and declarer of the deal before, which
          its cards had already finished.', belote_alone: A side is past the target by a belote alone.,
        target_not_exceeded: A side is exactly at a target that must be exceeded., tied_past_target: 'Both
          sides are past the target, with equal totals.', deal_must_end: 'A penalty or an award took a
          side to the target, and a deal must end first.', ended_by_leader: 'An `end` named a seat of
          the side that led, so there is no winner.'}
    SheetCsv: {type: string, description: 'With `Accept: text/csv`. A row for each deal, fault and award,
        in UTF-8 with a byte order mark. French has semicolons, and English commas. Text that could start
        a formula gets an apostrophe.'}
    UndoEvent:
      type: object
      description: Voids the latest event still in force.
      properties:
        type:
          type: string
          enum: [undo]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
      required: [type]
    EndEvent:
      type: object
      description: The players stop here, and the higher total wins. With a `seat` of the side that leads,
        no winner is named, since it may have walked out. Use `forfeit` for that.
      properties:
        type:
          type: string
          enum: [end]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
      required: [type]
    DealMarkings:
      type: object
      required: [dealer]
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        board: {type: integer}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
    Players:
      type: object
      description: The players' names, as they typed them. Show them as text, never as markup.
      properties:
        N: {type: string, minLength: 1, maxLength: 80}
        E: {type: string, minLength: 1, maxLength: 80}
        S: {type: string, minLength: 1, maxLength: 80}
        W: {type: string, minLength: 1, maxLength: 80}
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
        NS:
          type: integer
          enum: [100, 150]
        EW:
          type: integer
          enum: [100, 150]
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
    BridgeDealEvent:
      type: object
      description: Starts a deal that is entered card by card. It takes `attention`, `adjust` and a corrected
        card until the next deal starts. After that, use `amend`, with a result or a signed `score`.
      properties:
        type:
          type: string
          enum: [deal]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        dealer: {$ref: '#/components/schemas/Seat'}
        hands:
          description: The hands by seat, or a PBN deal string.
          oneOf:
          - {$ref: '#/components/schemas/Hands'}
          - {type: string}
        contract: {type: string, description: 'In place of `calls`: a bid, then `X` or `XX`; or `pass`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
      required: [type]
    BridgeResultEvent:
      type: object
      description: A whole deal in one line. It also finishes a deal in progress, whose record it may
        not contradict. After a recorded revoke its tricks are those won at the table, and the transfer
        is applied.
      properties:
        type:
          type: string
          enum: [result]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        dealer: {$ref: '#/components/schemas/Seat'}
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
        honours: {$ref: '#/components/schemas/Honours'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
        revoke: {$ref: '#/components/schemas/RevokeTransfer'}
      required: [type, contract]
    BridgeAmendEvent:
      type: object
      properties:
        type:
          type: string
          enum: [amend]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        deal: {type: integer, minimum: 1, maximum: 250, description: 'The number of the finished deal
            whose result this replaces. That deal keeps its ladder faults, and takes no more cards.'}
        dealer: {$ref: '#/components/schemas/Seat'}
        score: {$ref: '#/components/schemas/TypedPoints'}
        board: {type: integer, minimum: 1, maximum: 1000000, description: Gives the dealer and the vulnerability.}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        contract: {type: string, description: 'A contract code such as `4SX`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13}
        honours: {$ref: '#/components/schemas/Honours'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
        revoke: {$ref: '#/components/schemas/RevokeTransfer'}
      required: [type, deal]
    BridgeGameEvent:
      discriminator:
        propertyName: type
        mapping: {call: '#/components/schemas/CallEvent', card: '#/components/schemas/CardEvent', claim: '#/components/schemas/ClaimEvent',
          choice: '#/components/schemas/ChoiceEvent', attention: '#/components/schemas/BridgeAttentionEvent',
          fault: '#/components/schemas/BridgeFaultEvent', adjust: '#/components/schemas/AdjustEvent',
          deal: '#/components/schemas/BridgeDealEvent', result: '#/components/schemas/BridgeResultEvent',
          amend: '#/components/schemas/BridgeAmendEvent', score: '#/components/schemas/BridgeScoreEvent',
          award: '#/components/schemas/AwardEvent', forfeit: '#/components/schemas/ForfeitEvent', strike: '#/components/schemas/StrikeEvent',
          rename: '#/components/schemas/RenameEvent', undo: '#/components/schemas/UndoEvent', end: '#/components/schemas/EndEvent'}
      oneOf:
      - {$ref: '#/components/schemas/CallEvent'}
      - {$ref: '#/components/schemas/CardEvent'}
      - {$ref: '#/components/schemas/ClaimEvent'}
      - {$ref: '#/components/schemas/ChoiceEvent'}
      - {$ref: '#/components/schemas/BridgeAttentionEvent'}
      - {$ref: '#/components/schemas/BridgeFaultEvent'}
      - {$ref: '#/components/schemas/AdjustEvent'}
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
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        events:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/BridgeGameEvent'}
        scoring: {$ref: '#/components/schemas/Scoring'}
    BridgeDealLine:
      type: object
      properties:
        dealer: {$ref: '#/components/schemas/Seat'}
        board: {type: integer}
        vulnerable: {$ref: '#/components/schemas/Vulnerable'}
        number: {type: integer}
        seq: {type: integer, description: 'The event that began it, for a `strike`. Unlike `number`, it
            never changes.'}
        entered:
          type: string
          enum: [cards, result, score]
        contract:
          description: Null on a pass-out, and for a typed score.
          oneOf:
          - {$ref: '#/components/schemas/EnteredContract'}
          - {type: 'null'}
        adjusted: {$ref: '#/components/schemas/AdjustedBy'}
        referred: {type: boolean, description: 'Present and true until an `adjust`, or an `award` or `forfeit`
            with `decides`, gives the organiser''s decision.'}
        decided_by: {type: integer, description: The seq of that decision.}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        score: {$ref: '#/components/schemas/BySide'}
        totals: {$ref: '#/components/schemas/BySide'}
        amended: {type: boolean}
        counted: {type: boolean, description: 'False when the game ended before this deal did, by an amendment
            or a forfeit.'}
        honours: {$ref: '#/components/schemas/Honours'}
        result: {$ref: '#/components/schemas/BridgeResult'}
        awarded: {$ref: '#/components/schemas/AwardedResult'}
        entry: {$ref: '#/components/schemas/BridgeEntry'}
        game_won: {description: Rubber only. The side that won a game with this deal., $ref: '#/components/schemas/Side'}
      required: [dealer, number, seq, entered, contract, result, findings, assumptions, score, totals,
        amended, counted]
    AwardedResult:
      type: object
      description: The one result that an `adjust` event put in place of the table's. A pass-out has no
        contract.
      required: [contract, declarer_tricks]
      properties:
        contract:
          oneOf:
          - {$ref: '#/components/schemas/Contract'}
          - {type: 'null'}
        declarer_tricks:
          type: [integer, 'null']
    BridgeState:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        id:
          type: [string, 'null']
          description: Null on a sheet.
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        rules: {type: string}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        finished: {type: boolean}
        house_rules: {type: object, additionalProperties: true, description: 'The options that the table
            set, fit to start another game with.'}
        current_seq:
          type: [integer, 'null']
          description: The event that began the deal in progress.
        awards:
          type: array
          items: {$ref: '#/components/schemas/AwardLine'}
        forfeit:
          oneOf:
          - {$ref: '#/components/schemas/ForfeitLine'}
          - {type: 'null'}
        warnings: {$ref: '#/components/schemas/SheetWarnings'}
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        next_deal:
          description: The markings due for the deal after the last finished one.
          oneOf:
          - {$ref: '#/components/schemas/DealMarkings'}
          - {type: 'null'}
        game:
          type: string
          enum: [bridge]
        deals:
          type: array
          items: {$ref: '#/components/schemas/BridgeDealLine'}
        current:
          description: The ruling on the deal in progress.
          oneOf:
          - {$ref: '#/components/schemas/BridgeRuling'}
          - {type: 'null'}
        scoring: {$ref: '#/components/schemas/Scoring'}
        rubber: {$ref: '#/components/schemas/Rubber'}
      required: [id, seq, game, rules, totals, winner, finished, deals, current, faults, next_deal, house_rules,
        teams, strict, current_seq, awards, forfeit, warnings]
    CoincheResultEvent:
      type: object
      description: A whole deal in one line. It also finishes a deal in progress, whose record it may
        not contradict, and keeps any belote or annonces on record that it does not mention.
      properties:
        type:
          type: string
          enum: [result]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        dealer: {$ref: '#/components/schemas/Seat'}
        contract: {type: string, description: 'A contract code such as `100HX`, one with no suit such
            as `100X` or `capot`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        made: {type: boolean, description: 'In place of the points, if the rulebook''s score does not
            need them.'}
        declarer_points: {type: integer, minimum: 0, maximum: 162, description: 'The takers'' trick points,
            with the last trick as 10. It is 10 in a capot too.'}
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks: {type: integer, minimum: 0, maximum: 8, description: Needed only to tell a capot.
            162 points do not. Points that so many tricks cannot hold are refused.}
        declarer_alone: {type: boolean, description: Whether the taker won every trick alone. Needed only
            for a générale.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - type: array
            maxItems: 4
            items: {$ref: '#/components/schemas/Side'}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
      required: [type, contract]
    CoincheAmendEvent:
      type: object
      properties:
        type:
          type: string
          enum: [amend]
        seat: {$ref: '#/components/schemas/Seat'}
        at: {type: string, format: date-time}
        deal: {type: integer, minimum: 1, maximum: 250, description: 'The number of the finished deal
            whose result this replaces. That deal keeps its ladder faults, and takes no more cards.'}
        dealer: {$ref: '#/components/schemas/Seat'}
        score: {$ref: '#/components/schemas/TypedPoints'}
        contract: {type: string, description: 'A contract code such as `100HX`, one with no suit such
            as `100X` or `capot`, or `pass`.'}
        declarer: {$ref: '#/components/schemas/SeatOrSide'}
        made: {type: boolean, description: 'In place of the points, if the rulebook''s score does not
            need them.'}
        declarer_points: {type: integer, minimum: 0, maximum: 162, description: 'The takers'' trick points,
            with the last trick as 10. It is 10 in a capot too.'}
        defence_points: {type: integer, minimum: 0, maximum: 162}
        declarer_tricks: {type: integer, minimum: 0, maximum: 8, description: Needed only to tell a capot.
            162 points do not. Points that so many tricks cannot hold are refused.}
        declarer_alone: {type: boolean, description: Whether the taker won every trick alone. Needed only
            for a générale.}
        belote:
          description: The side that called one; at tout atout, a side for each belote.
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - type: array
            maxItems: 4
            items: {$ref: '#/components/schemas/Side'}
        annonces: {$ref: '#/components/schemas/AnnoncesBySide'}
        false_annonces: {$ref: '#/components/schemas/FalseAnnonces'}
        late_faults: {$ref: '#/components/schemas/LateFaults'}
        note: {type: string, maxLength: 500, description: 'Kept and shown as typed, to spectators too.'}
      required: [type, deal]
    CoincheGameEvent:
      discriminator:
        propertyName: type
        mapping: {call: '#/components/schemas/CallEvent', card: '#/components/schemas/CardEvent', attention: '#/components/schemas/CoincheAttentionEvent',
          fault: '#/components/schemas/CoincheFaultEvent', belote: '#/components/schemas/BeloteEvent',
          annonce: '#/components/schemas/AnnonceEvent', deal: '#/components/schemas/CoincheDealEvent',
          result: '#/components/schemas/CoincheResultEvent', amend: '#/components/schemas/CoincheAmendEvent',
          score: '#/components/schemas/ScoreEvent', adjust: '#/components/schemas/AdjustDealEvent', award: '#/components/schemas/AwardEvent',
          forfeit: '#/components/schemas/ForfeitEvent', strike: '#/components/schemas/StrikeEvent', rename: '#/components/schemas/RenameEvent',
          undo: '#/components/schemas/UndoEvent', end: '#/components/schemas/EndEvent'}
      oneOf:
      - {$ref: '#/components/schemas/CallEvent'}
      - {$ref: '#/components/schemas/CardEvent'}
      - {$ref: '#/components/schemas/CoincheAttentionEvent'}
      - {$ref: '#/components/schemas/CoincheFaultEvent'}
      - {$ref: '#/components/schemas/BeloteEvent'}
      - {$ref: '#/components/schemas/AnnonceEvent'}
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
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        first_dealer: {description: Who deals first. At duplicate the board decides., $ref: '#/components/schemas/Seat'}
        strict: {type: boolean, description: 'Whether an illegal call or card is refused, with 422 `illegal_move`,
            instead of being recorded.'}
        events:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/CoincheGameEvent'}
    TournamentWarningCode:
      type: string
      x-codes: {totals_do_not_add_up: 'The two totals are not what the deals, belotes and capots make.
          Only for belote over a number of deals, scored to the point.', target_not_reached: Neither side
          has reached the target., deals_missing: A table's live game ended with at least a deal's points
          too few., winner_needed: A knockout table is tied., drawn_before_correction: 'Since a correction,
          the team that went on from this table is its loser.', same_name: Several teams have one name.}
    TournamentWarning:
      type: object
      required: [code, message]
      properties:
        code: {$ref: '#/components/schemas/TournamentWarningCode'}
        message: {type: string}
        expected: {type: integer, description: What the totals should add up to.}
        gap: {type: integer, description: Their sum less `expected`.}
        cause:
          type: string
          enum: [belote, capot, belote_and_capot, litige, deal_count, miscount]
          description: The likeliest cause of the gap.
        teams:
          type: array
          items: {type: integer}
    TournamentTeam:
      type: object
      required: [team, name, withdrawn]
      properties:
        team: {type: integer}
        name: {type: string, description: 'Show it as text, never as markup.'}
        withdrawn: {type: boolean}
    TournamentTable:
      type: object
      required: [table, NS, EW, totals, winner, absent, source, rematch, warnings]
      properties:
        table: {type: integer}
        NS: {type: integer, description: A team's number.}
        EW: {type: integer}
        totals:
          oneOf:
          - {$ref: '#/components/schemas/BySide'}
          - {type: 'null'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        absent:
          oneOf:
          - {$ref: '#/components/schemas/AbsentSide'}
          - {type: 'null'}
        source:
          description: Where the result comes from. Null while there is none.
          oneOf:
          - type: string
            enum: [paper, game, walkover, withdrawal]
          - {type: 'null'}
        rematch: {type: boolean, description: These teams were paired in an earlier round.}
        warnings:
          type: array
          items: {$ref: '#/components/schemas/TournamentWarning'}
        belotes: {type: integer}
        capots: {type: integer}
        pool: {type: integer}
        place: {type: integer, description: 'In a knockout, the best place that these teams can reach.'}
        bracket:
          type: string
          enum: [main, consolation, places]
        game: {$ref: '#/components/schemas/TableGame'}
    TournamentRound:
      type: object
      required: [round, finished, bye, byes, bye_points, tables]
      properties:
        round: {type: integer}
        finished: {type: boolean}
        bye:
          type: [integer, 'null']
          description: The team that sits out, when just one does.
        byes:
          type: array
          items: {type: integer}
          description: Every team that sits out. A team that is knocked out is in no later round.
        bye_points:
          type: [integer, 'null']
          description: What a bye earns. Null with no bye, and in a pool or a knockout, where it earns
            nothing.
        tables:
          type: array
          items: {$ref: '#/components/schemas/TournamentTable'}
    TeamStanding:
      type: object
      required: [rank, tied, team, name, points, wins, difference, against, best_round, played, byes,
        awarded, withdrawn, tie_break]
      properties:
        rank: {type: integer}
        tied: {type: boolean, description: 'No criterion separates it from another team, and they share
            the rank.'}
        team: {type: integer}
        name: {type: string}
        points: {type: integer, description: 'With byes, walkovers and awards.'}
        wins: {type: number, description: A tie is half a win.}
        difference: {type: integer, description: '`points` less `against`.'}
        against: {type: integer, description: 'The points of a bye or a walkover count here too, so they
            add nothing to the difference.'}
        best_round: {type: integer}
        played: {type: integer, description: 'Tables with a result, walkovers included.'}
        byes: {type: integer}
        awarded: {type: integer}
        withdrawn: {type: boolean}
        tie_break:
          description: What set it apart from teams that were level with it. Only a pool draws a `lot`.
          oneOf:
          - type: string
            enum: [points, wins, difference, against, head_to_head, best_round, lot]
          - {type: 'null'}
    PoolStandings:
      type: object
      required: [pool, standings]
      properties:
        pool: {type: integer}
        standings:
          type: array
          items: {$ref: '#/components/schemas/TeamStanding'}
    TournamentState:
      type: object
      required: [id, seq, game, rules, house_rules, name, format, rounds_planned, ranking, finished, ended,
        teams, rounds, pools, standings, draws]
      properties:
        id:
          type: [string, 'null']
          description: Null when nothing is stored.
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        game:
          type: string
          enum: [belote, coinche]
        rules: {type: string}
        house_rules: {type: object, additionalProperties: true}
        name:
          type: [string, 'null']
        seed: {$ref: '#/components/schemas/TournamentSeed'}
        format: {$ref: '#/components/schemas/TournamentFormat'}
        rounds_planned:
          type: [integer, 'null']
          description: Null for pools and knockouts.
        qualifiers:
          type: [integer, 'null']
        consolation: {type: boolean}
        play_for_places: {type: boolean}
        ranking:
          type: array
          items: {$ref: '#/components/schemas/RankingCriterion'}
        bye: {$ref: '#/components/schemas/Allowance'}
        bye_wins: {type: boolean}
        walkover: {$ref: '#/components/schemas/Allowance'}
        finished: {type: boolean, description: No game is left to play.}
        ended: {type: boolean, description: An `end` event is in force.}
        teams:
          type: array
          items: {$ref: '#/components/schemas/TournamentTeam'}
        rounds:
          type: array
          items: {$ref: '#/components/schemas/TournamentRound'}
        pools:
          type: array
          items: {$ref: '#/components/schemas/PoolStandings'}
        standings:
          type: array
          items: {$ref: '#/components/schemas/TeamStanding'}
          description: By how far teams went in a knockout, then by their rank in a pool and their average
            game there, then by `ranking`.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/TournamentWarning'}
        draws:
          type: array
          description: Each draw and redraw of the log, with its pairings. Put `event` in place of event
            number `seq`, and no edit or later release can change that draw.
          items: {$ref: '#/components/schemas/SettledDraw'}
    SettledDraw:
      type: object
      required: [seq, event]
      properties:
        seq: {type: integer}
        event: {$ref: '#/components/schemas/TournamentEvent'}
    NewTournament:
      type: object
      required: [game]
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        name: {type: string, maxLength: 80}
        seed: {$ref: '#/components/schemas/TournamentSeed'}
        teams:
          type: array
          maxItems: 2048
          items: {type: string, maxLength: 80}
          description: At most 512 names, numbered from 1. Empty ones are skipped, and spaces are tidied.
        format: {$ref: '#/components/schemas/TournamentFormat'}
        rounds: {type: integer, minimum: 1, maximum: 20, description: For `swiss` and `random`. The default
            is 4.}
        qualifiers: {type: integer, minimum: 2, maximum: 512, description: 'For `pools`, the teams that
            reach the main draw. The default is two a pool.'}
        consolation: {type: boolean, description: 'A second bracket, for those who do not qualify from
            their pool or who lose the first round of a `knockout`.'}
        play_for_places: {type: boolean, description: 'The losers in a bracket go on, for the lower places.'}
        ranking:
          type: array
          minItems: 1
          maxItems: 6
          uniqueItems: true
          items: {$ref: '#/components/schemas/RankingCriterion'}
          description: In order. The default is `points`, `wins`, `difference`.
        bye: {$ref: '#/components/schemas/Allowance', description: 'The bye goes to the lowest team that
            has had none, or to the next one up if that saves a rematch. It adds nothing to the difference.
            Sitting out in a pool or a bracket scores nothing, and pools are compared by their average
            game.'}
        bye_wins: {type: boolean, description: 'Whether a bye is a win. By default, only when `ranking`
            begins with `wins`.'}
        walkover: {$ref: '#/components/schemas/Allowance'}
        events:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/TournamentEvent'}
        game:
          type: string
          enum: [belote, coinche]
    NewTournamentEvents:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        after: {type: integer, minimum: 0, maximum: 2147483647, description: 'The `seq` that the caller
            last saw. Without it, the events go at the end.'}
        events:
          type: array
          minItems: 1
          maxItems: 10000
          items: {$ref: '#/components/schemas/TournamentEvent'}
      required: [events]
    TableGame:
      type: object
      description: A table's live game, in the organiser's view. The organiser's own token also reads
        and writes it.
      required: [id, token, spectator_token]
      properties:
        id: {type: string}
        token: {type: string, description: 'Reads and writes this one game until it is locked, and cannot
            delete it.'}
        spectator_token: {type: string}
    TableOfTournament:
      type: object
      description: In the game of a tournament's table. Its log may hold `lock` and `unlock` lines, which
        only the service writes.
      required: [id, round, table, locked]
      properties:
        id: {type: string, description: The tournament's id.}
        round: {type: integer}
        table: {type: integer}
        locked: {type: boolean}
    TableProgress:
      type: object
      required: [round, table, NS, EW, game, seq, updated_at, locked, finished, totals, winner, deals,
        deals_left, phase, faults, referred]
      properties:
        round: {type: integer}
        table: {type: integer}
        NS: {type: integer, description: A team's number.}
        EW: {type: integer}
        game: {type: string, description: The id of the table's game.}
        seq: {type: integer, description: 'The game''s `seq`: 0 at a table that has not used it.'}
        updated_at:
          type: [string, 'null']
          format: date-time
        locked: {type: boolean}
        finished: {type: boolean}
        totals: {$ref: '#/components/schemas/BySide'}
        winner:
          oneOf:
          - {$ref: '#/components/schemas/Side'}
          - {type: 'null'}
        deals: {type: integer, description: The finished deals on its sheet.}
        deals_left:
          type: [integer, 'null']
          description: Null in a game to a target.
        phase:
          type: [string, 'null']
          description: That of the deal being played card by card, if there is one.
        faults:
          type: array
          items: {$ref: '#/components/schemas/FaultLine'}
        referred:
          type: array
          items: {type: integer}
          description: The numbers of the deals that wait for the referee's decision.
    Tournament:
      type: object
      description: A finished game's totals count at once, unless the organiser has typed that table's
        result. The public sees all of this but `seed`, `warnings`, `room` and each table's `game`.
      properties:
        id: {type: string}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        game:
          type: string
          enum: [belote, coinche]
        rules: {type: string}
        house_rules: {type: object, additionalProperties: true}
        name:
          type: [string, 'null']
        seed: {$ref: '#/components/schemas/TournamentSeed'}
        format: {$ref: '#/components/schemas/TournamentFormat'}
        rounds_planned:
          type: [integer, 'null']
          description: Null for pools and knockouts.
        qualifiers:
          type: [integer, 'null']
        consolation: {type: boolean}
        play_for_places: {type: boolean}
        ranking:
          type: array
          items: {$ref: '#/components/schemas/RankingCriterion'}
        bye: {$ref: '#/components/schemas/Allowance'}
        bye_wins: {type: boolean}
        walkover: {$ref: '#/components/schemas/Allowance'}
        finished: {type: boolean, description: No game is left to play.}
        ended: {type: boolean, description: An `end` event is in force.}
        teams:
          type: array
          items: {$ref: '#/components/schemas/TournamentTeam'}
        rounds:
          type: array
          items: {$ref: '#/components/schemas/TournamentRound'}
        pools:
          type: array
          items: {$ref: '#/components/schemas/PoolStandings'}
        standings:
          type: array
          items: {$ref: '#/components/schemas/TeamStanding'}
          description: By how far teams went in a knockout, then by their rank in a pool and their average
            game there, then by `ranking`.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/TournamentWarning'}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time, description: The last write to the tournament's
            own log.}
        expires_at: {type: string, format: date-time}
        room:
          type: array
          items: {$ref: '#/components/schemas/TableProgress'}
          description: The games of the round that is being played.
      required: [id, seq, game, rules, house_rules, name, format, rounds_planned, ranking, finished, ended,
        teams, rounds, pools, standings]
    CreatedTournament:
      type: object
      required: [id, seq, game, rules, house_rules, name, format, rounds_planned, ranking, finished, ended,
        teams, rounds, pools, standings, token, spectator_token]
      properties:
        id: {type: string}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        game:
          type: string
          enum: [belote, coinche]
        rules: {type: string}
        house_rules: {type: object, additionalProperties: true}
        name:
          type: [string, 'null']
        seed: {$ref: '#/components/schemas/TournamentSeed'}
        format: {$ref: '#/components/schemas/TournamentFormat'}
        rounds_planned:
          type: [integer, 'null']
          description: Null for pools and knockouts.
        qualifiers:
          type: [integer, 'null']
        consolation: {type: boolean}
        play_for_places: {type: boolean}
        ranking:
          type: array
          items: {$ref: '#/components/schemas/RankingCriterion'}
        bye: {$ref: '#/components/schemas/Allowance'}
        bye_wins: {type: boolean}
        walkover: {$ref: '#/components/schemas/Allowance'}
        finished: {type: boolean, description: No game is left to play.}
        ended: {type: boolean, description: An `end` event is in force.}
        teams:
          type: array
          items: {$ref: '#/components/schemas/TournamentTeam'}
        rounds:
          type: array
          items: {$ref: '#/components/schemas/TournamentRound'}
        pools:
          type: array
          items: {$ref: '#/components/schemas/PoolStandings'}
        standings:
          type: array
          items: {$ref: '#/components/schemas/TeamStanding'}
          description: By how far teams went in a knockout, then by their rank in a pool and their average
            game there, then by `ranking`.
        warnings:
          type: array
          items: {$ref: '#/components/schemas/TournamentWarning'}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time, description: The last write to the tournament's
            own log.}
        expires_at: {type: string, format: date-time}
        room:
          type: array
          items: {$ref: '#/components/schemas/TableProgress'}
          description: The games of the round that is being played.
        token: {type: string, description: 'The organiser''s. It does everything, here and in every table''s
            game.'}
        spectator_token: {type: string, description: Reads the public view.}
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
      description: Fewer points `against` is better. `head_to_head` counts wins among teams that are level,
        if they have all met.
    Allowance:
      description: 'Points for a round that is not played. `mean` is the round''s mean total. `half` is
        half of what a table shares: 972 over 12 deals of belote, and the mean where the rules fix no
        sum.'
      oneOf:
      - type: string
        enum: [half, mean]
      - {type: integer, minimum: 0, maximum: 1000000}
    TournamentSeed:
      description: The same seed gives the same draws. The default is 0, or a random one for a stored
        tournament. Teams are ordered by a SHA-256 hash of the seed, the round and their number.
      oneOf:
      - {type: integer, format: int64, minimum: -9007199254740991, maximum: 9007199254740991}
      - {type: string, minLength: 1, maxLength: 80}
    TournamentLog:
      type: object
      properties:
        notation:
          type: string
          enum: [en, fr]
          description: '`fr` reads the suits P, C, K, T and the ranks A, R, D, V.'
        rules: {type: string, description: A preset. The defaults are `bridge-2017` and `lanespirit`.}
        house_rules:
          type: object
          description: Options of the preset to override.
          additionalProperties:
            type: [string, integer, boolean]
        name: {type: string, maxLength: 80}
        seed: {$ref: '#/components/schemas/TournamentSeed'}
        teams:
          type: array
          maxItems: 2048
          items: {type: string, maxLength: 80}
          description: At most 512 names, numbered from 1. Empty ones are skipped, and spaces are tidied.
        format: {$ref: '#/components/schemas/TournamentFormat'}
        rounds: {type: integer, minimum: 1, maximum: 20, description: For `swiss` and `random`. The default
            is 4.}
        qualifiers: {type: integer, minimum: 2, maximum: 512, description: 'For `pools`, the teams that
            reach the main draw. The default is two a pool.'}
        consolation: {type: boolean, description: 'A second bracket, for those who do not qualify from
            their pool or who lose the first round of a `knockout`.'}
        play_for_places: {type: boolean, description: 'The losers in a bracket go on, for the lower places.'}
        ranking:
          type: array
          minItems: 1
          maxItems: 6
          uniqueItems: true
          items: {$ref: '#/components/schemas/RankingCriterion'}
          description: In order. The default is `points`, `wins`, `difference`.
        bye: {$ref: '#/components/schemas/Allowance', description: 'The bye goes to the lowest team that
            has had none, or to the next one up if that saves a rematch. It adds nothing to the difference.
            Sitting out in a pool or a bracket scores nothing, and pools are compared by their average
            game.'}
        bye_wins: {type: boolean, description: 'Whether a bye is a win. By default, only when `ranking`
            begins with `wins`.'}
        walkover: {$ref: '#/components/schemas/Allowance'}
        events:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/TournamentEvent'}
    TournamentEvent:
      discriminator:
        propertyName: type
        mapping: {enter: '#/components/schemas/EnterTeamEvent', rename: '#/components/schemas/RenameTeamEvent',
          withdraw: '#/components/schemas/WithdrawTeamEvent', draw: '#/components/schemas/DrawEvent',
          redraw: '#/components/schemas/RedrawEvent', add_round: '#/components/schemas/AddRoundEvent',
          table_result: '#/components/schemas/TableResultEvent', walkover: '#/components/schemas/WalkoverEvent',
          award: '#/components/schemas/TeamAwardEvent', end: '#/components/schemas/EndTournamentEvent',
          undo: '#/components/schemas/UndoTournamentEvent'}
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
    EnterTeamEvent:
      type: object
      description: A new team by its `name`, or a `team` that had withdrawn. It plays from the next draw,
        and scores nothing for rounds that it missed. Once pools are drawn it needs the spare seat of
        a pool of three. A bracket takes no new team.
      properties:
        at: {type: string, format: date-time}
        type:
          type: string
          enum: [enter]
        name: {type: string, minLength: 1, maxLength: 80}
        team: {type: integer, minimum: 1, maximum: 512}
      required: [type]
    RenameTeamEvent:
      type: object
      required: [type, team, name]
      properties:
        at: {type: string, format: date-time}
        team: {type: integer, minimum: 1, maximum: 512}
        type:
          type: string
          enum: [rename]
        name: {type: string, minLength: 1, maxLength: 80}
    WithdrawTeamEvent:
      type: object
      description: The team keeps its points and is drawn no more. If its table has no result, that is
        a walkover until one is given.
      properties:
        at: {type: string, format: date-time}
        team: {type: integer, minimum: 1, maximum: 512}
        type:
          type: string
          enum: [withdraw]
      required: [type, team]
    Pairing:
      type: object
      required: [teams]
      properties:
        teams:
          type: array
          maxItems: 2
          items: {type: integer, minimum: 1, maximum: 512}
          description: North-South then East-West, who take the next table; one team that sits out; or
            none, for a gap in a bracket.
        pool: {type: integer, minimum: 1, maximum: 512, description: In a round of pools.}
        place: {type: integer, minimum: 1, maximum: 512, description: 'In a knockout, the best place that
            these teams can reach: 1 in the main draw. The winners of neighbouring pairings meet next.'}
    DrawEvent:
      type: object
      description: Pairs the next round, once every table of the latest has a result. A log holds at most
        100 draws and redraws.
      properties:
        at: {type: string, format: date-time}
        round: {type: integer, minimum: 1, maximum: 20, description: 'If given, it must be the round that
            is paired.'}
        pairings:
          type: array
          maxItems: 512
          items: {$ref: '#/components/schemas/Pairing'}
          description: If given, they are taken as they are.
        type:
          type: string
          enum: [draw]
      required: [type]
    RedrawEvent:
      type: object
      description: Pairs the latest round again, with new lots and the teams and results as they now are.
        A table that has totals must stay as it is.
      properties:
        at: {type: string, format: date-time}
        round: {type: integer, minimum: 1, maximum: 20, description: 'If given, it must be the round that
            is paired.'}
        pairings:
          type: array
          maxItems: 512
          items: {$ref: '#/components/schemas/Pairing'}
          description: If given, they are taken as they are.
        type:
          type: string
          enum: [redraw]
      required: [type]
    AddRoundEvent:
      type: object
      description: Plans one more round of `swiss` or `random`, even after an `end`.
      properties:
        at: {type: string, format: date-time}
        type:
          type: string
          enum: [add_round]
      required: [type]
    TableTotals:
      type: object
      required: [NS, EW]
      properties:
        NS: {type: integer, minimum: -1000000, maximum: 1000000}
        EW: {type: integer, minimum: -1000000, maximum: 1000000}
    TableResultEvent:
      type: object
      description: A table's totals, in any round. They replace any earlier result or walkover, and change
        no draw.
      required: [type, round, table, totals]
      properties:
        at: {type: string, format: date-time}
        round: {type: integer, minimum: 1, maximum: 20}
        table: {type: integer, minimum: 1, maximum: 256}
        type:
          type: string
          enum: [table_result]
        totals: {$ref: '#/components/schemas/TableTotals'}
        winner: {$ref: '#/components/schemas/Side'}
        belotes: {type: integer, minimum: 0, maximum: 200, description: 'How many the sheet shows, for
            the check of its sum.'}
        capots: {type: integer, minimum: 0, maximum: 200}
        source:
          type: string
          enum: [paper, game]
          description: '`game` marks totals copied from a live game, whose bonuses need not be declared.'
    AbsentSide:
      type: string
      enum: [NS, EW, both]
    WalkoverEvent:
      type: object
      description: The side that came wins, with the set-up's `walkover` points, which by default are
        those of a bye.
      required: [type, round, table, absent]
      properties:
        at: {type: string, format: date-time}
        round: {type: integer, minimum: 1, maximum: 20}
        table: {type: integer, minimum: 1, maximum: 256}
        type:
          type: string
          enum: [walkover]
        absent: {$ref: '#/components/schemas/AbsentSide'}
    TeamAwardEvent:
      type: object
      description: A bonus or a penalty. It changes the team's points and difference, and no win.
      required: [type, team, points]
      properties:
        at: {type: string, format: date-time}
        team: {type: integer, minimum: 1, maximum: 512}
        type:
          type: string
          enum: [award]
        points: {type: integer, minimum: -1000000, maximum: 1000000}
        note: {type: string, maxLength: 500}
    EndTournamentEvent:
      type: object
      description: Closes the tournament after its latest round, even if more were planned. Results can
        still be corrected.
      properties:
        at: {type: string, format: date-time}
        type:
          type: string
          enum: [end]
      required: [type]
    UndoTournamentEvent:
      type: object
      description: Voids the latest event still in force. A `draw` or an `end` takes with it the results
        that were copied from live games just before it.
      properties:
        at: {type: string, format: date-time}
        type:
          type: string
          enum: [undo]
      required: [type]
