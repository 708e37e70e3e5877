- body: the dashboard is really slow lately
  want: {baseline: unknown, target: unknown, first_step: establish_baseline, intent: Learn, route: Explorer, profile: STANDARD, scenario: D, endpoint: ~dashboard}
- body: GET /api/search p95 is 2.4s at 200 concurrent users, we need it under 500ms
  want: {baseline: 2.4s, target: 500ms, load: 200 concurrent users, endpoint: GET /api/search, metric: p95 latency, intent: Change, route: Scenario D, scenario: D}
- body: Search got slow after upgrading to 2.4.1
  want: {baseline: unknown, first_step: establish_baseline}
- body: Since v3.2 the report takes 45 seconds for 10,000 rows. It used to take 5 seconds.
  want: {baseline: 45 seconds, target: unknown, load: "10,000 rows"}
- body: Checkout latency went from 200ms to 1.8s after Monday's deploy
  want: {baseline: 1.8s, target: unknown, metric: latency}
- body: Reduce cold start from 6s to 2s
  want: {baseline: 6s, target: 2s, metric: start-up time}
- body: The orders page should load in under 1 second. Right now it feels sluggish.
  want: {baseline: unknown, target: 1 second, intent: Learn, endpoint: orders page}
- title: Worker memory keeps growing
  body: The worker uses 3.5 GB of memory after 2 hours. We'd like to stay below 1 GB.
  want: {baseline: 3.5 GB, target: 1 GB, metric: memory usage}
- title: Slow import
  body: |
    Current: 12 min
    Target: 2 min
    Load: 500k records
  want: {baseline: 12 min, target: 2 min, load: 500k records}
- body: Ingest throughput tops out at 800 req/s and we need 2000 req/s for launch
  want: {baseline: 800 req/s, target: 2000 req/s, metric: throughput}
- body: /v2/feed takes about 3-4 seconds at 150 rps
  want: {baseline: 3-4 seconds, load: 150 rps, endpoint: /v2/feed, target: unknown}
- body: The cron that runs every 5 minutes has been slow for 3 days on Python 3.11
  want: {baseline: unknown, first_step: establish_baseline}
- body: Uploading a 50 MB file is painfully slow on my 16GB laptop
  want: {baseline: unknown, load: ~50 MB}
- body: CPU sits at 95% on the API pods while idle
  want: {baseline: 95%, metric: CPU usage}
- body: Login takes ten seconds
  want: {baseline: ten seconds, endpoint: Login}
- body: Requests to /reports time out after 30s for large accounts
  want: {baseline: 30s, endpoint: /reports}
- title: Product list is slow
  body: |
    | Endpoint | p95 | Target |
    |---|---|---|
    | /products | 1200 ms | 300 ms |
  want: {baseline: 1200 ms, target: 300 ms, endpoint: /products}
- body: p99 on POST /checkout is 900 ms, our SLO is 400 ms
  want: {baseline: 900 ms, target: 400 ms, metric: p99 latency}
- body: about 20% of users say the app is slow on iOS 17
  want: {baseline: unknown}
- title: Slow query
  body: |
    ### Expected
    Under 100 ms

    ### Actual
    The query runs for 7 seconds with 2 million rows.
  want: {baseline: 7 seconds, target: 100 ms, load: 2 million rows}
- body: The build takes 14 minutes, it should take 5 minutes at most
  want: {baseline: 14 minutes, target: 5 minutes, metric: build time}
- body: "Page load was 1.2s last week, now 4.8s. Goal: < 1.5s with 1k users"
  want: {baseline: 4.8s, target: 1.5s, load: 1k users}
- body: Response time is 850ms under 300 concurrent connections
  want: {baseline: 850ms, load: 300 concurrent connections, target: unknown}
- body: The /orders endpoint currently responds in 3.2 seconds with 500 users online. It needs to be 800ms or less.
  want: {baseline: 3.2 seconds, target: 800ms, load: 500 users, endpoint: /orders}
- body: We keep hitting timeouts on the export job
  want: {baseline: unknown, first_step: establish_baseline, endpoint: export job}
- body: Can we get the homepage under 2s?
  want: {baseline: unknown, target: 2s}
- body: Latency is up to 1,200ms from 300ms since release 4.7
  want: {baseline: "1,200ms", target: unknown}
- body: "search: avg 640 ms, want <200 ms"
  want: {baseline: 640 ms, target: 200 ms}
- body: Rendering 5000 items takes 8s; 100 items is instant
  want: {baseline: 8s, load: 5000 items}
