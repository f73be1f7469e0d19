# yaml-language-server: $schema=../sheet.schema.json
# A stored sheet may drop these titles. `natural` makes their calls, as it did for a sheet that dropped them.
sections:
  - title: A slam once partner has bid twice
  - title: Competing to the level of the fit
  - title: Partner has bid 3NT
  - title: Partner has shown a major, and wants to be in game
