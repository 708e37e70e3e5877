- body: can we add dark mode?
  want: {question: ~dark mode, spec: "", intent: Change, route: Explorer, scenario: none}
- body: I want to export my data
  want: {question: ~format}
- body: I want to export my data
  answer: Just a CSV button on the orders page. It should download the filtered rows.
  want: {question: "", open_questions: [], spec: ~CSV button, profile: PATCH}
- body: what if we added notifications
  want: {question: ~channel}
- body: what if we added notifications
  answer: Email and push, across web and mobile, with a new preferences table in the database.
  want: {profile: STANDARD, spec: ~Email and push}
- body: Can we make the button nicer?
  answer: Only change the label text to "Buy now" in button.tsx.
  want: {profile: TRIVIAL}
- body: Add a --json flag to `shop list` that prints one order a line
  want: {question: "", spec: ~--json, profile: PATCH}
- body: Change the footer text from "2023" to "2024"
  want: {question: "", profile: TRIVIAL}
- body: Add a "Copy link" button next to the share icon on the article page that copies the URL to the clipboard
  want: {question: "", profile: PATCH}
- body: It would be nice if the app was somehow smarter about search
  want: {question: ~searched}
- body: We should migrate from MySQL to PostgreSQL
  want: {scenario: Migration, route: migration-planner, risk: HIGH, profile: STANDARD}
- body: let's move our CI from Jenkins to GitHub Actions
  want: {scenario: Migration}
- body: Move the save button from the header to the footer
  want: {scenario: none}
- body: I want to build a new inventory service from scratch
  want: {scenario: Greenfield, route: greenfield-scaffold, risk: HIGH}
- body: Let users duplicate a project so they don't have to start from scratch
  want: {scenario: none}
- body: Can we integrate with Salesforce?
  want: {scenario: Integration, route: Explorer, question: ~direction}
- body: Add more integration tests for the cart
  want: {scenario: none}
- body: Can we post new orders to Slack?
  want: {scenario: Integration}
- body: As discussed on Slack, it'd be nice to have keyboard shortcuts
  want: {scenario: none}
- body: Add a `deleted_at` column to the users table
  want: {scenario: B, profile: STANDARD, risk: HIGH}
- body: Add a status column to the table on the orders page
  want: {scenario: none}
- body: Let's upgrade React from 17 to 18
  want: {scenario: E}
- body: Bump axios to 1.6.0
  want: {scenario: E, question: ""}
- body: Users should be able to upgrade to the Pro plan from the billing page
  want: {scenario: none}
- body: We want to rename the `name` field to `full_name` in the public API response, which will break existing clients
  want: {scenario: C, risk: HIGH}
- body: Add an optional `locale` parameter to /v1/render. This is not a breaking change and needs no schema change.
  want: {scenario: none, profile: PATCH}
- title: Sort comments by date
  body: |
    ### Describe the solution you'd like
    A dropdown to sort comments.

    ### Describe alternatives you've considered
    Migrate from Disqus to Discourse.

    ### Breaking change
    None
  want: {scenario: none}
- body: could we add a wishlist
  asked: Who is it for?
  want: {question: "Who is it for?", open_questions: ["Who is it for?"]}
- body: could we add a wishlist
  answer: Saved per account, so we need a new wishlist table in the database
  want: {scenario: B, profile: STANDARD}
- body: Replace RabbitMQ with Kafka for order events
  want: {scenario: Migration}
- body: what if we accept payments via PayPal
  want: {scenario: Integration}
- body: I'd like some way to track expenses
  want: {spec: ""}
- body: what if we had a referral program
  answer: Each user gets a code, and both sides get $10 credit after the first order. We'd need to store codes and track redemptions, plus a settings page and emails.
  want: {profile: STANDARD, spec: ~$10 credit}
- body: can we add dark mode?
  answer: Follow the OS setting. CSS only, in theme.css.
  want: {profile: TRIVIAL, spec: ~OS setting}
- body: can we add search
  answer: Product names, in search.go and handler.go
  want: {profile: PATCH, scope_hints: [search.go, handler.go]}
- body: Show the order number in the subject of the confirmation email, like "Order 1234 confirmed"
  want: {question: ""}
- body: We need to switch our email provider from Mailgun to Postmark
  want: {scenario: Migration}
- body: Can we let users switch from monthly to yearly billing?
  want: {scenario: none}
- body: We should rewrite the admin panel in React
  want: {scenario: Migration}
- body: Can we start a new project for the partner portal? There's no code yet.
  want: {scenario: Greenfield}