- body: It's slow on Node 20 with Postgres 15.3, worse than on 14
  want: {baseline: unknown, load: unknown}
- body: Memory grows to 2GB within 10 minutes of starting
  want: {baseline: 2GB, target: unknown, metric: memory usage}
- body: The PDF export needs 90 seconds for a 300 page report
  want: {baseline: 90 seconds, target: unknown}
- body: Customers wait 20-30s for the invoice list. Anything below 3s would be fine.
  want: {baseline: 20-30s, target: 3s}
- body: Our timeout is 30s and the sync has been slow since 2 weeks ago
  want: {baseline: unknown}
- body: API latency is 2s and the whole site is down for everyone in production
  want: {scenario: A, risk: HIGH}
- body: The dashboard takes 12s to load and should be under 2s for 100 concurrent users
  want: {baseline: 12s, target: 2s, load: 100 concurrent users, metric: load time, endpoint: dashboard}
- body: "Baseline: p95 1.9 s on /api/cart at 250 RPS. Target: p95 < 400 ms."
  want: {baseline: 1.9 s, target: 400 ms, load: 250 RPS, endpoint: /api/cart}
- body: Report generation is 3x slower than before, now around 45s
  want: {baseline: 45s, target: unknown}
- body: It takes almost a minute to open a project with 2,000 files
  want: {baseline: a minute, load: "2,000 files"}
- body: With 50 simultaneous users the checkout page needs 6 sec; acceptable would be 1.5 sec
  want: {baseline: 6 sec, target: 1.5 sec, load: 50 simultaneous users}
- body: The nightly ETL job now runs for 4 hours and has to finish within 1 hour
  want: {baseline: 4 hours, target: 1 hour}
- body: Page speed is bad on mobile, I waited forever
  want: {baseline: unknown, route: Explorer}
- body: "Response times: ~700ms (was ~150ms). Please get it back to 150ms."
  want: {baseline: 700ms, target: 150ms}
- body: The JS bundle is 4.2MB, let's get it below 1MB
  want: {baseline: 4.2MB, target: 1MB, metric: bundle size}
- body: Queries against the events table take over 10 seconds once it passes 5M rows
  want: {baseline: 10 seconds, load: 5M rows}
- body: The 404s page and the 500s spike are slow to show up in Grafana
  want: {baseline: unknown}
- body: Listing projects is taking 7-8 seconds for accounts with more than 1000 projects. We'd be happy with 1 second.
  want: {baseline: 7-8 seconds, target: 1 second, load: 1000 projects}
- body: Everything feels laggy after the 5.0 release
  want: {baseline: unknown, intent: Learn, route: Explorer}
- body: POST /api/v2/orders has a p95 latency of 1450 ms under a load of 400 concurrent users; the SLA is 300 ms.
  want: {baseline: 1450 ms, target: 300 ms, load: 400 concurrent users, endpoint: POST /api/v2/orders, route: Scenario D}
- body: The queue only processes 40 messages per second, we need at least 500
  want: {baseline: 40 messages per second, target: ~500, metric: throughput}
- body: Startup went from 2 seconds in 1.8 to 9 seconds in 1.9
  want: {baseline: 9 seconds, target: unknown}
- body: Search needs to be faster than 250ms but we haven't measured it yet
  want: {baseline: unknown, target: 250ms, first_step: establish_baseline}
- body: Image resizing is slow (about 5s per image)
  want: {baseline: 5s}
- title: Slow product search
  body: Search on /products/search averages 3.5 s per query with 1,000 concurrent users. Our goal is 500 ms.
  want: {baseline: 3.5 s, target: 500 ms, load: "1,000 concurrent users", endpoint: /products/search}
- body: The app is sluggish since we went to version 2.10, especially the inbox
  want: {baseline: unknown, target: unknown}
- body: CSV export times out for big accounts
  want: {baseline: unknown, endpoint: CSV export}
- body: Time to first byte is 1.1s, ideally it would be about 200ms
  want: {baseline: 1.1s, target: 200ms}
- body: We measured 12 req/s on the upload endpoint; the requirement is 100 req/s.
  want: {baseline: 12 req/s, target: 100 req/s, endpoint: upload endpoint}
- body: It took 25 minutes to reindex 3 million documents, that's way too long
  want: {baseline: 25 minutes, load: 3 million documents, target: unknown}
- body: p99 jumped to 4 s during peak (2k rps). Needs to be back under 1 s.
  want: {baseline: 4 s, target: 1 s, load: 2k rps}
