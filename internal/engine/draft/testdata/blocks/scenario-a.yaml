type: bug
body: Customers can't pay since the deploy. Checkout is down in production.
