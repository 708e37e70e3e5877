version: "2"
run:
  timeout: 20m
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, misspell, nilerr, unconvert, usestdlibvars, wastedassign]
  settings:
    depguard:
      rules:
        # The layers of docs/architecture.md. Each imports only itself and earlier ones;
        # the fifth (internal/app, internal/ops and cmd) may import them all.
        layer-1:
          list-mode: lax
          files:
            - "${base-path}/internal/wire/**"
            - "${base-path}/internal/text/**"
            - "${base-path}/rules/**"
            - "!$test"
          allow: [
            intake/internal/wire, intake/internal/text, intake/rules,
          ]
          deny: [{pkg: intake, desc: a layer imports only itself and earlier ones}]
        layer-2:
          list-mode: lax
          files:
            - "${base-path}/internal/config/**"
            - "${base-path}/internal/engine/**"
            - "${base-path}/router/**"
            - "!$test"
          allow: [
            intake/internal/wire, intake/internal/text, intake/rules,
            intake/internal/config, intake/internal/engine, intake/router,
          ]
          deny: [{pkg: intake, desc: a layer imports only itself and earlier ones}]
        layer-3:
          list-mode: lax
          files:
            - "${base-path}/internal/learn/**"
            - "${base-path}/internal/load/**"
            - "${base-path}/internal/bus/**"
            - "${base-path}/internal/store/**"
            - "!$test"
          allow: [
            intake/internal/wire, intake/internal/text, intake/rules,
            intake/internal/config, intake/internal/engine, intake/router,
            intake/internal/learn, intake/internal/load, intake/internal/bus, intake/internal/store,
          ]
          deny: [{pkg: intake, desc: a layer imports only itself and earlier ones}]
        layer-4:
          list-mode: lax
          files:
            - "${base-path}/internal/connector/**"
            - "${base-path}/connectors/**"
            - "${base-path}/worker/**"
            - "!$test"
          allow: [
            intake/internal/wire, intake/internal/text, intake/rules,
            intake/internal/config, intake/internal/engine, intake/router,
            intake/internal/learn, intake/internal/load, intake/internal/bus, intake/internal/store,
            intake/internal/connector, intake/connectors/, intake/worker,
          ]
          deny: [{pkg: intake, desc: a layer imports only itself and earlier ones}]
        engine-does-no-io:
          files: ["${base-path}/internal/engine/**", "!$test"]
          deny:
            - {pkg: os, desc: "the engine does no I/O; that belongs in internal/load"} # and os/exec
            - {pkg: net/http, desc: "the engine does no I/O; that belongs in internal/load"}
        raw-nats:
          files:
            - $all
            - "!$test"
            - "!${base-path}/internal/bus/**"
            - "!${base-path}/internal/store/**"
            - "!${base-path}/internal/testkit/**"
            - "!${base-path}/examples/**"
          deny: [{pkg: github.com/nats-io/nats.go, desc: use internal/bus or internal/store}]
        one-list-of-connectors:
          files:
            - $all
            - "!$test"
            - "!${base-path}/cmd/intake/**"
            - "!${base-path}/connectors/**"
            - "!${base-path}/internal/testkit/**"
          deny: [{pkg: intake/connectors/, desc: "only cmd/intake names a connector; use internal/connector"}]
        # Go itself keeps a connector's internal packages from the others.
        connectors-stand-alone:
          files: ["${base-path}/connectors/**", "!$test"]
          deny:
            - {pkg: intake/connectors/alerts$, desc: no connector imports another}
            - {pkg: intake/connectors/github$, desc: no connector imports another}
            - {pkg: intake/connectors/slack$, desc: no connector imports another}
            - {pkg: intake/worker, desc: a connector reaches the worker through Events alone}
    staticcheck:
      # Messages may start with a product's name, such as GitHub or Slack.
      checks: [all, -ST1005, -QF1008]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
