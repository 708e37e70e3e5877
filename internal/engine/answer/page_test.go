package answer

import (
	"fmt"
	"strings"
	"testing"
)

func outline(path, content string) string {
	var out strings.Builder
	for _, s := range parse(path, []byte(content)) {
		fmt.Fprintf(&out, "%s %s\n", strings.TrimPrefix(s.address("/"), "/"+path), strings.Join(s.Headings, " > "))
		for _, p := range s.Passages {
			fmt.Fprintln(&out, strings.TrimRight("  "+p.Prose+" "+strings.ReplaceAll(p.Code, "\n", ";"), " "))
		}
	}
	return out.String()
}

func TestPagesAreSplitAtHeadingsWithGitHubsAnchors(t *testing.T) {
	for _, c := range []struct{ path, content, want string }{
		{"README.md", `---
title: "Shop"
---
[![CI](ci.svg)](ci)

- [Install](#install)

## Install & run ##
Use **this** [script](get.sh), <b>not</b> '<sudo>':

'''sh
# as yourself
./get.sh
'''
<!--
## Hidden
-->
What's new in 'v2.0'?
---------------------
| Key | Means |
|---|---|
| 'port' | Where it listens |

### Install & run
Again.

### Größe in C#
Ja.
`, `#install--run Shop > Install & run
  Use this script, not '<sudo>': # as yourself;./get.sh;
#whats-new-in-v20 Shop > What's new in v2.0?
  'port' – Where it listens
#install--run-1 Shop > What's new in v2.0? > Install & run
  Again.
#gr%C3%B6%C3%9Fe-in-c Shop > What's new in v2.0? > Größe in C#
  Ja.
`},
		{"docs/use.rst", `.. _use:

=====
Usage
=====

See :ref:'the guide <guide>', :func:'~shop.cart.total' and 'Go <https://go.dev>'_::

    shop --all

.. toctree::

   hidden

The ''--all'' flag
==================

.. note:: It is **slow**.

.. code-block:: sh
   :caption: no

   shop -a

.. confval:: port

   Where it listens.
`, `#usage Usage
  See the guide, 'total' and Go: shop --all;
#the---all-flag Usage > The --all flag
  It is slow. shop -a;
?plain=1#L25 Usage > The --all flag > port
  Where it listens.
`},
		{"docs/faq.txt", "FAQ\r\n===\r\n\r\nWhy?\r\n----\r\n\r\nBecause.\r\n", "?plain=1#L4 FAQ > Why?\n  Because.\n"},
		{"docs/run.adoc", `= Shop
:toc:

== Run it
See https://shop.example[the site].

[source,sh]
----
== not a heading
----
`, "#run-it Shop > Run it\n  See the site. == not a heading;\n"},
	} {
		quotes := strings.NewReplacer("What's", "What's", "'", "`")
		if got := outline(c.path, quotes.Replace(c.content)); got != quotes.Replace(c.want) {
			t.Errorf("%s:\n%s", c.path, got)
		}
	}
}

func TestOnlyTheProjectsPresentDocsAreWanted(t *testing.T) {
	var b Builder
	for path := range strings.FieldsSeq("README README.md FAQ.rst cmd/tool/readme.md docs/ref/settings.txt doc/en/a.rst website/docs/a.mdx .github/README.md docs/history.md") {
		if !b.Wants(path, 1) {
			t.Errorf("%s is left out", path)
		}
	}
	for path := range strings.FieldsSeq(`CHANGELOG.md HISTORY.rst docs/releases/4.2.txt doc/whats-new.rst docs/requirements.txt docs/conf.py docs/Makefile notes.txt
		vendor/x/README.md tests/README.md src/prompt.md .github/ISSUE_TEMPLATE/bug.md CODE_OF_CONDUCT.md`) {
		if b.Wants(path, 1) {
			t.Errorf("%s is wanted", path)
		}
	}
	if b.Wants("README.md", MaxFileBytes+1) {
		t.Error("a file over the limit is wanted")
	}
}