- title: Search is slow
  body: GET /api/search has a p95 of 2.4 s with 200 concurrent users. We need it under 500 ms.
  want: {baseline: ~2.4 s, target: ~500 ms, load: ~200 concurrent users, endpoint: ~/api/search, metric: ~p95, route: Scenario D, intent: Change}
- body: The reports page feels really sluggish lately
  want: {baseline: unknown, target: unknown, first_step: establish_baseline, intent: Learn, route: Explorer, endpoint: ~reports page}
- title: Slow since 3.2.1
  body: After upgrading to v3.2.1 on Node 20 the app starts slowly.
  want: {baseline: unknown, first_step: establish_baseline, scenario: D}
- body: CSV export takes 45 seconds for 10,000 rows
  want: {baseline: ~45 seconds, target: unknown, load: '~10,000 rows', endpoint: ~CSV export}
- body: Checkout should respond within 300ms at 1000 rps. We haven't measured it yet.
  want: {baseline: unknown, target: ~300, load: ~1000 rps, first_step: establish_baseline}
- title: Worker memory
  body: The image worker climbs to 3.5 GB of RAM after an hour. Our budget is 1 GB.
  want: {baseline: ~3.5 GB, target: ~1 GB, metric: ~memory}
- body: Ingest throughput is stuck at 800 events/s and we need to reach 5000 events/s before launch
  want: {baseline: ~800, target: ~5000, metric: ~throughput}
- body: Login latency went from 120ms to 900ms after release 2.8.
  want: {baseline: ~900ms, metric: ~latency}
- body: "/v1/feed times out during peak traffic (around 3k requests per minute). Median is 6s, the SLO is 1s."
  want: {baseline: ~6s, target: ~1s, load: ~3k requests per minute, endpoint: /v1/feed}
- body: Bring the CI build down from 25 minutes to 10 minutes
  want: {baseline: ~25 minutes, target: ~10 minutes}
- body: Home page LCP is 4.8s on mobile, ideally it'd be 2.5s or better
  want: {baseline: ~4.8s, target: ~2.5s, metric: ~LCP}
- body: Opening a project with 500 tasks needs about 12 seconds. Two seconds would be acceptable.
  want: {baseline: ~12 seconds, target: ~Two seconds, load: ~500 tasks}
- body: p99 on POST /checkout is 1800ms at 50 req/s; SLA says 800ms
  want: {baseline: ~1800ms, target: ~800ms, load: ~50 req/s, endpoint: POST /checkout, metric: ~p99}
- body: Users complain that the invoice list is slow in version 4.10
  want: {baseline: unknown, endpoint: ~invoice list, first_step: establish_baseline, target: unknown}
- body: CPU sits at 95% on the API pods with only 100 users online. It should stay below 60%.
  want: {baseline: ~95%, target: ~60%, load: ~100 users, metric: ~CPU}
- body: Our JS bundle is 4.2 MB, let's get it to 1 MB
  want: {baseline: ~4.2 MB, target: ~1 MB, metric: ~bundle}
- body: The dashboard used to load in 1s and now takes 7s
  want: {baseline: ~7s, target: unknown, endpoint: ~dashboard}
- body: Requests to /api/reports hit the 30s timeout for large accounts
  want: {baseline: ~30s, endpoint: /api/reports}
- body: Python 3.12 made the importer noticeably slower. We want imports to finish in under 5 minutes.
  want: {baseline: unknown, target: ~5 minutes, route: Explorer}
- body: "Metric: p95 latency\nCurrent: 950 ms\nGoal: 200 ms\nLoad: 300 RPS\nEndpoint: GET /v2/items"
  want: {baseline: ~950 ms, target: ~200 ms, load: ~300 RPS, endpoint: GET /v2/items}
- body: Cold start of the lambda is ~3.5 sec, anything over 1 sec is too slow for us
  want: {baseline: ~3.5 sec, target: ~1 sec}
- body: The search API averages 1.2s per request at 500 QPS. Target is 200ms.
  want: {baseline: ~1.2s, target: ~200ms, load: ~500 QPS, endpoint: ~search API}
- body: Generating the monthly statement takes forever
  want: {baseline: unknown, first_step: establish_baseline, endpoint: ~monthly statement}
- body: Since v2.3 the /api/cart call is 3x slower
  want: {baseline: ~3x, endpoint: /api/cart, target: unknown}
