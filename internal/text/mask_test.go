package text

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
)

// fakeSecret is built at run time, so that no scanner finds a credential in this file.
func fakeSecret(length int) string { return strings.Repeat("Zq7"+"Wk2"+"Rv9p", 40)[:length] }

type pastedSecret struct{ before, secret, after string }

func pastedSecrets() []pastedSecret {
	begin, end := "-----BEGIN RSA PRIVATE"+" KEY-----\n", "\n-----END RSA PRIVATE"+" KEY-----"
	return []pastedSecret{
		{"I used gh" + "p_", fakeSecret(36), " to log in."},
		{"log\ngithub_" + "pat_", fakeSecret(22) + "_" + fakeSecret(59), ""},
		{"<xox" + "b-", "1234567890-1234567890-" + fakeSecret(24), ">"},
		{"id AK" + "IA", strings.ToUpper(fakeSecret(16)), ","},
		{"aws_secret_access_key = ", fakeSecret(20) + "/" + fakeSecret(19), "\n"},
		{"?key=AI" + "za", fakeSecret(35), "&q=1"},
		{"ya" + "29.", fakeSecret(60), ""},
		{"sk_" + "live_", fakeSecret(24), ""},
		{"sk-" + "ant-", "api03-" + fakeSecret(80), "."},
		{"sk" + "-", fakeSecret(48), ""},
		{"np" + "m_", fakeSecret(36), ""},
		{"gl" + "pat-", fakeSecret(20), "."},
		{"https://hooks.slack" + ".com/services/T0AB/B0CD/", fakeSecret(24), " fails"},
		{"jwt ", "ey" + "J" + fakeSecret(30) + ".ey" + "J" + fakeSecret(30) + "." + fakeSecret(43), "."},
		{"seed S" + "U", strings.Repeat("AB3", 19)[:56], "\n"},
		{begin, fakeSecret(64) + "\n" + fakeSecret(64) + "\nQq==", end},
		{begin, fakeSecret(64) + "\r\n" + fakeSecret(30), "\n\nand then it is cut off"},
		{begin + "Proc-Type: 4,ENCRYPTED\n\n", fakeSecret(64), end},
		{`curl -H "Authorization: Bearer `, fakeSecret(12), `" localhost`},
		{"authorization: Basic ", "dXNlcjpwYXNz", "\n"},
		{`{"Authorization": "`, fakeSecret(32), `"}`},
		{"postgres://app:", "p@ss:w0rd", "@db:5432/shop"},
		{"redis://:", "hunter", "@cache"},
		{"DB_PASSWORD=", "swordfish", " ./run"},
		{"--password=", "hunter2", " --verbose"},
		{"Server=db;Pwd=", "Tr0ub4dor!", ";Database=shop"},
		{"my password: ", "hunter2", ". It fails."},
		{"**Password:** ", "hunter2", ""},
		{"  password: ", "correcthorse", "\n  user: app"},
		{`{"client_secret": "`, "open sesame", `", "id": 4}`},
		{`'api_key' => '`, fakeSecret(10), `',`},
		{`apiKey := "`, fakeSecret(10), `"`},
		{"session_token=", fakeSecret(400), " next"},
		{"API key: ", fakeSecret(20), ""},
		{"/cb?access_token=", fakeSecret(20), "&state=1"},
	}
}

var harmlessTexts = []string{
	"the password field is empty", "token = getToken()", "password: required", "Password: cfg.Password,",
	"fixed in 3f786850e387550fdab836ed7e6dc881de23001b", "id 123e4567-e89b-12d3-a456-426614174000",
	"connect(user=user, password=password)", "api_key=api_key,", `api_key = os.environ["API_KEY"]`,
	`token: ${{ secrets.GITHUB_TOKEN }}`, "PASSWORD=$DB_PASSWORD", "password=********", "api_key=<your key>",
	"SyntaxError: Unexpected token: punc", `eos_token="</s>"`, "max_tokens=4096", "PWD=/home/app", "if password == other1 {",
	"Reset password: the link is broken", "password: string;", "Authorization: Bearer <token>", "Authorization: failed",
	"https://example.com:8443/a@b", "git@example.com:acme/shop.git", "task-runner-with-a-very-long-name-2",
	"npm_config_registry_with_a_long_name_here", `{"password": null, "token": 1234567890123}`, "Secret::new(bytes32)",
	"parser::lit_from_token::h68fc0ae22c986d1f", "API key: `SHOP_API_KEY`", `"secret": "***REDACTED***"`,
	"It starts with -----BEGIN PRIVATE" + " KEY----- and ends with -----END PRIVATE" + " KEY-----.",
	`"password": "Enter a password"`, "--- PASS: TestSum2 (0.00s)", "**All tests pass**: `npm test`", "bypass=always1", "the --password flag is ignored",
	"docker run -u 1000:1000 -p 8080:80 app", "mysql -u root -p shop", "mkdir -p build2", "http://localhost:5173/@vite/client",
	"cache_key=3f786850e387550fdab836ed7e6dc881", `{"key": "3f786850e387550fdab836ed7e6dc881"}`, "<password>${env.PW}</password>",
	"Password\n\nWindows10", "wrong password, Release2024a", "password: hashWithSHA256(salt)", `connect("db", "utf8mb4_bin")`, "commit\n3f786850e387550fdab836ed7e6dc881",
	"start::h9000ab048e180f84aPw\n  24:     0x7ffb3e3700c0", "echo build2024 | tee log", "/errors?code=E1234",
	"https://play.example.com/?code=fn%20main%28%29%20%7B%7D%0A&version=beta", `struct { A string "toml:\"secret\""; RedirectURL string }`,
}

