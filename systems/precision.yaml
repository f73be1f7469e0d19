# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Precision
game: bridge
says: A strong club with natural positive responses. The other openings show 11-15, and 1NT is 13-15.

options:
  weak_two_lowest_hcp: 6
  weak_two_highest_hcp: 10

include:
  - standard/game_force_later
  - standard/game_force_rebids
  - standard/slams
  - standard/high_preempts
  - standard/weak_two_majors
  - precision/openings.yaml
  - precision/one_club.yaml
  - precision/negative.yaml
  - precision/positives.yaml
  - precision/club_force.yaml
  - precision/club_overcalled.yaml
  - precision/club_contested.yaml
  - precision/two_clubs.yaml
  - precision/two_diamonds.yaml
  - standard/notrump
  - standard/preempts
  - precision/majors.yaml
  - standard/game_force
  - precision/one_diamond.yaml
  - standard/raises
  - precision/rebids.yaml
  - standard/after_two_over_one
  - standard/openers_choices
  - standard/responders_rebid
  - standard/they_interfere
  - standard/they_open
  - standard/later_rounds
  - standard/leads
  - precision/french.yaml

  - sheet: gerber
    over: [notrump, notrump_rebid]
  - sheet: stayman
    options: {with_flat_hand: false}
  - sheet: jacoby_transfers
    over: [notrump_opening]          # there are none over an overcall
    options: {super_accept: true}
  - gambling_3nt
  - splinters
  - jacoby_2nt
  - sheet: forcing_1nt
    options: {minimum: 8}
  - sheet: fourth_suit_forcing
    options: {to_game: false}
  - negative_doubles
  - jordan
  - michaels
  - unusual_notrump
  - grand_slam_force
  - rkcb_1430
  - control_bids
  - natural
  - natural/shared_terms.yaml