- body: We can only process 120 jobs per minute, the goal is 600 jobs per minute.
  want: {baseline: ~120 jobs, target: ~600 jobs, metric: throughput}
- body: Memory grows from 200MB to 2GB over a day in the gateway service
  want: {baseline: ~2GB, target: unknown, metric: ~memory}
- body: With 10k products the catalog page renders in 9 seconds; it must not exceed 2 seconds.
  want: {baseline: ~9 seconds, target: ~2 seconds, load: ~10k products, endpoint: ~catalog page}
- body: App startup on iOS 17.2 is slow on an iPhone 12
  want: {baseline: unknown, load: unknown, metric: ~start}
- body: The orders query runs for 14s against 2 million rows. Can we get that to sub-second?
  want: {baseline: ~14s, load: ~2 million rows}
- body: Latency of GET /health is 300-400 ms, expected about 20 ms
  want: {baseline: ~400 ms, target: ~20 ms, metric: ~latency}
- body: "/api/orders takes 3.2 seconds at p95 under 150 concurrent users; it should be less than 400 ms."
  want: {baseline: ~3.2 seconds, target: ~400 ms, load: ~150 concurrent users, endpoint: /api/orders, metric: ~p95}
- body: The admin panel has become laggy since we deployed 5.1.0
  want: {baseline: unknown, target: unknown, endpoint: ~admin panel, intent: Learn}
- body: PDF generation needs 20 s per invoice. Finance wants 5 s.
  want: {baseline: ~20 s, target: ~5 s, endpoint: ~PDF generation}
- body: We get timeouts on the checkout endpoint when traffic spikes
  want: {first_step: establish_baseline, endpoint: ~checkout}
- body: Nightly ETL now runs 6 hours (was 2 hours) for 40M rows
  want: {baseline: ~6 hours, target: unknown, load: ~40M rows}
- body: Need the feed to load in under a second for 5,000 concurrent users
  want: {baseline: unknown, target: ~a second, load: '~5,000 concurrent users'}
- body: Throughput dropped to 90 req/s on the new cluster; we have to sustain 400 req/s.
  want: {baseline: ~90 req/s, target: ~400 req/s, metric: throughput}
- body: The build is /too/ slow
  want: {never: measures /too}
- body: The product page takes 6 seconds to load. We want it under 2 seconds with 1,000 concurrent users.
  want: {baseline: ~6 seconds, target: ~2 seconds, load: '~1,000 concurrent users', endpoint: ~product page}
- body: Everything got slower after the 7.4 release, especially search
  want: {baseline: unknown, target: unknown, first_step: establish_baseline}
- body: "POST /v1/score: p50 80ms, p99 2.1s. We promised customers a p99 of 500ms."
  want: {baseline: ~2.1s, target: ~500ms, endpoint: POST /v1/score, metric: ~p99}
- body: The test suite takes 40 min on CI, which is way too long
  want: {baseline: ~40 min, target: unknown, endpoint: ~test suite}
- body: The Electron app idles at 1.2 GB RAM, should be nearer 400 MB
  want: {baseline: ~1.2 GB, target: ~400 MB, metric: ~memory}
- title: The tests are slow
  body: The builder no longer finishes go test -timeout=300s in time.
  want: {baseline: unknown}
- title: Indexing runs out of RAM
  body: "It stops halfway.\n\nDrive: 512GB NVMe"
  want: {baseline: unknown}
- body: The list freezes for 8 seconds. On my phone I have to wait for more than 20 seconds.
  want: {target: unknown}
- body: Small pointers would cut memory use for programs that don't need more than 2 GB.
  want: {target: unknown}
- body: These functions are slow, and nothing suggests they should be taking 6x as long as the others.
  want: {target: unknown}
- body: The licence check adds about 300ms to every start.
  want: {baseline: adds about 300ms, never: better than}
- body: Rendering speed drops from 30.2 to 26.2 fps with the new shadow pass
  want: {baseline: 26.2 fps, target: unknown, intent: Change, metric: ~frame}
- body: The invoices export needs about two minutes for 50k rows; finance would be happy with 20 seconds.
  want: {baseline: ~two minutes, target: 20 seconds, load: 50k rows, endpoint: ~export, route: Scenario D}
- title: Ingest can't keep up
  body: We top out at 800 msgs/sec per consumer. The launch plan calls for 5,000 msgs/sec.
  want: {baseline: 800 msgs/sec, target: "5,000 msgs/sec", metric: throughput, intent: Change}
