type: idea
body: Can we add an export for orders?
