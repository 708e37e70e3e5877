# What the masker knows about credentials. The services' prefixes and lengths are facts taken from the rules of
# gitleaks 8.30.1 (MIT) and the plugins of detect-secrets 1.5.0 (Apache-2.0), with a few from the services' own manuals.

# A token is a prefix and then at least `least` (and, if given, at most `most`) letters, digits and characters of `also`.
# The prefix stays, so that a reader knows what leaked.
tokens:
  1Password: [{prefixes: ops_eyJ, least: 100, also: +/=_-}, {prefixes: A3-, least: 36, most: 37, also: "-"}]
  Adobe: [{prefixes: p8e-, least: 32, also: _-}]
  age: [{prefixes: AGE-SECRET-KEY-1, least: 50}]
  Alibaba: [{prefixes: LTAI, least: 12, most: 22}]
  Anthropic: [{prefixes: sk-ant-, least: 20, also: _-}]
  Artifactory: [{prefixes: AKCp, least: 60}, {prefixes: cmVmd, least: 59, most: 59}]
  Atlassian: [{prefixes: ATATT3 ATCTT3, least: 60, also: _-=}, {prefixes: ATBB, least: 28, most: 32}]
  AWS: [{prefixes: AKIA ASIA, least: 16}, {prefixes: ABIA ACCA, least: 16, most: 16}, {prefixes: A3T, least: 17, most: 17}]
  AWS Bedrock: [{prefixes: ABSK bedrock-api-key-, least: 28, also: +/=}]
  Brevo: [{prefixes: xkeysib- xsmtpsib-, least: 64, also: "-"}]
  Buildkite: [{prefixes: bkua_, least: 40}]
  CircleCI: [{prefixes: CCIPAT_, least: 40, also: _}]
  ClickHouse: [{prefixes: 4b1d, least: 38, most: 38}]
  Clojars: [{prefixes: CLOJARS_, least: 60}]
  Databricks: [{prefixes: dapi, least: 32, most: 32}]
  Defined Networking: [{prefixes: dnkey-, least: 60, also: _-=}]
  DigitalOcean: [{prefixes: dop_v1_ doo_v1_ dor_v1_, least: 30}]
  Docker: [{prefixes: dckr_pat_ dckr_oat_, least: 20, also: _-}]
  Duffel: [{prefixes: duffel_test_ duffel_live_, least: 40, also: _-=}]
  EasyPost: [{prefixes: EZAK EZTK, least: 54, most: 54}]
  ElevenLabs: [{prefixes: sk_, least: 48, most: 48}]
  Facebook: [{prefixes: EAAM EAAC, least: 100}]
  Figma: [{prefixes: figd_, least: 40, also: _-}]
  Flutterwave: [{prefixes: FLWSECK_TEST- FLWSECK-, least: 12, also: "-"}]
  Fly.io: [{prefixes: fo1_, least: 43, also: _-}, {prefixes: fm1a_ fm1r_ fm2_, least: 100, also: +/=}]
  Frame.io: [{prefixes: fio-u-, least: 60, also: _-=}]
  GitHub: [{prefixes: ghp_ gho_ ghu_ ghs_ ghr_ github_pat_, least: 30, also: _-}]
  GitLab: [{prefixes: glpat- glrt- gldt- glptt- glcbt- glffct- glft- glimt- glagent- gloas- glsoat- GR1348941, least: 20, also: _-.}]
  Google: [{prefixes: AIza, least: 30, also: _-}, {prefixes: GOCSPX-, least: 20, also: _-}]
  Grafana: [{prefixes: glsa_, least: 30, also: _-}, {prefixes: glc_ eyJrIjoi, least: 32, also: +/=}]
  Groq: [{prefixes: gsk_, least: 48}]
  Heroku: [{prefixes: HRKU-, least: 36, also: _-}]
  Hugging Face: [{prefixes: hf_ api_org_, least: 30}]
  Infracost: [{prefixes: ico-, least: 32, most: 32}]
  Intra42: [{prefixes: s-s4t2ud- s-s4t2af-, least: 64}]
  K3s: [{prefixes: K10, least: 80, also: ":"}]
  Langfuse: [{prefixes: sk-lf-, least: 36, also: "-"}]
  LangSmith: [{prefixes: lsv2_pt_ lsv2_sk_, least: 40, also: _}]
  Linear: [{prefixes: lin_api_, least: 40}]
  Mailgun: [{prefixes: key-, least: 32, most: 32, uncertain: true}]
  New Relic: [{prefixes: NRAK- NRII-, least: 27, also: "-"}]
  Notion: [{prefixes: ntn_, least: 40}, {prefixes: secret_, least: 43, most: 43}]
  npm: [{prefixes: npm_, least: 30}]
  NVIDIA: [{prefixes: nvapi-, least: 60, also: _-}]
  Octopus Deploy: [{prefixes: API-, least: 26, most: 32, uncertain: true}]
  OpenAI and OpenRouter: [{prefixes: sk-proj- sk-svcacct- sk-admin- sk-or-, least: 20, also: _-}, {prefixes: sk-, least: 20}]
  Perplexity: [{prefixes: pplx-, least: 48}]
  Pinecone: [{prefixes: pcsk_, least: 60, also: _}]
  PlanetScale: [{prefixes: pscale_tkn_ pscale_oauth_ pscale_pw_, least: 32, also: _-.=}]
  Postman: [{prefixes: PMAK-, least: 50, also: "-"}]
  Prefect: [{prefixes: pnu_, least: 36}]
  Pulumi: [{prefixes: pul-, least: 40, most: 40}]
  PyPI: [{prefixes: pypi-AgE, least: 30, also: _-}]
  ReadMe: [{prefixes: rdme_, least: 70}]
  Replicate: [{prefixes: r8_, least: 37}]
  RubyGems: [{prefixes: rubygems_, least: 48}]
  Scalingo: [{prefixes: tk-us-, least: 48, also: _-}]
  Sentry: [{prefixes: sntrys_ sntryu_, least: 30, also: _-.~+/=}]
  SettleMint: [{prefixes: sm_aat_ sm_pat_ sm_sat_, least: 16}]
  Shippo: [{prefixes: shippo_live_ shippo_test_, least: 40}]
  Shopify: [{prefixes: shpat_ shpca_ shppa_ shpss_, least: 30}]
  Slack: [{prefixes: xoxb- xoxp- xoxa- xoxr- xoxs- xoxe- xoxc- xoxo- xapp-, least: 11, also: _-}]
  Sonar: [{prefixes: squ_ sqp_ sqa_, least: 40}]
  Sourcegraph: [{prefixes: sgp_, least: 40, also: _}]
  Square: [{prefixes: sq0atp- sq0csp-, least: 22, also: _-}, {prefixes: EAAA, least: 60, most: 60, also: _-}]
  Stripe: [{prefixes: sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_, least: 16}, {prefixes: whsec_, least: 24, also: +/=}]
  Supabase: [{prefixes: sbp_ sb_secret_, least: 30, also: _-}]
  Tailscale: [{prefixes: tskey-, least: 30, also: "-"}]
  Tavily: [{prefixes: tvly-, least: 30, also: "-"}]
  Twilio: [{prefixes: SK, least: 32, most: 32, uncertain: true}]
  Typeform: [{prefixes: tfp_, least: 50, also: _-.=}]
  xAI: [{prefixes: xai-, least: 60}]
  Yandex: [{prefixes: AQVN, least: 35, most: 38, also: _-}]

