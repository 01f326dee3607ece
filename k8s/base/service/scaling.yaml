apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cairn
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: cairn }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cairn
spec:
  maxUnavailable: 1
  # While Postgres or NATS is away no pod is ready, and that must not hold up the draining of a node.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: cairn }