- body: |
    POST /checkout latency under 300 rps:

    | percentile | current | goal |
    |---|---|---|
    | p99 | 3200 ms | 800 ms |
  want: {baseline: 3200 ms, target: 800 ms, load: 300 rps, endpoint: POST /checkout, metric: ~p99}
- body: the image worker's RSS climbs to 6.5 GiB over a day, it should stay below 1 GiB
  want: {baseline: 6.5 GiB, target: 1 GiB, metric: ~memory, endpoint: ~image worker}
- body: Autocomplete feels laggy on Node 20.11 with Postgres 16, haven't timed it
  want: {baseline: unknown, target: unknown, first_step: establish_baseline, intent: Learn, route: Explorer, endpoint: ~autocomplete}
- body: Requests to /reports/annual time out after 30s for accounts with more than 2000 projects. SLA is 5s.
  want: {baseline: 30s, target: 5s, load: ~2000 projects, endpoint: /reports/annual}
- body: CI takes 1h 20m now, would love to get that back to 25 min
  want: {baseline: 1h 20m, target: 25 min, intent: Change}
- body: Opening a board with 3,000 cards freezes the tab for 12 sec. Anything under 2 sec would be acceptable.
  want: {baseline: 12 sec, target: 2 sec, load: "3,000 cards", endpoint: ~board, intent: Change}
- body: p50 is fine but p99 on /graphql has crept up to 4.1 s during peak (about 1.2k rps). Our SLO is 1 s.
  want: {baseline: 4.1 s, target: 1 s, load: 1.2k rps, endpoint: /graphql, metric: p99 latency}
- body: our docker image is 2.3GB and pulls are slow, let's get it under 500MB
  want: {baseline: 2.3GB, target: 500MB, metric: ~size}
- body: The nightly reconciliation job ran for 6 hours last night and missed its window. It has to finish within 90 minutes.
  want: {baseline: 6 hours, target: 90 minutes, endpoint: ~reconciliation job, route: Scenario D}
- body: Postgres CPU sits at 95% whenever the leaderboard query runs
  want: {baseline: "95%", metric: CPU usage, endpoint: ~leaderboard query, target: unknown}
- body: Customers are complaining that generating a statement takes forever. Can somebody look?
  want: {baseline: unknown, first_step: establish_baseline, intent: Learn, endpoint: ~generating a statement}
- title: Slow product listing
  body: |
    Current: 3.8s
    Target: 800ms
    Load: 500 concurrent users
    Endpoint: GET /products
  want: {baseline: 3.8s, target: 800ms, load: 500 concurrent users, endpoint: GET /products}
- body: Checkout needs to handle 10k concurrent shoppers on Black Friday with responses below 300 ms. We have no numbers yet.
  want: {baseline: unknown, target: 300 ms, load: 10k concurrent shoppers, intent: Learn, endpoint: ~checkout}
- body: Lighthouse shows LCP of 5.6s on the landing page on 4G; Google's good threshold is 2.5s
  want: {baseline: 5.6s, target: 2.5s, metric: LCP, endpoint: landing page, load: unknown}
- body: After bumping to v2.14 the test suite went 4m10s -> 11m45s
  want: {baseline: 11m45s, target: unknown, endpoint: ~test suite}
- body: Kafka consumer lag hits 250k messages each morning and takes ~40 min to drain
  want: {baseline: 40 min, endpoint: ~consumer, intent: Change}
- body: we got login down from 9s to 4s last sprint but product wants 1.5s
  want: {baseline: 4s, target: 1.5s, endpoint: login}
- body: The admin user list is painfully slow, 15-20 seconds with our 80,000 users
  want: {baseline: 15-20 seconds, load: "80,000 users", endpoint: ~user list, target: unknown}
- body: "k6 run against POST /api/orders: avg=412ms p(95)=1.9s with 150 VUs. We need p95 < 600ms before launch."
  want: {baseline: 1.9s, target: 600ms, load: 150 VUs, endpoint: POST /api/orders}
- body: Scrolling the photo grid stutters on older iPhones, we're at roughly 35 FPS and want a solid 60
  want: {baseline: 35 FPS, target: ~60, metric: frame rate, endpoint: ~photo grid}
- body: "Lambda cold starts add up to 3 seconds to the first request. Goal: sub-second."
  want: {baseline: ~3 seconds, target: sub-second, metric: start-up time}
- body: Thumbnail generation manages only 12 images a second; the backlog needs at least 50
  want: {baseline: 12 images a second, target: ~50, metric: throughput, endpoint: ~thumbnail generation}
