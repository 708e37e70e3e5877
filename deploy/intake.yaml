# The configuration that the image, docker-compose.yml and the .deb start with.
# Secrets come from the environment. Every key is in docs/configuration.md.
nats:
  url: ${NATS_URL:-} # empty embeds a server
  replicas: ${NATS_REPLICAS:-1}
  dir: ${STATE_DIRECTORY:-/var/lib/intake}

http:
  listen: ${INTAKE_LISTEN:-127.0.0.1:8080}
  admin: ${INTAKE_ADMIN:-127.0.0.1:8081}
  token: ${INTAKE_TOKEN:-}
  admin_token: ${INTAKE_ADMIN_TOKEN:-}

github:
  token: ${GITHUB_TOKEN:-}
  webhook_secret: ${GITHUB_WEBHOOK_SECRET:-}
  repos: [] # such as [acme/shop]
  write: false

slack:
  bot_token: ${SLACK_BOT_TOKEN:-}
  app_token: ${SLACK_APP_TOKEN:-}
  signing_secret: ${SLACK_SIGNING_SECRET:-}
  tell_closed: true # tell a thread when the issue that was filed from it closes
  write: false

classify:
  encoder: ${INTAKE_ENCODER:-} # the image has one in /opt/intake/encoder
