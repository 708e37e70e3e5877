- title: "PRD: Team billing"
  body: |
    ## Background
    Customers must currently email us for invoices.

    ## Requirements
    1. Admins must be able to create an invoice.
    2. The system should email the invoice when it is created.
    3. Admins may export invoices as CSV.

    ## Non-goals
    - We must not build tax reporting.
  want: {units: 3, priorities: [must, should, could], nouns: [invoice, invoice, invoices], depends: [[], [1], [1]], order: [1, 2, 3], conflicts: [], profile: STANDARD, route: task-decomposition-guide, invoke: [product-manager-expert], intent: Change, scenario: none}
- body: |
    Password reset spec

    Overview
    People forget passwords and write to support.

    Requirements
    The reset link must expire after 30 minutes.
    Users must be able to request a reset link by email.
    The reset link must expire after 24 hours.
    The new password must have at least 12 characters.

    Out of scope
    SMS must wait for next year.
  want: {units: 4, conflicts: [[1, 3]], profile: STANDARD}
- body: |
    # Marketplace
    | ID | Requirement | Priority | Depends on |
    |----|-------------|----------|------------|
    | FR-1 | Buyers can pay for a listing | P1 | FR-2, FR-3 |
    | FR-2 | Sellers can publish a listing | P0 | FR-3 |
    | FR-3 | Visitors can register an account | P0 | - |
    | FR-4 | Buyers can rate a seller | P2 | FR-1 |
    | FR-5 | Admins can ban a seller | P1 | |
  want: {units: 5, order: [3, 2, 1, 5, 4], priorities: [should, must, must, could, should], profile: EPIC, cycles: []}
- body: |
    ## User stories
    - As a shopper, I want to save items to a wishlist so that I can buy them later.
    - As a shopper, I want to share my wishlist so that friends can see it.
  want: {units: 2, profile: STANDARD, ac_candidates: "~Given I am a shopper, when I save items to a wishlist, then I can buy them later"}
- body: |
    Requirements:
    R1: The importer must parse the feed. Depends on R3.
    R2: The scheduler must trigger the run (depends on R1).
    R3: The validator must check the schedule. Depends on R2.
  want: {units: 3, cycles: [[1, 2, 3]], order: [1, 2, 3]}
- body: |
    ## Requirements
    - The system must retain audit logs indefinitely.
    - The system must delete audit logs after 90 days.
    - Users can create projects.
    - Users can delete projects.
  want: {units: 4, conflicts: [[1, 2]]}
- body: |
    ## Features
    - Users must log in with a password
    - Customers can pay invoices online
    - Managers can view a sales dashboard
  want: {units: 3, profile: EPIC}
- body: We are building a booking tool. Guests must be able to book a room. The system must send a confirmation email. Hosts should be able to block dates. Guests should be able to cancel a booking. Hosts must be able to set a price. Last year we used spreadsheets.
  want: {units: 5, profile: EPIC}
- body: |
    ## Requirements
    1. Users can delete their comments.
    2. Comments must never be deleted.
    3. Free accounts can upload up to 5 files.
    4. Paid accounts can upload up to 50 files.
  want: {conflicts: [[1, 2]]}
- body: |
    ## Requirements
    1. Admins can edit prices.
    2. Guests cannot edit prices.
    3. Uploads must be limited to 10 MB.
    4. Users can upload files of up to 25 MB.
  want: {conflicts: [[3, 4]]}
- body: |
    1. Summary
    A greenfield app for tracking plants.

    2. Functional Requirements
    • Add a plant with a photo
    • Send a watering reminder
    • Show a growth chart

    3. Non-Goals
    • Selling plants
  want: {units: 3, scenario: Greenfield, route: greenfield-scaffold, risk: HIGH}
- body: |
    # Reports
    ## Must have
    - Export a report as PDF
    ## Nice to have
    - Schedule a report
    ## Open questions
    - Should we support Excel?
  want: {units: 2, priorities: [must, could]}
- body: |
    ## Requirements
    1. Send the weekly digest. Requires 2.
    2. Store each subscriber's topics.
    3. Lock the account after 3 failed attempts.
  want: {depends: [[2], [], []], order: [2, 1, 3]}
- body: |
    ## Requirements
    ### FR-1: Sign-up page
    Visitors must be able to sign up with an email address.
    - Email input
    - Submit button
    ### FR-2: Welcome email
    **Priority:** Low
    **Depends on:** FR-1
  want: {units: 2, depends: [[], [1]], priorities: [must, could]}
- body: |
    ## Requirements
    - Checkout must allow guest orders.
    - Checkout must block guest orders.
    - The cart must show the tax.
    - The cart must hide the tax.
  want: {conflicts: [[1, 2], [3, 4]]}
- body: |
    ## Goal
    Migrate billing from Chargify to Stripe.
    ## Requirements
    - Existing subscriptions must keep their renewal date.
    - Refunds depend on the payment ledger.
    - Build a payment ledger.
  want: {scenario: Migration, route: migration-planner, depends: [[], [3], []]}
