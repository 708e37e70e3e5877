- body: Pentest finding - SQL injection in /api/search via the q parameter lets an unauthenticated attacker read all customer records (CWE-89, OWASP A03:2021).
  want: {ids: [CWE-89, "A03:2021"], vulnerability: SQL injection, vector: ~q parameter, blast_radius: ~customer records, risk: HIGH, profile: STANDARD, intent: Change, route: Explorer, invoke: [security-review-checklist], scenario: none}
- title: CVE-2021-44228 in log4j-core 2.14.1
  body: Remote code execution through JNDI lookups in logged strings. Upgrade to 2.17.1.
  want: {ids: [CVE-2021-44228], vulnerability: remote code execution, vector: ~JNDI, scenario: E}
- body: stored XSS in the comment field, any admin who views the thread runs the script
  want: {ids: [], vulnerability: ~XSS, vector: ~comment field, blast_radius: ~admin}
- title: Prototype pollution in lodash
  body: See https://github.com/advisories/GHSA-p6mc-m468-83gw and cve-2020-8203.
  want: {ids: [GHSA-p6mc-m468-83gw, CVE-2020-8203], vulnerability: prototype pollution, vector: unknown}
- body: Any logged-in user can download other users' invoices by changing the id in /invoices/{id}
  want: {vulnerability: broken access control, vector: ~id, blast_radius: ~invoices}
- body: We need a security audit before launch
  want: {ids: [], vulnerability: unknown, vector: unknown, blast_radius: unknown}
- body: An AWS secret key was committed to config/prod.yaml
  want: {vulnerability: credential exposure, scope_hints: [config/prod.yaml]}
- body: The SSRF in the webhook tester is being actively exploited in production
  want: {vulnerability: ~SSRF, scenario: A}
- body: A crafted ZIP archive causes a heap overflow in the unpacker, leading to denial of service.
  want: {vulnerability: buffer overflow, vector: crafted ZIP archive}
- body: The password change form has no CSRF token
  want: {vulnerability: ~CSRF}
- body: Path traversal in the filename parameter of /files/download exposes /etc/passwd
  want: {vulnerability: path traversal, vector: filename parameter, blast_radius: ~/files/download}
- title: Security audit finding
  body: The /admin/users endpoint can be called without authentication, so anyone can list every account's email. OWASP A01 Broken Access Control.
  want: {ids: [A01], blast_radius: ~/admin/users}
- body: Dependabot flagged GHSA-jfh8-c2jp-5v3q in minimist 1.2.5, fixed in 1.2.6
  want: {ids: [GHSA-jfh8-c2jp-5v3q], scenario: E}
- body: JWT signatures aren't verified, an attacker can forge a token with alg none and become admin
  want: {blast_radius: ~admin, vulnerability: authentication bypass}
- body: The `next` query parameter on /login is an open redirect
  want: {vulnerability: open redirect, vector: ~next}
- body: The login form has no rate limiting so passwords can be brute-forced
  want: {vulnerability: brute force}
- body: "Audit finding: session cookies are missing the Secure and HttpOnly flags"
  want: {vulnerability: insecure cookie, blast_radius: ~session cookies}
- body: "CVE-2023-4863: heap buffer overflow in libwebp, triggered by a malicious WebP image. We use it in the thumbnailer."
  want: {ids: [CVE-2023-4863], vulnerability: buffer overflow, vector: malicious WebP image}
- body: The avatar URL fetcher can be pointed at internal hosts (SSRF) using the `url` parameter
  want: {vector: ~url}
- body: Passwords are hashed with MD5
  want: {vulnerability: weak cryptography}
- body: Reflected cross-site scripting through the search box on /help
  want: {vector: ~search box, blast_radius: ~/help}
- body: Any signed-in customer can read other customers' orders
  want: {vulnerability: broken access control, ac_candidates: ~then they are refused, never: they can do so}
- title: Prototype Pollution in minimist
  severity: critical
  body: |
    Vulnerable dependency: minimist < 1.2.6 in package-lock.json
    Patched version: 1.2.6
    Advisory: GHSA-xvch-5gv4-984h, CVE-2021-44906, CWE-1321
  want: {scenario: E, ids: [GHSA-xvch-5gv4-984h, CVE-2021-44906, CWE-1321], scope_hints: [package-lock.json]}
