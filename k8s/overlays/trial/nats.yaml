apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  selector: { app.kubernetes.io/name: nats }
  ports: [{ port: 4222 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nats
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: nats }
  # Two servers at once would split the services between them.
  strategy: { type: Recreate }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nats, app.kubernetes.io/component: server }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: nats
          image: nats:2.11-alpine
          args: [--jetstream, --store_dir, /data, --user, cairn, --pass, $(PASSWORD)]
          env:
            - name: PASSWORD
              valueFrom: { secretKeyRef: { name: cairn-servers, key: CAIRN_NATS_PASSWORD } }
          ports: [{ containerPort: 4222 }]
          readinessProbe:
            tcpSocket: { port: 4222 }
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: data, mountPath: /data }]
      # NATS only carries messages, and the planner sends again whatever it loses.
      volumes: [{ name: data, emptyDir: {} }]
