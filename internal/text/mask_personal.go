package text

import (
	"regexp"
	"strings"
	"sync"
)

var (
	// emailAddress also takes one that an ellipsis has cut short.
	emailAddress = sync.OnceValue(func() *regexp.Regexp {
		const name, label = `[\p{Latin}\p{Cyrillic}\p{Greek}\d_][\p{Latin}\p{Cyrillic}\p{Greek}\d_.%+'-]*`, `[\p{Latin}\p{Cyrillic}\d-]+`
		return regexp.MustCompile(name + `(?:@|%40)(?:(?:` + label + `\.)+[\p{Latin}\p{Cyrillic}]{2,}|[a-z][a-z.-]*…)`)
	})
	// notAnAddress matches a Git remote, an image for dense screens, a package's version and a systemd unit.
	notAnAddress = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^git@|@v?\d+\.\d|\.(?:png|jpe?g|gif|svg|webp|js|ts|css|json|service)$`)
	})
	// cardNumber holds the issuers' prefixes and lengths: Visa, Mastercard and Mir, American Express, Diners Club, JCB, Discover and UnionPay.
	cardNumber = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:4\d{12}(?:\d{3}){0,2}|(?:5[0-8]|2[2-7])\d{14}|3[47]\d{13}|3[0689]\d{12}(?:\d\d)?|(?:35|6\d)\d{14}(?:\d{3})?)$`)
	})
)

// MaskPersonal hides e-mail addresses and card numbers, in text that is about to be shown to others.
func MaskPersonal(s string) string {
	if strings.Contains(s, "@") || strings.Contains(s, "%40") {
		s = emailAddress().ReplaceAllStringFunc(s, func(address string) string {
			if notAnAddress().MatchString(address) {
				return address
			}
			return "[email]"
		})
	}
	var out []byte
	done := 0
	for i := 0; i < len(s); i++ {
		if !IsDigit(s[i]) || i > 0 && continuesName(s, i) {
			continue
		}
		if end := cardEnd(s, i); end > i {
			out = append(append(out, s[done:i]...), "[card]"...)
			done, i = end, end
		}
	}
	if out == nil {
		return s
	}
	return string(out) + s[done:]
}

// continuesName reports whether the digit at i is inside a word, a fraction, an id or a path.
func continuesName(s string, i int) bool {
	if s[i-1] == '.' || s[i-1] == '-' {
		return i > 1 && IsDigit(s[i-2])
	}
	return alphanumericBytes[s[i-1]] || s[i-1] == '/'
}

// cardEnd returns where the card number at i ends, or i. An expiry date may follow it.
func cardEnd(s string, i int) int {
	const mostDigits, fewestDigits = 19, 13
	end, digits := i, make([]byte, 0, mostDigits+1)
	for at := i; ; {
		group := at
		for ; at < len(s) && IsDigit(s[at]) && len(digits) <= mostDigits; at++ {
			digits = append(digits, s[at])
		}
		if at == group || len(digits) > mostDigits || at < len(s) && alphanumericBytes[s[at]] {
			return end
		}
		isCutShort := len(digits) >= 10 && strings.HasPrefix(s[at:], "…") && '2' <= digits[0] && digits[0] <= '6'
		if isCutShort || len(digits) >= fewestDigits && passesLuhn(digits) && cardNumber().MatchString(string(digits)) {
			end = at
		}
		switch {
		case at-group < 4:
			return end
		case strings.HasPrefix(s[at:], "\u00a0"):
			at += len("\u00a0")
		case at < len(s) && strings.IndexByte(" -.", s[at]) >= 0 && at-group <= 6:
			at++
		default:
			return end
		}
	}
}

func passesLuhn(digits []byte) bool {
	sum := 0
	for i, c := range digits {
		n := int(c - '0')
		if (len(digits)-i)%2 == 0 {
			n = n*2%10 + n/5
		}
		sum += n
	}
	return sum%10 == 0
}
