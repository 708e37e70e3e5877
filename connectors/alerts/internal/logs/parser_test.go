package logs

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func newTestParser() *Parser {
	return NewParser([]string{"service", "app"}, func(labels map[string]string) string { return labels["app"] })
}

func parse(body string) []*Error {
	p := newTestParser()
	p.Body(body)
	return p.Take()
}

func titles(found []*Error) []string {
	var list []string
	for _, e := range found {
		list = append(list, e.Title)
	}
	return list
}

func TestErrorLines(t *testing.T) {
	for _, line := range []string{
		`ERROR disk full`,
		`error: disk full`,
		`[error] disk full`,
		`fail: disk full`,
		`SEVERE: disk full`,
		"\x1b[31mERROR\x1b[0m disk full",
		`2026-01-02 15:04:05,123 ERROR disk full`,
		`2026-01-02 15:04:05,123 - shop.cart - ERROR - disk full`,
		`2026-01-02 15:04:05 shop.cart ERROR disk full`,
		`2026-01-02 15:04:05 | ERROR    | disk full`,
		`2026-01-02T15:04:05.123Z error disk full`,
		`2026-01-02T15:04:05.123456789Z error disk full`,
		`2026-01-02T15:04:05Z ERROR shop: disk full`,
		"2026-01-02T15:04:05.000Z\terror\tdisk full",
		`15:04:05.123 [http-nio-8080-exec-1] ERROR disk full`,
		`[15:04:05 ERR] disk full`,
		`3:04PM ERR disk full`,
		`2026/01/02 15:04:05 [crit] disk full`,
		`[Fri Jan 02 15:04:05.123 2026] [core:error] disk full`,
		`[2026-01-02 15:04:05] production.ERROR: disk full`,
		`[2026-01-02 15:04:05,123: ERROR/MainProcess] disk full`,
		`2026-01-02 15:04:05 UTC [77] FATAL:  disk full`,
		`2026-01-02 15:04:05 UTC [77] shop@orders ERROR:  disk full`,
		`E, [2026-01-02T15:04:05.123 #77] ERROR -- : disk full`,
		`E0102 15:04:05.123456       7 store.go:12] disk full`,
		`ERRO[0001] disk full`,
		`ERROR:root:disk full`,
		`Jan  2 15:04:05 web1 shop[77]: ERROR disk full`,
		`<11>Jan  2 15:04:05 web1 shop: disk full`,
		`<11>1 2026-01-02T15:04:05Z web1 shop 77 - - disk full`,
		`2026-01-02T15:04:05.1Z stderr F {"level":"error","msg":"disk full"}`,
		`Mar 13 10:00:01 WEB01 sshd[311]: error: disk full`,
		`Mar 13 10:00:01.123456 Ann-MacBook.local kernel: error: disk full`,
		`Mar 13 2026 10:00:01 fd00::1 sshd(pam_unix)[311]: error: disk full`,
		`Mar 13 10:00:01 sshd[311]: error: disk full`,
		`Mar 13 10:00:01 Router daemon.err dnsmasq[311]: disk full`,
		`2026-03-13T10:00:01+01:00 DB-1 postfix/smtpd[311]: fatal: disk full`,
		`[03-Mar-2026 10:00:01 Europe/Berlin] PHP Fatal error:  disk full in /srv/a.php on line 2`,
		`[Tue Mar  3 10:00:01 2026] PHP Parse error:  disk full in /srv/a.php on line 2`,
		`[03-Mar-2026 10:00:01] ERROR: disk full`,
		`NOTICE: PHP message: PHP Fatal error:  disk full in /srv/a.php on line 2`,
		`[03-Mar-2026 10:00:01] WARNING: [pool www] child 12 said into stderr: "NOTICE: PHP message: PHP Fatal error:  disk full in /srv/a.php on line 2"`,
		`E (1234) disk full`,
		`[Tue Mar 03 10:00:01.123456 2026] [php:error] [pid 7:tid 9] [client 192.0.2.1:5] disk full`,
		`2026-03-03 10:00:01 CEST [77] shop@orders FEHLER:  disk full`,
		`04-02 09:10:11.123   811   902 E CartSync: disk full`,
		`04-02 09:10:11.123 F/libc    (  811): disk full`,
		`2026-04-02 09:10:11.123 811-902/com.shop E/CartSync: disk full`,
		`E/CartSync(  811): disk full`,
		`E20260102 15:04:05.123456     7 store.cc:12] disk full`,
		`[E 2026-01-02 15:04:05.123 ServerApp] disk full`,
		`2026-01-02T15:04:05Z E! [outputs.file] disk full`,
		`2026-01-02T15:04:05.123+0000 E  STORAGE  [conn4] disk full`,
		`{"t":{"$date":"2026-03-03T10:00:01.000+00:00"},"s":"E","c":"STORAGE","id":22435,"ctx":"conn4","msg":"disk full"}`,
		`2026-03-03 10:00:01, Error                 CBS    disk full`,
		`3/3/2026 10:00:01 AM Error: disk full`,
		`{"ProviderName":"Disk","Level":2,"Message":"disk full"}`,
		`web-1  | ERROR disk full`,
		`ts=2026-01-02T15:04:05Z level=error msg="disk full"`,
		`2026/01/02 15:04:05 level=error msg="disk full"`,
		`lvl=eror msg=disk err=full`,
		`{"level":"ERROR","msg":"disk full"}`,
		`{"level":50,"msg":"disk full"}`,
		`{"level":3,"short_message":"disk full"}`,
		`{"level":400,"message":"disk full"}`,
		`{"levelno":40,"message":"disk full"}`,
		`{"severity":"CRITICAL","textPayload":"disk full"}`,
		`{"severity_number":17,"body":"disk full"}`,
		`{"log":{"level":"error"},"message":"disk full"}`,
		`{"log.level":"error","message":"disk full"}`,
		`{"@l":"Error","@mt":"disk full"}`,
		`{"level":"error","error":"disk full"}`,
		`{"date":1.5,"log":"ERROR disk full\n","stream":"stdout"}`,
		`{"message":"{\"level\":\"error\",\"msg\":\"disk full\"}","host":"web1"}`,
		`{"message":"level=error msg=\"disk full\""}`,
		`{"PRIORITY":"6","MESSAGE":"ERROR disk full"}`,
		`{"PRIORITY":"3","MESSAGE":"disk full"}`,
	} {
		if got := titles(parse(line)); len(got) != 1 || !strings.Contains(strings.Replace(got[0], "disk: ", "disk ", 1), "disk full") {
			t.Errorf("%s: got %q", line, got)
		}
	}
}

