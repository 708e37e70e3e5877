type: question
body: How does `OrderService` pick a warehouse?
