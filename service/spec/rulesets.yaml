tags:
  - {name: rulesets, description: The rulebooks and their options}
paths:
  /v1/rulesets:
    get:
      operationId: listRulesets
      tags: [rulesets]
      summary: Every rulebook, a club's own included, with all that a settings screen needs
      parameters:
        - {$ref: '#/components/parameters/Lang'}
        - {name: game, in: query, description: Only this game's presets., schema: {type: string, enum: [bridge, coinche, belote]}}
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
        - {name: id, in: path, required: true, schema: {type: string}, example: lanespirit}
        - {$ref: '#/components/parameters/Lang'}
        - {$ref: '#/components/parameters/RulesetView'}
      responses:
        '200':
          description: Each option with its value, its choices, and its clause or assumption.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesetInView'}
        4XX: {$ref: '#/components/responses/Problem'}
  /v1/coinche/compare:
    post:
      operationId: compareCoincheRules
      tags: [coinche]
      summary: Score one deal under every preset
      description: With `house_rules`, the table's own rules are added to the results, as `house_rules`.
      parameters: [{$ref: '#/components/parameters/Lang'}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CoincheScoreRequest'}
            example:
              contract: 100HX
              declarer: N
              declarer_points: 92
      responses:
        '200':
          description: For each preset, the score or the reason why it has none.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Comparison'}
        4XX: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    RulesetView:
      name: view
      in: query
      description: With `brief`, a rulebook comes without its `options`.
      schema: {type: string, enum: [full, brief], default: full}
  schemas:
    RulesetsInView:
      anyOf: [{$ref: '#/components/schemas/Rulesets'}, {$ref: '#/components/schemas/BriefRulesets'}]
    RulesetInView:
      anyOf: [{$ref: '#/components/schemas/Ruleset'}, {$ref: '#/components/schemas/BriefRuleset'}]
    Rulesets:
      type: object
      required: [rulesets]
      properties:
        rulesets: {type: array, items: {$ref: '#/components/schemas/Ruleset'}}
    BriefRulesets:
      type: object
      required: [rulesets]
      properties:
        rulesets: {type: array, items: {$ref: '#/components/schemas/BriefRuleset'}}
    BriefRuleset:
      type: object
      description: A rulebook, as `view=brief` gives it.
      required: [id, game, default, title, source]
      properties:
        id: {type: string, description: What `rules` takes.}
        game: {type: string, enum: [bridge, coinche, belote]}
        default: {type: boolean}
        title: {type: string}
        source: {$ref: '#/components/schemas/RulesetSource'}
    Ruleset:
      type: object
      x-include: [BriefRuleset]
      required: [options]
      properties:
        options: {type: array, items: {$ref: '#/components/schemas/RuleOption'}}
    RulesetSource:
      type: object
      required: [evidence, url, description]
      properties:
        evidence:
          type: string
          description: How well the text is known.
          x-codes:
            original: The text itself was read.
            digest: A clause-by-clause summary was read.
            transcription: A third party's copy was read.
            translation: A translation was read.
            second_hand: Only quotations were read.
        url: {type: [string, 'null']}
        description: {$ref: '#/components/schemas/Message'}
    RuleOption:
      type: object
      required: [name, label, group, group_label, type, value, meaning, clause, assumed, assumption]
      properties:
        name: {type: string, description: Its key in `house_rules`.}
        label: {type: string}
        group: {type: string}
        group_label: {type: string}
        type: {type: string, enum: [choice, switch, number]}
        value: {type: [string, integer, boolean]}
        meaning: {$ref: '#/components/schemas/Message'}
        choices: {type: array, items: {$ref: '#/components/schemas/RuleChoice'}, description: For a choice or a switch.}
        minimum: {type: integer}
        maximum: {type: integer}
        step: {type: integer}
        clause: {type: string, description: 'The clause that states the value or, when it is assumed, the nearest one.'}
        assumed: {type: boolean}
        assumption: {type: [string, 'null'], description: Why the value had to be assumed.}
    RuleChoice:
      type: object
      required: [value, label]
      properties:
        value: {type: [string, boolean]}
        label: {type: string}
    Comparison:
      type: object
      required: [results]
      properties:
        results:
          type: object
          description: By preset.
          additionalProperties: {$ref: '#/components/schemas/ComparedScore'}
    ComparedScore:
      type: object
      description: A score when `allowed`; otherwise a `message`, with the `option` and `clauses` that bar the contract.
      x-include: [_CoincheResult]
      required: [allowed, rules]
      properties:
        allowed: {type: boolean}
        rules: {type: string}
        assumptions: {$ref: '#/components/schemas/Assumptions'}
        message: {$ref: '#/components/schemas/Message'}
        option: {type: string}
        clauses: {$ref: '#/components/schemas/Clauses'}
