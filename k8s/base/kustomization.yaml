# The service and its Redis. docs/operations.md says how to create the secret that they read.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: arbitre
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - scaling.yaml
  - ingress.yaml
  - network-policy.yaml
  - redis.yaml
images:
  - name: arbitre
    newName: registry.example.com/arbitre
    newTag: 1.2.0
configMapGenerator:
  - name: arbitre
    literals:
      # A club's tables, or a mobile carrier's customers, may all share one address.
      - ARBITRE_RATE_LIMIT=3000/minute
      # Narrow this to the addresses of the ingress controller and its load balancer.
      - ARBITRE_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10,fc00::/7
      - ARBITRE_MAX_STREAMS=5000
      - ARBITRE_MAX_STREAMS_PER_CLIENT=250
