# yaml-language-server: $schema=../sheet.schema.json
# What SEF's own chapters say, in French.
translate:
  fr: {}
