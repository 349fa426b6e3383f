# The service alone, on a Redis run elsewhere. The secret's `redis-url` says where.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
patches:
  - target: {labelSelector: app.kubernetes.io/name=redis}
    patch: |
      $patch: delete
      apiVersion: v1
      kind: Any
      metadata: {name: any}
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: arbitre, namespace: arbitre}
      spec:
        template:
          spec:
            containers:
              - name: arbitre
                env:
                  - {name: REDIS_PASSWORD, $patch: delete}
                  - name: ARBITRE_REDIS_URL
                    value: null
                    valueFrom:
                      secretKeyRef: {name: arbitre, key: redis-url}
  # Give your Redis's port, and add its network as `to: [{ipBlock: {cidr: …}}]`.
  - target: {kind: NetworkPolicy, name: arbitre}
    patch: |
      - op: replace
        path: /spec/egress/0
        value:
          ports: [{port: 6379}, {port: 6380}, {port: 26379}]
