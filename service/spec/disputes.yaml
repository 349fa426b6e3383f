components:
  schemas:
    _DisputeVerdict:
      type: object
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
          additionalProperties: {type: [string, integer, boolean]}
        events:
          type: array
          description: What to append to the score sheet or the live game. Empty if the ruling changes neither.
          items: {type: object, additionalProperties: true}
        result:
          type: object
          description: The score after the ruling, as the game's deal route gives it, if the request had enough to tell.
          additionalProperties: true
    DisputeAnswer:
      type: object
      description: '`needs_facts` comes with a `question`; `ruled` comes with `clauses`, `message`, `outcome`, `events`, `cases` and `assumptions`.'
      x-include: [_DisputeVerdict]
      required: [rules, status, steps, progress]
      properties:
        rules: {type: string}
        status: {type: string, enum: [ruled, needs_facts]}
        question: {$ref: '#/components/schemas/DisputeQuestion'}
        progress:
          type: array
          description: The answers used so far, in the order of asking. A fact that was sent and did not matter is left out.
          items: {$ref: '#/components/schemas/DisputeAnswered'}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        cases:
          type: array
          description: The ruling under each answer, when it depends on one that was `unknown`. Empty otherwise.
          items: {$ref: '#/components/schemas/DisputeCase'}
    DisputeQuestion:
      type: object
      required: [field, text, answers]
      properties:
        field: {type: string}
        text: {$ref: '#/components/schemas/Message'}
        answers:
          type: array
          description: Only those that fit the facts already given. `unknown` is "don't know", or "not chosen yet".
          items: {$ref: '#/components/schemas/DisputeOption'}
        by:
          type: string
          enum: [director, player]
          description: The referee's judgement, or a player's choice. Absent for a plain fact.
    DisputeAnswered:
      type: object
      x-include: [DisputeQuestion]
      required: [value, label]
      properties:
        value: {type: [string, integer, boolean]}
        label: {type: string}
    DisputeOption:
      type: object
      required: [value, label]
      properties:
        value: {type: [string, integer, boolean], description: What to send back in `field`.}
        label: {type: string, description: Short enough for a button.}
        message: {type: string, description: What a player's option leads to.}
    DisputeStep:
      type: object
      required: [who, message, clauses]
      properties:
        who: {type: string, description: 'A role such as `offender`, `partner`, `declarer` or `director`. An open list.'}
        message: {$ref: '#/components/schemas/Message'}
        clauses: {$ref: '#/components/schemas/Clauses'}
        options:
          type: array
          description: For a choice that is not made yet. `message` reads them out.
          items: {$ref: '#/components/schemas/DisputeOption'}
    DisputeCase:
      type: object
      x-include: [_DisputeVerdict]
      required: [field, values, label, clauses, message, steps, outcome, events, cases]
      properties:
        field: {type: string}
        values: {type: array, items: {type: [string, integer, boolean]}}
        label: {type: string}
        cases:
          type: array
          description: When this ruling depends on another `unknown` answer in turn.
          items: {$ref: '#/components/schemas/DisputeCase'}
    Assumption:
      properties:
        text: {type: string, description: 'In a dispute, the question that `field` answers.'}
        answers:
          type: array
          description: In a dispute, the answers that would change the ruling.
          items: {$ref: '#/components/schemas/DisputeOption'}
    AssumptionCode:
      x-codes:
        fact_assumed: In a dispute, a rare fact that was not asked for. `field` and `answers` say how to change it.
