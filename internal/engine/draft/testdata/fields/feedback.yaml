- body: "Code review: extract the retry logic from PaymentService into a helper, no behaviour change."
  want: {kind: refactor, profile: PATCH, targets: [PaymentService], direction: ~extract the retry logic, intent: Change, route: Explorer}
- body: |
    internal/orders/handler.go:42
    This should return 404 instead of 500 when the order doesn't exist.
  want: {kind: behavior, profile: STANDARD, targets: [internal/orders/handler.go], direction: ~return 404}
- body: The tech lead said we should split UserManager into smaller classes and keep the public API the same
  want: {kind: refactor, targets: [UserManager], direction: ~split UserManager}
- body: "nit: rename `tmp` to something meaningful"
  want: {kind: refactor, profile: PATCH}
- body: Architecture review says OrderController must validate the currency and reject unknown ones
  want: {kind: behavior, targets: [OrderController]}
- body: Please move the SQL out of views.py and into repository.py
  want: {kind: refactor, targets: [views.py, repository.py], scenario: none}
- body: This swallows the exception, we should surface it to the caller and retry with backoff.
  want: {kind: behavior}
- body: Could we use a map here instead of the nested loops?
  want: {kind: refactor}
- body: I don't understand this part.
  want: {kind: unknown, profile: STANDARD}
- body: The team agreed we should remove the /v1/users endpoint, it's a breaking change for old clients
  want: {kind: behavior, scenario: C, risk: HIGH}
- body: From the review, `CartService` and `WishlistService` duplicate the price logic. Let's consolidate it in one place.
  want: {kind: refactor, targets: [CartService, WishlistService]}
- body: Reviewer thinks the sync should be asynchronous, so the endpoint returns 202 and a job does the work
  want: {kind: behavior}
- body: Refactor the validation in SignupForm into its own module
  want: {kind: refactor}
- body: Sessions ought to expire after an hour rather than never; please change that in session.rb
  want: {kind: behavior, targets: [session.rb]}
- body: "Tech lead: controllers shouldn't talk to the database directly. Introduce a repository layer between OrderController and the ORM."
  want: {kind: refactor, targets: [OrderController], profile: PATCH}
- body: In the architecture review we decided that deleting an account should be a soft delete instead of removing the row
  want: {kind: behavior}
- body: This function is doing too much. Could you break it into smaller ones?
  want: {kind: refactor}
- body: The list endpoint should be paginated, returning everything won't scale
  want: {kind: behavior}
- body: Let's make `parseConfig` return an error instead of panicking
  want: {kind: behavior, targets: [parseConfig]}
- body: The Invoice class should use composition rather than inheritance
  want: {kind: refactor, targets: [Invoice]}
- body: Review note - the default page size should be 50, not 20
  want: {kind: behavior}
- body: the team said we should replace the hand-written loops in pkg/report with the slices helpers
  want: {kind: refactor, targets: [pkg/report]}
- body: "Reviewer: `OrderService` has too many responsibilities, pull the pricing into a `PriceCalculator`."
  want: {kind: refactor, targets: [OrderService, PriceCalculator]}
- body: We shouldn't charge the card before the stock is reserved; swap the order
  want: {kind: behavior}
- body: Prefer early returns here to cut the nesting
  want: {kind: refactor}
- body: Feedback from the design review - the API should stop accepting negative quantities
  want: {kind: behavior}
- body: Can we inject the clock rather than calling time.Now() directly?
  want: {kind: refactor}
- body: Failed jobs should go to a dead-letter queue instead of being dropped
  want: {kind: behavior}
- body: This method name is confusing
  want: {kind: refactor}
- body: "From code review: the `Notifier` interface is too wide. Split it into `EmailSender` and `SmsSender`; callers stay the same."
  want: {kind: refactor, targets: [Notifier, EmailSender, SmsSender]}
