package text

import "strings"

// maskFlags hides the credentials of command lines: --password VALUE, curl -u user:VALUE, mysql -pVALUE.
func maskFlags(s string) string {
	m := masker{s: s}
	var line commandLine
	for i := indexFrom(s, '-', 0); i+2 < len(s); i = indexFrom(s, '-', max(i+1, m.done)) {
		if i > 0 && s[i-1] != ' ' && s[i-1] != '\n' && s[i-1] != '\t' && s[i-1] != '`' {
			continue
		}
		end := dottedTokenBytes.skip(s, i)
		var from, to int
		switch flag, kind := s[i:end], kindOfKey(s[i:end]); {
		case kind == passwordKey || kind == tokenKey:
			if !strings.HasPrefix(flag, "--no-") && !strings.HasPrefix(flag, "--ask-") {
				from, to = argument(s, end, kind)
			}
		case flag == "--cookie" || flag == "-b" && line.commandAt(s, i).WithUser:
			start, _ := openingQuote(s, min(end+1, len(s)))
			if sep := dottedTokenBytes.skip(s, start); strings.HasPrefix(s[end:], " ") && strings.HasPrefix(s[sep:], "=") {
				from, to = cookieValue(s, sep)
			}
		case flag == "--user" || flag == "--proxy-user":
			from, to = passwordAfterUser(s, end)
		case credentials().shortFlags[s[i+1]]:
			from, to = line.commandAt(s, i).secret(s, i)
		}
		if to > from {
			m.hide(from, to)
		}
	}
	return m.result()
}

// commandLine follows which known command a text is in, reading each byte once.
type commandLine struct {
	read    int
	command commandFlag
}

