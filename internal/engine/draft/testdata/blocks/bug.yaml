type: bug
title: Coupon is not applied at checkout
body: |
  ### Steps to reproduce
  1. Add a book to the cart
  2. Enter the coupon SPRING
  3. Click Pay

  ### Expected behavior
  The total is reduced by the coupon.

  ### Actual behavior
  POST /api/coupons returns 500 every time.
files: [README.md, checkout/coupon.go, checkout/cart.go, search/index.go]
codeowners: /checkout/ @acme/payments
