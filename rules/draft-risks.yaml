# What drafting knows about security findings and compliance mandates.
version: 1

words:
  # Any of these, in the author's own words, keeps analysis out of a public comment.
  security: >-
    vulnerab(le|ility|ilities), vuln(|s), exploit(|s|ed|able|ation), attacker(|s), security (issue|hole|flaw|bug|risk|audit|advisory|problem|concern|report|finding|fix|review), insecure, pentest, pen test, penetration test(|ing), owasp, cvss, zero day,
    xss, csrf, ssrf, xxe, rce, idor, sqli, redos, (sql|command|code|shell|template|header|ldap|prompt) injection, cross site (scripting|request forgery), remote code execution, arbitrary (code|file|command)(|s), (path|directory) traversal, privilege escalation,
    (auth|authentication|authorization|login|2fa) bypass, bypass(|es|ed|ing) (|the) (auth|authentication|authorization|login|2fa|permission), account takeover, open redirect, prototype pollution, denial of service, (buffer|heap) overflow, use after free, man in the middle, malicious(|ly),
    (other|another) (user's|users|customer's|customers|tenant's) (data|account|accounts|invoices|orders|files), data breach, session (hijacking|fixation), without (authentication|authorization)
  # Words that mark a vulnerability in a label, besides the list above: area/security, CVE-assigned.
  security-label: security, sec, cve, ghsa, advisory, embargo(|ed), unsound(|ness)
  # What a template says about where to report a vulnerability.
  security-notice: (do not|dont|never) (report|disclose|file|post) (|a|any) (security|vulnerabilities|vulnerability), if you (|have|think you have) (found|discovered) a (security|vulnerability)
  secret: >-
    password(|s), credentials, secret(|s), (api|aws|secret|private|access|auth|session|signing) (key|keys|token|tokens),
    (bearer|refresh|oauth|github|slack|stripe|deploy|ssh|service account|encryption) (key|keys|token|tokens), connection string(|s), api tokens, bot token(|s)
  leak-place: >-
    repo, repository, git history, (|access|application|build|ci) log(|s), bundle, apk, url(|s), query string, (docker|container) image, source (code|map|maps), config, response(|s), database, local storage, localstorage, gist, wiki
  owasp: owasp
  attacker: (|a|an|any) (|remote|local|unauthenticated|authenticated|malicious) attacker(|s), anyone, anybody, (|a|an|any) (unauthenticated|authenticated|anonymous|malicious|logged in) (user|users|client|caller), any (user|customer), adversary
  harm: >-
    allow(|s|ing), let(|s), can, could, may, lead(|s|ing) to, result(|s|ing) in, expos(e|es|ed|ing), leak(|s|ed|ing), affect(|s|ed|ing), gives, grants, enabl(es|ing), dump(|s), reveal(|s), disclos(es|ing), compromis(e|es),
    (has|have|gain|gains|gained) (|full|admin|root|write|read) access
  damage: >-
    tak(e|es|ing) (over|down), takes (the|our) (api|site|service|server) down, steal(|s), stolen, compromised, hijack(|s|ed), impersonate(|s), exfiltrate(|s|d), as root, (on|for|across|of) (every|all), for everyone, drain(|s), wipe(|s), (is|are) (exposed|affected|at risk|vulnerable), (full|complete) (access|control), locked out, brings down,
    affect(s|ing), (runs|executes|run|execute) (arbitrary|in the|on the|for), (read|reads|write|writes|delete|deletes|download|downloads|modify) (any|arbitrary|all|other), returns (the|all|any|other), expos(es|ed|ing), leak(s|ed|ing),
    extract(s|ed), dump(s|ed), intercept(|ed), (gives|get|gets|got) a (|root|reverse) shell, forge(|d), mint, spoof(|ed), (has|have|with) (admin|root|cluster admin) (rights|privileges|permissions), (log|sign) in as
  exposed-system: service(|s), server(|s), worker(|s), host(|s), app(|s), api(|s), gateway, backend, frontend, container(|s), node(|s), pod(|s), image(|s), site, laptop(|s), machine(|s), browser(|s), device(|s)
  attack-kind: >-
    injection, takeover, bypass, poisoning, spoofing, hijacking, confusion, fixation, smuggling, tampering, forgery, escalation, escape, enumeration, pollution, rebinding, bomb, downgrade, replay, squatting, splitting
  asset: >-
    (customer|user|personal|payment|patient|card|billing) (data|records|details|information|emails|accounts), password(|s), credentials, (session|access|auth|api) (token|tokens|key|keys|cookie|cookies), pii, secrets, private key(|s), invoices, database,
    admin(|s), administrator(|s), (all|other|any|unauthenticated|authenticated|anonymous) (user|customer|tenant)(|s), admin (panel|api|accounts),
    bucket(|s), (customers|users|orders|payments) table, (internal|metadata) (hosts|services|network|service), file system, source code, (all|every|any) account(|s),
    (all|every) (|api|our|production) (server|servers|service|services|hosts|environments), local files, production,
    environment variables, admin's (session|account|browser),
    moderator(|s), support agents, (identity|id) documents, passports, (bank|account) statements, (medical|health) records, email addresses, phone numbers, sessions, cookies, backups, cluster, (ci|build) (runner|runners|server|servers),
    (deploy|ssh|signing|encryption|cloud) keys, (secret|api|reset) (key|keys|token|tokens)
  vector-cue: >-
    via, through, by (sending|passing|supplying|changing|uploading|crafting|submitting|setting|editing|injecting|modifying|manipulating|using|providing|calling|guessing|incrementing),
    if (i|you|they|someone) (change|changes|edit|edits|swap|increment)
  means: with, using
  trespass: other, another, without, arbitrary, any, all, every, bypass, steal, dont have, expos(e|es|ed|ing), leak(|s|ed|ing), affect(s|ed), unauthori(s|z)ed, full access, admin access
  payload: code, command(|s), crate, package, actor(|s), party, activity, intent, purposes
  strangers: (other|another|any|different|every|all) (tenant|user|customer|account|company|organi(s|z)ation|team|patient|employee)(|s|'s), other companies, someone else(|'s), other people(|'s)
  unescaped: unescaped, unsaniti(s|z)ed, (isnt|arent|not|never) (escaped|saniti(s|z)ed|encoded|parameteri(s|z)ed), without (escaping|saniti(s|z)ing|saniti(s|z)ation|encoding), raw, directly, concatenat(ed|es|ion|ing)
  unchecked: (isnt|arent|is not|are not|never|not) (checked|verified|enforced|validated), (doesnt|does not|dont|never) (check|checks|verify|verifies|enforce|validate), (no|missing|without|lacks) (|a|any) (check|checks|validation|verification), without (checking|verifying|validating)
  victim: (everyone|anyone|everybody) who, (any|every|all) (user|users|admin|admins|visitor|visitors|customer|customers) (who|that)
  unnamed: unspecified, unknown, certain, various, specific
  discovery: found (via|through|by), report(|ed) (via|through), disclosed, pulled in, brought in, transitive(|ly), contact
  crafted: >-
    deeply nested, oversized, forged, unsigned, spoofed, (|specially|maliciously) crafted, malicious, malformed, untrusted, unsaniti(s|z)ed, unescaped, (user|attacker) (controlled|supplied),
    uploaded, user (provided|uploaded|submitted), poisoned, tampered, replayed, stolen, dangling, very (long|large), huge
  input: >-
    (any|arbitrary) url, parameter(|s), param(|s), field, header, cookie, query string, form, upload, input, argument, box, filename,
    cookies, headers, fields, (display|file|user|project|team) name, (upload|uploaded) filename, username, bio, search term, redirect url, request body, json body, user agent, referer, origin, (date|search|sort|name|status) filter
  entrance: >-
    link(|s), console, panel, portal, handler, webhook, route, parser, uploader, preview, widget, flow, port, bucket, socket, websocket, template(|s), token(|s), callback, attachment(|s), record, function,
    url, archive(|s), origin, step, field
  door: login, sign in, signup, password reset, search, checkout, (|file|image|avatar) upload(|s), import, (user|) avatars, comments, webhooks, attachments, invites, chat, (plugin|zip|tar) archives, origin
  protection: token(|s), defen(s|c)e, protect(ed|ion), prevent(|s|ed|ing), against, check(|s), avoid, saniti(s|z)ed, escaped

  mandate: >-
    gdpr, dsgvo, rgpd, ccpa, cpra, hipaa, hitech, pci (|dss), pci-dss, sox, sarbanes oxley, soc (1|2), soc2, iso (27001|27701|9001|13485), iso27001, fedramp, ferpa, coppa, glba, lgpd, pipeda, pdpa, popia, pipl, psd2, dora, nis2, eprivacy, e privacy,
    wcag, section 508, can spam, tcpa, kyc, aml, fips, nist, mifid, eidas, (eu|) ai act, digital services act, european accessibility act, general data protection regulation, california consumer privacy act, data protection act, cookie (law|directive), ada,
    nydfs, finra, fisma, cmmc, itar, bipa, vcdpa, pecr, fcra, mica, basel (ii|iii), 21 cfr part 11, uk gdpr, cyber resilience act, digital markets act, schrems ii,
    (|a|l)gpl, (|a|l)gpl(v2|v3|-2.0|-2.1|-3.0), sspl, mpl, apache (2.0|license|licence), apache-2.0, mit licen(s|c)e, (cc|creative commons) by, en 301 549, aoda, eaa, ofac, casl, appi, dpdp, hitrust, cjis, gobd, hds, nacha, psd3, (iso|iec) (27017|27018|22301|62304|42001), app store (|review) guidelines, online safety act
  dismissal: >-
    (isnt|is not|arent|are not|not) (part of|in scope|relevant|affected|covered|about|related|subject to|required|a concern), (doesnt|does not|dont|do not) (apply|cover), out of scope, unrelated, nothing to do with, already (done|covered|handled|compliant|comply|have|did), (done|covered|handled|finished) (already|elsewhere|separately), separate (from|ticket|issue|project), unlike, (like|as) we did, similar to, same as, (last|previous) year(|'s), not (for|because of)
  matter: thing, issue, matter, problem, requirement, request, question, but, related, ticket
  article: article, art, regulation(|s), law, legal, auditor(|s), audit, policy, regulator(|s), counsel, dpo, compliance, standard
  mandate-verb: $say-verb, require(|s), mandate(|s), forbid(|s), prohibit(|s), demand(|s), oblige(|s)
  ruling: >-
    only (lets|allows|permits), require(|s|d), (not|isnt|arent) (allowed|permitted|legal|lawful), illegal, unlawful, prohibit(s|ed), forbid(s|den), mandatory, obliged, obligated, entitled, right to, expects, wants,
    only (tls|encrypted|authori(s|z)ed|approved), (is|are) allowed
  bearing: appl(y|ies) to us, (comes|come|came|goes|enters) into (force|effect), takes effect, subject to, in scope (for|of), (audit|assessment|review) (is|starts|begins), coming up
  paperwork: letter, notice, list
  say-verb: say(|s), said, state(|s), told us
  empty-demand: compl(y|iant|iance), conform, adhere
  data: >-
    (personal|customer|user|patient|health|card|cardholder|payment|financial|account|biometric|location|analytics|sensitive|employee|student|medical|transaction) (data|information|records|details|info), pii, phi, ephi, (|credit) card numbers, pan(|s), cvv(|s),
    (email|ip) address(|es), phone numbers, social security numbers, ssn(|s), (audit|access|application|server) logs, backups, recordings, invoices, passwords,
    (patient|medical) (chart|charts), (chat|broker) messages, chat (logs|transcripts), (audit|login|consent) (records|events), (call|session) recordings, contracts, tax records, cardholder names, dates of birth, photos, cvs, resumes, diagnosis codes, lab results
  high-stakes: >-
    pci, hipaa, phi, ephi, sox, cardholder, card (number|numbers|data), cvv, (health|patient|medical|biometric) (data|records|information), ssn(|s), social security, children, minors, fines, fined, penalt(y|ies), breach, lawsuit, violat(ion|ing|es),
    (all|every) (|of our|our) (systems|services|databases|system|service), across (all|every|our|the), (all|every) (|of their|their|the) (personal|user|customer) data,
    coppa, kids, (patient|patient's) chart(|s)
  compliance-topic: $data, consent, privacy, cookie(|s), delet(e|ed|ion), eras(e|ed|ure), encrypt(|ed|ion), retain(|ed), retention, audit, anonymi(s|z)(e|ed), opt (in|out), tracking, licen(s|c)e(|s), log(s|ged)
  personal: $data, data, account(|s), record(|s), information, profile(|s), user(|s), log(|s), email(|s)

patterns:
  exposed-secret:
    - (leak|leaks|leaked|leaking|exposed|exposes|exposing|hardcoded|hard-coded|committed|plaintext) ~3 $secret
    - $secret ~4 (leaked|leaks|exposed|committed|hardcoded|hard-coded|logged|plain-text|plaintext|cleartext|clear-text)

# {subject} in a criterion is the endpoint, page, field or file that the finding names.
weaknesses:
  - {name: SQL injection, words: "sql injection(|s), sqli, cwe-89", when: ["(or-1|1=1|union-select|drop-table) +(field|parameter|input|typing|entering|box|form|param)", "(sql) +$unescaped", "(concatenated|concatenates|interpolated|interpolates|unescaped|unsanitized|unsanitised) ~8 (sql|query)", "(sql|query|queries) ~6 (concatenation|concatenating|interpolation)"], criterion: "Given input that holds SQL syntax, when it reaches {subject}, then it is bound as a value and the query's meaning does not change"}
  - {name: cross-site scripting (XSS), words: "xss, cross site scripting, (script|html) injection, cwe-79", when: ["(alert|onerror|onload|script-tag|script-tags|javascript-url) +(executes|executed|fires|pops|pops-up|runs) +(name|field|comment|title|bio|input|message|profile|description|svg|page|dashboard) !(shell|sql|cron|build)", "(html|markup|script|innerhtml|dangerouslysetinnerhtml|onerror) +$unescaped !sql", "(script-tag|script-tags|onerror) +(runs|run|executes|executed|rendered|alert)", "(script|scripts|javascript) ~10 (runs|run|executes|executed|execute) ~4 (browser|browsers|page|victim)", "(executes|execute|runs|run|inject|injects) ~1 (javascript|script|scripts|js) ~6 (everyone|anyone|browser|browsers|victim|admin|admins|visitors|viewer|page|users)", "(rendered|renders|echoed|reflected|displayed) ~4 (unescaped|without-escaping|unsanitized)"], criterion: "Given script markup that was entered through {subject}, when it is displayed, then it appears as text and no script runs"}
  - {name: cross-site request forgery (CSRF), words: "csrf, xsrf, cross site request forgery, cwe-352", criterion: "Given a request forged by another site, when it reaches {subject}, then it is refused and nothing changes", when: ["(malicious|another|other|third-party|attacker's) (site|page|website) +(submit|trigger|post|change|behalf) +(logged-in|signed-in|victim|victim's)"]}
  - {name: server-side request forgery (SSRF), words: "ssrf, server side request forgery, cwe-918, a10:2021", when: ["(fetches|fetch|downloads|requests|calls|loads|follows) ~2 (any|arbitrary|whatever|user-supplied|attacker-controlled) (url|urls|address|host)", "(url|urls|webhook|webhooks) +(internal-services|internal-hosts|internal-network|metadata-service|metadata-endpoint|localhost) +(reach|point|pointed|hit|probe|scan|access|fetch)", "(fetches|fetch|requests|request) ~8 (internal|metadata) (hosts|host|services|service|network|urls|addresses|endpoint)"], criterion: "Given an address inside the network, when it is supplied to {subject}, then the server does not fetch it"}
  - {name: command injection, words: "(command|shell|argument) injection, cwe-78, cwe-77", when: ["(runs|run|execute|executes|inject) ~1 (shell|os|system) (command|commands)", "(shell|subprocess|os.system|exec) +$unescaped !(sql|html)", "(passed|passes|concatenated|interpolated) ~6 (shell|os.system|exec)"], criterion: "Given input that holds shell syntax, when it reaches {subject}, then no extra command runs"}
  - {name: path traversal, words: "(path|directory) traversal, zip slip, local file inclusion, lfi, cwe-22, etc/passwd, ../../etc/passwd, ../../../etc/passwd, /etc/passwd, cwe-23", when: ["(filename|file-name|path) +(outside|dot-dot) +(directory|folder|root) +(read|write|overwrite|escape|download)", "(read|write|download|overwrite) ~2 (files|file) outside"], criterion: "Given a path that climbs out of its folder, when it reaches {subject}, then nothing outside the folder is read or written"}
  - {name: insecure direct object reference (IDOR), words: "idor, insecure direct object reference(|s), bola, cwe-639", when: ["(changing|incrementing|guessing|swapping|editing) ~1 $name +$strangers", "(changing|incrementing|guessing) ~3 (id|ids) ~10 (other|another|someone|anyone)"], criterion: "Given a signed-in user, when they ask {subject} for someone else's record, then they are refused"}
  - {name: authentication bypass, words: "(auth|authentication|login|2fa|mfa) bypass, bypass(|es|ing) (|the) (auth|authentication|login|2fa|mfa), (missing|broken|without|has no|is no|with no) authentication, (signature|signatures|token|tokens) (isnt|arent|is not|are not) (verified|validated|checked), cwe-287, cwe-306, cwe-288, cwe-290, cwe-347, a07:2021, (has|have|with|needs) no password", when: ["(2fa|mfa|otp|login|verification|authentication) ~4 (skipped|bypassed|circumvented)", "(skip|bypass|circumvent) ~2 (2fa|mfa|otp|login|verification)", "(unauthenticated|anonymous) +(can|access|reach|read|call) +(endpoint|api|admin|page|panel|$endpoint) !(injection|xss|crafted|overflow|rce|execution|traversal|denial|crash)", "(signature|signatures|password|otp|jwt) +$unchecked", "(accessible|reachable|reached|accessed|open|opened|viewed|downloaded|read|available|called|call|access|works|exposed) ~3 without ~1 (login|logging-in|signing-in|auth|token|password|credentials)", "(doesnt|does-not) (require|check) ~1 (login|auth|authentication)", "(jwt|jwts|token|tokens) ~6 (alg-none|unsigned|forged)", "(expired|unsigned|forged|invalid|revoked) ~1 (jwt|jwts|token|tokens|signature|signatures) ~2 accepted", "(requires|needs) no (login|auth|authentication)", "(anyone|attacker|attackers) ~2 (impersonate|log-in-as)"], criterion: "Given a caller with no valid credentials, when they try {subject}, then they are refused"}
  - {name: privilege escalation, words: "privilege escalation, escalation of privilege(|s), (escalate|elevate) (|their) privileges, elevation of privilege, cwe-269, cwe-250, cwe-266", when: ["(makes|turns|promotes|elevates|upgrades) ~5 (an-admin|an-administrator|into-admin|to-admin|to-owner|a-superuser)", "(change|set|edit|raise) (their|his|her|my) own (role|roles|permissions)", "(make|promote|grant) (themselves|himself|herself|itself) ~2 (admin|admins|administrator|owner)", "(become|becomes|gain|gains|get|gets|obtain) ~2 (admin|root|administrator|superuser) !(page|panel|email)", "(regular|normal|ordinary|non-admin|unprivileged|low-privileged|read-only) ~2 can ~8 (admin|administrator)"], criterion: "Given an account with few rights, when it tries {subject}, then it gains no more"}
  - {name: broken access control, words: "(broken|improper|missing|incorrect) (access control|authori(s|z)ation), (authori(s|z)ation|permission|access control) bypass, (other|another) (user's|users|customer's|customers|tenant's) (data|account|accounts|invoices|orders|files|records), cwe-862, cwe-284, cwe-285, cwe-863, a01", when: ["(no|missing|without|lacks) ~3 (role|permission|authorization|authorisation|ownership|tenant|access) (check|checks|filter)", "(any|every) (authenticated|logged-in|signed-in) user can +(admin|delete|other|all)", "(role|roles|permission|permissions|ownership|owner|tenant) +$unchecked", "$strangers +(can|could|able|lets|allows) +(see|view|read|edit|delete|access|download|modify|change|cancel|list) !(script|javascript|xss|impersonate|csrf|injection|sql|malicious-site|brute|overflow|execute|crafted|traversal)", "can ~1 (see|view|read|edit|delete|access|download|modify) ~2 (other|another|someone-else's|anyone's) ~2 (tenant|tenants|user|users|customer|customers|company|organization|account|accounts|team|teams)", "(no|missing|without|doesnt|not|never) ~1 (ownership|permission|permissions|authorization) (check|checks)", "(doesnt|not|never) (check|checks|verify) ~3 (owns|ownership|belongs|permission|permissions)"], criterion: "Given a user without the right to it, when they try {subject}, then they are refused"}
  - {name: open redirect, words: "open redirect(|s|ion), unvalidated redirect, cwe-601", when: ["(redirect|redirects|redirected) ~4 (any|arbitrary|external|attacker) ~2 (site|sites|url|urls|domain|domains|host)"], criterion: "Given a target on another site, when it is supplied to {subject}, then the browser is not sent there"}
  - {name: XML external entity injection (XXE), words: "xxe, xml external entit(y|ies), cwe-611, external entit(y|ies)"}
  - {name: insecure deserialization, words: "(insecure|unsafe|untrusted) deseriali(s|z)ation, deseriali(s|z)ation (of untrusted|vulnerability), cwe-502", when: ["(pickle|pickle.loads|yaml.load|unserialize|objectinputstream|deserializes) +(untrusted|user|cookie|request|attacker|uploaded)"]}
  - {name: prototype pollution, words: "prototype pollution, cwe-1321"}
  - {name: template injection, words: "template injection, ssti, cwe-1336", when: ["(jinja|jinja2|twig|handlebars|freemarker|velocity|erb|liquid) +(user-provided|user-supplied|user-input|user-controlled|sandbox) +(rendered|evaluated|renders|evaluates)"]}
  - {name: header injection, words: "(header|crlf) injection, response splitting, cwe-113, cwe-93, host header (injection|poisoning)", when: ["host-header +(trusted|reset|links|poison|spoofed)"]}
  - {name: request smuggling, words: "request smuggling, cwe-444"}
  - {name: regular expression denial of service (ReDoS), words: "redos, regular expression denial of service, catastrophic backtracking, cwe-1333", when: ["(regex|regexp|regular-expression) +(hang|hangs|cpu|exponential|backtracking)"]}
  - name: credential exposure
    words: cwe-798, cwe-532, cwe-522, credential (leak|leakage|exposure), cwe-256, cwe-312, cwe-259
    when: ["$secret +(log|logs|repo|repository|url|bundle|git|history) +(written|printed|visible|appears|appear|pushed|checked-in|included|shows-up|end-up|ends-up)", "$secret +(clear-text|plain-text|cleartext|plaintext|unencrypted)", "(leak|leaks|leaked|leaking|exposed|exposes|hardcoded|hard-coded|committed|plaintext) ~3 $secret", "$secret ~4 (leaked|exposed|committed|hardcoded|hard-coded|logged|plain-text|plaintext|cleartext)", "$secret +(unhashed|not-hashed|unmasked|base64)"]
    criterion: Given the secrets in {subject}, when someone looks where they were exposed, then none is readable there and those already exposed no longer work
  - {name: session hijacking, words: "session (hijacking|fixation), cwe-384, cwe-613", when: ["(logout|log-out|sign-out) ~3 (invalidate|revoke|end|clear) ~3 (token|tokens|session|sessions) +(doesnt|not|never|fails)", "(session|sessions) +(logout|log-out|password-change|password-reset) +(valid|invalidated|active|works)"]}
  - {name: insecure cookie, words: "insecure cookie(|s), httponly, samesite, secure flag, cwe-614, cwe-1004"}
  - {name: missing rate limiting, effect: true, words: "(no|missing|without) rate limit(|s|ing), cwe-307, (isnt|not) rate limited, unlimited (attempts|tries|guesses)"}
  - {name: malicious code, effect: true, words: "backdoor(|ed), malware, malicious (code|package|crate|dependency), supply chain (attack|compromise), typosquat(|ting)"}
  - {name: predictable token, effect: true, words: "(predictable|guessable) (token|tokens|id|ids|session), cwe-330, cwe-338", when: ["(token|tokens|code|codes|link|links) +(guessed|guessable|predictable|sequential|predicted)"]}
  - {name: reusable token, effect: true, words: "replay attack(|s), cwe-294, cwe-640", when: ["(token|tokens|link|links|code|codes|otp|jwt|jwts) +(never-expire|never-expires|dont-expire|doesnt-expire|do-not-expire|does-not-expire|no-expiry|reused|reusable|replayed|more-than-once)"], criterion: "Given a token that was used or has aged, when it is presented to {subject}, then it is refused"}
  - {name: subdomain takeover, words: "subdomain takeover, dangling (cname|dns)"}
  - {name: man-in-the-middle attack, words: "man in the middle, mitm, cwe-300"}
  - {name: cleartext transmission, words: "cwe-319", when: ["(over|via|using) (plain-http|http|unencrypted|cleartext) +(password|passwords|credentials|token|tokens|login|cookie|cookies|card)"]}
  - {name: mass assignment, words: "mass assignment, cwe-915"}
  - {name: unrestricted file upload, words: "(unrestricted|arbitrary) file upload, cwe-434", when: ["(upload|uploaded|uploading) +(php|executable|webshell|web-shell|any-file-type)"]}
  - {name: CORS misconfiguration, words: "cors misconfiguration, (permissive|wildcard) cors, cwe-942", when: ["(cors|access-control-allow-origin) +(any-origin|all-origins|wildcard|reflects)"]}
  - {name: injection, words: "(nosql|ldap|xpath|log|csv|prompt) injection"}
  - {name: clickjacking, words: "clickjacking, x frame options, cwe-1021"}
  - {name: brute force, words: "brute forc(e|ing|ed), credential stuffing", when: ["(guess|try|tries) ~3 (codes|passwords|pins|otps) +(attacker|unlimited|lockout)"]}
  - {name: user enumeration, words: "(user|username|account|email) enumeration, cwe-203, cwe-204", when: ["(reveals|tells|different) +(account|email|username) +(exists|exist|registered)"]}
  - {name: timing attack, words: "timing (attack|attacks|side channel), side channel, cwe-208, constant time"}
  - {name: weak cryptography, words: "md5, sha1, sha-1, weak (crypto|cryptography|cipher|ciphers|hash|hashing|encryption), insecure (random|randomness|hash|cipher), cwe-326, cwe-327, cwe-328, cwe-916, unsalted, cryptographic failure(|s), a02, ecb, rc4, 3des, (static|hardcoded|fixed) iv", when: ["(tls|ssl) +(outdated|deprecated|weak|obsolete)"]}
  - {name: improper certificate validation, words: "(improper|missing|no) certificate (validation|verification), cwe-295, insecureskipverify", when: ["(certificate|certificates) +$unchecked"]}
  - {name: use after free, words: "use after free, double free, dangling pointer, cwe-416"}
  - {name: buffer overflow, words: "(buffer|heap) (overflow|overrun|overread), out of bounds (read|write|access|memory), cwe-120, cwe-125, cwe-787, out of bound (read|reads|write)"}
  - {name: integer overflow, words: "integer (overflow|underflow), cwe-190"}
  - {name: type confusion, words: type confusion}
  - {name: data race, words: "data race(|s), race condition, toctou, cwe-362, cwe-367"}
  - {name: remote code execution, effect: true, words: "rce, remote (code|command) execution, log4shell"}
  - {name: code execution, effect: true, words: "code (execution|injection), (execute|run) arbitrary (code|commands), cwe-94"}
  - {name: memory unsafety, effect: true, words: "memory (corruption|safety|unsafety), unsound(|ness), undefined behavio(r|ur), uninitiali(s|z)ed memory"}
  - {name: denial of service, effect: true, words: "denial of service, dos, ddos, (resource|memory|stack|cpu) exhaustion, (unbounded|excessive|uncontrolled) (memory|resource|cpu|recursion), (infinite|endless) loop, cwe-400, cwe-674, cwe-770, cwe-835, zip bomb, billion laughs, decompression bomb", when: ["(take|takes|bring|brings|knock|knocks) ~3 (down|offline) +(request|requests|query|input|attacker|payload|upload|anyone)", "(crash|crashes|hang|hangs|panic|panics|exhaust|exhausts|take-down|takes-down) +(server|service|process|memory|worker) +(request|input|attacker|crafted|payload|packet|message|upload)"]}
  - {name: account takeover, effect: true, words: account takeover}
  - {name: information disclosure, effect: true, when: ["(bucket|buckets|blob|container|index|directory|backup|backups|database|dashboard) +(public-listing|directory-listing|public-read|no-password|anyone-can-read|anyone-can-download|public-access|indexed-by)", "(response|responses|api|endpoint) ~3 (includes|returns|contains|exposes) +(password-hash|password-hashes|ssn|ssns|internal|private|other-users) !(error|should)", "(readable|accessible|visible|downloadable|open|exposed) (by|to) (anyone|everyone|anybody|the-public|the-internet)", "(stack-trace|stack-traces|debug|internal) ~6 (exposed|shown|returned|leaked) ~2 (users|clients|public|response)", "(bucket|buckets) ~2 (public|open)", "(leaks|exposes|reveals|discloses) ~4 $asset"], words: "(publicly|world) (readable|accessible|exposed|visible), open to the (internet|public), (information|data|info) (disclosure|leak|leakage|exposure), sensitive (data|information) exposure, cwe-200, cwe-209, privacy leak"}
  - {name: broken access control, effect: true, words: "a01:2021"}
  - {name: weak cryptography, effect: true, words: "a02:2021"}
  - {name: injection, effect: true, words: "a03:2021, a03"}
  - {name: vulnerable dependency, effect: true, words: "a06:2021, cwe-1104, cwe-1395, vulnerable and outdated components"}
  - {name: missing security logging, effect: true, words: "a09:2021, cwe-778"}
  - {name: security misconfiguration, effect: true, words: "a05:2021, a05, (missing|no) (csp|content security policy|hsts), security misconfiguration, (default|factory) (password|credentials), debug (page|endpoint), debug mode (is on|is enabled|enabled), missing security headers"}

# A brief finding that names no weakness gets the first entry for which it has a word from every group of cues.
signs:
  - {name: SQL injection, cues: ["sql, (order by|where) clause, query, queries, database", "$unescaped, straight into, interpolat(es|ed|ion|ing), string (formatting|building), f string, sprintf, single quote, apostrophe, sqlmap, inject(|s|ed|ing)"]}
  - {name: command injection, cues: ["shell, subprocess, os.system, exec, child_process, system command(|s), bash", "$unescaped, straight (into|to), interpolat(es|ed|ion|ing), semicolon, backticks, metacharacters, inject(|s|ed|ing), user input"]}
  - {name: cross-site scripting (XSS), cues: ["script(|s), javascript, js, html, svg, markup, onerror, innerhtml, v html", "$unescaped, execut(e|es|ed), run(|s), render(s|ed), inject(|s|ed|ing), fires, alert", "browser(|s), page, view(|s|er|ers|ing), open(|s), visit(|s|or|ors), admin(|s), comment(|s), profile, field, preview, name"]}
  - {name: server-side request forgery (SSRF), cues: ["url(|s), webhook(|s), fetch(|es), proxy, link preview(|s), unfurl(|s|ing), pointed at", "internal (host|hosts|service|services|network|ip|ips|address|addresses|endpoints), local files, metadata, localhost, private (ip|ips|network|addresses), intranet, vpc"]}
  - {name: path traversal, cues: ["path(|s), filename(|s), file name(|s), archive(|s), zip, tar, folder, directory", "dot dot, outside (the|of|its), escap(e|es|ing), (any|arbitrary) file(|s), parent (directory|folder), climb(|s)"]}
  - {name: unrestricted file upload, cues: ["upload(|s|ed|ing)", "php, .php, jsp, .jsp, .exe, executable(|s), (web|a) shell, webshell, any (file|extension), file type(|s), extension"]}
  - {name: user enumeration, cues: ["no such user, unknown (user|email), not registered, (are|is) registered, exist(|s), have an account, has an account, valid (usernames|emails)", "log in, login, sign in, reset, signup, sign up, forgot", "different(|ly), vs, versus, tell(|s), reveal(|s), find out, work out, learn, discover, distinguish"]}
  - {name: improper certificate validation, cues: ["certificate(|s), cert(|s), tls, ssl, hostname", "accept(|s) (any|all|self signed|invalid), trust(|s) (any|all), verif(y|ication) (is|set to|) (off|disabled|false|skipped), (skip|skips|disable|disables|ignore|ignores), $unchecked, intercept(|ed)"]}
  - {name: open redirect, cues: ["redirect(|s|ed), return url, next param(|eter), bounce(|s)", "phishing, (any|arbitrary|external|another|other|attacker's|evil|malicious) (site|sites|domain|domains|url|host), $unchecked"]}
  - {name: cross-site request forgery (CSRF), cues: ["(another|other|malicious|third party|attacker's|any) (site|page|website), cross (site|origin), forged, hidden form", "logged in, signed in, victim(|'s), on behalf, cookie(|s), without (their|the user's) (knowledge|consent)"]}
  - {name: credential exposure, cues: ["$secret, token(|s), key(|s), connection string, .env", "$leak-place, hard coded, hardcoded, plain text, plaintext, slack, screenshot", "in, into, to, contain(|s), include(|s), print(|s|ed), written, ship(|s|ped), embed(|s|ded), expos(es|ed), leak(s|ed), found"]}
  - {name: missing rate limiting, cues: ["attempts, tries, guess(|es|ed|ing), requests per", "unlimited, no (limit|lockout|throttling|captcha), (never|not) (locks|locked|throttled|limited), as many, without (|any) limit, thousands of"]}
  - {name: missing rate limiting, cues: ["no (|account) (lockout|throttling|captcha), not throttled", "login, log in, sign in, password(|s), code(|s), otp"]}
  - {name: authentication bypass, cues: ["skip(|s), bypass(|es|ed|ing), (get|gets) (past|around), circumvent(|s)", "auth, authentication, login, sso"]}
  - {name: session hijacking, cues: ["session(|s), token(|s)", "(after|on) (logout|log out|logging out|a password (change|reset)), changing (the|their|your) password, deactivated, not (invalidated|revoked|rotated|regenerated)", "still, remain(|s), stay(|s), keep(|s), valid, not (invalidated|revoked|rotated|regenerated)"]}
  - {name: privilege escalation, cues: ["admin(|s), administrator(|s), root, owner, superuser", "(regular|normal|ordinary|basic|any|read only|standard|low privilege) (user|users|member|members|account|accounts), viewer(|s), guest(|s), non admin(|s), themselves", "become(|s), promot(e|es), escalat(e|es), gain(|s), grant(|s), make(|s), perform, can"]}
  - {name: broken access control, cues: ["$strangers, (doesnt|dont|do not|does not) (own|belong), not (theirs|their own), across tenants, cross tenant, (arent|not) (a member|members), private (project|projects|repo|repos|documents|messages), removed from", "see(|s), view(|s), read(|s), edit(|s), delete(|s), access(|es|ed), download(|s), return(|s), show(|s), fetch, list(|s), open"]}
  - {name: authentication bypass, cues: ["no (auth|authentication|login|password), without (|a|any) (auth|authentication|login|logging in|signing in|password|token|credentials), unauthenticated, not (logged|signed) in, skip(|s|ped) (|the) (2fa|mfa|otp|login|second factor), (any|empty|blank) password", "route, endpoint, anyone, access(|ed|ible), reach(|ed|able), call(|ed), open, expos(es|ed), log in, sign in, get in, accept(|s|ed), work(|s), can"]}
  - {name: clickjacking, cues: ["framed, iframe(|s|d), frame ancestors", "(any|another|other|malicious|attacker's) (site|page|origin), trick(|s|ed), overlay, invisible"]}
  - {name: formula injection, cues: ["csv(|s), spreadsheet(|s), excel, xlsx", "formula(|s), macro(|s)"]}
  - {name: race condition, cues: ["race(|d|s), racing, parallel requests, concurrent requests, simultaneous(|ly)", "twice, times, double, multiple, more than once, balance, limit"]}
  - {name: security misconfiguration, cues: ["default (login|password|credentials|account|settings), admin/admin, root/root, debug (mode|console|toolbar), directory listing, introspection", "internet, public(|ly), production, enabled, reachable, still, expos(es|ed)"]}
  - {name: weak cryptography, cues: ["encrypt(|s|ed|ion), hash(|es|ed|ing), cipher(|s), rsa, tls, random, math.random", "weak, outdated, broken, (512|1024) bit, no salt, not salted, crack(|ed), obsolete, deprecated, same (key|iv|nonce)"]}
  - {name: denial of service, cues: ["crash(|es), hang(|s), exhaust(|s), out of memory, oom, unresponsive, 100% cpu, pins the cpu", "attacker(|s), anyone, unauthenticated, crafted, malformed, single request, one request, oversized, no (size|depth) limit"]}
  - {name: remote code execution, cues: ["(run|runs|execute|executes|executed) (|their own|any|arbitrary) (code|commands), (get|gets|gives|got|obtain) a (|root|reverse) shell, eval", "attacker(|s), anyone, remote(|ly), server(|s), user(|s), input"]}
  - {name: information disclosure, cues: ["expos(e|es|ed|ing), leak(|s|ed|ing), reveal(|s), disclos(e|es|ed), visible, public(|ly), return(|s), include(|s), show(|s)", "stack trace(|s), internal (ip|ips|paths|hostnames), $data, source (code|maps), version number(|s), emails, hash(|es), .git, debug"]}

# What a mandate asks for. {data} is the data that the text names and {period} its length of time.
obligations:
  - name: keep out of logs
    cues: ["$data, email(|s), name(|s), token(|s), password(|s)", "log files, in (|the|our) logs, (sentry|datadog|splunk), error reports, crash reports"]
    when: ["(not|never|no|stop|remove|mask|masked|redact|redacted|forbids|prohibits|scrub) ~10 (logs|logged|logging|log-files) !(leave|outside|region|audit-log|audit-logs|retain|retained|retention|kept|days|months|years)", "(logs|logging) ~4 (not|never) (contain|include)", "$data ~5 (in|into|to) ~2 (logs|log-files) !(audit|retain|retained|retention|kept|days|months|years|access)", "(logs|logging) ~2 $data !(audit|retain|retained|retention|kept|days|months|years|access|who|must|should)"]
    verify: a search of the logs for {data} after a test run
    criterion: Given a request that carries {data}, when the logs are searched afterwards, then none of it is readable there
  - name: mask
    when: ["(mask|masked|masking|redact|redacted|truncated|pseudonymized|pseudonymised) !(logs|logged|logging)", "(last|first) (four|4|six|6) digits !(logs|logged|logging)", "(display|show|shown|displayed) +(last-four|last-4) !(logs|logged|logging)"]
    verify: a check of every screen and export that shows {data}
    criterion: Given a screen or export that shows {data}, when it is opened, then the full value cannot be read
  - name: never store
    when: ["(not|never|forbids|prohibits|stop|cannot) ~2 (store|stored|storing|persist|persisted) !(longer|days|months|years|outside|unencrypted|plain|plaintext|without|before|until|unless)"]
    verify: a scan of every store for {data}
    criterion: Given a request that carries {data}, when every store is scanned afterwards, then none of it is found
  - name: erase in time
    when: ["(delete|deleted|deletion|erase|erased|erasure) ~14 within", "within ~10 (delete|deleted|deletion|erase|erased|erasure)"]
    verify: an erasure test that looks for {data} in every store after {period}, with the deletion in the audit log
    criterion: Given a request to erase {data}, when the limit of {period} is reached, then none of it can be found in any store
  - name: expire
    cues: ["retention, purg(e|ed|ing), expire(|d), (too|so) long, forever, indefinitely, no longer than", "$personal, recordings, messages, documents"]
    when: ["(delete|deleted|purge|purged|remove|removed|anonymized|anonymised) ~8 (after|older-than)", "(kept|keep|retain|retained|store|stored) ~6 (longer-than|more-than|at-most|maximum)"]
    verify: a data retention check that finds none of {data} older than {period}
    criterion: Given {data} older than {period}, when the retention check runs, then none of it remains
  - name: retain
    cues: ["retention, retain(|ed), keep, kept, archiv(e|ed), preserv(e|ed)", "years, months"]
    when: ["(retain|retained|keep|kept|preserve|preserved|archive|archived|stored|held) ~8 (for|at-least) !(only|currently|longer)"]
    verify: a data retention check that retrieves {data} recorded up to {period} ago
    criterion: Given {data} recorded up to {period} ago, when an auditor asks for it, then all of it can be retrieved
  - name: erase
    cues: ["delet(e|ed|ion|ing), eras(e|ed|ure), remov(e|ed|al), forget, wipe(|d)", "(on|upon|their|user|customer) request(|s), request(s|ed) (it|that|to), ask(|s|ed), clos(e|es|ed|ing) (their|an|the) account, right to, article 17, art 17"]
    when: ["(erasure|be-forgotten)", "data ~2 (deleted|erased) ~2 request", "(delete|deletion|erase) ~1 (their|my|his|own|all) ~2 $personal", "$personal ~3 (deleted|erased|removed) (on|upon) ~1 request", "(account|data) deletion", "(deletion|delete) (request|requests)"]
    verify: an erasure test that looks for {data} in every store, with the deletion in the audit log
    criterion: Given a person who asks for erasure, when the request is completed, then none of {data} can be found under their name in any store
  - name: protect in transit
    cues: ["tls, ssl, https, http, ftp, plain email", "accept(|s), allowed, only, must, unencrypted, insecure, disable(|d), (has|have) to"]
    when: ["(encrypt|encrypted|encryption) ~6 in-transit !at-rest", "(sent|send|transmitted|transferred) ~3 (unencrypted|encrypted|plain-http|clear-text) !at-rest", "(use|require|requires|enforce|over|need|needs|with|to) (tls|https)"]
    verify: a connection test that shows encryption in transit for {data}
    criterion: Given a connection that carries {data}, when it is inspected, then it is encrypted
  - name: rotate
    when: ["(rotate|rotated|rotation|rotating|changed) +(key|keys|secret|secrets|password|passwords|credentials|certificates) +(every|annually|yearly|quarterly|rotation|rotate|rotated)"]
    verify: a rotation record that shows the age of every key and credential in use
    criterion: Given the keys and credentials in use, when their ages are listed, then none is overdue for rotation
  - name: restore
    when: ["(backup|backups|recovery) +(restore|restored|restoring|tested|test|drill) !(delete|deleted|erase|erased|erasure)"]
    verify: a restore test from a backup, with its date and result on record
    criterion: Given the latest backup, when it is restored to an empty system, then {data} is complete and the test is on record
  - name: encrypt
    when: ["(encrypt|encrypted|encryption|unencrypted|tokenized|tokenize) !(rotated|rotate|rotation|in-transit|tls|https|sent|send|transmitted|transferred)", "(encrypt|encrypted|encryption) ~8 at-rest", "(unreadable|plain-text|plaintext|cleartext|clear-text) +(stored|store|storage|table|database|disk|backups) !(logs|logged|logging)"]
    verify: an inspection of storage that shows encryption at rest for {data}
    criterion: Given the storage that holds {data}, when it is read without the key, then nothing in it is legible
  - name: cookie consent
    cues: ["cookie(|s), tracker(|s), tracking, pixel(|s), analytics, hotjar", "accept(|s|ed|ing), agree(|s|d), banner, reject, permission, consent(|s|ed)"]
    when: ["(cookie|cookies|tracking|analytics|trackers) ~12 (consent|opt-in)", "(consent|opt-in) ~12 (cookie|cookies|tracking|analytics|trackers)", "cookie (banner|notice)"]
    verify: a fresh browser session that shows no optional cookie or tracker before consent
    criterion: Given a visitor who has not consented, when they open the site, then no optional cookie or tracker is set
  - name: opt out
    when: ["(opt-out|unsubscribe|do-not-sell)", "(withdraw|revoke) ~2 consent"]
    verify: an opt-out test, with the choice and its time on record
    criterion: Given a person who has opted out, when that use would next happen, then they are left out of it
  - name: consent
    cues: ["consent(|s|ed), permission, agree(|s|d|ment), opt in, opted in", "marketing, collect(|s|ed|ing), record(|s|ed|ing), shar(e|es|ed|ing), process(|es|ed|ing), send(|s|ing), track(|s|ed|ing)"]
    when: ["(obtain|ask|collect|record|get|require|requires|explicit|give|without|before) ~4 consent", "consent (checkbox|form|record|records|before|from|first)", "(need|needs|must|parental|user|prior|informed) ~2 consent", "(never|not|havent|didnt|without) ~1 (opted-in|opt-in|opting-in|consented|agreed)", "(double-opt-in|pre-ticked|pre-checked|prechecked)"]
    verify: a consent record, with its time, for each person whose data is used
    criterion: Given a person who has not consented, when they use the product, then none of {data} is collected or used
  - name: audit trail
    cues: ["who (did|changed|accessed|viewed|approved|made), trace, track, history, evidence of, record of", "change(|s|d), access(|es|ed), action(|s), edit(|s|ed), view(|s|ed)"]
    when: ["audit (log|logs|trail|trails|logging)", "(log|logged|record|recorded) ~3 (access|accessed|who)", "(access|change|changes|action|actions) ~8 (logged|recorded|audited)", "(traceable|auditable|attributable|tamper-proof|tamper-evident)", "(every|each|all) ~8 (be|is|are|get) (logged|recorded|audited)", "(logged|recorded) with ~3 (user|timestamp|who|actor)", "(record|log|trail|history) of who"]
    verify: an audit log entry, with who and when, for each test action
    criterion: Given an action that must be traceable, when the audit log is read, then it shows who did it and when
  - name: portability
    cues: ["export, copy, download, machine readable", "(their|his|her|own) (|personal) (data|information), everything we hold"]
    when: ["(portability|subject-access|dsar)", "(export|download|copy-of) ~2 (their|my|own|personal) ~2 $personal", "(right|request|requests) (to-know|of-access)"]
    verify: an export for a test account, compared with what is stored about it
    criterion: Given a person who asks for their data, when the export is delivered, then it holds all of {data} stored about them
  - name: residency
    cues: ["(eu|eea|europe|germany|canada|australia|india|china|uk|us) (region|regions|data center|data centre|servers), in country, cross border, overseas, abroad, transfer(|s|red) to the us", "$personal, stored, hosted"]
    when: ["(residency|data-localization)", "(outside|out-of) ~1 (eu|eea|europe|region|country)", "(stay|remain|stored|hosted|kept|leave) ~2 (eu|eea|europe|region|country)", "(stored|hosted|kept|processed) ~1 (on|in) ~1 (servers|data-centres|data-centers) (in|within)"]
    verify: an inventory of the regions that store and process {data}
    criterion: Given {data}, when its stores and backups are listed, then all are in the permitted region
  - name: accessibility of colours
    when: ["(contrast) +(ratio|text|colour|color|colours|colors|wcag)"]
    verify: an accessibility audit that measures the contrast of the affected text
    criterion: Given the affected pages, when the contrast of their text is measured, then it reaches the required ratio
  - name: accessibility of media
    when: ["(captions|subtitles|transcripts|alt-text|text-alternative|text-alternatives)"]
    verify: an accessibility audit that lists images and videos with no text alternative
    criterion: Given someone who cannot see an image or hear a video, when they reach it, then its content is there as text
  - name: accessibility
    when: ["(wcag|accessibility|screen-reader|screen-readers)", "(keyboard|aria|focus-order|focus-indicator|voiceover|nvda) +(navigable|reachable|accessible|operable|label|labels|navigation|usable|users)"]
    verify: an accessibility audit, with a keyboard and a screen reader
    criterion: Given someone who uses only a keyboard or a screen reader, when they use the affected pages, then they can complete every task
  - name: revoke access
    when: ["(revoke|revoked|remove|removed|disable|disabled|keep) +(access|account|accounts) +(leave|leaves|leaving|ex-employees|former|terminated|offboarding|offboarded)", "(revoke|revoked|removed|disabled|deprovisioned) +(access|account|accounts) +(termination|departure|last-day|contractors|leavers|left)", "(terminated|departed|departing|leavers|former|ex) ~2 (lose|retain|keep|have) ~1 access"]
    verify: an access review that compares active accounts with the list of leavers
    criterion: Given someone who has left, when they try their old account, then they are refused
  - name: correct
    when: ["(rectification|rectify)", "(correct|amend) (their|my|own) ~2 $personal"]
    verify: a correction made for a test account, and then found in every store
    criterion: Given a person who corrects {data}, when it is next read from any store, then it shows the new value
  - name: second factor
    when: ["(mfa|2fa|multi-factor|two-factor|two-step|strong-customer-authentication)"]
    verify: a sign-in test with a password alone, and an access review that lists accounts without MFA
    criterion: Given an account that the rule covers, when it signs in with a password alone, then it is refused until a second factor is given
  - name: licence notices
    when: ["(attribution|attributions|notice|notices|credit|credits|copyright|licence-text|license-text|license-file) +(licence|license|licences|licenses|licensed|open-source|third-party|apache|mit)"]
    verify: a licence scan of the release, compared with the notices that it ships
    criterion: Given a release, when its third-party components are listed, then each has its licence notice with it
  - name: licence terms
    when: ["(gpl|agpl|lgpl|sspl|copyleft|gplv2|gplv3|gpl-2.0|gpl-3.0|agpl-3.0|agplv3|lgpl-2.1)", "(licence|license|licences|licenses|licensed) +(dependency|dependencies|library|libraries|package|packages|font|fonts|sbom)"]
    verify: a licence scan of the release's dependencies
    criterion: Given a release, when its dependencies' licences are scanned, then none forbids the way that it is shipped
  - name: access control
    cues: ["only (|be) (visible|accessible|available|seen|viewed|read), (visible|accessible|available) only, any (staff|employee|engineer|user), shared (account|accounts|login|logins|password), role based, minimum necessary", "see, view, access, read, visible, accessible, use"]
    when: ["(restrict|restricted|limit|limited) ~4 access", "access ~6 (restricted|limited|reviewed)", "access (review|reviews|recertification)", "(least-privilege|need-to-know)", "only +(authorized|authorised) +(access|view|see|read)", "(not|no|never|only) ~2 (write|direct|admin|standing|production) access"]
    verify: an access review, and a test with an account that does not qualify
    criterion: Given an account that does not meet the access rule, when it tries to reach {data}, then it is refused
  - name: notice
    when: ["(add|create|need|needs|missing|write|publish|link|update) ~4 privacy (policy|notice|page|statement)"]
    verify: a comparison of the published privacy notice with the data that is collected
    criterion: Given a visitor, when they look for the privacy notice, then they can reach it and it says what is collected and why
  - name: report a breach
    when: ["(notify|notified|report|reported|inform|notification) ~10 (breach|breaches)", "(breach|breaches) ~8 (notify|notified|reported|notification)"]
    verify: a breach drill, with the time of each notice on record
    criterion: Given a simulated breach, when it is detected, then the required notices go out in time and are on record
  - name: check age
    when: ["age (verification|gate|check)", "(verify|check) ~3 age"]
    verify: a sign-up test with an under-age account
    criterion: Given someone under the age limit, when they try to sign up, then the age check stops them or asks for a parent's consent
  - name: check identity
    when: ["(verify|verified|verification) ~4 identity", "identity (verification|check|checks)"]
    verify: a test with an unverified account, and the record of each identity check
    criterion: Given a customer whose identity is not verified, when they try a restricted action, then they are refused
  - name: anonymize
    when: ["(anonymize|anonymise|anonymized|anonymised|anonymization|anonymisation|pseudonymize|pseudonymise) !(after|older-than)"]
    verify: an inspection of {data} that finds nothing that identifies a person
    criterion: Given {data} after anonymisation, when it is inspected, then nothing in it identifies a person
  - name: separate duties
    when: ["(segregation|separation) of duties", "(approved|approval|reviewed) ~3 (second|another|different) (person|approver|engineer|reviewer)", "(approved|approval|reviewed|review|sign-off|signed-off) ~3 (someone-other|somebody-other|someone-else|second-person|peer|independent)", "(approve|merge|deploy) (their|his|her) own", "four-eyes"]
    verify: an audit log that shows a second person's approval for each change
    criterion: Given a change that nobody else has approved, when its author tries to apply it, then they are refused
  - name: end idle sessions
    when: ["(session|sessions|log-off|logged-out|logoff) ~10 (inactivity|idle)"]
    verify: a test that leaves a session idle for {period}
    criterion: Given a session that has been idle for {period}, when it is used again, then the user has to sign in again
