- body: How do I migrate from MySQL to Postgres?
  want: {intent: Learn, profile: TRIVIAL, route: Explorer, scenario: none, ac_candidates: []}
