package logs

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
)

func TestStatusCodesTellErrorsApart(t *testing.T) {
	for _, form := range []string{
		`{"level":"error","msg":"call failed","status":%d}`, `{"level":"error","msg":"call failed","status_code":"%d"}`,
		`{"level":50,"msg":"call failed","res":{"statusCode":%d}}`, `{"level":"error","msg":"call failed","http.response.status_code":%d}`,
		`level=error msg="call failed" upstream_status=%d`, `ERROR call failed http_status=%d`, `ERROR call failed {"status":%d,"user":"ann"}`,
		"ERROR POST /pay responded with %d", "ERROR POST /pay returned %d", "ERROR POST /pay HTTP/1.1 %d", `ERROR "POST /pay HTTP/2" %d 12`,
		"ERROR POST /pay %d", "ERROR got a %d from the bank", "ERROR request failed with %d.", "ERROR POST /pay -> %d", "ERROR HTTP Error %d: no",
		"ERROR %d Client Error: for url /pay",
	} {
		if found := parse(fmt.Sprintf(form+"\n"+form+"\n"+form, 401, 503, 401)); len(found) != 2 {
			t.Errorf("%s: got %q", form, titles(found))
		}
	}
}

func TestParticularsDoNotSplitAnError(t *testing.T) {
	const bundled = "TypeError: cart is not iterable\n    at %s (/srv/app/dist/%s:1:200)"
	frames := func(function, file string) string { return fmt.Sprintf(bundled, function, file) }
	for _, same := range [][]string{
		{frames("addLine", "cart-BqTzKwLm.js"), frames("addLine", "cart-DkUpXyaR.js"), frames("addLine", "cart-C_x-9aQe.js"), frames("addLine", "cart-3f9a01bc.js")},
		{frames("t", "chunk-QWERTZXP.mjs"), frames("Xe", "chunk-5KD2MNOP.mjs")},
		{frames("addLine", "BqTzKwLm.js"), frames("addLine", "D4UpXyaR.js")},
		{"ERROR cannot load /assets/cart-BqTzKwLm.js", "ERROR cannot load /assets/cart-D-4pXyaR.js"},
		{"ERROR failed: shelf='north wing' slot=4", "ERROR failed: shelf='O'Brien annex' slot=9", "ERROR failed: shelf=`a b` slot=1", `ERROR failed: shelf="a \"b\" c" slot=1`,
			"ERROR failed: shelf=“old annex” slot=2", "ERROR failed: shelf = 'old annex' slot=2", "ERROR failed: shelf=[east, west] slot=2"},
		{`[2026-03-03 10:00:01] production.ERROR: Payment failed {"plan":"gold"} []`, `[2026-03-03 10:00:02] production.ERROR: Payment failed {"plan":"free trial"} []`},
		{`ERROR failed {'user': {'name': 'ann', 'new': True}}`, `ERROR failed {'user': {'name': 'bo li', 'new': False}}`},
		{`ERROR failed {"plan"=>"gold"}`, `ERROR failed {"plan"=>"free trial"}`},
		{"ERROR failed { plan: 'gold', by: 'ann' }", "ERROR failed { plan: 'free trial', by: 'bo' }", `ERROR failed {plan: "gold", by: "cy"}`},
		{"ERROR 12.50 EUR lost after 1 attempt", "ERROR 3 USD lost after 3 attempts"},
		{"ERROR pod agent-xkzqp died", "ERROR pod agent-m2wvt died", "ERROR pod agent-7d9f8b6c5-xkzqp died"},
		{"ERROR wrong password " + "Zq7Wk2Rv9p", "ERROR wrong password 1234"},
		{"ERROR Key (name)=(ann) exists", "ERROR Key (name)=(bo li) exists"},
		{"ERROR ended at Fri Jun 19 07:07:00 CEST 2026", "ERROR ended at Wed Dec 23 10:59:53 CET 2026", "ERROR ended at Monday, March 2, 2026 9:15 pm PST",
			"ERROR ended at Tue Mar 03 2026 10:00:01 GMT+0100 (Central European Standard Time)", "ERROR ended at 2026-03-03T10:00:01+01:00[Europe/Berlin]"},
		{"ERROR upload of 12 KB timed out after 900 ms", "ERROR upload of 3 MB timed out after 2 s", "ERROR upload of 1.5GiB timed out after 1 minute", "ERROR upload of 9 bytes timed out after 80µs"},
		{"ERROR charge ch_3MqLkdIwHu7ix failed", "ERROR charge ch_NffrFeUfNVbd failed", "ERROR charge ch_deadbeef failed", "ERROR charge ch-xKqPzmWvRtLa failed"},
		{"ERROR query returned 401 rows", "ERROR query returned 503 rows", "ERROR query returned 7 rows"},
		{"ERROR GET /orders/401 failed", "ERROR GET /orders/503 failed"},
	} {
		if found := parse(strings.Join(same, "\n")); len(found) != 1 || found[0].Count != len(same) {
			t.Errorf("%s\ngot %q", same[0], titles(found))
		}
	}
	for _, different := range [][2]string{
		{frames("addLine", "cart-settings.js"), frames("addLine", "cart-checkout.js")},
		{frames("addLine", "cart-UserList.js"), frames("addLine", "cart-ItemView.js")},
		{frames("addLine", "cart-BqTzKwLm.js"), frames("dropLine", "cart-BqTzKwLm.js")},
		{"ERROR failed { reason: 'no stock' }", "ERROR failed { reason: 'no price' }"},
		{"ERROR on_createOrder failed", "ERROR on_getUserByID failed"},
		{"ERROR Cart_XMLHttpRequest failed", "ERROR Cart_toJSONString failed"},
		{`ERROR failed {"error":"card declined"}`, `ERROR failed {"error":"card expired"}`},
		{"ERROR failed reason='no stock'", "ERROR failed reason='no price'"},
		{`{"level":"error","what":"disk full"}`, `{"level":"error","what":"no route"}`},
		{`ERROR cannot open "a": permission denied`, `ERROR cannot open "a": busy denied`},
	} {
		if found := parse(different[0] + "\n" + different[1]); len(found) != 2 {
			t.Errorf("%q are one error", different)
		}
	}
}

