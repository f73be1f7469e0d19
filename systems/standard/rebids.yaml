# yaml-language-server: $schema=../sheet.schema.json
# The second round after one of a suit, when the opponents stay out.
include: [raises.yaml, openers_rebid.yaml, responders_rebid.yaml]
