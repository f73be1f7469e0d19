# yaml-language-server: $schema=../sheet.schema.json
# The range of 1NT, which the opening and opener's notrump rebids follow. A system may give other defaults.
options:
  nt_min:
    default: 15
    says: The least that a 1NT opening shows
  nt_max:
    default: 17
    says: The most that it shows
