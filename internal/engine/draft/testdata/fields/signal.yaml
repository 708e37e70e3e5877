- body: |
    Traceback (most recent call last):
      File "app/billing.py", line 42, in charge
        total = items[0]
      File "/usr/lib/python3.11/json/decoder.py", line 355, in raw_decode
    KeyError: 'price'
  want: {class: KeyError, file: app/billing.py, line: 42, test: unknown, intent: Debug, profile: PATCH, route: root-cause-debug, scenario: none, scope_hints: [app/billing.py]}
- body: |
    --- FAIL: TestRefund (0.00s)
        refund_test.go:31: got 3, want 4
  want: {test: TestRefund, ac_candidates: ~when TestRefund runs}
- title: Error rate above 5% on checkout
  severity: critical
  want: {scenario: A, risk: HIGH, profile: PATCH}
- title: Error rate above 5% on checkout
  body: "env: staging"
  severity: critical
  want: {scenario: none}
- title: Disk is filling up
  severity: warning
  want: {scenario: none, class: unknown, message: Disk is filling up}
- body: |
    Production is down!
    java.lang.NullPointerException: cart is null
        at com.shop.Cart.total(Cart.java:17)
  want: {scenario: A, class: java.lang.NullPointerException, line: 17}
- body: "panic: runtime error: index out of range [3] with length 3\n\ngoroutine 1 [running]:\nruntime.goPanicIndex()\n\t/usr/local/go/src/runtime/panic.go:114 +0x7f\ngithub.com/acme/shop/cart.Total(...)\n\t/app/cart/total.go:42 +0x1d\nmain.main()\n\t/app/main.go:10 +0x25"
  want: {file: /app/cart/total.go, line: 42, message: ~index out of range}
- body: "Traceback (most recent call last):\n  File \"/srv/app/views.py\", line 18, in get\n    r = requests.get(u)\n  File \"/usr/lib/python3.11/site-packages/requests/api.py\", line 73, in get\n    return request()\nrequests.exceptions.ConnectionError: refused"
  want: {class: ~ConnectionError, file: /srv/app/views.py, line: 18}
- body: "java.lang.IllegalStateException: boom\n\tat org.springframework.web.Foo.run(Foo.java:10)\n\tat com.acme.OrderService.place(OrderService.java:88)\nCaused by: java.lang.NullPointerException: id\n\tat java.base/java.util.Objects.requireNonNull(Objects.java:233)\n\tat com.acme.Repo.save(Repo.kt:21)"
  want: {class: ~NullPointerException, file: ~Repo.kt, line: 21}
- body: "TypeError: Cannot read properties of undefined (reading 'id')\n    at Layer.handle (/app/node_modules/express/lib/router/layer.js:95:5)\n    at getUser (/app/src/users.ts:31:17)"
  want: {class: TypeError, file: /app/src/users.ts, line: 31}
- body: "thread 'main' panicked at src/config.rs:27:10:\ncalled `Option::unwrap()` on a `None` value"
  want: {file: src/config.rs, line: 27, message: ~unwrap}
- body: "NoMethodError (undefined method `name' for nil:NilClass):\n\napp/models/order.rb:14:in `label'\napp/controllers/orders_controller.rb:8:in `show'"
  want: {class: NoMethodError, file: app/models/order.rb, line: 14}
- body: "PHP Fatal error:  Uncaught PDOException: SQLSTATE[HY000] gone away in /var/www/vendor/doctrine/dbal/Conn.php:40\nStack trace:\n#0 /var/www/src/Repo/UserRepo.php(52): Doctrine\\Conn->query()\n#1 {main}"
  want: {class: PDOException, file: /var/www/src/Repo/UserRepo.php, line: 52}
- body: "System.ArgumentNullException: Value cannot be null. (Parameter 'source')\n   at System.Linq.Enumerable.Count[T](IEnumerable`1 source)\n   at Shop.Cart.Size() in C:\\src\\Shop\\Cart.cs:line 19"
  want: {class: ~ArgumentNullException, file: ~Cart.cs, line: 19}
- body: "--- FAIL: TestTotal (0.00s)\n    total_test.go:17: got 3, want 4\nFAIL"
  want: {test: TestTotal, file: total_test.go, line: 17}
- body: "FAILED tests/test_cart.py::test_empty - AssertionError: assert 1 == 0"
  want: {test: ~test_empty, class: AssertionError}
- body: "FAIL src/cart.test.js\n  ● Cart › adds an item\n\n    expect(received).toBe(expected)\n\n      at Object.<anonymous> (src/cart.test.js:12:20)"
  want: {test: ~adds an item, line: 12}
- body: "Failures:\n\n  1) Order totals the lines\n     Failure/Error: expect(o.total).to eq(5)\n     # ./spec/order_spec.rb:9:in `block (2 levels)'"
  want: {test: ~totals the lines, line: 9}
- body: "src/app.ts(14,5): error TS2322: Type 'string' is not assignable to type 'number'."
  want: {class: TS2322, file: src/app.ts, line: 14}
- body: "{\"level\":\"error\",\"ts\":\"2025-01-01T10:00:00Z\",\"caller\":\"pay/charge.go:77\",\"msg\":\"charge failed\",\"error\":\"card declined\"}"
  want: {file: pay/charge.go, line: 77, message: ~charge failed}
