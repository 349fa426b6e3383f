components:
  schemas:
    _SheetFacts:
      type: object
      properties:
        players: {$ref: '#/components/schemas/Players'}
        teams: {$ref: '#/components/schemas/Teams'}
        tolerances:
          type: object
          description: >-
            As in a state, or any part of it. With it, `earlier_faults` is not asked, but only `fault_counts` tells a
            second slow play from a third.
          additionalProperties: {$ref: '#/components/schemas/TolerancesLeft'}
        fault_counts: {$ref: '#/components/schemas/FaultCounts'}
        next_deal:
          type: [object, 'null']
          description: >-
            As in a state. A misdeal is then charged to its `dealer`, unless `seat` names another. Leave it out if the
            sheet only assumed the first dealer.
          additionalProperties: true
        current:
          type: [object, 'null']
          description: >-
            As in a state. With a deal in progress, `events` does not begin one. Otherwise it begins a `deal` to hold a
            fault found late, whose `result` you enter as usual.
          additionalProperties: true
        deals:
          type: array
          description: >-
            As in a state. Only the last is used, for a fault found after that deal was scored.
          items: {type: object, additionalProperties: true}
    CoincheDispute:
      x-include: [_SheetFacts]
    BeloteDispute:
      x-include: [_SheetFacts]
