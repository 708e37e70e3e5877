# It has no credentials, so nothing can be written. Each run replaces $SECRET.
nats: {listen: "127.0.0.1:0"}
http: {listen: "127.0.0.1:0", admin: "127.0.0.1:0", token: demo}
github: {webhook_secret: $SECRET, comment: useful}
slack:
  signing_secret: $SECRET
  reply: useful
  channels: [{id: C0SUPPORT, project: acme/shop}]
alerts:
  projects: {checkout: acme/shop}
routes:
  - {name: incidents, match: {source: alerts}, slack: C0INCIDENTS, incidents: true}
retention: {backlog: 32MiB}
log: {level: warn}
