# What each reason counts for with the quick player, by occasion. The card with the greatest sum is played.
# benchmarks/fit_quick.py writes this file.
declarer discards at notrump:
  wins the trick: 4.07
  throws a trick that cannot be reached: 2.31
  throws an honour: 1.97
  throws from length: 1.27
  throws a card beyond their length: 1.18
  bares an honour: 0.46
  throws the last link with partner: 0.28
  any: -0.85
  throws from the shorter holding: -1.63
  throws a high card: -2.71
  throws a winner: -2.73
  throws a trick: -2.73
  throws a master: -3.3
  unguards the suit: -3.55
declarer discards with trumps about:
  wins the trick: 6.11
  throws a loser: 4.61
  throws a quick loser: 2.96
  throws a trick that cannot be reached: 1.99
  throws an honour: 1.63
  throws the last link with partner: 0.91
  bares an honour: 0.83
  throws a card beyond their length: 0.13
  throws a card that could be ruffed: 0.07
  throws from length: -0.22
  throws a master: -0.54
  throws a trick: -0.93
  throws a high card: -1.18
  any: -1.27
  shortens a suit to ruff it: -1.7
  throws a winner: -1.81
  unguards the suit: -2.49
  throws from the shorter holding: -2.9
declarer follows at notrump:
  keeps our tricks in the suit: 5.2
  splits honours: 3.37
  takes a finesse: 2.95
  third hand wins the trick: 2.36
  fourth hand wins the trick: 2.24
  leaves winners to cash: 2.1
  wins with all the rest: 2.03
  takes their lead: 2.0
  fourth hand plays low: 1.64
  holds up the only stopper: 1.6
  wins before the suit is ruffed: 1.48
  fourth hand plays a master: 1.35
  second hand plays a master: 1.33
  holds up with another suit open: 0.59
  covers an honour: 0.57
  throws an honour: 0.2
  wins where the next lead should come from: 0.13
  loses it and the contract: -0.03
  loses the lead with a suit wide open: -0.03
  second hand wins the trick: -0.08
  third hand plays a master: -0.08
  overtakes partner: -0.18
  wins with the contract in hand: -0.3
  second hand plays low: -0.49
  third hand plays low: -0.5
  spends a high card: -0.64
  unblocks: -1.38
  spends the last entry: -1.45
  ducks to keep a link: -1.66
  gives them tricks in the suit: -2.4
  loses the trick with winners in hand: -2.98
declarer follows in a side suit:
  keeps our tricks in the suit: 4.27
  splits honours: 3.08
  second hand plays a master: 2.58
  fourth hand wins the trick: 2.26
  holds up the only stopper: 2.26
  takes their lead: 2.25
  wins before the suit is ruffed: 2.22
  holds up with another suit open: 1.71
  third hand wins the trick: 1.54
  wins with all the rest: 1.5
  has a high card ruffed: 1.41
  overtakes partner: 1.21
  leaves winners to cash: 1.04
  fourth hand plays a master: 1.02
  wins where the next lead should come from: 0.77
  wins in the short trump hand: 0.68
  fourth hand plays low: 0.43
  spends the last entry: 0.42
  second hand wins the trick: 0.41
  loses it and the contract: 0.38
  throws an honour: 0.32
  takes a finesse: 0.29
  loses the lead with a suit wide open: 0.24
  second hand plays low: -0.07
  third hand plays a master: -0.96
  wins with the contract in hand: -1.06
  unblocks: -1.11
  covers an honour: -1.19
  ducks to keep a link: -1.28
  gives them tricks in the suit: -1.33
  spends a high card: -1.41
  third hand plays low: -2.34
  loses one with a singleton: -2.96
  loses the trick with winners in hand: -3.15
  loses a trick that could be ruffed: -3.84
