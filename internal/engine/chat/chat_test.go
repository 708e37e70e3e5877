package chat

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/wire"
)

// The messages are model-written.
func TestTitle(t *testing.T) {
	for kind, cases := range map[wire.Type]map[string]string{
		wire.Bug: {
			"Hi team! Hope everyone had a good weekend. The save button does nothing in Safari. Can someone take a look?": "Save button does nothing in Safari",
			"hey @U04AB12CD quick one - checkout throws a 500 when the coupon has a space in it :sweat_smile:":            "Checkout throws a 500 when the coupon has a space in it",
			"Not to alarm anyone, but the invoice PDF shows the wrong VAT rate":                                           "Invoice PDF shows the wrong VAT rate",
			"so I was trying to upload a photo from my phone. it just spins forever and never finishes. any ideas?":       "Upload a photo from my phone: it just spins forever and never finishes",
			"Just got off a call with Globex. One thing though, they said that SSO login loops back to the sign-in page.": "SSO login loops back to the sign-in page",
			":fire: *Payments are failing for all Amex cards* see https://status.example.com/123":                         "Payments are failing for all Amex cards",
			"iOS app crashes on launch after updating to 4.2.1 cc @U0777":                                                 "iOS app crashes on launch after updating to 4.2.1",
			"getting this on startup\n```\npanic: no such table\n\ngoroutine 1 [running]:\nmain.load()\n\t/a.go:4\n```":   "panic: no such table",
			"안녕하세요! 쿠폰을 적용하면 총액이 0원으로 표시됩니다. 확인 부탁드려요.":                                                                   "쿠폰을 적용하면 총액이 0원으로 표시됩니다",
			"Hi Sam, users can't log in": "Users can't log in",
			"hey":                        "",
		},
		wire.Idea: {
			"Hey folks, it would be really nice if we could export the orders table to CSV. Finance keeps asking.":                 "Export the orders table to CSV",
			"We keep losing track of refunds. Support has to dig through the logs. Could we add an audit log to the refunds page?": "Add an audit log to the refunds page",
		},
		wire.Question: {"Hi, new here! Where do I find the docs for the billing API?": "Where do I find the docs for the billing API?"},
	} {
		for message, want := range cases {
			if got := Title(message, kind); got != want {
				t.Errorf("%q has the title %q, want %q", message, got, want)
			}
		}
	}
}

func TestATitleIsOneShortLine(t *testing.T) {
	parts := append(strings.Fields("hi it the fails when , . ? but and @U1 thanks ``` ` (a) * 결제 \xff :x: https://a.b - this"), "\n", strings.Repeat("é", 200))
	testkit.Property(t, func(t *rapid.T) {
		message := strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 80).Draw(t, "parts"), " ")
		if got := Title(message, wire.Bug); !utf8.ValidString(got) || strings.Contains(got, "\n") || utf8.RuneCountInString(got) > longestUncut+1 {
			t.Fatalf("got %q", got)
		}
	})
}

func TestAdds(t *testing.T) {
	for want, replies := range map[bool][]string{
		true: {
			"It also needs to work for guest users", "+1, and it should keep the column order", "me too, on Firefox 128",
			"Finance needs it as XLSX, not CSV", "we need this by Friday", "only for EU accounts",
		},
		false: {"+1", "thanks!", ":+1:", "👍", "same here", "that would be great", "I'll take a look after lunch", "any update on this?", "cc @U3", "Happy to help test"},
	} {
		for _, reply := range replies {
			if Adds(reply) != want {
				t.Errorf("%q adds: %t", reply, !want)
			}
		}
	}
}
