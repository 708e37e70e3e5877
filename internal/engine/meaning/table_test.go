package meaning

import (
	"testing"

	"intake/internal/text"
)

func sumOf(words string) *Sum {
	var sum Sum
	sum.Add(text.AppendTokens(nil, words, 100))
	return &sum
}

func closeness(a, b string) (cosine float32) {
	other := sumOf(b).AppendTo(nil)
	for i, value := range sumOf(a).AppendTo(nil) {
		cosine += value * other[i]
	}
	return cosine
}

func TestTheTableIsWholeAndSmall(t *testing.T) {
	if uint32At(4) != Width || len(table) != vectorsAt+Width*pieces || len(table) > 12e6 {
		t.Errorf("%d pieces of width %d take %d bytes", pieces, uint32At(4), len(table))
	}
}

func TestATranslationIsCloserThanAnotherSentence(t *testing.T) {
	for _, translation := range []string{
		"页面加载很慢", "ページの読み込みが遅い", "페이지 로딩이 느립니다", "Страница загружается медленно", "La página carga lento",
	} {
		same, other := closeness(translation, "The page loads slowly"), closeness(translation, "The password was leaked")
		if same < other+0.2 {
			t.Errorf("%q: %.2f to its translation, %.2f to another sentence", translation, same, other)
		}
	}
}

func TestAScriptThatTheTableLacksIsNotKnown(t *testing.T) {
	if sumOf("გვერდი ნელა იტვირთება").IsKnown() || sumOf("").IsKnown() || !sumOf("页面加载很慢").IsKnown() {
		t.Error("only the Chinese sentence should be known")
	}
}
