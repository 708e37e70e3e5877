# What a label's name says about it, for learning a team's labels. Letter case and
# punctuation are ignored, and "NeedsFix" is the two words "needs fix".

# Prefixes of families in which every issue has a place. An issue without such a label
# was passed over, so it is no evidence against one. Their labels are never workflow.
universal: [
  a, area, areas, c, cat, category, comp, component, components, crate, domain, feature, kind, lib, module, modules, p, package,
  pkg, pri, prio, priority, product, project, scope, sev, severity, sig, squad, subsystem, t, team, topic, type,
]

# Prefixes of labels that say where an issue is in the team's process. No text predicts them.
workflow_prefixes: [
  affects, backport, cherry pick, close, closed, cla, cncf cla, disposition, do not merge, fixed, lifecycle, merge, milestone, pr,
  release, resolution, review, sprint, stage, state, status, target, triage, version, workflow,
]

# A label that holds one of these words or phrases is workflow too.
workflow_words: [
  abandoned, accepted, approved, archived, assigned, auto closed, awaiting, backlog, backport, blocked, bot, by design,
  cannot reproduce, cant reproduce, cherry pick, closed, comment period, confirmed, contributions welcome, declined, done, dup, dupe,
  duplicate, first issue, first timers, fixed, frozen, hacktoberfest, has pr, help wanted, helpwanted, in progress, in review, inactive,
  info needed, invalid, lgtm, locked, mentor, merged, more info, need, needed, needs, no activity, no response, not a bug, not planned,
  on hold, outdated, pending, pr welcome, prs welcome, ready, rejected, released, relnotes, reproduced, resolved, reviewed, rotten,
  schedule, scheduled, stale, tracked, triage, triaged, unconfirmed, untriaged, up for grabs, verified, waiting, wip, won t fix,
  wont fix, wontfix, working as intended, works for me, worksforme,
]
