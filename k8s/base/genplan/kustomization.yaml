apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -genplan
labels:
  - pairs: { app.kubernetes.io/component: genplan }
    includeSelectors: true
resources: [../service]
