paths:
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
        '200':
          description: OpenAPI 3.1, as `application/yaml`.
  # An operation's own `security` hides the document's, so these name the key again.
  /v1/games/{id}:
    get: &with_key {security: [{GameToken: [], ApiKey: []}]}
    delete: *with_key
  /v1/games/{id}/events:
    get: *with_key
    post: *with_key
components:
  schemas:
    ErrorCode:
      x-codes:
        server_busy: 503. Other large requests have taken the worker's memory. Send this one again.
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
        status: {type: string, enum: [ok, degraded]}
        store: {$ref: '#/components/schemas/StoreStatus'}
    StoreStatus:
      type: object
      required: [kind, reachable, writable]
      properties:
        kind: {type: string, examples: [redis, sqlite]}
        reachable: {type: boolean}
        writable: {type: boolean, description: Whether it took a write just now. A full or read-only store does not.}
