apiVersion: v1
kind: Service
metadata:
  name: {{ include "intake.name" . }}
  labels: {{- include "intake.labels" . | nindent 4 }}
spec:
  selector:
    {{- include "intake.selector" . | nindent 4 }}
    app.kubernetes.io/component: all
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "intake.name" . }}-internal
  labels: {{- include "intake.labels" . | nindent 4 }}
spec:
  clusterIP: None
  # A full backlog makes a pod unready, but its console and NATS must stay reachable.
  publishNotReadyAddresses: true
  selector:
    {{- include "intake.selector" . | nindent 4 }}
    app.kubernetes.io/component: all
  ports:
    - {name: admin, port: 8081, targetPort: admin}
    {{- if include "intake.exposesNATS" . }}
    - {name: nats, port: 4222, targetPort: nats}
    {{- end }}