- body: The architect wants uploads to be processed asynchronously, with the client polling for status
  want: {kind: behavior}
- body: These three handlers have the same auth check copy-pasted, a middleware would be cleaner
  want: {kind: refactor}
- body: We agreed that inactive users must no longer receive the digest. See DigestMailer.
  want: {kind: behavior, targets: [DigestMailer]}
- body: Don't catch Exception here, let it propagate so the job is retried
  want: {kind: behavior}
- body: In review, the tech lead asked us to move the validation logic out of UserController and into UserValidator. Internals only.
  want: {kind: refactor, targets: [UserController, UserValidator]}
- body: "Architecture review: payments should be idempotent, so a repeated request with the same key returns the first result. See payments/service.go."
  want: {kind: behavior, targets: [payments/service.go]}
- body: The team said we should stop using the singleton in Config and pass it explicitly
  want: {kind: refactor}
- body: I'd rather we showed a warning than silently truncating the input
  want: {kind: behavior}
- body: Let's get rid of the global state in cache.py
  want: {kind: refactor, targets: [cache.py]}
- body: OrderService is doing too much. Pull the tax logic out into its own class.
  want: {kind: refactor, profile: PATCH, targets: ~OrderService, direction: ~tax logic}
- body: "Code review: PaymentClient should retry on 503 instead of failing straight away."
  want: {kind: behavior, profile: STANDARD, targets: ~PaymentClient, direction: ~retry}
- body: "nit: `tmp2` is a confusing name"
  want: {kind: refactor, targets: ~tmp2}
- body: The team said we should stop calling the database from the controllers and go through the repository layer.
  want: {kind: refactor, direction: ~repository layer}
- body: This swallows the exception. The caller needs to know that the save failed.
  want: {kind: behavior}
- body: These three handlers in api/handlers.go are nearly identical, can we share the code?
  want: {kind: refactor, targets: ~api/handlers.go}
- body: What if the list is empty here? I think we'd divide by zero.
  want: {kind: behavior}
- body: "Architecture review: the billing module shouldn't depend on the web package. Invert that with an interface; the public API stays as is."
  want: {kind: refactor, scenario: none}
- body: "From the review: return 404 rather than an empty 200 when the user doesn't exist in UserController."
  want: {kind: behavior, targets: ~UserController}
- body: I'd prefer a switch here, easier to follow
  want: {kind: refactor}
- body: The default page size should be 50, not 500
  want: {kind: behavior}
- body: "Tech lead: UserManager and AccountManager overlap a lot, fold them into one."
  want: {kind: refactor, targets: '[UserManager AccountManager]'}
- body: We shouldn't send the welcome email until the address is confirmed. See signup.rb.
  want: {kind: behavior, targets: ~signup.rb}
- body: Please use the existing `formatMoney` helper rather than rolling your own.
  want: {kind: refactor, targets: ~formatMoney}
- body: Deleting an order should be a soft delete so support can restore it.
  want: {kind: behavior}
- body: This function is 300 lines long. Break it down.
  want: {kind: refactor}
- body: In the architecture review we agreed that services talk through events rather than direct HTTP calls.
  want: {direction: ~through events}
- body: Passing the whole config around makes this hard to test; take only what you need.
  want: {kind: refactor}
- body: RateLimiter should count per API key, not per IP.
  want: {kind: behavior, targets: '[RateLimiter]'}
- body: The SQL doesn't belong in the view. Put it in ReportRepository.
  want: {kind: refactor, targets: ~ReportRepository}
- body: Sort the results by date, newest first, that's what support expects.
  want: {kind: behavior}
- body: "Review note: `CheckoutController` knows too much about Stripe. Hide that behind a gateway interface."
  want: {kind: refactor, scenario: none, targets: ~CheckoutController}
- body: If the token has expired we should refresh it rather than log the user out.
  want: {kind: behavior}
- body: Can you turn these boolean flags into an options struct?
  want: {kind: refactor}
