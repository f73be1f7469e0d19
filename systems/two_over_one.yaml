# yaml-language-server: $schema=sheet.schema.json
format: 1
name: 2/1 Game Force
game: bridge
says: Five-card majors and a strong notrump. Two over one forces to game, and 1NT over a major is forcing.

include:
  - standard/game_force_later        # a strain is agreed before any slam is counted
  - standard/slams
  - two_over_one/openings.yaml
  - standard/notrump
  - standard/two_clubs
  - standard/preempts
  - two_over_one/responses.yaml
  - two_over_one/rebids.yaml
  - two_over_one/competition.yaml
  - standard/they_open
  - standard/later_rounds
  - standard/leads
  - two_over_one/french.yaml

  - sheet: gerber
    over: [notrump, notrump_rebid, notrump_response, invitation]
  - smolen
  - garbage_stayman
  - texas
  - lebensohl
  - sheet: stayman
    options: {with_flat_hand: false}
  - sheet: jacoby_transfers
    options: {super_accept: true}
  - gambling_3nt
  - splinters
  - jacoby_2nt
  - two_over_one/invitational_jumps.yaml
  - forcing_1nt
  - drury
  - inverted_minors
  - new_minor_forcing
  - fourth_suit_forcing
  - sheet: negative_doubles
    options: {highest_level: 3}
  - support_doubles
  - responsive_doubles
  - jordan
  - michaels
  - unusual_notrump
  - cappelletti
  - grand_slam_force
  - rkcb_1430
  - dopi
  - control_bids
  - natural
  - natural/shared_terms.yaml