- body: "1) Tests\\Unit\\CartTest::testTotal\nFailed asserting that 3 matches expected 4.\n\n/app/tests/Unit/CartTest.php:22"
  want: {test: ~testTotal, line: 22}
- body: "  Failed Shop.Tests.CartTests.AddsItem [12 ms]\n  Error Message:\n   Assert.Equal() Failure\n  Stack Trace:\n     at Shop.Tests.CartTests.AddsItem() in /src/CartTests.cs:line 30"
  want: {test: ~AddsItem, line: 30}
- body: "2025-03-01T10:00:00Z \u001b[31mERROR\u001b[0m Traceback (most recent call last):\r\n2025-03-01T10:00:00Z   File \"app/jobs.py\", line 7, in run\r\n2025-03-01T10:00:00Z     x = d['k']\r\n2025-03-01T10:00:00Z KeyError: 'k'"
  want: {class: KeyError, file: app/jobs.py, line: 7}
- body: "level=error ts=2025-01-01T10:00:00Z caller=store/db.go:91 msg=\"query failed\" err=\"context deadline exceeded\""
  want: {file: store/db.go, line: 91}
- body: "error[E0382]: borrow of moved value: `v`\n --> src/main.rs:5:20\n  |"
  want: {class: E0382, file: src/main.rs, line: 5}
- body: "---- cart::tests::adds stdout ----\nthread 'cart::tests::adds' panicked at src/cart.rs:40:9:\nassertion `left == right` failed"
  want: {test: 'cart::tests::adds', line: 40}
- body: "[ERROR] Tests run: 3, Failures: 1\n[ERROR] com.acme.CartTest.addsItem -- Time elapsed: 0.01 s <<< FAILURE!\norg.opentest4j.AssertionFailedError: expected: <1> but was: <2>\n\tat org.junit.jupiter.api.Assertions.fail(Assertions.java:55)\n\tat com.acme.CartTest.addsItem(CartTest.java:24)"
  want: {test: ~addsItem, file: CartTest.java, line: 24}
- body: "./main.go:12:2: undefined: foo"
  want: {file: ~main.go, line: 12, message: '~undefined: foo'}
- body: "e: file:///src/App.kt:10:5 Unresolved reference: bar"
  want: {file: ~App.kt, line: 10}
- body: "  1) Failure:\nOrderTest#test_total [test/order_test.rb:12]:\nExpected: 5\n  Actual: 4"
  want: {test: ~test_total, line: 12}
- body: "Program.cs(8,13): error CS0103: The name 'x' does not exist in the current context"
  want: {class: CS0103, file: Program.cs, line: 8}
- body: " FAIL  src/sum.test.ts > sum > adds\nAssertionError: expected 3 to be 4\n ❯ src/sum.test.ts:5:21"
  want: {test: ~adds, line: 5}
- body: "1) Cart_test::test_total\nFailed asserting that false is true.\n\n/app/tests/Cart_test.php:31"
  want: {test: "Cart_test::test_total", line: 31}