- body: timeouts on the analytics endpoint keep happening for big accounts
  want: {baseline: unknown, intent: Learn, route: Explorer, endpoint: analytics endpoint, load: unknown}
- title: N+1 in OrdersController#index
  body: Rendering 100 orders fires 301 queries and the request takes 2,400 ms. It should be a handful of queries and well under 300 ms.
  want: {baseline: "2,400 ms", target: 300 ms, load: 100 orders, endpoint: ~OrdersController}
- body: App launch on Android 14 went up by 40% in release 7.2
  want: {baseline: "~40%", metric: start-up time, target: unknown}
- body: PDF rendering averages 8.5 s per document. Could we halve that?
  want: {baseline: 8.5 s, endpoint: PDF rendering, intent: Change}
- body: Main JS bundle has grown to 4.2 MB (budget is 1.5 MB)
  want: {baseline: 4.2 MB, target: 1.5 MB, metric: bundle size}
- body: With 50 simultaneous uploads the API response time degrades from 120ms to over 6s
  want: {baseline: 6s, load: 50 simultaneous uploads, metric: response time, target: unknown}
- body: SELECT on events by tenant_id does a seq scan over 40M rows, 22 seconds. Should be milliseconds.
  want: {baseline: 22 seconds, load: 40M rows, metric: query time}
- body: The /api/feed endpoint takes 3.2 seconds to respond with 1,000 concurrent users. Target is 400ms.
  want: {baseline: 3.2 seconds, target: 400ms, load: "1,000 concurrent users", endpoint: /api/feed, metric: response time, route: Scenario D}
- body: Everything is slow on Monday mornings
  want: {baseline: unknown, first_step: establish_baseline, endpoint: unknown, intent: Learn}
- body: Median time to first byte on the storefront is 950 ms. We promised the client 200.
  want: {baseline: 950 ms, target: ~200, endpoint: ~storefront}
- body: Importing a 200 MB spreadsheet eats 9 GB of RAM and gets OOM-killed
  want: {baseline: 9 GB, load: ~200 MB, metric: memory usage, endpoint: ~Importing}
- body: Switching workspaces used to be instant, now there's a 4-5 second delay
  want: {baseline: 4-5 second, endpoint: ~Switching workspaces, intent: Change}
- body: The webhook dispatcher sends 90 events/min at best. We're onboarding a customer who'll generate 2,000 events/min.
  want: {baseline: 90 events/min, metric: throughput, endpoint: ~webhook dispatcher}
- body: Make the monthly invoice run faster, ideally under ten minutes
  want: {baseline: unknown, target: ten minutes, intent: Learn, endpoint: ~invoice run}
- body: "gRPC GetQuote p99: 780ms (was 95ms on 1.8.2)"
  want: {baseline: 780ms, target: unknown, metric: p99 latency, endpoint: ~GetQuote}
- body: Search times out at 60 seconds when more than 25 people use it at once
  want: {baseline: 60 seconds, load: 25 people, endpoint: ~Search}
- body: Incremental builds take 95s on an M2 with 16GB. It'd be nice to see less than 20s.
  want: {baseline: 95s, target: 20s, metric: build time, load: unknown}
- body: Redis round trips in getCart add 180µs each and we do 400 of them per request
  want: {baseline: ~180µs, endpoint: ~getCart}
- body: Production checkout latency is at 25s right now and orders are timing out for all customers
  want: {baseline: 25s, risk: HIGH}
- body: Page load is 7s, should be 2s
  want: {baseline: 7s, target: 2s}
- body: We need the export under 30 seconds; at the moment it's about 5 minutes
  want: {baseline: 5 minutes, target: 30 seconds}
- body: Latency doubled to 640 ms after the deploy
  want: {baseline: 640 ms, target: unknown}
- body: The SLA says 99% of calls within 250ms but we measure 410ms
  want: {baseline: 410ms, target: 250ms}
- body: Saving takes half a minute
  want: {baseline: half a minute, target: unknown}
- body: The job processes 1.5M rows in 3 hours, we want 1 hour
  want: {baseline: 3 hours, target: 1 hour, load: 1.5M rows}
- body: The timeout is set to 30s and the report feels slow
  want: {baseline: unknown}
- body: It's slow for customers on version 10.4 and iOS 17
  want: {baseline: unknown, load: unknown}
- body: Throughput dropped from 12k to 7k requests per second
  want: {baseline: 7k requests per second, target: unknown}
