apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: out-to-servers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: cairn }
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { app.kubernetes.io/component: server } } }]
      ports: [{ port: 5432 }, { port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: into-servers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: server }
  policyTypes: [Ingress]
  ingress:
    - from: [{ podSelector: { matchLabels: { app.kubernetes.io/name: cairn } } }]
      ports: [{ port: 5432 }, { port: 4222 }]