- body: |
    ## Requirements
    - Sessions must expire after 15 minutes of inactivity.
    - Users stay signed in, and sessions must last 30 days.
    - Passwords must be at least 8 characters.
    - Passwords must be at most 64 characters.
  want: {conflicts: [[1, 2]]}
- body: |
    PRD: Saved searches

    Problem
    Users must retype the same query every day.

    Goals
    Make repeat searches quick.

    Requirements
    1) Users can save a search.
    2) Users can rename a saved search.
    3) The system shall email new results for a saved search daily.

    Non-goals
    1) Sharing searches.
  want: {units: 3, depends: [[], [1], [1]], profile: STANDARD}
- body: |
    # Checkout v2
    ## Functional requirements
    - **REQ-001** (P0): The cart shall persist across sessions.
    - **REQ-002** (P2): The cart may show recommendations. Blocked by REQ-001.
    ## Non-functional requirements
    - **REQ-003** (P1): The cart page shall load within 2 seconds.
    - **REQ-004** (P1): The cart page shall load within 5 seconds.
    ## Success metrics
    - Conversion should rise by 5%.
  want: {units: 4, priorities: [must, could, should, should], depends: [[], [1], [], []], conflicts: [[3, 4]]}
- body: |
    User stories

    As an admin I want to deactivate accounts so that former staff lose access.
    As a user, I can change my avatar.
    As an auditor, I need a list of deactivated accounts.
  want: {units: 3, nouns: [accounts, avatar, deactivated accounts]}
- body: |
    ## Requirements
    1. The system must allow users to edit submitted orders.
    2. The system must prevent users from editing submitted orders.
    3. Order history must be public.
    4. Order history must be private.
  want: {conflicts: [[1, 2], [3, 4]]}
- body: |
    ## Requirements
    1. Show the banner when the trial ends.
    2. Hide the banner when the user pays.
    3. Users must be able to enable alerts.
    4. Users must be able to disable alerts.
    5. Search must respond within 200 ms.
    6. Export must finish within 30 seconds.
  want: {conflicts: []}
- body: |
    ## Requirements
    1. Reports require the data warehouse.
    2. The data warehouse must be loaded nightly.
    3. Users must verify their email before they can post a comment.
    4. Users can post a comment.
  want: {depends: [[2], [], [], [3]]}
- body: |
    ## Requirements
    - Guests must not be able to view prices.
    - Guests can view prices.
  want: {conflicts: [[1, 2]]}
- body: "Feature\tPriority\nInvite teammates\tHigh\nRemove teammates\tLow\n"
  want: {units: 2, priorities: [must, could]}
- body: |
    ## Features
    ### Tagging
    Users can tag a note.
    ### Sharing
    Users can share a note by link.
    ## Risks
    We must watch storage costs.
  want: {units: 2}
- body: |
    ## Requirements
    R1. Users must be able to upload a photo.
    R2. The system must generate a thumbnail. This requires R1.
    R3. The gallery must display thumbnails (after R2).
    R4. Photos must be stored for 1 year.
    R5. Photos must be deleted after 30 days.
  want: {units: 5, conflicts: [[4, 5]], order: [1, 2, 3, 4, 5], profile: EPIC}
- body: |
    BACKGROUND
    Support must answer the same questions daily.

    SCOPE
    - Agents must be able to write canned replies
    - Canned replies should support placeholders

    OUT OF SCOPE
    - Agents must be able to translate replies
  want: {units: 2, profile: STANDARD}
- body: |
    ## Requirements
    | # | Requirement | Priority |
    |---|---|---|
    | 1 | The maximum upload size is 10 MB | Must |
    | 2 | The maximum upload size is 50 MB | Should |
  want: {conflicts: [[1, 2]], priorities: [must, should]}
- body: |
    ## Requirements
    - Users can export reports as CSV.
    - Reports must not be exported.
    - Accounts are locked after 3 failed logins.
    - Accounts are locked after 5 failed logins.
  want: {conflicts: [[1, 2], [3, 4]]}
- body: |
    *Requirements*
    • Drivers must see their route
    • Dispatchers should be able to reassign a stop
    *Not doing*
    • Payroll
  want: {units: 2, nouns: [route, stop]}
- body: |
    # Notifications PRD
    ## Overview
    We want to keep users informed.
    ## Requirements
    - The system must send an email when an order ships.
    - Users should be able to mute notifications.
    - Notifications must always be sent, even if muted.
    - The system must not send emails.
    ## Out of scope
    - SMS
  want: {units: 4, conflicts: [[1, 4]], profile: STANDARD}
- body: |
    Feature list:
    1. User registration
    2. Product catalog
    3. Shopping cart (needs product catalog)
    4. Checkout (depends on 1 and 3)
  want: {units: 4, depends: [[], [], [2], [1, 3]], profile: EPIC}
- body: |
    ## User Stories
    **US-1** As a teacher, I want to create a quiz, so that I can test my class.
    **US-2** As a student, I want to take a quiz, so that I get a grade.
  want: {units: 2, depends: [[], [1]], nouns: [quiz, quiz]}
