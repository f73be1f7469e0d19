# yaml-language-server: $schema=../sheet.schema.json
# All our bidding when the opponents open.
name: When they open
include:
  - strong_club.yaml
  - gambling.yaml
  - overcalls.yaml
  - balancing.yaml
  - defence.yaml
  - advances.yaml
  - takeout_doubles.yaml
