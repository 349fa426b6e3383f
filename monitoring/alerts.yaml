# Prometheus rules. List this file under `rule_files`, or put it under a PrometheusRule's `spec`.
groups:
  - name: arbitre
    rules:
      - alert: ArbitreDown
        expr: absent(arbitre_store_up)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica of Arbitre answers Prometheus.
      - alert: ArbitreStoreRefusesWrites
        # A store that is nearly full takes a write now and then.
        expr: avg_over_time(arbitre_store_up[2m]) < 0.75
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot write live games."
          description: The store is down, full or read-only. The service's log has the cause.
      - alert: ArbitreErrors
        expr: >
          sum by (job) (rate(arbitre_http_requests_total{status=~"5.."}[5m]))
          / sum by (job) (rate(arbitre_http_requests_total{route=~"/v1/.*"}[5m])) > 0.02
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 2 % of requests get a 5xx.
      - alert: ArbitreSlowWrites
        expr: >
          histogram_quantile(0.99, sum by (job, le) (rate(
          arbitre_http_request_duration_seconds_bucket{route="/v1/games/{id}/events"}[5m]))) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 1 % of requests to a game's log take more than half a second.
      - alert: ArbitreRateLimitsNotShared
        expr: rate(arbitre_rate_limit_fallbacks_total[5m]) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} counts rates alone, as Redis is slow or down."