- body: The team said we should make the export run in the background and email a link when it's ready.
  want: {kind: behavior}
- body: utils.py has become a dumping ground, let's split it by topic.
  want: {kind: refactor, targets: '[utils.py]'}
- body: This needs to be wrapped in a transaction, otherwise we get half-written orders.
  want: {kind: behavior}
- body: Replace the callbacks in loader.js with async/await, same behaviour.
  want: {kind: refactor, profile: PATCH}
- body: Only admins should be allowed to call this.
  want: {kind: behavior}
- body: Let's not expose the ORM entities from OrderApi; map to DTOs with identical JSON.
  want: {kind: refactor, targets: ~OrderApi}
- body: Prices should be rounded half up here, not truncated.
  want: {kind: behavior}
- body: "From code review: InvoiceBuilder has five near-copies of the same loop. Factor them out."
  want: {kind: refactor, targets: '[InvoiceBuilder]'}
- body: The lead wants cancelled orders excluded from the revenue total in reports/revenue.py.
  want: {kind: behavior, targets: '[reports/revenue.py]'}
- body: I'd move validation out of the handler and into the domain model.
  want: {kind: refactor}
- body: Don't fail the whole batch when one row is bad; skip it and report it.
  want: {kind: behavior}
- body: "Architecture review: AuthService and SessionStore are too tightly coupled."
  want: {kind: refactor, targets: '[AuthService SessionStore]'}
- body: This endpoint should be paginated, it returns everything now.
  want: {kind: behavior}
- body: Could `process` take a context as its first argument like the others do?
  want: {kind: refactor}
- body: We should lock the account after five bad attempts here.
  want: {kind: behavior}
- body: "Code review: ReportService mixes data access and formatting. Separate them."
  want: {kind: refactor, targets: '[ReportService]'}
- body: Reviewer says the upload handler in api/upload.go must reject files over 10 MB.
  want: {kind: behavior, targets: '[api/upload.go]'}
- body: The team said we should use the strategy pattern instead of this long if-else chain in PriceCalculator.
  want: {kind: refactor, profile: PATCH}
- body: "Tech lead comment: cancelling a subscription should keep access until the end of the period."
  want: {kind: behavior, profile: STANDARD}
- body: Let's get rid of the static state in Config and pass it in.
  want: {kind: refactor}
- body: We ought to show the real error to the user instead of a generic message.
  want: {kind: behavior}
- body: This one fixes a bug when the host changes twice.
  want: {never: new test}
- body: Why did you remove the guard? Older clients still send that header every night.
  want: {direction: Why did you remove the guard}
- body: You don't need to export this helper. The package already offers three public functions for the same job.
  want: {direction: ~need to export this helper}
- body: This could be a set. Leave it up to you, if you want to change it.
  want: {direction: This could be a set}
- body: "From the architecture review: controllers are talking to the database directly. Put a repository layer between them, starting with BookingController. Endpoints stay as they are."
  want: {scenario: none, kind: refactor, profile: PATCH, targets: [BookingController], direction: ~repository layer, open_questions: []}
- body: I'd rather fetchUser threw on a 404 than returned null, callers keep forgetting to check
  want: {scenario: none, kind: behavior, profile: STANDARD, targets: [fetchUser], direction: ~threw}
- body: There's a lot of copy-paste between csv_writer.go and xlsx_writer.go. Could the shared bits live in one place?
  want: {scenario: none, kind: refactor, profile: PATCH, targets: [csv_writer.go, xlsx_writer.go], direction: ~one place}
- body: The team agreed that WebhookSender should retry with exponential backoff instead of dropping the event after the first failure.
  want: {scenario: none, kind: behavior, profile: STANDARD, targets: [WebhookSender], direction: ~exponential backoff}
