package doctor

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	natsTimeout = 15*time.Second + probeWait
	// minPayload is NATS's default, which the limits on an Event are cut to.
	minPayload = 1 << 20
)

// NATS checks the server and Intake's streams on it. When the embedded server
// is not running, it checks that it could start.
func NATS(ctx context.Context, cfg *config.Config) []wire.Finding {
	ctx, cancel := context.WithTimeout(ctx, natsTimeout)
	defer cancel()
	embedded := cfg.NATS.URL == ""
	if embedded && canListen(cfg.NATS.Listen) == nil {
		return beforeStart(cfg)
	}
	b, err := bus.Join(cfg.NATS, slog.New(slog.DiscardHandler))
	if err != nil && embedded && !errors.Is(err, bus.ErrUnauthorized) {
		return beforeStart(cfg)
	} else if err != nil {
		return []wire.Finding{wire.Fail("NATS", err, connectionFix(err))}
	}
	defer b.Close()
	if embedded {
		if _, err := b.StreamInfo(ctx, bus.InStream); err != nil {
			return []wire.Finding{wire.Fail("NATS", "a NATS server that is not Intake's has "+cfg.NATS.Listen,
				"Set nats.url to use that server, or nats.listen to another address.")}
		}
	}
	findings := []wire.Finding{checkServer(b, cfg.NATS)}
	account, err := b.AccountInfo(ctx)
	if err != nil {
		return append(findings, wire.Fail("JetStream", err,
			"Start nats-server with -js, enable JetStream for this account, and allow its user $JS.API.>. A cluster needs most of its nodes up."))
	}
	findings = append(findings, wire.Pass("JetStream", "%s stored", humanize.IBytes(account.Used)))
	findings = append(findings, checkStreams(ctx, b, cfg.Retention, account)...)
	// If the store cannot be read, the streams' checks have said why.
	if s, err := store.Join(ctx, b, slog.New(slog.DiscardHandler)); err == nil {
		findings = slices.Concat(findings, checkCode(ctx, s), checkFallbacks(ctx, s, cfg))
	}
	return findings
}

func connectionFix(err error) string {
	switch cause := strings.ToLower(err.Error()); {
	case strings.Contains(cause, "auth"), strings.Contains(cause, "cred"):
		return "Set nats.token, nats.user and nats.password, or nats.credentials to what the server takes."
	case strings.Contains(cause, "tls"), strings.Contains(cause, "cert"), strings.Contains(cause, "rootca"):
		return "Check the files in nats.tls, and that the server's certificate has the host name in nats.url."
	}
	return "Start the NATS server, and check nats.url and the network. Without nats.url, Intake embeds a server."
}

func checkServer(b *bus.Bus, cfg config.NATS) wire.Finding {
	server := b.ServerInfo()
	switch tooOld := bus.CheckVersion(server.Version); {
	case tooOld != nil:
		return wire.Fail("NATS", tooOld, "Upgrade it.")
	case server.MaxPayload < minPayload:
		return wire.Fail("NATS", fmt.Sprintf("it takes messages of only %d bytes", server.MaxPayload), "Set its max_payload to 1MB or more.")
	case cfg.Replicas > 1 && !server.Clustered:
		return wire.Fail("NATS", fmt.Sprintf("it is one server, and nats.replicas is %d", cfg.Replicas), "Set nats.replicas to 1, or nats.url to a cluster.")
	}
	return wire.Pass("NATS", "version %s at %s", server.Version, b.URL())
}

// checkStorageLimit is for an account that has no streams of Intake's yet.
func checkStorageLimit(account bus.AccountInfo, keep config.Retention) wire.Finding {
	fix := "Lower retention.backlog, or raise the account's JetStream storage."
	if account.SizesRequired {
		fix = "This account gives every stream a size. Lower retention.size and retention.backlog, or raise the account's limits."
	}
	var needed uint64
	sizes := bus.Sizes(keep, account.SizesRequired)
	for _, name := range slices.Sorted(maps.Keys(sizes)) {
		if needed += uint64(sizes[name]); account.StreamLimit > 0 && sizes[name] > account.StreamLimit {
			return wire.Fail("streams", fmt.Sprintf("%s needs %s, and the account allows a stream %s",
				name, humanize.IBytes(uint64(sizes[name])), humanize.IBytes(uint64(account.StreamLimit))), fix)
		}
	}
	if limit := account.Limit; limit > 0 && account.Reserved+needed > uint64(limit) {
		return wire.Fail("streams", fmt.Sprintf("they reserve %s, which the account's limit of %s has no room for", humanize.IBytes(needed), humanize.IBytes(uint64(limit))), fix)
	}
	return wire.Pass("streams", "none yet; intake serve creates them, and reserves %s", humanize.IBytes(needed))
}
