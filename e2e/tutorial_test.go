package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

// tutorialStep is a command of the tutorial and the lines shown under it. With no command, the lines are the server's log.
type tutorialStep struct {
	command string
	shown   []string
}

func tutorialSteps(page string) (steps []tutorialStep) {
	for _, block := range regexp.MustCompile("(?s)```\\w*\n(.*?)\n```").FindAllStringSubmatch(page, -1) {
		for i, line := range strings.Split(block[1], "\n") {
			switch command, typed := strings.CutPrefix(line, "$ "); {
			case typed:
				steps = append(steps, tutorialStep{command: command})
			case i == 0:
				steps = append(steps, tutorialStep{shown: []string{line}})
			default:
				last := &steps[len(steps)-1]
				last.shown = append(last.shown, line)
			}
		}
	}
	return steps
}

// pattern matches output that has the shown lines, whole and in order. An ellipsis stands for any text within a line.
func (s tutorialStep) pattern() string {
	var lines []string
	for _, line := range s.shown {
		if line != "…" {
			lines = append(lines, "^"+strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*")+"$")
		}
	}
	return "(?m)" + strings.Join(lines, "(?s:.*)")
}

// reader types the tutorial's commands. Only the builds and the ports differ from the page.
type reader struct {
	t *testing.T
	// terminal has the environment, and the folder, that the commands so far have left.
	terminal *exec.Cmd
	practice string
	server   *intaketest.Process
}

func TestTutorial(t *testing.T) {
	t.Parallel()
	r := &reader{t: t, terminal: intaketest.Command(t)}
	r.terminal.Env = append(r.terminal.Env, "TMPDIR="+t.TempDir(), "no_proxy=127.0.0.1")
	steps := tutorialSteps(repositoryFile(t, "docs/tutorial.md"))
	if len(steps) == 0 {
		t.Fatal("the tutorial has no commands")
	}
	for _, step := range steps {
		t.Log("$", step.command)
		r.follow(step)
	}
}

func (r *reader) follow(step tutorialStep) {
	command := step.command
	if strings.HasPrefix(command, "intake preview") && !strings.Contains(command, "--api-url http://127.0.0.1:8090") {
		r.t.Fatalf("%s would call GitHub itself", command)
	}
	if r.server != nil && command != "" && !strings.HasPrefix(command, "curl ") {
		r.server.Stop() // the reader needs that terminal again
		r.server = nil
	}
	switch {
	case command == "":
		r.server.Await(step.pattern())
	case command == "go install ./cmd/intake":
		r.terminal.Env = append(r.terminal.Env, "PATH="+filepath.Dir(r.terminal.Path)+":"+os.Getenv("PATH"))
	case command == "go run ./examples/practice &":
		practice := intaketest.Start(r.t, exec.Command(intaketest.Build(r.t, "./examples/practice"), "-port", "0"))
		r.practice = practice.Await(`(127\.0\.0\.1:\d+)\n`)[1]
		practice.Await(strings.ReplaceAll(step.pattern(), ":8090", `:\d+`))
	case strings.HasPrefix(command, "cd "):
		r.terminal.Dir = strings.TrimSpace(r.run(command + " && pwd"))
	case strings.HasPrefix(command, "export "):
		r.terminal.Env = append(r.terminal.Env, strings.TrimPrefix(command, "export "))
	case strings.HasSuffix(command, ">> intake.yaml"):
		r.run(command)
		r.run(`printf '%s: {listen: "127.0.0.1:0"%s}\n' nats '' http ', admin: "127.0.0.1:0"' >> intake.yaml`)
	case strings.HasPrefix(command, "intake serve"):
		r.server = intaketest.Start(r.t, r.shell("exec "+command))
		r.server.Await(step.pattern())
		r.openConsole()
	case strings.HasPrefix(command, "curl ") && !strings.Contains(command, " -d "):
		shown := regexp.MustCompile(step.pattern())
		testkit.Eventually(r.t, command+" to show "+step.pattern(), func() bool { return shown.MatchString(r.run(command)) })
	default:
		if output := r.run(command); !regexp.MustCompile(step.pattern()).MatchString(output) {
			r.t.Fatalf("the tutorial shows\n%s\nbut %s prints\n%s", strings.Join(step.shown, "\n"), command, output)
		}
	}
}

func (r *reader) shell(command string) *exec.Cmd {
	cmd := exec.Command("sh", "-c", strings.ReplaceAll(command, "127.0.0.1:8090", r.practice))
	cmd.Dir, cmd.Env = r.terminal.Dir, r.terminal.Env
	return cmd
}

func (r *reader) run(command string) string {
	cmd := r.shell(command)
	return runTool(r.t, cmd.Dir, cmd.Env, cmd.Path, cmd.Args[1:]...)
}

func (r *reader) openConsole() {
	response, err := http.Get(r.server.Await(`(?:console is at |admin=)(http://127\.0\.0\.1:\d+)\D`)[1])
	testkit.Must(r.t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		r.t.Errorf("the console answers %s", response.Status)
	}
}
