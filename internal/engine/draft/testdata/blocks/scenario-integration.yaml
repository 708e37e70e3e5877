type: idea
body: Can we integrate with Salesforce?
