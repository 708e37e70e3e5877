# The names that released rules have had, and their templates' slots. A team's file may use any of them:
# one that today's rules lack gives a warning, and not an error.
words: [
  abbreviation, ability, abstract, actor, add-verb, addition, adverb, advice, affects, after, alarm, all-well, also, alter, and-or,
  approximation, arrow, article, aside, asset, attack-act, attack-kind, attacker, attribution, auxiliary, avoidance, awaiting,
  back-reference, bearing, behavior, blocks, boilerplate, breakdown, bulk-cue, by-or-to, caption, challenge, circumstance, code-area,
  code-unit, codebase, column-depends, column-name, column-priority, column-text, comparand, comparative, compliance-topic, condition,
  conjunction, consequence, consumer, contract, contrast, cost-verb, could-mark, could-verb, crafted, create-verb, damage, data, database,
  decade, defence, deferral, definite, demand, denial, denial-after, depends, detail, determiner, discovery, dismissal, documentation,
  doing, door, dull-name, during, empty-demand, empty-expectation, empty-noun, entity-table, entrance, error-word, everybody, everyone,
  exception, exhibit, expecting, exposed-system, extension, failing, failure, filler, finite-verb, fix, flow, former-after, former-cue,
  fragment, frame-rate, from, future, gesture, given, guess, happening, hardware, harm, hedge, high-stakes, hitting, how-often, html-tag,
  http-failure, http-method, id-prefix, improve-verb, inability, incident-level, incompatible, increment, input, inquiry, interval,
  large-work, leak-place, let-verb, library, lifetime, likeness, likening, limit-cue, linking-verb, load-cue, load-noun, lower-bound,
  machine-verb, magnitude, mandate, mandate-verb, matter, means, measure, memory, metadata, midst, migrate, modal, modifier, move, musing,
  must-mark, must-verb, namesake, narrowing, negation, nicety, no-answer, no-measure-after, no-measure-before, not-needed, not-production,
  noun-maker, noun-verb, now, number-word, objection, obligation, of, offer, on-screen, only, opt-in, outage, outcome-opening, outcome-verb,
  owasp, paperwork, part-of-api, part-of-db, part-of-service, part-of-ui, past-event, past-time, past-verb, payload, per-time, percentile,
  personal, place-preposition, plea, pointer, possessive, prelude, preposition, present-cue, priority-label, product, production,
  prohibition, pronoun, proposing, protection, public-api, purpose, question-opening, range, rate-divisor, reason, refactor, regressed,
  regression, remedy, report-opening, reshape, resource, restriction, retrial, ruling, runtime-word, say-verb, screen, screen-or-data,
  secret, section-acceptance, section-actual, section-background, section-design, section-environment, section-excluded, section-expected,
  section-goals, section-impact, section-proposal, section-requirements, section-steps, section-summary, security, security-notice,
  sentence-end, sentence-start, service, set-aside, shell-time, should, should-mark, should-verb, since, sizing, slow, small-talk,
  small-work, sound, sound-case, source-folder, speaker, speculation, speed-up, state-verb, story, story-wish, strangers, subordinate,
  suggestion, support-for, sure-verb, surface, swap-verb, symptom, system, system-folder, talk-verb, tangle, target-after, target-cue,
  thanks, that, the-product, then, they, this-document, throughput, tidy, timing-output, title-tag, to, tracker, trailer, trespass, trouble,
  tuning, turn, unchecked, unescaped, unit, unnamed, upper-bound, upshot, urgent-label, urgent-severity, usage-verb, vague, vague-area,
  vector-cue, vendor, verb, version-cue, victim, vital, wavering, when, why, wide-bug, widget, wish-ability, wish-action, wish-after,
  wish-clause, wish-thing, withdraw, wont-mark, work-verb, workaround, worsening, would-move, "yes"
  ]