- body: Let users create a new project from a template
  want: {scenario: none}
- body: We should store the last login time, which means a new column on the accounts table
  want: {scenario: B}
- body: Can we drop support for the v1 API?
  want: {scenario: C}
- body: Time to move to Django 5, we're still on 3.2
  want: {scenario: E}
- body: Sync our contacts with HubSpot every night
  want: {scenario: Integration}
- body: Add a button that lets users import their tasks from a CSV file
  want: {scenario: none}
- body: Send SMS reminders through Twilio
  want: {scenario: Integration}
- body: Convert the date from UTC to Local Time in the header
  want: {scenario: none}
- body: Add a guide on how to migrate from Heroku to AWS
  want: {scenario: none}
- body: It would be great if admins could bulk-archive projects
  want: {question: ~how many}
- body: Could we support Apple Pay at checkout?
  want: {scenario: Integration}
- body: Let's split the address column into street, city and zip in the customers table
  want: {scenario: B}
- body: I want to move our images from S3 to Cloudflare R2
  want: {scenario: Migration}
- body: We're on Python 3.8, which is end of life. Can we update to 3.12?
  want: {scenario: E}
- body: Change /api/orders to return an object instead of an array. Existing clients will have to update.
  want: {scenario: C}
- body: what if we built a completely new mobile app for drivers
  want: {scenario: Greenfield}
- body: Add a new filter to the app for unread messages
  want: {scenario: none}
- body: Let people upgrade from 1 seat to 5 without contacting sales
  want: {scenario: none}
- body: Remove the old banner from the settings page
  want: {scenario: none}
- body: can we let people comment on invoices
  answer: Yes, only internal staff. Plain text, shown under the invoice, no notifications for now.
  want: {question: "", spec: ~internal staff}
- body: Can we improve onboarding?
  answer: It touches the signup service, the email templates, the dashboard and billing.
  want: {profile: STANDARD}
- body: Can we make errors friendlier?
  answer: Just reword the message on the 404 page.
  want: {profile: TRIVIAL}
- body: Set the default page size to 50 in config.yaml
  want: {profile: TRIVIAL, question: ""}
- body: What if we let customers gift a subscription?
  want: {spec: "", scenario: none}
- body: It'd be cool to have some kind of activity feed
  want: {spec: ""}
- body: Can we add a "Remember me" checkbox to the login form that keeps the session for 30 days?
  want: {question: "", profile: PATCH}
- body: We should get off Heroku and onto AWS this quarter
  want: {scenario: Migration}
- body: I want to add an index on orders.customer_id and a new order_events table
  want: {scenario: B}
- body: Can we update Spring Boot to 3.2?
  want: {scenario: E}
- body: It would be nice to hook our app up to Google Calendar
  want: {scenario: Integration}
- body: Let's deprecate and remove the legacy `/search` endpoint
  want: {scenario: C}
- body: can we add tags to notes
  answer: Free-form tags, many per note, so a tags table and a join table. Also filter in the list and the API.
  want: {profile: STANDARD, scenario: B}
- body: can we make the empty state better
  answer: Show a "Create your first note" link, only in the NotesList component.
  want: {profile: PATCH, spec: ~Create your first note}
- body: I want to let people log in without a password
  want: {spec: ""}
- body: Could we have a keyboard shortcut, Ctrl+K, that focuses the search box?
  want: {question: "", profile: PATCH}
- body: We'd like to replace our homegrown auth with Auth0
  want: {scenario: Migration}
- body: What if we moved from REST to GraphQL?
  want: {scenario: Migration}
- body: I'm thinking of a new standalone analytics service, built from nothing
  want: {scenario: Greenfield}
- body: Can we add a phone_number field to the customers table?
  want: {scenario: B}
- body: Our Rails version is ancient, can we upgrade to Rails 7?
  want: {scenario: E}
- body: Could we pull shipping rates from the FedEx API?
  want: {scenario: Integration}
- body: I want to change the date format in the public API from unix time to ISO 8601. It is not backwards compatible.
  want: {scenario: C}
- body: Can we add a confirmation before deleting?
  answer: Just a confirm dialog on the delete button in ProjectCard.tsx, nothing else.
  want: {profile: TRIVIAL}
- body: can we support teams
  answer: Organisations own projects, with invites, roles and per-seat billing.
  want: {profile: STANDARD}
- body: Can we add notifications?
  want: {question: ~notif, spec: ''}