- body: |
    ## Requirements
    1. The API must allow at most 100 requests per minute.
    2. The API must allow at most 1000 requests per minute.
    3. Keys should be rotated yearly (low priority).
  want: {conflicts: [[1, 2]], priorities: [must, must, could]}
- body: |
    Product Requirements: Gift cards

    Background: Customers keep asking for gift cards, and we should catch up with rivals.

    Customers must be able to buy a gift card. Recipients must be able to redeem a gift card at checkout. Gift cards should expire after 12 months. Gift cards must never expire.

    Non-goals: physical cards must not be offered.
  want: {units: 4, conflicts: [[3, 4]]}
- body: |
    ## Requirements
    1. Users can create a workspace.
    2. Owners can invite members to a workspace. Requires #1.
    3. Members can leave a workspace once they have been invited.
  want: {units: 3, order: [1, 2, 3], profile: STANDARD}
- body: |
    ## Requirements
    - Admins must be able to delete user accounts.
    - User accounts must be retained permanently.
  want: {conflicts: [[1, 2]]}
- title: Wishlist PRD
  body: "## Background\nCustomers must currently bookmark products.\n## Requirements\n1. Users can create a wishlist.\n2. Users can share a wishlist by link (depends on 1).\n3. The system should email users when a wishlist item goes on sale.\n## Non-goals\n- Public profiles"
  want: {units: 3, nouns: ~wishlist wishlist, profile: STANDARD}
- title: Uploads spec
  body: "| ID | Requirement | Priority | Depends on |\n|---|---|---|---|\n| R1 | Preview uploaded files | P1 | R2 |\n| R2 | Upload files up to 10 MB | P0 | |\n| R3 | Upload files up to 50 MB | P2 | |"
  want: {units: 3, priorities: '[should must could]', conflicts: '[[2 3]]'}
- title: Stories
  body: "As a shopper, I want to save my card so that I can pay faster.\nAs an admin, I want to refund an order so that I can fix mistakes.\nAs a courier, I want to see my route so that I can plan the day."
  want: {units: 3, nouns: '[card order route]'}
- title: Retention
  body: We have grown a lot this year. The system must keep audit logs for 90 days. Admins should be able to export audit logs. The system must delete audit logs after 30 days.
  want: {units: 3, conflicts: '[[1 3]]', priorities: '[must should must]'}
- title: Checkout PRD
  body: "## Requirements\n- FR-1: Guests must be allowed to check out without an account.\n- FR-2: Guests must not be allowed to check out without an account.\n- FR-3: Send a receipt. Requires FR-4.\n- FR-4: Generate an invoice. Requires FR-3."
  want: {units: 4, conflicts: '[[1 2]]', cycles: '[[3 4]]'}
- title: Comments
  body: "## Must have\n- Authors can edit comments\n- Show comment timestamps\n## Nice to have\n- Hide comment timestamps\n- Emoji reactions\n## Out of scope\n- Threads\n## Success metrics\n- 20% more comments"
  want: {units: 4, conflicts: '[[2 3]]', priorities: '[must must could could]'}
- title: Billing PRD
  body: "## Features\n1. Invoices are emailed to the customer once invoice generation is in place.\n2. Invoice generation runs monthly.\n3. Sessions expire after 15 minutes.\n4. Sessions expire after 60 minutes.\n5. Admins can void an invoice."
  want: {units: 5, profile: EPIC, conflicts: '[[3 4]]', depends: '~[[2] []'}
- title: Search
  body: "### R1: Index products\nThe indexer shall index each product within 5 seconds.\n### R2: Filter by price\nShoppers must be able to filter results by price. Blocked by R1.\n### Risks\n- The cluster may be too small"
  want: {units: 2, depends: '[[] [1]]'}
- title: "PRD: Team invites"
  body: "# Overview\nTeams need a simpler way to grow.\n# Requirements\n* Owners must be able to invite members by email\n* Invitations should expire after 7 days\n* Members may decline an invitation\n* Invitations must never expire\n# Open questions\n* Should guests count?"
  want: {units: 4, priorities: '[must should could must]', conflicts: '[[2 4]]'}
- title: Reporting spec
  body: "| # | Feature | Description | Priority |\n|--|--|--|--|\n| 1 | Export | Export reports as PDF | High |\n| 2 | Schedule | Schedule exports weekly (needs #1) | Medium |\n| 3 | Branding | Add a logo to reports | Low |"
  want: {units: 3, priorities: '[must should could]', depends: '[[] [1] []]'}
- title: Password policy
  body: Passwords must be at least 12 characters. Accounts should lock after 5 failed attempts. Passwords must be at least 8 characters. We will not support SMS login.
  want: {units: 3, conflicts: '[[1 3]]'}
- title: Marketplace
  body: "Requirements:\n1) Sellers can list a product\n2) Buyers can search products\n3) Buyers can pay by card, after 4 is done\n4) Buyers can add a product to the cart\n5) Sellers receive a notification for each sale\n\nNon-goals:\n- Auctions"
  want: {units: 5, profile: EPIC, depends: '~[4]'}
