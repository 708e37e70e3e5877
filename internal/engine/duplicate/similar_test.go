package duplicate

import (
	"fmt"
	"strings"
	"testing"

	"intake/internal/wire"
)

func ids(found []wire.Duplicate) string {
	var names []string
	for _, d := range found {
		names = append(names, d.ID)
	}
	return strings.Join(names, " ")
}

func TestOneFaultAcrossSources(t *testing.T) {
	stack := func(order int) string {
		return fmt.Sprintf("java.lang.IllegalStateException: coupon for order %d has no discount\n"+
			"\tat com.acme.CouponService.apply(CouponService.java:%d)\n", order, order%90)
	}
	alert := Entry{ID: "alert", Source: "alerts", Private: true, Alert: true, Title: "IllegalStateException in checkout", Body: stack(1234)}
	chat := Entry{ID: "chat", Source: "slack", Private: true, Body: "customers can't apply coupons at checkout, there's no discount"}
	issue := Entry{ID: "issue", Source: "github", Project: "acme/shop", Title: "500 on the last page", Body: "From our logs:\n```\n" + stack(98) + "```"}
	x := NewIndex(10)
	for _, e := range []Entry{{ID: "other", Source: "github", Title: "Add a dark theme", Body: "The last page is too bright."}, alert, chat, issue} {
		x.Add(e)
	}
	if got := x.Similar(chat, 3); ids(got) != "alert" {
		t.Errorf("the complaint finds %+v", got)
	}
	got := x.Similar(issue, 2)
	if ids(got) != "alert chat" || !got[0].Likely || !got[0].Private || got[0].Source != "alerts" || got[1].Likely {
		t.Errorf("the issue finds %+v", got)
	}
	if got := x.Similar(alert, 3); len(got) > 0 {
		t.Errorf("the alert finds later items: %+v", got)
	}
}

// tracker returns an index with some unrelated issues.
func tracker() *Index {
	x := NewIndex(100)
	for i, title := range []string{
		"Add a dark theme", "Login page is blank in Safari", "Document the webhook payloads", "Search ignores quotes", "Invoices have the wrong logo",
		"Password reset mail never arrives", "Slow dashboard with many widgets", "Avatar upload rejects PNG", "Translate the footer", "Remove the old importer",
	} {
		x.Add(Entry{ID: fmt.Sprint("other", i), Lasting: true, Title: title})
	}
	return x
}

func TestLikely(t *testing.T) {
	const task = "We want to drop the dependency. Replace each use with the standard library, and ban the import."
	for _, c := range []struct {
		name          string
		first, second [2]string
		want          bool
	}{
		{"reworded", [2]string{"Export to CSV drops accents", "Names such as Zoë lose their accents in the exported file."}, [2]string{"CSV export drops accents", "Accents are missing from names in the file."}, true},
		{"a short copy", [2]string{"Printer queue stalls", ""}, [2]string{"Printer queue stalls", ""}, true},
		{"sibling tasks", [2]string{"Replace Guava sets in the billing module", task}, [2]string{"Replace Guava sets in the shipping module", task}, false},
		{"another version", [2]string{"Upgrade Jetty to 9.4.39", ""}, [2]string{"Upgrade Jetty to 9.4.44", ""}, false},
		{"one body under other titles", [2]string{"Crash", task}, [2]string{"Typo", task}, false},
		{"Chinese", [2]string{"导出表格时中文文件名乱码", "点击导出按钮后，下载的文件名是乱码。"}, [2]string{"导出的表格中文文件名是乱码", "下载的文件名全是乱码，无法识别。"}, true},
		{"Japanese", [2]string{"ログイン画面でパスワードを入力できない", "パスワード欄をクリックしても反応しません。"}, [2]string{"ログイン画面でパスワードが入力できない", "パスワード欄が反応しません。"}, true},
	} {
		x := tracker()
		x.Add(Entry{ID: "first", Title: c.first[0], Body: c.first[1]})
		second := Entry{ID: "second", Title: c.second[0], Body: c.second[1]}
		x.Add(second)
		if got := x.Similar(second, 1); ids(got) != "first" || got[0].Likely != c.want || got[0].Likely != (got[0].Probability >= Likely) {
			t.Errorf("%s: %+v", c.name, got)
		}
	}
}

