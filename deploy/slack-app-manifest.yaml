# Paste this at https://api.slack.com/apps under Create New App, From a manifest.
# It sets the app up for Socket Mode; docs/slack.md has the changes for the Events API.
display_information:
  name: Intake
  description: Sorts reports by type and drafts where to start.
features:
  bot_user:
    display_name: Intake
    always_online: true
  slash_commands:
    - command: /intake
      description: How to talk to Intake
      should_escape: false
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - chat:write
      - commands
      - groups:history
      - reactions:read
settings:
  event_subscriptions:
    bot_events:
      - app_mention
      - app_uninstalled
      - message.channels
      - message.groups
      - reaction_added
      - tokens_revoked
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
