- body: users can't log in on Safari, the button does nothing. happens every time
  want: {reproducibility: always, boundary: UI, flow: ~log in, symptom: ~can't log in, profile: PATCH, scenario: none, risk: LOW, route: root-cause-debug, intent: Debug}
- title: Coupon is not applied at checkout
  body: |
    ### Steps to reproduce
    1. Add a book to the cart
    2. Enter the coupon SPRING
    3. Click Pay

    ### Expected behavior
    The total is reduced by the coupon.

    ### Actual behavior
    POST /api/coupons returns 500 and the total stays the same.

    ### How often?
    Always
  want: {reproducibility: always, boundary: API, flow: ~Enter the coupon, symptom: ~returns 500, ac_candidates: ~total is reduced, scope_hints: [/api/coupons]}
- body: Sometimes the invoice email is sent twice by the billing worker.
  want: {reproducibility: sometimes, boundary: Service, symptom: ~sent twice}
- body: Saving a profile fails with a unique constraint violation on the users table. I've only seen it once.
  want: {reproducibility: once, boundary: DB, scenario: none}
- body: The export is broken
  want: {reproducibility: unknown, boundary: unknown, flow: ~export, ac_candidates: []}
- title: Checkout is down in production
  body: No customer can pay since 10:05. We are losing orders.
  want: {scenario: A, risk: HIGH, route: root-cause-debug}
- body: "URGENT: all users get a blank page after login on prod"
  want: {scenario: A, boundary: UI}
- title: Avatar is stretched
  body: The avatar looks stretched in the sidebar in production and in staging.
  want: {scenario: none, boundary: UI}
- title: Dates are off by one day
  body: After we migrated from MySQL to Postgres last month, birthdays show the previous day.
  want: {scenario: none, route: root-cause-debug}
- title: Dropdown doesn't close
  body: Since upgrading to React 18.2.0 the dropdown doesn't close when I click outside it.
  want: {scenario: none, boundary: UI, flow: ~click outside}
- title: Search results are stale
  body: About 1 in 5 searches return deleted products. The API responds with the old list.
  want: {reproducibility: sometimes, boundary: API}
- title: Order total is wrong on the receipt page
  body: The API returns the correct amount but the page shows it without tax.
  want: {boundary: UI, reproducibility: unknown}
- title: App crashes when I rotate the phone
  body: |
    Steps:
    - open the gallery
    - rotate the phone
    Expected: the gallery should always stay open
    Actual: the app closes
  want: {reproducibility: unknown, flow: ~open the gallery, symptom: ~the app closes, ac_candidates: ~goes on to “rotate the phone”}
- body: nightly reconciliation job silently skips refunds, every run since Tuesday
  want: {reproducibility: always, boundary: Service}
- body: Password reset link gives a 404 for some users, can't reproduce it consistently
  want: {reproducibility: sometimes, boundary: API, flow: ~Password reset}
- title: Duplicate rows in the orders table
  body: When two tabs submit at once we end up with duplicate rows in the database.
  want: {boundary: DB, reproducibility: unknown}
- title: Staging is down
  body: The site is down on staging after the last deploy.
  want: {scenario: none}
- title: Upload fails
  labels: ["priority: P0"]
  body: Uploading a PDF fails.
  want: {scenario: A}
- title: Long names are cut off
  body: Names over 50 characters are truncated on save. The fix needs a schema change to widen the name column.
  want: {scenario: B, profile: STANDARD, risk: HIGH}
- title: Modal overlaps the header
  body: |
    **Describe the bug**
    The settings modal overlaps the header on small screens.

    **Is this a breaking change?**
    No

    **Environment**
    - Browser: Firefox 120
    - Production: yes
  want: {scenario: none, boundary: UI}
- body: It happened once yesterday, a customer was charged twice when paying by card. Haven't been able to reproduce it.
  want: {reproducibility: once, flow: ~paying by card}
- body: Once I click save, the form is cleared and nothing is stored
  want: {reproducibility: unknown, boundary: UI}
- title: GET /v1/orders ignores the limit parameter
  body: It returns all orders no matter what. Reproducible 100%.
  want: {reproducibility: always, boundary: API}
- title: Timestamps are wrong across all services
  body: Every service writes local time instead of UTC.
  want: {profile: STANDARD}
- title: Users can't reset their password
  body: |
    When I submit the forgot-password form I get "Something went wrong". The network tab shows a 500 from /api/auth/reset.
    I tried five times and it failed each time.
  want: {reproducibility: always, boundary: API, flow: ~reset their password}
- body: The save button on the profile page is greyed out now and then, refreshing fixes it
  want: {reproducibility: sometimes, boundary: UI}
- body: Orders placed through the mobile app are not saved to the database. Happens for every order.
  want: {reproducibility: always, boundary: DB}
- body: Our notification service stops sending push messages after a few hours until we restart it
  want: {boundary: Service, reproducibility: unknown}
- body: I saw this just one time, the cart emptied itself after I logged in
  want: {reproducibility: once}
- title: "[BUG] Wrong currency symbol"
  body: |
    **What happened?**
    Prices display with $ for German customers.

    **What did you expect to happen?**
    Prices display with €.

    **How can we reproduce it?**
    1. Set the locale to de-DE
    2. Open any product page

    **Reproducibility:** Intermittent
  want: {reproducibility: sometimes, boundary: UI, symptom: ~German customers, flow: ~Set the locale, ac_candidates: ~Prices display with €}
- body: prod is down, everything returns 502
  want: {scenario: A}
- body: "SEV1: payments failing for all customers"
  want: {scenario: A}
- body: Not urgent, but in production the footer link is broken
  want: {scenario: none}
- body: During last week's outage we noticed the status banner doesn't show up
  want: {scenario: none}
- body: The Stripe webhook handler drops refund events
  want: {route: root-cause-debug, risk: LOW}
- body: The app doesn't always remember my language
  want: {reproducibility: sometimes}
- body: Clicking "Export" on the reports page does nothing in Firefox
  want: {boundary: UI, flow: ~Export}
- body: The orders API returns the wrong total for discounted items
  want: {boundary: API, flow: ~orders}
- body: Production database is rejecting writes and customers can't place orders right now
  want: {scenario: A, boundary: DB}
- body: The login page works fine, but the token endpoint rejects valid refresh tokens
  want: {boundary: API}
- body: This is broken since yesterday, invoices show the wrong VAT rate. About half of them.
  want: {symptom: ~wrong VAT rate}
- title: Search filter resets
  body: |
    Steps to reproduce:
    1. Go to /products
    2. Pick "Shoes" in the category filter
    3. Press the back button

    Expected result: The filter keeps "Shoes".
    Actual result: The filter is empty.
    Frequency: 10/10
  want: {reproducibility: always, boundary: UI, symptom: The filter is empty}
- body: roughly a third of the time the upload hangs at 99%
  want: {reproducibility: sometimes, flow: ~upload}
- body: Customers are getting charged twice, it's not consistent, maybe one in twenty orders
  want: {reproducibility: sometimes}
- body: The SQL query behind the monthly report returns duplicate rows
  want: {boundary: DB}
- body: Background sync isn't picking up deleted contacts
  want: {boundary: Service}
- body: Mobile menu won't open on iPhone
  want: {boundary: UI, ac_candidates: ~won't open on iPhone}
- body: PUT /users/7 silently ignores the phone field, every single time
  want: {boundary: API, reproducibility: always}
- body: "All customers are locked out, login is failing in production!!"
  want: {scenario: A}
- body: The production build of the docs site shows the wrong logo for all users
  want: {scenario: none}
- body: Scrolling down in production shows duplicate posts
  want: {scenario: none}
- body: The link in the welcome email is broken. First time I've seen it and it has not come back.
  want: {reproducibility: once}
- body: I can reproduce this by opening two tabs and saving in both, the second save wipes the first
  want: {profile: PATCH}
- title: Add a placeholder to the colour picker
  want: {symptom: unknown, never: problem is gone}
- title: Coupon disappears when I go back
  want: {ac_candidates: "~when “I go back”, then this no longer happens: “Coupon disappears”"}
- title: Can't add items to cart
  body: Users report that when they click "Add to cart" on the product page nothing happens. It happens every time on Chrome.
  want: {reproducibility: always, boundary: UI, flow: ~cart, symptom: ~cart, scenario: none, profile: PATCH}
- body: Some customers say their invoices occasionally don't get generated by the billing service
  want: {reproducibility: sometimes, boundary: Service, scenario: none}
- body: When updating an address the request to /api/addresses fails with 422 even though the data is valid
  want: {boundary: API, flow: ~updating an address, reproducibility: unknown}
- body: Deleting a project leaves its tasks behind in the DB. Can reproduce reliably.
  want: {boundary: DB, reproducibility: always, flow: ~Deleting a project}
- body: Checkout has been broken for everybody for the last 20 minutes, this is an outage
  want: {scenario: A, risk: HIGH}
- body: The date picker jumped to 1970 once, I couldn't get it to happen again
  want: {reproducibility: once, boundary: UI}
- body: Profile photo upload doesn't work
  want: {flow: ~upload, reproducibility: unknown, symptom: ~doesn't work}
- title: Login broken on production
  body: Nobody can sign in. Started 10 minutes ago.
  want: {scenario: A}
- body: Two out of ten imports lose the last row
  want: {reproducibility: sometimes}
- title: Users can't complete checkout
  body: After entering card details and pressing Pay, the spinner never stops. This happens about half the time.
  want: {reproducibility: sometimes, boundary: UI, flow: ~checkout, scenario: none}
- title: Settings are not saved
  body: |
    ## Steps to Reproduce
    1. Open Settings
    2. Change the time zone
    3. Save and reload
    ## Expected
    New time zone is kept
    ## Actual
    The old time zone is back. The UPDATE never reaches the database.
    ## Reproducibility
    Always
  want: {reproducibility: always, boundary: DB, symptom: ~old time zone, flow: ~Change the time zone}
- body: The mobile app gets a 503 from the gateway whenever someone opens their order history
  want: {reproducibility: always, boundary: API, flow: ~order history}
- body: Scheduled reports were not sent this morning. As far as I know this is the only time it has happened.
  want: {reproducibility: once, boundary: Service}
- body: Production incident - the payment service is returning errors for 100% of requests
  want: {scenario: A}
- body: Text in the tooltip is unreadable in dark mode
  want: {boundary: UI, reproducibility: unknown}
- body: The recommendation service returns stale results for some users from time to time
  want: {boundary: Service, reproducibility: sometimes}
- body: Site's down!! customers are calling, we need a hotfix now
  want: {scenario: A}
- title: Checkout button does nothing on Safari
  body: When I click Place order on the checkout page nothing happens. It happens every time on Safari 17.
  want: {reproducibility: always, boundary: UI, flow: ~Place order, scenario: none, profile: PATCH}
- body: POST /api/orders returns 500 for about one in ten requests since yesterday
  want: {reproducibility: sometimes, boundary: API, symptom: ~500}
- title: Duplicate rows in invoices table
  body: After the nightly import, the invoices table in Postgres had two rows for the same invoice. This has only happened a single time, last Tuesday.
  want: {reproducibility: once, boundary: DB, scenario: none}
- body: The email worker sometimes skips the welcome mail for new signups
  want: {reproducibility: sometimes, boundary: Service, symptom: ~skips the welcome mail}
- title: Users can't reset their password
  body: Users can't reset their password. The reset email never arrives, no matter how often they try.
  want: {reproducibility: always, boundary: Service, flow: ~reset}
- title: Avatar upload fails
  body: "### Steps to reproduce\n1. Open Settings\n2. Choose a PNG\n3. Click Upload\n\n### Expected behavior\nThe new avatar is shown.\n\n### Actual behavior\nThe spinner runs forever.\n\n### How often?\n5 out of 5 tries"
  want: {reproducibility: always, boundary: UI, symptom: ~spinner runs forever, flow: ~Open Settings}
- body: hey team, the export to CSV is broken for some customers, works fine for others. comes and goes
  want: {reproducibility: sometimes, symptom: ~broken, flow: ~export}
- title: Order total is wrong with two coupons
  body: Applying two coupons makes the pricing service compute a negative total. I can reproduce it reliably.
  want: {reproducibility: always, boundary: Service}
- title: Profile changes are not saved
  body: The API answers 200 but the row in the users table keeps the old address. Seen it twice out of maybe twenty saves.
  want: {reproducibility: sometimes, boundary: DB}
- body: Saw the dashboard go completely blank this morning. Refreshed and it was fine, haven't been able to make it happen since.
  want: {reproducibility: once, boundary: UI}
- title: parseDate() returns the wrong month
  body: Calling `parseDate('2024-03-01')` returns February.
  want: {boundary: API, symptom: ~wrong month}
- body: "URGENT: nobody can log in on production, we're losing orders"
  want: {scenario: A}
- title: Site is down
  body: The storefront returns 502 for all customers right now.
  want: {scenario: A, boundary: API}
- title: Typo on the production pricing page
  body: The heading says 'Anual'. Not urgent.
  want: {scenario: none, boundary: UI}
- title: Staging is down after deploy
  body: Staging returns 502, production is fine.
  want: {scenario: none}
- title: Search shows deleted products
  body: Searching for a product that was deleted still lists it in the results.
  want: {reproducibility: unknown, flow: ~earch}
- title: Webhook payload lacks currency
  body: The order.created webhook is missing the currency field on each delivery.
  want: {reproducibility: always, boundary: API}
- title: Deadlock when two admins edit a product
  body: MySQL reports a deadlock now and then when two admins save the same product.
  want: {reproducibility: sometimes, boundary: DB, flow: ~two admins}
- title: Date picker closes before I can choose a day
  body: On the booking form the date picker shuts as soon as I move the mouse. Reproduces on every attempt in Chrome and Firefox.
  want: {reproducibility: always, boundary: UI}
- body: A customer was charged twice yesterday. First time we've seen this, and we can't reproduce it.
  want: {reproducibility: once, symptom: ~charged twice}
- body: Roughly 5% of image uploads end with a 413 from the gateway
  want: {reproducibility: sometimes, boundary: API, flow: ~upload}
- title: Nightly reconciliation produces wrong totals
  body: The reconciliation job double counts refunds. It has done so every night this week.
  want: {reproducibility: always, boundary: Service}
- title: Cannot delete a project
  body: "**Steps**\n1. Go to Projects\n2. Press Delete\n\n**Expected**: project is removed\n**Actual**: error about a foreign key constraint on tasks\n**Frequency**: Always"
  want: {reproducibility: always, boundary: DB, symptom: ~foreign key, flow: ~Go to Projects}
- body: fyi push notifications aren't reaching some android users, it's pretty hit and miss
  want: {reproducibility: sometimes, boundary: Service, flow: ~notifications}
- body: The /users endpoint gives back stale data right after an update, but not every time
  want: {reproducibility: sometimes, boundary: API}
- body: Text in the sidebar overlaps the icons on small screens
  want: {reproducibility: unknown, boundary: UI, symptom: ~overlaps}
- body: Customers can't check out with a gift card, they just see 'Something went wrong'. Happens with any gift card we try.
  want: {reproducibility: always, flow: ~check out}
- body: Last Friday the report query returned no rows because the replica was out of sync. It has been fine ever since.
  want: {reproducibility: once, boundary: DB}
- body: "Payments are failing in production for everyone since the 14:00 deploy, need a hotfix"
  want: {scenario: A, risk: HIGH}
- body: "SEV1: API is unreachable from all regions"
  want: {scenario: A}
- body: In production the tooltip on the chart is cut off
  want: {scenario: none, boundary: UI}
- body: Since we migrated from MySQL to Postgres the sort order of names is wrong
  want: {scenario: none, route: root-cause-debug}
- title: Logged out after a minute
  body: The auth service drops my session after about a minute. It doesn't happen each time, maybe a third of logins.
  want: {reproducibility: sometimes, boundary: Service}
- body: After saving the shipping address, the old address is displayed until I reload. 100% reproducible.
  want: {reproducibility: always, boundary: UI, flow: ~shipping address}
- body: The app crashes on launch on my Pixel 8, every single time
  want: {reproducibility: always, flow: ~launch, symptom: ~crashes}
- title: Wrong VAT on invoices for Austria
  body: The invoice generator applies 19% instead of 20%. All Austrian invoices are affected.
  want: {boundary: Service}
- body: Clicking Save in the profile editor shows an error toast about half the time.
  want: {reproducibility: sometimes, boundary: UI}
- body: PATCH /v1/contacts ignores the phone field. I can reproduce this with curl on each request.
  want: {reproducibility: always, boundary: API}
- body: One of our users had her cart emptied after login on Monday. It happened just that once.
  want: {reproducibility: once}
- title: Orders missing after import
  body: "### What happened?\nThe insert into order_items is rolled back with a not-null violation.\n### Steps to reproduce\n1. Upload orders.csv\n2. Wait for the import\n### Expected\nAll orders are stored\n### Reproducibility\nEvery time"
  want: {reproducibility: always, boundary: DB, flow: ~Upload orders.csv, symptom: ~rolled back}
- body: users can't upload PDFs bigger than 5MB, the request comes back with a 500
  want: {boundary: API, flow: ~upload PDFs, reproducibility: unknown}
- body: The scheduled backup didn't run last night. It has never failed before.
  want: {boundary: Service, reproducibility: once}
- body: Dropdown options are invisible in dark mode
  want: {boundary: UI, reproducibility: unknown}
- body: Password reset links are expired on arrival for a few users but not for most
  want: {reproducibility: sometimes}
- body: Prod database is down and all API calls are failing. Customers are calling.
  want: {scenario: A, boundary: DB}
- body: Our live shop has been showing a 503 for the last 20 minutes, nobody can order
  want: {scenario: A}
- body: After last week's outage the status page still shows a red banner
  want: {scenario: none, boundary: UI}
- body: The GraphQL mutation createTeam returns null for the id, consistently.
  want: {boundary: API, reproducibility: always}
- body: Messages sit in the queue and are never picked up by the consumer. Seems random.
  want: {boundary: Service, reproducibility: sometimes}
- body: When I add a second item to the cart the first one disappears. I tried three times and it happened all three times.
  want: {reproducibility: always, flow: ~add a second item}
- title: Login form rejects valid emails with a plus sign
  body: Entering anna+shop@example.com in the login form always shows 'Invalid email'.
  want: {reproducibility: always, boundary: UI}
- body: Every so often the payment service confirms an order without charging the card.
  want: {reproducibility: sometimes, boundary: Service}
- body: GET /api/invoices returned someone's draft twice in the list. Only saw it the one time.
  want: {reproducibility: once, boundary: API}
- title: Comments lose their emoji
  body: Emoji are stored as ???? in the comments table, the column is latin1. Happens 100% of the time.
  want: {reproducibility: always}
- body: search doesn't work
  want: {reproducibility: unknown, boundary: unknown, flow: ~search}
- body: Customers say they get logged out in the middle of checkout, maybe once in every 20 sessions
  want: {reproducibility: sometimes, flow: ~checkout}
- title: Modal can't be closed
  body: "Steps:\n1. Open a product\n2. Tap Size guide\n3. Tap the X\n\nExpected: the modal closes\nActual: it stays open and the page behind is frozen"
  want: {boundary: UI, symptom: ~stays open, flow: ~Size guide}
- body: The thumbnail worker stops processing after a few hours and has to be restarted. This keeps happening.
  want: {boundary: Service, symptom: ~stops processing}
- body: "Signup is broken: the API responds 422 for all phone numbers"
  want: {boundary: API}
- body: P0 - checkout is completely broken in prod, 0 orders in the last hour
  want: {scenario: A}
- body: A single customer in production sees the wrong avatar
  want: {scenario: none}
- body: The password reset email arrives with a broken link. I can trigger it on demand.
  want: {reproducibility: always, flow: ~password reset}
- title: Improve the message "key is not set" when the file is missing
  want: {never: no longer happens}
- title: upgrade the installer if you see "module not found" when building
  want: {never: no longer happens}
- title: Users can't apply a discount code
  body: On the cart page, entering a valid code and pressing Apply does nothing. This happens every time.
  want: {reproducibility: always, boundary: UI, flow: ~discount code}
- body: The orders API intermittently returns an empty list for accounts that have orders.
  want: {reproducibility: sometimes, boundary: API, symptom: ~empty list}
- body: Yesterday the billing job billed one customer twice. It only happened once.
  want: {reproducibility: once, boundary: Service}
- body: Saving a draft fails with a unique index violation in Postgres whenever the title is reused.
  want: {reproducibility: always, boundary: DB}
- body: The unread counter is off by one after marking a message as read
  want: {reproducibility: unknown, boundary: UI}
- body: Sync between devices is broken, edits from my phone don't reach my laptop. Not always though.
  want: {reproducibility: sometimes}
- body: Production is throwing 500s on every request, all hands please
  want: {scenario: A, boundary: API}
- body: The CSV download has the columns in the wrong order
  want: {scenario: none, flow: ~download}
- title: player.stop(); does not work on tablets
  want: {symptom: ~player.stop()}
- title: The compiler aborts on large modules
  body: The last revision should exhibit it.
  want: {never: as expected}
- title: Badge breaks after a rename
  body: "### Actual behavior\nThe badge shows the team's name. But after a rename the page crashes."
  want: {symptom: ~the page crashes}
- title: Preview is blank on reopening
  body: "### Actual behavior\nOn the first opening it looks fine."
  want: {symptom: Preview is blank on reopening}
- title: Date helper fails on old phones
  body: "### Actual behavior\nIn the spring release the date helper was moved out of the core package into a package of its own together with the two locale tables that it reads at start."
  want: {symptom: Date helper fails on old phones}
- title: Sidebar spacing on tablets
  want: {never: regression test}
- title: Watcher is not called on save
  body: "### Actual behavior\nThe console prints this:\n\nThis seems to be a regression in the spring release."
  want: {symptom: Watcher is not called on save}
- body: Password reset emails never arrive for addresses with a plus sign. I tried it with five different accounts and got the same result with each.
  want: {scenario: none, flow: ~password reset, symptom: ~never arrive, reproducibility: always, boundary: Service, profile: PATCH}
- body: the date picker on the booking form closes itself about 1 in 5 times when you pick a month
  want: {scenario: none, flow: ~booking, symptom: ~closes itself, reproducibility: sometimes, boundary: UI, profile: PATCH}
- title: Duplicate rows after importing contacts
  body: |
    **Describe the bug**
    Importing a vCard file inserts each contact twice in the contacts table.

    **To Reproduce**
    1. Open Settings > Import
    2. Upload contacts.vcf

    **Expected behavior**
    Each contact is stored once.

    **How often?**
    100%
  want: {scenario: none, flow: ~import, reproducibility: always, boundary: DB}
- title: Wrong total on the quote PDF
  body: |
    h5.Steps
    # Create a quote with a 10% discount
    # Download the PDF
    h5.Expected
    The total includes the discount.
    h5.Actual
    The total is the full price.
  want: {scenario: none, symptom: ~full price, ac_candidates: ~the total includes the discount, reproducibility: unknown, profile: PATCH}
- body: PATCH /v2/teams/{id} gives a 422 whenever the name has an emoji in it
  want: {scenario: none, boundary: API, reproducibility: always, symptom: ~422, scope_hints: "~/v2/teams/{id}"}
- body: A customer was charged twice yesterday when renewing their plan. We have not seen it again and I can't make it happen.
  want: {scenario: none, reproducibility: once, symptom: ~charged twice, flow: ~renewing}
- body: Nobody can check out right now, the whole storefront is throwing 503s in prod and we're losing orders
  want: {scenario: A, risk: HIGH, boundary: API, flow: ~check out}
- body: it worked until now.but the save button is greyed out after editing a note i.e.examples in the docs fail too
  want: {scenario: none, scope_hints: [], boundary: UI}
- title: Nightly sync job skips the last page of results
  body: The worker stops after page 9 of 10, so the newest products are missing in the morning. This happens every night.
  want: {scenario: none, boundary: Service, reproducibility: always, flow: ~sync, profile: PATCH, open_questions: []}
- body: Users can't upload a profile picture on Android. The spinner just keeps going. Works fine on iOS.
  want: {scenario: none, flow: ~upload a profile picture, boundary: UI, reproducibility: unknown, symptom: ~can't upload}
- body: When a manager approves a timesheet, the status flips back to pending after a refresh. Reproduced it three times in a row.
  want: {scenario: none, flow: ~approves a timesheet, symptom: ~flips back, reproducibility: always, profile: PATCH}
- body: hey, search results are sorted the wrong way round on the mobile site. only noticed it today
  want: {scenario: none, flow: ~search, symptom: ~wrong way, reproducibility: unknown, boundary: UI}
- title: Refund endpoint returns 200 but no refund is created
  body: Calling POST /refunds with a partial amount gives a success response and nothing shows up in Stripe. Roughly a third of partial refunds are affected.
  want: {scenario: none, boundary: API, reproducibility: sometimes, flow: ~refund, scope_hints: ~/refunds}
- body: Saving a product fails with 'value too long for type character varying(50)' if the name is long
  want: {scenario: none, boundary: DB, flow: ~Saving a product, symptom: ~fails}
- title: "[Bug]: Calendar invites are an hour late"
  body: |
    ### What happened?
    Invites generated for users in Berlin start one hour later than the booking.

    ### What did you expect to happen?
    The invite has the same start time as the booking.

    ### Steps to reproduce
    1. Set your timezone to Europe/Berlin
    2. Book a slot at 10:00
    3. Open the invite

    ### Does it happen every time?
    Yes

    ### Version
    4.2.0
  want: {scenario: none, symptom: ~one hour later, reproducibility: always, flow: ~Book a slot, ac_candidates: ~same start time, profile: PATCH}
- body: The app crashed on me one time while I was scanning a receipt. Tried again and it was fine.
  want: {scenario: none, reproducibility: once, flow: ~scanning a receipt, symptom: ~crashed}
- body: Customers in Canada are being charged US sales tax. The tax service picks the wrong region for postal codes starting with a letter.
  want: {scenario: none, boundary: Service, symptom: ~sales tax, reproducibility: unknown}
- body: "SEV1: logins are failing for all tenants since the 14:05 deploy"
  want: {scenario: A, risk: HIGH, flow: ~login, route: root-cause-debug}
- body: Staging is down again, can't run my tests
  want: {scenario: none, risk: LOW}
- body: Drag and drop in the kanban board drops the card in the wrong column every so often, mostly in Firefox
  want: {scenario: none, reproducibility: sometimes, boundary: UI, flow: ~drag and drop}
- title: Cannot remove last team member
  body: |
    Steps: go to Team, click Remove next to the only other member.
    Expected: member is removed
    Actual: a 500 from /api/members/remove
    Happens on each try.
  want: {scenario: none, flow: ~remove, symptom: ~500, boundary: API, reproducibility: always, ac_candidates: ~member is removed}
- body: Deleting a project leaves its tasks behind in the database, they still count against the quota
  want: {scenario: none, boundary: DB, flow: ~Deleting a project, symptom: ~leaves its tasks}
- body: two-factor codes get rejected for about 10% of users, no idea why
  want: {scenario: none, reproducibility: sometimes, symptom: ~rejected, flow: ~two-factor}
- body: I changed my email address but the receipts still go to the old one
  want: {scenario: none, symptom: ~still go to the old one, flow: ~changed my email, reproducibility: unknown}
- body: Order confirmation page shows someone else's name in the greeting. Two customers wrote in about it this week, most orders look fine.
  want: {scenario: none, reproducibility: sometimes, boundary: UI, flow: ~order confirmation, symptom: ~someone else}
- body: the CSV import silently ignores rows where the phone column is blank. 100% reproducible with the attached file
  want: {scenario: none, reproducibility: always, flow: ~CSV import, symptom: ~ignores rows}
- title: Video call drops when switching networks
  body: |
    Steps to Reproduce:
    - Join a call on wifi
    - Turn wifi off

    Expected Result: call reconnects over cellular
    Actual Result: call ends with "Connection lost"
    Frequency: 7/10
  want: {scenario: none, reproducibility: sometimes, symptom: ~Connection lost, flow: ~Join a call, ac_candidates: ~reconnects}
- body: Our mobile client gets an empty array from /v1/notifications even though the user has unread ones
  want: {scenario: none, boundary: API, symptom: ~empty array, scope_hints: [/v1/notifications], flow: ~notifications}
- body: Subscriptions aren't renewing. The billing cron runs but never picks up accounts created after March.
  want: {scenario: none, boundary: Service, flow: ~subscription, symptom: ~aren't renewing}
- body: clicking 'forgot password' does absolutely nothing
  want: {scenario: none, boundary: UI, flow: ~forgot password, reproducibility: unknown, open_questions: []}
- body: Inventory counts go negative when two people buy the last item at the same moment. It's rare.
  want: {scenario: none, reproducibility: sometimes, flow: ~buy the last item, symptom: ~go negative}
- body: Payments are completely broken in production, every card is being declined. Please jump on this ASAP
  want: {scenario: A, risk: HIGH, flow: ~payments, reproducibility: always}
- body: The created_at values in the audit_events table are stored in local time rather than UTC
  want: {scenario: none, boundary: DB, scope_hints: ~audit_events, symptom: ~local time}
- title: Logout doesn't log you out
  body: After pressing Log out and hitting the browser's back button I'm still signed in. Consistent on Chrome and Edge.
  want: {scenario: none, reproducibility: always, flow: ~log, symptom: ~log you out}
- body: A user told support that their draft vanished this morning. First report of its kind, couldn't reproduce.
  want: {scenario: none, reproducibility: once, symptom: ~draft vanished, flow: ~draft}
- body: "Since yesterday's release, admins are unable to invite new members: the invite dialog shows 'Something went wrong'"
  want: {scenario: none, flow: ~invite, boundary: UI}
- body: Report totals don't match between the dashboard and the exported spreadsheet
  want: {scenario: none, symptom: ~don't match, flow: ~report, profile: PATCH}
- body: Users can't reset their password. The link in the email opens a 404 page. Happens for everyone we've tested.
  want: {scenario: none, flow: ~reset their password, reproducibility: always, symptom: ~can't reset}
- body: The cart badge doesn't update after adding an item until you reload the page.
  want: {scenario: none, boundary: UI, flow: ~cart, symptom: ~doesn't update, reproducibility: unknown}
- body: Shipping cost is calculated as zero for orders going to Alaska. It only happens some of the time.
  want: {scenario: none, reproducibility: sometimes, boundary: Service, flow: ~shipping cost}
- title: Can't attach files larger than 1 MB
  body: |
    ## Description
    Attaching a 2 MB PDF to a ticket fails.

    ## Steps
    1. Open any ticket
    2. Attach a 2 MB PDF

    ## Expected
    The file is attached (the limit is 20 MB).

    ## Actual
    nginx answers 413 Request Entity Too Large.

    ## Reproducibility
    Always
  want: {scenario: none, reproducibility: always, boundary: API, symptom: ~413, flow: ~attach, ac_candidates: ~file is attached}
- body: Welcome emails are going out twice to new signups
  want: {scenario: none, boundary: Service, flow: ~welcome emails, symptom: ~twice}
- body: On the reports tab, picking 'Last 7 days' shows data for 8 days. Every single time.
  want: {scenario: none, reproducibility: always, boundary: UI, flow: ~reports, symptom: ~8 days}
- body: Profile changes are not persisted. The API says 200 OK but the row in Postgres still has the old values.
  want: {scenario: none, boundary: DB, flow: ~profile, symptom: ~not persisted}
- body: Got logged out in the middle of writing a post last Tuesday. Only that one time.
  want: {scenario: none, reproducibility: once, symptom: ~logged out, flow: ~writing a post}
- body: Our site has been returning 502 for the last 15 minutes, all customers affected
  want: {scenario: A, risk: HIGH, boundary: API}
- body: Push notifications stopped arriving on iOS after the 3.2 update
  want: {scenario: none, flow: ~push notifications, boundary: Service, symptom: ~stopped arriving}
- body: Booking a room for 2 nights charges for 3 if the stay crosses the daylight saving change
  want: {scenario: none, symptom: ~charges for 3, profile: PATCH}
- body: the search box loses focus on every keystroke so you can only type one letter
  want: {scenario: none, boundary: UI, reproducibility: always, flow: ~search}
- body: Two accounts can be created with the same email. Fixing it needs a unique index on users.email.
  want: {scenario: B, profile: STANDARD}
- body: The PDF preview is blank for maybe one invoice out of twenty
  want: {scenario: none, reproducibility: sometimes, boundary: UI}
- body: Each morning the first login attempt fails with a 504
  want: {scenario: none, reproducibility: always, boundary: API}
- body: "I can trigger it whenever I like: open two tabs and save in both, the second save wipes the first"
  want: {scenario: none, reproducibility: always}
- body: Orders get stuck in "processing" now and then. The fulfilment worker has to be restarted.
  want: {scenario: none, reproducibility: sometimes, boundary: Service}
- body: Happened to one customer last night, their balance was doubled. No other cases in the logs.
  want: {scenario: none, reproducibility: once}
- body: The tooltip on the pricing table is hidden behind the header
  want: {scenario: none, boundary: UI, reproducibility: unknown}
- body: GET /users?page=2 returns the same results as page 1
  want: {scenario: none, boundary: API}
- body: The migration that adds the status column fails on MySQL 8 with a syntax error
  want: {scenario: none, boundary: DB}
- body: Our gRPC server returns UNAVAILABLE for some calls but not others
  want: {scenario: none, boundary: API, reproducibility: sometimes}
- body: Scheduled reports were sent with yesterday's data, the aggregation job ran before the import finished
  want: {scenario: none, boundary: Service}
- body: Text in the footer is unreadable in dark mode, all browsers, all the time
  want: {scenario: none, boundary: UI, reproducibility: always}
- body: The webhook payload is missing the currency field
  want: {scenario: none, boundary: API}
- body: Soft-deleted users still come back from the query in UserDao because the WHERE clause ignores deleted_at
  want: {scenario: none, boundary: DB}
- body: Login works most of the time but fails maybe twice a day
  want: {scenario: none, reproducibility: sometimes}
- body: I only saw this a single time, the modal opened on top of itself
  want: {scenario: none, reproducibility: once, boundary: UI}
- body: Exports fail for any date range longer than a month, no exceptions
  want: {scenario: none, reproducibility: always}
- body: Can't reproduce reliably, but the counter occasionally shows -1
  want: {scenario: none, reproducibility: sometimes, boundary: UI}
- body: The discount engine applies the coupon before tax instead of after
  want: {scenario: none, boundary: Service}
- body: Pressing Enter in the address field submits the whole form
  want: {scenario: none, boundary: UI}
- body: The SDK gets a CORS error when it calls the token endpoint
  want: {scenario: none, boundary: API}
- body: Messages pile up in the dead letter queue because the consumer can't parse the new format
  want: {scenario: none, boundary: Service}
- body: Rows in order_items point at orders that no longer exist
  want: {scenario: none, boundary: DB}
- body: Prod database is at 100% disk and all writes are failing
  want: {scenario: A, boundary: DB}
- body: We had an outage last month; since then the status banner never goes away
  want: {scenario: none, boundary: UI}
- body: The whole app is unavailable for EU customers right now
  want: {scenario: A}
- body: In production the avatar is a bit blurry
  want: {scenario: none, boundary: UI}
- body: "Critical: checkout is down, no orders in the last 20 minutes"
  want: {scenario: A}
- body: It never fails locally, but on CI the upload test breaks roughly every fifth run
  want: {scenario: none, reproducibility: sometimes}
- body: Tried 10 times, failed 10 times. The Apply button throws me back to step one.
  want: {scenario: none, reproducibility: always, boundary: UI}
- body: Password reset SMS doesn't arrive for UK numbers. This has been the case for each number we tried.
  want: {scenario: none, reproducibility: always, boundary: Service}
- body: When I try to change my delivery address at checkout, the Save button stays disabled. It's like that on every order.
  want: {scenario: none, flow: ~delivery address, symptom: ~stays disabled, reproducibility: always, boundary: UI}
- title: Invoices are numbered out of sequence
  body: Finance noticed gaps in invoice numbers, about two or three a week. The numbering service hands out a number and then the transaction is rolled back.
  want: {scenario: none, reproducibility: sometimes, flow: ~invoice, symptom: ~out of sequence, boundary: Service}
- body: Guests can't RSVP to events. They get "Something went wrong" after pressing Going.
  want: {scenario: none, flow: ~RSVP, symptom: ~can't RSVP, reproducibility: unknown, profile: PATCH}
- body: API key rotation endpoint returns the old key in the response instead of the new one
  want: {scenario: none, boundary: API, symptom: ~old key, flow: ~key rotation}
- title: Dark mode resets on restart
  body: |
    **Steps to reproduce**
    1. Enable dark mode
    2. Quit and reopen the app

    **Expected**
    Dark mode is still on

    **Actual**
    The app opens in light mode

    I can reproduce this consistently on two machines.
  want: {scenario: none, reproducibility: always, symptom: ~light mode, boundary: UI, flow: ~Enable dark mode}
- body: a couple of users say their saved filters disappear overnight, doesn't seem to hit everyone
  want: {scenario: none, reproducibility: sometimes, symptom: ~disappear, flow: ~filters}
- body: The nightly backup silently wrote an empty file on the 14th. All the other nights are OK.
  want: {scenario: none, reproducibility: once, boundary: Service, flow: ~backup}
- body: Applying a template to an existing page wipes the page's content without warning
  want: {scenario: none, flow: ~Applying a template, symptom: ~wipes, reproducibility: unknown}
- body: "URGENT: customers can't pay, the payment form is erroring for everybody on the live site"
  want: {scenario: A, risk: HIGH, flow: ~pay}
- body: Updating a contact's phone number throws a deadlock error from MySQL under load
  want: {scenario: none, boundary: DB, flow: ~Updating a contact}
- body: Voice messages play at double speed in Safari 17
  want: {scenario: none, boundary: UI, flow: ~Voice messages, symptom: ~double speed}
- body: The unsubscribe link in our newsletter unsubscribes the wrong person when the email was forwarded
  want: {scenario: none, flow: ~unsubscribe, symptom: ~wrong person}
- body: Filtering orders by status returns nothing when the status is "refunded". Other statuses work fine.
  want: {scenario: none, flow: ~Filtering orders, symptom: ~returns nothing, reproducibility: unknown, ac_candidates: ~Other statuses work fine}
- body: New hires don't get added to the default Slack channels any more, the provisioning job logs a success though
  want: {scenario: none, boundary: Service, symptom: ~don't get added}
- body: The progress bar jumps back to 0% near the end of an upload, in about half of my attempts
  want: {scenario: none, boundary: UI, reproducibility: sometimes, flow: ~upload}
- title: "Bug: wrong currency symbol"
  body: Prices for Swiss customers display with € rather than CHF on the plan picker. Reproduces 100% with locale de-CH.
  want: {scenario: none, reproducibility: always, boundary: UI, symptom: ~currency symbol}
- body: DELETE /api/sessions/current responds with 204 but the session keeps working
  want: {scenario: none, boundary: API, flow: ~/api/sessions/current}
- body: Yesterday a single order was shipped without being paid for. We haven't been able to repeat it.
  want: {scenario: none, reproducibility: once, symptom: ~shipped without}
- body: People are unable to join meetings from the calendar link. Reports keep coming in, but it works for me.
  want: {scenario: none, flow: ~join meetings, reproducibility: sometimes}
- body: Merging two customers loses the notes of the second one; the notes rows are deleted by the cascade
  want: {scenario: none, boundary: DB, flow: ~Merging two customers, symptom: ~loses the notes}
- body: "Production is on fire: the queue workers are all crashing and no emails or invoices are going out"
  want: {scenario: A, boundary: Service}
- title: Printing a packing slip cuts off the last line of the address
  body: |
    What I did: printed a slip for a 5-line address
    What I expected: the whole address
    What happened: the postcode is missing
    How often: always
  want: {scenario: none, reproducibility: always, symptom: ~postcode is missing, flow: ~packing slip}
- body: the back arrow on the settings screen goes to the home screen instead of the previous one
  want: {scenario: none, boundary: UI, flow: ~settings}
- body: Trial accounts aren't being downgraded when the trial ends
  want: {scenario: none, symptom: ~aren't being downgraded, flow: ~trial, route: root-cause-debug}
- title: Open tracing context not propagated to child jobs
  want: {symptom: ~not propagated, ac_candidates: []}
- title: Crash in `.LBB0_9` near std::cout, ref aBcDe-fi-2565_30081
  want: {scope_hints: []}
- body: Users can't download their certificates after finishing a course. The download button spins and then nothing happens. It fails on every attempt.
  want: {scenario: none, flow: ~download, symptom: ~can't download, reproducibility: always, boundary: UI, profile: PATCH}
- title: Stock levels aren't decremented for bundle products
  body: When a bundle is sold, the inventory service reduces stock for the bundle SKU only and not for its parts.
  want: {scenario: none, boundary: Service, symptom: ~aren't decremented, reproducibility: unknown}
- body: every now and again the chat widget shows messages from the previous conversation
  want: {scenario: none, reproducibility: sometimes, boundary: UI, flow: ~chat}
- title: Editing a shift returns an error
  body: |
    ### Steps to reproduce
    1. Open the rota
    2. Change a shift's end time
    3. Save

    ### Expected behavior
    The shift is updated.

    ### Actual behavior
    PUT /api/shifts/88 responds with 400 "invalid time".

    ### Environment
    Chrome 131, macOS
  want: {scenario: none, boundary: API, symptom: ~400, flow: ~end time, reproducibility: unknown, ac_candidates: ~shift is updated}
- body: One of our tenants saw a blank invoice on Friday. It's the only time we've heard of it and regenerating fixed it.
  want: {scenario: none, reproducibility: once, symptom: ~blank invoice, flow: ~invoice}
- body: Emoji in review titles are saved as question marks because the column is latin1
  want: {scenario: none, boundary: DB, symptom: ~question marks}
- body: The live site is showing a white screen to all visitors, started five minutes ago
  want: {scenario: A, risk: HIGH, boundary: UI}
- body: Recurring tasks skip a week when they're completed early
  want: {scenario: none, symptom: ~skip a week, flow: ~recurring tasks, profile: PATCH}
- body: Sign in with Google is broken on the Android app, it just returns to the start screen
  want: {scenario: none, flow: ~Sign in, symptom: ~broken, boundary: UI}
- body: Production API is returning 500s on every request
  want: {scenario: A}
- body: The app is down!! nobody can get in
  want: {scenario: A}
- body: P0 - orders are being charged twice in production, it's happening right now
  want: {scenario: A}
- body: All of our customers are locked out since the certificate expired
  want: {scenario: A}
- body: We are seeing a major outage in us-east, the dashboard won't load for anyone
  want: {scenario: A}
- body: Our prod workers are down and jobs are piling up
  want: {scenario: A}
- body: The dropdown goes down behind the footer in production
  want: {scenario: none}
- body: One customer can't log in to production since Tuesday
  want: {scenario: none}
- body: Since the upgrade to React 19 the modal doesn't close
  want: {scenario: none}
- body: After we migrated to Postgres the search is case sensitive
  want: {scenario: none}
- body: Hi everybody, we raised the depth to avoid missing nodes. Now visible buttons are reported as hidden, which is wrong.
  want: {symptom: ~reported as hidden}
- title: Options are accepted and later rejected
  body: |
    ## Actual Behavior
    ```
    invalid interval
    ```
    on the server.
  want: {symptom: ~later rejected}
- title: resize in cv2 cuts the end of the image
  body: "Thanks :white_check_mark:"
  want: {boundary: unknown, scope_hints: []}
- body: Customers can't apply a gift card at checkout, the field says "invalid code" for valid cards. Happens every time.
  want: {scenario: none, flow: ~gift card, symptom: ~can't apply, reproducibility: always, boundary: UI, profile: PATCH}
- title: Weekly digest includes archived projects
  body: The digest job doesn't filter out archived projects, so people get updates about things they closed months ago.
  want: {scenario: none, boundary: Service, symptom: ~archived projects, flow: ~digest, reproducibility: unknown}
- body: the map sometimes loads with grey tiles and you have to zoom to fix it
  want: {scenario: none, reproducibility: sometimes, boundary: UI, flow: ~map}
- title: Creating a webhook fails
  body: |
    **To reproduce**
    1. Go to Settings > Webhooks
    2. Enter an https URL
    3. Click Create

    **Expected behavior**
    The webhook appears in the list.

    **Actual behavior**
    The request to /api/webhooks comes back with a 500.

    **Frequency**
    Intermittent
  want: {scenario: none, boundary: API, symptom: ~500, flow: ~Webhooks, reproducibility: sometimes}
- body: My timesheet for last week got wiped. It's happened just the once but it scared me.
  want: {scenario: none, reproducibility: once, symptom: ~wiped, flow: ~timesheet}
- body: Renaming a team fails with a foreign key violation on team_members
  want: {scenario: none, boundary: DB, flow: ~Renaming a team, scope_hints: [team_members]}
- body: Prod is broken, nobody is able to sign in and support is flooded
  want: {scenario: A, risk: HIGH, flow: ~sign in}
- body: Translated pages fall back to English after the second click
  want: {scenario: none, symptom: ~fall back to English, boundary: UI}
- body: Refunds over 1,000 EUR never reach the bank. Smaller ones go through.
  want: {scenario: none, flow: ~Refunds, symptom: ~never reach, profile: PATCH}
# Where a guess is unsafe, the field is unknown and the criterion a quotation.
- body: Good afternoon! I moved the rota app to a new laptop. I don't understand why. Can anyone help?
  want: {symptom: unknown, ac_candidates: []}
- body: "Hi folks. I set up a parser last week. The folder is empty at first. Later the nightly run crashes on large files.\n\n```\nx = 1\n```"
  want: {symptom: ~crashes on large files, never: folder is empty}
- body: I am moving our kiosk to the new tablets. It is the blue model.
  want: {symptom: unknown}
- title: Don't round partial refunds
  want: {ac_candidates: [], never: no longer happens}
- title: Stored token is not a valid string
  want: {never: then stored token is a}
- title: Cannot read property 'zone' of undefined
  want: {flow: unknown, never: a user can}
- title: "TimeoutError: lease was not renewed"
  want: {flow: unknown, never: checks TimeoutError}
- title: Packer crashes if -z level is given
  want: {never: when z level}
- title: Stale lock kept when not renewed in time is reported twice
  want: {never: ", when not renewed"}
- title: Theme does not install fonts
  want: {flow: Theme}
- title: Badge count is wrong
  body: "## Steps\n1. Open the inbox\n2. Archive a thread\n3. The badge is still wrong\n## Expected\nYou should see\n\n```\nx = 1\n```"
  want: {ac_candidates: ~goes on to “Archive a thread”, never: You should see}
- title: Badge count is wrong
  body: "## Expected\nThe badge does not go down. I expected it to show zero."
  want: {ac_candidates: ~I expected it to show zero, never: does not go down}
- title: Stubs are missing at run time
  body: "Possible solutions:\n1. Generate them in the wheel\n2. Move them to a package\n\n```\nx = 1\n```"
  want: {flow: unknown}
- title: Exit code is wrong
  body: "## Steps\n- Link to the sample\n- Link to the source"
  want: {never: Link to}
- title: Parser drops the last token
  body: "We run it on a build server.\n\nIt is old.\n\nThe page about it shows a button.\n\n```\nx = 1\n```"
  want: {boundary: unknown}
- title: "ICE in lower::fold_const()"
  want: {boundary: unknown}
- title: Slot content is stale
  body: "The named slot will render only once and then keep its first value.\n\n```\nx = 1\n```"
  want: {reproducibility: unknown}
- title: Rota merge drops shifts
  body: The create/edit/delete calls all go through it.
  want: {scope_hints: []}
- title: The seat lock isn't always released
  want: {reproducibility: sometimes}
- title: Detect a clash of seat numbers
  body: This is not a problem for me, but it may be for others.
  want: {symptom: unknown}
- title: Wrong background colour on the seat map
  want: {boundary: UI}
- title: cannot grow buffer past its limit
  body: |
    The import aborts with this:
    ```
    fatal: cannot grow buffer past its limit
    ```
  want: {never: can grow}
- title: Preview always reloads the page
  body: The preview reloads the page on each key. This doesn't happen if the pane is hidden. It started last week.
  want: {never: pane is hidden}
- title: Sync hangs after signing out
  body: |
    ### Actual
    The only way out is to restart the app, as a reload doesn't fix it. The spinner never stops.
  want: {never: only way out}
- title: addRow() drops the last cell
  body: Calling `addRow` with three cells keeps two.
  want: {scope_hints: [addRow()]}
- body: We moved the docs to a new domain. But the footer points at the old one.
  want: {symptom: the footer points at the old one}

- title: Wrong icon
  body: "## Description\nThe bin icon is shown for archive.\n\n## Steps to Reproduce\n1. [First Step]\n2. [Second Step]\n3. [and so on...]"
  want: {never: Step}
- title: Wrong icon
  body: "**To Reproduce**\nSteps to reproduce the behavior:\n1. Go to '...'\n2. Click on '....'\n3. Scroll down to '....'\n4. See error"
  want: {flow: unknown, ac_candidates: []}
- title: Seat map is blank
  body: I added `console.log` to /home/ana/shop/src/seats.js and checked it with VirusTotal. See build.log.
  want: {scope_hints: [src/seats.js]}
- title: Seat map stays blank
  body: I opened the seat map of a venue with two balconies on a tablet.
  want: {ac_candidates: ~the reported case “I opened the seat map of a venue with two balconies}
- title: Picker ignores its limit
  body: "{{Picker.setLimit}} does not reject a value over {{maxItems}}, and the list overflows."
  want: {ac_candidates: "~`Picker.setLimit` does not reject a value over `maxItems`"}
- title: Abort in grid.fold_rows
  body: "### Code to reproduce\n```python\nimport grid\nsheet = grid.load(name)\nout = grid.fold_rows(sheet, depth=huge_depth)\n```\n"
  want: {ac_candidates: "~when `out = grid.fold_rows(sheet, depth=huge_depth)` is run"}
- title: Saving a draft fails
  body: "I get this error:\n```\nObject of type Invoice is not serializable\n```\n"
  want: {ac_candidates: "~this error no longer appears: “Object of type Invoice is not serializable”"}
