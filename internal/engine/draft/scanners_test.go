package draft

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Each scanner is tested against the pattern that says the same, many times more slowly.

func madeOf(parts ...string) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 1, 8).Draw(t, "parts"), "")
	})
}

// agree checks many short texts in each of rapid's runs.
func agree(t *testing.T, texts *rapid.Generator[string], scanner, pattern func(string) any) {
	rapid.Check(t, func(t *rapid.T) {
		for _, s := range rapid.SliceOfN(texts, 30, 30).Draw(t, "texts") {
			if got, want := scanner(s), pattern(s); got != want {
				t.Fatalf("%q gives %v, not %v", s, got, want)
			}
		}
	})
}

var chunks = madeOf(strings.Split(`a|Bc|v|x|rc|é|²|1|234|.|,|:|::|://|/|/:|/{|}|()|)|++|-|--|@|#|%|_|'|’|\|?|*| |`+"\t|\xff", "|")...)

func TestChunksFollowTheirPattern(t *testing.T) {
	chunk := regexp.MustCompile(strings.ReplaceAll(
		`^(?:--|[/.@#$])?PART(?:://\S*[^\s.,;)>"'!?]|\.\w{1,5}(?::\d+)+|(?:[./\\'’@-]|::|/:)?PART|\(\)|\+\+|/\{\w+\})*`,
		"PART", `(?:\d+(?:,\d{3}|:\d+)*%?|[\pL\pN\pM_])`))
	agree(t, chunks, func(s string) any { return chunkAt(s, 0) }, func(s string) any { return chunk.FindString(s) })
}

func TestShapesFollowTheirPatterns(t *testing.T) {
	for expr, scanner := range map[string]func(string) bool{
		`^[\d.,-]*\d%?$`: isNumber,
		`^(?:[vV]\d|\d+\.\d+\.|\d+\.[x*]|\d+\.\d+(?:p|rc|a|b)\d)`: isVersion,
		`^-|[_(\\]|::|/.*/|..\.[A-Za-z]|.[a-z][A-Z][a-z]`:         isName,
		`^(?:\*\*[^*]+\*\*|\*[^*]+\*)[:? ]*$`:                     isBold,
	} {
		pattern := regexp.MustCompile(expr)
		agree(t, chunks, func(s string) any { return scanner(s) }, func(s string) any { return pattern.MatchString(s) })
	}
}

func TestMarkupFollowsItsPattern(t *testing.T) {
	markup := regexp.MustCompile("`[^`]*`" + `|!\[[^\[\]]*\]\([^()]*\)|\[([^\[\]]*)\]\([^()]*\)|</?[a-z][^<>]*>|\{html\}` +
		`|/\*\*|\*\*/|\*\*|\B\*([^\s*](?:[^*]*[^\s*])?)\*\B|\b_([^\s_](?:[^_]*[^\s_])?)_\b`)
	texts := madeOf(strings.Split("`|![|[|](|]|)|(|<|</|>|{html}|/|*|**|_|zz|é| ", "|")...)
	agree(t, texts, func(s string) any { return builtIn().lex.unmark(s) }, func(s string) any {
		return markup.ReplaceAllStringFunc(s, func(found string) string {
			if strings.ContainsAny(found[:1], "`</") || strings.HasPrefix(found, "**/") {
				return found
			}
			return strings.ReplaceAll(markup.ReplaceAllString(found, "$1$2$3"), "**", "")
		})
	})
}

func TestBulletsFollowTheirPattern(t *testing.T) {
	type cut struct {
		rest   string
		found  bool
		number int
	}
	bullet := regexp.MustCompile(`^(?:(?:[-*●–] |[•◦▪]|<li>|(\d{1,3})[.)] |([a-h])[.)] ) *)?(\[.\] )?`)
	agree(t, madeOf(strings.Split("-|●|•|<li>|12|b|x|. |) |[|] |✓| ", "|")...), func(s string) any {
		rest, found, number := cutBullet(s)
		return cut{rest, found, number}
	}, func(s string) any {
		m := bullet.FindStringSubmatch(s)
		number, _ := strconv.Atoi(m[1])
		if m[2] != "" {
			number = int(m[2][0]-'a') + 1
		}
		return cut{s[len(m[0]):], m[0] != m[3], number}
	})
}
