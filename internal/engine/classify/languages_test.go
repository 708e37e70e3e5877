package classify_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
	"intake/internal/wire"
)

func TestOtherLanguagesMostlyGetTheirTypeAndAreUnsureOtherwise(t *testing.T) {
	c := newClassifier(t, classify.Options{})
	var missed []string
	for want, titles := range map[wire.Type][]string{
		wire.Bug: {
			"点击保存按钮后页面崩溃了", "保存するとエラーになりアプリがクラッシュする", "Приложение падает с ошибкой при запуске",
			"El botón de guardar no funciona y da un error", "Die App stürzt mit einem Fehler ab, wenn ich speichere",
		},
		wire.Idea:     {"希望增加深色模式", "ダークモードの機能を追加してほしい", "Ajouter une option pour exporter les factures"},
		wire.Question: {"请问如何配置代理？", "Как настроить прокси?"},
		wire.Security: {"安全漏洞：用户密码泄露", "Уязвимость: утечка паролей пользователей"},
	} {
		for _, title := range titles {
			got := ask(c, title, "")
			if got.Type != want {
				missed = append(missed, title)
			}
			if got.Type != want && got.Sure || strings.HasPrefix(got.Evidence[0], "unsure") {
				t.Errorf("%q: %+v, want %s", title, got.Verdict, want)
			}
		}
	}
	if len(missed) > 2 {
		t.Errorf("wrong about %q", missed)
	}
}

func TestWhatATextIsAndWhatItConcerns(t *testing.T) {
	c := newClassifier(t, classify.Options{})
	for _, test := range []struct {
		title, body string
		want        wire.Type
		concerns    []wire.Type
	}{
		{"Dark mode please", "", wire.Idea, nil},
		{"", "Dark mode please", wire.Idea, nil},
		{"Add a cache so that search is faster", "It is slow with many orders.", wire.Performance, []wire.Type{wire.Performance}},
		{"Stored XSS in the profile page", "", wire.Security, []wire.Type{wire.Security}},
	} {
		if got := ask(c, test.title, test.body); got.Type != test.want || !slices.Equal(got.Concerns(got.Type), test.concerns) {
			t.Errorf("%q %q: %s, concerning %v", test.title, test.body, got.Type, got.Concerns(got.Type))
		}
	}
	signIn := ask(c, "[Feature]: Add login with GitHub OAuth",
		"### Feature description\nAllow users to authenticate with their GitHub account through OAuth 2.0, so that they need no new password.")
	if signIn.Type != wire.Idea && signIn.Sure {
		t.Errorf("a request for a way to sign in: %+v", signIn.Verdict)
	}
	if got := ask(c, "Stored XSS in the profile page", "").Concerns(wire.Bug); !slices.Equal(got, []wire.Type{wire.Security}) {
		t.Errorf("a vulnerability that a person calls a bug concerns %v", got)
	}
}

// The first release's models have one general layer, with weights for words and sentences alone.
func TestAModelInTheFirstFormatAnswersAsItDid(t *testing.T) {
	general := *builtin(t).Layers[0]
	general.Concern, general.Meaning = nil, nil
	data := (&classify.Model{Layers: []*classify.Layer{&general}}).Bytes()
	if parts, err := linear.Unseal("Intake model", 1, data); err != nil || len(parts) != 3 {
		t.Fatalf("%d parts, %v", len(parts), err)
	}
	m, err := classify.Open("old", data)
	if err != nil || !bytes.Equal(m.Bytes(), data) {
		t.Fatalf("it did not come back whole: %v", err)
	}
	c := newClassifier(t, classify.Options{}).Using(m)
	if got := ask(c, "", "App crashes when I upload a photo"); got.Type != wire.Bug {
		t.Errorf("English: %+v", got.Verdict)
	}
	if got := ask(c, "点击保存按钮后页面崩溃了", ""); got.Sure || got.Evidence[0] != "unsure: it does not read as English" {
		t.Errorf("a language that it has no layer for: %+v", got.Verdict)
	}
}
