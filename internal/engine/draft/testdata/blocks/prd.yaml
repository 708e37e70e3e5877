type: prd
title: "PRD: Team invoices"
body: |
  ## Background
  Customers must email us for every invoice today.

  ## Requirements
  1. The system should email the invoice when its payment is due.
  2. Admins must be able to create an invoice.
  3. As an accountant, I want to export invoices as CSV so that I can close the month.
  4. Invoices must be kept for 7 years.
  5. Invoices must be deleted after 90 days.

  ## Non-goals
  - Tax reporting
