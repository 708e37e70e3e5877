{{/* Short enough for the suffixes that the chart and Kubernetes add. */}}
{{- define "intake.name" -}}
{{- ternary .Release.Name (printf "%s-intake" .Release.Name) (contains "intake" .Release.Name) | trunc 45 | trimSuffix "-" -}}
{{- end -}}

{{- define "intake.selector" -}}
app.kubernetes.io/name: intake
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "intake.labels" -}}
{{ include "intake.selector" . }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end -}}

{{- define "intake.adminSecret" -}}
{{- .Values.adminSecret | default (printf "%s-admin" (include "intake.name" .)) -}}
{{- end -}}

{{- define "intake.embedsNATS" -}}
{{- if not ((.Values.config).nats).url }}true{{ end -}}
{{- end -}}

{{/* The embedded NATS is reachable from outside its pod only when it requires credentials. */}}
{{- define "intake.exposesNATS" -}}
{{- if and (include "intake.embedsNATS" .) (or ((.Values.config).nats).token ((.Values.config).nats).user) }}true{{ end -}}
{{- end -}}

{{- define "intake.config" -}}
{{- $nats := dict "dir" "/var/lib/intake" -}}
{{- $_ := set $nats "listen" (ternary "127.0.0.1:4222" "0.0.0.0:4222" (empty (include "intake.exposesNATS" .))) -}}
{{- $http := dict "listen" "0.0.0.0:8080" "admin" "0.0.0.0:8081" "admin_token" "${INTAKE_ADMIN_TOKEN}" -}}
{{- mergeOverwrite (deepCopy (.Values.config | default dict)) (dict "nats" $nats "http" $http) | toYaml -}}
{{- end -}}