- body: "PR comment: `ReportBuilder` news up its own HTTP client, which makes it hard to test. Pass it in through the constructor."
  want: {scenario: none, kind: refactor, profile: PATCH, targets: [ReportBuilder], direction: ~constructor}
- body: Tech lead wants us to drop the `legacy_id` field from the public /v1/orders response, existing clients will have to update.
  want: {scenario: C, kind: behavior, risk: HIGH, profile: STANDARD}
- body: "Review note: `calculateShipping` is 200 lines long. Break it into smaller functions."
  want: {scenario: none, kind: refactor, profile: PATCH, targets: [calculateShipping], direction: ~smaller functions}
- body: "Priya's comment on the PR: the cache in PricingClient never expires, prices go stale. Give it a 5 minute TTL."
  want: {scenario: none, kind: behavior, profile: STANDARD, targets: [PricingClient], direction: ~TTL}
- body: "Architecture review outcome: the notifications module must not import from billing. Invert the dependency with an interface."
  want: {scenario: none, kind: refactor, profile: PATCH, targets: ~notifications}
- body: We shouldn't be using floats for money in Ledger.kt, switch to BigDecimal so totals stop drifting by a cent
  want: {scenario: none, kind: behavior, targets: ~Ledger.kt, direction: ~BigDecimal}
- body: lgtm overall, but these three if branches in parse_args could be a lookup table
  want: {scenario: none, kind: refactor, targets: [parse_args], direction: ~lookup table, profile: PATCH}
- body: "Staff engineer feedback: deleting a user should be a soft delete so that support can restore accounts. See UserRepository#destroy."
  want: {scenario: none, kind: behavior, targets: ~UserRepository, direction: ~soft delete, profile: STANDARD}
- body: the team said we should stop passing the whole request object into the service layer and just pass the ids
  want: {scenario: none, kind: refactor, profile: PATCH, direction: ~stop passing}
- body: "In review: the list endpoint returns everything at once. It needs to be paginated, 50 per page by default."
  want: {scenario: none, kind: behavior, direction: ~paginated, profile: STANDARD}
- body: "Design review: addresses should live in their own table with a foreign key to customers instead of a JSON column"
  want: {scenario: B, profile: STANDARD, risk: HIGH}
- body: Can you convert these class components in src/settings/ to hooks? Same UI, just matching the rest of the codebase.
  want: {scenario: none, kind: refactor, profile: PATCH, targets: ~src/settings}
- body: "Code review: there's business logic in the React component. Move the discount calculation out of PriceTag.tsx into a hook."
  want: {scenario: none, kind: refactor, targets: [PriceTag.tsx], direction: ~Move the discount calculation, profile: PATCH}
- body: Catching Exception and logging it hides real failures in ImportRunner. Let it bubble up so the job is marked failed.
  want: {scenario: none, kind: behavior, targets: [ImportRunner], direction: ~bubble up, profile: STANDARD}
- body: Our architect recommends publishing an OrderPlaced event instead of calling EmailService synchronously from checkout
  want: {scenario: none, kind: behavior, targets: ~EmailService, direction: ~publishing an OrderPlaced event}
- body: "naming nit: `data2` and `doStuff` don't tell me anything"
  want: {scenario: none, kind: refactor, targets: [data2, doStuff], profile: PATCH}
- body: Per the tech lead, all repositories should extend BaseRepository rather than each opening its own connection. No functional change expected.
  want: {scenario: none, kind: refactor, targets: [BaseRepository], direction: ~extend BaseRepository}
- body: I don't think the default page size should be 1000. Make it 50 and cap it at 200.
  want: {scenario: none, kind: behavior, direction: ~50, profile: STANDARD}
- body: "Retro action: the utils.py grab bag has 60 unrelated functions. The team wants it split by domain."
  want: {scenario: none, kind: refactor, targets: [utils.py], direction: ~split by domain}
- body: |
    Review feedback on #412
    - `TokenStore.get` should return an Optional instead of null
    - the lock is held during the network call
    - add a test for the expired case
  want: {scenario: none, targets: ~TokenStore.get, direction: ~Optional, kind: behavior}