- body: |
    # Running:

    E

    Error:
    CartTest#test_applies_discount:
    NoMethodError: undefined method `price' for nil:NilClass
        app/models/cart.rb:18:in `total'
        test/models/cart_test.rb:9:in `block in <class:CartTest>'

    1 runs, 0 assertions, 0 failures, 1 errors, 0 skips
  want: {scenario: none, class: NoMethodError, file: app/models/cart.rb, line: 18, test: ~test_applies_discount}
- body: |
    Failure:
    UserTest#test_email_is_required [test/models/user_test.rb:14]:
    Expected true to be nil or false
  want: {scenario: none, file: test/models/user_test.rb, line: 14, test: ~test_email_is_required, message: ~Expected true}
- body: |
    rake aborted!
    ActiveRecord::StatementInvalid: PG::UndefinedTable: ERROR:  relation "plans" does not exist
    /usr/local/bundle/gems/activerecord-7.1.2/lib/active_record/connection_adapters/postgresql_adapter.rb:894:in `exec_params'
    /app/lib/tasks/billing.rake:12:in `block (2 levels) in <main>'
    Tasks: TOP => billing:renew
    (See full trace by running task with --trace)
  want: {scenario: none, class: "ActiveRecord::StatementInvalid", file: /app/lib/tasks/billing.rake, line: 12}
- body: "Shop/CartViewModel.swift:58: Fatal error: Unexpectedly found nil while unwrapping an Optional value"
  want: {scenario: none, file: Shop/CartViewModel.swift, line: 58, message: ~Unexpectedly found nil, class: ~Fatal error}
- body: |
    FAIL  src/cart/total.spec.ts > total > rounds to cents
    AssertionError: expected 10.005 to be 10.01 // Object.is equality
     ❯ src/cart/total.spec.ts:22:31
  want: {scenario: none, class: AssertionError, file: src/cart/total.spec.ts, line: 22, test: ~rounds to cents}
- body: |
    e: file:///home/ci/app/src/main/kotlin/com/acme/Sync.kt:41:17 Unresolved reference: retryPolicy
    FAILURE: Build failed with an exception.
  want: {scenario: none, file: ~com/acme/Sync.kt, line: 41, message: ~Unresolved reference}
- body: |
    There was 1 failure:

    1) Tests\Feature\InvoiceTest::testTotalIncludesVat
    Failed asserting that 100 matches expected 119.

    /var/www/tests/Feature/InvoiceTest.php:37

    FAILURES!
  want: {scenario: none, test: ~testTotalIncludesVat, file: /var/www/tests/Feature/InvoiceTest.php, line: 37, message: ~Failed asserting}
- body: |2
      Failed Acme.Tests.OrderTests.Cancel_RefundsPayment [31 ms]
      Error Message:
       Assert.Equal() Failure: Values differ
    Expected: 20
    Actual:   0
      Stack Trace:
         at Acme.Tests.OrderTests.Cancel_RefundsPayment() in /src/tests/OrderTests.cs:line 64
  want: {scenario: none, test: ~Cancel_RefundsPayment, file: /src/tests/OrderTests.cs, line: 64, message: ~Assert.Equal}
- body: "{\"level\":\"error\",\"ts\":1718000000.1,\"caller\":\"ledger/post.go:212\",\"msg\":\"posting failed\",\"error\":\"pq: deadlock detected\"}"
  want: {scenario: none, file: ledger/post.go, line: 212, message: ~posting failed}
- body: |
    error[E0502]: cannot borrow `items` as mutable because it is also borrowed as immutable
      --> src/queue.rs:77:9
       |
    75 |     let first = &items[0];
  want: {scenario: none, class: ~E0502, file: src/queue.rs, line: 77, message: ~cannot borrow}
- body: getting a NullPointerException in InvoiceMapper.java line 88 when the customer has no address
  want: {scenario: none, class: NullPointerException, file: InvoiceMapper.java, line: 88}
- body: |
    [ERROR] Failures:
    [ERROR]   PriceServiceTest.appliesBulkDiscount:52 expected: <90> but was: <100>
    [ERROR] Tests run: 14, Failures: 1, Errors: 0, Skipped: 0
  want: {scenario: none, test: ~appliesBulkDiscount, message: ~expected}
- body: |
    2026-01-09T03:14:07.221Z ERROR [http-nio-8080-exec-4] c.a.o.OrderController - Request failed
    org.springframework.dao.DataIntegrityViolationException: could not execute statement
    	at org.springframework.orm.jpa.vendor.HibernateJpaDialect.convert(HibernateJpaDialect.java:276)
    	at com.acme.orders.OrderService.place(OrderService.java:91)
    Caused by: org.postgresql.util.PSQLException: ERROR: null value in column "customer_id"
    	at org.postgresql.core.v3.QueryExecutorImpl.receiveErrorResponse(QueryExecutorImpl.java:2675)
    	... 42 more
  want: {scenario: none, class: ~PSQLException, file: OrderService.java, line: 91}
- body: |
    FAILED tests/test_tax.py::TestVat::test_reverse_charge[DE-FR] - assert Decimal('19.00') == Decimal('0')
    ========= 1 failed, 212 passed in 8.31s =========
  want: {scenario: none, test: ~test_reverse_charge, file: tests/test_tax.py, message: ~Decimal}
- body: "CI red on main: TestReconcileLedger is failing with expected 3 entries, got 2"
  want: {scenario: none, test: TestReconcileLedger, route: root-cause-debug}
- body: |
    ./src/components/Cart.tsx:48:19
    Type error: Property 'total' does not exist on type 'CartState'.

      46 |   return (
    > 48 |     <span>{cart.total}</span>
  want: {scenario: none, file: ~src/components/Cart.tsx, line: 48, message: ~Property 'total' does not exist}
- body: |
    src/billing/plan.py:33: error: Incompatible return value type (got "None", expected "Plan")  [return-value]
    Found 1 error in 1 file (checked 88 source files)
  want: {scenario: none, file: src/billing/plan.py, line: 33, message: ~Incompatible return value}
- body: |
    [2026-02-11 09:12:44] production.ERROR: Call to a member function format() on null {"userId":42,"exception":"[object] (Error(code: 0): Call to a member function format() on null at /var/www/app/Http/Resources/OrderResource.php:27)
    [stacktrace]
    #0 /var/www/vendor/laravel/framework/src/Illuminate/Http/Resources/Json/JsonResource.php(108): App\\Http\\Resources\\OrderResource->toArray()
  want: {scenario: none, file: /var/www/app/Http/Resources/OrderResource.php, line: 27, message: "~Call to a member function format() on null", class: Error}
- body: |
    Unhandled exception. System.InvalidOperationException: Sequence contains no elements
       at System.Linq.ThrowHelper.ThrowNoElementsException()
       at System.Linq.Enumerable.First[TSource](IEnumerable`1 source)
       at Payroll.Runs.RunBuilder.<BuildAsync>d__4.MoveNext() in D:\a\payroll\Runs\RunBuilder.cs:line 57
  want: {scenario: none, class: System.InvalidOperationException, file: "D:\\a\\payroll\\Runs\\RunBuilder.cs", line: 57, message: Sequence contains no elements}
- body: |
    Error: Failed to load config

    Caused by:
        0: reading /etc/shop/config.toml
        1: No such file or directory (os error 2)
  want: {scenario: none, message: ~Failed to load config, file: unknown}
- body: |
    --- FAIL: TestParseRange (0.00s)
        --- FAIL: TestParseRange/open_ended (0.00s)
            range_test.go:44:
                	Error Trace:	/home/runner/work/api/api/internal/httpx/range_test.go:44
                	Error:      	Not equal:
                	            	expected: 99
                	            	actual  : 100
                	Test:       	TestParseRange/open_ended
  want: {scenario: none, test: TestParseRange/open_ended, file: ~range_test.go, line: 44, message: ~Not equal}
