apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -assembly
labels:
  - pairs: { app.kubernetes.io/component: assembly }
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
            terminationGracePeriodSeconds: 310
            containers:
              - name: cairn
                # A paid call in hand gets time to finish.
                env: [{ name: CAIRN_DRAIN_SECONDS, value: '300' }]
                resources: { requests: { cpu: 500m, memory: 512Mi }, limits: { memory: 3Gi } }