- body: "Reviewer: we're hand-rolling date parsing in lib/dates.js. Just use the helper that already exists in shared/time.js."
  want: {scenario: none, kind: refactor, targets: [lib/dates.js, shared/time.js], direction: ~use the helper}
- body: "Tech lead comment: OrderService has too many responsibilities. Pull the pricing rules into a PricingPolicy class and leave the public methods alone."
  want: {scenario: none, kind: refactor, targets: [OrderService, PricingPolicy], direction: ~Pull the pricing rules, profile: PATCH}
- body: "Code review note: `deleteProject` doesn't check that the caller owns the project. It should refuse with a 403."
  want: {scenario: none, kind: behavior, targets: [deleteProject], direction: ~403, profile: STANDARD}
- body: The team said we should use the strategy pattern for the exporters instead of that giant switch in export_manager.py
  want: {scenario: none, kind: refactor, targets: [export_manager.py], direction: ~strategy pattern}
- body: "From the architecture review: reads should go to the replica, and it is acceptable for them to be a few seconds stale."
  want: {scenario: none, kind: behavior, direction: ~replica, profile: STANDARD}
- body: why is this a global? pass the config into NewServer
  want: {scenario: none, kind: refactor, targets: [NewServer], direction: ~pass the config}
- body: "Senior dev's note on the signup PR: lowercase emails before saving, otherwise Bob@ and bob@ become two accounts"
  want: {scenario: none, kind: behavior, direction: ~lowercase emails, profile: STANDARD}
- body: Please delete the commented-out code in routes/admin.rb and drop the unused `legacy_flag` argument.
  want: {scenario: none, kind: refactor, targets: [routes/admin.rb, legacy_flag], profile: PATCH}
- body: "Suggestion from review: debounce the onChange handler in SearchBar so we don't hit the API on every key"
  want: {scenario: none, kind: behavior, targets: ~SearchBar, direction: ~debounce}
- body: We agreed in the design review to swap our hand-written SQL layer for Prisma across the backend
  want: {scenario: Migration, profile: STANDARD}
- body: Replace the three boolean params on createUser with an options object
  want: {scenario: none, kind: refactor}
- body: Don't log the full request body in AuthMiddleware, it contains passwords
  want: {scenario: none, kind: behavior}
- body: This loop issues one query per item. Load them all in one go.
  want: {scenario: none, kind: refactor}
- body: The timeout here should come from config rather than being hard-coded
  want: {scenario: none, kind: refactor}
- body: If the file is missing we should create it rather than exit
  want: {scenario: none, kind: behavior}
- body: I'd put these constants next to the code that uses them
  want: {scenario: none, kind: refactor}
- body: InvoiceJob should be idempotent, right now a retry bills twice
  want: {scenario: none, kind: behavior}
- body: Let's make `Money` immutable and give it a proper equals
  want: {scenario: none, kind: refactor}
- body: We should only show the delete button to owners
  want: {scenario: none, kind: behavior}
- body: The domain layer shouldn't know about HTTP status codes, map them in the controller
  want: {scenario: none, kind: refactor}
- body: Wrap the two updates in a transaction so we can't end up half-applied
  want: {scenario: none, kind: behavior}
- body: Use early returns in validate() to cut the nesting
  want: {scenario: none, kind: refactor}
- body: Errors from the payment provider need to reach the user instead of a generic message
  want: {scenario: none, kind: behavior}
- body: Consider a builder here, the constructor has nine arguments
  want: {scenario: none, kind: refactor}
- body: Sort the results by name so the order is stable
  want: {scenario: none, kind: behavior}
- body: These two services are basically the same, merge them
  want: {scenario: none, kind: refactor}
- body: Timestamps in the response should be ISO 8601, not epoch seconds
  want: {scenario: none, kind: behavior}
