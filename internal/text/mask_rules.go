package text

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"intake/rules"
)

// credentialFile is rules/credentials.yaml, which explains each part.
type credentialFile struct {
	Tokens   map[string][]tokenShape `yaml:"tokens"`
	Leads    []string                `yaml:"leads"`
	Patterns []*tokenPattern         `yaml:"patterns"`
	Webhooks []string                `yaml:"webhooks"`
	Names    struct {
		Password      string `yaml:"password"`
		PasswordWords string `yaml:"password_words"`
		Variants      string `yaml:"variants"`
		Token         string `yaml:"token"`
		Hints         string `yaml:"hints"`
		Services      string `yaml:"services"`
		Harmless      string `yaml:"harmless"`
		Labels        string `yaml:"labels"`
		Links         string `yaml:"links"`
	} `yaml:"names"`
	Placeholders string          `yaml:"placeholders"`
	Commands     []commandFlag   `yaml:"commands"`
	Phrases      []string        `yaml:"phrases"`
	Forms        []*passwordForm `yaml:"forms"`
}

type tokenShape struct {
	Prefixes string `yaml:"prefixes"`
	Least    int    `yaml:"least"`
	Most     int    `yaml:"most"`
	Also     string `yaml:"also"`
	// Uncertain marks a prefix that ordinary ids have too.
	Uncertain bool `yaml:"uncertain"`

	prefix string
	bytes  *alphabet
}

type tokenPattern struct {
	Service string `yaml:"service"`
	Keyword string `yaml:"keyword"`
	After   string `yaml:"after"`
	Pattern string `yaml:"pattern"`

	compiled func() *regexp.Regexp
}

type passwordForm struct {
	Keywords  []string `yaml:"keywords"`
	Before    string   `yaml:"before"`
	After     string   `yaml:"after"`
	Prefix    string   `yaml:"prefix"`
	Generated bool     `yaml:"generated"`

	before, after func() *regexp.Regexp
}

type commandFlag struct {
	Names    string `yaml:"names"`
	Flag     string `yaml:"flag"`
	Attached bool   `yaml:"attached"`
	WithUser bool   `yaml:"with_user"`
}

type nameEnding struct {
	letters   string
	kind      keyKind
	wholeWord bool
}

// credentialRules is the file, indexed for the masker.
type credentialRules struct {
	credentialFile
	shapes                                            [256][]tokenShape // by the prefix's first byte
	endings                                           [256][]nameEnding // by their last byte
	commands                                          map[string]commandFlag
	shortFlags                                        alphabet
	placeholders, variants, hints, services, harmless []string
	formKeywords                                      *Phrases
	labels, links                                     []string
}

var credentials = sync.OnceValue(func() *credentialRules {
	r := &credentialRules{}
	data, err := rules.FS.ReadFile("credentials.yaml")
	if err = errors.Join(err, yaml.Unmarshal(data, &r.credentialFile)); err != nil {
		panic("the built-in credentials.yaml is broken: " + err.Error())
	}
	for _, service := range slices.Sorted(maps.Keys(r.Tokens)) {
		for _, shape := range r.Tokens[service] {
			shape.bytes = alphanumericAnd(shape.Also)
			for shape.prefix = range strings.FieldsSeq(shape.Prefixes) {
				r.shapes[shape.prefix[0]] = append(r.shapes[shape.prefix[0]], shape)
			}
		}
	}
	for _, p := range r.Patterns {
		p.compiled = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(p.Pattern) })
	}
	var keywords []string
	for _, f := range r.Forms {
		keywords = append(keywords, f.Keywords...)
		f.before, f.after = LazyRegexp("(?:"+f.Before+")$"), LazyRegexp("^(?:"+f.After+")")
	}
	r.formKeywords = NewPhrases(keywords...)
	addEndings := func(list string, kind keyKind, wholeWord bool) {
		for letters := range strings.FieldsSeq(list) {
			last := letters[len(letters)-1]
			r.endings[last] = append(r.endings[last], nameEnding{letters, kind, wholeWord})
		}
	}
	addEndings(r.Names.Password, passwordKey, false)
	addEndings(r.Names.PasswordWords, passwordKey, true)
	addEndings(r.Names.Token, tokenKey, false)
	addEndings("authorization", authorizationKey, false)
	addEndings("cookie cookies", cookieKey, false)
	r.commands = map[string]commandFlag{}
	for _, command := range r.Commands {
		r.shortFlags[command.Flag[0]] = true
		for name := range strings.FieldsSeq(command.Names) {
			r.commands[name] = command
		}
	}
	r.placeholders, r.hints = strings.Fields(r.Placeholders), strings.Fields(r.Names.Hints)
	r.services, r.harmless = strings.Fields(r.Names.Services), strings.Fields(r.Names.Harmless)
	r.variants = strings.Fields(r.Names.Variants)
	r.labels, r.links = strings.Fields(r.Names.Labels), strings.Fields(r.Names.Links)
	return r
})
