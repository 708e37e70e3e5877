package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/wire"
)

// beforeStart checks that intake serve could start with its embedded server.
func beforeStart(cfg *config.Config) []wire.Finding {
	findings := []wire.Finding{wire.Pass("NATS", "embedded, and not running"), checkDir(cfg.NATS.Dir)}
	taken := map[string]string{}
	for _, listener := range [][2]string{{"nats.listen", cfg.NATS.Listen}, {"http.listen", cfg.HTTP.Listen}, {"http.admin", cfg.HTTP.Admin}} {
		key, address := listener[0], listener[1]
		err := canListen(address)
		if _, port, _ := net.SplitHostPort(address); port != "0" && taken[address] != "" {
			err = fmt.Errorf("%s is also %s", address, taken[address])
		}
		if taken[address] = key; err != nil {
			findings = append(findings, wire.Fail(key, err, "Set "+key+" to another address, or stop what has this one."))
		} else {
			findings = append(findings, wire.Pass(key, "%s is free", address))
		}
	}
	return findings
}

func canListen(address string) error {
	socket, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	return socket.Close()
}

func checkDir(dir string) wire.Finding {
	const check, fix = "nats.dir", "Set nats.dir to a directory that this user may write to."
	// The server makes what is missing, so the nearest directory that exists decides.
	existing := dir
	info, err := os.Stat(existing)
	for errors.Is(err, fs.ErrNotExist) && existing != filepath.Dir(existing) {
		existing = filepath.Dir(existing)
		info, err = os.Stat(existing)
	}
	switch {
	case err != nil:
		return wire.Fail(check, err, fix)
	case !info.IsDir():
		return wire.Fail(check, existing+" is not a directory", fix)
	case !writable(existing):
		return wire.Fail(check, existing+" is not writable", fix)
	case existing != dir:
		return wire.Pass(check, "%s will be created", dir)
	case inUse(dir):
		return wire.Fail(check, "an Intake that is not at nats.listen is using "+dir,
			"To check that one, set nats.url to the address in its log. To run another, set nats.dir to another directory.")
	}
	return wire.Pass(check, "%s is writable", dir)
}

// inUse tries the embedded server's lock, without creating its file.
func inUse(dir string) bool {
	lock := flock.New(filepath.Join(dir, bus.LockFile), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}
