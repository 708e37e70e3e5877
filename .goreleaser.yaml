# goreleaser release --snapshot --clean builds the archives and the .deb into dist/.
version: 2
project_name: intake

before:
  hooks:
    - mkdir -p .tools/completions
    - sh -c 'for shell in bash zsh fish; do go run ./cmd/intake completion $shell > .tools/completions/intake.$shell || exit; done'

builds:
  # Static, and so without the sentence encoder, which needs cgo.
  - id: static
    main: ./cmd/intake
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: &ldflags ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]
  # It takes the machine's own C compiler, so other machines leave it out.
  - id: encoder
    skip: '{{ or (ne .Runtime.Goos "linux") (ne .Runtime.Goarch "amd64") }}'
    main: ./cmd/intake
    env: [CGO_ENABLED=1]
    flags: [-tags=encoder, -trimpath]
    ldflags: *ldflags
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64]

archives:
  - id: static
    ids: [static]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files: &files
      - LICENSE
      - README*
      - docs
      - deploy
      - examples
      - {src: .tools/completions/*, dst: completions}
  - id: encoder
    ids: [encoder]
    name_template: "intake-encoder_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    files: *files

nfpms:
  - ids: [static]
    formats: [deb]
    maintainer: The Intake authors
    description: Classifies GitHub issues, Slack messages and log alerts, and routes them
    license: Apache-2.0
    section: devel
    dependencies: [ca-certificates, passwd]
    scripts: {postinstall: deploy/deb/postinst, preremove: deploy/deb/prerm}
    contents:
      - {src: deploy/systemd/intake.service, dst: /lib/systemd/system/intake.service, file_info: {mode: 0644}}
      - {src: deploy/intake.yaml, dst: /etc/intake/intake.yaml, type: config, file_info: {mode: 0644}}
      - {src: deploy/systemd/intake.env, dst: /etc/intake/intake.env, type: config, file_info: {mode: 0600}}
      - {src: .tools/completions/intake.bash, dst: /usr/share/bash-completion/completions/intake}
      - {src: .tools/completions/intake.zsh, dst: /usr/share/zsh/vendor-completions/_intake}
      - {src: .tools/completions/intake.fish, dst: /usr/share/fish/vendor_completions.d/intake.fish}
      - {src: docs, dst: /usr/share/doc/intake/docs, type: tree}
      - {src: LICENSE, dst: /usr/share/doc/intake/copyright}

# There is no home to publish to yet.
release:
  disable: true
changelog:
  disable: true
