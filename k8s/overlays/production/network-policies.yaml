apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: out-to-servers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: cairn }
  policyTypes: [Egress]
  egress:
    # Postgres and NATS. Narrow the range to yours, and add the port of a bucket on a private address.
    - to:
        - ipBlock: { cidr: 0.0.0.0/0, except: [169.254.0.0/16] }
      ports: [{ port: 5432 }, { port: 4222 }]
    # An OpenTelemetry collector anywhere in the cluster.
    - to:
        - namespaceSelector: {}
      ports: [{ port: 4318 }]