- body: Can we add notifications?
  asked: Which channel?
  answer: Email only, when an order ships. One template change in mailer/shipped.html.
  want: {question: '', spec: ~order ships, profile: TRIVIAL}
- body: I want to have some kind of loyalty program
  asked: What?
  answer: Customers earn 1 point per euro. It needs a new points table and a page in the account area.
  want: {spec: ~1 point per euro, profile: STANDARD, scenario: B}
- body: Add a --quiet flag to `cmd/sync.go` that suppresses the progress bar.
  want: {question: '', spec: ~--quiet, profile: TRIVIAL}
- body: "Change the Save button label to \"Save draft\" on the editor page."
  want: {question: '', profile: TRIVIAL}
- body: It would be nice if search were smarter
  want: {question: ~earch}
- body: Could we have dark mode?
  asked: Where?
  answer: Just the dashboard, following the OS setting. Should only touch theme.css and App.tsx.
  want: {profile: PATCH, spec: ~dashboard}
- body: We'd like to store a middle name for customers, so a new column on customers.
  want: {scenario: B, risk: HIGH}
- body: Let's drop the `legacy_id` field from the v1 API responses; clients will have to update.
  want: {scenario: C}
- body: Add an optional `locale` field to the API response. Fully backwards compatible.
  want: {scenario: none}
- body: Can we move up to React 19?
  want: {scenario: E}
- body: I want to build a brand new mobile app for couriers, we have no code for it yet
  want: {scenario: Greenfield, route: greenfield-scaffold}
- body: We should replace RabbitMQ with Kafka
  want: {scenario: Migration, route: migration-planner}
- body: Can we push new leads into HubSpot?
  want: {scenario: Integration}
- body: Let users pay with PayPal
  want: {scenario: Integration}
- body: Move the logout button from the header to the sidebar
  want: {scenario: none}
- body: Let users upgrade their plan from Basic to Pro in settings
  want: {scenario: none}
- body: Add a price column to the table on the orders page
  want: {scenario: none}
- body: Can we add more integration tests for the cart?
  want: {scenario: none}
- body: what if we added a referral program
  want: {question: ~referral, spec: ''}
- body: I want to make reports better
  asked: What?
  answer: Add a date range filter to the sales report. Frontend only.
  want: {spec: ~date range filter, profile: PATCH, question: ''}
- body: Can we support teams?
  asked: "?"
  answer: Users can belong to several teams, each with its own billing and permissions, across web and mobile.
  want: {profile: STANDARD, spec: ~several teams}
- body: Show the order number in the subject line of the confirmation email.
  want: {question: '', spec: ~order number}
- body: Add a Copy button next to the API key on the settings page that copies it to the clipboard.
  want: {question: '', profile: PATCH}
- body: It'd be cool to have AI in the product somehow
  want: {question: ~AI, spec: ''}
- body: Split the address column in users into street, city and zip
  want: {scenario: B}
- body: We need to keep a history of price changes in a new price_history table
  want: {scenario: B}
- body: Rename `userName` to `username` in the public REST API
  want: {scenario: C}
- body: Can GET /orders return a paginated object rather than an array? Existing clients would need changes.
  want: {scenario: C}
- body: Time to get off Django 3.2 and onto 5.0
  want: {scenario: E}
- body: Let's update our npm packages, they're two years old
  want: {scenario: E}
- body: Let's start a new internal tool for on-call scheduling, in its own repo
  want: {scenario: Greenfield}
- body: Could we move our CI from Jenkins over to Buildkite?
  want: {scenario: Migration}
- body: Switch the frontend from AngularJS to Vue
  want: {scenario: Migration}
- body: Send SMS reminders with Twilio
  want: {scenario: Integration}
- body: Would be great if invoices showed up in Xero automatically
  want: {scenario: Integration}
- body: Add a new project button to the dashboard
  want: {scenario: none}
- body: Let people move cards from one board to another
  want: {scenario: none}
- body: Someone on Slack asked for keyboard shortcuts
  want: {scenario: none}
- body: Increase the upload limit from 5 to 20 MB
  want: {scenario: none, question: ''}
- body: I want to add some gamification
  want: {question: ~gamification, spec: ''}
- body: can we do something about onboarding?
  want: {question: ~onboarding, spec: ''}
- body: What if we add an export?
  asked: "?"
  answer: CSV of the current table view. It's a single function in export.ts.
  want: {profile: TRIVIAL, spec: ~CSV}
