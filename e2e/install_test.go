package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

// unpackedDeb is where .ci/deploy put the package that it built. That script
// also puts helm and docker-compose on the PATH, so without it the test is skipped.
func unpackedDeb(t *testing.T) string {
	t.Helper()
	dir := os.Getenv("INTAKE_TEST_DEB")
	if dir == "" {
		t.Skip("needs the .deb in INTAKE_TEST_DEB: run .ci/deploy")
	}
	return dir
}

// runTool runs a program, which must succeed, and returns what it printed.
func runTool(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, output, &stderr)
	}
	return string(output)
}

// tryInstalled does what a new user does first, in an empty directory and with no environment.
func tryInstalled(t *testing.T, program string) {
	t.Helper()
	dir := t.TempDir()
	command := func(args ...string) *exec.Cmd {
		cmd := exec.Command(program, args...)
		cmd.Dir, cmd.Env = dir, []string{}
		return cmd
	}
	demo := intaketest.Start(t, command("serve", "--demo"))
	demo.Await(`(?s)intake\.routed\..*\[Intake\].*Send your own`)
	demo.Stop()

	classify := command("classify")
	classify.Stdin = strings.NewReader(bugTitle + "\n\n" + bugBody)
	if block, err := classify.Output(); err != nil || !strings.Contains(string(block), "Input-Type: Bug") {
		t.Errorf("classify: %v\n%s", err, block)
	}
	if version, err := command("--version").Output(); err != nil || strings.Contains(string(version), "devel") {
		t.Errorf("the build does not know its version: %v %s", err, version)
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("it left %v behind", left)
	}
}

func TestDeployFromTheDeb(t *testing.T) {
	root := unpackedDeb(t)
	tryInstalled(t, filepath.Join(root, "usr/bin/intake"))

	info, err := os.Stat(filepath.Join(root, "etc/intake/intake.env"))
	if testkit.Must(t, err); info.Mode().Perm() != 0o600 {
		t.Errorf("the file for secrets has mode %v", info.Mode())
	}
	file, err := os.ReadFile(filepath.Join(root, "etc/intake/intake.yaml"))
	testkit.Must(t, err)
	takesAnEvent(t, serveDeployed(t, string(file), map[string]string{"INTAKE_TOKEN": intaketest.Token}, nil))
}

func TestDeployByGoInstallFromAClone(t *testing.T) {
	t.Parallel()
	unpackedDeb(t)
	clone, bin := t.TempDir(), t.TempDir()
	runTool(t, clone, nil, "git", "clone", "--quiet", "file://"+testkit.Root(), ".")
	// With the flags of the .deb's build, the packages that it compiled are used again.
	runTool(t, clone, []string{"GOBIN=" + bin, "CGO_ENABLED=0"}, "go", "install", "-trimpath", "-buildvcs=true", "./cmd/intake")
	testkit.Must(t, os.RemoveAll(clone))
	tryInstalled(t, filepath.Join(bin, "intake"))
}

func TestVersionAndCompletion(t *testing.T) {
	t.Parallel()
	short, long := intaketest.Output(t, "", "--version"), intaketest.Output(t, "", "version")
	if !strings.HasPrefix(short, "intake version ") || !strings.HasPrefix(long, short) || !strings.Contains(long, "without the sentence encoder") {
		t.Errorf("--version prints %q, and version %q", short, long)
	}
	if script := intaketest.Output(t, "", "completion", "bash"); !strings.Contains(script, "__start_intake") {
		t.Errorf("completion bash prints %.200q", script)
	}
	for typed, want := range map[string]string{"doc": "doctor\t", "schema ": "event\n", "doctor --format ": "json\n", "routes test --type ": "security\n"} {
		if offered := intaketest.Output(t, "", strings.Split("__complete "+typed, " ")...); !strings.Contains(offered, want) {
			t.Errorf("%q is completed with %q", typed, offered)
		}
	}
}

func TestSchemaCommandPrintsWhatIsPublished(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"event", "intake", "config"} {
		published, err := os.ReadFile(filepath.Join(testkit.Root(), "docs/schemas", name+".json"))
		if testkit.Must(t, err); intaketest.Output(t, "", "schema", name) != string(published) {
			t.Errorf("intake schema %s differs from docs/schemas", name)
		}
	}
	if result := intaketest.Run(t, "", "schema", "evnet"); result.Code != 2 || !strings.Contains(result.Stderr, `"event"`) {
		t.Errorf("an unknown schema gives %+v", result)
	}
}
