package draft

import (
	"strings"

	"intake/internal/text"
)

const mostIDs = 20

var (
	advisorySchemes = text.NewPhrasesFold("cwe-", "cve-", "sec-", "go-2", "ghsa-")
	advisoryID      = text.LazyRegexp(`(?i)\b(?:CWE-\d{1,4}|(?:CVE|RUSTSEC|GO)-\d{4}-\d{4,9}|PYSEC-\d{4}-\d{1,9}|GHSA(?:-[a-z\d]{4}){3})`)
	owaspID         = text.LazyRegexp(`\bA(?:PI)?\d{1,2}(:\d{4})?\b`)
)

// advisoryIDs lists ids such as CVE-2024-3094, GHSA-xxxx-xxxx-xxxx and CWE-79, from anywhere in doc.
func advisoryIDs(doc *text.Doc) []string {
	ids := []string{}
	// The pattern is slow, and few texts could match it.
	if !advisorySchemes.In(doc.Title) && !advisorySchemes.In(doc.Body) {
		return ids
	}
	for _, id := range advisoryID().FindAllString(doc.Title+"\n"+doc.WithoutUnticked(), -1) {
		scheme, rest, _ := strings.Cut(id, "-")
		ids = appendNew(ids, strings.ToUpper(scheme)+"-"+rest, mostIDs)
	}
	return ids
}

// withOWASP adds categories such as A03:2021. One with no year counts only beside the word OWASP.
func (it *item) withOWASP(ids []string) []string {
	for _, s := range it.sentences {
		for _, m := range owaspID().FindAllStringSubmatch(s.all().String(), mostIDs) {
			if m[1] != "" || s.all().has(owasp) {
				ids = appendNew(ids, m[0], mostIDs)
			}
		}
	}
	return ids
}
