# yaml-language-server: $schema=../sheet.schema.json
# The first response to one of a suit. Jacoby 2NT comes before these.
name: Responding to one of a suit
include: [standard/major_raises, strong_responses.yaml, standard/responses]
