apiVersion: apps/v1
kind: Deployment
metadata:
  name: cairn
  labels: { app.kubernetes.io/name: cairn }
spec:
  # The autoscaler sets the replicas. Each pod migrates the database as it starts, one at a time under a lock.
  selector:
    matchLabels: { app.kubernetes.io/name: cairn }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: cairn }
    spec:
      automountServiceAccountToken: false
      # A Service named "cairn" would set CAIRN_PORT to its own address.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: cairn }
      containers:
        - name: cairn
          image: cairn
          args: [serve, --only, $(SERVICE)]
          envFrom:
            - configMapRef: { name: cairn-settings }
            - secretRef: { name: cairn-servers }
            - secretRef: { name: cairn-providers, optional: true }
          env:
            - name: SERVICE
              valueFrom:
                fieldRef: { fieldPath: "metadata.labels['app.kubernetes.io/component']" }
            - { name: OTEL_SERVICE_NAME, value: cairn-$(SERVICE) }
          ports:
            - { name: health, containerPort: 4681 }
          startupProbe:
            httpGet: { path: /health/live, port: health }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /health/live, port: health }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /health/ready, port: health }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            requests: { cpu: 200m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: tls, mountPath: /etc/cairn/tls, readOnly: true }
      volumes:
        - { name: tmp, emptyDir: { sizeLimit: 256Mi } }
        - { name: tls, secret: { secretName: cairn-tls, optional: true } }
