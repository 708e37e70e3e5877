type: compliance
body: GDPR Article 17 requires that we delete personal data within 30 days of a request. Backups must not keep it either.