# What stands just before a token, and is not part of its run of letters and digits.
leads: ["Bearer ", "bearer ", ya29., 1//, SG., hvs., hvb., dp.pt., dp.st., dp.sa., dp.ct., dt0c01., sha256~, .atlasv1.]

# Tokens with no prefix. A pattern is tried only on a generated-looking word that is near `keyword` or follows `after`.
# Its group is hidden.
patterns:
  - {service: Airtable, keyword: pat, pattern: 'pat[A-Za-z0-9]{14}\.([a-f0-9]{64})'}
  - {service: Authress, keyword: .acc, pattern: '\.acc[_-][a-z0-9-]{10,32}\.([\w+/=-]{30,})'}
  - {service: Azure AD, keyword: Q~, pattern: '\dQ~([\w~.-]{31,34})'}
  - {service: Cloudflare, keyword: v1.0-, pattern: 'v1\.0-([a-f0-9]{24}-[a-f0-9]{100,})'}
  - {service: Discord, after: ., pattern: '\b[MNO][\w-]{23,25}\.[\w-]{6}\.([\w-]{27,})'}
  - {service: Facebook, keyword: "|", pattern: '\b\d{15,16}\|([\w-]{27,40})\b'}
  - {service: Harness, keyword: at., pattern: '[ps]at\.[\w-]{22}\.([A-Za-z0-9]{24}\.[A-Za-z0-9]{20})'}
  - {service: Mailchimp, keyword: -us, pattern: '([0-9a-f]{32})-us\d\d?\b'}
  - {service: MaxMind, keyword: _mmk, pattern: '_([A-Za-z0-9]{29})_mmk'}
  - {service: Teams, keyword: Webhook, pattern: '/IncomingWebhook/([a-z0-9]{32})'}
  - {service: Telegram, keyword: ":A", pattern: '\d{8,10}:(A[\w-]{34})'}
  - {service: Vault, after: s., pattern: '(?:^|[\s"=:])s\.([A-Za-z0-9]{24})(?:$|[\s"\\])'}

# Addresses whose path is itself a credential.
webhooks: [hooks.slack.com, discord.com/api/webhooks, discordapp.com/api/webhooks, infura.io/v3, alchemy.com/v2]

# Names are compared by their endings, without case or separators.
names:
  # Any value but a placeholder, code or prose.
  password: password passwd passphrase passcode pwd dbpass smtppass requirepass storepass keypass masterauth secret secretkey
    secretaccesskey secretkeybase apikey passwort kennwort senha motdepasse wachtwoord
  # The same, but only as a whole word: REDIS_PASS, not bypass.
  password_words: pass pw psk
  # These may follow such a name: DB_PASSWORD_PROD.
  variants: prod production staging dev test local old new admin root 1 2 3
  # A value of twelve characters or more, with a digit.
  token: token accesskey privatekey accountkey signingkey encryptionkey licensekey masterkey appkey authkey clientkey keydata
    unsealkey dockerconfigjson subscriptionkey sharedkey auth credential credentials creds sessionid sessid amzsignature googsignature
  # A generated-looking value, when one of these words is anywhere in the name...
  hints: key secret token password passwd pass auth credential credentials apikey pat salt pepper sig session sid hmac appid jwt
  # ...or the name ends in a service whose keys have no shape of their own...
  services: adafruit airtable algolia asana atlassian beamer bitbucket bittrex cloudflare codecov cohere coinbase confluent
    contentful datadog discord dropbox etsy facebook fastly finicity finnhub flickr freshbooks gitter gocardless heroku hubspot
    intercom jfrog kraken kucoin launchdarkly linkedin looker mailchimp mailgun mapbox mattermost meraki messagebird netlify
    okta plaid rapidapi sendbird snyk squarespace travis twitch twitter yandex zendesk
  # ...unless the name also has one of these.
  harmless: public pub publishable cache id ids name file path url uri hash sha checksum digest fingerprint idempotency primary
    foreign partition sort row object group routing dedup issue project host gpg address type
  # A password's name in other scripts.
  labels: ontraseña ароль 密码 密碼 パスワード 비밀번호 Hasło hasło
  # These may stand between a name and a value that looks like a password: `password: str = "…"`, `</key><string>…`.
  links: is was provided given confirmation confirm again repeat str string byte bytes from b u some name key value quot basic jwt

# Values that describe a credential instead of being one.
placeholders: "null none nil true false undefined empty blank string boolean number integer required optional missing invalid
  incorrect wrong expired unset hidden redacted masked filtered removed omitted unknown failed denied enabled disabled default
  example password secret token await"

# Short flags that take a credential, by command. `attached` ones take it with no space, as in -pVALUE.
commands:
  - {names: mysql mysqldump mysqladmin mysqlimport mariadb mariadb-dump 7z unrar, flag: p, attached: true}
  - {names: login sshpass twine cqlsh mongo mongosh mongodump mongorestore, flag: p}
  - {names: sqlcmd bcp ipmitool mosquitto_pub mosquitto_sub zip unzip, flag: P}
  - {names: redis-cli valkey-cli, flag: a}
  - {names: ldapsearch ldapadd ldapmodify, flag: w}
  - {names: snmpwalk snmpget, flag: A}
  - {names: curl, flag: u, with_user: true}

# Words after which a password follows with no : or =.
phrases: ["assword", "ASSWORD", "requirepass", "ConvertTo-SecureString", "IDENTIFIED BY", "identified by"]

# Where a word that looks like a password is one, though no name says so. Its line must hold one of the keywords before it,
# and the patterns must match just before and after it. It must also begin with `prefix`, and with `generated` be long and random.
forms:
  # A call's argument after the user's.
  - keywords: [onnect, PDO, auth, Auth, login, Login, redential, _pw_set, WiFi.begin, Minio, NewStatic, jwt.]
    before: '(?i:connect|getConnection|PDO|auth|authenticate|login|credentials?|_pw_set|WiFi\.begin|Minio|NewStatic\w*|jwt\.(?:sign|verify|encode|decode))(?: ?= ?)?\([^()]*, *\\*["'']'
    after: '\\*["'']'
  # A browser test that fills in a field.
  - {keywords: [assword], before: '(?i:password)[]"''\\)]+\.(?:type|fill|send_?[kK]eys)\(\\*["'']'}
  # Commands that take it by position, or joined to the user's name.
  - {keywords: [htpasswd, rabbitmqctl, mc alias], before: '(?:htpasswd -\w*b\w*(?: \S+)?|add_user|change_password|alias set \S+ \S+) \S+ ["'']?', after: '["''`]?(?:$|[\r\n\\]| [^\w/.])'}
  - {keywords: [sqlplus, expdp, impdp, "oracle:thin:"], before: '(?:sqlplus|expdp|impdp)(?: -\w+)* |oracle:thin:'}
  - {keywords: [smbclient, rpcclient], before: '-U ?["'']?'}
  - {keywords: [freerdp], before: ' /p:["'']?'}
  - {keywords: [" -a ", lftp], before: '(?:\bhttps? (?:.* )?-a [\w.@-]+:|lftp .*-u [\w.@-]+,)'}
  - {keywords: [vault login], before: 'vault login '}
  - {keywords: ["echo "], before: 'echo (?:-n )?\\*["'']?(?:\w+:)?', after: '\\*["'']? *\| *(?:sudo -S|(?:sudo )?chpasswd|.*(?:--password-stdin|--with-token))'}
  - {keywords: [mysql, mariadb], before: '(?:mysql|mariadb)\w*\\*["''],.* \\*["'']', after: '\\*["'']', prefix: -p}
  - {keywords: ["/user:"], before: 'net use .*/user:\S+ '}
  # Network devices' settings, and the FTP and POP3 dialogues.
  - {keywords: ["secret ", "password ", snmp-server, option key], before: '(?:username|enable) .*(?:secret|password) \d |snmp-server community |option key [''"]?'}
  - {keywords: ["PASS "], before: '(?:[''"]|> )PASS ', after: '\\r|\r|$'}
  # SQL and a .pgpass file.
  - {keywords: [IDENTIFIED, identified], before: '(?i:identified with \w+ (?:by|as)) \\*["'']'}
  - {keywords: [":5432:"], before: '^[\w.*-]+:5432:[\w*-]+:[\w.-]+:'}
  # Addresses and headers.
  - {keywords: [code=], before: '[?&]code=', generated: true}
  - {keywords: [Signature=, Digest], before: '(?:, ?Signature=|Digest .*response=\\*")', generated: true}
  # Sentences.
  - {keywords: [assword for], before: 'assword for \S+(?: \S+)? is \\*["''`]?'}
  - {keywords: [assword, y key is], before: '(?:assword(?: [a-z]+){1,5}:|[Mm]y key is) \\*["''`]?', generated: true}
  - {keywords: [ogin, og in, ccount, redentials], before: '(?i:log ?in|account|credentials)(?: with| as|:) `?[\w.@+-]+`? / `?'}
