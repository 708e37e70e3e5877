package wire

// Draft is the part of an Intake that says how to start work.
type Draft struct {
	Summary      string `json:"summary,omitempty" jsonschema:"The item in a sentence or two, by the language model."`
	ModelDrafted bool   `json:"model_drafted,omitempty" jsonschema:"A language model wrote some of the summary, criteria, questions and spec."`

	Intent        string     `json:"intent" jsonschema:"Change, Learn or Debug."`
	Profile       string     `json:"profile" jsonschema:"TRIVIAL, PATCH, STANDARD or EPIC."`
	Scenario      string     `json:"scenario" jsonschema:"none, A to E, Greenfield, Migration or Integration."`
	Risk          string     `json:"risk" jsonschema:"LOW, MEDIUM or HIGH."`
	Route         string     `json:"route"`
	Invoke        []string   `json:"invoke"`
	ScopeHints    []string   `json:"scope_hints"`
	Locations     []Location `json:"locations,omitempty" jsonschema:"The scope hints in detail, in their order, once the repository's contents are indexed."`
	Owners        []string   `json:"owners,omitempty" jsonschema:"Who CODEOWNERS names for the scope hints."`
	ACCandidates  []string   `json:"ac_candidates"`
	OpenQuestions []string   `json:"open_questions"`
	Details       Details    `json:"details"`
}

// Location is a place in the repository that the work is likely to change.
type Location struct {
	Path          string  `json:"path"`
	Symbol        string  `json:"symbol,omitempty" jsonschema:"The function or type that matches the item best."`
	SymbolGuessed bool    `json:"symbol_guessed,omitempty" jsonschema:"Only shared words point to the symbol, and no frame, name or quote."`
	Line          int     `json:"line,omitempty" jsonschema:"Where the symbol is defined, or else where the match starts."`
	Why           string  `json:"why" jsonschema:"What ties the file to the item, in a few words of plain text."`
	URL           string  `json:"url,omitempty" jsonschema:"A permalink at the commit that was indexed. Absent if the repository's address is not known."`
	Confidence    float64 `json:"confidence,omitempty" jsonschema:"How likely the fix is to change this file. Absent for tests, docs and other files that are ranked apart."`
	Sure          bool    `json:"sure,omitempty" jsonschema:"The confidence is high enough to tell people."`
}

// Details holds what is particular to the item's type; the other types' fields
// stay empty. A value that the input does not give is Unknown, and a list of the
// item's own type is empty rather than nil, so that JSON shows it as [].
type Details struct {
	Units     []Unit     `json:"units,omitzero" jsonschema:"prd: the requirements, numbered from 1."`
	UnitsCut  int        `json:"units_cut,omitempty" jsonschema:"prd: how many further requirements were left out."`
	Conflicts []Conflict `json:"conflicts,omitzero" jsonschema:"prd: units that contradict each other."`
	Order     []int      `json:"order,omitzero" jsonschema:"prd: every unit's number, each after those it depends on."`
	Cycles    [][]int    `json:"cycles,omitzero" jsonschema:"prd: units that wait for each other."`

	Question string `json:"question,omitempty" jsonschema:"idea: what the author is asked, until it is answered."`
	Spec     string `json:"spec,omitempty" jsonschema:"idea: what to build, once nothing is left to ask."`

	Flow            string `json:"flow,omitempty" jsonschema:"bug: what the user was doing."`
	Symptom         string `json:"symptom,omitempty" jsonschema:"bug: what went wrong."`
	Reproducibility string `json:"reproducibility,omitempty" jsonschema:"bug: always, sometimes, once or unknown."`
	Boundary        string `json:"boundary,omitempty" jsonschema:"bug: UI, API, Service, DB or unknown."`

	Class   string `json:"class,omitempty" jsonschema:"signal: the error's class."`
	Message string `json:"message,omitempty" jsonschema:"signal: the error's message."`
	File    string `json:"file,omitempty" jsonschema:"signal: the first frame in the user's own code."`
	Line    int    `json:"line,omitempty" jsonschema:"signal: the line in file; absent when unknown."`
	Test    string `json:"test,omitempty" jsonschema:"signal: the failing test."`

	Metric    string `json:"metric,omitempty" jsonschema:"performance: what is measured."`
	Baseline  string `json:"baseline,omitempty" jsonschema:"performance: today's measurement, with its unit."`
	Target    string `json:"target,omitempty" jsonschema:"performance: the wanted measurement, with its unit."`
	Load      string `json:"load,omitempty" jsonschema:"performance: the load or size at which it holds."`
	Endpoint  string `json:"endpoint,omitempty" jsonschema:"performance: the endpoint or page that is slow."`
	FirstStep string `json:"first_step,omitempty" jsonschema:"performance: establish_baseline, or profile when there is one."`

	IDs           []string `json:"ids,omitzero" jsonschema:"security: CVE, GHSA, CWE, OWASP and other advisory ids."`
	Vulnerability string   `json:"vulnerability,omitempty" jsonschema:"security: the kind of weakness."`
	Vector        string   `json:"vector,omitempty" jsonschema:"security: how an attacker reaches it."`
	BlastRadius   string   `json:"blast_radius,omitempty" jsonschema:"security: the APIs, data and roles exposed."`

	Mandates     []string `json:"mandates,omitzero" jsonschema:"compliance: the laws and standards named."`
	Constraint   string   `json:"constraint,omitempty" jsonschema:"compliance: what is required or forbidden."`
	Verification string   `json:"verification,omitempty" jsonschema:"compliance: how to prove it."`

	Direction string   `json:"direction,omitempty" jsonschema:"feedback: what the reviewer wants."`
	Kind      string   `json:"kind,omitempty" jsonschema:"feedback: refactor or behavior."`
	Targets   []string `json:"targets,omitzero" jsonschema:"feedback: the files and classes meant."`
}

// Unit is one requirement of a PRD.
type Unit struct {
	N         int    `json:"n"`
	Text      string `json:"text"`
	Noun      string `json:"noun" jsonschema:"The entity that it touches."`
	AC        string `json:"ac"`
	Priority  string `json:"priority" jsonschema:"must, should or could."`
	DependsOn []int  `json:"depends_on"`
}

// Conflict is two units, by number, that cannot both hold for one object.
type Conflict struct {
	A      int    `json:"a"`
	B      int    `json:"b"`
	Object string `json:"object"`
}
