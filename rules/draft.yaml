# How each type is worked on, the scenarios, and the wording of a block.
#
# A team's draft.yaml replaces the entries that it names, here and in the files beside this one.
#   types, scenarios, shortcuts
#       Each type's defaults; each scenario's triggers, effect and question; the words that skip an item.
#   words
#       Comma-separated phrases, in any letter case. "log(|s) (in|on)" expands to four phrases, and
#       $name to another list. A key that starts with + adds to its list.
#   patterns, and a scenario's when and brief
#       A sequence of words and $lists within one sentence. ~4 allows up to four words between, ^ anchors it to the
#       start, +word must be anywhere in the sentence, !word rules the sentence out, and a hyphen matches a space.
#   say
#       Templates. An override may use only the built-in template's {slots}.
#   topics, weaknesses, signs, obligations, metrics, units, domains, contraries
#       The tables behind an idea's question and each type's details, each replaced whole. A row's
#       cues are lists of words, and a brief item must have a word from each.
version: 1

types:
  prd: {intent: Change, profile: STANDARD, risk: MEDIUM, route: task-decomposition-guide, invoke: [product-manager-expert]}
  idea: {intent: Change, profile: STANDARD, risk: LOW, route: Explorer}
  bug: {intent: Debug, profile: PATCH, risk: LOW, route: root-cause-debug}
  signal: {intent: Debug, profile: PATCH, risk: LOW, route: root-cause-debug}
  performance: {intent: Learn, profile: STANDARD, risk: MEDIUM, route: Explorer}
  security: {intent: Change, profile: STANDARD, risk: HIGH, route: Explorer, invoke: [security-review-checklist]}
  compliance: {intent: Change, profile: STANDARD, risk: MEDIUM, route: Explorer}
  feedback: {intent: Change, profile: PATCH, risk: LOW, route: Explorer}
  question: {intent: Learn, profile: TRIVIAL, risk: LOW, route: Explorer}

shortcuts: ["@trivial", "@patch", "@standard", "@epic", "@learn", "@read", "@debug", "@quickfix", "@hotfix", "@vibe"]

