package wire

// Report is what an item says, in its author's own words.
type Report struct {
	Observed string   `json:"observed,omitempty" jsonschema:"What happened."`
	Expected string   `json:"expected,omitempty" jsonschema:"What should have happened."`
	Steps    []string `json:"steps,omitempty" jsonschema:"How to make it happen."`
	Version  string   `json:"version,omitempty"`
	Request  string   `json:"request,omitempty" jsonschema:"What is asked for."`
	Doubtful []string `json:"doubtful,omitempty" jsonschema:"Those of the parts above that are only a best guess. The block leaves them out."`
	Missing  []string `json:"missing,omitempty" jsonschema:"What Intake is confident that a bug report lacks: steps, expected, version or observed."`
	Ask      []string `json:"ask,omitempty" jsonschema:"The missing parts that are worth a question to the author."`
}
