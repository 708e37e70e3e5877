# docker compose up -d                      one NATS server and one Intake
# docker compose --profile cluster up -d    three NATS servers, the connectors and two workers
# Settings are in deploy/intake.yaml, and secrets in .env; see docs/deploy.md.
name: intake

x-nats: &nats
  image: nats:2.15-alpine
  command: [--config, /etc/nats/intake.conf]
  restart: unless-stopped
  healthcheck:
    test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz?js-enabled-only=true"]
    interval: 5s

x-environment: &environment
  # The admin port needs a token on a non-loopback address, so it is exposed only when one is set.
  INTAKE_ADMIN: ${INTAKE_ADMIN_TOKEN:+0.0.0.0:8081}
  INTAKE_ADMIN_TOKEN: ${INTAKE_ADMIN_TOKEN:-}
  INTAKE_TOKEN: ${INTAKE_TOKEN:-}
  INTAKE_ENCODER: ${INTAKE_ENCODER:-}
  GITHUB_TOKEN: ${GITHUB_TOKEN:-}
  GITHUB_WEBHOOK_SECRET: ${GITHUB_WEBHOOK_SECRET:-}
  SLACK_BOT_TOKEN: ${SLACK_BOT_TOKEN:-}
  SLACK_APP_TOKEN: ${SLACK_APP_TOKEN:-}
  SLACK_SIGNING_SECRET: ${SLACK_SIGNING_SECRET:-}

x-intake: &intake
  # The image is published nowhere, so it is always built and never pulled.
  build: {context: ., dockerfile: deploy/Dockerfile}
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  volumes: ["./deploy/intake.yaml:/etc/intake/intake.yaml:ro"]

x-fleet: &fleet
  <<: *intake
  profiles: [cluster]
  environment:
    <<: *environment
    NATS_URL: nats://nats-1:4222,nats://nats-2:4222,nats://nats-3:4222
    NATS_REPLICAS: "3"
  depends_on: [nats-1, nats-2, nats-3]

services:
  nats:
    <<: *nats
    # The empty profile name enables a service when no profile is chosen.
    profiles: ["", single]
    ports: ["127.0.0.1:4222:4222"]
    volumes: ["./deploy/nats/single.conf:/etc/nats/intake.conf:ro", "nats:/data"]

  intake:
    <<: *intake
    profiles: ["", single]
    # Log file offsets are keyed by host name.
    hostname: intake
    environment:
      <<: *environment
      NATS_URL: nats://nats:4222
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:8081:8081"]
    depends_on:
      nats: {condition: service_healthy}

  nats-1:
    <<: *nats
    profiles: [cluster]
    environment: {SERVER_NAME: nats-1}
    ports: ["127.0.0.1:4222:4222"]
    volumes: ["./deploy/nats/cluster.conf:/etc/nats/intake.conf:ro", "nats-1:/data"]

  nats-2:
    <<: *nats
    profiles: [cluster]
    environment: {SERVER_NAME: nats-2}
    ports: ["127.0.0.1:4223:4222"]
    volumes: ["./deploy/nats/cluster.conf:/etc/nats/intake.conf:ro", "nats-2:/data"]

  nats-3:
    <<: *nats
    profiles: [cluster]
    environment: {SERVER_NAME: nats-3}
    ports: ["127.0.0.1:4224:4222"]
    volumes: ["./deploy/nats/cluster.conf:/etc/nats/intake.conf:ro", "nats-3:/data"]

  connectors:
    <<: *fleet
    command: [serve, --roles, connectors]
    hostname: intake
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:8081:8081"]

  worker:
    <<: *fleet
    command: [serve, --roles, worker]
    deploy: {replicas: 2}

volumes:
  nats:
  nats-1:
  nats-2:
  nats-3:
