# English word lists for drafting. A list is comma-separated phrases, in any
# letter case; "log(|s) (in|on)" expands to four phrases, and "$name" to another list.
version: 1

words:
  # Grammar.
  determiner: a, an, the, this, that, these, those, my, our, your, their, his, her, its, each, every, all, any, some, another, both, either, such, several, many, more, most, other, own, same, few, much, multiple, various
  preposition: of, in, on, at, to, for, from, with, without, by, via, into, onto, over, under, about, across, through, between, within, per, as, after, before, during, against, up, out, off, down, like, than, using, upon, around, inside, outside, behind, above, below, toward(|s), based on, due to, instead, except, including, among, along, vs, back, away, beyond, regarding, according to
  place-preposition: to, on, in, into
  conjunction: and, or, but, so, nor, yet, then, plus
  and-or: and, or, &
  subordinate: that, which, who, whose, where, when(|ever), if, whether, because, since, while, until, unless, although, though, once, how, what, why
  pronoun: i, we, you, he, she, it, they, me, us, him, them, (it|that|there|here|what|let)'s, i'(m|d|ve|ll), (we|you|they)'(re|d|ve|ll), there, here, one, (some|any|every|no)thing, (it|my|your)self, (them|our)selves
  speaker: i, me, my, we, us, our, you, your, i'(m|d|ve|ll), (we|you)'(re|d|ve|ll)
  they: they
  auxiliary: is, are, was, were, be, been, being, am, has, have, had, do, does, did, (is|are|was|were|has|have|had|do|does|did)nt, (it|that|there)'s, seem(|s), become(|s)
  modal: $obligation, can, cannot, cant, could(|nt), may, may not, might, will, wont, would(|nt)
  obligation: must(|nt), shall, should(|nt), need(|s) to, (has|have) to, ought to, (is|are) required to
  should: should(|nt), must(|nt), ought to
  speculation: should (exhibit|reproduce|demonstrate|show it|be (fixed|reported|related)|note|mention), should be as, should have returned, should be able to implement, should be (easy|simple|possible|fine|enough|straightforward|trivial|doable|noted|ok|okay), must (have been|be something|be missing|be doing), should (suffice|help|work (because|since|as it|fine))
  ability: can, may, could, be (able|allowed|permitted) to, have the (ability|option) to
  negation: not, no, never, cannot, none, nobody, neither, (ca|wo|do|does|did|is|are|was|were|should|must|could|would|has|have)nt
  prohibition: do not, dont, never
  adverb: then, therefore, also, always, never, only, just, still, already, even, very, really, too, now, again, currently, often, sometimes, randomly, automatically, immediately, easily, simply, actually, probably, ever, quite, rather, well, least, less, either, ideally, optionally, suddenly, completely, occasionally, intermittently, silently, properly, correctly, incorrectly, longer, today, way too, super, extremely, painfully, pretty, definitely, perhaps, maybe
  only: checking, determine(|s), detect(|s), verify, test(|s|ing), tell(|s), indicate(|s), show, decide, only, even, except, check(|s), see, ask, know, especially, as, and, or, but
  restriction: only, even, unless
  to: to
  by-or-to: by, to
  from: from
  that: that
  of: of
  given: given
  when: when(|ever)
  then: then
  condition: when, whenever, if, once
  doing: when, whenever, while, if, every time, each time, as soon as
  contrast: but, however, instead, although, though, whereas, yet, and it, even though
  purpose: so that, so (i|we|they|users|people) can, in order to
  filler: >-
    hi, hey, hello, yo, (hi|hey|hello) (all|team|folks|guys|there|everyone), please, pls, also, so, and, but, well, ok, okay, yes, yeah, yep, sure, maybe, perhaps, just,
    i think (|that), i (believe|feel|guess|suppose) (|that), imo, imho, fyi, btw, honestly, ideally, basically, actually, personally, additionally, however, therefore, thus,
    for (example|instance), in (addition|my opinion|short|general), at least, nit, nitpick, minor, suggestion, idea, (quick|random|small) (idea|thought), feature request, heads up, urgent,
    as above, again, kindly, oh, hmm, probably, (quick|one) question, thanks, thank you, good question, let's say, todo, note that, instead, at a minimum, preferably, really,
    (code|architecture|design|pr) review (|note|comment|feedback|outcome), (from|in) (the|code|our|my) (|code|architecture|design) review, review (note|comment|feedback),
    minor (annoyance|issue|thing), bear in mind, keep in mind, tech lead, (tech lead|lead|reviewer|architect) (comment|note|feedback), (hi|hey|hello) (everybody|people|friends|community)
  trailer: thanks in advance, let me know, please, pls, thanks, thank you, anymore, any more, at all, again, for me, as well, too, somehow, someday, or something, lately, i think, imo, if possible
  pointer: the following, as follows, like (this|so), see (below|above|attached|here|screenshot), (code|example|screenshot|image|output|snippet|log|video|gif) (below|above), the (above|below), information below, shown (below|above), as below, something like, this (code|example|snippet|program|issue|ticket|pr), here is, here's
  stand-in: it, it's, this, that's, these, those, they, them, they're
  empty-it: >-
    it (would|might) (|also|really) be, it (will|could|may) be (nice|great|good|useful|helpful|better|possible),
    it (should|must) be possible, it (|be) possible, it (seems|appears|looks like|turns out), it (|would) (make|makes) sense, it (would|will) help, it (easy|easier), it (is|isnt|is not) (|currently|very) (possible|impossible|hard|difficult|necessary), it's (|not|currently|very) (possible|impossible|hard|difficult)
  vague-reference: >-
    (this|that|these|the same|same|the above) (issue|issues|problem|problems|error|errors|bug|behavio(r|ur)|feature|functionality|case|cases|change|changes|thing|way|one|approach|idea|warning|message|result|situation|scenario|request|proposal|crash|exception),
    (do|does|doing|did|fix|fixing|solve|implement|implementing|reproduce|support|achieve|about|for|of|with|like) this (is|in|would|by|on|and|but|to|for|as|we|i|it), (do|doing|fix|solve|reproduce|achieve) (this|so), the (former|latter), as (mentioned|described|shown|seen|above), above, below, the attached, screenshot(|s), see here
  sequel: due to, not only, and, such, that (is|was|would|will|means|way), which, or, otherwise, same, because, e.g, i.e, such as, in (this|that) case, (the|a) (second|third|other)
  lead-in: in (this|that) case, in other words, as such, to this end, for this reason, as a result, specifically, in particular, overall, unfortunately, tl;dr, tldr, anyway, now
  shown-thing: message(|s), output, log(|s), result(|s), example(|s), code, trace, traceback, stack, snippet, command(|s), line(|s), step(|s), errors, link, e.g, instance, error log
  following: following, follows, here, this, these
  stock-word: $empty-noun, $add-verb, want, need, love, wish, propos(|e), request, suggest, useful, helpful, cool, error, issu(|e), problem, bug, work, fail, happen, get, see, try, featur(|e), abl(|e), abiliti, nic, us, please, expect, think, mak(|e)
  criteria-heading: acceptance, success criteria, definition of done, done when, exit criteria, ac, acs
  pledge: i, i'(m|ve|d|ll), my, yes, no
  awaiting: a, an, the, and, or, but, if, when, because, to, of, with, like, as, than, from, is, are, see, get, got, getting, gives, print(|s), output(|s), produce(|s), says, uses, following
  question-opening: (is|are|does|do|did|has|have|can|could|would|will) (there|any|anyone|anybody|someone|somebody|you|i|we|it|this), any (idea|ideas|one|clue|thoughts|chance), anyone, anybody, who can, (what|how|why|where) (is|are|do|does|can|could|should|would|to|am)
  well-wishing: hope (you|you're|everyone|all is)
  small-talk: >-
    $plea, good (morning|afternoon|evening|day), sorry, hope (you|you're|everyone), (help|assist|tell) me, (need|for|please) help, any(one|body) (else|know|knows|here|help), (i'm|i am) (new|confused|a bit confused|a beginner|not sure),
    (i|we) (do not|dont|didnt|cant|cannot) (know|understand|think|figure|remember|recall|expect), not a problem, no (idea|clue), (dont|do not) (have|see|get) any (issue|issues|problem|problems|errors), (am i|i'm|i am) (missing|doing) (something|wrong|anything), (my|a|quick) question
  wavering: maybe, perhaps, possibly, probably, not sure, i (think|guess|wonder|suppose), alternatively, or even, either, etc, e.g, for (example|instance), currently, at the moment, right now
  abbreviation: e.g, i.e, eg, ie, vs, approx, cf, incl, art, sec, ex, fig, resp, dr, mr, mrs, p.s
  sentence-end: $adverb, $auxiliary, me, us, them, here, there, etc, work(|s|ed|ing), fine, ok, please, thanks, fail(s|ed), anymore, issue, problem
  sentence-start: $pronoun, a, an, the, this, that, these, my, our, but, so, if, how, why, what, because, however, also, please, thanks, are, was
  empty-noun: able, ability, way, option, support, thing(|s), possible, possibility, new, sure, use, lot, bit, kind, sort, case, nice, good, great, better, feature, time, available, following, least, easy, set, list, part, it
  the-product: (|the) (system|app|application|product|platform|service|software|tool|solution|program|site|website)
  actor: >-
    dispatcher(|s), supervisor(|s), parent(|s), candidate(|s), applicant(|s), attendee(|s), partner(|s), rep(|s), clerk(|s), cashier(|s), technician(|s), pharmacist(|s), writer(|s), creator(|s), organi(s|z)er(|s), (user|admin|administrator|customer|member|owner|manager|guest|visitor|developer|operator|agent|editor|viewer|buyer|seller|shopper|client|employee|student|teacher|patient)(|s),
    (subscriber|reviewer|author|maintainer|moderator|merchant|driver|analyst|engineer|accountant|player|vendor|tenant|team|approver|recipient|auditor|doctor|nurse|rider|host|reader|lead)(|s),
    people, staff, (any|every|some)(one|body), person, caller(|s), contributor(|s)
  everyone: user(|s), (any|every)(one|body), people
  modifier: random, frequent, occasional, several, many, multiple, some, weird, strange, odd, constant, intermittent, possible, potential, unexpected, wrong, incorrect, bad, invalid, false, spurious, confusing, misleading, poor, internal, compiler, fatal, build, test

  # Verbs in their plain form, which is how a request starts.
  add-verb: add, provide, implement, create, introduce, build, offer, include, expose
  plea: any (help|advice|ideas|pointers|hints|suggestions|tips|guidance)
  offer: (accept|submit|send|open|welcome|review|merge|make|write|prepare|create) (a|the|my) (patch|pr|pull request|cl), feel free, (happy|willing|glad) to, let me know, what do you think, thoughts, let us know
  back-reference: it, this, that, them, these, those, do so
  this-document: (this|the) (rfc|proposal|document|doc|prd|spec|design), this section
  noun-maker: for, of
  definite: the, our, my, each, every
  sure-verb: >-
    causes, breaks, leads, fails, makes, takes, throws, crashes, hangs, gives, needs, requires, results in, uses, works, shows,
    went, became, grew, rose, fell, got, took, broke, gave, came, seems, points to, appears, returns, contains, lacks, chooses, keeps, stops, goes
  widget: box, bar, button, page, form, field, screen, option, feature, function, dialog, flow
  let-verb: allow, let, enable, permit
  state-verb: be, have, see, get, receive, know, stay, feel, understand
  create-verb: create, save, add, register, define, upload, generate, build, set up, introduce, issue, record, collect, capture, implement
  work-verb: >-
    guarantee, commit, normali(s|z)e, automate, eliminate, shrink, represent, carry, fix, refactor, update, upgrade, bump, replace, rename, move, migrate, port, rewrite, improve, make, investigate, consider, review, research, explore, evaluate, document, write,
    change, remove, drop, deprecate, clean, cleanup, simplify, extract, split, merge, consolidate, unify, switch, convert, reduce, increase, optimi(s|z)e, speed up, extend, revisit, rework,
    redesign, integrate, adopt, figure out, look, think, decide, discuss, ensure, test, do, get, put, take, go, try, give, bring, turn, see, start, finish, complete, define, design, plan,
    have, relocate, correct, amend, combine, enhance, set, set up, setup, configure, install, deploy, publish, release, ship, inline, decouple, introduce, keep, stop, avoid, audit, check, verify, confirm, address, prepare, enable, disable,
    standardi(s|z)e, reuse, wrap, pull, revert, tweak, adjust, clarify, mention, explain, be, need, want, use, find, identify, determine, establish, develop, rotate, patch, harden, cut, lower, raise,
    expand, separate, organi(s|z)e, reorgani(s|z)e, restructure, teach, promote, stabili(s|z)e, relax, tighten, ditch, retire, backport, lift, widen, swap,
    break (|it|this|them) (up|into|down|out), invert, hoist, flatten, lift, inject, encapsulate, isolate, centrali(s|z)e, deduplicate
  verb: >-
    $add-verb, $let-verb, $work-verb, $state-verb, support, show, display, hide, send, notify, email, alert, warn, store, save, persist, retain, delete, purge, archive, restore, export, import, upload,
    download, search, filter, sort, list, view, edit, select, choose, pick, open, close, click, tap, press, type, enter, navigate, visit, run, execute, launch, load, reload, refresh, submit, cancel,
    log, (log|sign) (in|out|up|on), login, logout, signup, register, reset, invite, share, assign, approve, reject, accept, validate, require, prevent, block, deny, forbid, prohibit, restrict, limit, return, throw,
    handle, retry, cache, encrypt, mask, redact, hash, escape, saniti(s|z)e, track, record, report, generate, calculate, compute, parse, print, render, redirect, sync, connect, call, pass, emit,
    respect, honou(r|rs), honor, preserve, detect, apply, pay, buy, order, book, schedule, subscribe, unsubscribe, manage, customi(s|z)e, specify, access, read, browse, compare, copy, paste, drag, scroll, wait,
    mark, tag, pin, group, toggle, attach, comment, reply, post, request, fetch, query, ask, prompt, charge, refund, issue, expire, lock, unlock, revoke, grant, enforce, collect, capture, monitor, maintain,
    process, propagate, forward, push, skip, ignore, follow, link, redeem, earn, rate, preview, resume, pause, restart, resize, compile, clone, observe, notice, leave, join, checkout, check out, opt (in|out),
    anonymi(s|z)e, erase, obtain, inform, highlight, suggest, remind, reorder, undo, clear, respond, reach, authenticate, override, bind, play, scan, transfer, withdraw, deliver, fail, work, treat, guard, catch, declare, prefer, dedupe,
    remember, preselect, prefill, autosave, auto save, truncate, compress, paginate, throttle, translate, flag, count, round, format, embed, stream, queue, dismiss, collapse, duplicate, void, decline, deactivate, activate, suspend, reschedule, renew, index,
    debounce, lowercase, trim, batch, cap, clamp, surface, rethrow, fall back, bail, short circuit, memoize
  finite-verb: >-
    (show|display|return|throw|give|get|take|send|contain|include|use|need|require|allow|support|provide|create|cause|make|keep|break|work|load|open|close|appear|look|say|go|goe|run|expire|receive)s,
    (list|increment|handle|track|check|enable|dispatch|dispatche|fetche|validate|save|update|trigger|expose|read|write|tell|offer|apply|applie|mean|stay|remain|overwrite|produce|generate|ignore|remove|delete|add|reset|change|lose|leave|render|report|emit|print|accept|store|log|call|set|start|stop|behave|become|treat|drop|redirect|overwrite|clear|leak|see|let|consume)s,
    feels, seems, skips, inserts, duplicates, hides, freezes, hangs, crashes, fails, wraps, rounds, counts, picks, turns, jumps, puts, moves, cuts, sorts, charges, marks, truncates, strips, swallows, rejects, retries, forgets, fires, mixes, converts, calculates,
    copies, submits, wipes
  past-verb: wrote, sent, gave, took, made, threw, ate, ran, kept, left, lost, hid, built, chose, froze

  # Phrases that open a request: before a verb, a noun or a whole clause.
  story: as (a|an|the)
  story-wish: (i|we) (want|need|would like|can|should|must|expect|wish), (i|we)'d like
  wish-ability: >-
    (i|we) (|really|also|just) (want|need|would like|would love|wish) to be able to, i (|really|also|just) (want|need|would like|would love|wish) to, i'd (|really) (like|love) to, i (should|must) be able to, be able to,
    (|the|an|have the|have an) (ability|option|possibility) to, (|a|some|an easy) way to, it (should|must) be possible to, is there (a|any) way to, (i|we) wish (i|we) could
  wish-action: >-
    (can|could|should|shall|would) (we|you) (|please|also|maybe|just), we (|really|also|probably|just) (should|could|must|need to|have to|want to|would like to|ought to|might want to|may want to), we'd (like|love) to,
    you (should|could|need to|might want to|may want to), (we|you) can (just|also|simply), let's, lets, let us, why not, why dont (we|you), what if we, how about we, (would|is) it (be|) possible to, need to,
    (|it) would be (|really|very|so|super|much) (nice|great|good|cool|useful|helpful|better|handy|awesome|convenient|cleaner|interesting|easier) to, it'd be (|really) (nice|great|good|cool|useful|helpful|better) to,
    i (propose|suggest|recommend) (to|we|that we|you), i'd (suggest|rather|prefer to) (|we), i would (rather|just), (it would|would it) make sense to, (the|our|my) (goal|plan|proposal|idea) is to, any chance (we|you) (could|can), it is better to, it's better to, better to
  wish-thing: >-
    (i would|we would|i'd|we'd) like to request, (i|we) (|really|also) (want|need|would like|would love), (i|we)'d (like|love), (can|could) (we|i) (|please) (have|get), (how|what) about (|adding|having), what if we (added|had|offered), any chance of,
    (i|we) (want|would like|would love) to (have|see), (i|we)'d (like|love) to (have|see), would love (|to see|to have), i wish (there was|there were|we had), consider adding, (i propose|i suggest) adding, there should be,
    (|it) would be (|really|very) (nice|great|good|cool|useful|helpful|interesting) to have, it'd be (nice|great|good|cool) to have
  wish-clause: (|it) would be (|really|very|so) (nice|great|good|cool|useful|helpful|better|handy|awesome) if, it'd be (nice|great|good|cool) if, what if, i wish, i (propose|suggest) that, make sure (|that), ensure that
  wish-after: would be (|really|very|so) (nice|great|good|cool|useful|helpful|handy|awesome|appreciated), would help

  # Headings, by what their section is for. The longest phrase wins.
  section-excluded: >-
    non goal(|s), nongoals, wont, out of scope, not in scope, not in this (ticket|release|version|prd|phase), out, not (included|doing|planned), wont (have|do), exclusions, excluded, future (|work|enhancements|considerations|possibilities|scope|improvements), later, deferred,
    alternative(|s) (|considered), describe (|any) alternatives you've considered, rationale and alternatives, checklist, prerequisites, preflight checklist, code of conduct, (open|unresolved) (questions|issues), questions, drawbacks, prior art,
    risk(|s), risks and mitigations, references, appendix, glossary, table of contents, contents, changelog, (work|decision|progress) log, revision history, related (|issues|resources|work), workaround(|s), faq, terms, definitions,
    do you want to request a feature or report a bug, what we are not (doing|building), what we're not (doing|building), anti goals, limitations
  section-environment: >-
    environment, version(|s), system (|info|information), your environment, specifications, platform, os, operating system(|s), browser(|s), device, desktop, smartphone, meta, name and version, environment/versions,
    what version of go are you using, what operating system and processor architecture are you using, which versions of react, (relevant|) log output, logs, screenshots, tested on, tech stack
  section-expected: expected, expect, expectation(|s), (|the) (expected|desired) (behavio(r|ur)|result|results|outcome|output), what is (|the) expected (|behavior), what did you expect (|to see|to happen), what (i|you) expected (|to happen), what should (happen|have happened)
  section-steps: >-
    steps, (|steps) to reproduce (|the behavior|the problem|the issue|the bug), (repro|reproduction|reproducing) (|steps), how to reproduce, str, minimal reproduction, what did you do, how can we reproduce it, steps to replicate,
    test case, testcase, test steps
  section-actual: actual, observed, result, got, (|the) (actual|current|observed) (behavio(r|ur)|result|results|outcome|output), what is (|the) current behavio(r|ur), what is actually happening, what (|actually) happen(ed|s) (|instead), what did you see (|instead)
  section-acceptance: acceptance (|criteria), success criteria, definition of done, done (when|looks like), how success looks like, test (plan|cases), tests, testing, verification, validation
  section-background: >-
    background, context, motivation, problem(|s), problem statement, why, history, current (state|situation), rationale, persona(|s), (target|) audience, target users, stakeholders, timeline, (success|key) metrics, metrics, kpis, assumptions,
    is your feature request related to a problem, what problem does this feature solve, additional (context|information), notes, further notes, what are you really trying to do, rollout (|plan), dependencies, pitfalls, team, schedule, budget
  section-goals: goal(|s), objective(|s), outcome(|s), purpose, vision, (business|primary) goal(|s), milestones
  section-design: >-
    design, architecture, implementation (|details|decisions|plan|notes), technical (design|approach|details|notes), data model, api, example(|s), usage, files, compatibility, explanation, how it works, flow(|s), configuration, schema, how we teach this, adoption strategy
  section-proposal: proposal, (|proposed|suggested|possible) (solution|fix|change|changes), describe the solution you'd like, feature (description|request), what does the proposed api look like, recommendation(|s), remediation, request, suggestion, please describe the feature you'd like to see added
  section-requirements: >-
    (|functional|non functional|product|technical|key|core|business|user|ux|system|security|performance|data) requirement(|s), (|key|core|main|mvp) features, features and functionalities, feature list, functionality, capabilities, user stor(y|ies), stories,
    (|mvp) scope, in scope, in, deliverables, must (|have|haves), should (|have|haves), could (|have|haves), nice to have(|s), use cases, what we need, what to build, what it does, (|technical) constraints, p0, p1, p2, business rules, rules
  section-impact: impact, security impact, blast radius, consequences
  section-summary: summary, description, describe the (bug|issue|problem), overview, introduction, abstract, issue, bug (|description|report), executive summary, details, tl, problem description
  title-tag: bug, feat, feature, feature request, enhancement, proposal, idea, fix, chore, rfc, prd, question, perf, performance, security, request, suggestion, fr, bug report, issue, wip, docs, spec, rfe
  boilerplate: >-
    do not edit this section,
    please answer these questions, before submitting your issue, i have (searched|read|checked) (the|existing|related|for) (issues|existing|documentation|docs|faq|similar|readme), i searched using, i carefully followed, a clear and concise, if possible provide, your bug will get fixed, paste the link to,
    please provide the steps, please provide a detailed, please describe (the|your|what|how), please include (any|as much|a minimal|relevant), please complete the following, steps to reproduce the behavior, if applicable add, did this work in previous versions, generated by vue issues, if the current behavior is a bug
  html-tag: a, b, i, p, br, hr, em, strong, div, span, img, ul, ol, li, pre, code, tt, details, summary, h1, h2, h3, h4, kbd, sub, sup, table, tr, td, th, tbody, thead, blockquote, video

  # Names.
  extension: >-
    csproj, jar, s, go, py, js, jsx, mjs, ts, tsx, java, kt, kts, scala, rb, php, rs, c, cc, cpp, h, hpp, cs, swift, mm, sh, zsh, sql, html, css, scss, less, vue, svelte, json, yaml, yml, toml, xml, md, rst, txt, proto, tf, gradle, ini, conf, cfg, lock, mod, dart, ex, exs, lua, erb, properties, cu,
    env, rake, plist, tfvars, graphql, prisma, jsp, twig, cshtml, razor
  source-folder: src, pkg, internal, cmd, lib, app, packages, services, components, docs
  system-folder: go, cc, src, r, u, proc, usr, home, tmp, etc, var, opt, bin, dev, proc, root, lib, mnt, sys, private, library, applications, path, data, system
  dull-name: "console.log, console.error, console.warn, system.out.println, fmt.println, fmt.printf, printf, print(), println, node_modules, localhost, stdout, stderr, windows_nt, x86_64, true, false, null, nil, none, undefined, com, org, net, io, dev, string, bool, self, this, void, const, else, main, master, async, await, error, enum, struct, impl, type, class, return, iphone, ipad, macbook, and/or, de, cn, pl, uk, fr, ru, nl, edu, gov, png, jpg, jpeg, gif, mp4, mov, std::cout, std::cerr, std::endl, std::string, im"
  vendor: >-
    square, mollie, postmark, freshdesk, pipedrive, zoho, monday.com, clickup, zoom, gmail, google (contacts|docs|workspace), onedrive, sharepoint, segment.io, amplitude, algolia, openai, chargebee, recurly, avalara, shippo, easypost, ups api, bamboohr, gusto, stripe, paypal, braintree, adyen, klarna, plaid, salesforce, hubspot, zendesk, intercom, jira, slack, discord, (microsoft|ms) teams, twilio, sendgrid, mailchimp, mailgun, shopify, quickbooks, xero, netsuite, sap, workday, okta, auth0,
    google (calendar|drive|sheets|maps|analytics|pay), apple pay, outlook, dropbox, zapier, pagerduty, datadog, docusign, notion, asana, trello, whatsapp, telegram, fedex, dhl, servicenow, airtable, marketo, mixpanel, calendly, opsgenie,
    openweather, mapbox, shipstation, brevo, klaviyo, coinbase, revolut, gocardless, paddle, typeform, basecamp, confluence, contentful, cloudinary, (microsoft|office) 365, google (chat|meet|ads), facebook, instagram, tiktok, twitter, mattermost, webex, woocommerce, amazon marketplace, ebay, etsy, razorpay, venmo, afterpay, taxjar, sage, freshbooks, greenhouse, rippling, adp, onfido, hellosign, strava, spotify, fitbit, apple health, usps, royal mail, figma,
    linear (app|issue|issues|ticket|tickets)
  namesake: zoom, square, notion, amplitude, paddle, outlook, workday, temporal, spark, puppet, poetry, helm, backbone, electron, sage, greenhouse
  product: >-
    tensorflow, opencv, pytorch, llama.cpp, vscode, asp.net, three.js, nuxt.js, d3.js, $vendor, mysql, postgres(|ql), mariadb, sqlite, oracle, sql server, mongo(|db), dynamodb, cassandra, redis, memcached, elasticsearch, opensearch, solr, kafka, rabbitmq, nats, sqs, s3, snowflake, bigquery, redshift, clickhouse, firebase, supabase, cockroachdb,
    aws, gcp, azure, google (|cloud), heroku, vercel, netlify, cloudflare, kubernetes, k8s, docker, ecs, ec2, eks, gke, terraform, ansible, jenkins, travis, circleci, github (|actions), gitlab, bitbucket, svn, git, nginx, apache, cognito, keycloak,
    react, vue, vue.js, angular(|js), svelte, jquery, next.js, node, node.js, nodejs, express.js, django, flask, fastapi, rails, laravel, spring (|boot), .net, webpack, vite, jest, vitest, mocha, redux, graphql, grpc, soap, rest, wordpress, drupal, magento,
    java, kotlin, python, ruby, php, golang, go, rust, typescript, javascript, swift, objective c, lodash, log4j, openssl, moment, moment.js, gradle, maven, npm, yarn, pnpm, chrome, firefox, safari, android, ios, macos, windows, linux, ubuntu, youtube, linkedin,
    sidekiq, resque, celery, airflow, temporal, activemq, pulsar, kinesis, neo4j, couchdb, influxdb, prometheus, grafana, splunk, new relic, sentry, databricks, hadoop, spark, tableau, looker, helm, pulumi, cloudformation, puppet, lambda, fargate, digitalocean, hetzner, fly.io, ses, teamcity, buildkite, mercurial, ember, backbone, tailwind, bootstrap, cypress, playwright, selenium, enzyme, pytest, junit, hibernate, prisma, sequelize, typeorm, sqlalchemy, flutter, react native, xamarin, cordova, electron, tauri, swiftui, symfony, nestjs, nuxt, gatsby, bazel, cmake, poetry, eslint, babel, axios, pandas, numpy, jackson, tomcat, debian, centos, alpine, valkey, meilisearch, typesense
