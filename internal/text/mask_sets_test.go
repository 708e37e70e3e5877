package text

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"intake/internal/testkit"
)

// madeUp is a line of a set in testdata, filled in. There, «…» marks the secret, ⏎ is a line break, and {a20}
// is twenty random characters of an alphabet, so that no scanner finds a credential in the file.
type madeUp struct{ line, text, secret string }

var randomAlphabets = map[byte]string{
	'a': "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
	'b': "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/",
	'p': "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ01234567890123456789!@#%^*",
	'U': "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 'h': "0123456789abcdef", 'H': "0123456789ABCDEF", 'd': "0123456789",
}

const drawsPerLine = 20

func madeUpSet(t testing.TB, name string) (set []madeUp) {
	data, err := os.ReadFile("testdata/" + name)
	testkit.Must(t, err)
	random, blank := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\{[abpUhHd]\d+\}`)
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		for range drawsPerLine {
			filled := blank.ReplaceAllStringFunc(strings.ReplaceAll(line, "⏎", "\n"), func(blank string) string {
				n, _ := strconv.Atoi(blank[2 : len(blank)-1])
				out, letters := make([]byte, n), randomAlphabets[blank[1]]
				for i := range out {
					out[i] = letters[random.IntN(len(letters))]
				}
				return string(out)
			})
			before, rest, _ := strings.Cut(filled, "«")
			secret, after, _ := strings.Cut(rest, "»")
			set = append(set, madeUp{line, before + secret + after, secret})
		}
	}
	return set
}

// leaks reports whether any five characters in a row of the secret are left.
func (c madeUp) leaks(out string) bool {
	for i := 0; i+5 <= len(c.secret); i++ {
		if strings.Contains(out, c.secret[i:i+5]) {
			return true
		}
	}
	return false
}

func TestMaskHidesMadeUpCredentials(t *testing.T) {
	set, leaked, missed := madeUpSet(t, "credentials-tuned.txt"), 0, map[string]int{}
	for _, c := range set {
		checkMask(t, c.text)
		if out := Mask(c.text); c.leaks(out) {
			leaked++
			// A random password may read like a word or a placeholder, but not often.
			if missed[c.line]++; missed[c.line] == drawsPerLine/4 {
				t.Errorf("%s is left as %q", c.line, out)
			}
		}
	}
	t.Logf("%d of %d masked", len(set)-leaked, len(set))
}

func TestMaskPersonal(t *testing.T) {
	visa, amex := "4111"+"111111111111", "3782 822463"+" 10005"
	for in, want := range map[string]string{
		"mail <ann.o'neil+x@mail.shop.example>.": "mail <[email]>.", "`zoë@bücher.example`": "`[email]`", "?to=ann%40shop.example&a": "?to=[email]&a",
		"cut at ann@sho…": "cut at [email]", "card " + visa + ".": "card [card].", amex + " 12/29": "[card] 12/29", "no. 7 " + visa: "no. 7 [card]",
		"5555-5555-" + "5555-4444 123": "[card] 123", "4111 1111 1111 11…": "[card]…",
	} {
		if got := MaskPersonal(in); got != want {
			t.Errorf("MaskPersonal(%q) = %q, want %q", in, got, want)
		}
	}
	for _, in := range []string{
		"git@example.com:acme/shop.git", "logo@2x.png", "react@18.2.0-rc.next", "@acme/shop", "root@db:~$", "Object@1b6d3586",
		"4111111111111112", "1712345678000200", "0." + visa, "runs/" + visa, "a" + visa, "2024-01-15 10:20:30",
	} {
		if got := MaskPersonal(in); got != in {
			t.Errorf("MaskPersonal(%q) = %q", in, got)
		}
	}
}

// The fresh set says how the masker does on forms that it was not made for. It must not get worse.
func TestMaskOnAFreshSet(t *testing.T) {
	const atFirstSight = 720
	set, hidden := madeUpSet(t, "credentials-fresh.txt"), 0
	for _, c := range set {
		if !c.leaks(Mask(c.text)) {
			hidden++
		}
	}
	if t.Logf("%d of %d masked", hidden, len(set)); hidden < atFirstSight {
		t.Errorf("%d were masked before", atFirstSight)
	}
}
