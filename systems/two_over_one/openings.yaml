# yaml-language-server: $schema=../sheet.schema.json
# The standard openings, with the rule of 20 unqualified. The gambling 3NT comes before these.
name: Opening bids
include: [standard/strong_openings, standard/weak_openings, standard/five_card_majors]

define:
  opening: opening_in_fourth if seat == 4 else 12+ hcp or 10+ hcp and rule_of_20 and not better_to_preempt

examples:
  - {hand: Q4.82.KQJ74.QJ85, call: 1D}
  - {hand: AQJ63.KJ7.K3.Q74, call: 1NT}
  - {hand: AKQ2.AKJ.KQ8.KJ7, call: 2C}
  - {hand: 84.93.T2.AKQJ752, call: 3NT}