- body: |
    Error: connect ECONNREFUSED 127.0.0.1:6379
        at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1595:16) {
      errno: -111,
      code: 'ECONNREFUSED'
    }
  want: {scenario: none, class: Error, message: ~ECONNREFUSED, file: unknown}
- body: |
    CheckoutViewModelTest > emits error when card is declined() FAILED
        org.opentest4j.AssertionFailedError at CheckoutViewModelTest.kt:73
  want: {scenario: none, test: ~emits error when card is declined, class: ~AssertionFailedError, file: CheckoutViewModelTest.kt, line: 73}
- body: time=2026-03-01T10:00:02Z level=ERROR source=/app/internal/mail/send.go:66 msg="smtp handshake failed" err="EOF"
  want: {scenario: none, file: /app/internal/mail/send.go, line: 66, message: smtp handshake failed}
- body: |
    Sentry: TypeError
    Cannot read properties of undefined (reading 'map')
    at renderRows (app/orders/OrderTable.jsx:31:18)
  want: {scenario: none, class: TypeError, file: app/orders/OrderTable.jsx, line: 31, message: ~Cannot read properties}
- body: |
    /app/src/main/java/com/acme/Invoice.java:19: error: cannot find symbol
            return LocalDate.now();
                   ^
      symbol:   variable LocalDate
  want: {scenario: none, file: /app/src/main/java/com/acme/Invoice.java, line: 19, message: cannot find symbol}
- body: |
    Test Case '-[ShopTests.CartTests testEmptyCartTotal]' started.
    /Users/ci/Shop/ShopTests/CartTests.swift:21: error: -[ShopTests.CartTests testEmptyCartTotal] : XCTAssertEqual failed: ("5") is not equal to ("0")
    Test Case '-[ShopTests.CartTests testEmptyCartTotal]' failed (0.004 seconds).
  want: {scenario: none, test: ~testEmptyCartTotal, file: /Users/ci/Shop/ShopTests/CartTests.swift, line: 21}
- body: |
    goroutine 71 [running]:
    panic: assignment to entry in nil map

    goroutine 71 [running]:
    github.com/acme/gateway/internal/limits.(*Table).Set(...)
    	/build/internal/limits/table.go:29
    github.com/gin-gonic/gin.(*Context).Next(0xc0001)
    	/go/pkg/mod/github.com/gin-gonic/gin@v1.9.1/context.go:174 +0x2b
  want: {scenario: none, class: panic, message: assignment to entry in nil map, file: /build/internal/limits/table.go, line: 29}
- body: |
    celery-worker-1  | [2026-04-02 11:00:01,337: ERROR/ForkPoolWorker-2] Task reports.build[8f1c] raised unexpected: ZeroDivisionError('division by zero')
    celery-worker-1  | Traceback (most recent call last):
    celery-worker-1  |   File "/usr/local/lib/python3.12/site-packages/celery/app/trace.py", line 453, in trace_task
    celery-worker-1  |   File "/srv/reports/tasks.py", line 71, in build
    celery-worker-1  |     rate = won / total
    celery-worker-1  | ZeroDivisionError: division by zero
  want: {scenario: none, class: ZeroDivisionError, file: /srv/reports/tasks.py, line: 71, message: division by zero}