- body: Can we have favourites?
  asked: "?"
  answer: A star on each product, saved per account, so we need a favourites table and two endpoints.
  want: {profile: STANDARD, scenario: B}
- body: Let's add reminders
  asked: "?"
  answer: An email 24 hours before each booking.
  want: {spec: ~24 hours, question: ''}
- body: Add a `GET /api/version` endpoint that returns the git SHA as JSON.
  want: {question: '', spec: ~/api/version}
- body: Remember the last selected warehouse in local storage and preselect it on the next visit.
  want: {question: ''}
- body: Make email nullable in the accounts table
  want: {scenario: B}
- body: Change the id in API responses from an integer to a UUID string
  want: {scenario: C}
- body: Remove support for API v1
  want: {scenario: C}
- body: Upgrade Spring Boot 2.7 to 3.2
  want: {scenario: E}
- body: We should get on the latest Node LTS
  want: {scenario: E}
- body: Create a new notifications microservice
  want: {scenario: Greenfield}
- body: Move file storage from local disk to S3
  want: {scenario: Migration}
- body: Let's ditch Heroku and go to Fly.io
  want: {scenario: Migration}
- body: Add Google Calendar sync for bookings
  want: {scenario: Integration}
- body: Can we post deploy results to a Slack channel?
  want: {scenario: Integration}
- body: Could we show a table of recent logins on the security page?
  want: {scenario: none}
- body: Add a guide on how to migrate from Jest to our runner
  want: {scenario: none}
- body: Let admins switch the report from weekly to monthly
  want: {scenario: none}
- body: can we add social features?
  want: {question: ~social, spec: ''}
- body: What if customers could schedule deliveries?
  want: {question: ~schedule}
- body: I want to let users customise the dashboard
  asked: "?"
  answer: They can reorder the widgets by dragging. Saved in localStorage, only Dashboard.tsx changes.
  want: {profile: TRIVIAL, spec: ~reorder the widgets}
- body: Can we add tags?
  asked: "?"
  answer: Tags on tickets, shared by the whole team. We'd need a tags table, an API and UI.
  want: {profile: STANDARD, scenario: B}
- body: Add a 'Remember me' checkbox to the login page that keeps the session for 30 days.
  want: {question: '', profile: PATCH}
- body: Disable the Submit button while the form is saving.
  want: {question: ''}
- body: Add a `last_login_at` timestamp column to `users`
  want: {scenario: B}
- body: Drop the old sessions table
  want: {scenario: B}
- body: Let's make `currency` a required parameter of POST /payments. Callers that omit it will get a 400.
  want: {scenario: C}
- body: Bump Go to 1.23
  want: {scenario: E}
- body: Can we upgrade Postgres from 12 to 16?
  want: {scenario: E}
- body: We need a customer portal, built from the ground up
  want: {scenario: Greenfield}
- body: Let's switch our email provider from Mailgun to SES
  want: {scenario: Migration}
- body: Port the admin backend from PHP to Go
  want: {scenario: Migration}
- body: What if we created a Jira ticket for each escalated chat?
  want: {scenario: Integration}
- body: Add a zoom control to the map
  want: {scenario: none}
- body: Remove the Beta badge from the API docs page
  want: {scenario: none}
- body: Move the date helpers to a shared folder
  want: {scenario: none}
- title: Support single-file bundles
  body: Today `bundle` accepts only a folder with 2 entries.
  want: {never: TRIVIAL}
- body: Custom headers should only be accepted if the sender is known.
  want: {never: when the sender is known}
- body: Can we add a way for users to give feedback?
  want: {question: ~feedback, spec: ''}
- body: what if we add a mobile app
  want: {question: ~mobile}
- body: Can we add bulk actions?
  asked: "?"
  answer: Just bulk delete on the contacts list, up to 100 at a time.
  want: {profile: PATCH, spec: ~100}
- body: "Add a tooltip saying \"Archived\" to the grey icon in the project list."
  want: {question: '', profile: TRIVIAL}
- body: We need to add a status enum column to the shipments table and backfill it
  want: {scenario: B}
- body: Change the date format in all API responses to ISO 8601. This breaks older mobile clients.
  want: {scenario: C}
- body: Update lodash to 4.17.21
  want: {scenario: E}
- body: I want to create a brand-new CLI from scratch for our API
  want: {scenario: Greenfield}
- body: Migrate authentication from our own login to Auth0
  want: {scenario: Migration}
- body: Let's move off MongoDB
  want: {scenario: Migration}
- body: Sync contacts with Mailchimp every night
  want: {scenario: Integration}
