name: component
description: Which kind of coding-agent plugin component a request calls for.
default: SKILL
# If several intents match a strong keyword, the first one listed wins.
precedence: true

intents:
  HOOK:
    description: Enforces a rule whenever an event happens.
    info:
      next_phase: execute
      freedom: low
      layout: [hooks/hooks.json, "scripts/{hook}.py"]
    signals:
      enforcement:
        weight: 2
        keywords: [must, prevent*, enforc*, mandatory, forbid*, hook, hooks, 강제, 반드시, 방지, 차단, 금지, 훅]
      a check:
        keywords: [block, blocks, validat*, check, checks, required, lint*, 검증, 검사, 린트, 필수]
      an event:
        keywords: [before every, before each, after every, after each, whenever, on save, pre commit, before tool use, after tool use, 때마다]

  MCP:
    description: Connects to an outside tool or service.
    info:
      next_phase: execute
      freedom: very low
      layout: [.mcp.json, "scripts/mcp-{name}/"]
    signals:
      an outside system:
        weight: 2
        keywords: [api, apis, mcp, external, server, servers, 서버, 외부]
      a connection:
        keywords: [integrat*, connect*, third party, stateful, 연동, 연결]

  AGENT:
    description: Works through several steps and decides for itself.
    info:
      next_phase: execute
      freedom: medium
      layout: ["agents/{name}.md"]
      frontmatter: [name, description, tools, skills, model]
    signals:
      autonomy:
        weight: 2
        keywords: [autonomous*, automat*, multi step, multistep, agent, agents, subagent*, 자동, 자율, 에이전트, 복합 작업]
      judgement:
        keywords: [analyze*, analyse*, review, reviews, investigate*, decide*, 분석해]

  COMMAND:
    description: A workflow that a person starts.
    info:
      next_phase: execute
      freedom: medium
      layout: ["commands/{name}.md"]
      frontmatter: [description, argument-hint, allowed-tools]
    signals:
      started by a person:
        weight: 2
        keywords: [command, commands, 명령어, 커맨드, 실행]
        regexes: ['(?:^|\s)/[a-z][\w:-]*(?:\s|$)']
      a one-off action:
        keywords: [run, runs, execute*, trigger, on demand, one shot, shortcut, 트리거]

  SKILL:
    description: Knowledge or a method that is useful in many places.
    info:
      next_phase: execute
      freedom: high
      layout: ["skills/{name}/SKILL.md", "skills/{name}/references/", "skills/{name}/scripts/"]
    signals:
      a method:
        weight: 2
        keywords: [methodology, best practice*, guide, guides, guideline*, how to, skill, skills, 방법, 가이드, 스킬, 모범 사례]
      knowledge:
        keywords: [pattern, patterns, approach, knowledge, reference, convention*, 패턴, 지식]

combinations:
  knowledge and automation:
    intents: [SKILL, AGENT]
    # Automating a domain's analysis needs knowledge of that domain.
    keywords: [분석 자동화, 해석 자동화, analysis automation]
    regexes: ['\bautomat\w+ (?:\w+ ){0,3}analysis\b']
  a command that enforces:
    intents: [COMMAND, HOOK]
  an outside tool and its know-how:
    intents: [MCP, SKILL]
  a whole workflow:
    intents: [COMMAND, AGENT, HOOK]
    keywords: [pipeline, pipelines, full workflow, end to end workflow, 파이프라인]

questions:
  - between: [SKILL, AGENT]
    ask:
      en: Should it offer knowledge and guidance (SKILL), or do the work by itself (AGENT)?
      ko: 지식과 가이드를 주면 되나요(SKILL), 아니면 스스로 작업을 해야 하나요(AGENT)?
  - between: [COMMAND, HOOK]
    ask:
      en: Will a person start it (COMMAND), or should an event set it off (HOOK)?
      ko: 사람이 직접 시작하나요(COMMAND), 아니면 이벤트가 생기면 동작하나요(HOOK)?
  - about: HOOK
    ask:
      en: Does it also have to enforce a rule? If so, add a HOOK.
      ko: 규칙을 강제해야 하는 부분도 있나요? 그렇다면 HOOK을 더하세요.