- body: Heap grows by 50MB an hour until the pod restarts
  want: {baseline: ~50MB, metric: memory usage}
- body: Queries that used to return in 40ms now need 2.5s
  want: {baseline: 2.5s, target: unknown}
- body: Responses should come back in 100 ms or less at 5000 RPS
  want: {baseline: unknown, target: 100 ms, load: 5000 RPS}
- body: It's been slow for 3 days
  want: {baseline: unknown}
- body: "Dashboard: 11s cold, 3s warm. Aim for 1s."
  want: {baseline: 11s, target: 1s}
- body: Users wait up to 20 secs for the map when there are 5k markers
  want: {baseline: 20 secs, load: 5k markers}
- body: We'd like to cut CI from 38 minutes to 15
  want: {baseline: 38 minutes, target: ~15}
- body: p95 went from 180ms to 2.1s, needs to get back under 200ms
  want: {baseline: 2.1s, target: 200ms}
- body: The sync is 10x slower than last week
  want: {baseline: ~10x, target: unknown}
- body: At 200 users it's fine, at 2,000 users checkout takes 14s
  want: {baseline: 14s, load: "2,000 users"}
- body: Login can't take longer than 2 seconds, and we're seeing 6
  want: {target: 2 seconds, baseline: ~6}
- body: A 10 minute video needs 45 minutes to transcode
  want: {baseline: 45 minutes}
- body: The cron runs every 5 minutes but each run lasts 8 minutes
  want: {baseline: 8 minutes}
- body: Current p99 = 1200ms, desired p99 = 300ms
  want: {baseline: 1200ms, target: 300ms}
- body: Error rate climbs to 4% and latency to 3s above 800 req/s
  want: {baseline: 3s, load: 800 req/s}
- body: Rendering a frame costs 28ms; to hit 60fps it has to fit in 16ms
  want: {baseline: 28ms, target: 16ms}
- body: The customer detail page needs 9 seconds to open for accounts with 10,000+ invoices. Support would like it under 2s.
  want: {baseline: 9 seconds, target: 2s, load: "~10,000", endpoint: ~customer detail page}
- body: api is slow again
  want: {baseline: unknown, intent: Learn, first_step: establish_baseline}
- title: Slow checkout
  body: |
    ### Current behaviour
    POST /api/checkout averages 1,850ms at 120 requests per second.

    ### Expected behaviour
    Less than 500ms at the same load.
  want: {baseline: "1,850ms", target: 500ms, load: 120 requests per second, endpoint: POST /api/checkout}
- body: Our Go service allocates 3.1 GB per minute and GC pauses reach 400ms
  want: {baseline: ~400ms, intent: Change}
- body: Typing in the editor lags by about half a second on long documents
  want: {baseline: half a second, endpoint: ~editor}
- body: "Full reindex: 14 hrs. We have a 4 hr maintenance window."
  want: {baseline: 14 hrs, endpoint: ~reindex}
- body: Could the CSV download be quicker? People give up waiting.
  want: {baseline: unknown, endpoint: CSV download, route: Explorer}
- body: Websocket fan-out to 20k clients has a p95 delay of 6 s; requirement is 1 s
  want: {baseline: 6 s, target: 1 s, load: 20k clients, metric: ~p95}
- body: terraform plan is taking 12+ minutes since we added the new modules
  want: {baseline: ~12, endpoint: ~plan}
- body: The recommendation call is 70% of our home page's 1.4s server time
  want: {baseline: 1.4s, intent: Change}
- body: Loading the org chart for a 5,000-person company takes close to a minute. Under 5s would be good enough.
  want: {baseline: a minute, target: 5s, endpoint: ~org chart}
- body: POST /v1/embeddings p99 latency regressed from 220ms to 900ms at 50 QPS
  want: {baseline: 900ms, load: 50 QPS, endpoint: POST /v1/embeddings, metric: p99 latency, target: unknown}
- body: The desktop client idles at 25% CPU, should be close to 1%
  want: {baseline: "25%", target: "1%", metric: CPU usage, endpoint: ~desktop client}
- body: Customers say that the calendar is sluggish. We don't have metrics on it.
  want: {baseline: unknown, endpoint: ~calendar, first_step: establish_baseline}
- body: "Bulk tagging 500 contacts: 48s. Goal is 5s."
  want: {baseline: 48s, target: 5s, load: 500 contacts}
