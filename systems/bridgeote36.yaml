# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Bridgeote 36
game: bridgeote
says: Bernard Héron's natural system for belote with 36 cards. Steps of +1, +2 and +3, then the masters.

options:
  players:
    default: 4
    says: How many sit at the table

include:
  - bridgeote36/masters.yaml
  - bridgeote36/doubts.yaml
  - {sheet: bridgeote36/sizes.yaml, if: players == 4}
  - {sheet: bridgeote36/counting.yaml, if: players == 4}
  - {sheet: bridgeote36/points.yaml, if: players == 4}
  - {sheet: bridgeote36/dialogue.yaml, if: players == 4}
  - {sheet: bridgeote36/responses.yaml, if: players == 4}
  - {sheet: bridgeote36/openings.yaml, if: players == 4}
  - {sheet: bridgeote36/capot.yaml, if: players == 4}
  - {sheet: bridgeote36/returning.yaml, if: players == 4}
  - {sheet: bridgeote36/judgement.yaml, if: players == 4}
  - {sheet: bridgeote36/competing.yaml, if: players == 4}
  - {sheet: bridgeote36/variants.yaml, if: players != 4}
  - bridgeote36/french.yaml