patterns: [
  always, changes-behavior, exposed-secret, fails-for-all, fails-in-api, fails-in-db, fails-in-service, fails-in-ui, keeps-behavior, once,
  sometimes, trivial-work, wide-work, works-elsewhere
  ]
say:
  ability: "{actor}{action}"
  ability-only: "{others}{action}"
  ability-state: "{given}{when}{actor}{action}"
  addressed: "{given}{request}"
  affected-code: ""
  ask-anything: ""
  ask-example: "{subject}"
  behaviour: "{given}{when}{action}"
  bug-addressed: "{symptom}"
  bug-expected: "{when}{expected}"
  bug-fixed: "{when}{outcome}"
  bug-gone: "{when}{symptom}"
  bug-sometimes: "{symptom}"
  bug-steps: "{when}"
  bug-still-sound: "{case}"
  bug-test: "{symptom}"
  bug-unreproducible: "{symptom}"
  compliance-check: "{constraint}"
  compliance-gap: "{constraint}"
  compliance-proof: "{constraint}"
  done: "{given}{request}"
  feedback-answered: "{direction}{subject}"
  feedback-followed: "{direction}{subject}"
  feedback-noted: "{direction}{subject}"
  feedback-question: "{direction}"
  feedback-refactor: "{subject}"
  feedback-refactor-bare: "{direction}"
  forbidden: "{given}{when}{action}"
  given: ""
  given-case: "{headline}"
  given-load: "{load}"
  given-same: ""
  given-topic: "{topic}"
  holds: "{given}{when}{request}"
  idea-alone: "{wish}"
  idea-answer: "{answer}{wish}"
  idea-unused: "{option}"
  idea-use: "{use}"
  new-test: "{request}"
  own-ability: "{given}{action}"
  pasted-timings: ""
  percentile: "{percentile}"
  perf-better: "{given}{subject}{metric}{baseline}"
  perf-better-later: "{given}{subject}{metric}"
  perf-cause: "{given}{subject}{baseline}"
  perf-former: "{given}{subject}{former}{metric}"
  perf-gap: "{given}{baseline}"
  perf-measure: "{given}{subject}{metric}"
  perf-responds: "{metric}{subject}{target}"
  perf-responds-at: "{metric}{subject}{target}{load}"
  perf-target: "{given}{subject}{metric}{target}"
  reviewed-code: ""
  rule: "{given}{when}{rule}"
  security-advisory: "{ids}"
  security-finding: "{finding}"
  security-harm: "{harm}"
  security-retest: "{finding}{vulnerability}"
  security-retest-vector: "{finding}{vulnerability}{vector}"
  security-test: "{vulnerability}{subject}"
  security-vector: "{subject}{vulnerability}{vector}"
  security-weakness: "{subject}{vulnerability}"
  signal-failure: "{failure}"
  signal-file: "{file}"
  signal-logs: "{failure}"
  signal-new-test: "{place}{failure}"
  signal-place: "{place}{failure}"
  signal-site: "{place}"
  signal-suite: "{test}"
  signal-test: "{test}"
  some-data: ""
  some-metric: ""
  someone: ""
  spec-answer: "{answer}"
  spec-epic: ""
  spec-nothing: ""
  spec-patch: ""
  spec-standard: ""
  spec-trivial: ""
  spec-wish: "{wish}"
  story: "{actor}{action}{purpose}"
  story-bare: "{actor}{action}"
  story-rule: "{actor}{when}{thing}{action}"
  story-state: "{actor}{when}{action}"
  story-thing: "{actor}{action}"
  that-case: ""
  the: "{noun}"
  thing: "{given}{when}{thing}"
  thing-in-place: "{given}{place}{thing}"
  when-after: "{action}"
  when-checked: "{noun}"
  when-delivered: ""
  when-doing: "{action}"
  when-followed: "{first}{last}"
  when-reproduced: "{symptom}"
  when-steps: ""
  when-tried: "{action}"
