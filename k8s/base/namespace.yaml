apiVersion: v1
kind: Namespace
metadata:
  name: cairn
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # Enforcing refuses only pods. The warning comes earlier, when their Deployment is applied.
    pod-security.kubernetes.io/warn: restricted
