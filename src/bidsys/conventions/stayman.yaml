format: 1
name: Stayman
game: bridge
kind: convention
says: Over notrump, the cheapest club bid asks for a four-card major.
over: [notrump]

options:
  maximum_2nt:
    default: false
    says: Opener answers 2NT with a maximum and no major
  with_slam_values:
    default: true
    says: Responder also asks when a slam is in sight

define:
  maximum: hcp >= me.hcp.max
  game_sure: hcp + partner.hcp.min >= game_total(NT)
  game_possible: hcp + partner.hcp.max >= game_total(NT)

sections:
  - title: Stayman
    after: notrump
    rules:
      - call: cheapest C
        up_to: 3C
        when: >-
          (hearts == 4 or spades == 4) and game_possible
          and (with_slam_values or hcp + partner.hcp.max < slam_total(NT))
        says: Stayman, asking for a four-card major
        tags: [stayman]
        artificial: true
        forcing: round

  - title: Answering Stayman
    after: [stayman, stayman (X)]
    rules:
      - call: cheapest M
        for: {M: [H, S]}      # hearts first, leaving room for spades
        when: length(M) >= 4
        says: Four or more {M}
        tags: [stayman_major]
      - call: 2NT
        when: maximum_2nt and maximum
        says: A maximum with no four-card major
        tags: [stayman_denial]
      - call: cheapest D
        says: No four-card major
        tags: [stayman_denial]
        artificial: true
        forcing: round

