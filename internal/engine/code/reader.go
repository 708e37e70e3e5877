package code

import (
	"slices"
	"strings"
)

// longestPassage is the number of lines after which a long definition goes on in a new passage.
const longestPassage = 80

// fileReader cuts one file into passages, a definition each. Indentation tells where a definition ends.
type fileReader struct {
	*Builder
	lexer
	// whole keeps the file in one passage, which is enough for a test.
	whole bool
	line  int32
	// open are the definitions around the line, outermost first.
	open []openDefinition
	// waiting are comments that belong to the next line of code.
	waiting []string
}

type openDefinition struct {
	indent int
	symbol int32
	role   role
}

func (r *fileReader) readAll(content string) {
	for line := range strings.Lines(content) {
		r.line++
		r.readLine(line)
	}
	r.addWaiting()
}

func (r *fileReader) readLine(line string) {
	r.read(line)
	code := strings.TrimSpace(string(r.code))
	r.waiting = append(r.waiting, r.comments...)
	// A docstring follows its definition, where a comment comes before it.
	isDocString := r.docStrings && len(r.comments) > 0 && !strings.HasPrefix(strings.TrimSpace(line), "#")
	if code == "" && len(r.quoted) == 0 && !isDocString {
		return
	}
	if startsStatement(code) && !r.noDefinitions {
		r.place(code, len(line)-len(strings.TrimLeft(line, " \t")))
	}
	r.addWaiting()
	r.addWords(code, codeCount)
	for _, s := range r.quoted {
		r.addWords(s, stringCount)
	}
	if r.whole {
		return
	}
	for _, s := range r.quoted {
		for p := range phrases(s) {
			r.post(asPhrase, p.term)
		}
	}
	if term, ok := lineTerm(line); ok && code != "" && !isImport(code) {
		r.post(asLine, term)
	}
}

// startsStatement is false for a bracket or an #if, whose indentation says nothing.
func startsStatement(code string) bool {
	return code != "" && strings.IndexByte(`)]{"`, code[0]) < 0 && !isConditional(code)
}

func isConditional(code string) bool {
	word, _ := cutWord(code[1:])
	return code[0] == '#' && slices.Contains([]string{"if", "ifdef", "ifndef", "elif", "else", "endif"}, word)
}

func isImport(code string) bool {
	word, _ := cutWord(strings.TrimPrefix(code, "#"))
	return word == "import" || word == "from" || word == "use" || word == "using" || word == "include"
}

func (r *fileReader) addWaiting() {
	for _, comment := range r.waiting {
		r.addWords(comment, commentCount)
	}
	r.waiting = r.waiting[:0]
}

// place moves to the passage that a line of code belongs in.
func (r *fileReader) place(code string, indent int) {
	for len(r.open) > 0 && r.open[len(r.open)-1].indent >= indent {
		r.open = r.open[:len(r.open)-1]
	}
	around := openDefinition{symbol: noSymbol}
	if len(r.open) > 0 {
		around = r.open[len(r.open)-1]
	}
	d := r.define(code, around.role)
	if d.name != "" {
		r.addSymbol(d, around, indent)
		return
	}
	current := r.index.passages[len(r.index.passages)-1]
	onlyJoins := code[0] == '}' || code[0] == '@' || code == "end"
	if !r.whole && !onlyJoins && (current.symbol != around.symbol || r.line-current.line >= longestPassage) {
		r.startPassage(around.symbol, r.line)
	}
}

func (r *fileReader) addSymbol(d definition, around openDefinition, indent int) {
	if r.whole {
		if d.role == function {
			r.post(asDefinition, wholeTerm(d.name))
		}
		return
	}
	if d.owner == "" && around.symbol != noSymbol {
		d.owner = r.index.symbols[around.symbol].name
	} else {
		d.owner = strings.Clone(d.owner)
	}
	id := int32(len(r.index.symbols))
	r.index.symbols = append(r.index.symbols, symbol{name: strings.Clone(d.name), owner: d.owner, line: r.line, role: d.role})
	r.bytes += symbolBytes + len(d.name)
	r.open = append(r.open, openDefinition{indent, id, d.role})
	r.startPassage(id, r.line)
	r.post(asDefinition, wholeTerm(d.name))
	r.post(inDefinition, termsOf(d.name)...)
}
