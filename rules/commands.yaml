name: commands
description: What people say to Intake itself, in a Slack mention or a /intake comment.
# A report mistaken for a command is lost, so the patterns match whole messages only,
# and the threshold is high. The examples are model-written.
threshold: 0.85
max_words: 25

entities:
  type:
    values:
      bug: [defect, regression, 버그]
      idea: [feature, feature request, enhancement, suggestion, proposal, 아이디어, 기능 요청]
      prd: [spec, product requirements, requirements document]
      signal: [alert, stack trace]
      performance: [perf, 성능]
      security: [vulnerability, vuln, 보안]
      compliance: [legal, regulatory]
      feedback: [review comment, 피드백]
      question: [support request, 질문]
      chatter: [chat, noise, small talk, 잡담]
  profile:
    values:
      TRIVIAL: [tiny]
      PATCH: [small]
      STANDARD: [medium, normal]
      EPIC: [large, huge, 에픽]
  part:
    values:
      steps: [step, repro, reproduce, reproduction, reproducer, example]
      version: [versions, release]
      expected: [expect, expectation, expectations]
      observed: [happened, happens, actual, error, errors, goes wrong, went wrong]
      missing: [info, information, details, detail, more, context]
  period:
    values:
      day: [today, today's, daily, yesterday, 24 hours, 24h]
      week: [weekly, week's]
      fortnight: [two weeks, 2 weeks]
      month: [monthly, month's]
  repo:
    pattern: '[a-z0-9][a-z0-9-]*/[\w.-]*[\w-]'

intents:
  retype:
    description: Give the item another type.
    regexes:
      - '^(?:(?:no|nope|actually|hmm|i think|wrong)\W+)*(?:(?:this|it|that)(?: one)?(?:.?s| is| should be| looks like| seems like) )?(?:(?:not|isn.t|this isn.t) an? \w+(?: \w+)?\W+(?:but |it.?s |it is |this is )?)?(?:(?:actually|really|just|more|more of|definitely) )*(?:an? )?(?:bug|defect|idea|feature|enhancement|prd|signal|performance|perf|security|vulnerability|compliance|feedback|question|chatter)(?: report| request| issue| problem)?(?:\W+(?:not|rather than|instead of) (?:an? )?\w+(?: \w+)?)?(?:\W+actually)?\W*$'
      - '^(?:(?:please|can you|could you) )*(?:retype|reclassify|relabel|recategori[sz]e)(?: this| it| that)?(?: one| issue)?(?: (?:as|to) .{1,30}| \w+)?\W*$'
      - '^(?:(?:please|can you|could you) )*(?:mark|label|classify|treat|tag|make|change|set|type)(?: this| it| that| the type| type)?(?: one| issue)?:?(?: from \w+)?(?: as| to| into)?(?: an?)? (?:bug|defect|idea|feature|enhancement|prd|signal|performance|perf|security|vulnerability|compliance|feedback|question|chatter)(?: report| request| issue| problem)?(?:\W+(?:please|instead))?\W*$'
      - '^(?:(?:this|it|that)(?:.?s not| is not| isn.t)|not) an? (?:bug|idea|feature request|question|\w+ issue)\W*$'
      - '^(?:please )?(?:(?:change|set|fix|correct) (?:the |its )?type|wrong (?:type|label))\W*$'
    examples:
      - this is actually a bug
      - that's a feature request, not a bug
      - not a bug, it's a question
      - you got the type wrong
      - wrong type, this is a performance problem
      - mark this as security
      - please reclassify it as feedback
      - change the type to idea
      - I'd call this a compliance issue
      - this should have been labelled a question
      - treat it as a bug instead
      - it's really more of an enhancement
      - this was misclassified
      - this is more like a security thing
      - the label is wrong, should be prd
      - switch this from idea to bug
      - that was just chatter
      - can you change this to a signal
      - this one belongs under security
      - I would classify this as performance
      - 이건 사실 버그예요
      - 타입을 질문으로 바꿔줘
    required_slots:
      type:
        entity: "@type"
        # Captures the intended type, not a negated one ("not a bug").
        patterns:
          - '\bfrom (?:an? )?\w+ (?:to|into) (.+)'
          - '^(.*?)(?:\bnot\b|\b\w+n[''’]t\b|\binstead of\b|\brather than\b|$)'
          - '(?:\bnot\b|n[''’]t\b).*?(?:[,;:.—]| - |\bbut\b|\bit.?s\b|\bit is\b)(.+)'
        prompt: "Which type is it: bug, idea, question, feedback, performance, security, compliance, prd, signal or chatter?"

  explain:
    description: Say why the item got its type.
    regexes:
      - '^(?:but |please )?(?:why|how come|how so|explain(?: this| that| it| why| yourself)?|why (?:is )?(?:that|this)|왜요?)(?:\W+please)?\W*$'
      - '^why (?:is|was) (?:this|it|that) (?:(?:labell?ed|classified|marked|tagged) (?:as )?)?(?:an? )?(?:bug|idea|feature|prd|signal|performance|security|compliance|feedback|question|chatter|epic)(?: request| issue)?\W*$'
      - '^why (?:did|do) you (?:think|say|pick|choose|label|classify|mark|call|decide)\b'
    examples:
      - why?
      - why did you label it that way
      - why is this a bug
      - explain your reasoning
      - how did you decide that
      - what makes you think so
      - what's the evidence for this type
      - how sure are you
      - can you explain this classification
      - show me your evidence
      - why that label
      - what did you base that on
      - tell me why you chose that
      - how did you classify this
      - what is your confidence
      - why do you think it's a security issue
      - walk me through your decision
      - explain the label please
      - how come you picked this type
      - 왜 그렇게 분류했어

  file:
    description: Open a GitHub issue for the item.
    regexes:
      - '^(?:(?:please|can you|could you) )*(?:file|log|track|move|put)(?: this| it| that)(?: one)?(?: as)?(?: an? (?:github )?(?:issue|ticket|bug))?(?: (?:in|on|to|into|under|against|at) (?:the )?(?:repo )?(?:\S+/\S+|github)(?: repo\w*)?)?(?:\W+please)?\W*$'
      - '^(?:(?:please|can you|could you) )*(?:file|open|create|raise|make)(?: this| it)? an? (?:github )?(?:issue|ticket)(?: (?:for|from|about) (?:this|it|that))?(?: (?:in|on|under|against|at) \S+)?(?:\W+please)?\W*$'
      - '^file(?: in| to| under)?(?: \S+/\S+)?\W*$'
    examples:
      - file this in acme/shop
      - file this
      - open an issue for this
      - please create a GitHub issue in acme/web
      - turn this into a ticket
      - can you file it under acme/api
      - raise an issue in acme/mobile for this
      - track this on GitHub
      - make an issue out of this thread
      - log this as an issue in acme/billing
      - send this to acme/docs
      - this needs a ticket
      - put it in the acme/infra repo
      - file a bug for this in acme/shop
      - could you open a ticket
      - add this to the issue tracker
      - let's get this filed
      - create an issue from this message
      - convert this to a GitHub issue
      - 이거 이슈로 등록해줘
    required_slots:
      repo:
        entity: "@repo"
        patterns: ['github\.com/([\w-]+/[\w.-]*[\w-])', '(.+)']
        prompt: Which repository should it go in? Answer with owner/name.

  set_profile:
    description: Say how much work the item is.
    regexes:
      - '^(?:(?:please|can you|could you|actually,?) )*(?:make|mark|treat|size|this is|it.?s|that.?s|this should be)(?: this| it| that)?(?: one)?(?: as)?(?: actually| really| just)?(?: an?)? (?:trivial|patch|standard|epic)(?:\W+(?:please|not an? \w+))?\W*$'
      - '^(?:please )?(?:(?:set|change)[ _](?:the |its )?)?profile(?::| to| as)?(?: \w+)?\W*$'
    examples:
      - make this an epic
      - this is trivial
      - set the profile to standard
      - treat it as a patch
      - change the profile
      - this is bigger than that, call it an epic
      - downgrade this to a patch
      - bump it up to standard
      - the profile should be trivial
      - promote this to an epic
      - it's only a patch
      - size this as standard
      - that's not an epic, it's a patch
      - mark it as trivial please
      - use the epic profile
      - wrong profile
      - can you resize this to standard
      - this should be an epic
      - turn this into an epic
      - 이걸 에픽으로 바꿔줘
    required_slots:
      profile:
        entity: "@profile"
        patterns:
          - '\bfrom (?:an? )?\w+ (?:to|into) (.+)'
          - '^(.*?)(?:\bnot\b|\b\w+n[''’]t\b|\binstead of\b|\brather than\b|$)'
          - '(?:\bnot\b|n[''’]t\b).*?(?:[,;:.—]| - |\bbut\b|\bit.?s\b|\bit is\b)(.+)'
        prompt: "Which profile: TRIVIAL, PATCH, STANDARD or EPIC?"

  duplicate:
    description: Close the issue as a duplicate of another.
    # It has no examples, because a guess must not close an issue.
    regexes:
      - '^(?:please )?(?:(?:this is|it.?s|(?:close|closing|mark)(?: this| it)? as) )?(?:an? )?(?:duplicate|dupe?)(?: of|:)? (?:#?\d+|\S+(?:#|/issues/)\d+(?:#[\w-]+)?)(?:,? (?:please|thanks))?[.!]?$'
    required_slots:
      original:
        patterns: ['\b(?:duplicate|dupe?)(?: of|:)? (\S+)']

  approve:
    description: Let coding agents work from the item's text as it is now.
    # It has no examples, because a guess must not put a stranger's text before an agent.
    regexes:
      - '^(?:please )?(?:i )?approved?(?: this| it)?(?: one| issue)?(?: for (?:an |the )?agents?)?(?:,? (?:please|thanks))?[.!]?$'

  unapprove:
    description: Take the approval back.
    regexes:
      - '^(?:please )?(?:(?:unapprove|(?:do not|don.t) approve)(?: this| it)?(?: one| issue)?|(?:withdraw|revoke|remove) (?:the |my )?approval|not approved)(?:,? (?:please|thanks))?[.!]?$'

  # The next five have no examples, because a guess must not write. Their weight outdoes a likeness to another's examples.
  label:
    description: Add some of the repository's labels.
    signals:
      names labels:
        weight: 4
        regexes:
          - '^(?:(?:please|can you|could you) )*(?:label|tag)(?: (?:this|it|that)(?: one| issue)?)?(?: as| with)?:?(?: [^\s,]+(?:,? [^\s,]+|,[^\s,]+){0,7})?\W*$'
          - '^(?:(?:please|can you|could you) )*(?:add|apply) (?:the |an? )?(?:labels?:?(?: \S+){0,8}|(?:\S+ ){1,5}labels?(?: to (?:this|it))?(?:,? please)?)\W*$'
      names a type:
        weight: -4
        regexes:
          - '^(?:(?:please|can you|could you) )*(?:label|tag)(?: this| it| that)?(?: one| issue)?:?(?: as)?(?: an?)? (?:bug|defect|idea|feature|enhancement|prd|signal|performance|perf|security|vulnerability|compliance|feedback|question|chatter)(?: report| request| issue| problem)?(?:\W+(?:please|instead))?\W*$'
      is a sentence:
        weight: -4
        regexes:
          - '^(?:label|tag) (?:\S+ )*?(?:is|are|was|were|does|doesn.t|don.t|isn.t|should|can.t|cannot|fails?|when)\s'
    required_slots:
      labels:
        patterns:
          - '\b(?:add|apply) (?:the |an? )?labels?:? (.+?)(?: to (?:this|it))?(?:,? (?:please|thanks))?[.!?]*$'
          - '\b(?:add|apply) (?:the\b|an?\b)?(.*?) ?\blabels?\b'
          - '^(?:(?:please|can you|could you) )*(?:label|tag)(?: (?:this|it|that)(?: one| issue)?\b)?(?: as\b| with\b)?:?(.*?)(?:,? (?:please|thanks))?[.!?]*$'
        prompt: Which label?

  unlabel:
    description: Take labels off.
    signals:
      names labels:
        weight: 4
        regexes:
          - '^(?:(?:please|can you|could you) )*(?:(?:unlabel|untag|(?:remove|drop|take off) (?:the )?labels?):?(?: \S+){0,8}|(?:remove|drop|take off) (?:the )?(?:\S+ ){1,5}labels?(?: from (?:this|it))?(?:,? please)?)\W*$'
    required_slots:
      labels:
        patterns:
          - '\b(?:unlabel|untag|(?:remove|drop|take off) (?:the )?labels?\b):?(.*?)(?: from (?:this|it))?(?:,? (?:please|thanks))?[.!?]*$'
          - '\b(?:remove|drop|take off) (?:the\b)?(.*?) ?\blabels?\b'
        prompt: Which label?

  priority:
    description: Choose one of the repository's priority labels.
    signals:
      names a level:
        weight: 4
        regexes:
          - '^(?:(?:please|can you|could you) )*(?:(?:set|change|raise|lower|bump) (?:the |its )?)?(?:priority|prio|prioriti[sz]e(?: this| it)?)(?::| to| as| is| =)?(?: [\w/:-]+){0,2}(?:,? (?:please|thanks))?[.!?]*$'
          - '^(?:(?:please|can you|could you) )*(?:(?:make|mark) (?:this|it)(?: as)? |(?:this is|it.?s) |give (?:this|it) )?(?:an? )?(?:p\d|(?:top|high|highest|medium|normal|low|lowest|critical|urgent)[ -]prio(?:rity)?)(?:,? (?:please|thanks))?[.!?]*$'
    required_slots:
      level:
        patterns:
          - '\b(p\d)\b'
          - '\b(top|high|highest|medium|normal|low|lowest|critical|urgent)[ -]prio'
          - '\b(?:priority|prioriti[sz]e(?: this| it)?|prio)\b(?::| to\b| as\b| is\b| =)?(.*?)(?:,? (?:please|thanks))?[.!?]*$'
        prompt: Which priority?

  assign:
    description: Assign the issue to someone.
    signals:
      names a person:
        weight: 4
        regexes:
          - '^(?:(?:please|can you|could you) )*(?:(?:re-?)?assign(?: (?:this|it|that)(?: one| issue)?)?(?: to)?:?(?: @?[\w.-]+)?|(?:give|hand) (?:this|it)(?: one)? to @?[\w.-]+)(?:,? (?:please|thanks))?[.!?]*$'
    required_slots:
      person:
        patterns: ['\b(?:(?:re)?assign|give|hand)(?: (?:this|it|that)\b(?: one\b| issue\b)?)?(?: to\b)?:? ?(\S*?)(?:,? (?:please|thanks))?[.!?]*$']
        prompt: To whom? Answer with a login.

  ask:
    description: Ask the author for what is missing, or for given parts of a report.
    signals:
      asks the author:
        weight: 4
        regexes:
          - '^(?:(?:please|can you|could you) )*ask(?: them| him| her| (?:the )?(?:author|reporter))?(?: (?:for|about|what|which|how)(?: \S+){1,12})?(?:,? please)?\W*$'
          - '^(?:(?:we|this|it) )?(?:needs?|request)[ -](?:more )?(?:info|information|details|repro|(?:repro |reproduction )?steps(?: to reproduce)?)(?:,? please)?\W*$'
    optional_slots:
      what:
        patterns: ['\b(?:for|about) (.+?)(?:,? (?:please|thanks))?[.!?]*$', '\b((?:what|which|how) .+?)(?:,? (?:please|thanks))?[.!?]*$', '\b(?:needs?|request)[ -](.+?)(?:,? please)?\W*$']
      part: {entity: "@part"}

  split:
    description: Propose sub-issues for the issue's requirements.
    regexes:
      - '^(?:(?:please|can you|could you) )*(?:split|break(?: this| it)? (?:up|down))(?: this| it| the prd)?(?: one| issue| prd)?(?: up)?(?: again)?(?: in(?:to)? (?:sub-?issues|issues|tickets|tasks))?(?:\W+(?:please|thanks))?\W*$'

  confirm:
    description: Open the sub-issues that were proposed.
    # It has no examples, because a guess must not open issues.
    regexes:
      - '^(?:(?:yes,?|please) )*(?:split:? )?confirm(?:ed)?(?: (?:the |this )?(?:split|list))?(?: v\d{1,6})?(?:,? (?:without|except|but not)(?: lines?)? \d{1,3}(?:(?:,|,? and)? ?\d{1,3})*)?(?:,? (?:please|thanks))?[.!]?$'
    optional_slots:
      edition:
        patterns: ['\b(v\d+)']
      without:
        patterns: ['\b(?:without|except|but not) (.+)']

  digest:
    description: Sum up what came in.
    # It has no examples, because a report about a product's own digest must stay a report.
    signals:
      asks for the digest:
        weight: 4
        regexes:
          - '^(?:(?:hi|hey|so|please|can you|could you|tell me|show me)\W+)*(?:what(?:.?s| has| have we had)?(?: (?:issues|reports|items))? (?:came in|come in|arrived|was reported|got reported|been reported|was filed|(?:is )?new)|anything new|(?:(?:give|send|show|post)(?: me| us)? )?(?:an? |the |this |last )?(?:(?:daily|weekly|monthly|(?:today|week|month).?s) )?digest)(?:(?: (?:in|for|of|from|over|during|since))?(?: (?:the |this )?(?:last |past )?(?:today|yesterday|day|week|month|fortnight|24 ?h(?:ours)?|\d{1,3} days|(?:two|2) weeks))| since (?:mon|tues|wednes|thurs|fri|satur|sun)day| (?:in|for) [\w.-]+/[\w.-]*[\w-]){0,2}(?:\W+(?:please|thanks))?\W*$'
          - '^(?:(?:please|can you|could you) )*(?:summari[sz]e|sum up|recap|(?:give|send|show) (?:me|us) a (?:summary|recap) of) (?:the |this )?(?:last |past )?(?:today|day|week|month)(?:\W+(?:please|thanks))?\W*$'
    optional_slots:
      period: {entity: "@period"}
      days:
        patterns: ['\b(\d{1,3}) days\b']
      weekday:
        patterns: ['\b((?:mon|tues|wednes|thurs|fri|satur|sun)day)\b']
      project: {entity: "@repo"}

  ignore:
    description: Leave the item alone from now on.
    regexes:
      - '^(?:(?:please|can you|could you|just) )*(?:ignore|skip|mute|stop|leave)(?: this| it| that)?(?: one| issue| thread)?(?: alone| be)?(?:\W+(?:please|thanks))?\W*$'
      - '^(?:please )?(?:don.t|do not) (?:triage|label|touch|classify|comment on) (?:this|it)(?: one| issue| thread)?\W*$'
    examples:
      - leave this one alone
      - ignore this
      - please skip this issue
      - stop commenting here
      - don't touch this one
      - hands off this issue
      - stay out of this thread
      - no need to triage this
      - don't label this
      - mute this thread
      - stop triaging this issue
      - we'll handle this one ourselves
      - never mind this one
      - do not triage this
      - back off, please
      - you can disregard this
      - leave it as it is
      - keep quiet on this one
      - stop updating this
      - 이건 무시해줘

  resume:
    description: Triage the item, also after it was ignored.
    regexes:
      - '^(?:(?:please|can you|could you) )*(?:resume|unignore|unmute|(?:re-?)?triage|classify|(?:take|have) (?:a|another) look(?: at)?|look at)(?: this| it| that)?(?: one| issue| thread)?(?: again)?(?:\W+(?:please|thanks))?\W*$'
      - '^(?:please )?(?:stop ignoring|don.t ignore|do not ignore) (?:this|it)(?: one| issue| thread)?\W*$'
    examples:
      - triage this
      - take a look
      - resume
      - you can pick this one up again
      - stop ignoring this
      - please look at this again
      - start triaging this issue again
      - can you classify this one
      - have another go at this
      - run triage again
      - unmute this thread
      - go ahead and triage it
      - what do you make of this
      - check this one out
      - come back to this issue
      - resume triage please
      - re-run on this issue
      - could you take a look at this thread
      - carry on with this one
      - 이거 다시 봐줘

  help:
    description: List what can be said to Intake.
    regexes:
      - '^(?:help|usage|commands|what can you do|도움말)(?:\W+please)?\W*$'
    examples:
      - help
      - what can you do
      - list your commands
      - how do I use you
      - which commands do you understand
      - show me the commands
      - what can I say to you
      - how does this bot work
      - what are you for
      - who are you
      - what commands are there
      - show help
      - what can I ask you
      - how do I talk to this bot
      - tell me what you can do
      - what are my options here
      - available commands
      - what does this bot do
      - I need the list of commands
      - 뭘 할 수 있어

# Reports and remarks that use a command's words.
off_topic:
  - there is a bug in the invoice page
  - we found a bug in the importer
  - I think this is a bug in the scheduler, jobs run twice
  - login is broken on Safari
  - this is broken again
  - this is slow
  - the importer splits names at the wrong place
  - can someone confirm this?
  - the confirm button does nothing
  - this is urgent
  - it's not working
  - this doesn't work on my machine
  - that's a good point
  - "bug: totals are wrong after a refund"
  - "feature request: dark mode"
  - "idea: let people save their cart"
  - "question: how do refunds work"
  - I have a question about billing
  - I have an idea for the onboarding flow
  - we got feedback from a customer about the search
  - we have a security hole in the upload form
  - performance is bad on the dashboard
  - we need a compliance report for the auditors
  - is this a known bug
  - managers can't approve an expense report
  - the approve button does nothing
  - who can approve this?
  - is this a duplicate of 191?
  - this is not a duplicate of 191
  - is this a bug or am I doing something wrong
  - the type of the field is wrong in the response
  - the label on the button is wrong
  - change the button colour to blue
  - mark orders as paid when the webhook arrives
  - why is the build so slow
  - why does the app crash on start
  - why is this failing
  - why is this test red
  - why did the deploy fail
  - why can't I log in
  - can you explain how the cache works
  - explain the retry logic in the docs
  - how did this get into production
  - what makes the page so heavy
  - the file upload fails for large images
  - this file is missing from the release
  - I can't open the file in src/config
  - there is an issue with payments
  - I have an issue with the installer
  - the tests in api/orders are flaky
  - users can't create a ticket from the portal
  - opening an issue gives a 500
  - log the request id in every handler
  - add this field to the API
  - send an email when the order ships
  - the profile page is blank
  - users can't change their profile picture
  - the last patch broke the search
  - we should patch the server tonight
  - make this faster
  - make this configurable
  - make the header sticky
  - use the standard library for parsing
  - the linter ignores the config
  - the app should ignore empty rows
  - ignore case when searching
  - we should skip this step for guests
  - the worker stops after an hour
  - stop sending duplicate emails
  - don't log passwords
  - the mute button does nothing
  - users leave the page before paying
  - downloads don't resume after a disconnect
  - take a look at the payment errors, they doubled overnight
  - can you take a look at the search, it returns nothing
  - could someone take a look at my pull request
  - have a look at this error in the worker
  - can you look into why the queue is stuck
  - please check the logs, the API is timing out
  - it happened again this morning
  - help, the site is down
  - I need help with the migration
  - can you help me set up SSO
  - the help page is out of date
  - how do I reset my password
  - how do I use the export API
  - how does the billing job work
  - what does this error mean
  - what can I do about this timeout
  - the command fails with exit code 1
  - can you add CSV export
  - please fix this
  - thanks!
  - thank you, that worked
  - hello
  - good morning everyone
  - ok
  - "yes"
  - looks good to me
  - same here
  - any update on this?
  - who is working on this
  - 결제 페이지에서 버그가 발생해요
  - 로그인이 왜 안 되나요
