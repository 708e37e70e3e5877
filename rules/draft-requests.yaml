# What drafting knows about PRDs, ideas and feedback.
version: 1

words:
  # A PRD's tables, ids and priorities.
  column-text: requirement(|s), description, story, details, behavio(r|ur), summary, what
  column-name: feature, name, title, capability, item
  column-priority: priority, prio, pri, moscow, importance
  column-depends: depend(s|ency|encies), blocked by, requires, after, prerequisite(|s), deps
  id-prefix: task, fr, nfr, req, r, us, f, uc, br, story, requirement(|s), feature, item, step, unit
  metadata: user benefit, benefit, value, example, risk, mitigation, status, owner, author(|s), date, version, created, updated, last updated, reviewer(|s), estimate, effort, acceptance criteria, rationale, note, why, start date, rfc pr, feature name
  priority-label: priority, prio
  must-mark: p0, must (|have|haves), critical, high, highest, required, essential, mandatory, blocker
  should-mark: p1, should (|have|haves), medium, important
  could-mark: p2, p3, could (|have|haves), nice to have(|s), low, optional, stretch
  wont-mark: wont, will not, out of scope, deferred, dropped, cut, not (planned|now)
  must-verb: must(|nt), shall, need(|s) to, (has|have) to, (is|are) required to, may not, cannot, cant
  should-verb: should(|nt), ought to
  could-verb: could, may, might
  wish: >-
    (i|we) (|really|also|just) (want|need|would like|would love) (|to|to be able to|to have|to see), (i|we)'d (like|love) (|to|to have|to see),
    we (|really|also|probably|just) (should|could|must|have to|ought to), (can|could|should|shall) (we|you) (|please|also), let's, lets, why not, what if we, how about we, need to,
    (|it) would be (|really|very) (nice|great|good|cool|useful|helpful|better|handy) (to|if|to have), there should be, it (should|must) be possible to, make sure (|that), ensure that
  nicety: nice, cool, handy
  set-aside: out of scope, not in scope, non goal(|s), we (will not|wont), (future|later) (release|version|phase)
  musing: perhaps, maybe, might, could, would, probably, for example, in the future, note that, potential(|ly)
  proposing: propos(e|es), (rfc|proposal) (adds|defines|introduces|describes|specifies|changes|removes|extends|allows|amends|augments), (should|must|will) (add|provide|introduce)

  # Dependencies and conflicts between units.
  depends: depend(|s|ent|ing) (on|upon), depends, dependenc(y|ies), require(|s), blocked by, builds on, rel(y|ies) on, needs, prerequisite(|s)
  after: after, once, following
  blocks: blocks, before, prerequisite (for|of), (is|are) required (for|by)
  lower-bound: at least, minimum, min, no (less|fewer) than, or more
  upper-bound: at most, maximum, max, up to, no (more|larger|longer) than, within, under, limit(|ed), exceed, less than, capped
  lifetime: expire, last, time out, (be|stay|remain) valid, be (kept|retained|deleted|purged|stored), keep, retain, delete, purge
  exception: except, unless, otherwise, by default
  circumstance: when, if, while, during, on (mobile|desktop|ios|android|web), for (free|paid|guest|guests|admins|premium|enterprise|trial)

  # An idea's precision and size.
  vague: some(how|thing|day), some (kind|sort|way), better, nicer, smarter, easier, improve(|d|ment|ments), modern(|ize|ise), more (intuitive|useful|flexible|fun|engaging), user friendly, or so, not sure, stuff, revamp, kind of
  detail: >-
    button, checkbox, dropdown, toggle, link, field, column, flag, header, footer, tooltip, banner, icon, tab, menu, toolbar, sidebar, page, screen, dialog, form, endpoint, parameter, method, function, command, argument,
    csv, pdf, json, yaml, xlsx, when, shortcut, ctrl, cmd, instead of, by default, default(|s) to, next to, so that, per, sorted by, currently,
    table, label, badge, counter, column(|s), filter, picker, modal, (at|after|before) (checkout|login|signup), (each|every) (day|week|month|morning|night|monday), from the, at the (top|bottom), in settings
  request-wording: >-
    $wish-ability, $wish-action, $wish-thing, $wish-clause, $wish-after, please (add|consider|support|provide|allow|make|implement), (i|we) (propose|suggest|request), i'd (prefer|suggest|propose), (i|we) would (prefer|suggest|propose|expect), (i am|i'm|we are) (proposing|requesting|suggesting),
    (would|might) be (|really|very|super|more) (nice|great|good|cool|useful|helpful|better|handy|awesome|convenient|ideal|beneficial|amazing|desirable), needs to, (i|we) (|really) wish
  asking-for: >-
    (i|we) (was|were) hoping, please consider, there needs to be, we can (add|support|use|make|expose|remove|avoid),
    (what about|how about|what do you think of|what do you think about) (adding|having|using|making), why not (have|add|use|make|allow), would it be (possible|accepted|acceptable|feasible|reasonable) to, would it make sense to,
    (can|could|would) (you|we) (|please) (add|support|provide|expose|allow|make|consider|implement|include), is it possible to (add|have|support|expose|make), any (plan|plans|chance) (to|of), (i'm|i am|we are|we're) looking for,
    (this|the) (pr|patch|commit|pull request|merge request) (adds|implements|introduces|enables|proposes|fixes|removes|changes|makes|moves|replaces|updates), fix (this|it) by,
    (solution|fix|proposal) (is|would be) to, (we|i) need (to|a|an), (could|can) be (added|improved|extended|replaced|simplified|avoided|optimi(s|z)ed|removed|exposed)
  idea-aside: see (the|also|my|our), (i|we) (can|could|will|would like to) (work on|contribute|help|take), contribut(e|ing|ion), (tracking|opening|filing|creating) (this|the|an) issue, discuss, feedback on, (i|we) (want|would like) to (know|ask|hear|understand), i'd like to (know|ask|hear), thanks, thank you, will this change, who will benefit
  large-work: (non trivial|nontrivial|significant|substantial|large|huge) (|amount of) (work|effort|undertaking)
  small-work: >-
    flag, option, setting, button, checkbox, dropdown, toggle, link, field, column, parameter, argument, method, function, command, shortcut, filter, sort(|ing), endpoint, header, warning, message, property, prop, attribute, alias,
    (one|single|this|that|existing) (page|screen|component|view|form|endpoint), (two|three|2|3|a few|a couple of|few) files, no schema change(|s), no (database|db) change(|s), env var, environment variable, helper, log
  addition: also, plus, as well, too, and (the|a|its), etc, other
  narrowing: only, just, small, simple
  sizing: touch(|es), (one|two|three|single|1|2|3|a few) (file|files), no (schema|database|db) change(|s), template change, small change, (a|one) single function, one function
  no-answer: not sure, no idea, dont know, i dont know, idk, dunno

  # A reviewer's words.
  suggestion: but, wrong, incorrect, instead, rather, better, consider, suggest, prefer, should, could, recommend, why not, maybe, unnecessary, redundant, unused, missing, needs, →, confusing, unclear
  objection: (you|we) (dont|do not) need, (dont|do not) think (you|we) need, no need
  defence: deliberate(|ly), intentional(|ly), on purpose, by design, is (necessary|needed|required) (to|because|for|since), (thats|that is|this is|which is) why
  on-screen: component(|s), widget(|s), style(|s), toast(|s), banner(|s), popup(|s), css
  deferral: up to you, your call, (i|we) (dont|do not) mind
  also: also
  challenge: (|is there) (any|a) (|particular|specific) reason
  advice: recommend(ed|ation|ations), (required|suggested) (action|actions|change|changes|fix|fixes), action (item|items), must fix, should fix, fix, next steps, suggestion(|s), improvements
  refactor: >-
    refactor(|ed|ing), extract(|ed|ing), renam(e|ed|ing), inlin(e|ed|ing), mov(e|ed|ing), split(|ting), de duplicate, dedup(e|licate), duplicat(ed|ion), consolidat(e|ed|ing), simplif(y|ied), decouple(|d), reorgani(s|z)e, restructure, clean up, cleanup,
    pull (|this|it|that) out, factor (|this|it|that) out, break (|this|it) up, encapsulate, reuse, helpers, break (|this|it) into, dependency injection, inject, repository pattern, helper, (base|separate|own) (class|module|function|file|package|method), merged,
    share (the|this|that) (code|logic), (nearly|almost) identical, copy paste(|d), copy pasted, repeated, dry, belongs in, live in, abstract (|this|it) away, hoist, flatten, untangle, modulari(s|z)e, separate (the|out), separation of concerns, single responsibility,
    fold (|them|it|these) into, overlap(|s), (merge|combine) (them|these), break (it|this) down, doing too much, does too much
  tidy: >-
    singleton(|s), global(|s), get rid of, explicitly, structure, nesting, testab(le|ility), modular, generic, util(|s), wrapper, subclass, enum, signature, be called, useless, nit, nitpick, typo(|s), spelling, naming, name(|d|s), readab(le|ility), style, format(|ting), indent(|ation), whitespace, (blank|empty|new) line(|s), comment(|s), docstring, javadoc, doc(s|umentation), unused, unnecessary, redundant, dead code, not (needed|used|necessary),
    constant(|s), magic number(|s), import(|s), interface, abstraction, coupl(ed|ing), layer(|s|ing), cleaner, clearer, simpler, idiomatic, consisten(t|cy), convention(|s), maintainab(le|ility), too (long|big|large|many|much), responsibilit(y|ies), private, const, final, static,
    duplicate, boilerplate, composition, inheritance, pattern, smaller, complex(|ity), loop(|s), variable, extra, no need, test(|s), type (hint|annotation)(|s), god (class|object),
    easier to (follow|read|understand|maintain|test), hard to (follow|read|understand|maintain|test), confusing, unclear, verbose, concise, shorter, tidier, neater, nested, early return(|s), guard clause(|s), ternary, switch, lambda, one liner, prefix(|ed), suffix, namespace, camel case, snake case, hard coded, hardcoded, depend(|s) on, circular, architecture, design, package, module, class(|es), method(|s), function(|s), visibility, public, protected, annotation, alphabetical(|ly), order of, todo, leftover, obsolete, deprecated, declar(e|ed|ation), builder, factory, struct, semicolon, braces, parentheses, space(|s), →,
    dto(|s), orm, entit(y|ies), mapper, facade, adapter, knows too much,
    argument(|s), parameter(|s), like the others,
    attribute, marked (as|with), decorator, modifier, lookup table, branches, if (else|chain|statements), comprehension, hooks,
    immutable, readonly, (type|typed) (this|it|these), generics, using any, mock(|s|ed|ing), fixture(|s), value object, dataclass, record type
  runtime-word: >-
    null, nil, empty, zero, negative, error(|s), exception(|s), fail(|s|ure|ures), throw(|s|n), timeout(|s), retr(y|ies), default(|s), user(|s), customer(|s), response(|s), status, cache(|d), lock(|s|ed), thread(|s), concurren(t|cy|tly), edge case(|s), what (if|happens), permission(|s), expir(e|es|y), email(|s), never, always, twice, missing, rounding, round, case insensitive, utc, time zone, timezone, sorted, limit,
    $behavior, unexpected(|ly), leak(|s|ing), caus(e|es|ing), remains, enabled, disabled, results, newest first, oldest first, expects, request(|s), value(|s), stale, lost, ignored,
    transaction(|s), expired, refresh, allowed, admin(|s), rounded, truncated, background, log (|the user) out, orders, price(|s), token(|s), soft delete, restore, confirmed, per (ip|user|key|tenant), rate limit, notif(y|ied|ication), displayed, visible,
    subscription(|s), access, until, cancel(|s|ling|led|ing|ed), failed, webhook(|s), queue, on call, event(|s), job(|s), grace period, payment(|s), upload(|s)
  documentation: (the|this|a|code|doc) comment, docstring, javadoc, documentation, docs, readme, typo, spelling
  thanks: thank(|s), (nice|good|great) (work|job|catch), lgtm, looks (good|great|fine)
  swap-verb: use, replace, prefer, remove, drop, delete, merge, combine, convert, put, define, declare, wrap, keep, group
  code-unit: class, module, package, component, interface, struct, service, controller, function, method, $code-area
  code-area: module, package, service, controller, component, handler, worker
  vague-area: whole, entire, current, existing, old, first, second, last, parent, right, main, top, base, exception, error, event, same
  behavior: behavio(r|ur), behavio(ral|ural)
  outcome-verb: >-
    return, respond, throw, raise, reject, retry, validate, fail, block, allow, deny, redirect, send, notify, show, display, require, expire, paginate, limit, log, emit, saniti(s|z)e, escape, refuse, abort, enforce, accept, skip, roll back, charge, time out, warn, stop (accepting|sending|allowing|returning|showing|charging),
    debounce, throttle, cache, lowercase, trim, round, sort, batch, encrypt, hash, redact, mask, truncate, cap, clamp, default to, fall back, surface, propagate, rethrow, re raise, bubble up, disable, confirm, queue, dedupe requests, lock, audit, alert