func TestLinesBelowErrorLevel(t *testing.T) {
	for _, line := range []string{
		`INFO 0 errors, ERROR count reset`,
		`2026-01-02 15:04:05 WARN ERROR rate is rising`,
		`2026-01-02 15:04:05 retrying after error: timeout`,
		`2026-01-02 15:04:05 log level set to ERROR`,
		`2026-01-02 15:04:05 [error-reporter] INFO started`,
		`2026-01-02 15:04:05 error.handler INFO started`,
		`Error rate is back to normal`,
		`no ERROR found`,
		`Mar 13 10:00:01 WEB01 sshd[311]: no error: all is well`,
		`[03-Mar-2026 10:00:01 UTC] PHP Warning:  error in /srv/a.php on line 2`,
		`04-02 09:10:11.123   811   902 W System.err: java.io.IOException: reset`,
		`{"t":{"$date":"2026-03-03T10:00:01.000+00:00"},"s":"W","msg":"error"}`,
		`{"s":"E","msg":"heading east"}`,
		`{"ProviderName":"Disk","Level":3,"Message":"slow"}`,
		`I0102 15:04:05.123456       7 store.go:12] error budget is fine`,
		`192.0.2.1 - - [02/Jan/2026:15:04:05 +0000] "GET /ERROR HTTP/1.1" 404 12`,
		`2026-01-02 15:04:05 GET /api/ERROR 200`,
		`level=info msg="ERROR: not really" error=none`,
		`{"level":"info","msg":"Error: not really"}`,
		`{"msg":"job queued","priority":1}`,
		`{"level":40,"msg":"error"}`,
		`{"level":"warn","msg":"slow","stack":"Error: slow\n    at f (a.js:1:1)"}`,
		`{"msg":"done","error":null,"status":3}`,
		`{"log":"INFO no error\n","stream":"stderr"}`,
		`{"PRIORITY":"3","MESSAGE":"INFO on standard error"}`,
		"WARN request failed, retrying\njava.io.IOException: reset\n\tat shop.Client.call(Client.java:7)",
		"DEBUG lookup failed\n" + traces["python"],
		"\tat shop.Client.call(Client.java:7)\n\tat shop.Main.run(Main.java:3)",
	} {
		if got := titles(parse(line)); len(got) > 0 {
			t.Errorf("%s: got %q", line, got)
		}
	}
}

