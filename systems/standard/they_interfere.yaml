# yaml-language-server: $schema=../sheet.schema.json
# They overcall or double our opening of one in a suit.
include: [interference.yaml, contested_rebids.yaml]
