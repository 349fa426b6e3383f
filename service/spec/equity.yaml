components:
  schemas:
    BridgeDeal:
      properties:
        equity: {type: boolean, description: Add double-dummy advice to each established revoke (Law 64C).}
    Finding:
      properties:
        equity: {$ref: '#/components/schemas/Equity'}
    Equity:
      type: object
      description: Advice for the director, which never changes the ruling. Each figure is declarer's total.
      required: [without_revoke, after_revoke, baseline, review, clauses, message]
      properties:
        without_revoke: {type: [integer, 'null'], description: 'Double dummy, just before the card.'}
        after_revoke: {type: [integer, 'null'], description: 'Double dummy, just after the card.'}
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
          description: >-
            The innocent side ends up with less than the baseline gave it. Null until there is a total to compare. It is
            null again once the director has adjusted the score.
        unavailable: {$ref: '#/components/schemas/EquityUnavailable'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        message: {$ref: '#/components/schemas/Message'}
    EquityUnavailable:
      type: string
      description: Why the figures are null.
      x-codes:
        hands_unknown: The request gives neither three hands nor the whole play.
        no_library: The service has no double-dummy library.
        over_budget: >-
          The request has used up its positions or its time. A revoke takes two positions of 200, and none starts after
          20 s. Send fewer deals at a time.
        busy: >-
          Too many requests are waiting for the solver. A worker lets 64 wait. Ask again.
        solver_failed: >-
          The solver's process ended without an answer. A position may take 10 s. Ask again, and see the log.
        irregular_play: A card out of turn or a defective trick leaves no position to solve.
        other_duty: The revoke is a failure to play a penalty card or to obey a lead restriction.
        corrected: The card was taken back.