var traces = map[string]string{
	"python": `Traceback (most recent call last):
  File "shop/cart.py", line 12, in total
    return prices[sku]
KeyError: 'sku'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "shop/views.py", line 30, in checkout
    cart.total()
shop.errors.NoPrice: nothing to charge`,
	"java": `java.lang.IllegalStateException: no price
for this cart
	at com.shop.Cart.total(Cart.java:12)
Caused by: java.io.IOException: closed
	at com.shop.Prices.load(Prices.java:7)
	... 4 more`,
	"go": `panic: runtime error: invalid memory address or nil pointer dereference
[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x4a]

goroutine 17 [running]:
shop/cart.(*Cart).Total(0x0, {0x1, 0x2})
	/src/cart/cart.go:12 +0x1d
created by main.main in goroutine 1
	/src/main.go:9 +0x25`,
	"node": `TypeError: Cannot read properties of undefined (reading 'price')
    at total (/app/src/cart.js:12:9)
    at /app/src/index.js:3:1`,
	"ruby": `app/cart.rb:12:in 'total': undefined method 'price' for nil (NoMethodError)
	from app/main.rb:3:in 'run'`,
	"rails": `ActiveRecord::RecordNotFound (no such cart):

app/controllers/carts_controller.rb:12:in 'show'`,
	"rust": `thread 'main' panicked at src/cart.rs:12:9:
no price
note: run with RUST_BACKTRACE=1 to display a backtrace`,
	"php": `PHP Fatal error:  Uncaught Exception: no price in /app/Cart.php:12
Stack trace:
#0 /app/index.php(3): Cart->total()
#1 {main}`,
	"elixir": `** (ArgumentError) no price
    (shop 0.1.0) lib/shop/cart.ex:14: Shop.Cart.total/1`,
	"dotnet": `Unhandled exception. System.InvalidOperationException: no price
   at Shop.Cart.Total() in /src/Cart.cs:line 12`,
}

