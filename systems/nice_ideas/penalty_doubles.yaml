# yaml-language-server: $schema=../sheet.schema.json
# Chapter 2-5: penalty doubles, by the count of defensive tricks. They come before most bids.
name: Penalty doubles
define:
  # Ruling: the manual asks for no trumps. A low contract is doubled only with length and an honour in them.
  trumps_behind: >-
    4+ length(strain) and (level >= 2 or 5+ length(strain)) and hcp(strain) >= 2
  rather_declare: >-
    any(partner.named(M) and (4+ M or has_fit(M)) or unbid(M) and 5+ M for M in majors)
    or any(partner.named(m) and 5+ m for m in minors)

  # A large penalty is worth more than a suit of our own or a fit in a minor.
  large_penalty_in_sight: 4+ length(strain) and 8+ hcp and not major_fit and gain_by(X) >= 110

sections:
  - title: Doubling an overcall of our notrump
    after: notrump (2C..3S)
    if: strain != NT and not rho.artificial
    rules:
      - call: X
        when: >-
          worth_doubling and not any(unbid(M) and 6+ M for M in majors)
          and (4+ length(strain)
               or 3 length(strain) and balanced and not (nt_game and guard(strain))
               and (level == 3 or 8+ hcp))
        says: Penalty
        tags: [penalty]

  - title: Doubling an overcall of our suit
    after: [one_suit (1D..3S), one_suit (P) new_suit|negative_1nt|natural_1nt (1H..3S)]
    if: strain != NT and not rho.artificial
    rules:
      - call: X
        when: worth_doubling and trumps_behind and not rather_declare or large_penalty_in_sight
        says: Penalty
        tags: [penalty]

  - title: A strong opener doubles 1NT
    after: one_suit (any) P (1NT)
    rules:
      - call: X
        when: 19+ hcp and longest_length <= 5
        says: Penalty, {hcp} high-card points
        tags: [penalty]

examples:
  - {hand: K83.A72.QJ94.K52, auction: 1NT 2D, call: X}
  - {hand: A83.QJ972.K4.752, auction: 1NT 2H, call: X}
  - {hand: 83.A72.K942.KJ93, auction: 1S 2C, call: X}
  - {hand: 8.AKJ2.AK963.K74, auction: 1D P 2C 2H, call: X}
  - {hand: KQ4.AJ3.AKJ82.K5, auction: 1D P P 1NT, call: X}
  - {hand: KJ93.KQ652.Q2.A3, auction: 1C 3H, call: X}
