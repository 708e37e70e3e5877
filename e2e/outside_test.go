package e2e

import (
	"crypto/tls"
	"encoding/pem"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// Each way in sets the server up, and returns the settings that Intake needs for it.
var waysIn = map[string]func(*testing.T, *server.Options) settings{
	"token": func(_ *testing.T, o *server.Options) settings {
		o.Authorization = "a-nats-token"
		return settings{"token": o.Authorization}
	},
	"password over TLS": func(t *testing.T, o *server.Options) settings {
		lender := httptest.NewTLSServer(nil)
		defer lender.Close()
		o.TLSConfig, o.Username, o.Password = &tls.Config{Certificates: lender.TLS.Certificates}, "intake", "a-nats-password"
		ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})
		return settings{"user": o.Username, "password": o.Password, "tls": settings{"ca": intaketest.File(t, "ca.pem", string(ca))}}
	},
	"credentials file": func(t *testing.T, o *server.Options) settings {
		key := func(kind nkeys.PrefixByte) (nkeys.KeyPair, string) {
			pair, err := nkeys.CreatePair(kind)
			testkit.Must(t, err)
			public, _ := pair.PublicKey()
			return pair, public
		}
		sign := func(claims jwt.Claims, by nkeys.KeyPair) string {
			token, err := claims.Encode(by)
			testkit.Must(t, err)
			return token
		}
		operator, operatorID := key(nkeys.PrefixByteOperator)
		account, accountID := key(nkeys.PrefixByteAccount)
		_, systemID := key(nkeys.PrefixByteAccount)
		user, userID := key(nkeys.PrefixByteUser)
		claims := jwt.NewAccountClaims(accountID)
		claims.Limits.JetStreamLimits = jwt.JetStreamLimits{DiskStorage: -1, Streams: -1, Consumer: -1}
		o.TrustedKeys, o.SystemAccount, o.AccountResolver = []string{operatorID}, systemID, &server.MemAccResolver{}
		testkit.Must(t, o.AccountResolver.Store(accountID, sign(claims, operator)))
		testkit.Must(t, o.AccountResolver.Store(systemID, sign(jwt.NewAccountClaims(systemID), operator)))
		seed, _ := user.Seed()
		file, err := jwt.FormatUserConfig(sign(jwt.NewUserClaims(userID), account), seed)
		testkit.Must(t, err)
		return settings{"credentials": intaketest.File(t, "user.creds", string(file))}
	},
}

func TestAFleetJoinsAnOutsideNATS(t *testing.T) {
	t.Parallel()
	for name, setUp := range waysIn {
		t.Run(name, func(t *testing.T) {
			options := &server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true}
			way := setUp(t, options)
			outside, err := server.NewServer(options)
			testkit.Must(t, err)
			outside.Start()
			t.Cleanup(func() { outside.Shutdown(); outside.WaitForShutdown() })
			if !outside.ReadyForConnections(time.Minute) {
				t.Fatal("NATS did not start")
			}
			fleet := intaketest.Local(t).With(settings{"nats": way.With(settings{"url": outside.ClientURL()})})
			front := intaketest.Serve(t, fleet, "--roles", "connectors")
			front.Send(wire.Event{ID: "1", Title: bugTitle})
			worker := intaketest.Serve(t, fleet, "--roles", "worker")
			if worker.Latest("1", nil); strings.Contains(front.Output()+worker.Output(), "a-nats-") {
				t.Error("a secret is in the log")
			}
			front.Stop()
			worker.Stop()
		})
	}
}
