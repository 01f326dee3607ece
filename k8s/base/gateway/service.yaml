apiVersion: v1
kind: Service
metadata:
  name: cairn
spec:
  selector: { app.kubernetes.io/name: cairn }
  ports:
    - { name: http, port: 4680, targetPort: http }
