# The main pack: phrases that the type model uses as features, in addition to the words.
#
# A cue is named <type>.<anything>. Training learns how much each cue counts,
# and how much any cue of its type counts, so a phrase or a cue that you add
# takes effect without training. Phrases match whole words in any letter case,
# and 0 stands for any number.
name: type

cues:
  security.advisory: [cve, ghsa, cwe, cvss, rustsec, owasp, security advisory, advisories, dependabot alert, snyk, trivy,
    npm audit, nvd, zero-day, 0day]
  security.weakness: [vulnerability, vulnerabilities, vulnerable, vuln, vulns, exploit, exploits, exploited, exploitable,
    insecure, insecurely, unsecured, not secure, security hole, security issue, security risk, security flaw,
    security problem, security concern, security concerns, security reasons, security bug, attack surface]
  security.attack: [xss, csrf, xsrf, ssrf, xxe, rce, idor, redos, ddos, mitm, cross-site, cross site, sql injection, sqli,
    command injection, code injection, html injection, header injection, prompt injection, script injection, path traversal,
    directory traversal, code execution, privilege escalation, escalate privileges, denial of service, denial-of-service,
    man-in-the-middle, man in the middle, clickjacking, open redirect, session fixation, prototype pollution, brute force,
    brute-force, bruteforce, credential stuffing, account takeover, timing attack, replay attack, buffer overflow, auth bypass,
    authentication bypass, authorization bypass, bypass authentication, user enumeration, sandbox escape, zip slip]
  security.adversary: [attacker, attackers, attack, attacks, malicious, maliciously, hacker, hackers, hacked, compromised,
    malware, phishing, backdoor, ransomware, spoof, spoofed, spoofing, hijack, hijacked, hijacking, tamper, tampering,
    forged, impersonate, breach, intrusion, untrusted, steal, stolen]
  security.review: [pentest, pentester, pentesters, pen test, penetration test, penetration testing, security audit,
    security review, security scan, security researcher, bug bounty, hackerone, responsible disclosure, threat model, harden, hardening]
  security.exposure: [plaintext, plain text, cleartext, clear text, unencrypted, unauthenticated, without authentication,
    without logging in, without auth, unauthorized access, information disclosure, information leak, data leak, leaked,
    sensitive data, sensitive information, world-readable, world readable, publicly accessible, publicly readable,
    hardcoded password, hardcoded secret, hardcoded credentials, other users' data, another user's, someone else's, anyone can]
  security.topic: [security, secure, securely, encrypt, encrypted, encryption, sanitize, sanitized, sanitise, sanitization,
    unsanitized, unescaped, csp, hsts, content-security-policy, content security policy, httponly, 2fa, mfa, two-factor,
    two factor, bcrypt, md5, sha1, cipher, ciphers]
  security.secret: [password, passwords, passphrase, credential, credentials, secret, secrets, private key, api key,
    api keys, access key, access token, tls, ssl, https, certificate, certificates, permissions, privileges]
  security.access: [authentication, authenticate, authenticated, authorization, authorisation, authorized, unauthorized,
    unauthorised, auth, access control, acl, acls, rbac, permission, privilege, privileged, unprivileged, as root, root user,
    sudo, sandbox, sandboxing, sandboxed, seccomp, selinux, apparmor, firewall, whitelist, allowlist, blacklist, captcha,
    lockout, login attempts, failed logins, rate limit, rate limiting, session id, session cookie, same-origin, cors, samesite]
  security.crypto: [crypto, cryptographic, cryptographically, cryptography, decrypt, decryption, gpg, pgp, openpgp, rsa, aes,
    hmac, ecdsa, x509, openssl, nonce, salt, salted, entropy, pbkdf2, argon2, scrypt, signing, checksum, checksums,
    self-signed, keychain, keystore, revoke, revoked, revocation, cert, certs, pinning, constant time, constant-time]
  security.memory: [use-after-free, use after free, double free, out-of-bounds, out of bounds, heap overflow, integer overflow,
    memory corruption, memory safety, unsound, addresssanitizer, asan, fuzzing, fuzzer]
  security.risk: [bypass, bypassed, bypassing, abuse, abused, crafted, arbitrary, inject, injected, injection, unsafe,
    dangerous, sensitive, protect, protection, protected, mitigate, mitigation, threat, trusted, exposes, exposed, disclose,
    disclosure, fingerprinting, spam, dos]

  compliance.law: [gdpr, ccpa, cpra, lgpd, pipeda, dsgvo, rgpd, coppa, ferpa, hipaa, hitech, eprivacy, pecr, psd2, sox,
    sarbanes, glba, nis2, mifid, finra, ofac, itar, aml, kyc, ai act, cyber resilience act, digital services act,
    data protection act, data protection regulation, privacy act, can-spam, tcpa, schrems, cookie law]
  compliance.standard: [pci, dss, soc 2, soc2, iso 27001, iso27001, fedramp, hitrust, fips, cmmc, nist 800, cfr, wcag,
    section 508, vpat, accessibility act, ada compliance, ada compliant, qsa]
  compliance.mandate: [compliance, compliant, comply, complies, complying, noncompliant, regulation, regulations, regulatory,
    regulator, regulators, legislation, legal, legally, law, laws, lawful, lawyer, lawyers, counsel, statutory, mandate,
    mandated, mandates, auditor, auditors, audit requirement, dpo, jurisdiction]
  compliance.privacy: [personal data, personal information, pii, phi, consent, privacy policy, privacy notice, data retention,
    data residency, right to be forgotten, right to erasure, data subject, data protection, dpa, dpia, dsar, baa,
    subprocessor, cardholder data, do not sell, cookie banner]
  compliance.licence: [gpl, agpl, lgpl, gplv2, gplv3, copyleft, license violation, licence violation, copyright, trademark,
    spdx, sbom, licensing, export control]

  signal.trace: [traceback, most recent call last, exception in thread, "caused by:", panicked at, "panic:", goroutine 0,
    stack backtrace, segmentation fault, sigsegv, sigabrt, core dumped, unhandled exception, uncaught, .java:0, .go:0,
    .py:0, .js:0, .ts:0, .rb:0, .rs:0, .kt:0, .cpp:0, .c:0, ", line 0"]
  signal.class: [nullpointerexception, typeerror, valueerror, keyerror, attributeerror, runtimeerror, referenceerror,
    assertionerror, importerror, indexerror, syntaxerror, nomethoderror, illegalstateexception, illegalargumentexception,
    nullreferenceexception, outofmemoryerror, econnrefused, econnreset, etimedout, enoent]
  signal.log: ["error:", "[error]", "fatal:", level=error, level=fatal, "--- fail", "fail:", npm err, exit code 0,
    exit status 0, exited with, build failed]
  signal.alert: [firing, alertname, crashloopbackoff, oomkilled, "severity=", runbook, probe failed, health check failed]

  bug.name: [bug, bugs, buggy, defect, regression, regressed, glitch, broken, broke, breaks]
  bug.fails: [doesn't work, does not work, don't work, do not work, not working, isn't working, aren't working, won't work,
    stopped working, no longer, anymore, fails, failing, failed, fail to, failure, unable to, can't, cannot, won't,
    nothing happens, does nothing, has no effect, used to work, worked before, is down, are down, went down, outage,
    nobody can, no one can, aren't being, isn't being, not being]
  bug.crash: [crash, crashes, crashed, crashing, segfault, segfaults, panic, panics, throws, exception, error, errors,
    hangs, freezes, stuck, deadlock, infinite loop, npe]
  bug.wrong: [wrong, wrongly, incorrect, incorrectly, invalid, unexpected, unexpectedly, inconsistent, corrupt, corrupted,
    garbled, ignored, ignores, disappears, disappear, disappeared, blank, duplicated, twice, misaligned, overlaps, cut off,
    flickers, not showing, not displayed, not shown, not updated, not properly, not correctly, is not, are not, does not, doesn't]
  bug.report: [steps to reproduce, to reproduce, repro, reproduction, reproducible, expected behavior, expected behaviour,
    expected result, expected results, actual behavior, actual behaviour, actual result, actual results, describe the bug,
    current behavior, what happened]

  performance.name: [performance, perf, performant, latency, latencies, throughput, response time, response times, load time,
    startup time, build time, compile time, loading time, scalability]
  performance.slow: [slow, slower, slowly, slowness, slowdown, slows, slowest, sluggish, laggy, lag, lags, lagging, jank,
    janky, stutter, stutters, choppy, takes forever, takes ages, too long to, a long time, very long time, crawling, bottleneck, inefficient,
    inefficiency, inefficiently, suboptimal, slowed, slowing, much longer, takes longer, takes too long, taking too long,
    very long to, degradation, degrades, unresponsive]
  performance.faster: [faster, speed, speedup, speed up, optimize, optimise, optimized, optimizing, optimization,
    optimizations, optimisation, efficient, efficiently, efficiency, accelerate, overhead, expensive]
  performance.resource: [memory usage, memory use, memory consumption, memory leak, memory leaks, leaks memory, leaking memory,
    memory footprint, high memory, much memory, cpu usage, high cpu, "0% cpu", cpu time, allocations, battery drain,
    bundle size, binary size, utilization, contention, n+1, quadratic, full table scan]
  performance.technique: [cache, caching, cached, lazy, lazily, inline, inlined, inlining, vectorize, simd, parallelize,
    in parallel, batching, prefetch, preload, memoize, zero-copy, fast path, hot path, unnecessary, unnecessarily,
    needlessly, wasteful, wasted, wastes, allocation, allocates, reduce, avoid, costly, cheaper]
  performance.load: [memory, ram, cpu, heap, gc, oom, out of memory, leak, leaks, leaking, delay, delays,
    timeout, timeouts, times out, timing out, under load, thousands of, large number of]
  performance.measure: [p50, p90, p95, p99, qps, rps, tps, fps, ttfb, ttft, lcp, benchmark, benchmarks, profiling, profiler,
    flamegraph, flame graph, pprof, load test, per second, req/s, tokens/s, ns/op]
  performance.duration: [0 ms, 0 s, 0 sec, 0 secs, 0 seconds, 0 minutes, 0 mins, takes 0, took 0, taking 0, takes about,
    takes over, takes around, 0x slower, 0x faster]

  prd.name: [prd, product requirements, requirements document, product spec, product brief, feature spec, functional spec, one-pager]
  prd.section: [goals, non-goals, non goals, out of scope, in scope, user stories, success metrics, success criteria,
    functional requirements, non-functional, requirements, personas, target users, milestones, rollout, open questions,
    problem statement, objectives]
  prd.design: [abstract, rationale, drawbacks, prior art, detailed design, unresolved questions, open issues, "owners:",
    "owner:", "author:", "authors:", "author(s)", "status:", last updated, executive summary, timeline, risks, assumptions]
  prd.story: [as a user, as an admin, as a customer, so that i, acceptance criteria, the system shall, the system must,
    users must be able, must be able to, must have]

  feedback.review: [nit, nitpick, code review, design review, architecture review, review comment, review comments,
    review notes, review feedback, reviewer, reviewers, reviewed, retro, retrospective, tech lead, the team said,
    team agreed, feedback from, this pr, your pr, this patch]
  feedback.craft: [rename, extract, refactor, simplify, readability, readable, naming, redundant, unused, duplication,
    magic number, this function, this method, this variable, this line, this class, this comment, this test, coupling]

  idea.name: [feature request, feature, enhancement, proposal, propose, proposed, suggestion, suggest, idea, rfe, wishlist, feat]
  idea.wish: [would be nice, would be great, would be useful, would be helpful, would be cool, would be good, would be awesome,
    would be handy, would be better, it'd be, nice to have, would love, i'd love, i'd like, i would like, we'd like,
    we would like, i wish, what if, how about, can we, could we, please add, please support, could you add, can you add,
    any plans, any plan, should be able, we should, we could, wouldn't it]
  idea.add: [add, adding, support for, allow, implement, provide, expose, introduce, ability to, option to, an option,
    a way to, configurable, customizable]
  idea.form: [solution you'd like, alternatives, motivation, use case, use cases, proposed solution, desired behavior]

  question.name: [question, questions, asking, wondering, curious, clarify, clarification, confused]
  question.how: [how do i, how do you, how do we, how can i, how can we, how to, how does, how should, how would, what is the,
    what's the, what does, where is, where can, where do, which one, why does, why is, should i, do i need, can i, difference between,
    best way, right way, correct way, proper way, recommended way, best practice]
  question.possible: [is it possible, is there a way, is there any, is there a, is this expected, is this normal, is it safe, does it support]
  question.help: [help me, please help, any help, need help, any ideas, any idea, anyone know, does anyone, can anyone,
    can someone, doing wrong, missing something, i'm trying, i am trying, i'm new, i am new, newbie, beginner, thanks in advance,
    any advice, don't understand, can't figure]

  chatter.courtesy: [thanks, thank you, thx, ty, cheers, np, no problem, no worries, you're welcome, congrats,
    congratulations, well done, nice work, great job, good job, kudos]
  chatter.social: [good morning, morning, good night, lunch, coffee, weekend, birthday, lol, haha, brb, ooo, afk, wfh, see you,
    lgtm, sgtm, sounds good, got it, will do, on it, ok, okay]

# These cues nearly always mean what they say, in an issue or in chat, so they share one strong weight per type.
decisive: [security.advisory, security.weakness, security.attack, security.review, compliance.law, compliance.standard,
  performance.name, performance.slow, performance.resource, prd.name]

# Words of a title's tag, such as "[Bug]" or "feature request:". Training hides tags part of the time.
tags: [bug, bugs, report, fix, defect, regression, crash, issue, feature, features, feat, request, fr, rfe, enhancement,
  improvement, proposal, suggestion, idea, rfc, new, question, help, usage, support, performance, perf, security,
  vulnerability, compliance, prd, feedback]

# A text with more of the foreign words than of the English ones is never sure.
english: [the, and, is, are, was, to, of, it, that, this, with, for, not, when, you, we, i, have, has, be, but, can, from,
  should, would, how, what, if, on, at, my, after, there, or, by]
foreign: [el, la, los, las, una, que, por, para, con, del, es, pero, cuando, está, muy, se, al, puedo, funciona, y,
  le, les, une, est, pas, je, dans, pour, avec, sur, ne, du, qui, nous, lorsque, quand, très, et, de, en, un,
  der, die, das, und, ist, nicht, ich, ein, eine, mit, wenn, beim, wird, auf, für, nach, wie, kann, sehr, zu,
  não, uma, quando, ao, da, em, um, il, non, che, di, della, è, sono, het, een, niet, van, wordt, bij,
  nie, się, jest, na, och, inte, att, är, ikke, og, bir, ve, için, bu, yang, tidak, dan, saya, bisa, không, của, khi]