declarer follows in trumps:
  keeps our tricks in the suit: 6.03
  fourth hand wins the trick: 3.34
  takes their lead: 1.88
  wins with all the rest: 1.77
  leaves winners to cash: 1.57
  third hand wins the trick: 1.38
  takes a finesse: 1.33
  splits honours: 1.21
  covers an honour: 0.9
  wins where the next lead should come from: 0.85
  third hand plays a master: 0.85
  fourth hand plays low: 0.69
  fourth hand plays a master: 0.62
  wins in the short trump hand: 0.6
  ducks to keep a link: 0.56
  spends the last entry: 0.31
  throws an honour: 0.2
  wins with the contract in hand: 0.18
  loses it and the contract: 0.04
  holds up with another suit open: -0.02
  third hand plays low: -0.45
  second hand plays low: -0.45
  overtakes partner: -0.66
  loses the lead with a suit wide open: -0.97
  second hand plays a master: -1.06
  unblocks: -1.06
  spends a high card: -1.17
  second hand wins the trick: -1.52
  gives them tricks in the suit: -2.36
  loses the trick with winners in hand: -2.87
declarer leads a side suit:
  takes a discard: 3.71
  crossruffs: 2.57
  ruffs a long suit good: 2.32
  ruffs with a trump that would lose: 2.27
  cashes a master: 2.2
  develops tricks that are needed: 2.18
  leads to a master: 1.88
  any: 1.35
  cashes before the work is done: 1.26
  crosses to lead from the right hand: 1.25
  plays winners with trumps out: 0.88
  ruffs before cashing: 0.85
  prepares it with a winner: 0.85
  forces the master trump: 0.83
  prepares a ruff in the long hand: 0.74
  prepares a ruff in the short hand: 0.5
  wins in the short hand first: 0.44
  develops a hand with no entry: 0.38
  leaves winners behind: 0.11
  plays for a quick discard: 0.1
  leads high for a ruffing finesse: 0.07
  loses the lead: 0.03
  cashes the last stopper: -0.02
  spends the last entry: -0.17
  runs a solid suit: -0.18
  ducks to keep a link: -0.22
  plays high from the long hand: -0.56
  loses it for nothing: -0.58
  sets up their suit: -0.76
  plays the longest fit: -0.87
  ruffs in the long hand: -0.96
  develops them without losing the lead: -1.01
  develops tricks: -1.11
  loses it and the contract: -1.3
  strands winners: -1.45
  loses it before cashing: -1.49
  leads an unsupported honour: -1.56
  shortens the long trumps too far: -1.67
  opens a ruff for them: -2.04
  ruffs in the short hand: -2.24
  loses it with a suit wide open: -2.44
  has a winner ruffed: -2.48
  risks an overruff: -2.7
  has one ruffed with trumps not drawn: -3.87
  loses it with winners in hand: -4.09
  is the wrong way to play the suit: -4.17
  gives up tricks in the suit: -7.06
declarer leads a trump:
  plays the longest fit: 4.53
  draws them before a winner is ruffed: 3.61
  draws them to enjoy the side suits: 3.24
  draws trumps: 3.22
  draws the last one: 2.62
  draws two for one: 2.47
  leads to a master: 1.85
  cashes a master: 1.61
  crosses to lead from the right hand: 1.5
  sets up their suit: 1.42
  cashes before the work is done: 0.97
  develops a hand with no entry: 0.9
  leaves winners behind: 0.85
  lets them draw the ruffing trumps: 0.76
  develops them without losing the lead: 0.42
  wins in the short hand first: 0.42
  plays high from the long hand: 0.19
  draws them all with top cards: -0.16
  drives out a master that can wait: -0.17
  runs out of trumps with work to do: -0.33
  develops tricks that are needed: -0.35
  spends the last entry: -0.42
  will take away a ruff: -0.48
  ducks to keep a link: -0.8
  loses the lead: -1.12
  any: -1.35
  cashes the last stopper: -1.45
  loses it with a suit wide open: -1.46
  loses the lead before a discard: -1.61
  loses it before cashing: -1.69
  loses it with winners in hand: -1.74
  uses a trump of each hand: -1.83
  leads an unsupported honour: -1.83
  loses it and the contract: -1.86
  loses it for nothing: -1.98
  develops tricks: -2.51
  strands winners: -2.9
  takes away a ruff: -3.69
  spends the last trump: -3.76
  gives up tricks in the suit: -4.11
  is the wrong way to play the suit: -4.12
  gives up control: -4.18
  runs a solid suit: -4.53
