type: feedback
body: We should remove the /v1/users endpoint. It is a breaking change for old clients.
