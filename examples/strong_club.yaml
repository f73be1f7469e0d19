# A strong club, written as a system of its own. Try:
#   bidsys explain "1C P 1H P 1S P 2C" --system examples/strong_club.yaml
#   bidsys check examples/strong_club.yaml
format: 1
name: Strong Club
game: bridge
says: 1♣ shows 16 or more HCP. Five-card majors, a 13-15 notrump and weak twos.

define:
  strong: hcp >= 16
  opening: hcp <= 15 and (hcp >= 12 or hcp == 11 and not balanced)

include:
  - strong_club/openings.yaml
  - strong_club/one_club.yaml
  - strong_club/relay.yaml
  - strong_club/interference.yaml
  - strong_club/limited.yaml
  - strong_club/notrump.yaml
  - strong_club/defence.yaml
  - stayman
  - jacoby_transfers
  - blackwood
  - natural

# What the partnership leaves to judgement. `natural` bids these hands.
gaps:
  - call: P
    if: not we.acted
    says: With nothing to say, we stay out
  - if: we.bids >= 3 or we.bids == 2 and we.first_bid != 1C
    says: Bidding is natural after a limited opening's response, and after the strong club's first rebid
  - if: they.acted and (we.first_bid != 1C or not we.opened)
    says: So is competing, unless we opened 1♣
  - if: they.acted and me.acted or they.acted and me.passes > passed_hand
    says: After interference over 1♣, only responder's first call and the answer to it are agreed
  - after: preempt
    says: Responder places the contract
