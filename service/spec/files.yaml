paths:
  /v1/bridge/import:
    post:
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
      parameters: [{$ref: '#/components/parameters/Lang'}]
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
      responses:
        '200':
          description: Every board, damaged or not, in the order of the file.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ImportedFile'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/bridge/export:
    post:
      operationId: exportBridgeDeals
      tags: [bridge]
      summary: Write deals as PBN
      parameters: [{$ref: '#/components/parameters/Lang'}]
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
      responses:
        '200':
          description: PBN 2.1, which the import route reads back to the same rulings.
          content:
            text/x-pbn:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    ErrorCode:
      x-codes:
        unreadable_file: 400. The file is empty, holds no board, or is neither PBN nor LIN.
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
        format: {type: string, enum: [pbn, lin]}
        encoding: {type: string, examples: [utf-8, utf-16, windows-1252]}
        warnings:
          type: array
          items: {$ref: '#/components/schemas/FileWarning'}
          description: Those that concern no one board.
        match:
          description: >-
            A request for `/v1/bridge/match`, when the file is of one team match. A room with no result is a bye.
            Carry-over is not included.
          oneOf: [{$ref: '#/components/schemas/TeamMatch'}, {type: 'null'}]
        boards:
          type: array
          items: {$ref: '#/components/schemas/ImportedBoard'}
          description: One for each PBN game that has a tag, or each LIN deal.
    ImportedBoard:
      type: object
      required: [line, to_check, dealer, vulnerable, deal, ruling, recorded, traveller, traveller_index, warnings, error]
      properties:
        line: {type: integer, description: 'Where the board starts, from 1.'}
        to_check: {type: boolean, description: 'It has an error, a finding, or a warning that is to be checked.'}
        dealer:
          description: As the file gives it, or else as the board's number does.
          oneOf: [{$ref: '#/components/schemas/Seat'}, {type: 'null'}]
        vulnerable:
          description: As the file gives it, or else as the board's number does.
          enum: [none, NS, EW, both, null]
        deal:
          description: A request for `/v1/bridge/deal`. Null when there is an error.
          oneOf: [{$ref: '#/components/schemas/BridgeDeal'}, {type: 'null'}]
        ruling:
          description: What that route answers. Null when there is an error.
          oneOf: [{$ref: '#/components/schemas/BridgeRuling'}, {type: 'null'}]
        recorded: {$ref: '#/components/schemas/RecordedBoard'}
        traveller:
          description: |
            A request for `/v1/bridge/traveller`, with the results as the file records them.
            When several games played one board, only the first of them carries it.
            `method` comes from the Scoring tag or the table's columns. A damaged board keeps its results, if they can
            be read.
            A weighted or split score from our own export comes outcome by outcome.
          oneOf: [{$ref: '#/components/schemas/Traveller'}, {type: 'null'}]
        traveller_index:
          type: [integer, 'null']
          description: The place in `boards` of the game that carries this board's traveller.
        warnings: {type: array, items: {$ref: '#/components/schemas/FileWarning'}}
        error:
          oneOf: [{$ref: '#/components/schemas/BoardError'}, {type: 'null'}]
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
        contract: {type: [string, 'null'], description: 'A contract code, or `pass`.'}
        declarer:
          oneOf: [{$ref: '#/components/schemas/Seat'}, {type: 'null'}]
        declarer_tricks: {type: [integer, 'null']}
        score_ns: {type: [integer, 'null']}
        notes: {type: array, items: {$ref: '#/components/schemas/RecordedNote'}}
        alerts: {type: array, items: {type: integer}, description: 'The places of the calls marked as alerted, from 0.'}
        claim: {type: [integer, 'null'], description: "Declarer's total tricks, when the play ends early with a claim."}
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
        to_check:
          type: boolean
          description: >-
            A contradiction, or a reading that leaves a real part of the record unchecked. Those readings are
            `cut_short`, `play_unfinished`, `no_result`, `irregular_auction`, a `play_gap` (unless a PBN row shows it, and
            fewer than four cards follow), and an auction, a play or a table's row that is left out.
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
      x-codes:
        contract_mismatch: The contract or the declarer is not the one that the auction gives.
        result_mismatch: The result disagrees with the play, with the claim or with itself.
        score_mismatch: The score is not the one that the result gives, or the two sides' do not balance.
        dealer_mismatch: The auction does not start with the dealer.
        mark_mismatch: An irregularity is marked where there is none.
        stray_text: Text that is no part of a record is left out.
        unclosed_comment: >-
          A comment is never closed, or hides tags. A `{` runs to the next `}`, but one that lacks its own stops at the
          end of the game.
        game_boundary: A blank line between games is missing, or one cuts a game in two.
        inherited: The deal, or a tag that may not be copied, is taken from an earlier game.
        auction_unfinished: >-
          The auction stops short of the recorded contract. Missing final passes are added when the contract agrees.
          Otherwise the ruling starts from the contract.
        cut_short: >-
          The file ends inside a tag, a comment, a table's row, the auction or the play. A cut between two tags, rows,
          tricks or boards may leave no sign.
        irregular_auction: The calls hold an irregularity, but the ruling has to start from the contract.
        play_unfinished: >-
          The play stops with no `*`, and the result may be only the tricks so far; or it ends in `+`, and the result
          cannot be those. No score confirms it, and it is scored as final.
        no_result: In LIN, the play stops early with no claim, and the file lists no result for the board.
        play_order: >-
          The order of play is not the one that the file announces. Rows in playing order, or under the wrong seat, are
          put right when the hands settle it.
        play_gap: >-
          A card or a trick of the play is unknown or missing, and the cards that follow it are left out. In LIN with
          the hands, the only card missing of 52 is put back. When a gap is only possible, the cards stand as written
          and their findings are in doubt.
        end_position: The hands have fewer than 13 cards, and are not ruled on.
        transfer_assumed: >-
          Play stops early after a revoke, and the result is taken to be before the transfer, or after it. It is after
          it if Result has a `^`, if only the transfer can reach it, or if the revoke has a `^R` and Score is what
          Result gives.
        repaired_value: >-
          A value that is not standard has only one reading. Examples are odd quotes, a Result of `+1`, a Contract of
          `4SN=`, a declarer known from the lead, pair numbers used in both directions, and a match result that only the
          `rs` list gives.
        ignored_value: A value that the ruling can do without is left out.
        more_warnings: The list stops at 50.
    BoardError:
      type: object
      required: [code, line, message]
      properties:
        code: {$ref: '#/components/schemas/BoardErrorCode'}
        line: {type: integer, description: The line of the fault.}
        message: {$ref: '#/components/schemas/Message'}
    BoardErrorCode:
      type: string
      x-codes:
        unreadable_board: A value that the ruling depends on is missing or cannot be read.
        impossible_record: No table could have seen this, such as a card played twice.
    _ExportLabels:
      type: object
      properties:
        event: {type: string, minLength: 1, maxLength: 120}
        site: {type: string, minLength: 1, maxLength: 120}
        date: {type: string, minLength: 1, maxLength: 120, examples: ['2025-03-04']}
        players: {$ref: '#/components/schemas/NamesBySeat'}
    ExportDeal:
      type: object
      description: A deal request, with labels that override those of the file.
      x-include: [BridgeDeal, _ExportLabels]
    ExportRequest:
      type: object
      description: >-
        Quotes in the labels are escaped, and line breaks become spaces. Double-dummy advice is not exported.
      x-include: [_ExportLabels]
      required: [deals]
      properties:
        deals: {type: array, minItems: 1, maxItems: 1000, items: {$ref: '#/components/schemas/ExportDeal'}}
