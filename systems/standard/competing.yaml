# yaml-language-server: $schema=../sheet.schema.json
# Our opening has been doubled for a penalty.
include: [terms.yaml]

sections:
  - title: Our low contract is doubled for a penalty
    after: one_suit:x (X) P (P)
    rules:
      - call: XX
        when: length(x) <= 3 or 4 x and 4 second_length and 4 longest_length
        says: SOS, asking for another suit
        tags: [sos]
        forcing: round

examples:
  - {hand: KJ62.K42.A73.Q62, auction: 1C X P P, call: XX}
  - {hand: AQJ862.K4.K73.74, auction: 1S 2H 2S 3H, call: 3S}
  - {hand: AQJ86.K42.K73.74, auction: 1S 2H 2S 3H, call: P}