declarer leads at notrump:
  develops them without losing the lead: 2.48
  develops tricks that are needed: 2.33
  plays the longest fit: 1.92
  crosses to lead from the right hand: 1.36
  wins in the short hand first: 1.11
  cashes a master: 0.75
  runs a solid suit: 0.7
  leads to a master: 0.22
  cashes before the work is done: 0.18
  any: 0.0
  leaves winners behind: -0.52
  cashes the last stopper: -0.66
  develops tricks: -0.8
  ducks to keep a link: -0.83
  loses it and the contract: -0.93
  develops a hand with no entry: -0.98
  sets up their suit: -1.15
  loses it with a suit wide open: -1.25
  loses the lead: -1.3
  leads an unsupported honour: -1.45
  spends the last entry: -1.52
  loses it for nothing: -1.56
  plays high from the long hand: -1.8
  loses it with winners in hand: -2.72
  loses it before cashing: -2.76
  strands winners: -2.89
  is the wrong way to play the suit: -4.9
  gives up tricks in the suit: -6.51
declarer ruffs:
  wins the trick: 5.48
  overruffs: 1.85
  any: 1.27
  ruffs in second hand: 0.84
  ruffs with a sure loser to throw: 0.08
  gives up control: -0.15
  ruffs high: -0.51
  ruffs in the short hand: -0.58
  ruffs with the last trump: -0.95
  spends a trump trick: -1.19
  ruffs with a master: -2.25
  promotes their trumps: -3.17
  ruffs partner's winner: -6.11
defender discards at notrump:
  wins the trick: 3.65
  shortens a suit to ruff it: 2.66
  throws a trick with no entry: 1.4
  throws a card beyond their length: 1.24
  gives up equal length with dummy: 1.14
  throws from length: 0.41
  throws an honour: -0.12
  throws from a suit that they lack: -0.69
  any: -0.88
  throws the last link with partner: -1.01
  throws a high card: -1.67
  throws a trick: -1.75
  throws a master: -1.81
  bares an honour: -1.94
  unguards the suit: -4.95
defender discards with trumps about:
  wins the trick: 5.22
  shortens a suit to ruff it: 4.43
  throws a trick that would be ruffed: 2.52
  throws from a suit that they lack: 1.82
  throws a trick with no entry: 1.7
  gives up equal length with dummy: 1.23
  throws from length: 1.02
  throws a master: -0.33
  throws an honour: -0.4
  throws the last link with partner: -0.72
  throws a trick: -0.83
  bares an honour: -0.84
  any: -0.96
  throws a card beyond their length: -1.11
  throws a high card: -2.97
  unguards the suit: -4.07
defender follows at notrump:
  keeps our tricks in the suit: 3.86
  splits honours: 3.67
  wins late in the play: 3.42
  wins with winners to cash: 2.71
  second hand wins the trick: 2.63
  second hand plays a master: 2.44
  third hand wins the trick: 2.4
  overtakes partner: 1.63
  fourth hand wins the trick: 1.27
  fourth hand plays low: 1.2
  third hand plays a master: 0.93
  wins with the setting tricks: 0.66
  unblocks: 0.4
  second hand plays low: 0.08
  fourth hand plays a master: 0.03
  holds up to cut dummy off: -0.0
  throws an honour: -0.25
  covers an honour: -0.91
  spends a high card: -2.19
  third hand plays low: -2.45
  gives declarer tricks in the suit: -4.55
defender follows in a side suit:
  third hand wins the trick: 4.2
  keeps our tricks in the suit: 3.07
  splits honours: 3.05
  second hand wins the trick: 2.72
  wins late in the play: 2.67
  wins before the suit is ruffed: 2.28
  second hand plays a master: 1.47
  fourth hand plays low: 1.46
  fourth hand wins the trick: 1.41
  spends a high card: 1.25
  wins with winners to cash: 1.18
  wins with the setting tricks: 0.98
  second hand plays low: 0.93
  holds up to cut dummy off: 0.46
  fourth hand plays a master: 0.12
  third hand plays low: -0.31
  has a high card ruffed: -0.4
  third hand plays a master: -0.64
  covers an honour: -1.04
  unblocks: -1.17
  wins to give a ruff: -1.31
  overtakes partner: -1.75
  throws an honour: -2.09
  gives declarer tricks in the suit: -3.72
