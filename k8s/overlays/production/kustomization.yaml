# For managed Postgres, NATS and S3. It needs the secrets cairn-servers and cairn-tls (docs/operations.md).
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cairn
resources: [../../base, network-policies.yaml]
images:
  # Where you pushed the image.
  - { name: cairn, newName: registry.example.com/cairn, newTag: 0.1.0 }
configMapGenerator:
  - name: cairn-settings
    behavior: merge
    literals:
      - CAIRN_DATABASE_TLS=verify
      # Drop the line of a server whose certificate a public authority has signed.
      - CAIRN_DATABASE_CA_FILE=/etc/cairn/tls/postgres-ca.crt
      - CAIRN_NATS_CA_FILE=/etc/cairn/tls/nats-ca.crt