- body: We need the pricing API to sustain 3000 rps. Load tests plateau at 1100 rps.
  want: {baseline: 1100 rps, target: 3000 rps, metric: throughput, endpoint: pricing API}
- body: "App startup regressed: 1.2s in 5.0, 3.9s in 5.1"
  want: {baseline: 3.9s, metric: start-up time, target: unknown}
- body: Replication lag reaches 90 seconds during the nightly import
  want: {baseline: 90 seconds, metric: ~lag}
- body: Checkout must respond within 800 milliseconds for 2000 concurrent users
  want: {target: 800 milliseconds, load: 2000 concurrent users, baseline: unknown, intent: Learn}
- body: Memory use of the indexer went from 600 MB to 2.8 GB after upgrading Lucene to 9.10
  want: {baseline: 2.8 GB, metric: memory usage, endpoint: indexer}
- body: The order history page takes 6.5 seconds to load for customers with 300 orders. We'd like it below 1 second.
  want: {baseline: 6.5 seconds, target: 1 second, load: 300 orders, endpoint: order history page, route: Scenario D}
- body: PDF exports have been really slow this week
  want: {baseline: unknown, first_step: establish_baseline, intent: Learn, endpoint: ~PDF exports}
- body: "GET /api/v2/inventory: p95 1.7s under 400 concurrent connections, SLO 350ms"
  want: {baseline: 1.7s, target: 350ms, load: 400 concurrent connections, endpoint: GET /api/v2/inventory, metric: p95 latency}
- body: Our email sender gets through 40 messages per second and the Monday campaign needs 300 per second
  want: {baseline: 40 messages per second, target: 300 per second, metric: throughput}
- body: The tab uses 1.9GB of memory after an hour in the spreadsheet view
  want: {baseline: 1.9GB, metric: memory usage, target: unknown}
- body: Deploys went from six minutes to nearly twenty-five minutes after we moved to the monorepo
  want: {baseline: twenty-five minutes, target: unknown, endpoint: Deploys}
- body: Address lookup latency is too high. It has to be under 150ms to feel instant.
  want: {baseline: unknown, target: 150ms, metric: latency, endpoint: ~address lookup}
- body: Queries on the audit log time out (30s) once a tenant passes 5 million events
  want: {baseline: 30s, load: 5 million events, intent: Change}
- body: Opening the inbox takes about 8 seconds for users with 20,000 messages. It should take no more than 1.5 seconds.
  want: {baseline: 8 seconds, target: 1.5 seconds, load: "20,000 messages", endpoint: ~inbox, route: Scenario D}
- body: the admin panel has gotten super laggy
  want: {baseline: unknown, first_step: establish_baseline, intent: Learn, endpoint: admin panel}
- body: POST /payments p99 is 2300ms at 250 TPS; the contract says 1000ms
  want: {baseline: 2300ms, target: 1000ms, load: 250 TPS, endpoint: POST /payments, metric: p99 latency}
- body: The ETL only loads 2,000 rows/s and we need ten times that
  want: {baseline: "2,000 rows/s", metric: throughput, endpoint: ETL}
- body: Our API pods run at 90% CPU with just 100 users online
  want: {baseline: "90%", metric: CPU usage, load: 100 users}
- body: Video upload processing jumped from 40s to 3 min after the ffmpeg 7.0 upgrade
  want: {baseline: 3 min, target: unknown, endpoint: ~upload processing}
- body: We want the home feed to load in 500 ms. Nobody has measured it yet.
  want: {baseline: unknown, target: 500 ms, endpoint: home feed, route: Explorer}
- body: Report generation hits the 120-second gateway timeout for large tenants
  want: {baseline: 120-second, endpoint: Report generation, intent: Change}
# Where a guess is unsafe, the field is unknown.
- body: Refund fails with a 500 error
  want: {endpoint: unknown}
- title: Replace the free_list with an arena
  body: "It is two lines. An arena might save 20% there. Each node is 48 KB.\n\n```\nx = 1\n```"
  want: {endpoint: unknown, load: unknown, baseline: unknown}
- title: Seat search is slow
  body: "The patch touches two files. Seat search takes 9 seconds with 4000 rows.\n\n```\nx = 1\n```"
  want: {endpoint: Seat search, load: 4000 rows, baseline: 9 seconds}
- body: The report is slow, and its layout has been the same since the 1990s.
  want: {baseline: unknown}

- title: Speed up the seat map
  body: Every zoom draws all rows again. We should cache the tiles that are already drawn.
  want: {ac_candidates: ~“We should cache the tiles that are already drawn”}