- body: The pentest found that the reset token is predictable, which allows account takeover of any user via the /reset endpoint.
  want: {vulnerability: predictable token, vector: ~/reset, blast_radius: ~any user}
- body: CVE-2022-22965 affects our spring-webmvc 5.3.15, need to bump to 5.3.18
  want: {ids: [CVE-2022-22965], scenario: E}
- body: The import feature passes the filename to a shell, so it's vulnerable to command injection by an authenticated user
  want: {vulnerability: command injection, vector: ~filename, blast_radius: ~authenticated user}
- body: XXE in the SAML parser (OWASP A05:2021)
  want: {ids: ["A05:2021"], vulnerability: ~XXE}
- body: Security audit found an IDOR on GET /api/invoices/:id. Any authenticated user can fetch another customer's invoice by incrementing the id.
  want: {vulnerability: ~IDOR, vector: ~id, blast_radius: ~invoice}
- body: Our S3 bucket with customer uploads is publicly readable
  want: {vulnerability: information disclosure}
- body: CVE-2024-3094 backdoor in xz 5.6.0 is in our base image
  want: {ids: [CVE-2024-3094], vulnerability: malicious code}
- title: SQL injection in product search
  body: "The pentest found that the `q` parameter of GET /api/products is concatenated into SQL (CWE-89, OWASP A03:2021). An unauthenticated attacker can dump the customers table. See src/search/query.py."
  want: {ids: ~CWE-89, vulnerability: SQL injection, vector: ~q, blast_radius: ~customers table, scope_hints: ~src/search/query.py, risk: HIGH}
- body: "CVE-2021-44228 affects log4j-core 2.14.1 in the billing service: remote code execution through a crafted User-Agent header. Upgrade to 2.17.1."
  want: {ids: '[CVE-2021-44228]', vulnerability: remote code execution, vector: ~User-Agent, scenario: E, blast_radius: ~billing service}
- body: "Stored XSS: script tags in the comment field run in the browser of any admin who opens the moderation queue."
  want: {vector: ~comment field, blast_radius: ~admin}
- body: Any signed-in customer can read other customers' orders by changing the id in /api/orders/{id}.
  want: {vector: ~id, blast_radius: ~orders}
- body: "GHSA-jf85-cpcp-j695: prototype pollution in lodash before 4.17.12 via defaultsDeep."
  want: {ids: ~GHSA-jf85-cpcp-j695, vulnerability: prototype pollution, vector: ~defaultsDeep}
- body: Our AWS access key was committed to config/prod.env in the public repo. It grants write access to all S3 buckets.
  want: {blast_radius: ~S3 buckets}
- body: The download endpoint accepts ../../etc/passwd as the filename and returns the file.
  want: {vulnerability: path traversal}
- body: The security audit says the login form has no rate limit, so passwords of all accounts can be brute forced.
  want: {vector: ~login form, blast_radius: ~accounts}
- body: "Pentest finding: the change-email form has no CSRF token (CWE-352), so a malicious site can change the address of any logged-in user."
  want: {ids: '[CWE-352]', vulnerability: ~CSRF, blast_radius: ~logged-in user}
- body: "/admin/users can be opened without logging in and shows every customer's email and phone number."
  want: {vector: ~/admin/users}
- body: "Dependabot: cve-2023-45857 in axios 1.5.0 leaks the XSRF token to third-party hosts. Fixed in 1.6.0."
  want: {ids: '[CVE-2023-45857]', scenario: E}
- body: JWTs signed with alg none are accepted by the gateway, letting anyone impersonate any user.
  want: {blast_radius: ~any user}
- body: Passwords are stored as unsalted MD5 in auth/hash.py (OWASP A02).
  want: {ids: ~A02, scope_hints: ~auth/hash.py, blast_radius: ~assword}
- body: The `next` parameter on /login redirects to any external site, which can be used for phishing.
  want: {vulnerability: open redirect, vector: ~next}
- body: Uploading a crafted SVG as an avatar executes JavaScript for everyone who views the profile.
  want: {vulnerability: ~XSS, vector: ~SVG, blast_radius: ~everyone}
- body: A regular member can set role=admin in the PATCH /me body and gets full admin rights.
  want: {blast_radius: ~admin}
- body: "Security audit finding (OWASP A01:2021): support agents can delete any tenant's workspace through DELETE /api/workspaces/:id because the role isn't checked."
  want: {ids: '~A01:2021', vector: ~/api/workspaces, blast_radius: ~workspace}
