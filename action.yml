name: Intake
description: Label an issue with its type, with no server.
branding:
  icon: inbox
  color: blue

inputs:
  write:
    description: Set to true to label for real. Otherwise the job only says what it would do.
    default: "false"
  comment:
    description: Which new issues also get a comment with their Intake block (useful, always, sure or never).
    default: never
  config:
    description: A configuration file in the checked-out repository, for label names, families and routes.
    default: ""
  model:
    description: A file in the checked-out repository that intake train wrote, with your types and labels.
    default: ""
  token:
    description: A token that may write to issues.
    default: ${{ github.token }}

outputs:
  type:
    description: The issue's type, such as bug or idea.
    value: ${{ steps.intake.outputs.type }}
  confidence:
    description: The probability that the type is right.
    value: ${{ steps.intake.outputs.confidence }}
  sure:
    description: Whether Intake is sure of the type (true or false).
    value: ${{ steps.intake.outputs.sure }}
  labels:
    description: The labels that Intake wants on the issue, separated by commas.
    value: ${{ steps.intake.outputs.labels }}

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        # setup-go's cache works only for files inside the workspace.
        cache: false
    - name: Build Intake
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        CGO_ENABLED: "0"
      run: go build -o "$RUNNER_TEMP/intake" ./cmd/intake
    - name: Label the issue
      id: intake
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        INTAKE_CONFIG: ${{ inputs.config }}
        INTAKE_MODEL_FILE: ${{ inputs.model }}
        INTAKE_WRITE: ${{ inputs.write }}
        INTAKE_COMMENT: ${{ inputs.comment }}
      run: '"$RUNNER_TEMP/intake" action --write="$INTAKE_WRITE" --comment="$INTAKE_COMMENT" --model="$INTAKE_MODEL_FILE"'
