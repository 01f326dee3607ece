apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -planner
labels:
  - pairs: { app.kubernetes.io/component: planner }
    includeSelectors: true
resources: [../service]
