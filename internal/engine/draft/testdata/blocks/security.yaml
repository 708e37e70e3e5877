type: security
body: SQL injection in /api/search via the `q` parameter lets an unauthenticated attacker read all customer records (CWE-89).