func TestALongFormLeavesRoomForTheAuthorsWords(t *testing.T) {
	var form strings.Builder
	for i := range 2 * maxTerms {
		fmt.Fprintf(&form, "%c%cq\n", 'a'+i%26, 'a'+i/26)
	}
	x := NewIndex(100)
	for i, words := range append(strings.Fields("one red big hot new dry wet old"), "the kettle whistles at midnight", "the toaster burns") {
		x.Add(Entry{ID: fmt.Sprint(i), Title: "Report", Body: form.String()[:400] + words})
	}
	if got := x.Similar(Entry{Title: "Report", Body: form.String()[:400] + "at midnight my kettle whistles"}, 1); ids(got) != "8" || got[0].Score < 0.5 {
		t.Errorf("got %+v", got)
	}
}

func TestAComplaintFindsTheAlertThatIsFiring(t *testing.T) {
	x := tracker()
	alert := func(id, service, title string, state wire.State) {
		x.Add(EntryOf(&wire.Intake{ID: id, Source: "alerts", Project: service, Title: title, State: state, Count: 1, Private: true}))
	}
	alert("resolved", "shop", "Checkout error rate is high", wire.Resolved)
	alert("checkout", "shop", "Checkout error rate is high", wire.Open)
	alert("disk", "storage", "Disk usage is high", wire.Open)
	alert("latency", "payments", "p99 latency above 2s for card authorisation", wire.Open)
	for _, c := range []struct {
		kind       wire.Type
		text, want string
	}{
		{wire.Bug, "three customers wrote in this morning that they can't get through checkout, it just spins", "checkout"},
		{wire.Bug, "people can't check out", "checkout"},
		{wire.Performance, "payments are really slow right now", "latency"},
		{wire.Bug, "the error rate in my editor is high", ""},
		{wire.Idea, "what if checkout had gift wrapping?", ""},
	} {
		var likely []wire.Duplicate
		for _, d := range x.Similar(EntryOf(&wire.Intake{Source: "slack", Body: c.text, Verdict: wire.Verdict{Type: c.kind, Sure: true}}), 3) {
			if d.Likely && d.Firing {
				likely = append(likely, d)
			}
		}
		if ids(likely) != c.want {
			t.Errorf("%q finds %+v", c.text, likely)
		}
	}
}

func TestWhoSeesATitle(t *testing.T) {
	for _, c := range []struct {
		earlier, later Entry
		shown          bool
	}{
		{Entry{}, Entry{}, true},
		{Entry{Sensitive: true}, Entry{Private: true}, false},
		{Entry{Private: true}, Entry{}, false},
		{Entry{Private: true}, Entry{Private: true}, true},
		{Entry{Private: true}, Entry{Private: true, Project: "other"}, false},
	} {
		c.earlier.ID, c.earlier.Title, c.later.Title = "earlier", "Printer queue stalls", "Printer queue stalls"
		x := NewIndex(10)
		x.Add(c.earlier)
		got := x.Similar(c.later, 1)
		if len(got) != 1 || (got[0].Title != "") != c.shown || got[0].IsPublic() == (c.earlier.Private || c.earlier.Sensitive) {
			t.Errorf("%+v finds %+v", c, got)
		}
	}
}

func TestAFormsOwnTitleMakesNothingLikely(t *testing.T) {
	const form = "### Describe the bug\n\n%s\n\n### Expected behavior\n\n_No response_\n\n- [x] I have searched the existing issues"
	const stack = "java.lang.IllegalStateException: no discount\n\tat com.acme.Coupons.apply(Coupons.java:7)"
	isLikely := func(title, first, second string) bool {
		x := tracker()
		x.Add(Entry{ID: "first", Title: title, Body: fmt.Sprintf(form, first)})
		return x.Similar(Entry{Title: title, Body: fmt.Sprintf(form, second)}, 1)[0].Likely
	}
	for _, title := range []string{"[Bug]: <title>", "🐛 [BUG] Replace this with a short descriptive title", "[Feature Request]: ", "Bug report", "x/vuln: issue title"} {
		if isLikely(title, "The kettle whistles", "The printer stalls") || isLikely(title, "", "") || !isLikely(title, stack, stack) {
			t.Errorf("%q is taken for the author's", title)
		}
	}
	for _, title := range []string{"[Bug]: Printer stalls", "TestExport: fails", "Printer stalls [bug]", "导出乱码", "The printer stalls with this:"} {
		if !isLikely(title, "", "") {
			t.Errorf("%q is taken for a form's", title)
		}
	}
}
