# yaml-language-server: $schema=../sheet.schema.json
# A stored sheet may drop this title. Its rule is now one of the doubler's rebids over notrump.
sections:
  - title: The doubler takes out 1NT
