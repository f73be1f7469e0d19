# yaml-language-server: $schema=../sheet.schema.json
# The last resort of every bridge system: principles, reckoned from the ranges that have been shown.
# Most sections `defer`: they leave alone any call to which the system has given its own meaning.
format: 1
name: Natural
game: bridge
kind: fallback
says: Judgement for the auctions that a system does not spell out.

include:
  - judgement.yaml
  - part_score.yaml
  - first_round.yaml
  - entries.yaml
  - captaincy.yaml
  - slams.yaml
  - games.yaml
  - doubles.yaml
  - competing.yaml
  - partscores.yaml
  - escapes.yaml
  - last_resort.yaml
  - stretching.yaml
  - passes.yaml
  - readings.yaml
  - french.yaml
  - shared_terms.yaml
