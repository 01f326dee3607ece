apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -prompt
labels:
  - pairs: { app.kubernetes.io/component: prompt }
    includeSelectors: true
resources: [../service]