- title: Profiles
  body: "## User stories\n- US-1 As a member I want my profile to be public so that others can find me\n- US-2 As a member I want to upload a photo\n## Requirements\n- Profiles must be private\n- Profiles must be public"
  want: {units: 4, conflicts: '~[3 4]'}
- title: Sync
  body: "1. Build the sync engine (depends on 3)\n2. Build the conflict resolver (depends on 1)\n3. Build the change log (depends on 2)\n4. Add a status icon"
  want: {units: 4, cycles: '[[1 2 3]]'}
- title: Gift cards PRD
  body: "## Goals\n- Grow December revenue\n## Functional requirements\nFR1. Customers shall be able to buy a gift card.\nFR2. Customers shall be able to redeem a gift card at checkout. Depends on FR1.\nFR3. Gift cards shall be valid for 12 months.\nFR4. Gift cards shall be valid for 24 months.\n## Out of scope\nPhysical cards must not be considered."
  want: {units: 4, conflicts: '[[3 4]]', priorities: '[must must must must]', depends: '~[[] [1]'}
- title: Admin console
  body: "As an admin, I want to deactivate a user, so that they lose access.\n\nAs an admin, I want to see a login history, so that I can spot abuse."
  want: {units: 2, nouns: '[user login history]', profile: STANDARD}
- title: Tracking spec
  body: The app must enable location tracking by default. The app must disable location tracking by default. Drivers should receive a weekly summary.
  want: {units: 3, conflicts: '[[1 2]]'}
- title: Returns
  body: "## Requirements\n- [P0] Customers can request a return\n- [P1] Staff can approve a return request\n- [P2] Customers can print a shipping label once the return request is approved\n## Timeline\n- Beta in May"
  want: {units: 3, priorities: '[must should could]', order: '[1 2 3]'}
- title: API limits
  body: "| Req | Description | MoSCoW | Blocked by |\n|-|-|-|-|\n| A1 | Limit each key to 100 requests per minute | Must | A3 |\n| A2 | Limit each key to 500 requests per minute | Should | - |\n| A3 | Issue API keys | Must | - |"
  want: {units: 3, conflicts: '[[1 2]]', order: '[3 1 2]'}
- title: "PRD: Saved searches"
  body: "## Problem\nPeople retype searches.\n## Requirements\n1. Users must be able to save a search.\n2. Users should be able to rename a saved search.\n3. The system must not send alerts for saved searches.\n4. The system must send alerts for saved searches.\n## Non-goals\n- Sharing"
  want: {units: 4, priorities: '[must should must must]', conflicts: '[[3 4]]', profile: STANDARD}
- title: Docs spec
  body: "## Features\n- **Editor**: users can write documents\n- **Comments**: users can comment on documents (requires Editor)\n- **Mentions**: users can mention teammates (requires Comments)"
  want: {units: 3, depends: '[[] [1] [2]]', order: '[1 2 3]'}
- title: Storage PRD
  body: "REQ-1 The maximum file size shall be 25 MB.\nREQ-2 The maximum file size shall be 100 MB.\nREQ-3 Files shall be scanned for viruses before REQ-4.\nREQ-4 Users shall be able to share files."
  want: {units: 4, conflicts: '[[1 2]]', depends: '[[] [] [] [3]]'}
- title: "Product Requirements: Notifications"
  body: "## Background\nUsers miss updates and we should care.\n## Requirements\n- The system must send an email when a task is assigned.\n- Users should be able to mute a project.\n- Digests could be sent weekly.\n## Non-Goals\n- We must not build SMS."
  want: {units: 3, priorities: '[must should could]', profile: STANDARD}
- title: Booking PRD
  body: "1. Guests can cancel a booking up to 24 hours before check-in.\n2. Guests cannot cancel a booking.\n3. Hosts can refund a booking. This depends on requirement 1."
  want: {units: 3, conflicts: '[[1 2]]', depends: '[[] [] [1]]'}
- title: Spec
  body: "| ID | User story |\n|---|---|\n| US1 | As a teacher, I want to create a quiz so that I can test students |\n| US2 | As a student, I want to take a quiz so that I get a grade |"
  want: {units: 2, nouns: '[quiz quiz]', depends: '[[] [1]]'}
- body: "## User stories\n- As a member, I want an expired link to send me to the sign-in page"
  want: {never: I have an expired link}
- body: "- Tracking Issue #: acme/shop#41\n\n## Summary\nThis RFC proposes to hide draft orders from the list."
  want: {units: 1, ac_candidates: ~hide draft orders, never: "shop#41"}
- title: Waitlist spec
  body: |
    ## Why
    Classes fill up and people give up.

    ## Features
    | ID | Requirement | Priority | Depends on |
    |---|---|---|---|
    | W1 | Members can join a waitlist for a full class | High | - |
    | W2 | Notify the first member when a seat opens | High | W1 |
    | W3 | Show waitlist position | Low | W1 |

    ## Out of scope
    - Paid priority
  want: {scenario: none, units: 3, priorities: [must, must, could], depends: [[], [1], [1]], order: [1, 2, 3], conflicts: [], profile: STANDARD}
