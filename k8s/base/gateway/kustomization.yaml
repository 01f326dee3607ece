apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -gateway
labels:
  - pairs: { app.kubernetes.io/component: gateway }
    includeSelectors: true
resources: [../service, service.yaml]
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
                ports: [{ name: http, containerPort: 4680 }]
                # Room to decode an upload of 100 megapixels.
                resources: { limits: { memory: 2Gi } }
                # Requests keep coming until every proxy has heard that the pod is ending.
                lifecycle: { preStop: { sleep: { seconds: 5 } } }
