# The made-up history of acme/shop: each report is filed once about each feature.
# It is far more regular than a real one, so Intake's figures on it prove nothing.
areas:
  - label: area/cart
    assignee: cart-dev
    features: [the coupon field, the cart total, the wish list, the quantity picker, the shipping estimate]
  - label: area/payments
    assignee: payments-dev
    features: [the refund form, card verification, the invoice download, the PayPal button, currency conversion]
  - label: area/reports
    assignee: reports-dev
    features: [CSV export, the sales chart, the weekly email, the tax summary, the stock overview]
  - label: area/search
    assignee: search-dev
    features: [autocomplete, the price filter, the search box, result sorting, spelling correction]

reports:
  - label: bug
    title: "{Feature} crashes on empty orders"
    body: "Steps: create an order with no items, then use {feature}. I expected an empty result, but it fails with error 500."
  - label: bug
    title: "{Feature} is broken in Safari"
    body: It does not work.
  - label: bug
    title: "{Feature} shows stale values after signing in"
    body: "Sign out, sign in as someone else and open {feature}. It should show the new account, but it still shows the old one."
  - label: bug
    title: "{Feature} stopped working after the update"
    body: "Since the update, opening {feature} gives a blank page and a TypeError in the console. It worked before."
  - label: bug
    title: "{Feature} garbles accented letters"
    body: "Name a product Café and look at it in {feature}. Expected Café, but it shows Caf??."
  - label: enhancement
    title: "Add a keyboard shortcut for {feature}"
    body: "It would be nice to reach {feature} with one key, so that staff need no mouse. Please add a shortcut, and list it in the help menu next to the others that we already have."
  - label: enhancement
    title: "Let admins customize {feature}"
    body: "Feature request: a setting for the colours and wording of {feature}, so that each shop can match its own brand. Today we have to patch the templates by hand for every release."
  - label: enhancement
    title: "Offer {feature} in the mobile app"
    body: "Most of our customers use phones. It would be great to have {feature} there too, with the same options as on the website, so that they need not switch to a browser."
  - label: question
    title: "How do I turn off {feature}?"
    body: I could not find it in the settings. Is there a way?
  - label: question
    title: "Which role do I need for {feature}?"
    body: Can a guest use it, or only staff?

files:
  shop/cart.py: |
    def apply_coupon(cart, code):
        """Take the coupon's discount off the cart total."""
        cart.total -= cart.coupons[code].discount
  shop/payments.py: |
    def refund(order):
        """Pay an order back to the card that paid for it."""
        return order.card.credit(order.total)
  shop/reports.py: |
    def export_csv(order):
        """Export an order as CSV, one row per item."""
        header = ",".join(order.items[0].keys())
        return [header] + [",".join(item.values()) for item in order.items]
  shop/search.py: |
    def autocomplete(products, prefix):
        """Suggest product names for the search box."""
        return [p.name for p in products if p.name.startswith(prefix)]
