apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cairn
resources:
  - namespace.yaml
  - network-policies.yaml
  - gateway
  - planner
  - genplan
  - prompt
  - evaluator
  - safety
  - assembly
configMapGenerator:
  # Settings for every service. The name carries a hash, so a change rolls the pods.
  - name: cairn-settings
    literals:
      - CAIRN_HOST=0.0.0.0
      - CAIRN_AUTH=required
      - CAIRN_HEALTH_PORT=4681
