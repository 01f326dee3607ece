# What the seven services have in common. Each one's own folder names it and adds what differs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, scaling.yaml]