- body: "CVE-2024-3094: backdoor in xz-utils 5.6.0, which is in our base Docker image. All API servers use it."
  want: {ids: '[CVE-2024-3094]', blast_radius: ~API servers}
- body: Typing ' OR 1=1 -- into the username field logs you in as the first user.
  want: {vulnerability: SQL injection, vector: ~username field}
- body: Session cookies are sent without the Secure and HttpOnly flags, so they can be stolen over plain HTTP.
  want: {vulnerability: ~cookie}
- body: The XML import parses external entities, allowing an attacker to read local files from the server.
  want: {vulnerability: ~XXE, vector: ~XML import, blast_radius: ~local files}
- body: API tokens are written to the access log in clear text, visible to all of engineering.
  want: {vulnerability: ~credential}
- body: We call pickle.loads on the session cookie in web/session.py, which gives RCE to anyone who can set a cookie.
  want: {vector: ~cookie, scope_hints: ~web/session.py}
- body: A single request with a deeply nested JSON body crashes the server; no auth needed. CWE-674.
  want: {ids: '[CWE-674]', vulnerability: denial of service}
- body: "Pentest: reflected XSS on /search via the `term` query parameter (CWE-79). Session tokens of any visitor can be stolen."
  want: {ids: '[CWE-79]', vulnerability: ~XSS, vector: ~term}
- body: CVE-2022-22965 (Spring4Shell) applies to our orders-api, which runs Spring 5.3.15. It allows RCE through data binding.
  want: {ids: '[CVE-2022-22965]', vulnerability: remote code execution, vector: ~data binding}
- body: If I change the invoice number in the URL I can download invoices of other companies.
  want: {blast_radius: ~other companies}
- body: The password reset token is just the user id plus a timestamp, so it can be guessed and any account taken over.
  want: {blast_radius: ~any account}
- body: The ping tool in the admin UI passes the host field straight to a shell, so `; rm -rf` works.
  want: {vulnerability: command injection, vector: ~host field}
- body: "Security audit: Stripe webhooks are accepted without verifying the signature, so anybody can mark an order as paid."
  want: {blast_radius: ~order, scenario: none}
- body: "Vulnerability: path traversal in GET /files?name= lets unauthenticated users read any file on the host (CWE-22)."
  want: {ids: '[CWE-22]', vulnerability: path traversal, vector: ~/files, blast_radius: ~any file}
- body: npm audit flags GHSA-c2qf-rxjj-qqgw (CVE-2022-25883), a ReDoS in semver reachable through the version range users submit.
  want: {ids: ~CVE-2022-25883, vulnerability: ~ReDoS, vector: ~version range}
- body: Our Django debug page is enabled in production and exposes environment variables to anyone who triggers an error.
  want: {blast_radius: ~environment variables}
- body: Display names are inserted into the page as raw HTML, so a user can run script in an admin's session.
  want: {vulnerability: ~XSS, blast_radius: ~admin}
- body: The avatar importer fetches any URL a user supplies, so a tenant can reach internal services behind the firewall.
  want: {scenario: none, vulnerability: ~request forgery, vector: ~URL, blast_radius: ~internal services, risk: HIGH}
- title: Bump axios from 1.5.1 to 1.6.0
  body: Dependabot alert GHSA-wf5p-g6vw-rhxx (CVE-2023-45857). Axios leaks the XSRF-TOKEN cookie in a header sent to any host.
  want: {scenario: E, ids: [GHSA-wf5p-g6vw-rhxx, CVE-2023-45857], profile: STANDARD}
- body: |
    Finding 4 (High): Missing rate limiting
    Location: POST /auth/otp/verify
    Impact: An attacker can guess six-digit codes and take over any account.
    Reference: CWE-307
  want: {scenario: none, ids: [CWE-307], vector: ~/auth/otp/verify, blast_radius: ~any account, scope_hints: ~/auth/otp/verify}
- body: someone committed the AWS secret key to deploy/prod.env in the public repo, it has full access to our backups bucket
  want: {scenario: none, vulnerability: ~credential, vector: ~deploy/prod.env, blast_radius: ~backups bucket, scope_hints: ~deploy/prod.env}
- body: "Audit: session_store.py calls pickle.loads on the cookie value. Insecure deserialization, OWASP A08. Unauthenticated users could run code on the web servers."
  want: {scenario: none, ids: ~A08, vulnerability: ~deserialization, vector: ~cookie, blast_radius: ~web servers, scope_hints: ~session_store.py}
