# For the cluster's default controller: set the host and the certificate. docs/operations.md lists
# what to ask of that controller, or of a gateway.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: arbitre
spec:
  tls:
    - hosts: [arbitre.example.com]
      secretName: arbitre-tls
  rules:
    - host: arbitre.example.com
      http:
        # All but /metrics and /readyz, which stay inside the cluster.
        paths:
          - path: /v1
            pathType: Prefix
            backend: {service: {name: arbitre, port: {name: http}}}
          - path: /docs
            pathType: Prefix
            backend: {service: {name: arbitre, port: {name: http}}}
          - path: /web
            pathType: Prefix
            backend: {service: {name: arbitre, port: {name: http}}}
          - path: /
            pathType: Exact
            backend: {service: {name: arbitre, port: {name: http}}}
          - path: /healthz
            pathType: Exact
            backend: {service: {name: arbitre, port: {name: http}}}
          - path: /openapi.yaml
            pathType: Exact
            backend: {service: {name: arbitre, port: {name: http}}}
          - path: /service-worker.js
            pathType: Exact
            backend: {service: {name: arbitre, port: {name: http}}}