- body: |
    PRD: Document sharing

    Requirements:
    - Share links must expire after 7 days.
    - Guests must be able to download shared files.
    - Owners should be able to revoke a link.
    - Share links must expire after 30 days.
    - Guests must not download shared files.
  want: {scenario: none, units: 5, conflicts: [[1, 4], [2, 5]], profile: EPIC, priorities: [must, must, should, must, must]}
- body: |
    # Referral programme
    ## User stories
    As a customer, I want a referral code so that I can invite friends.
    As a friend, I want to redeem a referral code at signup so that I get a discount.
    As a marketer, I want to see a report of referrals each week.
    ## Success metrics
    - 10% of signups come from referrals
  want: {scenario: none, units: 3, nouns: ~referral code, order: [1, 2, 3], conflicts: [], route: task-decomposition-guide}
- body: |
    Requirements document: stock
    R1. The system shall reserve stock when an order is placed (needs R3).
    R2. The system shall release reservations after 20 minutes. Blocked by R1.
    R3. The system shall compute availability, which requires R2.
    R4. Staff may adjust stock manually.
  want: {scenario: none, units: 4, cycles: [[1, 2, 3]], priorities: [must, must, must, could]}
- body: |
    ## Overview
    We are replacing our self-hosted Elasticsearch with Algolia for product search.
    ## Must have
    - Index all products nightly
    - Typo-tolerant search
    ## Nice to have
    - Search analytics dashboard
  want: {scenario: Migration, units: 3, priorities: [must, must, could], route: migration-planner}
- body: Spec for account closure. When a user closes their account we must delete their order history. The user should get a confirmation email. For tax reasons we must keep order history. We won't support reopening in this release.
  want: {scenario: none, units: 3, conflicts: [[1, 3]], priorities: [must, should, must]}
- title: "PRD: Gift cards"
  body: |
    ## Goals
    Grow holiday revenue.

    ## Functional requirements
    **FR-1** Customers can buy a gift card for 10 to 500 EUR. (P0)
    **FR-2** Recipients can redeem a gift card at checkout. Depends on FR-1. (P0)
    **FR-3** Recipients can check their balance. (P2)

    ## Open questions
    - Should cards expire?
  want: {scenario: none, units: 3, priorities: [must, must, could], order: [1, 2, 3], conflicts: [], profile: STANDARD}
- body: |
    Feature spec - comments
    1) Users can edit their comments at any time
    2) Comments cannot be edited after they are posted
    3) Moderators can hide a comment
    4) A comment is limited to 500 characters
    5) Comments may be up to 2000 characters long
  want: {scenario: none, units: 5, conflicts: [[1, 2], [4, 5]], profile: EPIC}
- body: |
    # Driver app v1
    This is a new product with no existing code.

    ### Requirements
    - Drivers must sign in with their phone number
    - Drivers must see today's route once they have signed in
    - The app should work offline

    ### Not doing
    - Tips
  want: {scenario: Greenfield, units: 3, route: greenfield-scaffold, priorities: [must, must, should], depends: [[], [1], []]}
- body: |
    ## Scope
    | # | Story | MoSCoW |
    |---|---|---|
    | 1 | As an accountant I want to export invoices to Xero | Must |
    | 2 | As an accountant I want to see the sync status | Should |
    | 3 | As an owner I want a monthly summary | Could |
    | 4 | As an owner I want multi-currency | Won't |
  want: {scenario: Integration, units: 3, priorities: [must, should, could]}
- body: |
    Product requirements: trial flow

    Background: conversion is 3% and should be higher.

    Requirements
    a. Send a reminder 3 days before the trial ends (after b is done)
    b. Record the trial end date at signup
    c. Downgrade the account when the trial ends
  want: {scenario: none, units: 3, order: [2, 1, 3]}
- body: |
    ## Requirements
    1. Uploads must be limited to 25 MB.
    2. The system must scan uploads for viruses before they are stored.
    3. Users must be able to upload files of up to 100 MB.
    4. Admins should be able to view a scan report. This requires #2.
  want: {scenario: none, units: 4, conflicts: [[1, 3]], depends: "~[2]]", profile: STANDARD}
- title: Returns portal requirements
  body: |
    ### Problem
    Returns take 3 emails on average.

    ### Requirements
    #### Customer
    - [ ] Start a return from the order page (must)
    - [ ] Print a prepaid label once a return is started (must)
    - [ ] Track the refund (nice to have)
    #### Warehouse
    - [ ] Mark a return as received (should)

    ### Risks
    - Carriers must agree to the rates
  want: {scenario: none, units: 4, priorities: [must, must, could, should], depends: "~[[] [1]", profile: STANDARD}
- body: |
    PRD - Notification centre

    REQ-001: The system SHALL send a daily digest by email.
    REQ-002: Notifications SHALL be deleted after 30 days.
    REQ-003: Users MAY mute a channel.
    REQ-004: Notifications SHALL be retained for 1 year for audit.
    REQ-005: The digest SHOULD NOT include muted channels (see REQ-003).
  want: {scenario: none, units: 5, conflicts: [[2, 4]], priorities: [must, must, could, must, should], profile: EPIC}