- body: |
    1) Checkout flow
         applies a promo code:
       AssertionError: Timed out retrying after 4000ms: Expected to find element: `[data-cy=discount]`, but never found it.
        at Context.eval (webpack:///./cypress/e2e/checkout.cy.js:34:40)
  want: {scenario: none, class: AssertionError, test: ~applies a promo code, file: ~cypress/e2e/checkout.cy.js, line: 34}
- body: |
    thread 'tokio-runtime-worker' panicked at crates/indexer/src/segment.rs:142:37:
    called `Result::unwrap()` on an `Err` value: Utf8Error { valid_up_to: 3, error_len: Some(1) }
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
  want: {scenario: none, class: panic, file: crates/indexer/src/segment.rs, line: 142, message: ~unwrap}
- body: "PHP Warning:  Undefined array key \"sku\" in /srv/shop/src/Cart/LineItem.php on line 53"
  want: {scenario: none, file: /srv/shop/src/Cart/LineItem.php, line: 53, message: ~Undefined array key}
- body: "Services\\Billing\\Proration.cs(118,23): error CS0029: Cannot implicitly convert type 'decimal' to 'int' [C:\\src\\Billing.csproj]"
  want: {scenario: none, class: CS0029, line: 118, file: "Services\\Billing\\Proration.cs"}
- body: |
    FATAL EXCEPTION: main
    Process: com.acme.rider, PID: 8812
    kotlin.UninitializedPropertyAccessException: lateinit property adapter has not been initialized
    	at com.acme.rider.trips.TripsFragment.onResume(TripsFragment.kt:66)
    	at androidx.fragment.app.Fragment.performResume(Fragment.java:3180)
  want: {scenario: none, class: kotlin.UninitializedPropertyAccessException, file: TripsFragment.kt, line: 66}
- body: |
    2026-05-01T08:00:00.000Z pid=1 tid=abc WARN: Net::ReadTimeout: Net::ReadTimeout with #<TCPSocket:(closed)>
    2026-05-01T08:00:00.000Z pid=1 tid=abc WARN: /usr/local/lib/ruby/3.3.0/net/protocol.rb:229:in `rbuf_fill'
    /app/app/clients/carrier_client.rb:40:in `rates'
    /app/app/jobs/quote_job.rb:9:in `perform'
  want: {scenario: none, class: "Net::ReadTimeout", file: /app/app/clients/carrier_client.rb, line: 40}
- body: |
    # github.com/acme/api/internal/user
    internal/user/store.go:57:14: undefined: sqlx.NamedQueryContex
    FAIL	github.com/acme/api/internal/user [build failed]
  want: {scenario: none, file: internal/user/store.go, line: 57, message: "undefined: sqlx.NamedQueryContex"}
- body: ERROR [OrderSync] sync.ts:204 - Unable to map status 'on_hold'
  want: {scenario: none, file: sync.ts, line: 204, message: ~Unable to map status}
- body: |
    ImportError while importing test module '/repo/tests/test_api.py'.
    tests/test_api.py:3: in <module>
        from shop.api import app
    shop/api.py:7: in <module>
        import httpx
    E   ModuleNotFoundError: No module named 'httpx'
  want: {scenario: none, class: ModuleNotFoundError, file: shop/api.py, line: 7}
- body: |
    [Nest] 31  - 06/12/2026, 4:10:22 PM   ERROR [ExceptionsHandler] duplicate key value violates unique constraint "UQ_email"
    QueryFailedError: duplicate key value violates unique constraint "UQ_email"
        at PostgresQueryRunner.query (/app/node_modules/typeorm/driver/postgres/PostgresQueryRunner.js:219:19)
        at async UsersService.create (/app/dist/users/users.service.js:28:16)
  want: {scenario: none, class: QueryFailedError, file: /app/dist/users/users.service.js, line: 28}
- body: "failing test: OrderServiceTest#shouldRejectExpiredCoupon, started after the clock change"
  want: {scenario: none, test: ~shouldRejectExpiredCoupon}
- body: "java.lang.OutOfMemoryError: Java heap space in the export worker"
  want: {scenario: none, class: java.lang.OutOfMemoryError, message: ~Java heap space, file: unknown}
- body: |
    Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 5
    	at java.base/java.util.Arrays$ArrayList.get(Arrays.java:4266)
    	at shop.report.WeekView.day(WeekView.java:23)
  want: {scenario: none, class: java.lang.ArrayIndexOutOfBoundsException, file: WeekView.java, line: 23, message: Index 5 out of bounds for length 5}
- body: |
    FAIL src/api/__tests__/session.test.js
      ● session › expires after an hour

        expect(received).toBe(expected) // Object.is equality

        Expected: true
        Received: false

          at Object.<anonymous> (src/api/__tests__/session.test.js:41:29)
  want: {scenario: none, test: ~expires after an hour, file: src/api/__tests__/session.test.js, line: 41}
- body: "src/app/user.service.ts:27:5 - error TS2322: Type 'string' is not assignable to type 'number'."
  want: {scenario: none, class: TS2322, file: src/app/user.service.ts, line: 27}
- body: |
    ======================================================================
    FAIL: test_rounding (billing.tests.test_money.MoneyTests.test_rounding)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "/code/billing/tests/test_money.py", line 19, in test_rounding
        self.assertEqual(total, 10)
    AssertionError: 9.99 != 10
  want: {scenario: none, test: test_rounding, class: AssertionError, file: /code/billing/tests/test_money.py, line: 19}
- body: |
    running 3 tests
    test parser::tests::rejects_empty ... FAILED

    failures:

    ---- parser::tests::rejects_empty stdout ----
    thread 'parser::tests::rejects_empty' panicked at src/parser.rs:88:9:
    assertion `left == right` failed
  want: {scenario: none, test: "parser::tests::rejects_empty", file: src/parser.rs, line: 88}
- body: |
    PHP Fatal error:  Uncaught TypeError: App\Mailer::send(): Argument #1 ($to) must be of type string, null given, called in /app/src/Signup.php on line 44 and defined in /app/src/Mailer.php:17
    Stack trace:
    #0 /app/src/Signup.php(44): App\Mailer->send()
    #1 {main}
  want: {scenario: none, class: TypeError, file: /app/src/Mailer.php, line: 17}
- body: |
    fail: Microsoft.AspNetCore.Diagnostics.ExceptionHandlerMiddleware[1]
          An unhandled exception has occurred while executing the request.
          System.NullReferenceException: Object reference not set to an instance of an object.
             at Shop.Controllers.CartController.Add(Int32 id) in /src/Controllers/CartController.cs:line 35
  want: {scenario: none, class: System.NullReferenceException, file: /src/Controllers/CartController.cs, line: 35}
- body: "2026/03/02 14:11:09 worker.go:131: failed to ack message: context deadline exceeded"
  want: {scenario: none, file: worker.go, line: 131, message: ~failed to ack}
- body: "{\"timestamp\":\"2026-03-02T10:00:00Z\",\"level\":\"ERROR\",\"logger\":\"com.acme.Pay\",\"message\":\"capture failed\",\"exception\":{\"exception_class\":\"java.net.SocketTimeoutException\",\"exception_message\":\"Read timed out\"}}"
  want: {scenario: none, class: java.net.SocketTimeoutException, message: ~timed out}
- body: "Uncaught ReferenceError: gtag is not defined at checkout.js:12"
  want: {scenario: none, class: ReferenceError, file: checkout.js, line: 12, message: ~gtag is not defined}
- body: "app/models/order.rb:52: syntax error, unexpected end-of-input, expecting `end' (SyntaxError)"
  want: {scenario: none, class: SyntaxError, file: app/models/order.rb, line: 52}
- body: |
    Traceback (most recent call last):
      File "/app/sync/client.py", line 30, in get
        return cache[key]
    KeyError: 'eu'

    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "/app/sync/run.py", line 12, in main
        client.get(region)
      File "/app/sync/client.py", line 33, in get
        raise RegionMissing(key)
    sync.errors.RegionMissing: eu
  want: {scenario: none, class: sync.errors.RegionMissing, file: /app/sync/client.py, line: 33}
- body: |
    fatal error: concurrent map writes

    goroutine 9 [running]:
    main.(*Hub).join(0xc00)
    	/srv/chat/hub.go:54 +0x6a
  want: {scenario: none, class: fatal error, message: concurrent map writes, file: /srv/chat/hub.go, line: 54}
- body: "[ERROR] /home/ci/shop/src/main/java/com/acme/Cart.java:[31,22] incompatible types: String cannot be converted to int"
  want: {scenario: none, file: /home/ci/shop/src/main/java/com/acme/Cart.java, line: 31, message: ~incompatible types}
- body: |
    Failures:

      1) Subscription#cancel refunds the unused days
         Failure/Error: refund.amount

         NoMethodError:
           undefined method `amount' for nil
         # ./app/models/subscription.rb:77:in `cancel'
         # ./spec/models/subscription_spec.rb:40:in `block (3 levels)'
  want: {scenario: none, class: NoMethodError, test: ~refunds the unused days, file: "./app/models/subscription.rb", line: 77}