# The first match wins. Besides their patterns, A follows from an urgent label
# or severity, D from the type, and Greenfield from an empty repository. The patterns
# under "brief" apply only to items of up to three sentences and, except for A, only to ideas.
scenarios:
  - name: A
    types: [bug, signal, performance, security]
    risk: HIGH
    when:
      - $production ~4 $outage
      - $outage ~5 (in|on) ~1 $production
      - $production (outage|incident|emergency)
      - $production ~2 (is|are) ~1 (broken|failing|crashing|dead)
      - $service (is|are|went|has-been) ~1 (down|offline|unreachable) !$not-production
      - ^ $incident-level !$not-production
      - (is|declared|declaring|have) ~1 $incident-level !$not-production
      - (ongoing|active|major|total|full|complete) outage
      - $everybody ~4 $failing ~10 $production
      - $production ~10 $everybody ~4 $failing
      - $production ~10 $failing ~6 $everybody
      - $failing ~8 $production ~8 $everybody
      - $failing ~8 $everybody ~6 $production
      - $production ~14 $failing ~6 right-now
      - $production ~10 (customers|users) (cant|cannot) ~1 (pay|order|place|checkout|check-out|log-in|login|sign-in) !(some|few)
      - (site's|app's|prod's|everything's|checkout's) down
      - ^ $service down !$not-production
      - (down|outage) ~10 $alarm !$not-production !(scroll|drop|slow|arrow)
      - $alarm ~14 $production
      - $production ~14 $alarm
      - $alarm ~8 $everybody
      - (losing|lose) (revenue|money|orders|sales) ~3 (now|minute|hour)
      - (actively|currently) ~1 exploited
      - (active|ongoing) (exploitation|attack|breach)
      - (prod|production) down
      - $production +(nobody-can|no-one-can|all-customers|all-users|every-customer|every-user) +$failing !$not-production
      - $incident-level ~8 $failing !$not-production
      - (whole|entire) ~1 (site|app|platform|system|service|store) (is|went|has-been) ~1 (down|broken|unreachable|failing) !$not-production !(when|after|if)
      - (nobody|no-one|no-customer|no-customers) can ~1 (pay|order|place|checkout|check-out|log-in|login|sign-in) ~8 (right-now|since|minutes) !$not-production
      - (paged|paging) ~8 $production
      - (we-are|we're|currently|now) under ~1 attack
      - (being|getting) (exploited|attacked|ddosed) ~6 (now|production|prod|in-the-wild) !(not|no)
      - (attacker|attackers|someone) (is|are) ~1 (exploiting|draining|dumping|stealing|downloading) +(now|production|prod)
      - $vital ~3 (broken|failing|down|crashing|dead|not-working) ~1 (in|on) ~1 $production !(sometimes|some|occasionally|intermittently|few|when)
      - (completely|totally|entirely) (broken|down|dead|unusable) +$production
      - $production ~3 (database|db|cluster|api|servers) ~2 (down|unreachable|offline|not-responding|crash-looping)
      - (customers|users) (cant|cannot|are-unable-to) +$production +(right-now|now|urgent|urgently|asap|since)
      - (incident|outage) (in-progress|ongoing|declared)
      - $service +$everybody +(502|503|500|504|502s|503s|500s|5xx|down|unreachable) +(minutes|right-now|since|now|hour) !$not-production
      - $service (is|are|went|has-been) ~1 (unavailable|not-responding|not-loading|unresponsive|dead|inaccessible) +(right-now|since|minutes|everyone|all|customers|now) !$not-production !(when|after|if|sometimes)
      - $production ~10 $everybody ~3 $failing
      - ^ (critical|urgent|emergency|incident|p1) ~8 (down|outage|failing|broken) +($production|$everybody) !$not-production
      - (no|zero) (orders|payments|logins|signups|checkouts|traffic) ~4 (minutes|hour|hours|since) +($production|down|urgent|failing) !$not-production
      - (data-loss|losing-data|corrupting|deleting) +$production +(now|ongoing|currently|urgent)
      - $production ~8 $failing ~4 $everybody
    brief:
      - $everybody ~2 (locked-out|unable-to|cant-log-in|cannot-log-in|cant-sign-in|cant-pay|cannot-pay|cant-access|cannot-access) +(since|now|suddenly|minutes|today) !$not-production
  - name: D
    types: [performance]
  - name: Greenfield
    types: [prd, idea, feedback]
    asked: true
    profile: STANDARD
    risk: HIGH
    route: greenfield-scaffold
    ask: For {subject}, what is the one job that its first version must do?
    when:
      - (build|building|built|create|start|starting|write|develop|make|design) ~9 from-scratch
      - (build|building|built|create|start|starting|write|develop|design) ~9 from-the-ground-up
      - new ~3 $codebase ~6 from-scratch
      - greenfield
      - (new|separate) ~3 $codebase ~3 (from-nothing|from-zero|clean-slate|blank-slate|empty-repo|own-repo|new-repo)
      - (brand-new|completely-new|entirely-new|all-new|whole-new) ~3 $codebase
      - (start|build|built|bootstrap|scaffold|spin-up|stand-up|kick-off) ~1 new ~2 $codebase !existing
      - new (standalone|stand-alone) ~2 $codebase
      - (no|without-an|without-any) existing (code|codebase|code-base|repo|repository)
      - no (code|codebase|repo|repository) (yet|exists)
      - no (code|codebase|repo|repository) ~3 yet
      - (create|start|build|write|set-up) (a|an) new ~2 (microservice|service|codebase|product) !existing !(page|button|user|users|form|dialog|field|template|account|method|class|worker|type|layer|endpoint)
      - (nothing|none-of-it) (exists|is-built|built) yet
      - (start|starting|begin) ~2 (fresh|empty|blank|clean) (repo|repository|slate|project|codebase)
      - (create|launch|develop|write|need|want) ~1 new ~2 (microservice|product|project|codebase) !existing !(page|button|user|users|form|dialog|field|template)
      - $codebase ~4 from-scratch !(rebuild|reinstall|recompile|restart|index|cache)
      - (prototype|build|create|start|write|develop|launch|spin-up|make) ~10 (new|own|separate|fresh|empty) (repo|repository|codebase) !(move|extract|split|button|users|user|dialog|command)
      - (build|create|prototype|launch|develop) (a|an) ~1 (standalone|stand-alone) ~2 ($codebase|cli) !(existing|mode|version|binary|option)
      - (build|create|start|write|develop) ~8 (from-zero|from-nothing|from-square-one|on-a-clean-slate|from-a-blank-page|from-a-clean-slate)
    brief:
      - (start|starting|begin|beginning|launch|launching|kick-off|kicking-off|build|building|make|making|create|creating) (a|an) ~1 new ~2 (project|product|app|application|service|platform|portal|codebase|repo|repository|website) !(page|button|user|users|form|dialog|field|template|wizard|screen|when|existing|menu|command)
      - (bootstrap|scaffold|initialize|initialise|set-up) (a|an) ~2 (repo|repository|codebase|monorepo)
  - name: Migration
    types: [prd, idea, feedback, compliance, security]
    asked: true
    profile: STANDARD
    risk: HIGH
    route: migration-planner
    ask: For {subject}, can it be one cut-over with some downtime, or must old and new run side by side?
    criterion: Given the data and behaviour from before the move, when {request} is carried out, then all of it is still there afterwards
    when:
      - $migrate ~7 from ~2 $system ~4 (to|onto|into|over-to) ~2 $system
      - $move ~7 from ~2 $product ~3 (to|onto|into|over-to) ~1 $product
      - $move ~6 from $product to $proper
      - $move ~6 from $proper to $product
      - $move ~4 (provider|vendor|database|platform|hosting|backend|framework|system|stack) from ~3 to
      - $migrate ~6 from ~2 $proper ~3 to ~1 $proper
      - (migrate|migrating|migration|cut-over) ~6 (to|onto) ~1 $product !$version !$number
      - $move ~5 (off|away-from) ~2 $system
      - (off|from|ditch|leave|drop) $product ~2 (onto|for|in-favor-of|in-favour-of|move-to|switch-to) $product
      - (switch|switching) (to|over-to) $product !(version|tab|mode|view|$number|$version)
      - (move|moving|switch|switching) ~4 (to|onto) $product ~2 from $product
      - (replace|replacing|swap|swapping) ~3 $product ~3 (with|for) ~1 $product
      - (replace|replacing|swap|swapping) ~2 (homegrown|home-grown|custom|own|in-house|legacy|old|current|existing) ~3 (with|for) ~1 $product
      - (replace|replacing) ~3 (platform|provider|vendor|database|monolith) (with|by)
      - (rewrite|rewriting|reimplement) ~5 (in|from) $product
      - $product (to|→) $product migration
      - $move ~5 from ~3 (to|onto|into) ~1 $product !$version !$decimal !(button|link|function|method|class|module|package|folder|directory|docs|export|copy|code|test|tests|logic)
      - (ditch|abandon|leave|quit|retire|phase-out|get-off|stop-using) $product +(to|for|onto|use|instead|in-favor-of|in-favour-of) !$version !$decimal !$number !(support|message|channel)
      - (migrate|migrating) ~6 from ~4 to ~3 (new|system|platform|provider|service)
      - (migrate|migrating|migration) ~6 from ~4 (to|onto|into) !$version !$number !(guide|docs|script|button|function|method|class|file|package|module)
      - (move|moving|port|porting) ~4 (to|onto|over-to) (aws|gcp|azure|kubernetes|k8s|postgres|postgresql|typescript|graphql|the-cloud|microservices|kafka|github-actions) !$version !$number
      - (break|split|breaking|splitting) ~3 monolith ~2 into
      - (use|adopt) $product instead-of $product
      - $move ~6 from ~2 $system ~3 to ~1 $proper
      - $move ~6 (off|away-from|out-of) ~1 $proper ~2 (to|onto|over-to) $proper
      - (rewrote|rebuilt|rebuild|redo) ~5 in $product +(instead|currently|from|today)
      - (replace|replacing|swap|swapping|swap-out) ~2 $product ~4 (with|for|by) ~1 $proper
      - (drop|dropping|dump|decommission|sunset|get-rid-of) ~1 $product ~3 (for|and-use|in-favor-of|in-favour-of|and-move-to|and-go-with) $product
      - (consolidate|consolidating) ~6 (onto|on) $product
      - (swap|replace|swapping|replacing) (our|the) ~5 (layer|stack|system|engine|framework|solution|setup|pipeline|queue|auth) (for|with) $product
      - (go|going|jump) from $product to $product
      - (get|getting|come) off $product !$number !$version !$decimal
      - (replace|replacing|swap) ~1 $product (with|for) !(logo|icon|link|version|$number|$version)
      - (convert|converting|rewrite|port) ~1 (codebase|code-base|app|project|frontend|backend|service|repo|everything) (to|in|into) $product
      - (left|leave|ditched|dropped|abandoned|retired) $product ~2 (for|used|use|moved-to|went-with|adopted|adopt) $product
      - $move ~6 from $proper to $proper +(site|docs|app|service|data|jobs|tests|build|hosting|blog|backend|frontend|pipeline|infra|infrastructure|ci|emails|search|auth|logging|monitoring) !(button|tab|menu|link|page|screen|class|method|function|file)
    brief:
      - (out-of|off|off-of|away-from) $product ~2 (into|onto|to) ~1 $system
      - (switch|move|port|migrate|transition|shift|bring|take) ~5 (over-to|onto) $product !$number !$version !$decimal
      - (switch|migrate|transition|port) ~5 to $product !$number !$version !$decimal !(button|tab|mode|view|users|link)
      - (retire|replace|sunset|decommission|phase-out|kill) ~4 $system ~1 (in-favour-of|in-favor-of|with|for) ~4 $system
      - (move|moving|migrate|transition|switch|shift) ~4 from ~4 (to|onto) ~2 $system !$number !$version !$decimal !(button|link|function|method|class|export|copy|code|test|tests|logic|users-can|let)
  - name: B
    types: [prd, idea, bug, signal, feedback, compliance, security]
    asked: true
    profile: STANDARD
    risk: HIGH
    ask: For {subject}, what should the rows that already exist hold afterwards?
    criterion: Given rows written before the schema change, when {request} is applied, then they are all still readable
    when:
      - $alter ~5 (column|columns) ~6 $database
      - $alter ~3 (column|columns) ~8 (table|tables) !$screen
      - $database ~8 $alter ~4 (column|columns)
      - $alter ~5 (column|columns|field|fields|index|constraint) ~1 (to|on|in|from|of) ~2 (table|tables) !$screen
      - $alter ~3 $name (column|columns|table) !$screen
      - $alter ~2 (column|columns|new-table) $name !$screen
      - $alter ~5 (foreign-key|primary-key|unique-constraint|unique-index|not-null|nullable)
      - $alter ~3 (database|db|sql|postgres|mysql) (table|tables|column|columns|schema)
      - new ~2 (table|tables) ~6 $database
      - (needs|need|requires|require) ~1 new ~2 (table|tables|column|columns) !$screen
      - (split|normalize|normalise|denormalize|partition|merge|drop) ~3 (table|tables) !$screen
      - (schema|database|db) (change|changes|migration) !(json|graphql|openapi|xml|avro|proto|protobuf|tool|docs)
      - alter-table
      - (join|junction|pivot) table
      - (add|create) ~1 index on $name
      - $alter ~1 $name ~2 (column|columns) !$screen
      - (nullable|not-null|foreign-key|primary-key|varchar|bigint|jsonb|unique-constraint) +(table|tables|column|columns) +$reshape !$screen
      - $entity-table table +$reshape +(column|columns|field|fields|index|constraint) !$screen
      - (need|needs|requires|require) (a|an) ~1 table !(table-of|contents|show|shown|showing|shows|display|sortable|html|markdown|docs|readme|component|lookup|hash|responsive)
      - $alter ~4 (column|columns) (in|on|of|from|to) $entity-table !$screen
      - $alter ~2 (index|indexes) ~4 (column|columns|table|$entity-table) !$screen !(search|elasticsearch)
      - (table|tables|column|columns) ~8 (backfill|foreign-key|nullable|not-null) !$screen
      - $database ~4 (needs|need|gets) ~2 (new|another|extra) ~2 (table|column|field)
      - new ~2 (column|columns) ~1 (on|in|to|for) !$screen
      - (a|another|separate|own) ~2 table ~4 (store|stores|hold|holds|track|record) !$screen
      - (needs|need|requires|require|add|create) ~1 new ~2 (table|tables) !(display|shown|show|html|sortable|markdown)
      - (needs|need|requires|require|write|with) ~1 (migration|backfill) !(guide|tool|docs|from|plan|help|page)
      - (change|alter|widen|convert) ~5 (to|from) (bigint|uuid|varchar|jsonb|timestamptz)
      - (store|persist|save) ~8 (new|own|separate) ~1 (table|column) !$screen
      - (change|changing|update|modify|alter|extend) ~2 (schema|data-model) !(json|graphql|openapi|xml|avro|proto|protobuf|docs)
      - (need|keep|add|create|introduce|have) ~2 (a|an|new) $name table !$screen
      - (store|save|persist|record|track) ~8 (on|in) the ($entity-table|$name) table !$screen
      - (split|rename|drop|remove|merge|add|change|convert|widen) ~1 $name ~8 (in|from|to) the (database|db|schema)
      - (make|mark) ~3 (unique|nullable|not-null|non-nullable) +(database|db|table|column|schema) !$screen
      - (new|separate|own|dedicated) ~2 table +(foreign-key|database|db|migration|postgres|mysql|schema) !$screen
      - (partition|shard|denormalize|denormalise) ~3 (table|tables|database|db)
      - (needs|need|requires|require|add|adding) ~2 (unique-index|unique-constraint|foreign-key|new-column|new-index|composite-index|check-constraint)
      - (a|an|new|another) $name table !$screen !(in-the|from|is|are|has|have)
    brief:
      - $alter ~5 (to|on|in|from) ~2 (table|tables) +$name !$screen
      - (need|needs|add|create) (a|an) ~2 table (to|for|that) ~1 (track|store|hold|record|log|keep|map|link) !$screen
      - (database|db) +(schema|column|columns|table|tables) +$reshape !(show|display|docs|diagram|viewer|browser|dump|export)
  - name: C
    types: [prd, idea, bug, feedback, compliance, security]
    asked: true
    profile: STANDARD
    risk: HIGH
    ask: For {subject}, must today's clients keep working for a while beside the new form?
    criterion: Given a client written against today's interface, when {request} ships, then the release notes tell it what to change
    when:
      - (a|an) ~1 (breaking|backward-incompatible|backwards-incompatible) ~1 change !$regressed !(may|might)
      - ^ breaking
      - breaking (api|public-api) (change|changes) !$regressed
      - $incompatible !$regressed
      - (change|rename|remove|drop|replace|restructure) ~7 (public|external|published) (api|sdk|endpoint|endpoints|interface) !(docs|documentation|same|unchanged)
      - (break|breaks) ~2 (clients|consumers|callers|integrations|compatibility|api) !$regressed
      - (clients|consumers|callers|integrations) ~2 (will|would) break
      - (clients|consumers|callers|integrators) (will-have-to|will-need-to|would-have-to|would-need-to|must|have-to|need-to) ~1 (update|change|migrate|adapt|switch)
      - change ~1 $endpoint ~3 return ~6 instead-of
      - (remove|drop|delete-the|retire|sunset|rename) ~4 (endpoint|endpoints) !(unused|internal|private|duplicate)
      - (remove|drop|retire|sunset|rename|change) ~3 (public|v1|v2) ~1 (api|apis|interface)
      - (remove|drop|rename) ~4 (field|fields|parameter|param|property) ~2 (from|in|of) ~4 (api|response|responses)
      - (remove|drop|rename|retire|sunset) ~2 $endpoint
      - change ~3 response (format|shape|structure|schema)
      - $withdraw ~10 $public-api !(docs|documentation|internal|unused|duplicate|log|logs|cache|limit|button|page|check|test|tests|from-the-ui|call|calls)
      - (rename|remove|drop|replace|retire|delete) ~12 (public|external|published|partner) ~1 (api|sdk|endpoint|endpoints) !(docs|documentation|same|unchanged|internal|unused)
      - $consumer (will|would) (need|have) ~2 (changes|change|update|updating|updates|migrate|adapt)
      - (break|breaks|breaking) ~2 $consumer !$regressed
      - $endpoint ~1 (return|returns|respond) ~7 (rather-than|instead-of) ~2 (array|list|object|string|number|integer)
      - (rename|remove|drop|change) ~8 (api|endpoint|$endpoint) ~1 (response|responses|payload|contract|request)  !(add|optional|internal|time|cache)
      - (make|making) ~4 (required|mandatory) ~4 (api|endpoint|$endpoint)
      - (existing|current|old) (clients|consumers|integrations|callers) ~3 (break|stop-working|fail) !$regressed
      - (deprecate|sunset|retire|turn-off|shut-down) ~4 (v1|v2) ~2 (api|endpoints|endpoint)
      - (needs|requires|require|need) ~1 major (version|release)
      - (breaking|incompatible) for ~2 ($consumer|users|customers)
      - (would|will|this) break ~2 (sdks|scripts|plugins|apps|users) !$regressed
      - (change|switch|convert) ~8 (api|endpoint|$endpoint) +(major-version|next-major|v2|v3) +(instead-of|rather-than|no-longer)
      - (stop|no-longer) (supporting|support|accepting|accept|returning|return) +$consumer
      - $consumer (must|will-have-to|have-to|need-to) ~1 (send|pass|use|call|provide|handle) +(stop|no-longer|instead|from-now|remove|drop)
      - (make|making) ~4 (required|mandatory) +$consumer
      - $consumer ~6 (will|would) (need|have) to (adapt|update|change|migrate|upgrade)
    brief:
      - (change|rename|remove|drop|replace|restructure|switch|convert|flatten) ~10 $contract !(add|adding|new|optional|docs|documentation|internal|unused|cache|caching|timeout|limit|logging|log|logs|client|call|calls|key|keys|page|button|test|tests|use|via|through|users|let|allow|version|error-message)
      - (reject|rejecting|refuse|refusing) ~2 $consumer
  - name: E
    types: [prd, idea, feedback, compliance, security]
    asked: true
    ask: For {subject}, which version is the goal, and must the old one stay supported?
    criterion: Given the existing tests, when they run after {request} is applied, then they still pass
    when:
      - (upgrade|upgrading|bump|bumping|update|updating|migrate|move) ~5 (to|from|>|≥) ~2 $version !(its-version|our-version)
      - (upgrade|upgrading|bump|bumping) ~4 (to|from) ~2 $number !(plan|tier|limit|timeout|size|seat|seats|retries) !$unit
      - (update|updating|migrate|move) ~4 to $product $number
      - (update|updating) ~3 to $decimal !$unit
      - (update|updating|migrate) ~1 $product ~1 (to|from) $number
      - (upgrade|bump) ~3 (dependency|dependencies|deps)
      - update ~3 (dependencies|deps|the-dependency)
      - (upgrade|upgrading|bump|bumping) ~2 (library|libraries|package|crate|gem|framework|sdk|runtime|toolchain)
      - (upgrade|upgrading|bump|bumping|update) ~3 to ~1 (latest|newest|patched|fixed) !(plan|tier)
      - (upgrade|upgrading|bump|bumping) ~1 $product
      - (fixed|patched) in ~1 $version
      - ^ vulnerable (dependency|library)
      - (dependency|dependencies) (upgrade|upgrades|update|bump)
      - (latest|newest|newer|current-lts) ~2 $product +(get-on|move|upgrade|update|switch|adopt|use|go-to|bump)
      - (upgrade|bump) ~3 ($decimal|$version) !$unit !(plan|tier|price|limit|timeout)
      - (off|from) $product ($decimal|$version|$number) ~2 (onto|to) ~1 ($decimal|$version|$number)
      - (update|upgrade|bump|refresh) (our|all|the|all-our|all-the|outdated|old) ~1 (packages|libraries|libs|gems|crates)
      - (move|moving|go|get|switch|jump) ~3 (to|onto) $product ($number|$version)
      - $product ~2 (end-of-life|eol|out-of-support|outdated|out-of-date)
      - (upgrade|upgrading|bump|bumping) ~6 (major|minor|newer|latest|next) (version|release)
      - (npm-audit|yarn-audit|cargo-audit|pip-audit|bundler-audit|govulncheck|dependabot|renovate|snyk) +(fix|fixed|patched|upgrade|update|bump|vulnerable|alert|flagged|flags|reports)
      - (fix|patch|update|upgrade) (is-available|available) ~1 (in|via|upstream)
      - (patched|fixed|safe) (version|versions|release) ~2 ($version|$decimal)
      - (fixed|patched|resolved|addressed) in ~2 $decimal !$unit
      - (upgrade|bump|pin) ~3 (or-later|or-newer|or-above|or-higher)
      - $product ($number|$version) +(is-out|was-released|has-been-released|just-came-out|is-released) +(upgrade|update|adopt|move|get|switch|try)
      - (versions|majors|releases|major-versions) behind
      - (still-on|stuck-on) $product ($number|$version)
      - (drop|dropping) support for $product ($number|$version) +(upgrade|require|move)
      - (upgraded|updated|bumped) $product to ($number|$version) +(time|if|should)
    brief:
      - $product ~3 (ancient|old|outdated|stale|unsupported|deprecated|behind) +(update|upgrade|bump|upgrading|updating)
      - $product ($decimal|$version|$number) +(upgrade|upgrading|bump) !(plan|tier|users|after|since)
      - (newer|latest|current) (version|release) of $product +(upgrade|update|move|switch|use|get|adopt) !(support|option)
  - name: E
    types: [bug]
    asked: true
    when:
      - (upgrade|upgrading|bump|bumping) ~5 to ~2 $version
      - (upgrade|bump) ~2 (dependency|library|package|$product)
  - name: Integration
    types: [prd, idea, feedback]
    asked: true
    ask: For {subject}, which data should pass between the two systems, and in one direction or both?
    criterion: Given that the other system cannot be reached, when {request} is tried, then the failure is reported and nothing is lost
    when:
      - (integrate|integrating|integration) ~5 (with|into) ~2 $vendor
      - (we|to|should|must|let's|please|add|an) (integrate|integration) ~3 with ~1 $proper !(test|tests|testing)
      - ^ (integrate|integration) ~3 with ~1 $proper !(test|tests|testing)
      - (integrate|integrating) ~1 $vendor
      - $vendor ~1 integration !(test|tests|testing|existing|in)
      - (integrate|integrating|integration|connect|sync|call) ~6 (third-party|3rd-party|external) ~2 (system|service|api|provider|vendor|platform|gateway|crm|erp)
      - (third-party|3rd-party) ~1 integration
      - (connect|sync|syncing|push|send|post|forward|export|import|pull|hook|wire|link|plug|publish|mirror) ~7 (to|with|into|from|via|through|using) ~1 $vendor
      - (add|accept|support|use) ~1 $vendor ~2 (payments|checkout|webhooks|api|login|sso|notifications|billing)
      - (pay|payments|sign-in|log-in|login) (with|via|through|using) $vendor
      - (created|opened|filed|posted|sent|creates|opens|posts|sends) ~1 $vendor (ticket|tickets|issue|issues|message|alert|notification|card|event) +(what-if|would|should|could|each|every|automatically)
      - (to|with|into) $proper (api|apis) +(hook|connect|sync|integrate|wire|push) !(our-api|public|rest)
      - $vendor ~1 (sync|connector|export|import|login|sso|bot|app|webhook|webhooks|notifications|alerts|support) +(add|build|want|need|have|create|like|offer|support) !(existing|fix|our|integration)
      - (in|into|with|via|from|through) $vendor !(integration|existing|asked|discussed|said|mentioned|thread|reported|tracked|raised|saw|like|similar|as-in|conversation|discussion|see)
      - (hook|wire|connect|link) ~5 (to|with|into) ~2 (crm|erp|accounting|payroll|helpdesk|payment-gateway|payment-provider)
      - (call|use|consume|from|against) ~1 $vendor (api|apis|sdk|webhook|webhooks)
      - (create|open|file|notify|alert|message) ~5 (in|on|via) $vendor
      - (create|open|file|post|send) ~1 $vendor (ticket|tickets|issue|issues|message|messages|alert|alerts|notification|notifications|card|event)
      - (integrate|integration|integrating) ~3 with ~3 (provider|vendor|partner|gateway|crm|erp|bank|carrier) !(test|tests|testing)
      - (add|build|need|want) ~1 $proper integration !(test|tests|testing)
      - (show|showing|display|displaying|see|embed|embedding|fetch|list|attach) ~2 $vendor (tickets|ticket|issues|contacts|data|events|orders|invoices|deals|files|documents|messages|records|status|charges|payments|meetings)
      - (to|over|using|on) $vendor +(send|sent|post|posted|push|pushed|sync|synced|charge|bill|invoice|forward|upload|notify|publish|report) !(existing|asked|discussed|said|thread|currently|already)
      - $vendor (account|accounts|workspace|calendar) +(connect|link|sync|authorize|authorise)
      - (third-party|3rd-party|external|partner|vendor|carrier|bank|supplier) (api|apis) +(call|fetch|pull|use|get|send|sync|connect|from|through|via) !(our|breaking|remove|rename|drop|version)
      - (webhook|webhooks|events|data) from $vendor
      - (a|an) $vendor (ping|message|notification|alert|ticket|post|event|invite|reminder|dm|card|task) +(get|send|post|create|receive|open|trigger)
      - (log-in|login|logging-in|sign-in|signing-in|sign-up|sso|authenticate) (with|via|through|using) ~1 (google|apple|github|gitlab|microsoft|linkedin|azure|$vendor)
      - (pull|fetch|import|get|sync|read|load) ~5 from ~2 $proper (feed|api|apis|service) !(our|internal)
      - (send|submit|push|report|post) ~6 to ~2 $proper (api|gateway|portal|service) !(our|internal)
      - (into|to|with|in) linear +(issues|tickets|tasks|bugs) +(sync|mirror|create|push|send|file|link)
    brief:
      - $vendor !$likeness !(integration|when-i|broken|fix)
      - (their|its|vendor's|partner's|provider's|bank's|carrier's) ~1 (api|apis|sdk|webhooks|sftp)

words:
  urgent-label: emergency, p0, sev (0|1), sev(0|1), sev-(0|1), incident, outage
  urgent-severity: $urgent-label, critical, emerg, page, disaster
  not-production: staging, sandbox, localhost, locally, non prod, pre prod, preprod, dev, qa, uat, (test|development) (environment|cluster|server), my (machine|laptop)
  production: prod, production, live (site|system|environment), live (shop|store|app|service|website|api)
  outage: (is|are|went|was|been|completely|totally|hard) down, down (for|since|right now), outage, on fire, unreachable, unavailable, offline
  service: (|web)site, checkout, (the|our|whole|entire) (app|api|service|platform|system|database|shop|store), everything, payments, login
  vital: payment(|s), checkout(|s), login(|s), log in, sign in, orders, signups, (the|our) (site|app|api|store|shop|platform)
  incident-level: p0, sev (0|1), sev(0|1), sev-(0|1), outage, prod down, production down
  everybody: >-
    (all|every) (|our|of our|the) (user|customer|order|payment|request|checkout|login|tenant)(|s), every(one|body), no one, nobody, no (customer|user)(|s),
    (all|every) (card|transaction|call|page|region|client|account|merchant)(|s), 100% of (users|customers|requests|traffic|orders|payments), (all|every) (write|read|query|querie|job|api call|upload|email)(|s),
    (all|every) (visitor|shopper|player|member|subscriber)(|s)
  failing: >-
    fail(|s|ed|ing), can(t|not), can (log|sign|pay|check|order|use|access|place|connect|login|checkout), unable, down, broken, error(|s|ing), 500(|s), 502(|s), 503(|s), crash(|es|ing), locked out, affected, blocked, timing out,
    declined, rejected, timeouts, 504(|s), 5xx, crash looping, crashloopbackoff, dead, not (working|loading|responding), (white|blank) (screen|page), error page
  alarm: urgent(|ly), emergency, all hands, hotfix, losing (revenue|money|orders|sales), asap, right away, drop everything, need (help|eyes|someone) now, war room, (we are|we're) losing
  codebase: service, microservice, app, application, project, product, platform, system, repo, repository, codebase, portal, site, website, backend, tool
  system: >-
    $product, monolith, microservice(|s), legacy, mainframe, on prem(|ise|ises), in house, self hosted, cloud, (old|new) (system|platform|provider|service|database|cluster), spreadsheet(|s), vm(|s), cron,
    (go|new|separate) services, own servers, data (center|centre), bare metal, home grown, homegrown
  migrate: migrat(e|ing|ion), port, porting, cut over, replatform
  move: >-
    (if we|how about we) (moved|switched|migrated|ported), change, shift, mov(e|ing), switch(|ing), migrat(e|ing|ion), port(|ing), convert, transition,
    rewr(ite|iting|ote), (moved|switched|migrated) (our|the), rebuild, re platform, relocate, swap
  alter: add(|ing|s), drop(|ping), remov(e|ing), renam(e|ing), alter, split, chang(e|ing), creat(e|ing), introduce, new, widen
  database: database, db, schema, migration, sql, postgres(|ql), mysql, sqlite, backfill, nullable, not null, foreign key, varchar
  public-api: (api|rest api|endpoint(|s)) v(1|2|3), v(1|2|3) (api|endpoint|endpoints), (public|partner|external|rest|graphql) api, (api|json) response(|s), webhook payload(|s), $endpoint
  contract: (the|our|all) (|public|rest|partner) api(|s), api (response|responses|contract|fields), (webhook|event|response) (payload|payloads|format|schema|body), endpoint(|s), sdk(|s), $endpoint
  withdraw: renam(e|ing), remov(e|ing), drop(|ping), retir(e|ing), sunset, discontinue, stop (returning|supporting|accepting), no longer (return|support|accept), shut down, get rid of, kill, remov(ed), dropp(ed), renamed, phase out
  reshape: $alter, mak(e|ing), need(|s), requir(e|es), merg(e|ing), extend, stor(e|ing), delet(e|ing), convert, normali(s|z)e, modify, index
  consumer: clients, consumers, callers, integrations, integrators, partners, sdks, (mobile|client) apps, api users
  entity-table: users, customers, orders, accounts, products, invoices, payments, events, subscriptions, sessions
  screen: >-
    page, screen, view, ui, grid, dashboard, display(|ed), show(|n|s|ing), sort(|able|ing), html, css, markdown, readme, doc(s|umentation), report, csv, spreadsheet, component, header, output, responsive, hash, lookup, symbol, routing,
    list, kanban, board, layout, width, export, excel, chart
  incompatible: (is|it's|will be|would be) backward(|s) incompatible, (is not|isnt|it's not|wont be|will not be|would not be) backward(|s) compatible
  regressed: (was|were|introduced|caused|undocumented|unexpected|accidental|unintended), broke
  demand: >-
    no (existing|code|codebase|repo|repository), $incompatible, vulnerable (dependency|library), will have to, (fixed|patched) in, (fix|solution|remediation|mitigation) (is|needs|requires|will need), (needs|need|requires|require) (a|an), (will|would) (need|require|mean|break|be a breaking), this is a breaking, it's a breaking, is a breaking, (would|will) be breaking, (which|that|this|it) (will|would) break, plan (is|to), we are going to, we're going to, decided to,
    so (a|we need a) new, no code,
    $consumer,
    so we need, (fix|patch|update|upgrade) (|is) available, (patched|fixed|safe) version(|s), (resolved|addressed) in, agreed, behind on, catch up, (still|stuck) on, (we|there) (have|is) nothing
  denial: no, not, never, without, non, avoid(|s|ing), dont, doesnt, wont, shouldnt, isnt, cant, cannot, rather than, instead of, prevent(|s|ing), unless
  denial-after: (is|are) not (needed|required|planned|expected|necessary), (isnt|arent) (needed|required|necessary), not (needed|required), (is|are) out of scope, no, none
  past-event: after, since, ago, already, recently, last (week|month|year), when (i|we), while, during, (i|we) (did|had|tried|just), once we, before, following
  hedge: if, in case, could, might, would, imagine, last (week|month|year|quarter), postmortem, post mortem, prevent, avoid, during, whenever, when, ago
  aside: (let|lets|allow|allows) (users|people|customers|admins), for example, e.g, such as, in the future, later, eventually, someday, users who, people who, (users|people|customers) (can|could|to), how to, guide, docs, document, documentation, tutorial, alternatively, workaround, last (week|month|year)
  likeness: (more|just|something|one|feel|look|looks|work|works|much|bit|is) like, like (in|on|the), twitter bootstrap, similar to, as in, inspired by, the way, compete, competitor(|s), asked, discussed, said, mentioned, thread, reported, raised, saw, conversation, discussion, existing, logo, icon

say:
  the: the {noun}
  given: the finished change
  given-topic: the work on {topic}
  when-delivered: it is tested

  holds: Given {given}, when {when}, then it meets the requirement {request}
  story: Given I am {actor}, when I {action}, then {purpose}

  ask-anything: What would you like to be able to do, and where?
  ask-example: "For {subject}, what is one real case: what would someone do, and what should they get?"
  idea-request: "Given {given}, when it is reviewed, then it does what was asked: {request}"
  idea-case: "Given the author's case {case}, when the change is made, then it does what was asked: {outcome}"
  idea-shortfall: "Given {given}, when the author's case is tried again, then this no longer holds: {today}"
  idea-answer: Given {given}, when {wish} is tried, then it meets the author's answer {answer}
  spec-trivial: It looks like a change to one file.
  spec-patch: It looks like a change to a few files.

  own-criterion: "Given {given}, when it is tested, then the author's criterion holds: {words}"
  own-task: "Given the author's task list, when the work is reviewed, then this is done: {words}"

  given-fix: the fix
  given-version: the fix and the reported setup {version}
  given-step: the fix and the first step {step}
  given-steps: the fix and the steps {steps}
  given-again: the same setup
  when-step: a tester follows the step {step}
  when-last-step: a tester goes on to {step}
  when-code: the code in the report is run
  when-call: "{call} is run as in the report"
  when-repeated: the reported case is repeated
  bug-then-expected: "Given {given}, when {when}, then the result is as expected: {outcome}"
  bug-then-gone: "Given {given}, when {when}, then this no longer happens: {outcome}"
  bug-then-no-error: "Given {given}, when {when}, then this error no longer appears: {outcome}"
  bug-case: "Given the reported case {case}, when it is repeated with the fix, then this no longer happens: {outcome}"
  bug-still-sound: Given the case that works today, {case}, when it is tried again with the fix, then it still works

  signal-test: Given the fix, when {test} runs, then it passes
  signal-place: Given the fix, when the code at {place} runs with the same input, then it does not fail with {failure}
  signal-site: Given the input that failed at {place}, when that code runs again, then it does not fail
  signal-failure: Given the fix, when the step that failed is run again, then {failure} is not reported

  given-load: "{load}"
  given-same: the conditions in the report
  that-case: the reported case
  some-metric: performance
  percentile: "{percentile} latency"
  perf-measure: Given {given}, when a tester measures {subject} before any change, then the {metric} is on record as the baseline
  perf-target: Given {given}, when a tester measures {subject} after the change, then the {metric} meets the target of {target}
  perf-responds: Given the finished change, when a tester measures the {metric}, then {subject} responds in < {target}
  perf-responds-at: Given the finished change, when a tester measures the {metric}, then {subject} responds in < {target} at {load}
  perf-better: Given {given}, when a tester measures {subject} again after the change, then the {metric} is better than {baseline}
  perf-gap: Given {given}, when a tester repeats the comparison after the change, then the gap of {baseline} is closed or explained
  perf-former: Given {given}, when a tester compares {subject} with the earlier {former}, then the {metric} is back at that level or the gap is explained

  security-vector: Given the fix, when an attacker targets {subject}, then {vulnerability} is not exploitable via {vector}
  security-weakness: Given the fix, when an attacker targets {subject}, then {vulnerability} is not exploitable
  affected-code: the affected code
  security-via: Given the fix, when the reported attack is tried, then {vulnerability} is not exploitable via {vector}
  security-harm: "Given the fix, when the reported attack is tried, then this no longer holds: {harm}"
  security-advisory: Given the fixed build, when it is checked against {ids}, then it is not affected

  some-data: the data in question
  compliance-check: a repeatable check of {constraint}, with its result kept as evidence

  reviewed-code: the change
  feedback-followed: Given the review point {direction}, when a reviewer reads {subject} again, then it has been acted on
  feedback-refactor: Given the tests that cover {subject}, when they run after the refactoring, then behaviour is the same as before
