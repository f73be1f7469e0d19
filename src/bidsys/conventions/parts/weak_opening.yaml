# yaml-language-server: $schema=../sheet.schema.json
# The hands for a weak opening at the two level. A system that defines these terms has its own used instead.
replaceable: [opening, light_opening, weak_two]

define:
  opening: 12+ hcp or 10+ hcp and rule_of_20
  light_opening(x): false
  weak_two(x): 6 x and 6-10 hcp and 2+ honours(x) and all(length(M) <= 3 for M in majors if M != x)