- body: |
    # Usage-based billing
    ## Phase 1
    1. Meter API calls per customer
    2. Show usage on the billing page (requires 1)
    ## Phase 2
    3. Invoice overages through Stripe (requires 1)
    ## Non-goals
    - Prepaid credits
  want: {scenario: Integration, units: 3, depends: [[], [1], [1]]}
- body: |
    We'd like to ship saved searches next quarter. Here is the spec.

    Users need to be able to save a search with a name. They should be able to rename or delete a saved search. We also want a weekly email of new matches. Saved searches must be private to their owner.
  want: {scenario: none, units: 4, nouns: ~search, conflicts: []}
- body: |
    ## User Stories
    - **US1 (P1):** As a teacher, I can create a quiz
    - **US2 (P1):** As a student, I can take a quiz (blocked by US1)
    - **US3 (P2):** As a teacher, I can export grades (blocked by US2, US4)
    - **US4 (P2):** As a teacher, I can grade answers (blocked by US3)
  want: {scenario: none, units: 4, depends: [[], [1], [2, 4], [3]], cycles: [[3, 4]]}
- body: |
    Requirements:
    * New profiles are public by default
    * Profile photos must be square
    * New profiles are private by default
    * Add a `visibility` column to the profiles table
  want: {scenario: B, units: 4, conflicts: [[1, 3]]}
- body: |
    # PRD: Wishlist

    ## Overview
    Shoppers want to save products for later.

    ## Requirements
    1. Users can create a wishlist.
    2. Users can add products to a wishlist.
    3. Users can share a wishlist by link.
    4. Wishlists must never be visible to other people.

    ## Success metrics
    - 15% of users create one
  want: {scenario: none, units: 4, depends: [[], [1], [1], [1]], order: [1, 4, 2, 3], profile: STANDARD, nouns: ~wishlist}
- body: |
    Requirements document - Audit console

    Must:
    - Record every admin action
    - Filter entries by actor and date

    Should:
    - Export entries as CSV

    Could:
    - Alert on unusual activity

    Won't:
    - Edit entries
  want: {scenario: none, units: 4, priorities: [must, must, should, could]}
- title: "Spec: seat-based plans"
  body: |
    | Feature | Description | Priority |
    |---|---|---|
    | Seats | Owners buy seats in packs of 5 | P0 |
    | Invites | Invites are blocked when no seat is free. Needs Seats. | P0 |
    | Reports | Seat usage report | P2 |
    | Downgrade | Owners remove unused seats | P1 |
    | Proration | Changes are prorated | P1 |
  want: {scenario: none, units: 5, profile: EPIC, priorities: [must, must, could, should, should], order: [1, 2, 4, 5, 3]}
- body: |
    ## Requirements
    - The session must time out after 15 minutes of inactivity.
    - Users should stay signed in for 30 days.
    - The app must allow anonymous checkout.
    - The app must require login before checkout.
  want: {scenario: none, units: 4}
- body: |
    User stories

    As an admin I want to deactivate a user so that they lose access.
    Acceptance criteria:
    - The user is signed out everywhere
    - Their content stays

    As an admin I want to reactivate a user so that mistakes can be undone.
  want: {scenario: none, units: 2, profile: STANDARD}
- body: |
    # Move billing from Recurly to Stripe
    ## Requirements
    1. Import all active subscriptions
    2. Switch new signups to Stripe (after 1)
    3. Shut down Recurly (after 1 and 2)
  want: {scenario: Migration, units: 3, depends: [[], [1], [1, 2]]}
- body: |
    # Meeting rooms PRD

    ## Goals
    - Fewer double bookings

    ## Requirements

    ### R1: Book a room
    Employees must be able to book a free room.

    ### R2: Cancel
    Employees should be able to cancel a booking. Depends on R1.

    ### R3: Displays
    Door displays could show the next meeting.
  want: {scenario: none, units: 3, priorities: [must, should, could], depends: [[], [1], []]}
- body: |
    Product spec: coupons

    Features:
    - Admins create coupons with a code and an expiry date
    - Customers apply a coupon in the cart
    - Only one coupon per order
    - Customers can stack up to three coupons per order
  want: {scenario: none, units: 4, conflicts: [[3, 4]], profile: STANDARD}
- body: |
    ## Requirements
    1. The system must email a receipt after each payment.
    2. The system must not send any email to users who opted out.
    3. Receipts must be stored for 7 years.
    4. Receipts must be deleted after 2 years.
    5. Support may resend a receipt.
    6. Users should be able to download receipts.
  want: {scenario: none, units: 6, conflicts: [[3, 4]], profile: EPIC, priorities: [must, must, must, must, could, should]}
- body: |
    PRD

    P0
    - Sign in with email
    - Reset password

    P1
    - Remember this device

    Out of scope
    - Social login
  want: {scenario: none, units: 3, priorities: [must, must, should]}