func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func TestATraceIsOneErrorInEveryWrapper(t *testing.T) {
	wrappers := map[string]func(string) string{
		"plain":   func(line string) string { return line + "\n" },
		"crlf":    func(line string) string { return line + "\r\n" },
		"docker":  func(line string) string { return asJSON(map[string]string{"log": line + "\n"}) + "\n" },
		"joined":  func(line string) string { return asJSON(map[string]string{"message": line}) },
		"times":   func(line string) string { return "2026-01-02T15:04:05.123456789Z " + line + "\n" },
		"syslog":  func(line string) string { return "Jan  2 15:04:05 web1 shop[7]: " + line + "\n" },
		"pm2":     func(line string) string { return "0|shop  | " + line + "\n" },
		"foreman": func(line string) string { return "15:04:05 web.1  | " + line + "\n" },
		"WEB01":   func(line string) string { return "Jan  2 15:04:05 WEB01 shop[7]: " + line + "\n" },
		"cri": func(line string) string {
			const at = "2026-01-02T15:04:05.1Z "
			return at + "stderr P " + line[:len(line)/2] + "\n" + at + "stdout F INFO other\n" + at + "stderr F " + line[len(line)/2:] + "\n"
		},
	}
	for language, trace := range traces {
		prints := map[string]bool{}
		for name, wrap := range wrappers {
			for _, above := range []string{"", "INFO 0 errors so far\n", "2026-01-02 15:04:05 ERROR request failed\n"} {
				if strings.Contains(above, "ERROR") && shapeOf(trace) == crash {
					continue
				}
				var body strings.Builder
				for line := range strings.SplitSeq(strings.Repeat(above+trace+"\n", 2)+"listening again\nINFO ready", "\n") {
					body.WriteString(wrap(line))
				}
				found := parse(body.String())
				if len(found) != 1 || found[0].Count != 2 || !strings.HasSuffix(found[0].Body, trace) {
					t.Errorf("%s in %s under %q: got %s", language, name, above, asJSON(found))
				} else if above == "" {
					prints[found[0].Fingerprint] = true
				}
			}
		}
		if len(prints) != 1 {
			t.Errorf("%s has the fingerprints %v", language, prints)
		}
		for _, record := range []map[string]string{{"level": "error", "msg": "failed", "stack": trace}, {"log": trace}} {
			if found := parse(asJSON(record)); len(found) != 1 || !strings.Contains(found[0].Body, trace) {
				t.Errorf("%s in one record: got %s", language, asJSON(found))
			}
		}
	}
}

func TestEntries(t *testing.T) {
	const tag = "[0b9e6c1a-52f3-4c0d-9a77-3f1d2e4b5a60] "
	const fatal = "F, [2026-01-02T15:04:05.123 #77] FATAL -- : " + tag
	const logcat = "04-02 09:10:11.123   811   811 E AndroidRuntime: "
	android := logcat + strings.ReplaceAll("FATAL EXCEPTION: main\nProcess: com.shop, PID: 811\njava.lang.Error: no\n\tat a.B.c(B.java:1)", "\n", "\n"+logcat)
	for body, want := range map[string][]string{
		android: {"java.lang.Error: no"},
		"[03-Mar-2026 10:00:01 UTC] " + traces["php"]: {"PHP Fatal error:  Uncaught Exception: no price in /app/Cart.php:12"},
		traces["python"]:                  {"shop.errors.NoPrice: nothing to charge"},
		"ERROR stuck\n" + traces["go"]:    {"stuck", "panic: runtime error: invalid memory address or nil pointer dereference"},
		"WARN slow\n" + traces["java"]:    {"java.lang.IllegalStateException: no price"},
		"KeyError: 'a'\nValueError: bad":  {"KeyError: 'a'", "ValueError: bad"},
		"15:04:05 " + traces["node"]:      {"15:04:05 TypeError: Cannot read properties of undefined (reading 'price')"},
		"com.shop.Gone: no\n\tat a.B.c()": {"com.shop.Gone: no"},
		"2026/01/02 15:04:05 http: panic serving: boom\ngoroutine 7 [running]:\nmain.f()\n\t/a.go:1 +0x1":  {"2026/01/02 15:04:05 http: panic serving: boom"},
		`{"level":"error","msg":"stuck"}{"level":"error","msg":"TypeError: bad"}`:                          {"stuck", "TypeError: bad"},
		`{"level":"error","msg":"stuck"}{"level":"error","msg":" padded"}`:                                 {"stuck", "padded"},
		`{"level":"info","msg":"a"}{"level":"error","msg":"\tindented"}`:                                   {"indented"},
		"fail: Shop.Cart[0]\n      no price\nfail: Shop.Cart[0]\n      no stock":                           {"Shop.Cart[0] no price", "Shop.Cart[0] no stock"},
		"2026-01-02 15:04:05.123 ERROR 77 --- [shop] [nio-80-exec-1] c.s.Cart : stuck\x00":                 {"c.s.Cart : stuck"},
		"2026/01/02 15:04:05 [error] 7#7: *12 connect() failed":                                            {"connect() failed"},
		fatal + "\n" + tag + "NoMethodError (no price):\n" + tag + "\n" + tag + "app/cart.rb:1:in `total'": {"NoMethodError (no price):"},
		fatal + "\n" + fatal + "NoMethodError (no price):\n" + fatal + "app/cart.rb:1:in `total'":          {"NoMethodError (no price):"},
		"{\n  \"level\": \"error\"\n}":          {`{ "level": "error" }`},
		"  ERROR one\n  INFO fine\n  ERROR two": {"one", "two"},
	} {
		if got := titles(parse(body)); !slices.Equal(got, want) {
			t.Errorf("%s\ngot %q, want %q", body, got, want)
		}
	}
}

