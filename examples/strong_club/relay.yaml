# After a positive response, the next bid up asks for controls: an ace is two and a king one.
# It is a convention and not a chapter, so that the natural rebids cannot use its bid.
kind: convention
name: Control relay
over: [positive]

define:
  slam_values: controls + partner.controls.min >= 10  # of the twelve in the pack

sections:
  - title: The control relay
    after: positive
    rules:
      - call: step 1
        when: 20+ hcp
        says: Relay, {hcp} HCP. How many controls?
        tags: [relay]
        artificial: true

  - title: Answers to the relay
    after: relay
    rules:
      - call: step 1
        when: controls <= 2
        says: At most two controls
        tags: [controls]
        artificial: true
      - call: step 2
        when: controls == 3
        says: Three controls
        tags: [controls]
        artificial: true
      - call: step 3
        when: controls == 4
        says: Four controls
        tags: [controls]
        artificial: true
      - call: step 4
        says: Five or more controls
        tags: [controls]
        artificial: true

  - title: Opener places the contract
    after: relay controls
    rules:
      - call: 6x
        for: {x: reversed(suits)}
        when: slam_values and length(x) + partner.length(x).min >= 8
        says: To play
      - call: 6NT
        when: slam_values and semi_balanced and hcp + partner.hcp.min >= 31
        says: To play
      - call: 4M
        for: {M: [S, H]}
        when: length(M) + partner.length(M).min >= 8
        says: To play
      - call: cheapest x
        for: {x: reversed(suits)}
        when: 5+ x and longest(x) and call < 3NT
        says: Five or more {x}
      - call: 3NT
        says: To play
