# What drafting knows about bugs and performance reports.
version: 1

words:
  error-word: error, exception, panic, fatal, warning, failed, not (defined|found), no such, cannot, denied, differ
  inability: nobody can, no one can, cannot, cant, can not, can no longer, (|is|are|am) (unable|not able) to, couldnt, could not, (isnt|arent) able to
  symptom: >-
    spurious,
    segmentation fault, unstable, instability, lacks, bug, too (big|small|early|late|many), $inability, (does|do|did|is|are|was|were|wo|has|have)nt, (does|do|did|is|are|was|were|will) not, not (working|loading|showing|updating|saved|found|displayed|shown|respected|applied|called|being), no longer, never, nothing,
    broken, break(s|ing), broke, crash(|es|ed|ing), fail(|s|ed|ing|ure|ures), error(|s|ed|ing), exception, hang(|s|ing), freez(e|es|ing), froze(|n), stuck, wrong(|ly), incorrect(|ly), missing, blank, empty, disappear(|s|ed|ing), vanish(|es|ed),
    duplicate(|d|s), twice, ignore(s|d), lost, lose(|s), invalid, unexpected(|ly), stop(s|ped), throw(s|n|ing), panic(|s|ked), segfault(|s), ice, overlap(|s|ping), cut off, misaligned, flicker(|s|ing), leak(|s|ing), corrupt(|ed|s|ion),
    time(s|d) out, timing out, 500(|s), 502, 503, 404, 403, 401, unresponsive, (is|went) down, instead of, off by, spins, garbled, truncated, inconsistent, deadlock(|s), regression, logged out, stale, out of sync, infinite, forever,
    nobody can, no one can, skip(s|ped), drops, typo, misspelled, invisible, unreadable, greyed out, grayed out, negative, rejects, refuses, overflows, outdated, (is|are) gone, resets, reverts, logs (me|us|users) out, double charged, mismatch(|ed),
    flips, switches back, goes back, wrong way, too (long|short|high|low|wide), an hour (late|early|off), (is|are) off, still (go|goes|show|shows|appear|appears|get|gets), rejected, bounces, swallows, forgets, kicked out, kicks, mixed up, swapped, out of order, behind
  report-opening: >-
    (i|we) (|just|have|'ve) (noticed|found|see|think) (|that), (it|) (looks|seems) like, it seems (|that), (a|one) (customer|user) (reports|reported|says) (|that), (customers|users) (report|are reporting|say) (|that), bug, currently, apparently, for some reason,
    (customers|users|people|sales|support) (are complaining|complain|keep saying|are saying|keep reporting|tell us|says) (|that),
    (a|one|another) (customer|user|client) (told (us|support|me)|wrote in|complained|mentioned|noticed|called to say) (|that), (we|i) (got|received|have) (a report|reports) that, support (says|reports) (|that), reports that
  machine-verb: find, read (property|properties), set (property|properties), resolve, infer, convert, determine, parse, allocate, assign, call, compile, execute, locate, load (dynamic|library|class), import name, bind, borrow, relate, provide, get, use
  remedy: solution(|s), fixes, (to|possible|proposed|suggested) fix, suggestion(|s), options, workaround(|s), alternatives
  caption: link(|s) to, (code|live) (example|demo), screenshot(|s), note
  since: since
  prelude: at first, initially, originally
  looking-step: see, observe, notice, note, watch, look at the, you (will|can|should) (see|get|notice), you'll (see|get|notice), get (|a|an|the) (error|crash), expect(|ed), actual, result, profit, done, (verify|check|confirm) that, crash, error, bug, boom
  during: at, during, on, in, after, from, of, near
  linking-verb: play(|s), get, got, go, went, keep, kept, stay, come, came, arrive(|s), appear, show up, end(|s) up, look, seem, skip, fail, break, disappear, vanish
  all-well: fine, no (issue|problem)(|s), as expected, (works|working) (well|correctly|properly)
  past-time: worked, used to, before, previously, until, earlier, ago, was, were, after, now
  happening: happen(|s|ed|ing), occur(|s|red), reproduc(e|es|ed|ible|ibility), repro, seen, frequency, it does this, works
  workaround: the only way (out|around|to (fix|recover|get)), (as a|my|the|our) workaround, (i|we) (|have|'ve|also|already) tried (to add|adding|reinstalling|restarting|clearing|changing), (did not|didnt|does not|doesnt) help
  avoidance: avoid(|s|ing), prevent(|s|ing), work around, get around
  how-often: how (often|frequently|reproducible), frequency, reproducibility, (repro|reproduction|failure) rate, occurrence
  yes: yes, yep, yeah
  flow: >-
    signing (in|up), logging in, subscription, password, messaging, chat, invite(|s), order(|ing|s), transfer(|s), checkout, check out, login, log in, logout, sign (in|up), signup, registration, password reset, search, upload(|s), download(|s), export(|s), import, payment(|s), onboarding, cart, sync, install(|ation), build, startup, start up, dashboard, settings, profile, billing,
    invoice(|s), report(|s), notification(|s), booking, refund(|s), deploy(|ment), compilation, homepage, feed,
    launch, saving, printing, editing, uploading, signin, reset, registering, paying, scheduling, sharing, filtering, sorting, pagination, navigation, authentication,
    logins, signups, sign (ins|ups), two factor, 2fa, sso, verification, renewal(|s), cancellation(|s), approval(|s), reminder(|s), receipt(|s), uploads, drag and drop, autosave, comment(s|ing), unsubscribe, coupon(|s), promo code(|s),
    backup(|s), unsubscribe link, rsvp
  wide-bug: across (all|multiple|several) (services|modules|apps|pages), (all|multiple|several) (services|microservices|modules), data (loss|corruption), (every|all) (page|pages|screens|endpoints), corrupt(s|ed|ing) (|the) (data|database|records)
  sound: fine, ok, okay, correct(|ly), works, healthy, succeeds, 200, (is|are|looks|look) right, normal(|ly)
  part-of-ui: >-
    filter(|s), toggle, slider, widget, dashboard, button(|s), page, screen, modal, dialog, dropdown, menu, tooltip, icon(|s), layout, css, font, colo(|u)r(|s), scroll(|ing|bar|s), click(|s|ed|ing), tap(|s|ped|ping), hover, render(|s|ed|ing), ui, gui, frontend, front end, form, checkbox, sidebar, navbar, toolbar, popup, popover, spinner,
    safari, firefox, chrome, browser, dark mode, keyboard, cursor, banner, carousel, picker, textarea, avatar, animation, display(|s|ed), chart, textfield, tableview,
    link, tab(|s), label, heading, image(|s), thumbnail(|s), logo, footer, nav, navigation, input (box|field), text (box|field), toast, badge, panel, window, theme, viewport, responsive, calendar, tooltips, dialogs, modals, buttons, drag, swipe, pixel(|s), padding, margin, border, on (mobile|iphone|ipad),
    counter, indicator, progress bar, placeholder,
    mobile (site|web|view|layout), on (screen|tablet), list view, map (pin|pins|marker|markers), video player, autocomplete, homepage, breadcrumb(|s), stepper, accordion, emoji picker, dark theme, landscape, portrait, screen reader,
    (search|select|combo|comment|chat) (box|bar), loses focus, focus, keystroke(|s), caret, (pdf|print|image|link|file) preview, preview (pane|panel), the field (says|shows), tiles
  screen-or-data: pod(|s), server, backend, engine, pipeline, batch, tab(|s), display(|s|ed), focus, heading, theme, panel, image(|s), filter(|s), label, link, window, counter, padding, border, pixel(|s), layout, margin, form, page
  breakdown: ice, panic(|s|ked), assertion, segfault, segmentation fault, exception in
  library: train(ed|ing), opencv, cv2, numpy, tensorflow, pytorch, tensor(|s), cuda, compiler, linker, rustc, gcc, clang, cmake
  part-of-api: >-
    $endpoint, api(|s), endpoint(|s), graphql, grpc, http, curl, status code, response(|s), webhook(|s), cors, payload, rest api,
    json, (get|post|put|patch|delete) (request|call)(|s), postman, swagger, openapi, query (param|parameter)(|s), pagination cursor, rpc
  part-of-service: >-
    scheduled, (not|never) (sent|delivered|generated|processed), mailer, lambda, service(|s), worker(|s), job(|s), cron, queue(|s), scheduler, consumer, daemon, backend, back end, server, background (job|task|process|sync|export|import), in the background, batch, pipeline, email(|s), pod(|s), nightly, microservice,
    sms, push notification(|s), kafka, rabbitmq, celery, sidekiq, cache, redis, indexer, processor, engine, calculat(es|ed|ion), cronjob,
    generator, calculator, exporter, importer, business logic, backup(|s)
  part-of-db: >-
    (orders|users|payments) table, db (row|rows), unique index, rollback, database, db, sql, postgres(|ql), mysql, sqlite, mongo(|db), migration(|s), replica, foreign key, primary key, stored procedure,
    constraint, schema, (invoices|customers|accounts|products|events|sessions) table, orphan(|ed) (rows|records), dynamodb, mariadb, oracle, sql server, orm, unique (constraint|key), transaction (rolls|rolled) back,
    (where|order by|group by) clause, (left|inner|outer) join, dao, (sql|db|database) query, rows in
  decade: 19(5|6|7|8|9)0s, 20(1|2)0s
  http-failure: >-
    400, 401(|s), 403(|s), 404(|s), 405, 409, 415, 422, 429, 500(|s), 502(|s), 503(|s), 504(|s), 5 xx, 4 xx, internal server error, bad gateway,
    402, 406, 408, 410, 412, 413, 414, 501, gateway timeout, service unavailable

  # Figures.
  number-word: one, two, three, four, five, six, seven, eight, nine, ten, fifteen, twenty, thirty, forty, sixty, ninety, half a(|n), a, an, sub, eleven, twelve, twenty five, forty five, fifty
  magnitude: k, m, million, thousand, billion
  range: to, or
  per-time: (per|a|an|each) (second|sec|minute|min|hour)
  rate-divisor: s, sec, second, min, minute, h, hr, hour
  version-cue: version, release, in, on, v
  arrow: →, ->, =>
  approximation: about, around, approx, approximately, roughly, nearly, almost, over, up to, more than, only, just, like, a, an, the, of, at least, some, well, maybe
  load-noun: >-
    (user|request|connection|client|session|row|record|item|order|file|product|entrie|event|message|thread|worker|node|document|line|customer|tenant|object|element|shopper|visitor|key|image|job|transaction|project|comment|contact|invoice)s,
    vus, people, file, upload, csv, dataset, payload,
    (subscriber|player|device|account|member|seat|task|issue|ticket|page|photo|sku|email|result|column|cell|point)s,
    uploads, downloads, logins, calls, queries, viewers, callers, agents, drivers, browsers, sockets, tabs, locations, stores, repos, pods,
    spreadsheet, video, pdf, archive, table, database, repo, repository, log, attachment, document, input
  load-cue: at, under, with, during, load, traffic, above, beyond
  bulk-cue: $load-cue, for, has, have, having, (import|export|load|render|process|upload|index|sync|send)(|ing|s), there (are|were), contains, containing, over, past
  throughput: throughput, handle(|s), process(|es), sustain(|s), tops out, maxes out, caps, (top|max|cap)(|s|ped|ed|ping|ing) out, peak(|s), plateau(|s), capped, manage(|s), only, stuck, ingest(s|ing)
  frame-rate: fps, hz, frames (per|a) second
  target-cue: >-
    happy with, fine with, settle for, shoot for, hoping for, looking for, supposed to, promised, get (back|down) to, should(|nt), must, target(|ing), goal, aim(|ing), want(|ed), need(|ed), needs to, expect(|ed), sl(o|a), budget, ideally, would like, (i|we)'d like, (has|have) to, required, requirement, acceptable, get (it|this|that) (|back|down) (to|under|below), bring (it|this|that), objective, threshold, desired, (can|could) we,
    asked for, asking for, contract (says|requires), aim for, keep (it|this) (under|below), no (longer|slower) than, limit should be, good enough, hope,
    anything (over|above|beyond|more than|slower than|under|below),
    wants, demands, requires, expects, call(|s) for, plan(|ned) for, would love, (i|we)'d love, prefer, mandate(s|d), commit(|ted) to, guarantee(|s|d), spec says, allow(s|ed), needs at least, need at least,
    (nice|great|good|happy|like|love) to (see|get|have|be|hit|reach), (acceptable|reasonable|fine|ok) (would be|is), expectation, let's (get|aim|bring|make|keep), push (it|this) (under|below|to), try to, we'd accept, (is|are) meant to, competitors, success (is|means),
    (cant|cannot|must not|may not) (take|exceed|be|go|run) (longer|more|slower|over|above), (cant|cannot) exceed, not exceed, at most, no more than, has to fit, max(|imum) (of|allowed)
  limit-cue: under, below, within, less than, <, ≤, at most, no more than, sub
  present-cue: >-
    $now, (have|has|had|need|needs) to wait, take(|s), taking, took, is, are, measured, seeing, see, uses, using, hit(|s|ting), (spikes|spiked|jumped|climbs|climbed|grows|grew|rose|went up|increased|dropped|fell) to, averages, averaging, loads in, sits at, reach(es|ed), after,
    (we're|we are|it's|is|are|sitting|running|stuck|hovering|hovers) at, manages, averag(e|ed), clocks in at, comes in at, weighs
  now: now, current(|ly), today, baseline, actual(|ly), at the moment, observed, but
  former-cue: used to, was, were, previously, before, formerly, (up|down) from, instead of, compared (to|with), versus, vs, normally, usually was, last (week|month|release), originally
  former-after: before, previously, last (week|month|release), earlier, originally
  target-after: or (less|better|faster|lower), target, sl(o|a), budget, goal, would be (fine|good|ok|acceptable|great), is (the|our) (target|goal)
  no-measure-before: for, has, have, with, on, timeout (of|is|to), limit (of|is), set to, ttl (of|is)
  increment: add(s|ed|ing), extra, additional, overhead
  not-needed: (dont|doesnt|do not|does not|never) (need|require)
  cost-verb: need(|s), require(|s)
  hardware: laptop, machine, macbook, m1, m2, cpu, gpu, core(|s), ddr4, ddr5, ssd, hdd, nvme, microsd, sd card, drive, rtx, nvidia, intel, amd, instance, server with, (gb|gib) (|of) (ram|vram), model
  usage-verb: use(|s|d), using, usage, consum(e|es|ed|ing), take(|s), took, grow(|s|ing), grew, leak(|s|ed|ing), eat(|s), allocat(e|es|ed), climbs, reach(es|ed), peak(|s), hits, below, under
  hitting: hit(|s|ting), exceed(|s|ed|ing), run(|s) into
  interval: every, each, last, past, since, next, first, per
  no-measure-after: ago, old, of (users|customers|requests|the time|our|the users), ram machine, machine, instance, laptop, timeout, window, interval, later, ttl
  improve-verb: reduc(e|ing), cut, lower, improv(e|ing), bring, speed up, optimi(s|z)e, get, shrink, decrease, raise
  guess: would, could, might, may, suppose, imagine, in theory, estimate(|d), should save
  tuning: optimi(s|z)(e|ed|ation), speed, performance, perf, inefficient, expensive, bottleneck, quadratic
  comparand: than, as, by, using, with
  would-move: drops, falls, goes, improves, reduces, cuts, would, could, will
  slow: >-
    slow(|er|ly|ness|down), sluggish, lag(|s|gy|ging), take(|s), taking, took, time(|s|d) out, timing out, latency, hang(|s), freez(es|ing), crawl(|s|ing), spin(|s|ning), wait(|ing), load(s|ing), blocks, runs, stall(|s), needs,
    feel(|s), seem(|s), got, gets, getting, became, climbs, grows, uses, eats, spikes, keeps, drags, chokes, ran, lasts, lasted, freezes, froze, blocked, stuck, waits, waited
  worsening: slower, as (long|slow), longer
  regression: regress(ed|ion), (got|became|is now) slower
  comparative: $worsening, as much, more, higher, worse, slowdown, regression, larger, bigger, increase, overhead, less, went (up|down), (up|down) by, increased, rose, dropped, jumped, regressed, degraded, fell, grew
  resource: cpu, memory, ram, heap, rss, disk, gpu, vram, bundle, binary, size, error rate, hit rate, utili(s|z)ation, usage, image, apk, payload, hit ratio, weighs
  memory: memory, ram, heap, rss, vram, disk, size, usage
  measure: performance, speed, time, times, things, stuff, latency, overall, first byte, delay, morning(|s), day, night, peak, moment, release, update, upgrade, goal, target
  speed-up: faster, quicker, snappier, slower
  surface: >-
    page, screen, endpoint, api, dashboard, query, job, report, search, checkout, export, import, build, login, view, list, feed, homepage, suite, pipeline, upload, sync,
    worker, service, tab, editor, download, indexer, importer, consumer, screen,
    (worker|service|page|app|job|api)'s, autocomplete, typeahead, app, script, migration, backup, tests, table, grid, map, chart, form, modal, wizard, inbox, timeline, gallery, cron, lambda, server, container, pod, process, gateway, ingest(|ion), render(er|ing), deploy(|s|ment), queries,
    generation, rendering, processing, lookup, calculation, preview, navigation, startup, signup, replay, backfill, reindex, reindexing, rebuild, restore, rollup, etl, crawl
  http-method: get, post, put, patch, delete, head
  percentile: p50, p75, p90, p95, p99, p99.9, p999, median, (95|99|90) th percentile
  unit: ms, s, sec(|s), second(|s), minute(|s), min(|s), hour(|s), day(|s), week(|s), month(|s), year(|s), kb, mb, gb

patterns:
  once:
    - (happened|occurred|seen|saw|observed|noticed|hit|failed|crashed) ~3 (once|one-time) !(or-twice|once-per|once-every|a-day|a-week|in-a-while)
    - (only|just) (once|one-time) ~3 (far|yesterday|today)
    - once ~8 (cant|cannot|couldnt|not|never|havent|hasnt) ~6 (again|since|reproduce|repro) !once-in-a-while
    - (only|first) time ~4 (happened|seen|occurred) !(when|if)
    - (one|single|isolated) (incident|occurrence|report|case) so-far
    - (isolated|one-time) (incident|occurrence|glitch|thing)
    - (one-off|single-occurrence) !(one-off-error|one-off-errors)
    - (cant|cannot|couldnt|not|unable|havent) ~4 (reproduce|repro|replicate) ~2 (again|since)
    - (hasnt|not|never) (happened|recurred|seen-it) (again|since)
    - (hasnt|has-not) (come-back|recurred)
    - (reproducibility|frequency|reproducible) ~1 once
    - (single|one) time !(every|each|at|more|password|code|token|zone|payment)
    - (only|just) ~2 once !(per|twice|should|can|must|works|fires|runs|called|a-day)
    - once ~2 (yesterday|last|this-morning|on-monday|on-tuesday|on-wednesday|on-thursday|on-friday|so-far)
    - (cant|cannot|couldnt|not|unable|havent) ~5 (happen|trigger|recreate|get-it) ~2 (again|since)
    - (havent|not|never) (seen|happened|occurred) ~2 (again|since|before-or-since)
    - (no|zero) (recurrence|repeat|repeats)
    - (fine|ok|okay|normal|stable) (ever-since|since-then|since)  !(was|were|until|but)
    - first time ~3 (seen|happened|saw|hit) !(when|if|every)
    - never (failed|happened|seen-this|done-this|done-that) before
    - (first|only) (occurrence|report|case) +(so-far|yet|ever)
    - (retried|tried-again|second-try|second-time|next-time|since-then) +(fine|worked|ok|went-through) +(once|one-time)
    - (happened|crashed|failed|froze|occurred) ~3 (once|one-time) !(or-twice|per|every|a-day|a-week|in-a-while)
    - (only|just) (one|a-single) (report|customer-reported|occurrence|case|time)
    - (first|only) (report|time|case|occurrence) (of-its-kind|ever|we-have-seen|we've-seen|i've-seen)
    - (one|a) (user|customer|person) +(cant-reproduce|cannot-reproduce|couldnt-reproduce|could-not-reproduce|unable-to-reproduce|cant-repro)
    - (couldnt|could-not|cant|cannot|unable-to) (reproduce|repro|replicate) ~2 (afterwards|after-that|later|a-second-time)
    - no (other|further|more) (cases|reports|occurrences|instances|complaints)
    - (happened|occurred) (to|for) (one|a-single) (customer|user|order|account)
    - (all|every) ~1 other ~1 (nights|days|runs|orders|times|night|day|run) ~2 (fine|ok|okay|normal|worked)
    - (a-single|just-one|only-one) (order|customer|user|payment|request|email|record|invoice) +(yesterday|last|today|was)
    - (havent|not|couldnt|cant|unable) ~3 repeat it
    - (the|its|it's) only time !(when|if|works|it-works)
  sometimes:
    - (sometimes|intermittent|intermittently|occasionally|occasional|randomly|sporadic|sporadically|flaky|flakey|rarely|often|frequently|nondeterministic|at-random|at-times) !how-often
    - (now-and-then|time-to-time|once-in-a-while|on-and-off|hit-or-miss|every-so-often|not-always|not-every-time|some-of-the-time|most-of-the-time|half-the-time|half-of-the-time|every-other|every-few|not-consistently)
    - (cant|cannot|not|unable) ~4 (consistently|reliably)
    - (doesnt|dont|isnt|arent|wont|cant) (always|happen-every-time)
    - $number (in|out-of) ~1 $number ~1 (times|attempts|tries|requests|runs|orders|users|uploads|logins)
    - (one|two|three) ~1 (in|out-of) ~1 (three|four|five|ten|twenty|$number)
    - (about|roughly|around) $number (in|out-of) $number
    - $number of ~1 (time|attempts|requests|runs) !100%
    - (third|quarter|half|part) of-the-time
    - (not-consistent|inconsistently|seemingly-random|now-and-again|here-and-there|some-requests|comes-and-goes)
    - random (crash|crashes|failure|failures|errors|logouts)
    - (twice|few-times|couple-of-times|several-times|three-times) ~3 (out-of|a-day|a-week|this-week|per-day|per-week)
    - (every-now-and-then|at-intervals|periodically|infrequently|seldom|unpredictably|non-deterministic|off-and-on|mostly-works|usually-works|works-most|no-pattern|no-clear-pattern)
    - every (second|third|fourth|fifth|tenth) ~1 (time|try|attempt|request|order|upload|run)
    - $number of ~1 (orders|uploads|logins|payments|calls|emails|sessions|cases) ~2 $failing !100%
    - (once|twice) (a-day|a-week|an-hour) ~4 $failing
    - $failing ~6 (once|twice) (a-day|a-week|an-hour)
    - (doesnt|dont|not) (happen|occur|reproduce|fail|crash) ~1 (each|every|all-the) time
    - hit-and-miss
    - (half|third|quarter|fraction|handful) of ~1 (logins|requests|orders|uploads|attempts|runs|calls|emails|payments)
    - (seems|appears|looks|is|its|it's|feels|totally|completely) random
    - (few|some|handful) +(not-for-most|not-for-others|not-others|not-all|fine-for-others|works-for-others|others-are-fine|others-work)
    - (retry|retrying|second-try|second-attempt|try-again|trying-again) +(usually|often|normally) +(works|fixes|helps|succeeds)
    - (once|one) (in|per|out-of) every $number
    - (third|quarter|half|fifth|tenth|fraction|portion|percentage) of ~4 (affected|fail|fails|failing|lost|dropped|missing|wrong)
    - (some|certain) (days|nights|mornings|runs|attempts|times)
    - (few|several|couple-of) times ~1 (day|week|month|hour)
    - (more-often-than-not|most-times|nine-times-out-of-ten|almost-always|nearly-always|almost-every|nearly-every|hard-to-reproduce|difficult-to-reproduce|now-and-again)
    - (is|its|it's|seems|quite|very|pretty|fairly) rare
    - (most|majority-of) ~2 (look|are|work|go-through|succeed|load|arrive) ~1 (fine|ok|okay|correct|correctly|normally)
    - (not|isnt) (all|every) ~2 (affected|fail|fails)
    - (only|just) (some|a-few|a-handful) +(affected|affects|happens|fail|fails|see|get)
    - (works|succeeds|goes-through) ~2 (second|third|next) (try|attempt|time) !(always|every)
    - ($number|two|three|four|five|a-few|a-couple|several) ~1 (a-day|a-week|a-month|per-day|per-week|an-hour) !(runs|scheduled|limit|allowed|should|every)
    - (doesnt|does-not|dont|not) ~3 (hit|affect|affects|affecting|happen-to|happen-for|for) (everyone|everybody|all-users|all-customers)
    - (couple-of|handful-of|few|some|small-number-of) (users|customers|people|accounts) +(but-not|others|not-all|not-everyone|most)
    - (but|though) ~1 works for (me|us|others|most) +(reports|users|customers|people|some)
  always:
    - (always|every-time|everytime|each-time|every-single-time|consistently|reliably|whenever|without-fail|all-the-time|deterministically)
    - (happens|fails|occurs|reproduces|crashes|broken) ~1 (for|on|with|in) (every|all|each)
    - (every|each) (attempt|try|request|run|launch|login|upload)
    - (10/10|5/5|3/3|10-out-of-10|5-out-of-5)
    - (frequency|reproducibility|reproducible) 100%
    - 100% ~2 (time|reproducible|repro|reproduction)
    - (reproducible|reproduces|reproducibility|repro) ~2 (100%|yes)
    - (on|with|for|in) (every|each) ~1 (delivery|call|save|click|load|order|page-load|build|start|restart|submit|export|import|visit|refresh)
    - no-matter ~1 (how|what|which)
    - (constantly|invariably|without-exception|at-will|on-demand-repro|never-works|never-succeeds|fully-reproducible|easily-reproducible|easy-to-reproduce)
    - (same-result|same-thing|same-error) ~3 (each|every|all)
    - (happens|fails|occurs|reproduces|crashes|broken) ~1 (for|on|with|in) any
    - (happens|happened|fails|failed|occurs|crashes|done-so|does-this|does-it) ~1 (every|each) (night|morning|day|run|week|month)
    - all ~1 (times|attempts|tries) !(not|at-all)
    - (reproduce|reproduced|reproduces|repro) +(every|each|any-time) !(cant|cannot|not|couldnt)
    - (trigger|reproduce|repro) ~2 on-demand
    - (times|tries|attempts|runs) in-a-row
    - (tried|tested|reproduced|retried) +(same-result|same-thing|same-error|same-problem|same-outcome)
    - (on|for|in|with) (every|each) ~1 (browser|device|account|machine) +(tried|tested)
    - (any-time|anytime) (i|you|we|a|the|someone)
    - (never|not-once) (works|worked|succeeded|succeeds)
    - (reproducible|repro|reproduces|reproduced) ~1 (on-demand|easily|for-me-too)
    - ^ consistent
    - (is|its|it's|very|totally|fully) (consistent|repeatable|reproducible|deterministic) !(not|isnt|only|if|when)
    - (every|all) ~1 (card|cards|payment|payments|transaction|transactions|request|requests|upload|uploads|login|logins|order|orders|call|calls|attempt|attempts|export|exports) ~3 ($failing|declined|rejected|refused)
    - (happens|happening|fails|broken|same) ~1 (for|to) (everyone|everybody|all-users|all-customers|all-accounts)
    - (on|with|after) (every|each) ~1 (keystroke|keypress|scroll|tap|sync|deploy|upload|login|launch|edit|submission|message|navigation|retry|reload|resize)
    - (each|every) (morning|night|day|evening|monday|week|month) +$failing !(few|other|some|about|roughly)
    - (fail|fails|crash|crashes|breaks|errors|broken) (for|on|with) (any|all|every)
    - (no-exceptions|each-and-every|all-of-them-fail|every-one-of-them|zero-successes|not-a-single)
    - (each|every) ~1 (we|i) (tried|tested|checked)
    - tried ~2 times failed ~2 times
  fails-for-all:
    - $everybody ~3 $failing !(can-see|can-read)
    - $failing ~3 (for|affects|affecting) $everybody
    - (affects|affecting|impacts|impacting) $everybody
  works-elsewhere:
    - (works|work|working) ~1 (fine|correctly|ok|well|as-expected|normally) ~1 (on|in|with|for)
    - (is|are) (fine|unaffected|ok)
    - ^ (works|fine) (on|in|with|for)
    - (other|others|rest) ~2 (work|works) ~1 (fine|correctly|ok)
  fails-in-db:
    - (unique|foreign-key|not-null|check|integrity) (constraint|violation)
    - (duplicate-key|sqlstate|lock-wait-timeout|too-many-connections|constraint-violation)
    - (deadlock|deadlocks) ~8 (database|db|table|postgres|mysql|transaction|rows)
    - (database|db|postgres|mysql) ~8 (deadlock|deadlocks)
    - (database|db|sql|postgres|mysql) ~2 (error|errors|fails|failed|rejects|locked|down|timeout)
    - (row|rows|record|records) ~6 (in|to|from|into) ~2 (database|db)
    - (duplicate|missing|orphaned|orphan) (row|rows) ~4 table !$screen
    - (column|relation|table) ~2 (does-not|doesnt) exist
    - (not|never|isnt|arent) ~1 (saved|written|persisted|stored) ~2 (database|db)
    - (stored|saved|written|inserted|persisted) ~6 (in|to|into) ~2 (table|column) !(page|screen|view|html|markdown)
    - (inserts|stores|writes|saves|inserting) ~8 (in|to|into) ~2 (table|column|database|db) !$screen
    - (value-too-long|character-varying|data-truncated|data-too-long|duplicate-entry|violates-foreign|violates-unique|violates-not-null|null-value-in-column|unknown-column|no-such-table|no-such-column|could-not-serialize|database-is-locked|replication-lag)
    - (query|queries|trigger|migration) ~3 (returns|return|fails|failed|counts|joins|misses|drops|locks) +(sql|join|table|rows|database|db)
    - (in|from|of) the ($name|$entity-table) table +(stored|saved|null|values|rows|row|column|written|missing|duplicate|duplicates) !$screen
    - (needs|need|missing|no) ~2 (unique-index|unique-constraint|foreign-key)
    - (rows|records) in $name
    - (rows|records) ~4 (cascade|trigger|constraint)
    - on-delete-cascade
    - (column|collation|charset) ~3 (latin1|utf8|utf8mb4|varchar|nullable|too-short|too-small|integer|int|truncates) !$screen
  fails-in-service:
    - (worker|job|cron|scheduler|consumer|daemon|queue|microservice) ~3 (crashes|crashed|fails|failed|dies|stops|stopped|hangs|stuck|skips|never|doesnt|didnt|drops)
  fails-in-api:
    - (returns|return|returned|returning|responds|gives|get|gets|getting|got|throws|throwing|with|http|status) ~3 $http-failure
    - $http-failure (error|errors|response|status|from|on)
    - (api|endpoint|$endpoint) ~2 (returns|responds|fails|rejects|ignores|times-out)
    - (answers|answered|replies|replied|responded|responding|sends|comes-back|came-back|yields) ~3 $http-failure
    - $http-failure (request-entity|payload-too|bad-request|unauthorized|forbidden|not-found|conflict|unprocessable|too-many|method-not|internal|bad-gateway|service-unavailable|gateway) !page
    - (grpc|graphql|rest|rpc|http) ~1 (server|api|call|calls|endpoint|query|mutation) (returns|responds|fails|rejects)
  fails-in-ui:
    - (misaligned|overlaps|overlapping|cut-off|off-screen|flickers|flickering|greyed-out|grayed-out|unclickable|not-clickable|white-screen|blank-screen|blank-page)
    - no (request|network-request|network-call) ~2 (sent|made|fired)

units:
  - {name: time, scale: 0.000001, words: "ns, nanosecond(|s), ns/op, ns/iter"}
  - {name: time, scale: 0.001, words: "µs, μs, microsecond(|s)"}
  - {name: time, scale: 1, words: "ms, msec(|s), millis, millisecond(|s), ms/op"}
  - {name: time, scale: 1000, words: "s, sec(|s), second(|s)"}
  - {name: time, scale: 60000, words: "m, min(|s), minute(|s)"}
  - {name: time, scale: 3600000, words: "h, hr(|s), hour(|s)"}
  - {name: period, scale: 86400000, words: "(|business|calendar|working) day(|s)"}
  - {name: period, scale: 604800000, words: week(|s)}
  - {name: period, scale: 2592000000, words: month(|s)}
  - {name: period, scale: 31536000000, words: year(|s)}
  - {name: size, scale: 1, words: "kb, kib, kilobytes"}
  - {name: size, scale: 1024, words: "mb, mib, megabytes"}
  - {name: size, scale: 1048576, words: "gb, gib, gigabytes, gigs"}
  - {name: size, scale: 1073741824, words: "tb, tib"}
  - {name: rate, scale: 1, words: "rps, qps, tps, fps, rpm, eps, iops, (k|m|g)bps, hz, (req|reqs|requests|ops|msg|msgs|messages|events|rows|tokens|tok|t|mb|kb|records|jobs)/(s|sec|second|min), (requests|queries|messages|events|rows|tokens|transactions|orders|jobs|records|frames|ops) (per|a) (second|sec|minute|hour)"}
  - {name: factor, scale: 1, words: "x, times"}
  - {name: percent, scale: 1, words: percent}

# The first metric whose words and unit match wins. If no words match, the last metric with that unit does.
metrics:
  - {name: CPU usage, unit: percent, words: "cpu (usage|load|time|bound|utilization), (high|of|much) cpu", when: [$number cpu, cpu ~3 $number]}
  - {name: error rate, unit: percent, words: error rate}
  - {name: cache hit rate, unit: percent, words: "hit (rate|ratio)"}
  - {name: bundle size, unit: size, words: bundle}
  - {name: binary size, unit: size, words: "(binary|code|executable) size, bloat"}
  - {name: disk usage, unit: size percent, words: disk (usage|space)}
  - {name: image size, unit: size, words: "(docker|container|base) image(|s), image size"}
  - {name: payload size, unit: size, words: "(payload|response|page|download|transfer) (size|weight)", when: ["(payload|payloads|response|responses|page) ~2 (is|are|weighs|weigh) ~2 $number !(memory|ram|heap)", "(ships|downloads|transfers|returns|sends) ~2 $number !(memory|ram|heap)"]}
  - {name: app size, unit: size, words: "(app|apk|ipa|install|installer) size, apk, ipa, installer"}
  - {name: memory usage, unit: size percent, words: "memory (usage|use|consumption|leak|leaks|footprint|grows|keeps|growth), (of|much|more|less|high) memory, ram, heap, rss, oom, vram"}
  - {name: frame rate, unit: rate, words: "fps, frame rate, janky, stutter(|s)"}
  - {name: throughput, unit: rate, words: throughput}
  - {name: LCP, unit: time, words: "lcp, largest contentful paint"}
  - {name: time to first byte, unit: time, words: "ttfb, time to first byte"}
  - {name: time to interactive, unit: time, words: "tti, time to interactive"}
  - {name: INP, unit: time, words: "inp, interaction to next paint"}
  - {name: first contentful paint, unit: time, words: "fcp, first contentful paint"}
  - {name: pause time, unit: time, words: "(gc|garbage collection) pause(|s), stop the world"}
  - {name: lag, unit: time, words: "(replication|replica|consumer|queue|input) lag"}
  - {name: latency, unit: time, words: "latency, p95, p99"}
  - {name: build time, unit: time period, words: "(build|compile|compilation) time(|s), build(|s) (take|takes|is|are), to (compile|build), slow (compilation|build|builds)"}
  - {name: start-up time, unit: time, words: "startup, start up, app launch, launch time, boot time, cold start(|s), to (start|launch|boot)"}
  - {name: load time, unit: time, words: "load time(|s), to (load|open|render), page load(|s), loads, loading"}
  - {name: query time, unit: time, words: "query, queries, (seq|sequential|table) scan, explain analyze, sql"}
  - {name: response time, unit: time, words: "response time(|s), respond(|s), $endpoint, endpoint, api, request(|s), timeout(|s), (times|timing) out"}
  - {name: elapsed time, unit: time period, words: "slow(|er|ly|ness|down), take(|s), faster, sluggish, lag(|s|gy), speed"}
