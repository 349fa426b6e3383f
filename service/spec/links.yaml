# What can follow what, for tools that chain requests.
paths:
  /v1/games:
    post:
      responses:
        '201':
          links:
            Append: {operationId: appendEvents, parameters: &created {id: '$response.body#/id'}}
            Read: {operationId: getGame, parameters: *created}
            List: {operationId: listEvents, parameters: *created}
            Follow: {operationId: streamGame, parameters: *created}
            Delete: {operationId: deleteGame, parameters: *created}
  /v1/games/{id}/events:
    post:
      responses:
        '200':
          links:
            Append: {operationId: appendEvents, parameters: &same {id: $request.path.id}}
            Read: {operationId: getGame, parameters: *same}
            List: {operationId: listEvents, parameters: *same}
  /v1/tournaments:
    post:
      responses:
        '201':
          links:
            Append: {operationId: appendTournamentEvents, parameters: *created}
            Read: {operationId: getTournament, parameters: *created}
            List: {operationId: listTournamentEvents, parameters: *created}
            Follow: {operationId: streamTournament, parameters: *created}
            Delete: {operationId: deleteTournament, parameters: *created}
