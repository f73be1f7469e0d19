# yaml-language-server: $schema=../sheet.schema.json
# Our first action over their gambling 3NT, and when they run to the minor.
include: [terms.yaml]

define:
  worth_game_alone(M): >-
    longest(M) and (6+ M and fair_suit(M) and 12+ hcp or 7+ M and 9+ hcp or 5 M and good_suit(M) and 17+ hcp)

sections:
  - title: Over a gambling 3NT
    after: [(3NT showing 7+ clubs or 7+ diamonds), (3NT showing 7+ clubs or 7+ diamonds) P]
    rules:
      - 4M: worth_game_alone(M), not balanced; To play, with long {M} [agrees M]
      - X: 15+ hcp, 2.5+ quick_tricks; Penalty, with {hcp} HCP [tag penalty]

  - title: They run from the gambling 3NT
    after:
      - (3NT showing 7+ clubs or 7+ diamonds) P (4C)
      - (3NT showing 7+ clubs or 7+ diamonds) P (4C) P (P|4D)
      - (3NT showing 7+ clubs or 7+ diamonds) P (4C) P (4D) P
    rules:
      - 4M: worth_game_alone(M), not balanced; To play, with long {M} [agrees M]
      - call: X
        when: 14+ hcp and 4-3 in majors or 12+ hcp and 4-4 in majors and not balanced or 18+ hcp
        says: Takeout, with the majors in mind
        tags: [takeout_of_a_minor]

  - title: Answering the double of their minor
    after: takeout_of_a_minor (P)
    rules:
      - 4M: 4+ M, M == H or spades > hearts; Four or more {M} [agrees M]
      - P: otherwise; No four cards in an unbid major

examples:
  - {hand: KQT4.AK8.JT9.AJ2, auction: 3NT, call: X, opponents: acol}
  - {hand: KQT942.AK8.J9.72, auction: 3NT, call: 4S, opponents: acol}
  - {hand: KQT4.AK82.9.J972, auction: 3NT P 4C, call: X, opponents: acol}
  - {hand: J8763.J9.876.K75, auction: 3NT P 4C X P, call: 4S, opponents: acol}
  - {hand: KQT4.AK8.JT9.AJ2, auction: 3NT, call: P}