- body: |
    Error: Cannot find module './config/prod'
    Require stack:
    - /app/server.js
        at Module._resolveFilename (node:internal/modules/cjs/loader:1145:15)
        at Object.<anonymous> (/app/server.js:4:16)
  want: {scenario: none, class: Error, file: /app/server.js, line: 4, message: ~Cannot find module}
- body: |2
      Failed ParsesNegativeAmounts [12 ms]
      Error Message:
         Expected: -5
      But was:  5
      Stack Trace:
         at Bank.Tests.ParserTests.ParsesNegativeAmounts() in /w/ParserTests.cs:line 28
  want: {scenario: none, test: ParsesNegativeAmounts, file: /w/ParserTests.cs, line: 28}
- body: level=error ts=2026-06-01T12:00:00Z caller=compactor.go:311 msg="compaction failed" err="no space left on device"
  want: {scenario: none, file: compactor.go, line: 311, message: compaction failed}
- body: "Seeing this in the logs a lot: psycopg2.errors.UniqueViolation: duplicate key value violates unique constraint \"users_email_key\""
  want: {scenario: none, class: psycopg2.errors.UniqueViolation, message: ~duplicate key}
- body: |
    Symfony\Component\Routing\Exception\RouteNotFoundException
    Route [login] not defined.
    at app/Http/Middleware/Authenticate.php:15
  want: {scenario: none, class: ~RouteNotFoundException, file: app/Http/Middleware/Authenticate.php, line: 15, message: ~not defined}
- body: |2
      File "manage.py", line 9
        print "hi"
              ^
    SyntaxError: Missing parentheses in call to 'print'
  want: {scenario: none, class: SyntaxError, file: manage.py, line: 9}
- body: "test_checkout_applies_tax is failing on main with AssertionError: 107 != 108"
  want: {scenario: none, test: test_checkout_applies_tax, class: AssertionError}
- body: |
    java.lang.IllegalStateException: Failed to load ApplicationContext
    	at org.springframework.test.context.cache.DefaultCacheAwareContextLoaderDelegate.loadContext(DefaultCacheAwareContextLoaderDelegate.java:98)
    Caused by: java.lang.IllegalArgumentException: Could not resolve placeholder 'mail.host'
    	at com.acme.mail.MailConfig.sender(MailConfig.java:24)
  want: {scenario: none, class: java.lang.IllegalArgumentException, file: MailConfig.java, line: 24}
- body: |
    panic: runtime error: index out of range [3] with length 3

    goroutine 1 [running]:
    main.parse({0xc000, 0x3, 0x3})
    	/home/dev/tool/parse.go:41 +0x1d
    exit status 2
  want: {scenario: none, class: panic, file: /home/dev/tool/parse.go, line: 41}
- body: |
    _____________ test_empty_basket _____________

        def test_empty_basket():
    >       assert total([]) == 0
    E       assert None == 0

    tests/test_basket.py:14: AssertionError
  want: {scenario: none, class: AssertionError, test: test_empty_basket, file: tests/test_basket.py, line: 14}
- body: |
    /app/src/routes/pay.ts:88
        throw new PaymentError('card expired');
              ^
    PaymentError: card expired
        at charge (/app/src/routes/pay.ts:88:11)
  want: {scenario: none, class: PaymentError, message: card expired, file: /app/src/routes/pay.ts, line: 88}
