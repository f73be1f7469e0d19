# yaml-language-server: $schema=../sheet.schema.json
# The end of the dialogue, for any number of players: going back to the strain.
name: The dialogue of masters
define:
  # Our last bid showed a master, and must not become the contract. With six, the last to speak sees to it.
  stranded: >-
    ours and strain != trump and (partner.just(master) or me.just(master)) and partner.bids
    and other_partner.last == P

sections:
  - title: Back to the strain
    if: stranded
    rules:
      # Ruling: where the plain return would show all the other masters, a hand with nothing skips a step.
      - call: +2 trump
        when: short_cut
        says: Nothing more to show
        tags: [finished]
      - call: +1 trump
        when: not short_cut
        says: Nothing more to show
        tags: [finished]

examples:
  - {hand: DV97.8.9.DB9, auction: 90S P 100H P, call: 100S}
  - {hand: AB87.AD.T7.R, auction: 90D P 90S X P P, call: 100D}
  # After a master, a player with nothing to add passes, unless he is the last of his team to speak.
  - {options: {players: 6}, hand: 7.7.RV9.7, auction: 90D P 90S P 100H P, call: P}
  - {options: {players: 6}, hand: AR.87.8.8, auction: 90D P 90S P 100H P P P, call: 110D}
