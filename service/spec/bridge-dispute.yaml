components:
  schemas:
    BridgeDispute:
      x-include: [_Board]
      properties:
        contract: {type: string, description: 'A contract code. With `declarer` and `declarer_tricks`, a ruling that moves tricks has a `result` and `events`.'}
        declarer: {$ref: '#/components/schemas/Seat'}
        declarer_tricks: {type: integer, minimum: 0, maximum: 13, description: 'At the table before any transfer, or as claimed.'}
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
