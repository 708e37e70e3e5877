{{- with .Values.ingress }}
{{- if .host }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "intake.name" $ }}
  labels: {{- include "intake.labels" $ | nindent 4 }}
  {{- /* ingress-nginx refuses a body over 1 MB, and senders do not retry a 413. This is Intake's own largest limit. */}}
  {{- $defaults := dict "nginx.ingress.kubernetes.io/proxy-body-size" "32m" }}
  annotations: {{- mergeOverwrite $defaults (.annotations | default dict) | toYaml | nindent 4 }}
spec:
  {{- with .className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- if .tlsSecret }}
  tls:
    - {hosts: [{{ .host | quote }}], secretName: {{ .tlsSecret | quote }}}
  {{- end }}
  rules:
    - host: {{ .host | quote }}
      http:
        paths:
          {{- range list "/hooks" "/v1/events" "/v1/logs" }}
          - path: {{ . }}
            pathType: Prefix
            backend:
              service: {name: {{ include "intake.name" $ }}, port: {name: http}}
          {{- end }}
{{- end }}
{{- end }}
