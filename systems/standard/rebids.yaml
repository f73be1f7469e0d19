# yaml-language-server: $schema=../sheet.schema.json
# The second round after one of a suit, when the opponents stay out.
name: Rebids and invitations
include: [raises.yaml, openers_rebid.yaml, responders_rebid.yaml]
