# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Nice Ideas
game: bridge
says: French natural bridge, as the Nice Ideas program bid it in 1985. Four-card majors and strong twos.

options:
  five_card_majors:
    default: false
    says: An opening of 1♥ or 1♠ promises five cards
  strong_2c:
    default: false
    says: 2♣ is the only forcing opening, and 2♦, 2♥ and 2♠ show 20-23
  weak_nt:
    default: false
    says: 1NT shows 13-15, not 16-18
  jacoby:
    default: false
    says: Transfers over a 1NT opening
  limit_2nt:
    default: false
    says: A response of 2NT shows 11-12, not 13-15

replaceable: [nt_min, nt_max, two_nt_min, two_nt_max]

define:
  nt_min: 13 if weak_nt else 16
  nt_max: nt_min + 2
  two_nt_min: 21 if strong_2c else 22
  two_nt_max: 22 if strong_2c else 24

  # What the two hands need together: high cards in notrump, and all points in a suit.
  game_total(x): 25 if x == NT else 27 if x in majors else 29
  slam_total(x): 33 if x == NT else 32
  grand_total(x): 36 if x == NT else 35

include:
  - nice_ideas/terms.yaml
  - nice_ideas/controls.yaml
  - nice_ideas/penalty_doubles.yaml
  - nice_ideas/openings.yaml
  - nice_ideas/responses.yaml
  - nice_ideas/rebids.yaml
  - nice_ideas/notrump.yaml
  - nice_ideas/strong_twos.yaml
  - nice_ideas/notrump_slams.yaml
  - natural/slams.yaml               # here, so that no hand which can count a slam signs off in game
  - nice_ideas/overcalls.yaml
  - nice_ideas/advances.yaml
  - nice_ideas/balancing.yaml
  - nice_ideas/redoubles.yaml
  - nice_ideas/after_a_raise.yaml
  - nice_ideas/shapely_hands.yaml
  - nice_ideas/later_rounds.yaml
  - nice_ideas/leads.yaml
  - nice_ideas/french.yaml
  - nice_ideas/former_titles.yaml
  - gerber
  - sheet: jacoby_transfers
    if: jacoby
    over: [one_notrump_opening]
    options: {minor_relay: true, with_slam_values: false}
  - sheet: stayman
    over: [one_notrump]              # there is none over 2NT
    options: {maximum_2nt: true, with_slam_values: false}
  - fourth_suit_forcing
  - blackwood
  - control_bids
  - natural
  - natural/shared_terms.yaml

# What the manual leaves to the principles of its third part, which `natural` carries out.
gaps:
  - call: P
    says: A hand that no bid describes passes
  - if: we.bids >= 2 or me.acted and partner.acted
    says: After the first exchange, the ranges shown are added up
  - if: we.acted and they.acted
    says: Competing, and doubling for a penalty, are matters of judgement
  - if: last_bid >= game(strain) or they.bids >= 2
    says: So is coming in late, or over their game
  - after: [preempt, three_notrump]
    says: Responder can place the contract at once
