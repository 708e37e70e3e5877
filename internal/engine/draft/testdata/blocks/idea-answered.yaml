type: idea
body: Can we add an export for orders?
answer: CSV only. The file should hold the rows that the filter shows.
