type: signal
body: |
  Traceback (most recent call last):
    File "/srv/shop/billing/charge.py", line 42, in charge
      amount = parse(row)
    File "/usr/lib/python3.12/decimal.py", line 90, in parse
  KeyError: 'price'
files: [billing/charge.py, billing/refund.py]
