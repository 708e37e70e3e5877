# No image is published. Build deploy/Dockerfile, and push it where the cluster can pull it.
image:
  repository: intake
  tag: local
  pullPolicy: IfNotPresent
imagePullSecrets: []

# Intake's configuration file; see docs/configuration.md. The chart sets the listeners and nats.dir.
# Without nats.url, one pod embeds NATS and keeps its data on a volume.
config:
  log:
    format: json

# A Secret whose keys become environment variables, for ${NAME} in config.
envSecret: ""
# A Secret with the key INTAKE_ADMIN_TOKEN. If empty, the chart generates one.
adminSecret: ""

# Pods that run every role, and extra pods that run only the worker. More than one pod needs config.nats.url.
replicas: 1
workers: 0

# The volume of the embedded NATS. Leave room for retention.size, twice retention.backlog, and a quarter spare.
persistence:
  size: 20Gi
  storageClass: ""

# Exposes /hooks/, /v1/events and /v1/logs, and never the admin port.
# The chart lets ingress-nginx take bodies of 32 MiB. Give another controller the same limit in annotations.
ingress:
  host: ""
  className: ""
  tlsSecret: ""
  annotations: {}

# Makes the Prometheus Operator scrape every pod.
podMonitor:
  enabled: false
  labels: {}

# A busy worker takes about 500Mi, and the indexes of repositories' code up to 512Mi more, and as much again while they are built.
# With small repositories, or github.code false, request less. Set no limit below 3Gi unless you have measured.
resources:
  requests: {cpu: 100m, memory: 1Gi}

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}

# For an App's key, NATS credentials, a model or packs.
volumes: []
volumeMounts: []

podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
