package llm

import (
	"cmp"
	"strings"

	"intake/internal/text"
)

// figure is a number or a version in digits, with its unit's symbol if it has one.
type figure struct {
	number, unit string
	// isArticle marks "one" and "the two", which state no quantity.
	isArticle bool
}

func (f figure) String() string { return f.number + f.unit }

// forms are the ways in which a line may repeat a figure: without its unit, or 2.13.1 as 2.13.
func (f figure) forms() []string {
	forms := []string{f.String(), f.number}
	for version := f.number; strings.Count(version, ".") > 1; {
		version = version[:strings.LastIndex(version, ".")]
		forms = append(forms, version)
	}
	return forms
}

// byName reads "value:name,name" pairs.
func byName(pairs string) map[string]string {
	values := map[string]string{}
	for pair := range strings.FieldsSeq(pairs) {
		value, names, _ := strings.Cut(pair, ":")
		for name := range strings.SplitSeq(names, ",") {
			values[name] = value
		}
	}
	return values
}

var (
	numberWords = byName(`0:zero 1:one 2:two,twice 3:three,thrice 4:four 5:five 6:six 7:seven 8:eight 9:nine 10:ten 11:eleven 12:twelve,dozen
		13:thirteen 14:fourteen 15:fifteen 16:sixteen 17:seventeen 18:eighteen 19:nineteen 20:twenty 30:thirty 40:forty 50:fifty 60:sixty
		70:seventy 80:eighty 90:ninety 100:hundred,hundreds 1000:thousand,thousands 1000000:million,millions 1000000000:billion,billions`)
	zeros = byName(`00:hundred 000:k,thousand 000000:million`)
	units = byName(`ms:ms,msec,millisecond s:s,sec,second min:min,minute h:h,hr,hour d:day w:week mo:month y:year
		%:%,percent kb:kb,kib,kilobyte mb:mb,mib,megabyte gb:gb,gib,gigabyte tb:tb,tib,terabyte px:px,pixel`)

	// figurePattern matches a number with the letters before it, or a word.
	figurePattern = text.LazyRegexp(`([a-z_]*)(\d{1,3}(?:,\d{3})+\b|\d+(?:\.\d+)*)|[a-z]+`)
	nextWord      = text.LazyRegexp(`^[ -]?(%|[a-z]+)`)
	wholeFigure   = text.LazyRegexp(`^v?\d+(?:\.\d+)*([a-z]*)$`)
)

func unitOf(word string) string { return cmp.Or(units[word], units[strings.TrimSuffix(word, "s")]) }

// figuresIn reads lower-case text. The digits of a name such as utf8 are no figure.
func figuresIn(s string) []figure {
	var figures []figure
	var previous string
	for s != "" {
		at := figurePattern().FindStringSubmatchIndex(s)
		if at == nil {
			break
		}
		word := s[at[0]:at[1]]
		number := numberWords[word]
		if at[4] >= 0 {
			if prefix, digits := s[at[2]:at[3]], s[at[4]:at[5]]; prefix == "" || prefix == "v" || strings.Contains(digits, ".") {
				number = strings.ReplaceAll(digits, ",", "")
			}
		}
		refersBack := word == "two" && previous == "the"
		if previous, s = word, s[at[1]:]; number == "" {
			continue
		}
		next := nextWord().FindStringSubmatch(s)
		if next != nil && zeros[next[1]] != "" {
			number, s = number+zeros[next[1]], s[len(next[0]):]
			next = nextWord().FindStringSubmatch(s)
		}
		f := figure{number: number}
		if next != nil {
			f.unit = unitOf(next[1])
		}
		f.isArticle = f.unit == "" && (word == "one" && number == "1" || refersBack)
		figures = append(figures, f)
	}
	return figures
}

// isFigure reports whether a lower-case word is wholly a figure, which figuresIn has read.
func isFigure(word string) bool {
	match := wholeFigure().FindStringSubmatch(word)
	return match != nil && (match[1] == "" || unitOf(match[1]) != "" || zeros[match[1]] != "")
}