- body: Sending "role":"admin" in the body of PUT /api/profile makes a normal member an administrator.
  want: {scenario: none, vulnerability: ~privilege, vector: ~/api/profile, blast_radius: ~admin}
- body: The password reset link contains a token that never expires and can be reused. Anyone who gets hold of an old email can take over the account.
  want: {scenario: none, vulnerability: ~token, vector: ~reset link, blast_radius: ~take over the account}
- body: Trivy reports CVE-2024-6387 (regreSSHion) in our base image, openssh 9.2p1. Unauthenticated RCE as root on every bastion host. Fixed in 9.8p1.
  want: {scenario: E, ids: [CVE-2024-6387], vulnerability: remote code execution, blast_radius: ~bastion host}
- title: "Bug bounty: subdomain takeover on promo.example.com"
  body: The CNAME points to a deleted bucket, so an attacker can claim it and serve content under our domain to all visitors.
  want: {scenario: none, vulnerability: subdomain takeover, blast_radius: ~visitors}
- body: GET /files?name=../../config/secrets.yml returns the file. CWE-22.
  want: {scenario: none, ids: [CWE-22], vulnerability: path traversal, vector: ~name, scope_hints: ~/files}
- body: Our GraphQL endpoint has introspection on and no depth limit, a deeply nested query takes the API down for everyone
  want: {scenario: none, vulnerability: denial of service, vector: ~nested query, blast_radius: ~everyone}
- body: "pentest: the change-email form has no CSRF token. Affects all logged-in customers."
  want: {scenario: none, vulnerability: ~CSRF, vector: ~change-email form, blast_radius: ~logged-in customers, ids: []}
- body: Support agents can see full API keys of any customer in the admin console
  want: {scenario: none, vector: ~admin console, blast_radius: ~API keys}
- body: "We're under attack right now: credential stuffing against /login in production, about 200 accounts already compromised"
  want: {scenario: A, vulnerability: ~brute, vector: ~/login, blast_radius: ~200 accounts}
- body: Semgrep flags CWE-611 in ImportParser.java, the uploaded XML is parsed with DTDs enabled
  want: {scenario: none, ids: [CWE-611], vulnerability: ~XXE, vector: ~uploaded XML, scope_hints: [ImportParser.java]}
- body: Webhook handler doesn't verify the HMAC signature, so anybody can mark an invoice as paid by posting to /hooks/payments
  want: {scenario: none, vulnerability: ~authentication, vector: ~/hooks/payments, blast_radius: ~invoice}
- body: "HackerOne #2231: by changing account_id in the /api/statements request, a logged-in customer can download any other customer's bank statements."
  want: {scenario: none, vulnerability: ~direct object, vector: ~account_id, blast_radius: ~bank statements}
- body: "npm audit: 1 critical. minimist <1.2.6 Prototype Pollution GHSA-xvch-5gv4-984h. fix available via npm audit fix"
  want: {scenario: E, ids: [GHSA-xvch-5gv4-984h], vulnerability: prototype pollution, vector: unknown}
- body: The S3 bucket with scanned passports allows public listing. Around 40k identity documents could have been read by anyone.
  want: {scenario: none, vulnerability: ~disclosure, blast_radius: ~identity documents, vector: ~S3 bucket}
- body: Security review found that session cookies are missing the Secure and HttpOnly flags on app.example.com
  want: {scenario: none, vulnerability: insecure cookie, vector: ~cookies, blast_radius: ~session cookies}
- body: A display name like <img src=x onerror=alert(1)> executes in the moderator dashboard
  want: {scenario: none, vulnerability: ~XSS, vector: ~display name, blast_radius: ~moderator}
- title: OWASP A01 - admin routes only hidden in the UI
  body: Any authenticated user can call DELETE /admin/users/{id} directly. There is no server-side role check.
  want: {scenario: none, ids: [A01], vulnerability: broken access control, vector: ~/admin/users, blast_radius: ~authenticated user}
- body: We hash passwords with unsalted SHA-1 in auth/legacy.php. If the users table leaks they'd be cracked in hours.
  want: {scenario: none, vulnerability: weak cryptography, scope_hints: [auth/legacy.php], blast_radius: ~users table}