func TestMaskHidesCredentials(t *testing.T) {
	for _, c := range pastedSecrets() {
		in, want := c.before+c.secret+c.after, c.before+masked+c.after
		if got := Mask(in); got != want {
			t.Errorf("Mask(%q) = %q, want %q", in, got, want)
		}
		raw, _ := json.Marshal(map[string]string{"body": "see\n" + in})
		var got map[string]string
		if err := json.Unmarshal([]byte(Mask(string(raw))), &got); err != nil || got["body"] != "see\n"+want {
			t.Errorf("Mask(%s) = %s (%v)", raw, Mask(string(raw)), err)
		}
	}
}

func TestMaskLeavesProseAndCode(t *testing.T) {
	for _, in := range harmlessTexts {
		if got := Mask(in); got != in {
			t.Errorf("Mask(%q) = %q", in, got)
		}
	}
	all := strings.Join(harmlessTexts, "\n")
	// The race detector empties the pools of package regexp at random.
	if n := testing.AllocsPerRun(10, func() { Mask(all) }); n > 0 && !testkit.Race {
		t.Errorf("%v allocations with nothing to mask", n)
	}
}

func checkMask(t interface{ Fatalf(string, ...any) }, in string) {
	out := Mask(in)
	if again := Mask(out); again != out {
		t.Fatalf("Mask(%q) = %q, and then %q", in, out, again)
	}
	if len(out) > 3*len(in) {
		t.Fatalf("Mask(%q) grew to %q", in, out)
	}
	if json.Valid([]byte(in)) && !json.Valid([]byte(out)) {
		t.Fatalf("Mask(%s) = %s, which is not JSON", in, out)
	}
}

func TestMaskIsIdempotentAndKeepsJSON(t *testing.T) {
	pieces := []string{`"`, `\`, "'", ":", "=", " ", "\n", ",", "password", "token", "<", "é", "/", "@", "\x01", "}",
		"mysql ", " -p", "curl -u ", " --password ", "Cookie: ", "<password>", "</password>", "://", "@tcp(", "DB_PASS=", "&", "(", "$", "value"}
	for _, c := range pastedSecrets() {
		pieces = append(pieces, c.before, c.secret, c.after, c.before+c.secret)
	}
	texts := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8), func(p []string) string { return strings.Join(p, "") })
	testkit.Property(t, func(t *rapid.T) {
		key, value := texts.Draw(t, "key"), texts.Draw(t, "value")
		once, _ := json.Marshal(map[string]any{key: value, value: 12345678})
		twice, _ := json.MarshalIndent([]string{key, string(once)}, "", " ")
		for _, in := range []string{value, string(once), string(twice), strings.ReplaceAll(string(once), "/", `\/`)} {
			checkMask(t, in)
		}
	})
}

func FuzzMask(f *testing.F) {
	f.Add(`["-----BEGIN PRIVATE` + ` KEY-----\n` + fakeSecret(64) + `",12,"-----END"]`)
	for _, c := range pastedSecrets() {
		raw, _ := json.Marshal(c.before + c.secret + c.after)
		f.Add(string(raw))
	}
	for i, c := range madeUpSet(f, "credentials-tuned.txt") {
		if raw, _ := json.Marshal(c.text); i%drawsPerLine == 0 {
			f.Add(c.text)
			f.Add(string(raw))
		}
	}
	f.Fuzz(func(t *testing.T, in string) { checkMask(t, in) })
}

func BenchmarkMask(b *testing.B) {
	issue := strings.Repeat("When I open the settings page and press Save, nothing happens. Version: 2.4.1, see "+
		"https://example.com/docs/getting-started and `loadUserPreferences(id=4)` for the details.\n", 18)
	b.Run("Mask", func(b *testing.B) {
		b.SetBytes(int64(len(issue)))
		for b.Loop() {
			Mask(issue)
		}
	})
	b.Run("one regexp", func(b *testing.B) {
		re := regexp.MustCompile(`gh[pousr]_\w{30,}|xox[a-z]-[\w-]+|(?i:password|secret|token)\s*[:=]\s*\S+`)
		for b.Loop() {
			re.ReplaceAllString(issue, masked)
		}
	})
}

// The time per byte must be about the same at both sizes.
func BenchmarkMaskRepeats(b *testing.B) {
	for _, unit := range []string{"password(", "cookie:", "a://b:c/", "a1B2c3D4e5F6g7H8.", "x=a1"} {
		for _, count := range []int{1000, 16000} {
			in := strings.Repeat(unit, count)
			b.Run(unit+strconv.Itoa(count), func(b *testing.B) {
				b.SetBytes(int64(len(in)))
				for b.Loop() {
					Mask(in)
				}
			})
		}
	}
}