- body: Tests for the parser belong in their own file
  want: {scenario: none, kind: refactor}
- body: Reviewer wants the importer to carry on after a bad row and report it at the end
  want: {scenario: none, kind: behavior}
- body: Move validation from the controller into the model, and also start rejecting empty names
  want: {scenario: none, kind: behavior}
- body: Type this properly instead of using any
  want: {scenario: none, kind: refactor}
- body: The architect's view is that we should talk to storage through an interface so it can be mocked
  want: {scenario: none, kind: refactor}
- body: Session tokens shouldn't live for a year. Shorten to a day.
  want: {scenario: none, kind: behavior}
- body: Prefer async/await over the promise chain in loadUser
  want: {scenario: none, kind: refactor}
- body: Close the response body in fetchRates or we'll leak connections
  want: {scenario: none, kind: behavior}
- body: "From code review: the same date formatting is repeated in OrderRow, InvoiceRow and RefundRow. Extract a shared formatter."
  want: {scenario: none, kind: refactor, targets: [OrderRow, InvoiceRow, RefundRow], direction: ~Extract a shared formatter}
- body: My lead pointed out that `retryUpload` retries forever. It should give up after five attempts.
  want: {scenario: none, kind: behavior, targets: [retryUpload], direction: ~give up after five}
- body: "Architecture board: services must stop sharing the orders database and go through its API instead"
  want: {scenario: none, direction: ~stop sharing}
- body: This mutex protects nothing, `counter` is only touched from one goroutine. Remove it.
  want: {scenario: none, kind: refactor, targets: [counter], profile: PATCH}
- body: the team thinks handlers/user.go is getting too big and should be split per resource
  want: {scenario: none, kind: refactor, targets: [handlers/user.go], direction: ~split per resource}
- body: "Feedback from the staff review: free users shouldn't get the export at all, gate it in PlanPolicy"
  want: {scenario: none, kind: behavior, targets: [PlanPolicy]}
- body: "PR review: prefer composition here. AdminUser inheriting from User drags in a lot it doesn't need."
  want: {scenario: none, kind: refactor, targets: ~AdminUser, direction: ~composition}
- body: You're comparing the emails case-sensitively in findByEmail, so lookups miss. Normalise both sides.
  want: {scenario: none, kind: behavior, targets: [findByEmail]}
- body: "Review: `sendInvite` does validation, persistence and emailing. Split these up so each can be tested alone."
  want: {scenario: none, kind: refactor, targets: [sendInvite], direction: ~Split these up}
- body: The lead said we should return 409 on duplicate slugs rather than silently appending a number
  want: {scenario: none, kind: behavior, direction: ~return 409}
- body: "Architecture review: put all Stripe calls behind a PaymentGateway interface in internal/payments"
  want: {scenario: none, kind: refactor, targets: ~PaymentGateway}
- body: could you use a context manager for the file handle in loader.py instead of try/finally
  want: {scenario: none, kind: refactor, targets: [loader.py]}
- body: I'm not comfortable with AccountCloser deleting data immediately. There should be a 30 day grace period.
  want: {scenario: none, kind: behavior, targets: [AccountCloser], direction: ~grace period}
- body: "Nit: the variable `d` should be `deadline`"
  want: {scenario: none, kind: refactor, profile: PATCH}
- body: After the review we decided that failed webhooks go to a dead-letter queue and page on-call
  want: {scenario: none, kind: behavior, direction: ~dead-letter queue}
- body: "Tech lead: stop using the deprecated `componentWillMount` in Sidebar.jsx"
  want: {scenario: none, kind: refactor, targets: [Sidebar.jsx, componentWillMount]}
- body: "Code review: `UserController` builds SQL strings itself. Please move that into `UserRepository`; behaviour shouldn't change."
  want: {scenario: none, kind: refactor, profile: PATCH, targets: [UserController, UserRepository], direction: ~move that into}
