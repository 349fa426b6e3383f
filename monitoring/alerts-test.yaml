# For `promtool test rules`: a healthy service fires nothing, and each fault fires its alert.
rule_files: [alerts.yaml]
tests:
  - name: healthy, but for one failed scrape of the store
    input_series:
      - {series: arbitre_store_up, values: 1x72 0 1x10}
      - {series: 'arbitre_http_requests_total{route="/v1/games",status="201"}', values: 0+100x80}
      - {series: 'arbitre_http_requests_total{route="/v1/games",status="503"}', values: 0+1x80}
      - {series: arbitre_rate_limit_fallbacks_total, values: 3x80}
    interval: 15s
    promql_expr_test:
      - {expr: ALERTS, eval_time: 19m, exp_samples: []}
  - name: no replica
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples: [{labels: '{alertname="ArbitreDown"}', value: 1}]
  - name: a failing store
    input_series:
      - {series: arbitre_store_up, values: 0x20}
      - {series: 'arbitre_http_requests_total{route="/v1/games",status="503"}', values: 0+9x20}
      - {series: arbitre_rate_limit_fallbacks_total, values: 0+9x20}
      - series: arbitre_http_request_duration_seconds_bucket{route="/v1/games/{id}/events",le="1.0"}
        values: 0x20
      - series: arbitre_http_request_duration_seconds_bucket{route="/v1/games/{id}/events",le="+Inf"}
        values: 0+9x20
    interval: 1m
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 19m
        exp_samples:
          - {labels: '{alertname="ArbitreStoreRefusesWrites"}', value: 1}
          - {labels: '{alertname="ArbitreErrors"}', value: 1}
          - {labels: '{alertname="ArbitreSlowWrites"}', value: 1}
          - {labels: '{alertname="ArbitreRateLimitsNotShared"}', value: 1}
