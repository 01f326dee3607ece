# For trying Cairn: one pod of each service, with Postgres and NATS in the cluster and no backups.
# It needs the secret cairn-servers, with POSTGRES_PASSWORD and CAIRN_NATS_PASSWORD (docs/operations.md).
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cairn
resources: [../../base, postgres.yaml, nats.yaml, network-policies.yaml]
images:
  - { name: cairn, newTag: local }
configMapGenerator:
  - name: cairn-settings
    behavior: merge
    literals:
      - CAIRN_NATS_URL=nats://nats:4222
      - CAIRN_NATS_USER=cairn
patches:
  - target: { kind: Deployment, labelSelector: app.kubernetes.io/name=cairn }
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value: { name: CAIRN_DATABASE_URL, value: 'postgres://cairn:$(POSTGRES_PASSWORD)@postgres:5432/cairn' }
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 2 }
