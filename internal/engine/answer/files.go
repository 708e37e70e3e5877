package answer

import (
	"path"
	"slices"
	"strings"

	"intake/internal/text"
)

type format uint8

const (
	notDocs format = iota
	markdown
	restructured
	asciidoc
	// plainText is read as reStructuredText, but a host shows it as it is, with no anchors for headings.
	plainText
)

var (
	docFolders = []string{"doc", "docs", "documentation", "guide", "guides", "manual", "handbook", "wiki", "website", "site", "book", "runbooks", "howto", "faq"}
	// otherFolders hold what is not the project's, or tells its past or its plans.
	otherFolders = []string{
		"vendor", "nodemodules", "thirdparty", "testdata", "fixtures", "test", "tests", "testfiles", "data", "roots", "build", "dist", "templates", "static", "themes",
		"releases", "releasenotes", "changelog", "changelogs", "changes", "changeset", "whatsnew", "news", "announce", "blog", "posts",
		"versioneddocs", "i18n", "locale", "locales", "translations", "proposals", "rfcs", "licenses", "issuetemplate",
		"prevwhatsnew", "nextwhatsnew", "prevapichanges", "nextapichanges",
	}
	// otherNames begin the names of files that answer no question about use.
	otherNames = []string{
		"changelog", "changes", "whatsnew", "releasenotes", "authors", "contributors", "credits", "codeofconduct",
		"license", "licence", "copying", "notice", "requirements", "constraints", "robots", "spelling", "cmakelists", "pullrequesttemplate",
		"issuetemplate", "pluginlist", "githubstats", "agents", "claude",
	}
	// logNames are a changelog's at the root. Deeper down they may name a feature.
	logNames     = []string{"history", "news", "releases"}
	unpunctuated = strings.NewReplacer("_", "", "-", "", ".", "", " ", "")
)

// formatOf tells how a file is written, if it is a README, a page at the root or a page in a folder of docs.
func formatOf(file string) format {
	dir, name := path.Split(strings.ToLower(file))
	extension := path.Ext(name)
	kind := formatByExtension(extension)
	if kind == notDocs {
		return notDocs
	}
	name = unpunctuated.Replace(strings.TrimSuffix(name, extension))
	folders := strings.Split(dir, "/")
	for i, folder := range folders {
		folders[i] = unpunctuated.Replace(folder)
	}
	within := func(names []string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return slices.Contains(names, folder) })
	}
	switch {
	case within(otherFolders), strings.HasPrefix(dir, ".") && dir != ".github/":
		return notDocs
	case text.HasAnyPrefix(name, otherNames...), dir == "" && slices.Contains(logNames, name):
		return notDocs
	case name == "readme", extension != "" && within(docFolders), dir == "" && kind != plainText:
		return kind
	}
	return notDocs
}

// sideWords begin the names of pages and folders that are for a project's developers, or for one upgrade.
var sideWords = []string{"contribut", "develop", "devel", "internal", "maintain", "upgrad", "migrating", "deprecat", "releas", "howtorelease", "roadmap", "governance"}

// isSidePage reports whether a page is one that a user's question is seldom about.
func isSidePage(file string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(file), "/"), func(name string) bool {
		return text.HasAnyPrefix(unpunctuated.Replace(name), sideWords...)
	})
}

func formatByExtension(extension string) format {
	switch extension {
	case ".md", ".markdown", ".mdx":
		return markdown
	case ".rst":
		return restructured
	case ".adoc", ".asciidoc":
		return asciidoc
	case ".txt", "":
		return plainText
	}
	return notDocs
}
