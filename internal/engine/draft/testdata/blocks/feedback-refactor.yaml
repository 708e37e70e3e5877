type: feedback
body: The tech lead said we should extract the retry logic from PaymentService, with no behaviour change.
