type: idea
body: Can we build an inventory service from scratch?