- body: The next param on /login isn't validated, so a phishing link can bounce people to an attacker's site after they sign in (CWE-601).
  want: {scenario: none, ids: [CWE-601], vulnerability: open redirect, vector: ~next param}
- body: CVE-2022-22965 (Spring4Shell) affects spring-beans 5.3.15 in the orders and billing services. Please upgrade to 5.3.18+.
  want: {scenario: E, ids: [CVE-2022-22965], blast_radius: ~orders and billing services}
- body: ffmpeg is invoked with the raw upload filename in media/convert.py, so a name with a semicolon runs arbitrary shell commands on the transcoder
  want: {scenario: none, vulnerability: command injection, vector: ~filename, blast_radius: ~transcoder}
- body: "Security audit finding: JWTs are signed with the secret 'changeme', which is in the repo. Anyone can mint a token for any user, including admins."
  want: {scenario: none, vulnerability: ~credential, blast_radius: ~any user, risk: HIGH}
- body: Reflected XSS on /search through the `q` query parameter. Session cookies of visitors who click a link can be stolen. OWASP A03:2021, CWE-79.
  want: {scenario: none, ids: [CWE-79, "A03:2021"], vulnerability: ~XSS, vector: ~q, blast_radius: ~Session cookies}
- body: "CVE-2023-4863: heap buffer overflow in libwebp. We decode user avatars with it in the image service."
  want: {scenario: none, ids: [CVE-2023-4863], vulnerability: buffer overflow, blast_radius: ~image service}
- body: The sort parameter of the orders report is put straight into the ORDER BY clause, pentesters extracted the whole customers table with it
  want: {scenario: none, vulnerability: SQL injection, vector: ~sort parameter, blast_radius: ~customers table}
- body: "Vulnerability: login responds 'no such user' vs 'wrong password', which lets an attacker find out which emails are registered"
  want: {scenario: none, vulnerability: user enumeration, vector: ~login, blast_radius: ~emails}
- body: Our Kubernetes dashboard is exposed to the internet with no authentication. It has cluster-admin rights.
  want: {scenario: none, vulnerability: ~authentication, vector: ~dashboard, blast_radius: ~cluster-admin}
- body: Bearer tokens are being written to the request logs by middleware/logger.go, and everybody in engineering can read those logs
  want: {scenario: none, vulnerability: credential exposure, vector: ~logs, blast_radius: ~engineering, scope_hints: [middleware/logger.go]}
- body: The mobile app accepts any TLS certificate, so traffic can be intercepted on public wifi
  want: {scenario: none, vulnerability: ~certificate, blast_radius: ~traffic}
- body: "Pen test: uploading a .php file as a profile picture and then visiting it gives a shell on the web server"
  want: {scenario: none, vulnerability: ~upload, vector: ~.php file, blast_radius: ~web server}
- body: GHSA-9wx4-h78v-vm56 reported for requests 2.31.0, moderate. Patched in 2.32.0.
  want: {scenario: E, ids: [GHSA-9wx4-h78v-vm56], vector: unknown}
- body: "Pentest finding (critical): the /api/debug/env route is unauthenticated and dumps environment variables, including the database password."
  want: {scenario: none, vulnerability: ~authentication, vector: ~/api/debug/env, blast_radius: ~environment variables}
- body: "Snyk: CVE-2021-23337 command injection in lodash 4.17.15, reachable via the template function. Upgrade to 4.17.21."
  want: {scenario: E, ids: [CVE-2021-23337], vulnerability: command injection, vector: ~template function}
- body: Users who were removed from a workspace can still read its documents through old links
  want: {scenario: none, vulnerability: broken access control, vector: ~old links, blast_radius: ~documents}
- body: Exported CSVs don't escape cells that start with =, so a malicious contact name runs a formula on the accountant's laptop
  want: {scenario: none, vulnerability: ~injection, vector: ~contact name, blast_radius: ~laptop}
- body: The app can be framed by any site, there's no frame-ancestors policy. An attacker could trick users into clicking Delete account.
  want: {scenario: none, vulnerability: clickjacking, blast_radius: ~Delete account}
- body: "security audit: verbose stack traces are returned to clients on 500 errors in the public API (CWE-209)"
  want: {scenario: none, ids: [CWE-209], vulnerability: information disclosure, blast_radius: ~API}