defender follows in trumps:
  splits honours: 3.19
  keeps our tricks in the suit: 3.1
  third hand wins the trick: 2.76
  wins late in the play: 2.72
  fourth hand wins the trick: 2.08
  wins with winners to cash: 2.03
  holds up to cut dummy off: 2.03
  second hand wins the trick: 1.92
  third hand plays low: 1.29
  second hand plays a master: 1.26
  fourth hand plays a master: 1.0
  wins with the setting tricks: 0.66
  second hand plays low: 0.24
  fourth hand plays low: 0.22
  covers an honour: 0.04
  spends a high card: 0.04
  overtakes partner: -0.06
  unblocks: -0.78
  wins to give a ruff: -0.96
  throws an honour: -1.21
  third hand plays a master: -2.09
  gives declarer tricks in the suit: -5.54
defender leads a side suit:
  gives partner a ruff: 6.76
  gives partner an overruff: 3.77
  has a master ruffed: 2.94
  cashes while there is time: 2.4
  cashes before it is ruffed: 1.92
  goes on with my suit: 1.31
  has tricks in the suit: 0.86
  leads declarer's suit: 0.62
  follows partner's signal: 0.58
  returns partner's suit: 0.49
  prepares my ruff: 0.45
  leads through dummy's strength: 0.36
  leads from a sequence: 0.32
  unblocks the short hand: 0.17
  forces the long trumps: 0.1
  cashes a master: 0.07
  develops our tricks: -0.04
  leads up to dummy's weakness: -0.21
  leads into their length: -0.49
  prepares partner's ruff: -0.52
  puts partner in: -0.67
  sets up their suit: -1.08
  leads away from an honour: -1.18
  any: -1.22
  gives a ruff and discard: -1.48
  leads partner's bid suit: -1.61
  gives declarer a trick: -2.0
  runs the suit: -2.18
  leads an unsupported honour: -2.29
  underleads a master: -3.29
  lets the short hand ruff: -4.46
defender leads a trump:
  cashes while there is time: 3.52
  cashes a master: 2.73
  returns partner's suit: 2.57
  has tricks in the suit: 1.67
  draws two for one: 1.65
  goes on with my suit: 1.65
  unblocks the short hand: 1.5
  any: 1.22
  leads through dummy's strength: 1.06
  cuts down dummy's ruffs: 1.0
  draws their last trump: 0.83
  leads from a sequence: 0.69
  leads declarer's suit: 0.44
  puts partner in: 0.2
  leads partner's bid suit: 0.15
  runs the suit: 0.04
  develops our tricks: -0.63
  leads up to dummy's weakness: -0.88
  leads away from an honour: -1.11
  gives up partner's ruff: -1.81
  leads an unsupported honour: -2.01
  gives up my ruff: -2.35
  sets up their suit: -3.17
  gives declarer a trick: -3.56
  leads into their length: -3.61
  underleads a master: -4.34
defender leads at notrump:
  returns partner's suit: 2.95
  goes on with my suit: 2.91
  leads from a sequence: 2.83
  cashes while there is time: 2.74
  has tricks in the suit: 2.53
  cashes a master: 2.38
  leads through dummy's strength: 1.95
  unblocks the short hand: 1.84
  runs the suit: 1.22
  leads declarer's suit: 0.86
  leads away from an honour: 0.76
  follows partner's signal: 0.51
  leads partner's bid suit: 0.3
  leads up to dummy's weakness: 0.2
  any: 0.0
  puts partner in: -0.07
  leads into their length: -0.19
  leads an unsupported honour: -0.36
  develops our tricks: -1.53
  underleads a master: -3.15
  sets up their suit: -3.43
  gives declarer a trick: -6.14
defender ruffs:
  wins the trick: 5.99
  ruffs in the short hand: 3.02
  overruffs: 2.79
  any: 1.0
  ruffs in second hand: 0.74
  ruffs with the last trump: -0.41
  promotes their trumps: -1.08
  ruffs with a master: -1.5
  ruffs high: -2.18
  spends a trump trick: -2.76
  ruffs partner's winner: -5.24