func TestBodyForms(t *testing.T) {
	const a, b = `{"level":"error","msg":"one {"}`, `{"level":"error","msg":"two \"]"}`
	for body, skipped := range map[string]int{
		"[" + a + "," + b + "]":             0,
		"[\n  " + a + ",\n  " + b + "\n]\n": 0,
		"[" + a + "]\n[" + b + "]":          0,
		a + b:                               0,
		a + "\r\n\r\n" + b:                  0,
		strings.ReplaceAll(a, `,`, ",\n  ") + "\n" + b:          0,
		`["ERROR one {","ERROR two \"]"]`:                       0,
		"[" + a + `,null,{"level":oops},` + b + "]":             2,
		a + "\n" + `{"level":"error",` + "\n" + b:               1,
		a + "\n" + `{"msg":"cut\` + "\n" + b:                    1,
		"[" + a + `,{"msg":"cut` + "\n[error] two \"]":          1,
		a + "\nbinary \x00\x01\n" + b:                           1,
		a + strings.Repeat(`{"a":`, 20_000) + "\n" + b:          1,
		a + `{"a":"` + strings.Repeat("x", MaxLine) + "\"}" + b: 1,
	} {
		p := newTestParser()
		p.Body(body)
		if got := titles(p.Take()); !slices.Equal(got, []string{"one {", `two "]`}) || p.Skipped != skipped {
			t.Errorf("%.200s\ngot %q with %d skipped", body, got, p.Skipped)
		}
	}
}

func TestBounds(t *testing.T) {
	deep := "Traceback (most recent call last):\n" + strings.Repeat("  File \"a.py\", line 1, in f\n", 50_000) + "RecursionError: too deep"
	if found := parse(deep); len(found) != 1 || len(found[0].Body) > 3*maxKeptHalf || !strings.HasSuffix(found[0].Body, "too deep") {
		t.Errorf("a deep trace gave %q", titles(found))
	}

	p := newTestParser()
	for i := range MaxErrors + 10 {
		word := strings.Map(func(digit rune) rune { return digit - '0' + 'p' }, fmt.Sprint(i))
		p.Line(fmt.Sprintf(`{"level":"error","host":"h%d","msg":"no %s"}`, i, word), 0, time.Time{})
		if len(p.open) > maxStreams {
			t.Fatalf("%d entries are open", len(p.open))
		}
	}
	p.End()
	if found := p.Take(); len(found) != MaxErrors+1 || found[MaxErrors].Count != 10 {
		t.Errorf("got %d errors", len(found))
	}
}

func FuzzBody(f *testing.F) {
	for _, trace := range traces {
		f.Add(trace)
	}
	f.Add(`[{"log":"2026-01-02T15:04:05Z stderr P level=error msg=\"a"},"ERROR b"]`)
	f.Add("<11>Jan  2 15:04:05 a b: E0102 15:04:05.1 1 a.go:1] c@d.e ?x=1")
	f.Add("04-02 09:10:11.123 1 2 E A: b='c' {\"d\":[1]} returned 404 in 2 ms CET (X Time) ch_NffrFeUfNVbd a-BqTzKwLm.js")
	f.Fuzz(func(t *testing.T, body string) {
		for _, e := range parse(body) {
			if e.Count < 1 || e.Fingerprint == "" || strings.TrimSpace(e.Title) == "" {
				t.Errorf("unusable error %+v", e)
			}
			Stored{Title: e.Title, Body: e.Body}.Reread()
		}
	})
}
