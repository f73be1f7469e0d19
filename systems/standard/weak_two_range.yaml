# yaml-language-server: $schema=../sheet.schema.json
# The range of a weak two. A system may give other defaults.
# A hand that is worth an opening of one makes that instead.
include: [terms.yaml]

options:
  weak_two_lowest_hcp:
    default: 5
    says: The least that a weak two shows
  weak_two_highest_hcp:
    default: 11
    says: The most that a weak two shows

define:
  weak_two_values: weak_two_lowest_hcp <= hcp <= weak_two_highest_hcp
