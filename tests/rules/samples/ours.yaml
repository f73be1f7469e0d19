extends: club.yaml          # or a shipped system's name
options:
  weak_nt: true
drop: [Raises]
include:
  - sheet: invitation.yaml  # beside this file
    if: weak_nt
    over: [notrump]         # the tags on which it hangs here
    options: {needed: 24}
examples:
  - hand: KJ5.Q65.A932.865
    auction: 1NT P
    call: 2NT
