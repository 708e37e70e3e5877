package bench

import (
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

// BenchmarkFleet drains a backlog with three workers on a cluster of three servers, beside one worker on such a cluster.
// They share this machine's cores, so the measure is the workers' CPU time per item, which should not grow with their number.
func BenchmarkFleet(b *testing.B) {
	drain := func(size int) drained {
		url, stop := newCluster(b)
		defer stop()
		workers := make([]*intaketest.Server, size)
		for i := range workers {
			workers[i] = intaketest.Serve(b, intaketest.Local(b).With(settings{"nats": settings{"url": url, "replicas": 3}}), "--roles", "worker")
		}
		p := newPipeline(b, workers[0].Bus.JetStream(), workers...)
		defer p.stop()
		return p.drain(b, scaled(20_000))
	}
	one, three := drain(1), drain(3)
	report(b, three.cpuMicroseconds, one.cpuMicroseconds, cpuUnit, "one-worker")
	b.ReportMetric(three.perSecond, "items/s")
	b.ReportMetric(one.perSecond, "one-worker-items/s")
}

func newCluster(b *testing.B) (url string, stop func()) {
	var ports []int
	var routes, urls []string
	for range 3 {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		testkit.Must(b, err)
		ports, routes = append(ports, listener.Addr().(*net.TCPAddr).Port), append(routes, "nats://"+listener.Addr().String())
		testkit.Must(b, listener.Close())
	}
	var nodes []*server.Server
	for i, port := range ports {
		node, err := server.NewServer(&server.Options{
			ServerName: fmt.Sprint("n", i), Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: b.TempDir(), NoSigs: true,
			Cluster: server.ClusterOpts{Name: "bench", Host: "127.0.0.1", Port: port}, Routes: server.RoutesFromStr(strings.Join(routes, ",")),
		})
		testkit.Must(b, err)
		node.Start()
		nodes, urls = append(nodes, node), append(urls, node.ClientURL())
	}
	testkit.Eventually(b, "the cluster to form", func() bool {
		return slices.ContainsFunc(nodes, func(n *server.Server) bool { return len(n.JetStreamClusterPeers()) == len(nodes) })
	})
	return strings.Join(urls, ","), func() {
		for _, node := range nodes {
			node.Shutdown()
			node.WaitForShutdown()
		}
	}
}
