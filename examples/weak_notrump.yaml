# yaml-language-server: $schema=../systems/sheet.schema.json
# Stayman, transfers, invitations and opener's notrump rebids follow the new range by themselves.
format: 1
name: SAYC with a weak notrump
extends: sayc
options:
  nt_min: 12
  nt_max: 14
