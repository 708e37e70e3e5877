type: feedback
body: |
  orders/handler.go:42
  This should return 404 when the order is missing.
