# yaml-language-server: $schema=../sheet.schema.json
name: Opening bids
include: [standard/strong_openings, standard/weak_openings, standard/five_card_majors]

sections:
  - title: Strong and notrump openings
    after: ""
    rules:
      - call: 3NT
        when: balanced and 25-27 hcp
        says: Balanced, {hcp} HCP
        tags: [notrump, notrump_opening]

examples:
  - {hand: AKQ2.AKJ.KQ8.KJ7, call: 3NT}
