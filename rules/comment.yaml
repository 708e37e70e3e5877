# Phrases that help to decide what a comment says. Letter case and punctuation are ignored.

# A security issue with one of these in its title reports a flaw, even if it names no known weakness.
flaws: [
  vulnerability, vulnerable, exploit, exploitable, attacker, attackers, bypass, bypassed, bypasses, breach, leak, leaks, leaked,
  exposes, exposed, security flaw, security hole, unauthenticated, unauthorized,
]

# A title that starts with one of these, after any tag, asks for work.
requests: [
  add, allow, audit, change, check, consider, create, disable, document, drop, enable, enforce, ensure, feat, force, harden, implement,
  improve, introduce, investigate, limit, make, move, provide, remove, replace, require, review, set, support, switch, use, verify,
]

# A title with one of these is about a feature, a dependency or something that is already public.
not-flaws: [
  feature, proposal, rfc, bump, upgrade, update, dependency, dependencies, dependabot, snyk, npm audit, advisory, policy, scan, scanner, scanning,
]

# A message of uncertain type with one of these may be an emergency.
alarms: [
  emergency, outage, on fire, all hands, sev0, sev1, sev 0, sev 1, p0, is down, are down, went down, prod down, production down,
  site down, everything is broken, losing money, losing data,
]

# A frame whose function or file has one of these passes an error on, and is not where to look.
relays: [getattr, getattribute, traceback, error handler, wrapper, wrapped, raise, reraise, throw, assert, panic, abort, execute, dispatch, logging]

# Folders that show the one above them to be a checkout.
source-folders: [src, source, test, tests, cmd, internal, pkg, modules, packages, crates, tools, scripts]
