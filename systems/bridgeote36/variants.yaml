# yaml-language-server: $schema=../sheet.schema.json
# The system for three, five and six players: the same steps and the same dialogue, with other holdings,
# another lead and, with three or five, a partner to find. See docs/variants.md.
include:
  - variants/sizes.yaml
  - variants/cards.yaml
  - variants/points.yaml
  - {sheet: variants/closing.yaml, if: players != 6}
  - variants/answers.yaml
  - dialogue.yaml
  - variants/proposals.yaml
  - returning.yaml
  - variants/competing.yaml
  - variants/french.yaml