- body: |
    error: could not compile `billing` (lib) due to 1 previous error
    error[E0425]: cannot find value `vat` in this scope
      --> src/invoice.rs:102:17
  want: {scenario: none, class: E0425, file: src/invoice.rs, line: 102}
- body: |
    ActionView::Template::Error (undefined method `name' for nil):
        3: <h1><%= @team.name %></h1>

    app/views/teams/show.html.erb:3
    app/controllers/teams_controller.rb:9:in `show'
  want: {scenario: none, class: "ActionView::Template::Error", file: app/views/teams/show.html.erb, line: 3}
- body: "PHP Parse error:  syntax error, unexpected token \"}\" in /var/www/html/wp-content/themes/shop/functions.php on line 212"
  want: {scenario: none, class: Parse error, line: 212, file: /var/www/html/wp-content/themes/shop/functions.php}
- body: |
    System.AggregateException: One or more errors occurred. (Timeout)
     ---> System.TimeoutException: Timeout
       at Acme.Sync.Feed.Pull() in /src/Sync/Feed.cs:line 90
       --- End of inner exception stack trace ---
       at System.Threading.Tasks.Task.Wait()
  want: {scenario: none, class: System.TimeoutException, file: /src/Sync/Feed.cs, line: 90}
- body: "Jun 11 02:14:55 web-3 api[2210]: ERROR payments/capture.py:140 gateway returned 402 for order 7781"
  want: {scenario: none, file: payments/capture.py, line: 140, message: ~gateway returned 402}
- body: |
    ✘ [ERROR] Could not resolve "./Chart"

        src/pages/Home.tsx:4:18:
  want: {scenario: none, file: src/pages/Home.tsx, line: 4, message: ~Could not resolve}
- body: "app/services/tax.py:18:5: F821 Undefined name `rate`"
  want: {scenario: none, file: app/services/tax.py, line: 18, message: ~Undefined name}
- body: |
    FAIL: TestStore_Get (0.02s)
        store_test.go:58: Get() error = sql: no rows in result set, wantErr false
  want: {scenario: none, test: TestStore_Get, file: store_test.go, line: 58}
- body: "E0612 10:31:02.118 1 controller.go:214] error syncing 'prod/api': deployment not found"
  want: {scenario: none, file: controller.go, line: 214}
- body: |
    [ERROR] com.acme.UserServiceTest.createsUser -- Time elapsed: 0.031 s <<< ERROR!
    java.lang.NullPointerException: Cannot invoke "String.trim()" because "name" is null
    	at com.acme.UserService.create(UserService.java:33)
    	at com.acme.UserServiceTest.createsUser(UserServiceTest.java:21)
  want: {scenario: none, class: java.lang.NullPointerException, test: ~createsUser, file: UserService.java, line: 33}
- body: |
    UnhandledPromiseRejectionWarning: SequelizeConnectionRefusedError: connect ECONNREFUSED
        at Client._connectionCallback (/srv/node_modules/sequelize/lib/dialects/postgres/connection-manager.js:133:24)
        at connect (/srv/db/index.js:19:9)
  want: {scenario: none, class: SequelizeConnectionRefusedError, file: /srv/db/index.js, line: 19}
- body: ERROR 2026-02-02 09:00:01,120 views.py:88 Could not charge customer 812
  want: {scenario: none, file: views.py, line: 88, message: ~Could not charge}
- body: thread 'main' panicked at 'attempt to subtract with overflow', src/stock.rs:27:13
  want: {scenario: none, class: panic, file: src/stock.rs, line: 27, message: attempt to subtract with overflow}
- body: |2
       FAILED  Tests\Unit\CartTest > it totals the lines
      Failed asserting that 9 is identical to 10.

      at tests/Unit/CartTest.php:18
  want: {scenario: none, test: ~it totals the lines, file: tests/Unit/CartTest.php, line: 18}
- body: |
    Error:
    OrdersControllerTest#test_should_get_index:
    ActionController::UrlGenerationError: No route matches {:action=>"index"}
        test/controllers/orders_controller_test.rb:5:in `block in <class:OrdersControllerTest>'

    bin/rails test test/controllers/orders_controller_test.rb:4
  want: {scenario: none, class: "ActionController::UrlGenerationError", test: ~test_should_get_index, line: 5}
- body: |
    Microsoft.Data.SqlClient.SqlException (0x80131904): Invalid column name 'Nickname'.
       at Microsoft.Data.SqlClient.SqlConnection.OnError(SqlException exception)
       at Crm.Data.ContactRepo.List() in C:\crm\Data\ContactRepo.cs:line 44
  want: {scenario: none, class: Microsoft.Data.SqlClient.SqlException, line: 44}
- body: "{\"level\":50,\"time\":1717,\"err\":{\"type\":\"TypeError\",\"message\":\"x is not iterable\",\"stack\":\"TypeError: x is not iterable\\\\u000a    at merge (/app/lib/merge.js:8:21)\"},\"msg\":\"request failed\"}"
  want: {scenario: none, class: TypeError}
- body: NullReferenceException in OrderProcessor.cs:142
  want: {scenario: none, class: NullReferenceException, file: OrderProcessor.cs, line: 142}
- body: "ValueError: invalid literal for int() with base 10: 'abc' (importer/rows.py, line 61)"
  want: {scenario: none, class: ValueError, file: importer/rows.py, line: 61}
- body: |
    Traceback (most recent call last):
      File "/opt/etl/jobs/load.py", line 58, in run
        df = pd.read_csv(path)
      File "/opt/etl/.venv/lib/python3.11/site-packages/pandas/io/parsers/readers.py", line 1026, in read_csv
    FileNotFoundError: [Errno 2] No such file or directory: 'daily.csv'
  want: {scenario: none, class: FileNotFoundError, file: /opt/etl/jobs/load.py, line: 58, intent: Debug}
- body: |
    --- FAIL: TestLimiterRefills (1.01s)
        limiter_test.go:73: tokens = 0, want 5
    FAIL
  want: {scenario: none, test: TestLimiterRefills, file: limiter_test.go, line: 73}
- body: |
    RangeError: Maximum call stack size exceeded
        at flatten (/usr/src/app/utils/tree.js:15:10)
        at flatten (/usr/src/app/utils/tree.js:17:12)
  want: {scenario: none, class: RangeError, file: /usr/src/app/utils/tree.js, line: 15}
- body: |
    java.util.ConcurrentModificationException
    	at java.base/java.util.HashMap$HashIterator.nextNode(HashMap.java:1597)
    	at io.acme.cache.Sweeper.run(Sweeper.java:47)
  want: {scenario: none, class: java.util.ConcurrentModificationException, file: Sweeper.java, line: 47}
- body: |
    /srv/app/lib/rates.rb:21:in `fetch': key not found: :eur (KeyError)
    	from /srv/app/bin/quote:8:in `<main>'
  want: {scenario: none, class: KeyError, file: /srv/app/lib/rates.rb, line: 21}
- body: |
    Fatal error: Uncaught DivisionByZeroError: Division by zero in /home/site/stats.php:31
    Stack trace:
    #0 {main}
      thrown in /home/site/stats.php on line 31
  want: {scenario: none, class: DivisionByZeroError, file: /home/site/stats.php, line: 31}
- body: |
    System.Collections.Generic.KeyNotFoundException: The given key 'GB' was not present in the dictionary.
       at System.Collections.Generic.Dictionary`2.get_Item(TKey key)
       at Tax.RateTable.For(String country) in /app/Tax/RateTable.cs:line 19
  want: {scenario: none, class: System.Collections.Generic.KeyNotFoundException, file: /app/Tax/RateTable.cs, line: 19}
- body: |
    error[E0599]: no method named `into_json` found for struct `Reply` in the current scope
       --> server/src/routes.rs:210:14
  want: {scenario: none, class: E0599, file: server/src/routes.rs, line: 210}
- body: "PRODUCTION DOWN: FATAL: remaining connection slots are reserved"
  want: {scenario: A}
- body: |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/threading.py", line 1073, in _bootstrap_inner
      File "/home/app/poller.py", line 22, in poll
        resp.json()["items"]
      File "/home/app/.venv/lib/python3.12/site-packages/requests/models.py", line 978, in json
    requests.exceptions.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  want: {scenario: none, class: requests.exceptions.JSONDecodeError, file: /home/app/poller.py, line: 22}
- body: |
    panic: send on closed channel

    goroutine 33 [running]:
    acme.dev/feed/stream.(*Broker).Publish(0xc0000a, {0x1, 0x2})
    	/go/src/feed/stream/broker.go:96 +0x85
  want: {scenario: none, class: panic, message: send on closed channel, file: /go/src/feed/stream/broker.go, line: 96}
- body: |2
     FAIL  tests/slug.test.ts
      ● slugify › strips accents

        TypeError: input.normalize is not a function

          at slugify (src/slug.ts:3:16)
          at Object.<anonymous> (tests/slug.test.ts:9:12)
  want: {scenario: none, class: TypeError, test: ~strips accents, file: src/slug.ts, line: 3}
- body: |
    Exception in thread "DefaultDispatcher-worker-2" java.lang.NumberFormatException: For input string: ""
    	at java.base/java.lang.Integer.parseInt(Integer.java:672)
    	at com.acme.imports.RowKt.quantity(Row.kt:14)
  want: {scenario: none, class: java.lang.NumberFormatException, file: Row.kt, line: 14}
- body: |
    rake aborted!
    NameError: uninitialized constant LegacyImport
    /app/lib/tasks/import.rake:6:in `block in <main>'
  want: {scenario: none, class: NameError, file: /app/lib/tasks/import.rake, line: 6}
- body: |
    1) App\Tests\PriceTest::testDiscount
    ArgumentCountError: Too few arguments to function App\Price::__construct()

    /app/src/Price.php:12
    /app/tests/PriceTest.php:20
  want: {scenario: none, class: ArgumentCountError, test: ~testDiscount, file: /app/src/Price.php, line: 12}
- body: "Program.cs(14,9): error CS0103: The name 'builder' does not exist in the current context"
  want: {scenario: none, class: CS0103, file: Program.cs, line: 14}
- body: |
    thread 'main' panicked at src/config.rs:33:10:
    DATABASE_URL must be set: NotPresent
  want: {scenario: none, class: panic, file: src/config.rs, line: 33, message: ~DATABASE_URL}
- body: "2026-03-02T08:11:40.120+00:00 err vault [812]leases:ERROR:The lease store is sealed"
  want: {message: The lease store is sealed, never: "08:11:40"}
- body: |
    CMake Error at cmake/Deps.cmake:12 (message):
      zstd was not found
  want: {message: ~zstd was not found}