patterns:
  trivial-work:
    - (one|single|1) (file|line|liner)
    - (typo|typos|reword|rephrase|wording|spelling|favicon) !(handle|tolerate|tolerant|detect|search|check|checker|suggest)
    - (add|change|update|put|show|fix|edit|set) ~4 (tooltip|placeholder|copyright) !(option|options|all|support)
    - (change|rename|update|reword|make|set) ~6 (label|text|title|colour|color|caption|copy|font|icon|wording)
    - (rename|relabel) ~4 (button|tab|link|heading)
    - (change|set|bump|raise|increase|lower|reduce) ~2 default ~6 to !(behavior|behaviour|options)
    - (add|update|mention|document|fix) ~8 (readme|readme.md|changelog)
    - (add|put) ~5 link ~6 (footer|header|docs)
    - (just|only) ~4 (label|text|colour|color|constant|string|css)
    - ^ (swap|change|replace|reword|edit|update|rename) the (sentence|message|text|copy|word|title|heading|link|url|icon|logo)
    - (its|it's|is|just|only|in) ~1 (one|single) (component|template|function|stylesheet|string|view|method|class|constant) !(new|per|each)
  wide-work:
    - new ~2 (service|microservice|table|tables|database|subsystem|backend|app|pipeline|architecture)
    - (schema|migration|migrate|redesign|rewrite|overhaul|multi-tenant|multi-tenancy|real-time|realtime|offline|sso|oauth|saml|rbac|i18n|localization|localisation)
    - (across|throughout) ~3 (app|application|product|services|pages|screens|platform|platforms|codebase|site|sdks)
    - (all|every) ~1 (page|pages|screen|screens|service|services|platform|platforms|endpoints|sdks|module|modules)
    - (whole|entire) (app|application|product|site|platform|codebase|ui)
    - (web|ios|frontend|front-end) ~2 (mobile|android|backend|back-end)
    - (store|stored|save|saved|persist|persisted) ~5 (database|db)
    - (a|another|separate|join) ~1 table !(show|shown|display|page|screen|sortable)
    - (four|five|six|several|many) (files|services|modules)
  keeps-behavior:
    - (no|without|not|zero) ~2 (behavior|behaviour|behavioral|behavioural|functional|functionality|api) (change|changes)
    - (no|without|not|dont|doesnt|shouldnt|wont) ~2 (change|changes|changing|alter|altering|affect|affecting) ~3 (behavior|behaviour|functionality|api|output)
    - (behavior|behaviour|api|interface|output|functionality) ~4 (same|unchanged|identical|preserved|intact|as-is)
    - (behavior|behaviour|api) ~1 (not|doesnt|wont|shouldnt|mustnt) change
    - (same|identical|preserve|preserving) ~2 (behavior|behaviour|api)
    - (pure|purely|just|only) ~1 (refactor|refactoring|cleanup|internal|cosmetic|structural)
    - (refactor|refactoring|internals) only
    - (same|identical|unchanged) (json|output|response|responses|results|result|signature|contract)
  changes-behavior:
    - (change|changes|changing|different|new) ~2 $behavior
    - $behavior (change|changes)
    - (should|must|shouldnt|to|lets|let's|please|we|and|also) ~1 $outcome-verb !early
    - ^ $outcome-verb !early
    - (rather|prefer|better|if) ~4 (threw|raised|rejected|retried|failed|returned|throws|returns|rejects) !(early|name|comment)
    - (return|returns|returning|respond) ~2 $number !line
    - (be|get) (rejected|validated|retried|refused|blocked|logged|escaped|paginated|idempotent|rate-limited|async|asynchronous|atomic)
    - (add|needs|need|missing|without|no) ~3 (validation|retry|retries|timeout|check|checks|pagination|limit|limiting|authorization|authentication|fallback|backoff|lock|handling|guard|transaction|caching)
    - (handle|handles|handling|handled|check) ~4 (error|errors|case|null|nil|empty|failure|exception|none|undefined)
    - (asynchronously|synchronously|retried|propagate|polling|idempotent|no-longer|opt-in|dangling|safer|unsafe|bug|race|deadlock|leak|leaks|crash|crashes|panic|overflow|incorrect|incorrectly|wrong|fails|swallows|swallowed|silently|npe|vulnerability|injection|off-by-one|breaking)
    - (will|would|can|could|may|might) (fail|break|throw|cause|lose|hang|block)
    - (causes|causing|leads-to|results-in) ~2 (error|errors|exception|failure|failures|$name) !(warning|warnings|lint|compiler|compilation)
    - (doesnt|not|wont) ~2 (work|trigger|handle|update)
    - (change|switch) ~2 default
    - default ~4 (should|must|to) ~1 (be|$number)
    - (return|returns|throw|raise) ~2 (error|errors|exception|empty|null|nil)
    - (instead-of|rather-than) (panicking|crashing|failing|throwing|returning|ignoring|dropping|deleting|removing|blocking|exiting)
    - (users|customers|clients|callers) (will|would|should|must|can)
    - (in|inside|within|use|needs) a transaction
    - (start|also|begin) ~1 (rejecting|returning|validating|logging|sending|retrying|throwing|requiring|blocking|emitting)
    - (carry-on|keep-going|continue|resume|give-up|bail-out|fail-fast|abort) (after|on|when|if|with-the-rest)
    - (should|must|to) check (if|that|whether|for)
    - so ~4 (stop|stops|no-longer|dont|doesnt|cant|wont) ~1 (drifting|drift|failing|fail|losing|lose|crash|crashing|leak|leaking|overflow|expire|block|time-out|get|see)
    - (rounding|precision|off-by) +(errors|error|cent|cents|lose|loses|loss)
    - (dont|not|never|stop) ~1 (swallow|swallowing|ignore|ignoring|discard|suppress|hide|drop) ~2 (error|errors|exception|exceptions|failure|failures|$name) !(comment|import|warning|suffix|prefix)
    - (swallow|swallowing|suppress|suppressing) ~2 (error|errors|exception|exceptions|failure|failures|$proper)

# Two units conflict when one has a verb from "words" and the other has one from "against".
contraries:
  - {words: "keep, kept, retain(|ed), preserve(|d), store(|d), persist(|ed), save(|d)", against: "delete(|d), purge(|d), erase(|d), remove(|d), discard(|ed), wipe(|d), destroy(|ed)"}
  - {words: "allow(|ed), permit(|ted), accept(|ed), support(|ed), let", against: "forbid(|den), prohibit(|ed), block(|ed), prevent(|ed), den(y|ied), reject(|ed), disallow(|ed)"}
  - {words: "enable(|d), turn(|ed) on, activate(|d)", against: "disable(|d), turn(|ed) off, deactivate(|d)"}
  - {words: "show(|n), display(|ed), visible, reveal(|ed)", against: "hide, hidden, conceal(|ed), invisible, mask(|ed)"}
  - {words: "require(|d), mandatory", against: "optional, skip(|ped)"}
  - {words: "public(|ly)", against: "private(|ly)"}
  - {words: "include(|d), add(|ed)", against: "exclude(|d), omit(|ted), remove(|d)"}
  - {words: "edit(|able|ed), modif(y|ied), change(|d)", against: "immutable, read only, locked, frozen"}
  - {words: "encrypt(|ed)", against: "plain text, plaintext, unencrypted"}
  - {words: "automatic(|ally)", against: "manual(|ly)"}
  - {words: "increase(|d), raise(|d)", against: "decrease(|d), lower(|ed), reduce(|d)"}

# A PRD that touches three of these is an EPIC.
domains:
  - {name: accounts, words: "log in, login, sign (in|up), signup, password(|s), authenticat(e|ion), sso, session(|s), regist(er|ration), 2fa, mfa, profile(|s)"}
  - {name: billing, words: "bill(|s|ing), invoice(|s), payment(|s), pay, subscription(|s), refund(|s), checkout, credit card(|s), pricing, tax(|es)"}
  - {name: messaging, words: "notif(y|ied|ication|ications), sms, reminder(|s), newsletter(|s), chat, digest"}
  - {name: search, words: "search(|es|ing), autocomplete"}
  - {name: reporting, words: "report(|s|ing), analytics, dashboard(|s), chart(|s)"}
  - {name: inventory, words: "inventory, stock, warehouse(|s), catalog(|ue)"}
  - {name: shipping, words: "shipping, shipment(|s), deliver(y|ies), parcel(|s), carrier(|s)"}
  - {name: access, words: "role(|s), permission(|s), audit (log|trail)"}
  - {name: scheduling, words: "calendar(|s), booking(|s), appointment(|s)"}
  - {name: support, words: "ticket(|s), helpdesk"}

# An idea is asked the question of the first topic that it names, unless it already has a word from "against".
topics:
  - words: migrat(e|ing|ion), move (off|away from), switch from
    against: downtime, gradual(|ly), cut over, guide, doc(s|umentation), script, tool
    ask: For {subject}, can it be one cut-over with some downtime, or must old and new run side by side?
  - words: new (service|app|application|product)
    ask: For {subject}, what is the one job that its first version must do?
  - words: dark (mode|theme), theme(|s), theming, night mode
    against: system (setting|preference), toggle, os setting
    ask: For {subject}, should it follow the device's setting, or be a choice saved for each user?
  - words: offline
    against: read only, conflict(|s)
    ask: For {subject}, is reading offline enough, or must changes made offline sync back later?
  - words: integrat(e|ion|ing) with, integrations, sync(|ing|ed), connect
    against: one way, two way, bidirectional, test(|s|ing)
    ask: For {subject}, which data should move, and in one direction or both?
  - words: export(|s|ing), download(|s|ing)
    against: csv, pdf, json, xlsx, excel, function(|s), module(|s), type(|s), symbol(|s), metrics
    ask: For {subject}, which file format is needed, and for which records?
  - words: export(|s|ing), download(|s|ing)
    against: filtered, selected, all, function(|s), module(|s), type(|s), symbol(|s), metrics
    ask: For {subject}, should it cover only what is on screen, or everything, however large?
  - words: notif(y|ied|ication|ications), alert(|s|ed), remind(|er|ers)
    against: email(|s), sms, push, in app, slack, $on-screen
    ask: For {subject}, through which channel should people be told?
  - words: notif(y|ied|ication|ications), alert(|s|ed), remind(|er|ers), email (users|customers|people)
    against: when(|ever), after, before, daily, weekly, $on-screen
    ask: For {subject}, which event should trigger a message?
  - words: sso, single sign on, social login, oauth, (log|sign) in with
    against: google, github, okta, saml, apple, microsoft
    ask: For {subject}, which identity provider must it work with first?
  - words: 2fa, mfa, two factor, multi factor
    against: totp, sms, authenticator, passkey(|s)
    ask: For {subject}, which second factor should come first?
  - words: search(|ing|able)
    against: full text, by (name|title|id)
    ask: For {subject}, which content should be searched?
  - words: shar(e|ing), collaborat(e|ion|ive), invite
    against: public link, read only, view only, code, memory
    ask: For {subject}, who gets access, and can they edit or only view?
  - words: role(|s), permission(|s), access control
    ask: For {subject}, is a fixed set of roles enough, or must each customer define their own?
  - words: import(|ing) (data|contacts|users|from|products), bulk (import|upload), upload(|s|ing)
    against: csv, json, image(|s), pdf
    ask: For {subject}, what kind of file comes in, and how large can it be?
  - words: dashboard(|s), analytics, reporting, reports, statistics, stats, insights
    against: button, widget, filter, dark, faster
    ask: For {subject}, which figures must it show first?
  - words: recommend(|ation|ations), personali(s|z)(e|ed|ation), ai, machine learning, smart
    ask: For {subject}, what data should its results be based on?
  - words: translat(e|ion|ions), locali(s|z)(e|ation), i18n, (multiple|other|more) languages, multilingual
    ask: For {subject}, is it only the interface that is translated, or users' content too?
  - words: mobile (app|version), (ios|android|native) app
    against: responsive
    ask: For {subject}, must it be a native app, or would the site working well on a phone do?
  - words: payment(|s), subscription(|s), billing, paid (plan|tier)(|s), pay
    against: recurring, one (time|off), monthly, page, history
    ask: For {subject}, are the charges one-off or recurring?
  - words: loyalty, reward(|s), referral(|s), gamif(y|ication), badges, coupon(|s), discount(|s)
    ask: For {subject}, what must someone do to earn it?
  - words: undo, history, versioning, restore
    ask: For {subject}, how far back must someone be able to go?
  - words: schedul(e|ed|ing), recurring
    against: daily, weekly, cron
    ask: For {subject}, is it for one future time, or on a repeating schedule?
  - words: bulk, in batch(|es), batch (edit|editing|delete|update|action|actions|operations), (multiple|several|many) at once
    ask: For {subject}, how many items must one action handle?
  - words: cach(e|ing)
    against: ttl, stale, expire(|s)
    ask: For {subject}, how stale may a result be?
  - words: chat, comments, messaging
    against: real time, code
    ask: For {subject}, must others see new messages live, or on their next visit?
  - words: favo(|u)rite(|s), wishlist(|s), bookmark(|s), save for later
    ask: For {subject}, should it be kept with the account, or only on the device?
  - words: configurable, customi(s|z)(e|able|ation)
    against: of, via, by
    ask: For {subject}, which setting matters most, and who sets it?
  - words: (public|rest|graphql|an) api, webhook(|s), plugins, plugin (support|system|api)
    against: should, field, parameter, method, function, error
    ask: For {subject}, who would use it, and what is the first thing that they must be able to do?
  - words: reviews, rating(|s), feedback, survey(|s), poll(|s)
    against: code, pull request
    ask: For {subject}, who may post one, and does anyone check it before it shows?
  - words: team(|s), workspace(|s), organi(s|z)ation(|s), multi tenan(t|cy)
    against: my team, our team, the team, ms teams, microsoft teams
    ask: For {subject}, can one person belong to more than one?
  - words: currenc(y|ies), multi currency
    ask: For {subject}, are prices only shown in other currencies, or also charged in them?
  - words: archiv(e|ing), delet(e|ing), clean up
    against: code, file(|s), dead, unused
    ask: For {subject}, must it be possible to get an item back afterwards?
  - words: onboarding, tutorial, tour, walkthrough
    ask: For {subject}, what should a new user have done by the end of it?
  - words: faster, quicker, speed up
    ask: For {subject}, which action matters most, and how fast is fast enough?
  - words: better, improve(|d|ment|ments), nicer, easier, simpler, modern(|ize|ise), redesign, revamp, more (intuitive|useful)
    ask: For {subject}, what is the one thing that goes worst today?
