# yaml-language-server: $schema=sheet.schema.json
format: 1
name: SAYC
game: bridge
says: The Standard American Yellow Card. Five-card majors, a strong notrump, weak twos and a strong 2♣.

options:
  nt_min:
    default: 15
    says: The least that a 1NT opening shows
  nt_max:
    default: 17
    says: The most that it shows

replaceable:
  [opening, light_opening, game_in_hand, weak_two, preempts, responding, two_level_values, takeout_shape]

include:
  - sayc/terms.yaml
  - sayc/slams.yaml
  - natural/slams.yaml               # here, so that no hand which can count a slam signs off in game
  # We open.
  - sayc/openings.yaml
  - sayc/notrump.yaml
  - sayc/two_clubs.yaml
  - sayc/preempts.yaml
  - sayc/responses.yaml
  - sayc/raises.yaml
  - sayc/openers_rebid.yaml
  - sayc/responders_rebid.yaml
  - sayc/interference.yaml
  - sayc/contested_rebids.yaml
  # They open.
  - sayc/overcalls.yaml
  - sayc/balancing.yaml
  - sayc/defence.yaml
  - sayc/advances.yaml
  - sayc/takeout_doubles.yaml
  # Later.
  - sayc/placing.yaml
  - sayc/competing.yaml
  - sayc/leads.yaml
  - sayc/french.yaml
  - sayc/former_titles.yaml

  - sheet: gerber
    over: [notrump, notrump_rebid, notrump_response, invitation]
  - sheet: stayman
    options: {with_flat_hand: false}
  - sheet: jacoby_transfers
    over: [notrump_opening]          # there are none over an overcall
    options: {super_accept: true}
  - jacoby_2nt
  - sheet: fourth_suit_forcing
    options: {to_game: false}
  - negative_doubles
  - jordan
  - michaels
  - unusual_notrump
  - grand_slam_force
  - blackwood
  - control_bids
  - natural
  - natural/shared_terms.yaml

# What SAYC leaves to judgement, which `natural` supplies.
gaps:
  - call: P
    says: A hand that no bid describes passes
  - if: we.bids >= 3 or me.acted and partner.acted
    says: Once both hands are described, the contract is placed by the tricks in sight
  - if: we.acted and they.acted
    says: So it is in the later stages of a contested auction
  - if: last_bid >= 3NT or they.bids >= 2
    says: So is coming in late, or over their game