func TestGeneratedErrorsStayDistinctAndWhole(t *testing.T) {
	words := strings.Fields("cart order save refused missing locked createOrder user_name ECONNRESET quota")
	slots := [][]string{
		{"12 KB", "3 MB", "900ms", "2 s", "1.5 hours"}, {"Fri Jun 19 07:07:00 CEST 2026", "2026-03-03 10:00:01 UTC", "3 March 2026"},
		{"shelf='north wing'", `shelf="old annex"`, "shelf=4"}, {`{"plan":"gold"}`, `{"plan": null}`, `{'plan': 'free trial'}`},
		{"ch_3MqLkdIwHu7ix", "ch_NffrFeUfNVbd"}, {"/assets/app-BqTzKwLm.js", "/assets/app-D4Up_yaR.js"},
	}
	testkit.Property(t, func(t *rapid.T) {
		said := rapid.SliceOfN(rapid.SampledFrom(words), 1, 5).Draw(t, "words")
		between := rapid.SliceOfN(rapid.SampledFrom(slots), len(said), len(said)).Draw(t, "slots")
		fingerprint := func(said []string, status int) string {
			line := "ERROR"
			for i, word := range said {
				line += " " + word + " " + rapid.SampledFrom(between[i]).Draw(t, "value")
			}
			return parse(fmt.Sprint(line, " responded with ", status))[0].Fingerprint
		}
		other := slices.Clone(said)
		at := rapid.IntRange(0, len(said)-1).Draw(t, "changed")
		other[at] = rapid.SampledFrom(words).Filter(func(word string) bool { return word != said[at] }).Draw(t, "other")
		switch first := fingerprint(said, 401); {
		case first != fingerprint(said, 401):
			t.Fatal("one error has two fingerprints")
		case first == fingerprint(other, 401), first == fingerprint(said, 503):
			t.Fatal("two errors have one fingerprint")
		}
	})
}

func TestMostRandomLettersAreTakenForIDs(t *testing.T) {
	const alphabet, draws = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 2000
	r := rand.New(rand.NewPCG(1, 0))
	for form, length := range map[string]int{"ERROR charge ch_%s failed": 14, "ERROR cannot load cart-%s.js": 8} {
		var body strings.Builder
		for range draws {
			id := make([]byte, length)
			for i := range id {
				id[i] = alphabet[r.IntN(len(alphabet))]
			}
			fmt.Fprintf(&body, form+"\n", id)
		}
		missed := len(parse(body.String())) - 1
		if t.Logf("%s: %d of %d make an item of their own", form, missed, draws); missed > draws/20 {
			t.Fail()
		}
	}
}

func TestAStoredErrorIsReadAsItWasLogged(t *testing.T) {
	bodies := []string{
		"<11>Jan  2 15:04:05 web1 shop: disk full", "2026-01-02T15:04:05.123456789Z error disk full", "ERROR\ndisk full", "fail: Shop.Cart[0]\n      no price",
		`{"level":"error","msg":"failed","err":"no route","status":503}`, storm(1, 60),
	}
	for _, trace := range traces {
		bodies = append(bodies, trace, "ERROR failed\n"+trace, asJSON(map[string]string{"level": "error", "msg": "failed", "stack": trace}))
	}
	for _, body := range bodies {
		for _, e := range parse(body) {
			if got := (Stored{Title: e.Title, Body: e.Body}).Reread(); got != e.Fingerprint {
				t.Errorf("%q is read as another error", e.Body)
			}
		}
	}
}
