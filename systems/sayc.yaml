# yaml-language-server: $schema=sheet.schema.json
format: 1
name: SAYC
game: bridge
says: The Standard American Yellow Card. Five-card majors, a strong notrump, weak twos and a strong 2♣.

include:
  - standard/slams
  - sayc/openings.yaml
  - standard/notrump
  - standard/two_clubs
  - standard/preempts
  - sayc/responses.yaml
  - standard/rebids
  - standard/they_interfere
  - standard/they_open
  - standard/later_rounds
  - standard/leads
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
