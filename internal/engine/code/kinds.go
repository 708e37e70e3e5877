package code

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"intake/internal/text"
)

// MaxFileBytes is the largest file that is indexed. Larger ones are nearly always data.
const MaxFileBytes = 1 << 20

// kind is what a file is to its project.
type kind uint8

const (
	source kind = iota
	// aside is code beside the product: examples, scripts and helpers for tests.
	aside
	test
	doc
	leftOut
)

// ranked reports whether files of this kind go through the model. Tests and docs are ranked apart.
func (k kind) ranked() bool { return k <= aside }

// syntax is as much of a language as it takes to tell code from comments and strings, and to see a definition.
type syntax struct {
	lineComments          []string
	blockOpen, blockClose string
	// docStrings is set where a string in three quotes is a comment.
	docStrings bool
	// longQuotes are the quotes that may hold a line break.
	longQuotes string
	// lifetimes is set where a single quote often has no partner.
	lifetimes bool
	// bareFunctions is set where a function is defined without a keyword.
	bareFunctions bool
	// noDefinitions is set for markup, styles and queries.
	noDefinitions bool
}

var syntaxes = func() map[string]*syntax {
	slashes, hash := []string{"//"}, []string{"#"}
	byExtension := map[string]*syntax{}
	for extensions, s := range map[string]*syntax{
		"go":                                   {lineComments: slashes, blockOpen: "/*", blockClose: "*/", longQuotes: "`"},
		"rs":                                   {lineComments: slashes, blockOpen: "/*", blockClose: "*/", lifetimes: true},
		"kt kts swift scala zig proto fs sol":  {lineComments: slashes, blockOpen: "/*", blockClose: "*/"},
		"js jsx mjs cjs ts tsx mts vue svelte": {lineComments: slashes, blockOpen: "/*", blockClose: "*/", longQuotes: "`", bareFunctions: true},
		"c h cc cpp cxx hpp hh cu m mm java cs dart groovy": {lineComments: slashes, blockOpen: "/*", blockClose: "*/", bareFunctions: true},
		"php tf":                 {lineComments: []string{"//", "#"}, blockOpen: "/*", blockClose: "*/"},
		"py pyx ex exs jl":       {lineComments: hash, docStrings: true},
		"rb rake pl pm r nim cr": {lineComments: hash},
		"sh bash ps1":            {lineComments: hash, bareFunctions: true},
		"lua hs elm":             {lineComments: []string{"--"}},
		"erl":                    {lineComments: []string{"%"}},
		"clj cljs el":            {lineComments: []string{";"}},
		"ml":                     {blockOpen: "(*", blockClose: "*)"},
		"sql":                    {lineComments: []string{"--"}, noDefinitions: true},
		"css scss less":          {blockOpen: "/*", blockClose: "*/", noDefinitions: true},
		"html erb":               {blockOpen: "<!--", blockClose: "-->", noDefinitions: true},
	} {
		for extension := range strings.FieldsSeq(extensions) {
			byExtension["."+extension] = s
		}
	}
	return byExtension
}()

var (
	copiedFolders = strings.Fields(`vendor vendored _vendor node_modules bower_components third_party third-party thirdparty 3rdparty extern
		site-packages dist generated __generated__ testdata fixtures __snapshots__ .git .venv .yarn`)
	testFolders  = strings.Fields("tests __tests__ e2e")
	asideFolders = strings.Fields(`test spec mocks __mocks__ example examples samples demo demos tutorials
		bench benches benchmark benchmarks doc docs scripts`)
	generatedEndings = strings.Fields(".min .pb .pb.gw _pb2 _pb2_grpc .g .gen _gen .generated _generated .designer .bundle")
	testEndings      = strings.Fields("_test _tests .test .spec _spec Test Tests _unittest .stories")
)

// A release number in a file's name marks a copy of a library.
var hasVersion = text.LazyRegexp(`-\d+\.\d+\.\d+$`)

func kindOf(file string) kind {
	extension := path.Ext(file)
	name := strings.TrimSuffix(path.Base(file), extension)
	folders := strings.Split(strings.ToLower(path.Dir(file)), "/")
	within := func(names []string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return slices.Contains(names, folder) })
	}
	// Below these, the folders are a package's name, as in com/example.
	if i := slices.IndexFunc(folders, func(folder string) bool { return folder == "com" || folder == "org" }); i >= 0 {
		folders = folders[:i+1]
	}
	switch extension = strings.ToLower(extension); {
	case within(copiedFolders), text.HasAnySuffix(name, generatedEndings...), hasVersion().MatchString(name):
		return leftOut
	case isDocExtension(extension), extension == ".txt" && within([]string{"doc", "docs"}):
		return doc
	case syntaxes[extension] == nil:
		return leftOut
	case within(testFolders), folders[0] == "test", folders[0] == "spec", strings.Contains("/"+file, "/src/test/"),
		strings.HasPrefix(name, "test_"), text.HasAnySuffix(name, testEndings...):
		return test
	case within(asideFolders):
		return aside
	}
	return source
}

func isDocExtension(extension string) bool {
	return extension == ".md" || extension == ".mdx" || extension == ".rst" || extension == ".adoc"
}

// isWritten reports whether a person wrote the file: it is not binary, minified or generated.
func isWritten(content []byte, k kind) bool {
	const opening, longestMeanLine = 2 << 10, 300
	if bytes.IndexByte(content, 0) >= 0 {
		return false
	}
	if k == doc {
		return true
	}
	if len(content) > opening && len(content)/(1+bytes.Count(content, []byte("\n"))) > longestMeanLine {
		return false
	}
	for line := range strings.Lines(strings.ToLower(string(content[:min(len(content), opening)]))) {
		isComment := strings.IndexAny(strings.TrimSpace(line), "/#*-") == 0
		warns := strings.Contains(line, "generated") && text.ContainsAny(line, "do not edit", "do not modify", "file was generated", "file is generated")
		if isComment && (warns || text.ContainsAny(line, "@generated", "<auto-generated", "generated by cython")) {
			return false
		}
	}
	return true
}