- body: |
    ## Summary
    Let sellers run auctions.

    ## Requirements
    - A: Sellers can list an auction (depends on C)
    - B: Buyers can bid (depends on A)
    - C: Sellers can verify their identity
  want: {scenario: none, units: 3, order: [3, 1, 2], depends: [[3], [1], []]}
- body: |
    # PRD: Expense approvals

    ## Background
    Approvals happen over email.

    ## User stories
    1. As an employee, I want to submit an expense so that I get reimbursed.
    2. As a manager, I want to approve an expense so that it can be paid.
    3. As finance, I want to export approved expenses so that I can run payroll.

    ## Non-functional requirements
    - Pages must load within 2 seconds.
    - Receipts must be encrypted at rest.
  want: {scenario: none, units: 5, profile: EPIC, conflicts: []}
- body: |
    Spec
    - Orders can be cancelled within 1 hour of purchase.
    - Orders can be cancelled within 24 hours of purchase.
    - Cancelled orders are refunded to the original card.
  want: {scenario: none, units: 3, conflicts: [[1, 2]]}
- body: |
    ## Requirements
    | Req | Description | Depends |
    |---|---|---|
    | 1 | Store device tokens | |
    | 2 | Send push notifications | 1, 3 |
    | 3 | Notification preferences | |
  want: {scenario: none, units: 3, depends: [[], [1, 3], []], order: [1, 3, 2]}
- body: |
    Feature list for the kiosk:
    1. Scan a badge
    2. Print a visitor pass
    3. Notify the host

    Later: face recognition
  want: {scenario: none, units: 3, profile: STANDARD}
- body: |
    ## Requirements
    - The dashboard must show salaries to all employees.
    - The dashboard must hide salaries from all employees.
    - HR should be able to edit a salary.
  want: {scenario: none, units: 3, conflicts: [[1, 2]]}
- body: |
    ## Requirements
    1. Customers must be able to place an order.
    2. Customers must be able to cancel an order.
    3. Placed orders must not be cancelled by customers.
    4. The warehouse should be notified of each order.
  want: {scenario: none, units: 4, conflicts: [[2, 3]]}
- body: |
    # PRD: Team chat
    ## Requirements
    - Messages must be kept forever
    - Messages must be purged after 90 days
    - Users can react with emoji
    ## Non-Goals
    - Video calls
    - Must not replace email
  want: {scenario: none, units: 3, conflicts: [[1, 2]]}
- body: |
    Requirements for the API gateway:
    1. Rate limit must be 100 requests per minute per key.
    2. Keys must be revocable.
    3. The rate limit should be 500 requests per minute per key.
  want: {scenario: none, units: 3, conflicts: [[1, 3]]}
- body: |
    ## Features
    1. **Catalog** – browse products by category
    2. **Cart** – add and remove items. Requires Catalog.
    3. **Checkout** – pay by card. Requires Cart.
    4. **Order history** – list past orders. Requires Checkout.
  want: {scenario: none, units: 4, depends: [[], [1], [2], [3]], order: [1, 2, 3, 4]}
- body: |
    PRD: SSO

    Problem statement
    Enterprise buyers need SSO.

    Requirements
    Admins shall be able to upload SAML metadata.
    Users shall be redirected to their IdP on login.
    The system should provision unknown users automatically.

    Timeline
    Q3
  want: {scenario: none, units: 3, priorities: [must, must, should]}
- body: |
    ## User stories
    - As a shopper I want to save my card so that I can pay faster
    - As a shopper I want to delete a saved card
    - As a support agent I want to see the last four digits of a saved card
  want: {scenario: none, units: 3, depends: [[], [1], [1]], conflicts: []}
- body: |
    ## Requirements
    | ID | Requirement | Priority |
    |--|--|--|
    | F1 | Import must finish before matching starts | Must |
    | F2 | Matching depends on F3 | Must |
    | F3 | Rules editor, depends on F2 | Should |
  want: {scenario: none, units: 3, cycles: [[2, 3]]}
- body: |
    # Loyalty programme

    ## 1. Overview
    We reward repeat buyers.

    ## 2. Requirements
    2.1 Members earn one point per euro
    2.2 Members can redeem points at checkout
    2.3 Points expire after 12 months
    2.4 Points never expire

    ## 3. Out of scope
    Tiers
  want: {scenario: none, units: 4, conflicts: [[3, 4]]}
- body: "Spec: admin tools. Admins must be able to suspend users. Admins should be able to export the user list. Suspended users cannot log in. It would be nice to have bulk actions."
  want: {scenario: none, units: 4, priorities: [must, should, must, could]}
- body: |
    ## Requirements
    - Search must return results within 200ms
    - Search must return results within 2 seconds on mobile
    - Enable autocomplete for all users
    - Disable autocomplete for all users
  want: {scenario: none, units: 4, conflicts: [[3, 4]]}
