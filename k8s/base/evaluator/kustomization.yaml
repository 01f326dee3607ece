apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -evaluator
labels:
  - pairs: { app.kubernetes.io/component: evaluator }
    includeSelectors: true
resources: [../service]
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: cairn }
      spec:
        template:
          spec:
            containers:
              - name: cairn
                # It decodes pictures and reads their lettering.
                resources: { requests: { cpu: 500m, memory: 512Mi }, limits: { memory: 2Gi } }
