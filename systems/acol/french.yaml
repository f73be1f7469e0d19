# yaml-language-server: $schema=../sheet.schema.json
# What Acol's own chapters say, in French.
translate:
  fr: {}
