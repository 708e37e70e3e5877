{{/* A workload's selector and pods. Arguments: root (the chart's context) and roles. */}}
{{- define "intake.pods" -}}
{{- $root := .root -}}
{{- $values := .root.Values -}}
selector:
  matchLabels:
    {{- include "intake.selector" $root | nindent 4 }}
    app.kubernetes.io/component: {{ .roles }}
template:
  metadata:
    labels:
      {{- include "intake.labels" $root | nindent 6 }}
      app.kubernetes.io/component: {{ .roles }}
    annotations:
      # The file is read once, so a change must replace the pods.
      checksum/config: {{ include "intake.config" $root | sha256sum | quote }}
      {{- with $values.podAnnotations }}{{ toYaml . | nindent 6 }}{{ end }}
  spec:
    automountServiceAccountToken: false
    enableServiceLinks: false
    terminationGracePeriodSeconds: 45
    securityContext: {{- toYaml $values.podSecurityContext | nindent 6 }}
    {{- range $key := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" }}
    {{- with index $values $key }}
    {{ $key }}: {{- toYaml . | nindent 6 }}
    {{- end }}
    {{- end }}
    containers:
      - name: intake
        image: {{ printf "%s:%s" $values.image.repository (toString $values.image.tag) | quote }}
        imagePullPolicy: {{ $values.image.pullPolicy }}
        args: [serve, --roles, {{ .roles }}]
        env:
          - name: INTAKE_ADMIN_TOKEN
            valueFrom:
              secretKeyRef: {name: {{ include "intake.adminSecret" $root }}, key: INTAKE_ADMIN_TOKEN}
        {{- with $values.envSecret }}
        envFrom:
          - secretRef: {name: {{ . | quote }}}
        {{- end }}
        ports:
          - {name: admin, containerPort: 8081}
          {{- if ne .roles "worker" }}
          - {name: http, containerPort: 8080}
          {{- end }}
          {{- if include "intake.exposesNATS" $root }}
          - {name: nats, containerPort: 4222}
          {{- end }}
        # The admin port opens only after an external NATS answers or the embedded one loads its store.
        startupProbe:
          httpGet: {path: /healthz, port: admin}
          periodSeconds: 2
          failureThreshold: 300
        livenessProbe:
          httpGet: {path: /healthz, port: admin}
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: admin}
          periodSeconds: 5
          timeoutSeconds: 3
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        resources: {{- toYaml $values.resources | nindent 10 }}
        volumeMounts:
          - {name: config, mountPath: /etc/intake, readOnly: true}
          - {name: tmp, mountPath: /tmp}
          {{- if include "intake.embedsNATS" $root }}
          - {name: data, mountPath: /var/lib/intake}
          {{- end }}
          {{- with $values.volumeMounts }}{{ toYaml . | nindent 10 }}{{ end }}
    volumes:
      - name: config
        configMap: {name: {{ include "intake.name" $root }}}
      - name: tmp
        emptyDir: {}
      {{- with $values.volumes }}{{ toYaml . | nindent 6 }}{{ end }}
{{- end -}}
