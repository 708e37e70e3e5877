type: chatter
body: Thanks, see you tomorrow
