components:
  schemas:
    TournamentWarningCode:
      type: string
      x-codes:
        totals_do_not_add_up: The two totals are not what the deals, belotes and capots make. Only for belote over a number of deals, scored to the point.
        target_not_reached: Neither side has reached the target.
        deals_missing: A table's live game ended with at least a deal's points too few.
        winner_needed: A knockout table is tied.
        drawn_before_correction: Since a correction, the team that went on from this table is its loser.
        same_name: Several teams have one name.
    TournamentWarning:
      type: object
      required: [code, message]
      properties:
        code: {$ref: '#/components/schemas/TournamentWarningCode'}
        message: {type: string}
        expected: {type: integer, description: What the totals should add up to.}
        gap: {type: integer, description: Their sum less `expected`.}
        cause: {type: string, enum: [belote, capot, belote_and_capot, litige, deal_count, miscount], description: The likeliest cause of the gap.}
        teams: {type: array, items: {type: integer}}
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
          oneOf: [{$ref: '#/components/schemas/BySide'}, {type: 'null'}]
        winner:
          oneOf: [{$ref: '#/components/schemas/Side'}, {type: 'null'}]
        absent:
          oneOf: [{$ref: '#/components/schemas/AbsentSide'}, {type: 'null'}]
        source:
          description: Where the result comes from. Null while there is none.
          oneOf: [{type: string, enum: [paper, game, walkover, withdrawal]}, {type: 'null'}]
        rematch: {type: boolean, description: These teams were paired in an earlier round.}
        warnings: {type: array, items: {$ref: '#/components/schemas/TournamentWarning'}}
        belotes: {type: integer}
        capots: {type: integer}
        pool: {type: integer}
        place: {type: integer, description: 'In a knockout, the best place that these teams can reach.'}
        bracket: {type: string, enum: [main, consolation, places]}
    TournamentRound:
      type: object
      required: [round, finished, bye, byes, bye_points, tables]
      properties:
        round: {type: integer}
        finished: {type: boolean}
        bye: {type: [integer, 'null'], description: 'The team that sits out, when just one does.'}
        byes: {type: array, items: {type: integer}, description: Every team that sits out. A team that is knocked out is in no later round.}
        bye_points: {type: [integer, 'null'], description: 'What a bye earns. Null with no bye, and in a pool or a knockout, where it earns nothing.'}
        tables: {type: array, items: {$ref: '#/components/schemas/TournamentTable'}}
    TeamStanding:
      type: object
      required: [rank, tied, team, name, points, wins, difference, against, best_round, played, byes, awarded, withdrawn, tie_break]
      properties:
        rank: {type: integer}
        tied: {type: boolean, description: 'No criterion separates it from another team, and they share the rank.'}
        team: {type: integer}
        name: {type: string}
        points: {type: integer, description: 'With byes, walkovers and awards.'}
        wins: {type: number, description: A tie is half a win.}
        difference: {type: integer, description: '`points` less `against`.'}
        against: {type: integer, description: 'The points of a bye or a walkover count here too, so they add nothing to the difference.'}
        best_round: {type: integer}
        played: {type: integer, description: 'Tables with a result, walkovers included.'}
        byes: {type: integer}
        awarded: {type: integer}
        withdrawn: {type: boolean}
        tie_break:
          description: What set it apart from teams that were level with it. Only a pool draws a `lot`.
          oneOf: [{type: string, enum: [points, wins, difference, against, head_to_head, best_round, lot]}, {type: 'null'}]
    PoolStandings:
      type: object
      required: [pool, standings]
      properties:
        pool: {type: integer}
        standings: {type: array, items: {$ref: '#/components/schemas/TeamStanding'}}
    _TournamentState:
      type: object
      required: [id, seq, game, rules, house_rules, name, format, rounds_planned, ranking, finished, ended, teams, rounds, pools, standings]
      properties:
        id: {type: [string, 'null'], description: Null when nothing is stored.}
        seq: {type: integer, description: 'The number of events, undone ones included.'}
        game: {type: string, enum: [belote, coinche]}
        rules: {type: string}
        house_rules: {type: object, additionalProperties: true}
        name: {type: [string, 'null']}
        seed: {$ref: '#/components/schemas/TournamentSeed'}
        format: {$ref: '#/components/schemas/TournamentFormat'}
        rounds_planned: {type: [integer, 'null'], description: Null for pools and knockouts.}
        qualifiers: {type: [integer, 'null']}
        consolation: {type: boolean}
        play_for_places: {type: boolean}
        ranking: {type: array, items: {$ref: '#/components/schemas/RankingCriterion'}}
        bye: {$ref: '#/components/schemas/Allowance'}
        bye_wins: {type: boolean}
        walkover: {$ref: '#/components/schemas/Allowance'}
        finished: {type: boolean, description: No game is left to play.}
        ended: {type: boolean, description: An `end` event is in force.}
        teams: {type: array, items: {$ref: '#/components/schemas/TournamentTeam'}}
        rounds: {type: array, items: {$ref: '#/components/schemas/TournamentRound'}}
        pools: {type: array, items: {$ref: '#/components/schemas/PoolStandings'}}
        standings:
          type: array
          items: {$ref: '#/components/schemas/TeamStanding'}
          description: By how far teams went in a knockout, then by their rank in a pool and their average game there, then by `ranking`.
        warnings: {type: array, items: {$ref: '#/components/schemas/TournamentWarning'}}
    TournamentState:
      type: object
      x-include: [_TournamentState]
      required: [draws]
      properties:
        draws:
          type: array
          description: Each draw and redraw of the log, with its pairings. Put `event` in place of event number `seq`, and no edit or later release can change that draw.
          items: {$ref: '#/components/schemas/SettledDraw'}
    SettledDraw:
      type: object
      required: [seq, event]
      properties:
        seq: {type: integer}
        event: {$ref: '#/components/schemas/TournamentEvent'}
