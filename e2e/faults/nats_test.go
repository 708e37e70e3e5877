package faults

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

// node is a nats-server process, built from the module that Intake embeds.
type node struct {
	*intaketest.Process
	t                           *testing.T
	name, config                string
	clients, routes, monitoring string
}

var takenPorts sync.Map

// freeAddress is below the range that the system hands out, so it stays free while its server is down.
func freeAddress() string {
	for {
		address := fmt.Sprint("127.0.0.1:", 10_000+rand.IntN(20_000))
		if _, taken := takenPorts.LoadOrStore(address, true); taken {
			continue
		}
		if listener, err := net.Listen("tcp", address); err == nil && listener.Close() == nil {
			return address
		}
	}
}

// outside starts size servers, clustered if there are several, and points the rig at them.
// limits goes into each one's jetstream block, and more after that.
func (r *rig) outside(size int, limits, more string) []*node {
	var nodes []*node
	var urls, routes []string
	for i := range size {
		n := &node{t: r.t, name: fmt.Sprint("n", i), clients: freeAddress(), routes: freeAddress(), monitoring: freeAddress()}
		nodes, urls, routes = append(nodes, n), append(urls, "nats://"+n.clients), append(routes, `"nats://`+n.routes+`"`)
	}
	for _, n := range nodes {
		config := fmt.Sprintf("server_name: %s\nlisten: %q\nhttp: %q\njetstream {\nstore_dir: %q\n%s\n}\n%s\n",
			n.name, n.clients, n.monitoring, r.t.TempDir(), limits, more)
		if size > 1 {
			config += fmt.Sprintf("cluster {name: faults, listen: %q, routes: [%s]}\n", n.routes, strings.Join(routes, ", "))
		}
		n.config = intaketest.File(r.t, "nats.conf", config)
		n.start()
	}
	awaitHealthy(nodes...)
	r.with(settings{"nats": settings{"url": strings.Join(urls, ","), "replicas": size}})
	return nodes
}

func (n *node) start() {
	n.Process = intaketest.Start(n.t, exec.Command(intaketest.Build(n.t, "github.com/nats-io/nats-server/v2"), "-c", n.config))
	n.Await("Server is ready")
}

// awaitHealthy waits until the nodes have caught up, as an operator does between the steps of a restart.
func awaitHealthy(nodes ...*node) {
	for _, n := range nodes {
		testkit.Eventually(n.t, n.name+" to be healthy", func() bool {
			response, err := http.Get("http://" + n.monitoring + "/healthz")
			return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
		})
	}
}

func (r *rig) leaderOf(stream string, nodes []*node) *node {
	r.t.Helper()
	leader := -1
	testkit.Eventually(r.t, "a leader of "+stream, func() bool {
		if found, err := r.bus().JetStream().Stream(r.t.Context(), stream); err == nil && found.CachedInfo().Cluster != nil {
			leader = slices.IndexFunc(nodes, func(n *node) bool { return n.name == found.CachedInfo().Cluster.Leader })
		}
		return leader >= 0
	})
	return nodes[leader]
}
