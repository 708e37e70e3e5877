type: prd
body: |
  ## Requirements
  - Guests must be able to book a room.
  - Hosts should be able to block a date.
files: [README.md]
