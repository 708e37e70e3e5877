package code

import (
	"strconv"
	"strings"
	"testing"

	"intake/internal/text"
	"intake/internal/wire"
)

var shop = []string{
	"cart/total.go", `package cart

// Total adds up the lines.
func (c *Cart) Total() int {
	return applyDiscount(c.sum(), c.coupon)
}

// applyDiscount takes a coupon's percentage off, and rounds to whole cents.
func applyDiscount(sum int, coupon Coupon) int {
	return sum - sum*coupon.Percent/100 + roundingOffset
}
`,
	"cart/coupon.go", `package cart

func redeem(c Coupon) error {
	return fmt.Errorf("coupon %s has expired or was used before", c.Code)
}
`,
	"pay/refund.py", `class Refunds:
    def open(self, order):
        """Start a chargeback with the bank."""
        return self.gateway.reverse(order.payment)

    def settle(self, order):
        return order.ledger["balance"]
`,
	"mail/send.ts", "// 发送邮件通知\nexport function sendReceipt(order) {\n  return smtp.deliver(order.customer, render('receipt'))\n}\n",
	"auth/login.go", "package auth\n\n// Login checks a password and starts a session.\nfunc Login(user, password string) error { return nil }\n",
	"pay/refund_test.go", "package pay\n\nfunc TestRefundTwice(t *testing.T) {\n}\n",
	"README.md", "# Shop\n\nInstal the shop with make.\n",
}

func TestLocateSaysWhereAndWhy(t *testing.T) {
	x := build(shop...)
	for _, c := range []struct {
		title, body string
		want        wire.Location
	}{
		{"applyDiscount is a cent off", "", wire.Location{Path: "cart/total.go", Symbol: "applyDiscount", Line: 9, Why: "defines applyDiscount"}},
		{"Cannot check out", "It says: SPRING has expired or was used before.",
			wire.Location{Path: "cart/coupon.go", Symbol: "redeem", Line: 3, Why: `has the text "has expired or was used before"`}},
		{"KeyError at night", "Traceback (most recent call last):\n  File \"/srv/app/pay/refund.py\", line 70, in settle\nKeyError: 'x'",
			wire.Location{Path: "pay/refund.py", Symbol: "Refunds.settle", Line: 6, Why: "in the stack trace"}},
		{"The bank never sees a chargeback", "", wire.Location{Path: "pay/refund.py", Symbol: "Refunds.open", Line: 2, SymbolGuessed: true, Why: "mentions bank, chargeback"}},
		{"", "Is this right?\n```\nreturn sum - sum*coupon.Percent/100 + roundingOffset\n```",
			wire.Location{Path: "cart/total.go", Symbol: "applyDiscount", Line: 9, Why: "has a line of the quoted code"}},
		{"邮件通知没有到", "", wire.Location{Path: "mail/send.ts", Symbol: "sendReceipt", Line: 2, SymbolGuessed: true, Why: "mentions 邮件, 件通, 通知"}},
	} {
		found := x.Locate(text.Parse(c.title, c.body), Builtin(), 5)
		if len(found) == 0 {
			t.Errorf("%q: nothing found", c.title)
			continue
		}
		got := found[0].Location
		if got.Confidence, got.Sure = 0, false; got != c.want {
			t.Errorf("%q: got %+v, want %+v", c.title, got, c.want)
		}
	}
}

func TestNothingIsFoundWhenNothingStandsOut(t *testing.T) {
	x := build(shop...)
	for _, title := range []string{"", "Who wants lunch?", "It returns an error", "The office printer needs a new password, toner, paper and a fuser"} {
		if found := x.Locate(text.Parse(title, ""), Builtin(), 5); len(found) > 0 {
			t.Errorf("%q: found %+v", title, found)
		}
	}
}

func TestTestsAndDocsAreFoundOnlyWhenTheyAreMeant(t *testing.T) {
	x := build(shop...)
	for title, want := range map[string]string{
		"TestRefundTwice is flaky":           "pay/refund_test.go",
		"Typo in README: Instal":             "README.md",
		"A refund is made twice by the shop": "",
	} {
		got := ""
		for _, f := range x.Locate(text.Parse(title, ""), Builtin(), 5) {
			if !x.Ranks(f.Path) {
				got += f.Path
			}
		}
		if got != want {
			t.Errorf("%q: found %q apart, want %q", title, got, want)
		}
	}
}

func TestAQueryIsBoundedHoweverLongTheItem(t *testing.T) {
	var body strings.Builder
	for i := 0; body.Len() < 1<<20; i++ {
		word := strings.Map(func(r rune) rune { return r - '0' + 'a' }, strconv.Itoa(i))
		body.WriteString("call_" + word + "(" + word + "/x.go)\n")
	}
	var q query
	q.read(text.Parse("", body.String()))
	if len(q.terms) > 2*mostTerms || len(q.names) > 2*mostNames || len(q.paths) > 2*mostPaths || len(q.lines) > longestText {
		t.Errorf("read %d terms, %d names, %d paths and %d lines", len(q.terms), len(q.names), len(q.paths), len(q.lines))
	}
}