- body: "The coupon endpoint can be raced: 20 parallel requests redeem one single-use code 20 times"
  want: {scenario: none, vulnerability: ~race, vector: ~coupon endpoint}
- body: Our email validation regex takes exponential time on a crafted address and freezes the signup service
  want: {scenario: none, vulnerability: ~ReDoS, vector: ~crafted address, blast_radius: ~signup service}
- body: OAuth callback doesn't validate the state parameter, allowing login CSRF against any user
  want: {scenario: none, vulnerability: ~CSRF, vector: ~state parameter, blast_radius: ~any user}
- body: An old Jenkins box is reachable from the internet with admin/admin. It holds deploy keys for production.
  want: {scenario: none, vulnerability: ~misconfiguration, blast_radius: ~deploy keys}
- body: The invoice download URL uses sequential ids and doesn't check ownership, so one tenant can fetch another tenant's invoices
  want: {scenario: none, vulnerability: ~access control, blast_radius: ~invoices, vector: ~download URL}
- body: CVE-2024-3094 - backdoored xz 5.6.0 is in our Debian sid build image
  want: {scenario: none, ids: [CVE-2024-3094], vulnerability: malicious code}
- body: A researcher reported that the Host header is trusted when building password reset links, so reset tokens can be sent to an attacker's domain
  want: {scenario: none, vulnerability: ~header, vector: ~Host header, blast_radius: ~reset tokens}
- body: "Security audit: NoSQL injection in the login handler. Passing {\"$ne\": null} as the password signs you in as any user."
  want: {scenario: none, vulnerability: ~injection, blast_radius: ~any user}
