type: performance
body: The orders page has been slow since 2.4.1