- body: Use the OpenWeather API to show a forecast on trips
  want: {scenario: Integration}
- body: Let users rename their workspace
  want: {scenario: none}
- body: Update the footer year to 2027
  want: {scenario: none}
- title: Lazy `Grid.rows` and `Grid.columns`
  want: {never: new test}
- title: Rewrite how `Planner` picks an index in `plan.go`
  want: {never: existing tests}
- body: Any advice would be appreciated.
  want: {never: Given}
- body: I'd like to request support for nested folders.
  want: {never: try to request}
- title: Add a `strict` option to `Loader`
  body: It should reject unknown keys in `load()`. This is a non-trivial amount of work.
  want: {profile: STANDARD}
- body: what if customers could gift a subscription to a friend
  want: {scenario: none, question: "~?", spec: "", route: Explorer}
- body: Could we push new leads into HubSpot automatically?
  want: {scenario: Integration, question: "~?"}
- body: Add a nullable `archived_at` column to the projects table and hide archived projects from the sidebar.
  want: {scenario: B, profile: STANDARD, risk: HIGH, question: ""}
- body: I want to move our background jobs off Sidekiq and onto Temporal
  want: {scenario: Migration, route: migration-planner, risk: HIGH}
- body: Let's spin up a brand new partner portal, nothing exists yet
  want: {scenario: Greenfield, route: greenfield-scaffold}
- body: Change the footer copyright year to 2026 in Footer.tsx
  want: {scenario: none, profile: TRIVIAL, question: "", scope_hints: [Footer.tsx]}
- body: can we get onto React 19? we're still on 17
  want: {scenario: E}
- body: it'd be cool to have keyboard shortcuts
  answer: Only j and k to move through the inbox list. It's all in InboxList.vue and useHotkeys.ts.
  want: {scenario: none, profile: PATCH, question: "", spec: ~inbox list, scope_hints: ~useHotkeys.ts}
- body: Would be great if people could sign contracts through DocuSign without leaving the app
  want: {scenario: Integration, route: Explorer}
- body: Thinking we should ditch MongoDB for Postgres at some point
  want: {scenario: Migration, route: migration-planner}
- body: Time to upgrade Django to the 5.x LTS
  want: {scenario: E}
- body: Can we make amounts in the API strings instead of numbers? It would break current SDKs so probably a v3 thing.
  want: {scenario: C, risk: HIGH}
- body: I'd like to prototype a standalone CLI for our customers in a new repo
  want: {scenario: Greenfield, route: greenfield-scaffold}
- body: Add a 'Copy link' button next to the Share button on the document page. Clicking it copies the URL and shows a toast.
  want: {scenario: none, question: "", profile: PATCH, spec: ~Copy link, open_questions: []}
- body: we should do something about onboarding
  want: {scenario: none, question: "~?", spec: "", profile: STANDARD}
- body: can we let users mute a thread
  answer: Yes per user, and we'd need to keep a muted_threads table for that.
  want: {scenario: B, profile: STANDARD, question: ""}
- body: Make the empty state friendlier?
  answer: Just swap the sentence for 'Nothing here yet'.
  want: {scenario: none, profile: TRIVIAL, spec: ~Nothing here yet}
- body: Store each user's preferred language on the users table so emails can use it
  want: {scenario: B}
- body: any appetite for showing Zendesk tickets on the customer profile?
  want: {scenario: Integration, question: "~?"}
- body: What if we rewrote the admin panel from AngularJS to React?
  want: {scenario: Migration, route: migration-planner}
- body: I want to split full_name into first_name and last_name in the database
  want: {scenario: B, risk: HIGH}
- body: Can we rename the `user` field to `account` in all v2 API responses?
  want: {scenario: C}
- body: Node 18 goes EOL soon, shall we move to 22?
  want: {scenario: E}
- body: we need an internal tool for managing feature flags, starting from a blank slate
  want: {scenario: Greenfield}
- body: Increase the session timeout from 30 to 60 minutes in config/session.php
  want: {scenario: none, profile: TRIVIAL, question: ""}
- body: maybe some kind of leaderboard?
  want: {scenario: none, question: "~?", spec: ""}
- body: can we sort the projects list?
  answer: By last updated, newest first. Front end only, the API already returns the date.
  want: {scenario: none, profile: PATCH, spec: ~last updated, question: ""}
- body: Let people move cards from one board to another
  want: {scenario: none}
- body: I want to add two-factor authentication
  want: {scenario: none, question: ~factor, spec: ""}
