type: performance
body: GET /api/search p95 is 2.4s at 200 concurrent users, and we need it under 500ms
