# yaml-language-server: $schema=../sheet.schema.json
# They overcall or double our opening of one in a suit.
name: When they interfere
include: [interference.yaml, contested_rebids.yaml]
