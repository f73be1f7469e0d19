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
    default: 30
    says: The same, when they hold the contract
    tune: {from: 0, to: 75, step: 15}
  game_margin:
    default: 40
    says: What it must gain when we could invite instead
    tune: {from: 0, to: 100, step: 10}
  invite_margin:
    default: -30
    says: What it must gain for us to invite
    tune: {from: -60, to: 20, step: 10}
  strain_margin:
    default: 15
    says: What a doubtful game in a suit must gain over 3NT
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
    default: 75
    says: What a penalty double must gain
    tune: {from: 0, to: 150, step: 25}
  pass_margin:
    default: 10
    says: How much more when partner has just passed
    tune: {from: 0, to: 30, step: 10}
  slam_tricks:
    default: 11.5
    says: The tricks in sight with which we ask for aces
    tune: {from: 11, to: 12, step: 0.1}

define:
  score_if(c): expected_score(c, scoring, part_score, their_part_score, risk)
  score_if_punished(c): expected_score(c, scoring, part_score, their_part_score, 1)
  gain_by(c): score_if(c) - score_if(P)

  # A margin grows with what is at stake.
  margin_scale: 0.6 if scoring == 'matchpoints' else 1.5 if vulnerable else 1

  # What a game gains over the partscore, or the defence, that we would settle for.
  settling_for(x): P if ours and strain == x and not doubled or cheapest(x) >= game(x) else cheapest(x)
  game_gain(x): score_if(game(x)) - score_if(settling_for(x))

  # The estimate follows a system that asks for more or fewer points than the usual 25, 26, 29 and 33.
  # Where partner has promised points in another coin, it is points that count.
  points_stricter(x): game_total(x) - (25 if x == NT else 26 if x in majors else 29)
  game_by(x, margin): >-
    expected(x) >= game_total(x) - 0.5 + margin / 35 if promised(x)
    else hcp + partner_mean(NT) >= (21 if x == NT else 17 if ours else 0)
         and game_gain(x) >= (margin + 50 * points_stricter(x)) * margin_scale
  slam_by(x, more): >-
    slam_in_range
    and (assured(x) >= slam_total(x) + 3 * more if promised(x)
         else tricks(x) >= slam_tricks + more + (slam_total(x) - 33) / 3)

  # Once partner has invited, or there is no room to invite, the middle of partner's range decides.
  last_word(x): >-
    partner.just(invitation) or cheapest(x) >= game(x) or not ours and cheapest(x).level >= 3
    or offers_choice(x)
  was_declined: ours and (me.just(invitation) and partner.last.strain == trump or partner.just(weak))
  game_values(x): >-
    game_forced
    or game_by(x, 2 * game_margin if was_declined else game_margin if not last_word(x)
                  else accept_margin if ours else push_margin + after_a_pass)
  game_sure_in(x): game_by(x, game_margin)
  game_chance(x): >-
    at_most(x) >= game_total(x) - 2 and game_by(x, invite_margin)
    or x in majors and not part_score and expected(x) >= game_total(x) - 0.5

  slam_near(x, short): slam_by(x, -short)
  slam_values(x): hcp + partner_mean(NT) >= 25 and slam_by(x, 0)
  slam_sure(x): hcp + partner_mean(NT) >= 25 and slam_by(x, 0.2)
  slam_chance(x): slam_by(x, -0.7)
  grand_values(x): hcp + partner_mean(NT) >= 25 and slam_by(x, 1.1)
  notrump_slam: >-
    in_charge and my_ceiling + partner_mean(NT) >= 30 and hcp + partner_mean(NT) >= 30
    and shortest_length >= 1 and their_suits_guarded and slam_sure(NT)
  worth_asking(x): >-
    has_fit(x) and shortest_length >= 1 and (me.acted or hcp >= 19)
    and all(controlled(s) for s in suits if s != x) and slam_values(x)

  # A rule does not see what partner's pass has denied by an estimate, so it allows for that.
  after_a_pass: pass_margin if partner.acted and partner.last == P else 0
  worth_competing(c): >-
    enough_trumps(c.strain, c.level) or enough_points(c.strain, c.level) if promised(c.strain)
    else gain_by(c) >= compete_margin + after_a_pass + high_margin * (c.level >= 4 and c != game(c.strain))
  worth_doubling: >-
    (hcp >= (6 if we.acted else 10) or length(strain) >= 4 and hcp(strain) >= 3)
    and (level >= 3 or strain == NT or hcp(strain) >= 4) and gain_by(X) >= double_margin + 2 * after_a_pass
    and all(score_if(X) >= score_if(cheapest(s)) for s in suits if partner.named(s) and has_fit(s))
  best_defended: >-
    length(strain) >= 3 and hcp(strain) >= 3 and hcp >= 6
    and all(score_if(P) >= score_if(cheapest(s)) + double_margin for s in suits if not theirs(s))
