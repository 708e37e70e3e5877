package repofiles

import (
	"os/exec"
	"strings"
)

// git gives what a command prints, which is nothing without Git or outside a checkout.
func git(dir string, args ...string) string {
	// A checkout's own configuration could name a program for fsmonitor to run.
	out, _ := exec.Command("git", append([]string{"-C", dir, "-c", "core.fsmonitor=false"}, args...)...).Output()
	return string(out)
}

// CommitOf gives the commit that dir has checked out, if dir is the top of a whole clone of the repository OWNER/NAME.
func CommitOf(dir, repo string) string {
	ask := func(args ...string) string { return strings.TrimSpace(git(dir, args...)) }
	origin := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(ask("config", "remote.origin.url")), "/"), ".git")
	isClone := strings.HasSuffix(strings.ReplaceAll(origin, ":", "/"), "/"+strings.ToLower(repo))
	if !isClone || ask("rev-parse", "--show-prefix") != "" || ask("config", "--bool", "core.sparseCheckout") == "true" {
		return ""
	}
	return ask("rev-parse", "--verify", "--quiet", "HEAD")
}