- body: The tech lead says CartService must reject quantities above the stock level instead of clamping them
  want: {scenario: none, kind: behavior, profile: STANDARD, targets: [CartService], direction: ~reject quantities}
- body: "Architecture review: three modules each have their own retry helper. Consolidate them in pkg/retry."
  want: {scenario: none, kind: refactor, targets: [pkg/retry], direction: ~Consolidate}
- body: the team said we should send the confirmation email after the commit, not before
  want: {scenario: none, kind: behavior, direction: ~after the commit}
- body: This function name is misleading, `getUser` also creates one. Call it `findOrCreateUser`.
  want: {scenario: none, kind: refactor, targets: [getUser, findOrCreateUser], direction: ~findOrCreateUser}
- body: "Review comment on scheduler.py: when two jobs have the same priority the older one should go first"
  want: {scenario: none, kind: behavior, targets: [scheduler.py], direction: ~older one}
- body: I'd drop the Manager suffix from these classes and group them by feature rather than by layer
  want: {scenario: none, kind: refactor, profile: PATCH}
- body: "Reviewer: don't swallow the IOException in FileStore.save, the caller needs to know"
  want: {scenario: none, kind: behavior, targets: ~FileStore.save}
- body: The reviewer wants the `status` string replaced with an enum column, which needs a migration
  want: {scenario: B}
- body: Tech lead says we should upgrade to Hibernate 6 before adding more entities
  want: {scenario: E}
- body: Architecture review recommends moving from cron jobs to Airflow
  want: {scenario: Migration}
- body: "Review: renaming that field breaks every API client, so do it in a new major version"
  want: {scenario: C}
- body: "Code review: `InvoicePrinter` and `QuotePrinter` share 90% of their code. Extract a base class."
  want: {scenario: none, kind: refactor, profile: PATCH, targets: [InvoicePrinter, QuotePrinter], direction: ~Extract a base class}
- body: "Tech lead: the import in CsvImporter should be all-or-nothing. Roll back if any row fails."
  want: {scenario: none, kind: behavior, profile: STANDARD, targets: [CsvImporter], direction: ~all-or-nothing}
- body: "Architecture review: the UI layer reaches into db/models.py directly. It should go through the service layer."
  want: {scenario: none, kind: refactor, targets: [db/models.py], direction: ~service layer}
- body: the team said we should show a warning when a user is about to overwrite a file
  want: {scenario: none, kind: behavior, direction: ~show a warning}
- body: Replace the magic numbers in retry.ts with named constants
  want: {scenario: none, kind: refactor, targets: [retry.ts], profile: PATCH}
- body: "Review note: `parseAmount` returns 0 for bad input. It ought to raise."
  want: {scenario: none, kind: behavior, targets: [parseAmount], direction: ~raise}
- body: Could we make these helpers private? Nothing outside the package uses them.
  want: {scenario: none, kind: refactor, profile: PATCH}
- body: My reviewer thinks expired invitations should be hidden from the list in InviteTable
  want: {scenario: none, kind: behavior, targets: [InviteTable]}
# Where a guess is unsafe, the field is unknown and the criterion a quotation.
- body: Does this constant matter? I recall a message about `retry`.
  want: {direction: ~Does this constant matter}
- body: Use `SeatMap` from the core package, not the one from `LegacyKit`.
  want: {never: SeatMap and LegacyKit}
- body: We should add a deprecation warning for the unused flag.
  want: {never: behaviour is the same}
- body: Not sure if I have to add a retry limit.
  want: {never: a new test}
- body: Instead of a second flag, pass the mode to `Render`.
  want: {direction: ~Instead of a second flag}
- body: The loop is intentionally sequential, as a batch call would wrongly drop repeats.
  want: {kind: unknown, never: acted on}
- body: If the caller retries on a timeout, then no need to change anything here.
  want: {never: a new test}
