# The names that repositories give to their type labels and issue types.
# Letter case, emoji and punctuation are ignored, and a name may follow one of
# the prefixes: "Type: Bug", "kind/bug" and "C-bug" are all "bug".
prefixes: [type, kind, issue type, issue, category, cat, is, t, c, k]

# Within a type, an earlier name is preferred when a repository has several.
names:
  bug: [bug, bugs, bug report, defect, confirmed bug, bug confirmed, regression, crash]
  idea: [enhancement, feature, feature request, new feature, feat, enhancements, features, improvement, idea, proposal, suggestion, wishlist]
  question: [question, questions, support, support request, usage question, how to]
  performance: [performance, perf, slow, optimization, optimisation]
  security: [security, vulnerability, security issue]
  compliance: [compliance, legal, gdpr]
  prd: [prd, epic, requirements]
  feedback: [feedback, refactor, refactoring]
  needs-triage: [needs triage, status needs triage, triage needed, need triage, untriaged, to triage, pending triage, awaiting triage, status triage, triage]

# A triager's label with one of these prefixes, or one of these names, settles an issue though it is none of the types.
kind_prefixes: [type, kind, issue type]
other_kinds: [documentation, docs, chore, task, maintenance]

# A label is a priority if it starts with one of these words, or has one of them or P beside a level or a number.
priority_words: [priority, prio, pri]
priority_levels: [blocker, critical, urgent, highest, high, important, major, medium, med, normal, minor, low, lowest]

# A review or review comment made of these words alone asks for nothing.
approvals: [
  a, agreed, all, approve, approved, awesome, catch, cool, done, fine, fixed, for, good, great, indeed, it, job, lg, lgtm,
  look, looking, looks, lot, me, merge, much, nice, now, ok, okay, overall, perfect, ptal, ready, sgtm, ship, shipit, so, sounds,
  tada, thank, thanks, the, this, thumbsup, thx, to, very, well, work, you,
]
