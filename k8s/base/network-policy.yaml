apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: arbitre
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: arbitre}
  policyTypes: [Ingress, Egress]
  ingress:
    # Give this label to the namespaces of the ingress controller, Prometheus and your own apps.
    - from:
        - namespaceSelector:
            matchLabels: {arbitre-client: "true"}
      ports:
        - {port: 8000}
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: redis}
      ports:
        - {port: 6379}
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