- body: |
    ## Goal
    Launch in Japan.
    ## Requirements
    1. [P0] Translate checkout into Japanese
    2. [P0] Accept payments in yen
    3. [P1] Send shipping notifications by LINE
    4. [P2] Monthly sales report for the region
  want: {scenario: none, units: 4, priorities: [must, must, should, could], profile: EPIC}
- body: |
    ## Requirements
    1. Send invoices by email. Must come after 2.
    2. Generate invoice PDFs.
    3. Set up the numbering scheme. Needed before 2.
  want: {scenario: none, units: 3, order: [3, 2, 1]}
- body: |
    # PRD: Appointment reminders

    ## Background
    One in five patients misses an appointment.

    ## Requirements
    1. Staff must be able to create a reminder template.
    2. The system must send a reminder 24 hours before an appointment.
    3. Patients should be able to confirm by replying.
    4. Staff may preview a reminder template.

    ## Non-goals
    - Voice calls
  want: {scenario: none, units: 4, priorities: [must, must, should, could], depends: [[], [], [], [1]], profile: STANDARD, route: task-decomposition-guide}
- body: |
    ## User stories
    - As a host, I want to list a property so that guests can find it
    - As a guest, I want to search properties by date
    - As a guest, I want to pay online
    - As a host, I want a payout report
    - As an admin, I want to remove listings
  want: {scenario: none, units: 5, profile: EPIC, conflicts: []}
- body: |
    Requirements document

    FR-1: Passwords must be at least 8 characters.
    FR-2: Accounts must lock after 5 failed attempts.
    FR-3: Passwords must be at least 12 characters.
    FR-4: Admins should be able to unlock accounts (depends on FR-2).
  want: {scenario: none, units: 4, conflicts: [[1, 3]], depends: [[], [], [], [2]]}
- body: |
    ## Scope
    | Feature | Priority | Blocked by |
    |---|---|---|
    | Team spaces | Must | Roles |
    | Roles | Must | Team spaces |
    | Guest access | Could | Roles |
  want: {scenario: none, units: 3, cycles: [[1, 2]], priorities: [must, must, could]}
- body: |
    Spec: drafts
    The editor must save drafts automatically. The editor must not save drafts without the user's action. Drafts should sync between devices.
  want: {scenario: none, units: 3, conflicts: [[1, 2]]}
- body: |
    # Storefront v2
    We are moving from Magento to Shopify.

    ## Requirements
    - Keep all product URLs working
    - Import customer accounts
    - Recreate the discount rules
  want: {scenario: Migration, units: 3, risk: HIGH}
- body: |
    # PRD: Shared calendars

    ## Problem
    Teams can't see each other's availability.

    ## Requirements
    1. Users must be able to create a calendar.
    2. Owners must be able to share a calendar with a teammate.
    3. Viewers should see only free/busy times.
    4. Users could subscribe to public holidays.

    ## Out of scope
    - Room booking
  want: {scenario: none, units: 4, priorities: [must, must, should, could], depends: [[], [1], [], []], profile: STANDARD, route: task-decomposition-guide}
- body: |
    ## User stories
    As a driver, I want to accept a delivery so that I get paid.
    As a driver, I want to upload proof of delivery.
    As a customer, I want to track my delivery.
    As a customer, I want to rate my driver.
    As a dispatcher, I want to reassign a delivery.
    As a dispatcher, I want to see late deliveries.
  want: {scenario: none, units: 6, profile: EPIC, conflicts: []}
- body: |
    Spec: free tier
    - Free accounts must be limited to 3 projects.
    - Free accounts must show ads.
    - Free accounts must be limited to 5 projects.
    - Paid accounts must not show ads.
  want: {scenario: none, units: 4, conflicts: [[1, 3]]}
- body: |
    ## Requirements
    | ID | Requirement | Priority | Depends on |
    |---|---|---|---|
    | R1 | Publish an article | P0 | R2 |
    | R2 | Draft an article | P0 | |
    | R3 | Schedule publication | P1 | R1 |
  want: {scenario: none, units: 3, order: [2, 1, 3], priorities: [must, must, should]}
- body: |
    Requirements for moderation
    1. Reported posts must be removed immediately.
    2. Reported posts must be kept until a moderator reviews them.
    3. Authors should be told why.
  want: {scenario: none, conflicts: [[1, 2]]}
- body: |
    # Accounting sync
    ## Requirements
    - Connect a Xero organisation
    - Push each paid invoice to Xero
    - Show failed syncs to the owner
  want: {scenario: Integration, units: 3}
- body: |
    ## Requirements
    1. Reported posts must be hidden.
    2. Authors should be told why.
    3. Priority customers must be answered first.
  want: {units: 3, priorities: [must, should, must]}
- title: Seat booking
  body: "## Requirements\n- This section should list the owners.\n- Users can book a seat.\n- Users can cancel a booking."
  want: {ac_candidates: "[Given the finished change, when it is tested, then it meets the requirement “Users can book a seat” Given the finished change, when it is tested, then it meets the requirement “Users can cancel a booking”]"}
- title: Seat codes
  body: "## Requirements\n- Ensures that the seat codes can be decoded."
  want: {never: then Ensures}