func (l *commandLine) commandAt(s string, i int) commandFlag {
	for l.read < i {
		start := l.read
		end := tokenBytes.skip(s, skipEscape(s, start))
		escapedNewline := s[start] == 'n' && strings.HasSuffix(s[:start], `\`) && !strings.HasSuffix(s[:start], `\\\`)
		if escapedNewline || s[start] == '|' || s[start] == '\n' && !strings.HasSuffix(strings.TrimSuffix(s[:start], "\r"), `\`) {
			l.command = commandFlag{}
		}
		if command, known := credentials().commands[s[skipEscape(s, start):end]]; known {
			l.command = command
		} else if strings.HasPrefix(s[start:], "&&") {
			l.command = commandFlag{}
		}
		l.read = max(end, start+1)
	}
	return l.command
}

// secret finds the credential that the short flag at i gives this command.
func (c commandFlag) secret(s string, i int) (from, to int) {
	switch {
	case c.Flag != s[i+1:i+2]:
		return 0, 0
	case c.WithUser:
		return passwordAfterUser(s, i+2)
	case c.Attached && s[i+2] != ' ':
		return wordAt(s, i+2)
	case !c.Attached:
		return argument(s, i+2, passwordKey)
	}
	return 0, 0
}

// wordAt finds the shell word at i, unless it is a placeholder.
func wordAt(s string, i int) (from, to int) {
	from, quote := openingQuote(s, i)
	if quote != "" {
		return quotedSecret(s, from, quote, passwordKey)
	}
	const stops = " '`"
	value := strings.TrimRight(s[i:valueEnd(judged(s, i), i, stops)], ".,;:)")
	if isPlaceholder(value) {
		return 0, 0
	}
	return i, wholeValueEnd(s, i, value, stops)
}

// argument finds the credential that follows a flag which ends at i.
func argument(s string, i int, kind keyKind) (from, to int) {
	if !strings.HasPrefix(s[i:], " ") {
		return 0, 0
	}
	i = len(s) - len(strings.TrimLeft(s[i:], " "))
	from, to = wordAt(s, i)
	if value := s[from:to]; !kind.admits(value) || from == i && (value[0] == '-' || isProse(value, s[to:])) {
		return 0, 0
	}
	return from, to
}

// isProse tells "the --password flag is ignored" and "--password PASSWORD" from a command.
func isProse(word, after string) bool {
	if strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" {
		return true
	}
	isWord := strings.Trim(word[1:], "abcdefghijklmnopqrstuvwxyz") == "" && !IsDigit(word[0])
	continues := len(after) > 1 && after[0] == ' ' && IsLower(after[1])
	return isWord && (len(word) < 7 || continues && len(word) < 12)
}

// passwordAfterUser finds the password in the user:password that follows a flag which ends at i.
func passwordAfterUser(s string, i int) (from, to int) {
	if i < len(s) && (s[i] == ' ' || s[i] == '=') {
		i++
	}
	start, quote := openingQuote(s, i)
	if quote == "" && start > i {
		return 0, 0
	}
	colon := valueEnd(judged(s, start), start, " :'`")
	if !strings.HasPrefix(s[colon:], ":") {
		return 0, 0
	}
	user := s[start:colon]
	if from, to = colon+1, valueEnd(s, colon+1, " '`"); from == to && len(user) >= shortestToken && looksGenerated(user) {
		return start, colon
	}
	if isOwner := user == s[from:to] || strings.Trim(user, "0123456789") == ""; isOwner && user != "" || isPlaceholder(s[from:to]) {
		return 0, 0 // docker run --user 1000:1000
	}
	return from, to
}

// maskElements hides the text of XML elements such as <password>.
func maskElements(s string) string {
	for _, marks := range [][2]string{{"</", ">"}, {`\u003c/`, `\u003e`}} {
		m := masker{s: s}
		for read := 0; ; {
			n := strings.Index(s[read:], marks[0])
			if n < 0 {
				break
			}
			name := read + n + len(marks[0])
			content := strings.TrimSuffix(s[read:read+n], "]]"+marks[1])
			kind := kindOfKey(s[name:valueEnd(judged(s, name), name, " <>/")])
			if open := strings.LastIndex(content, marks[1]); open >= 0 && (kind == passwordKey || kind == tokenKey) {
				value := strings.TrimPrefix(strings.TrimSpace(content[open+len(marks[1]):]), "<![CDATA[")
				from := read + strings.LastIndex(content, value)
				if kind.admits(value) && valueEnd(value, 0, "") == len(value) && !strings.Contains(value, " ") {
					m.hide(from, from+len(value))
				}
			}
			read = name
		}
		s = m.result()
	}
	return s
}

// maskPhrases hides a password that follows its name with no : or =, as in SQL, .netrc and sentences.
func maskPhrases(s string) string {
	for _, phrase := range credentials().Phrases {
		m := masker{s: s}
		// A search is quick when its first letter is rare.
		tail := phrase[max(0, strings.IndexAny(phrase, "wWqfFv")):]
		for read := 0; ; {
			n := strings.Index(s[read:], tail)
			if n < 0 {
				break
			}
			if read += n + len(tail); !strings.HasSuffix(s[:read], phrase) {
				continue
			}
			if from, to := passwordAfterPhrase(s, read); to > from {
				m.hide(from, to)
				read = to
			}
		}
		s = m.result()
	}
	return s
}

func passwordAfterPhrase(s string, i int) (from, to int) {
	for _, link := range []string{" is ", " was ", " | ", " ", "', ", "("} {
		if !strings.HasPrefix(s[i:], link) {
			continue
		}
		from, to = wordAt(judged(s, i), i+len(link))
		value, quoted := s[from:to], from > i+len(link)
		isSQL := quoted && link == " " && (IsUpper(s[i-1]) || s[i-1] == 'y')
		mixed := len(value) >= 6 && HasDigit(value) && strings.ContainsAny(value, "abcdefghijklmnopqrstuvwxyz")
		mixed = mixed || looksGenerated(value) || (quoted || len(link) > 1) && hasInnerCapitals(value)
		if isSQL || mixed && (quoted || link != "(") && isPasswordWord(value) {
			return wordAt(s, i+len(link))
		}
		break
	}
	return 0, 0
}

func hasInnerCapitals(word string) bool {
	capitals := 0
	for i := 1; i < len(word); i++ {
		if IsUpper(word[i]) {
			capitals++
		}
	}
	return len(word) >= 8 && capitals*4 >= len(word) && capitals < len(word)-1
}

// isPasswordWord leaves out versions, paths, code and other scripts, which follow the word "password" in prose.
func isPasswordWord(word string) bool {
	return passwordBytes.skip(word, 0) == len(word) && (looksGenerated(word) || !strings.ContainsAny(word, "-_"))
}

var passwordBytes = alphanumericAnd("!@#$%^&*+?_-")

// maskDriverAddresses hides the password of user:password@tcp(host), as Go's MySQL driver writes it.
func maskDriverAddresses(s string) string {
	m := masker{s: s}
	for read := 0; ; read += len("@tcp(") {
		n := strings.Index(s[read:], "@tcp(")
		if n < 0 {
			return m.result()
		}
		before := s[read : read+n]
		read += n
		_, password, _ := strings.Cut(before[strings.LastIndexAny(before, " \n\"'`/")+1:], ":")
		if valueEnd(password, 0, "") == len(password) && !isPlaceholder(password) {
			m.hide(read-len(password), read)
		}
	}
}
