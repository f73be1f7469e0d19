# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Bridgeote 36
game: bridgeote
says: Bernard Héron's natural system for belote with 36 cards. Steps of +1, +2 and +3, then the masters in order.

options:
  players:
    default: 4
    says: How many sit at the table

include:
  - bridgeote36/sizes.yaml
  - bridgeote36/counting.yaml
  - bridgeote36/dialogue.yaml
  - bridgeote36/responses.yaml
  - bridgeote36/openings.yaml
  - bridgeote36/capot.yaml
  - bridgeote36/judgement.yaml
  - bridgeote36/french.yaml
