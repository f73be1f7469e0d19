# yaml-language-server: $schema=sheet.schema.json
format: 1
name: Acol
game: bridge
says: Standard English Acol. A weak notrump, four-card majors and limit raises.

options:
  twos:
    default: weak
    choices: [weak, benjamin, strong]
    says: Three weak twos, Benjamin twos, or strong twos
  wide_rebids:
    default: false
    says: Opener rebids 1NT with 15-17 and 2NT with 18-19, in place of 15-16, 17-18 and 3NT with 19
  weak_two_lowest_hcp: 6
  weak_two_highest_hcp: 10

redefine:
  balancing_notrump_max: 14

include:
  - standard/slams
  - standard/high_preempts
  - acol/openings.yaml
  - acol/notrump.yaml
  - acol/two_clubs.yaml
  - sheet: acol/strong_twos.yaml
    if: twos == 'strong'
  - standard/preempts
  - acol/responses.yaml
  - acol/raises.yaml
  - acol/openers_rebid.yaml
  - acol/after_two_level.yaml
  - acol/after_notrump_rebids.yaml
  - standard/responders_rebid
  - standard/openers_choices
  - acol/interference.yaml
  - acol/contested_rebids.yaml
  - standard/they_interfere
  - standard/they_open
  - standard/later_rounds
  - standard/leads
  - acol/french.yaml

  - sheet: benjamin_twos
    if: twos == 'benjamin'
  - gambling_3nt
  - sheet: gerber
    over: [notrump, notrump_rebid, notrump_response, invitation]
  - sheet: stayman
    options: {with_flat_hand: false}
  - jacoby_transfers
  - splinters
  - jacoby_2nt
  - sheet: fourth_suit_forcing
    options: {to_game: false, after_two_level: false}
  - negative_doubles
  - jordan
  - michaels
  - unusual_notrump
  - grand_slam_force
  - blackwood
  - control_bids
  - natural
  - natural/shared_terms.yaml
