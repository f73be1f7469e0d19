# yaml-language-server: $schema=../sheet.schema.json
# The terms that `natural` shares with the systems above it. A system that uses them includes this sheet after
# `natural`, and then still loads when that is dropped.
format: 1
name: Shared terms
game: bridge
kind: fallback
include: [judgement.yaml]

replaceable: [worth_doubling, partner_defence]

define:
  # After a preempt, a raise of one or a two-suited bid, it is partner who knows whether to go on.
  told_all: (me.said(preempt) or me.said(signoff) or me.said(unusual_notrump)) and not game_forced

  # We have most of the points, so they may not play undoubled.
  deal_is_ours: game_forced or me.acted and partner.acted and we.hcp.low >= 23

  # Our artificial bid is about to become the contract.
  stranded: >-
    ours and strain != trump and not me.just(pass_or_correct)
    and (partner.artificial and partner.last == last_bid and rho.last == P
         or me.artificial and me.last == last_bid or balancing and not we.named(strain))

  # Over partner's notrump, three of our own major offers a choice of games, and so cannot also invite.
  offers_choice(x): >-
    x in majors and ours and strain == NT and trump not in majors and not theirs(x) and not partner.named(x)
    and me.length(x).low < 5 and partner.length(x).low >= 2 and partner.length(x).high >= 3

  # A double of a low suit contract is for takeout until we have found a fit or begun to double for penalties,
  # if partner has been silent, they have a fit, or the doubler sits in front of their suit.
  hunting: we.said(penalty) or we.said(strong_redouble) or we.said(redoubled_opening) or we.said(preempt)
  they_have_a_fit: they.times(strain) >= 2 and lho.named(strain) and rho.named(strain) or they.trump == strain
  takeout_position: >-
    we.acted and not ours and strain != NT and last_bid <= 4D and not hunting and not trump
    and not game_forced
    and (level == 3 and not me.acted if partner.named(NT)
         else not partner.acted or level <= 3 and (they_have_a_fit or balancing))

  # A doubled contract, ours or theirs, that is already worth as much as a game.
  well_placed: >-
    partner.just(penalty) and rho.last == P
    or ours and doubled and level >= 3 and (not game_forced or balancing and me.named(strain))

  our_fit(x): partner.acted and (we.named(x) or partner.length(x).low >= 3) and has_fit(x) and 5+ worth(x)
  self_sufficient(x): not theirs(x) and 6+ x and 9+ suit_quality(x)
  likely_fit(x): length(x) + partner.length(x).mean
  trump_stack: 5+ length(strain) and 2+ honours(strain)
  best_unbid(x): not theirs(x) and all(length(x) >= length(s) for s in suits if not theirs(s))

  # For a system that doubles by counting defensive tricks, and so defines its own worth_doubling.
  partner_defence: partner.hcp.low // 5 if partner.acted else 0

  # One more trick is wanted when the double would turn their partscore into a game.
  tricks_to_beat: 9 - level if 2H <= last_bid < game(strain) else 8 - level