- body: Can we let customers pay with Apple Pay?
  want: {scenario: Integration}
- body: what if we moved image storage from local disk to S3
  want: {scenario: Migration}
- body: We could build a mobile app for field technicians from scratch
  want: {scenario: Greenfield, risk: HIGH}
- body: Can we update Spring Boot to 3.3?
  want: {scenario: E}
- body: Let's remove the deprecated /v1/export endpoint
  want: {scenario: C}
- body: Can we add tags to documents?
  answer: Free-form tags, many per document. That means a tags table and a join table, plus a filter in the sidebar.
  want: {scenario: B, profile: STANDARD, spec: ~Free-form tags}
- body: what if the logo linked to the home page
  answer: yes just wrap it in a link in Header.jsx
  want: {scenario: none, profile: TRIVIAL, scope_hints: [Header.jsx]}
- body: Show the number of unread messages in the browser tab title, like '(3) Inbox', and clear it when the inbox is opened.
  want: {scenario: none, question: "", spec: ~unread messages}
- body: I'd love a way to duplicate a project
  answer: A Duplicate item in the project menu that copies name and settings, no tasks. One new endpoint and the menu change.
  want: {scenario: none, profile: PATCH, question: ""}
- body: Could we mirror our issues into Linear?
  want: {scenario: Integration}
- body: It would be nice to get a Slack ping when a deploy finishes
  want: {scenario: Integration}
- body: Let's support logging in with Google
  want: {scenario: Integration}
- body: we should hook the app up to the customer's ERP
  want: {scenario: Integration}
- body: Pull exchange rates from the ECB feed each day
  want: {scenario: Integration}
- body: Someone in Slack asked for a bigger font option
  want: {scenario: none}
- body: I want to get off Heroku
  want: {scenario: Migration}
- body: Should we go from REST to GraphQL for the mobile API?
  want: {scenario: Migration}
- body: Let's replace Moment with date-fns
  want: {scenario: Migration}
- body: Port the build scripts from Bash to Python
  want: {scenario: Migration}
- body: Can we move the save button from the top to the bottom?
  want: {scenario: none}
- body: Convert the codebase to TypeScript
  want: {scenario: Migration}
- body: Orders need a new status column in the DB
  want: {scenario: B}
- body: Change the id type of the events table to bigint
  want: {scenario: B}
- body: Let's drop the unused fax column from customers
  want: {scenario: B}
- body: Add a column to the orders list showing the courier
  want: {scenario: none}
- body: Change the pagination in the public API from offsets to cursors
  want: {scenario: C}
- body: Make the `email` parameter required on POST /signup
  want: {scenario: C}
- body: Stop supporting API keys in the query string, clients must send a header
  want: {scenario: C}
- body: Add an optional `locale` field to the API response
  want: {scenario: none}
- body: Bump Go to 1.24
  want: {scenario: E}
- body: We're three majors behind on Rails, let's catch up
  want: {scenario: E}
- body: Update all npm dependencies
  want: {scenario: E}
- body: Move to Python 3.13
  want: {scenario: E}
- body: Let users upgrade to the Pro plan from the settings page
  want: {scenario: none}
- body: I want to start a new side project, a status page service
  want: {scenario: Greenfield}
- body: Create a new microservice for sending notifications
  want: {scenario: Greenfield}
- body: We have nothing for vendor onboarding today, let's build the app from zero
  want: {scenario: Greenfield}
- body: Create a new report for churn
  want: {scenario: none}
- body: Fix the typo in the welcome email subject
  want: {scenario: none, profile: TRIVIAL}
- body: can we show prices with VAT
  answer: Only on the product card, it's one component.
  want: {scenario: none, profile: TRIVIAL}
- body: can we have reminders
  answer: Email and SMS, configurable per user, with a scheduler and a settings page.
  want: {scenario: none, profile: STANDARD}
- body: add a print view?
  answer: A print stylesheet and a button on the invoice page, two files.
  want: {scenario: none, profile: PATCH}
- body: could search be smarter
  answer: It should handle typos and synonyms across products, orders and help articles.
  want: {scenario: none, profile: STANDARD}
- body: I want a character counter
  answer: Under the bio field in the profile form. Nothing on the server.
  want: {scenario: none, profile: PATCH}
- body: What if teachers could schedule announcements ahead of time?
  want: {scenario: none, question: "~?", spec: "", intent: Change}
- body: can we sync contacts with Mailchimp
  want: {scenario: Integration}