- body: CORS on api.example.com reflects any Origin with credentials allowed, so any website can read a signed-in user's data
  want: {scenario: none, vulnerability: ~CORS, blast_radius: ~user's data, vector: ~Origin}
- body: Our Firebase API key and a service account JSON are bundled in the Android APK
  want: {scenario: none, vulnerability: credential exposure, vector: ~APK}
- body: The 2FA step can be skipped by going straight to /dashboard after entering the password
  want: {scenario: none, vulnerability: authentication bypass, vector: ~/dashboard}
- body: Unzipping plugin archives lets entries write outside the plugins directory (CWE-22, GHSA-7p8f-8hjm-wm92)
  want: {scenario: none, ids: [CWE-22, GHSA-7p8f-8hjm-wm92], vulnerability: path traversal, vector: ~plugin archives}
- body: We should schedule a pentest of the new partner API before launch
  want: {scenario: none, vulnerability: unknown, ids: [], risk: HIGH}
- body: User-provided email templates are rendered with Jinja2 without a sandbox; {{ config }} prints our secret key
  want: {scenario: none, vulnerability: template injection, vector: ~email templates, blast_radius: ~secret key}
- body: CVE-2025-29927 lets requests with the x-middleware-subrequest header skip Next.js middleware, which is where our auth lives
  want: {scenario: none, ids: [CVE-2025-29927], vulnerability: ~bypass, vector: ~header}
- body: "Pentest: no account lockout on the admin login, tester tried 10,000 passwords"
  want: {scenario: none, vulnerability: ~rate limiting, vector: ~admin login}
- body: A former employee's personal access token still works and has write access to all repos
  want: {scenario: none, blast_radius: ~all repos, risk: HIGH}
- body: "Vulnerability report: the preview endpoint renders user Markdown with raw HTML allowed, letting scripts run for anyone who opens a shared note"
  want: {scenario: none, vulnerability: ~XSS, blast_radius: ~shared note, vector: ~preview endpoint}
- body: Security audit says we're vulnerable to SQL injection in ReportDao.java where the date filter is concatenated into the query
  want: {scenario: none, vulnerability: SQL injection, scope_hints: [ReportDao.java], vector: ~date filter}
- body: "OWASP A07: session ids don't change after login (session fixation)"
  want: {scenario: none, ids: [A07], vulnerability: ~session}
- body: Redis on the staging network has no password and is bound to all interfaces
  want: {scenario: none, vulnerability: ~authentication}
- body: Insecure direct object reference on GET /api/orders/{id}. Customer names and addresses exposed.
  want: {scenario: none, vulnerability: ~IDOR, vector: ~/api/orders, blast_radius: ~addresses}
- body: "Pentest finding: stored cross-site scripting in the ticket subject. It runs in the browser of every agent who opens the queue. CWE-79."
  want: {scenario: none, ids: [CWE-79], vulnerability: ~XSS, vector: ~ticket subject, blast_radius: ~every agent, risk: HIGH}
- body: CVE-2023-44487 (HTTP/2 rapid reset) affects our nginx ingress. An attacker can exhaust the workers with cancelled streams.
  want: {scenario: none, ids: [CVE-2023-44487], vulnerability: denial of service, vector: ~cancelled streams, blast_radius: ~ingress}
- body: The PDF generator will load file:// URLs from user HTML, so customers can read local files from the render server
  want: {scenario: none, vulnerability: ~request forgery, blast_radius: ~local files}
- body: "Security audit: API tokens are stored unhashed in the api_tokens table"
  want: {scenario: none, vulnerability: credential exposure, blast_radius: ~API tokens, scope_hints: [api_tokens]}
- body: A viewer can call POST /projects/{id}/members and add themselves as owner
  want: {scenario: none, vulnerability: privilege escalation, vector: ~/projects/, blast_radius: ~owner}
- body: "Dependabot: GHSA-3xgq-45jj-v275, ReDoS in cross-spawn < 7.0.5. Bump to 7.0.5."
  want: {scenario: E, ids: [GHSA-3xgq-45jj-v275], vulnerability: ~ReDoS}
- body: "Vulnerability: the magic login link uses Math.random for its token, so it can be predicted and any account taken over"
  want: {scenario: none, vulnerability: predictable token, vector: ~login link, blast_radius: ~any account}
- body: "OWASP A05: the production Django app runs with DEBUG=True and error pages reveal settings to anonymous visitors"
  want: {scenario: none, ids: [A05], vulnerability: ~misconfiguration, blast_radius: ~settings}
- body: Critical CVE-2024-23897 in Jenkins 2.426, upgrade to 2.442
  want: {scenario: E}
- body: Attackers are exploiting the upload bug in production as we speak
  want: {scenario: A}
- body: "Pentest: blind SQL injection in the `category` parameter of /products. An unauthenticated attacker could read the entire database. CWE-89."
  want: {scenario: none, ids: [CWE-89], vulnerability: SQL injection, vector: ~category, blast_radius: ~entire database, risk: HIGH}
- body: CVE-2022-42889 in commons-text 1.9 allows remote code execution through string interpolation. It's used by the notification service. Fixed in 1.10.0.
  want: {scenario: E, ids: [CVE-2022-42889], vulnerability: remote code execution, vector: ~string interpolation, blast_radius: ~notification service}
- body: The link preview feature can be pointed at internal hosts and returns what it finds, including cloud credentials
  want: {scenario: none, vulnerability: ~SSRF, blast_radius: ~credentials}
- body: "Security audit finding: the Slack bot token is hard-coded in notify.sh"
  want: {scenario: none, vulnerability: credential exposure, vector: notify.sh, scope_hints: [notify.sh]}
- body: Changing the org id in the export URL gives you another company's payroll data
  want: {scenario: none, vulnerability: ~IDOR, vector: ~org id, blast_radius: ~payroll data}
- body: Logout doesn't invalidate the refresh token, so a stolen one keeps working for 30 days
  want: {scenario: none, vulnerability: ~session, blast_radius: ~stolen}
- body: A vulnerability in our SAML handling accepts unsigned assertions, letting anyone log in as any employee
  want: {scenario: none, vulnerability: authentication bypass, vector: ~unsigned assertions, blast_radius: ~any employee}
- body: OWASP A02:2021 - backups are encrypted with DES
  want: {scenario: none, ids: ["A02:2021"], vulnerability: weak cryptography, blast_radius: ~backups}
# Where a guess is unsafe, the field is unknown.
- title: Show the password field on the admin form
  body: It would help our admins.
  want: {vector: unknown, blast_radius: unknown}
- title: Session fixation in the gateway
  body: An attacker can take a session via unspecified vectors.
  want: {vector: gateway}
- title: Use after free in the ring buffer
  want: {never: does what was asked}
- title: Denial of service in the decoder
  body: An attacker can exhaust memory by sending a Signed Web Ticket (SWT) header.
  want: {vector: ~(SWT) header}
- title: Denial of service in the relay
  body: A relay can be made to use very large amounts of memory by an attacker.
  want: {vector: unknown}
- body: A man-in-the-middle can drop messages at the start of the handshake.
  want: {vulnerability: man-in-the-middle attack}
