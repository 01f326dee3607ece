# Nothing passes unless a policy allows it. Each overlay adds the way to its Postgres and NATS.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-all
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: into-gateway
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: gateway }
  policyTypes: [Ingress]
  ingress:
    # Give this label to the namespace of your ingress controller, and of any other caller.
    - from:
        - namespaceSelector:
            matchLabels: { cairn-client: 'true' }
      ports: [{ port: 4680 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: out-to-providers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: cairn }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    # Providers, S3, webhooks and the JWKS: public HTTPS, and so no cloud metadata address.
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports: [{ port: 443 }]