- body: I think it's time we left Jenkins and used GitHub Actions
  want: {scenario: Migration}
- body: We should keep a history of price changes, probably a price_history table
  want: {scenario: B}
- body: Upgrade Postgres from 13 to 16
  want: {scenario: E}
- body: Let's return errors as RFC 7807 objects across the API. Clients parsing the old format will need to adapt.
  want: {scenario: C}
- body: Add a --dry-run flag to the cleanup command that prints what would be deleted
  want: {scenario: none, question: "", profile: PATCH}
- body: we need better reporting
  answer: Start with one weekly email to managers listing overdue tasks. It needs a new job, a template, a preference and the unsubscribe handling.
  want: {scenario: none, profile: STANDARD, spec: ~weekly email}
- body: I wish I could undo sending a message
  want: {scenario: none, question: "~?", spec: ""}
- body: Could our invoices flow into QuickBooks automatically?
  want: {scenario: Integration}
- body: Let's move the docs site from Jekyll to Docusaurus
  want: {scenario: Migration}
- body: What about a completely new self-service portal for resellers?
  want: {scenario: Greenfield}
- body: Can we make `phone` nullable on the customers table?
  want: {scenario: B}
- body: Could we bump the AWS SDK to v3?
  want: {scenario: E}
- body: Rename the "Submit" button to "Send" on the contact form
  want: {scenario: none, profile: TRIVIAL, question: ""}
- body: can we add filters
  answer: Status and assignee dropdowns on the tickets list. The endpoint already accepts both.
  want: {scenario: none, profile: PATCH, spec: ~dropdowns}
- body: Add a Copy button next to the Share button on the document page. Clicking it copies the URL and shows a toast.
  want: {ac_candidates: "~document page. Clicking it copies"}
- body: Bump Go to 1.24
  want: {scenario: E, question: "", open_questions: []}
- body: Can we add a way for users to follow each other?
  want: {scenario: none, question: "~?", spec: "", route: Explorer}
- body: I want to send order updates over WhatsApp
  want: {scenario: Integration}
- body: What if we switched our queue from RabbitMQ to Kafka?
  want: {scenario: Migration, route: migration-planner}
- body: Let's build a separate analytics service from the ground up
  want: {scenario: Greenfield, route: greenfield-scaffold}
- body: We'd need to add a `timezone` column to the users table so reminders arrive at the right hour
  want: {scenario: B, risk: HIGH}
- body: Can we get rid of the XML responses in the public API?
  want: {scenario: C}
- body: It's time we updated Angular to 18
  want: {scenario: E}
- body: can we warn before deleting
  answer: Just a confirm dialog on the Delete button in the file list.
  want: {scenario: none, profile: PATCH, spec: ~confirm dialog, question: ""}
- body: Could we post a message in Microsoft Teams when a build fails?
  want: {scenario: Integration}
- body: Let customers book through Google Calendar
  want: {scenario: Integration}
- body: Add Stripe as a payment option
  want: {scenario: Integration}
- body: We should talk to the warehouse's WMS over their SOAP API
  want: {scenario: Integration}
- body: Can we use Twilio for the verification codes?
  want: {scenario: Integration}
- body: I'd like Salesforce opportunities to show up in the sidebar
  want: {scenario: Integration}
- body: Make our search feel more like Notion's
  want: {scenario: none}
- body: How about migrating to Vite?
  want: {scenario: Migration}
- body: We need to get our files out of Dropbox and into S3
  want: {scenario: Migration}
- body: Switch the mobile app over to Flutter
  want: {scenario: Migration}
- body: Let's retire the old PHP monolith in favour of the new Go services
  want: {scenario: Migration}
- body: Can we swap SendGrid for SES?
  want: {scenario: Migration}
- body: Move everything from our own servers to the cloud
  want: {scenario: Migration}
- body: Could we transition from Auth0 to an in-house login?
  want: {scenario: Migration}
- body: Rename the `cust_no` column to `customer_id`
  want: {scenario: B}
- body: We need a table to track login attempts
  want: {scenario: B}
- body: Let's make email unique in the users table
  want: {scenario: B}
- body: Can we store addresses separately from orders? It'd need a schema change.
  want: {scenario: B}
- body: Add a deleted_at timestamp to every table for soft deletes
  want: {scenario: B}
- body: Change `price` from a float to integer cents in the API
  want: {scenario: C}
- body: Let's deprecate and remove the v1 endpoints
  want: {scenario: C}
- body: We want to change the webhook payload format
  want: {scenario: C}
