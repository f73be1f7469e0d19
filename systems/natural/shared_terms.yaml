# yaml-language-server: $schema=../sheet.schema.json
# The terms that `natural` shares with the systems above it. A system that uses them includes this sheet after
# `natural`, and then still loads when that is dropped.
format: 1
name: Shared terms
game: bridge
kind: fallback

replaceable: [worth_doubling, partner_defence]

define:
  # A hand that has told its story in notrump leaves the level to partner.
  in_charge: not (ours and level >= 6) and not me.said(notrump)

  # After a preempt, a raise of one or a two-suited bid, it is partner who knows whether to go on.
  told_all: (me.said(preempt) or me.said(signoff) or me.said(unusual_notrump)) and not game_forced

  # Our artificial bid is about to become the contract.
  stranded: >-
    ours and strain != trump and not me.just(pass_or_correct)
    and (partner.artificial and partner.last == last_bid and rho.last == P
         or me.artificial and me.last == last_bid or balancing and not we.named(strain))

  # Over partner's notrump, three of our own major offers a choice of games, and so cannot also invite.
  offers_choice(x): >-
    x in majors and ours and strain == NT and trump not in majors and not theirs(x) and not partner.named(x)
    and me.length(x).low < 5 and partner.length(x).low >= 2 and partner.length(x).high >= 3

  # Over 3NT, a major in which partner cannot know of our fit.
  hidden_fit(M): me.length(M).low + partner.length(M).low < 8
  plays_better(M): not theirs(M) and (has_fit(M) and pattern != 4333 or length(M) >= 7)

  trump_stack: length(strain) >= 5 and honours(strain) >= 2
  best_unbid(x): not theirs(x) and all(length(x) >= length(s) for s in suits if not theirs(s))

  # For a system that doubles by counting defensive tricks, and so defines its own worth_doubling.
  partner_defence: partner.hcp.low // 5 if partner.acted else 0

  # One more trick is wanted when the double would turn their partscore into a game.
  tricks_to_beat: 8 - level + (2H <= last_bid < game(strain) and last_bid != 1NT)

  # Competing by the count of trumps and of points.
  enough_trumps(x, n): n <= (3 if x in minors else 4) and fit(x) >= n + 6 and expected(x) >= 15 + n + caution
  enough_points(x, n): expected(x) >= 14 + 3.5 * n and fit(x) >= n + 4

  # Plain forms of the terms that judgement.yaml replaces with its own.
  score_if(c): expected_score(c)
  gain_by(c): score_if(c) - score_if(P)
  game_values(x): game_forced or expected(x) >= game_total(x) - 0.5
  game_sure_in(x): at_least(x) >= game_total(x)
  game_chance(x): at_most(x) >= game_total(x)
  slam_chance(x): at_most(x) >= slam_total(x)
  notrump_slam: in_charge and notrump_hand and their_suits_guarded and slam_sure(NT)
  worth_competing(c): enough_trumps(c.strain, c.level) or enough_points(c.strain, c.level)
  worth_doubling: penalty_tricks(strain) + partner_defence >= tricks_to_beat
  best_defended: trump_stack
