# yaml-language-server: $schema=../sheet.schema.json
# What a contract is worth, from the estimate of tricks: see docs/judgement.md. Margins are points of score.
options:
  scoring: {default: imps, says: "The form of scoring: imps, matchpoints or rubber"}
  part_score: {default: 0, says: Our points below the line at rubber}
  their_part_score: {default: 0, says: Theirs}
  risk:
    default: 0.6
    says: How often they double a contract that fails by three
    tune: {from: 0.2, to: 1, step: 0.2}
  accept_margin:
    default: 0
    says: What a game must gain when nobody can be asked
    tune: {from: -40, to: 40, step: 10}
  push_margin:
    default: 60
    says: The same, when they hold the contract
    tune: {from: 0, to: 105, step: 15}
  game_margin:
    default: 60
    says: What it must gain when we could invite instead
    tune: {from: 0, to: 100, step: 10}
  invite_margin:
    default: -30
    says: What it must gain for us to invite
    tune: {from: -60, to: 20, step: 10}
  strain_margin:
    default: 15
    says: What another strain must gain over the one that we are in
    tune: {from: 0, to: 90, step: 15}
  compete_margin:
    default: 10
    says: What bidding on over their contract must gain
    tune: {from: -20, to: 80, step: 10}
  high_margin:
    default: 40
    says: How much more at four of a minor, and past game
    tune: {from: 0, to: 60, step: 10}
  double_margin:
    default: 100
    says: What a penalty double must gain
    tune: {from: 0, to: 150, step: 25}
  pass_margin:
    default: 20
    says: How much more while partner can still act
    tune: {from: 0, to: 40, step: 10}
  stretch_margin:
    default: 110
    says: What a call must gain if it stretches the system's meaning
    tune: {from: 70, to: 210, step: 20}
  slam_tricks:
    default: 11.5
    says: The tricks in sight with which we bid a slam without asking
    tune: {from: 11, to: 12, step: 0.1}

define:
  score_if(c): expected_score(c, scoring, part_score, their_part_score, risk)
  score_if_punished(c): expected_score(c, scoring, part_score, their_part_score, 1)
  gain_by(c): score_if(c) - score_if(P)

  # What a game gains over the partscore, or the defence, that we would settle for.
  settling_for(x): P if ours and strain == x and not doubled or cheapest(x) >= game(x) else cheapest(x)
  game_gain(x): score_if(game(x)) - score_if(settling_for(x))
  stakes: 0.6 if scoring == 'matchpoints' else 1.5 if vulnerable else 1
  game_gains(x, margin): game_gain(x) >= margin * stakes

  # With the points for game opposite a minimum, we bid it. A few points short, the estimate decides.
  game_counted(x): not part_score and worth(x) + partner_low(x) >= game_total(x)
  game_chance(x): >-
    game_counted(x) or within(3.5, x, game_total(x))
    and game_gains(x, invite_margin + for_second_thoughts / 2)

  # To bid game when we could invite it, we need the points on average, or a long suit to make up for them.
  # Opposite a partner who is still unlimited, and will bid again, we need more.
  partner_unlimited: >-
    partner.bids == 1 and not partner.opened and partner.hcp.max - partner.hcp.low > 12 and not trump
  close_to_game(x): >-
    expected(x) >= game_total(x) + 2 if partner_unlimited
    else expected(x) >= game_total(x) - 0.5 or long_hand and within(0, x, game_total(x))
  long_hand: 6+ longest_length or not notrump_hand
  game_sure_in(x): game_counted(x) or close_to_game(x) and game_gains(x, game_margin + for_second_thoughts)

  # Once partner has invited, or there is no room to invite, we must decide alone.
  last_word(x): >-
    partner.just(invitation) or cheapest(x) >= game(x) or offers_choice(x)
    or not ours and cheapest(x).level >= 3 and not partner_unlimited
  closing_margin(x): (accept_margin if ours else push_margin) + (high_margin if x in minors else 0)
  game_on_balance(x): >-
    game_counted(x) or within(3, x, game_total(x)) and game_gains(x, closing_margin(x) + for_second_thoughts)
  game_values(x): game_forced or (game_on_balance(x) if last_word(x) else game_sure_in(x))

  # When one of us has been willing to stop in a partscore, a game must be that much clearer.
  has_let_it_go(player): player.acted and player.passes >= (2 if player.passed_hand else 1)
  repeats_to_play: partner.times(strain) >= 2 and (partner.bids >= 3 or not partner.opened)
  partner_retreated: >-
    partner.just(weak)
    or ours and level == 2 and not partner.jumped
    and (repeats_to_play or me.bids >= 2 and strain == me.first_suit)
  for_second_thoughts: >-
    game_margin if (has_let_it_go(me) or has_let_it_go(partner) or partner_retreated)
    and not partner.just(invitation)
    else 0

  twelve_in_sight(x): slam_counted(x) or slam_sure(x) and tricks(x) >= slam_tricks

  # A pass loses less while partner can still act, and a high contract is more often doubled.
  for_waiting: 0 if balancing else pass_margin
  for_height(c): >-
    0 if c.level <= 3 or c == game(c.strain) else high_margin if c.level == 4 else 2 * high_margin
  worth_competing(c): gain_by(c) >= compete_margin + for_waiting + for_height(c)

  some_defence: hcp >= (6 if we.acted else 10) or 4+ length(strain) and 3+ hcp(strain)
  worth_doubling: some_defence and gain_by(X) >= double_margin + for_waiting