- body: Require an API version header on all requests, rejecting clients that omit it
  want: {scenario: C}
- body: Add a new GET /v1/teams endpoint
  want: {scenario: none}
- body: Can we go to Java 21?
  want: {scenario: E}
- body: Our lodash is ancient, please update it
  want: {scenario: E}
- body: Upgrade to the latest Next.js
  want: {scenario: E}
- body: Let's update the pricing page copy
  want: {scenario: none}
- body: Kubernetes 1.27 is going out of support, we need to upgrade the clusters
  want: {scenario: E}
- body: I want to make a brand-new app for couriers
  want: {scenario: Greenfield}
- body: "We're starting a new project: a B2B ordering portal"
  want: {scenario: Greenfield}
- body: Let's bootstrap a repo for the design system
  want: {scenario: Greenfield}
- body: Build a new settings page
  want: {scenario: none}
- title: Implement a camera view
  body: |
    h3. Test Case
    # Run the application and tap the shutter
  want: {never: must run the application}
- body: For dense maps (e.g. segmentation) the pooling operators should have the option to define holes in the kernel.
  want: {ac_candidates: ~the pooling operators should have the option}
- body: what about a tutorial on batch normalization
  want: {never: how many items}
- body: What if we had a referral program?
  want: {scenario: none, question: "~?", spec: "", route: Explorer}
- body: Can we pipe support emails into Freshdesk?
  want: {scenario: Integration}
- body: I want to move us from Bitbucket to GitLab
  want: {scenario: Migration, route: migration-planner}
- body: We should create a new standalone billing app, there's no code for it yet
  want: {scenario: Greenfield, route: greenfield-scaffold}
- body: Can we add a `priority` column to the tickets table?
  want: {scenario: B, risk: HIGH}
- body: Let's stop returning the `password_hint` field from the users API, even though some clients read it
  want: {scenario: C}
- body: Can we upgrade TypeScript to 5.6?
  want: {scenario: E}
- body: can we remember the last used tab
  answer: Yes, in localStorage. It's a small change in Tabs.tsx.
  want: {scenario: none, profile: TRIVIAL, spec: ~localStorage, question: ""}
- title: Suggest the binding site in the error message
  body: "It would be good if the error message suggested a binding site; e.g.:"
  want: {never: "; e.g”"}
- body: I would like utilizing the module field and surfacing it in the sidebar
  want: {never: they find utilizing}
# Where a guess is unsafe, the field is unknown and the criterion a quotation.
- title: Support recurring shift and leave templates
  want: {never: a tester checks}
- title: "Add #[frozen] to skip checks"
  want: {ac_candidates: []}
- title: Add seat picker
  want: {ac_candidates: []}
- body: "+1 for a seat picker on the booking page"
  want: {ac_candidates: ~“+1 for}
- body: We need to support paging when listing rooms same as we do for desks
  want: {never: "same,"}
- title: Lazy seat maps
  body: "Maps are large. Maybe we could also cache the seat maps. Right now users can only wait.\n\n```\nx = 1\n```\n\n## Proposal\nSee the earlier prototype.\n\nWe should load seat maps on demand."
  want: {ac_candidates: ~“We should load seat maps on demand”, never: prototype}
- title: Nested seat groups
  body: In the old release you could group seats, but that feature is missing now.
  want: {never: does what was asked}
- title: Closures as first class values
  body: "Each function takes a flag today. The log shows it.\n\n```\nx = 1\n```"
  want: {profile: STANDARD}
- title: Allow overriding the default tooltip delay
  body: "It is fixed at 300 ms.\n\n```\nx = 1\n```"
  want: {never: TRIVIAL}
- title: Typed search attributes
  want: {question: ~one real case}
- title: Faster seat maps
  body: "Maps are large.\n\nThey load late.\n\nThey block the page.\n\nAlternatively it would be a breaking change.\n\n```\nx = 1\n```"
  want: {scenario: none}
- title: Welcome tour
  body: It would be helpful to new guests, if there was a short tour.
  want: {never: “new guests}
- body: "Add hold, release and transfer operations for booked seats to the public\nAPI of the venue."
  want: {ac_candidates: ~API of the venue}
- title: Add example
  want: {never: offers}
- title: Track pickers and tag pickers do not share a style
  want: {never: the product must}
- body: It would be nice to have a notification widget
  want: {never: channel}
- title: Show sizes in weekly reports
  want: {never: which figures}
- title: We need a way to export statistics
  want: {question: ~which file format}
