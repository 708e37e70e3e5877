package trace

import (
	"slices"
	"strings"

	"intake/internal/text"
)

// bundleHashLength is that of Vite, Rollup and esbuild. Other bundlers write hexadecimal.
const bundleHashLength = 8

// WithoutBundleHash puts zeros for the hash that ends a built file's stem, as in "cart-BqTzKwLm".
func WithoutBundleHash(stem string) string {
	start := len(stem) - bundleHashLength
	if start < 0 || start > 0 && stem[start-1] != '-' && stem[start-1] != '.' {
		return stem
	}
	hash := stem[start:]
	isHash := text.HasDigit(hash) || hash != strings.ToLower(hash) && oddParts(hash) > 0
	if start == 0 { // Nuxt's files have no other name
		isHash = oddParts(hash) > 1
	}
	if !isHash || strings.ContainsAny(hash, ". ") {
		return stem
	}
	return stem[:start] + "00000000"
}

// IsGeneratedID tells letters that were drawn at random from a name in camel case.
func IsGeneratedID(letters string) bool {
	mixedCase := letters != strings.ToLower(letters) && letters != strings.ToUpper(letters)
	return len(letters) >= 8 && mixedCase && oddParts(letters) >= 2
}

// shortWords are the parts of names that are too short, or have too few vowels, to pass for words.
var shortWords = strings.Fields(`id to by of on in is at as or no up if do my db io ok ui ip js ts os tx fs
	api url uri sql xml css cpu jwt tcp udp tls ssl dns rpc pdf csv sms aws ctx cfg msg src tmp http html json uuid smtp grpc https`)

// oddParts splits a name before its capitals, and counts the parts that are not like words.
func oddParts(name string) int {
	odd := 0
	for start := 0; start < len(name); {
		end := start + 1
		for end < len(name) && text.IsUpper(name[start]) && text.IsUpper(name[end]) && (end+1 == len(name) || text.IsUpper(name[end+1])) {
			end++
		}
		acronym := end > start+1
		for !acronym && end < len(name) && !text.IsUpper(name[end]) {
			end++
		}
		if part := strings.ToLower(name[start:end]); !slices.Contains(shortWords, part) && (acronym || !isPronounceable(part)) {
			odd++
		}
		start = end
	}
	return odd
}

func isPronounceable(word string) bool {
	const longestCluster = 4
	cluster := 0
	for i := range len(word) {
		if cluster++; strings.IndexByte("aeiouy", word[i]) >= 0 {
			cluster = 0
		} else if cluster > longestCluster {
			return false
		}
	}
	return len(word) >= 3 && cluster < len(word)
}

// unbundled is a frame's file and function without what each build changes: the hash, and a minified name.
func unbundled(f Frame) (file, function string, bundled bool) {
	file, function = baseName(f.File), f.Function
	if languageOf(file) != "javascript" {
		return file, function, false
	}
	stem := file[:strings.LastIndexByte(file, '.')]
	for _, kind := range []string{".min", ".chunk", ".bundle"} {
		stem = strings.TrimSuffix(stem, kind)
	}
	plain := WithoutBundleHash(stem)
	if plain == stem {
		return file, function, false
	}
	const longestMinified = 2
	if function = function[strings.LastIndexByte(function, '.')+1:]; len(function) <= longestMinified {
		function = ""
	}
	return plain + file[len(stem):], function, true
}
