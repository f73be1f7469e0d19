# yaml-language-server: $schema=sheet.schema.json
format: 1
name: SEF
game: bridge
says: The French federation's standard. Five-card majors, a strong notrump, a strong 2♣ and a 2♦ game force.

options:
  weak_two_lowest_hcp: 6
  weak_two_highest_hcp: 10

redefine:
  balancing_notrump_max: 14

include:
  - standard/slams
  - sef/openings.yaml
  - sef/stayman.yaml
  - sef/minor_transfers.yaml
  - standard/notrump
  - sef/two_clubs.yaml
  - sef/two_diamonds.yaml
  - standard/preempts
  - sef/major_raises.yaml
  - sef/responses.yaml
  - sef/rebids.yaml
  - sef/two_over_one.yaml
  - sef/roudi.yaml
  - sef/third_suit.yaml
  - standard/rebids
  - sef/interference.yaml
  - standard/they_interfere
  - sef/michaels.yaml
  - standard/they_open
  - standard/later_rounds
  - sef/leads.yaml
  - sef/french.yaml

  - sheet: stayman
    options: {with_flat_hand: false}
  - smolen
  - sheet: jacoby_transfers
    options: {super_accept: true, minor_relay: false}
  - splinters
  - drury
  - sheet: fourth_suit_forcing
    options: {to_game: false}
  - sheet: negative_doubles
    options: {highest_level: 3}
  - jordan
  - unusual_notrump
  - landy
  - gambling_3nt
  - rkcb_3014
  - control_bids
  - natural
  - natural/shared_terms.yaml
