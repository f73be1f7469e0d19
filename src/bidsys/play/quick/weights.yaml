# What each reason counts for with the quick player, by occasion. The card with the greatest sum is played.
# benchmarks/fit_quick.py writes this file.
declarer discards at notrump:
  wins the trick: 4.29
  throws from length: 3.07
  throws a trick that cannot be reached: 2.82
  throws an honour: 1.19
  throws a card beyond their length: 0.35
  throws the last link with partner: 0.2
  bares an honour: -0.37
  any: -0.72
  throws from the shorter holding: -1.75
  unguards the suit: -1.8
  throws a winner: -2.44
  throws a master: -3.03
  throws a high card: -3.33
  throws a trick: -4.55
declarer discards with trumps about:
  wins the trick: 6.43
  throws a loser: 5.11
  throws a quick loser: 4.08
  bares an honour: 0.79
  throws an honour: 0.67
  throws from length: 0.43
  throws the last link with partner: 0.31
  throws a trick that cannot be reached: 0.06
  throws a card beyond their length: -0.32
  throws a card that could be ruffed: -0.51
  shortens a suit to ruff it: -0.55
  throws a high card: -0.78
  unguards the suit: -0.8
  any: -1.08
  throws a master: -1.21
  throws a trick: -1.31
  throws a winner: -1.75
  throws from the shorter holding: -3.63
declarer follows at notrump:
  keeps our tricks in the suit: 4.42
  splits honours: 3.6
  third hand wins the trick: 2.03
  fourth hand plays low: 1.7
  unblocks: 1.7
  leaves winners to cash: 1.65
  fourth hand plays a master: 1.59
  fourth hand wins the trick: 1.53
  takes a finesse: 1.36
  takes their lead: 1.25
  holds up the only stopper: 1.17
  third hand plays low: 0.94
  second hand plays a master: 0.76
  loses it and the contract: 0.75
  wins with the contract in hand: 0.72
  third hand plays a master: 0.63
  second hand plays low: 0.56
  wins where the next lead should come from: 0.48
  holds up with another suit open: 0.45
  second hand wins the trick: 0.22
  wins with all the rest: 0.08
  covers an honour: -0.24
  spends a high card: -0.47
  spends the last entry: -0.48
  ducks to keep a link: -0.74
  overtakes partner: -1.34
  throws an honour: -1.57
  loses the lead with a suit wide open: -1.73
  loses the trick with winners in hand: -2.7
  gives them tricks in the suit: -2.77
declarer follows in a side suit:
  keeps our tricks in the suit: 4.04
  splits honours: 2.81
  has a high card ruffed: 2.63
  second hand wins the trick: 1.84
  takes their lead: 1.56
  leaves winners to cash: 1.42
  wins before the suit is ruffed: 1.31
  fourth hand wins the trick: 1.15
  spends the last entry: 1.08
  second hand plays a master: 0.98
  third hand plays a master: 0.88
  third hand wins the trick: 0.86
  wins where the next lead should come from: 0.86
  holds up with another suit open: 0.73
  ducks to keep a link: 0.72
  loses it and the contract: 0.49
  wins in the short trump hand: 0.43
  takes a finesse: 0.42
  unblocks: 0.39
  second hand plays low: 0.31
  loses the lead with a suit wide open: 0.13
  holds up the only stopper: -0.29
  spends a high card: -0.3
  fourth hand plays a master: -0.31
  covers an honour: -0.46
  wins with all the rest: -0.61
  fourth hand plays low: -0.9
  throws an honour: -1.06
  wins with the contract in hand: -1.12
  third hand plays low: -1.53
  gives them tricks in the suit: -1.6
  overtakes partner: -1.77
  loses one with a singleton: -1.84
  loses the trick with winners in hand: -2.6
  loses a trick that could be ruffed: -3.65
declarer follows in trumps:
  keeps our tricks in the suit: 5.1
  third hand wins the trick: 1.78
  ducks to keep a link: 1.39
  wins in the short trump hand: 1.36
  covers an honour: 1.36
  splits honours: 1.34
  second hand plays a master: 1.04
  spends the last entry: 1.01
  wins with all the rest: 0.92
  holds up with another suit open: 0.91
  second hand plays low: 0.85
  third hand plays a master: 0.81
  leaves winners to cash: 0.74
  wins where the next lead should come from: 0.66
  fourth hand plays a master: 0.55
  second hand wins the trick: 0.5
  fourth hand wins the trick: 0.45
  takes their lead: 0.28
  wins with the contract in hand: 0.21
  unblocks: -0.08
  fourth hand plays low: -0.17
  loses it and the contract: -0.23
  third hand plays low: -0.85
  takes a finesse: -0.95
  loses the trick with winners in hand: -1.62
  spends a high card: -1.78
  loses the lead with a suit wide open: -2.04
  gives them tricks in the suit: -2.51
  throws an honour: -2.84
  overtakes partner: -3.32
declarer leads a side suit:
  crossruffs: 3.57
  plays winners with trumps out: 2.56
  takes a discard: 2.47
  leads to a master: 2.29
  ruffs with a trump that would lose: 2.2
  leads high for a ruffing finesse: 2.03
  any: 1.64
  cashes a master: 1.51
  cashes before the work is done: 1.37
  plays for a quick discard: 1.12
  develops tricks: 0.94
  ruffs a long suit good: 0.73
  prepares a ruff in the short hand: 0.6
  plays high from the long hand: 0.32
  ruffs before cashing: 0.28
  crosses to lead from the right hand: 0.17
  develops tricks that are needed: 0.12
  ducks to keep a link: 0.05
  prepares it with a winner: -0.01
  wins in the short hand first: -0.06
  prepares a ruff in the long hand: -0.2
  leaves winners behind: -0.28
  loses it for nothing: -0.36
  develops a hand with no entry: -0.46
  loses it and the contract: -0.47
  spends the last entry: -0.55
  leads an unsupported honour: -0.58
  loses the lead: -0.65
  cashes the last stopper: -0.67
  runs a solid suit: -0.95
  develops them without losing the lead: -1.01
  strands winners: -1.02
  sets up their suit: -1.03
  forces the master trump: -1.27
  plays the longest fit: -1.38
  opens a ruff for them: -1.72
  ruffs in the long hand: -2.08
  ruffs in the short hand: -2.66
  risks an overruff: -2.91
  shortens the long trumps too far: -2.93
  is the wrong way to play the suit: -3.13
  loses it before cashing: -3.4
  loses it with a suit wide open: -3.42
  has a winner ruffed: -3.81
  loses it with winners in hand: -4.01
  has one ruffed with trumps not drawn: -4.18
  gives up tricks in the suit: -7.12
declarer leads a trump:
  draws them to enjoy the side suits: 4.36
  draws them all with top cards: 3.42
  plays the longest fit: 3.25
  draws them before a winner is ruffed: 2.46
  cashes before the work is done: 2.2
  develops them without losing the lead: 1.81
  draws two for one: 1.52
  leads to a master: 1.4
  crosses to lead from the right hand: 1.11
  develops tricks: 1.07
  loses the lead before a discard: 0.85
  lets them draw the ruffing trumps: 0.74
  draws the last one: 0.72
  develops a hand with no entry: 0.53
  cashes a master: 0.5
  wins in the short hand first: 0.46
  runs out of trumps with work to do: 0.1
  ducks to keep a link: 0.05
  drives out a master that can wait: -0.06
  draws trumps: -0.11
  plays high from the long hand: -0.14
  leaves winners behind: -0.43
  loses it and the contract: -0.46
  spends the last entry: -0.61
  loses it with winners in hand: -0.61
  will take away a ruff: -0.69
  develops tricks that are needed: -0.9
  strands winners: -1.06
  sets up their suit: -1.15
  uses a trump of each hand: -1.29
  loses it for nothing: -1.47
  any: -1.64
  leads an unsupported honour: -1.68
  gives up control: -1.97
  cashes the last stopper: -2.51
  loses it with a suit wide open: -2.58
  loses the lead: -2.67
  loses it before cashing: -2.7
  is the wrong way to play the suit: -3.31
  spends the last trump: -3.57
  runs a solid suit: -3.63
  takes away a ruff: -3.85
  gives up tricks in the suit: -6.9
declarer leads at notrump:
  leads to a master: 2.12
  cashes a master: 2.0
  plays the longest fit: 1.91
  develops tricks that are needed: 1.61
  develops them without losing the lead: 1.18
  runs a solid suit: 0.75
  wins in the short hand first: 0.67
  develops tricks: 0.67
  cashes before the work is done: 0.16
  crosses to lead from the right hand: 0.1
  any: -0.0
  loses it for nothing: -0.18
  leads an unsupported honour: -0.52
  develops a hand with no entry: -0.55
  sets up their suit: -0.67
  leaves winners behind: -0.69
  spends the last entry: -0.72
  loses the lead: -0.79
  plays high from the long hand: -0.94
  ducks to keep a link: -1.12
  loses it and the contract: -1.86
  loses it with a suit wide open: -2.08
  cashes the last stopper: -2.49
  strands winners: -2.56
  loses it with winners in hand: -2.7
  loses it before cashing: -3.12
  is the wrong way to play the suit: -4.78
  gives up tricks in the suit: -7.54
declarer ruffs:
  wins the trick: 6.18
  ruffs in second hand: 1.53
  any: 1.08
  gives up control: -0.02
  ruffs high: -0.07
  ruffs with a sure loser to throw: -0.1
  ruffs in the short hand: -0.28
  ruffs with the last trump: -0.55
  spends a trump trick: -0.71
  overruffs: -1.2
  ruffs with a master: -1.99
  promotes their trumps: -4.45
  ruffs partner's winner: -6.43
defender discards at notrump:
  wins the trick: 4.5
  throws from length: 3.7
  shortens a suit to ruff it: 2.51
  gives up equal length with dummy: 0.92
  throws a card beyond their length: 0.7
  throws the last link with partner: 0.45
  throws an honour: 0.15
  throws a trick with no entry: -0.09
  throws from a suit that they lack: -0.34
  throws a high card: -0.51
  any: -0.96
  throws a trick: -1.26
  bares an honour: -2.15
  throws a master: -2.77
  unguards the suit: -3.43
defender discards with trumps about:
  wins the trick: 6.8
  shortens a suit to ruff it: 5.64
  throws a trick that would be ruffed: 4.06
  throws from length: 0.95
  throws an honour: 0.53
  throws a trick with no entry: 0.33
  gives up equal length with dummy: 0.32
  throws a card beyond their length: 0.24
  throws the last link with partner: 0.1
  throws a master: -0.2
  bares an honour: -0.96
  throws from a suit that they lack: -1.15
  any: -1.7
  throws a trick: -2.28
  throws a high card: -2.72
  unguards the suit: -3.44
defender follows at notrump:
  keeps our tricks in the suit: 4.77
  wins with winners to cash: 4.02
  splits honours: 3.52
  wins late in the play: 3.43
  fourth hand wins the trick: 2.77
  second hand wins the trick: 2.25
  second hand plays a master: 1.99
  holds up to cut dummy off: 1.83
  third hand wins the trick: 1.66
  overtakes partner: 1.21
  fourth hand plays low: 0.71
  second hand plays low: 0.68
  wins with the setting tricks: 0.6
  third hand plays a master: 0.54
  unblocks: 0.25
  fourth hand plays a master: -0.2
  covers an honour: -1.08
  throws an honour: -1.32
  spends a high card: -1.36
  third hand plays low: -2.12
  gives declarer tricks in the suit: -4.98
defender follows in a side suit:
  second hand wins the trick: 4.36
  third hand wins the trick: 4.14
  splits honours: 3.37
  wins before the suit is ruffed: 3.19
  wins with winners to cash: 3.14
  wins late in the play: 2.77
  keeps our tricks in the suit: 2.75
  has a high card ruffed: 2.57
  second hand plays low: 1.73
  holds up to cut dummy off: 1.55
  wins to give a ruff: 1.06
  spends a high card: 1.02
  wins with the setting tricks: 0.96
  fourth hand wins the trick: 0.93
  covers an honour: 0.39
  fourth hand plays low: -0.48
  unblocks: -0.5
  third hand plays low: -0.96
  second hand plays a master: -1.11
  overtakes partner: -1.19
  third hand plays a master: -1.2
  fourth hand plays a master: -2.05
  gives declarer tricks in the suit: -3.61
  throws an honour: -3.76
defender follows in trumps:
  third hand wins the trick: 3.55
  splits honours: 3.41
  wins late in the play: 3.2
  wins with winners to cash: 3.14
  keeps our tricks in the suit: 3.11
  second hand wins the trick: 2.86
  fourth hand wins the trick: 2.24
  second hand plays low: 1.69
  second hand plays a master: 0.79
  wins with the setting tricks: 0.53
  covers an honour: 0.51
  unblocks: -0.07
  overtakes partner: -0.26
  holds up to cut dummy off: -0.52
  fourth hand plays a master: -0.57
  third hand plays low: -0.64
  wins to give a ruff: -0.82
  third hand plays a master: -1.31
  spends a high card: -1.85
  throws an honour: -2.11
  fourth hand plays low: -2.91
  gives declarer tricks in the suit: -5.43
defender leads a side suit:
  gives partner a ruff: 9.31
  gives partner an overruff: 4.35
  cashes while there is time: 2.62
  has a master ruffed: 2.15
  puts partner in: 1.55
  cashes before it is ruffed: 1.54
  leads from a sequence: 1.46
  prepares my ruff: 1.31
  goes on with my suit: 1.07
  has tricks in the suit: 0.94
  returns partner's suit: 0.82
  follows partner's signal: 0.6
  leads up to dummy's weakness: 0.49
  leads declarer's suit: 0.19
  prepares partner's ruff: 0.08
  unblocks the short hand: 0.01
  leads partner's bid suit: -0.32
  cashes a master: -0.32
  leads through dummy's strength: -0.4
  leads into their length: -0.43
  leads an unsupported honour: -0.49
  runs the suit: -0.56
  sets up their suit: -0.58
  develops our tricks: -0.67
  forces the long trumps: -0.69
  leads away from an honour: -0.76
  any: -1.32
  gives a ruff and discard: -1.94
  gives declarer a trick: -2.61
  underleads a master: -3.57
  lets the short hand ruff: -3.9
defender leads a trump:
  puts partner in: 2.83
  cashes while there is time: 2.66
  runs the suit: 2.66
  leads partner's bid suit: 2.57
  goes on with my suit: 2.55
  draws their last trump: 2.0
  cuts down dummy's ruffs: 1.63
  any: 1.32
  leads from a sequence: 1.13
  draws two for one: 0.89
  returns partner's suit: 0.83
  cashes a master: 0.78
  has tricks in the suit: 0.59
  develops our tricks: -0.31
  leads an unsupported honour: -0.64
  unblocks the short hand: -0.78
  leads declarer's suit: -0.81
  leads away from an honour: -1.01
  sets up their suit: -1.1
  leads up to dummy's weakness: -1.36
  gives up my ruff: -1.39
  gives up partner's ruff: -1.48
  leads through dummy's strength: -1.52
  underleads a master: -2.68
  leads into their length: -3.1
  gives declarer a trick: -4.78
defender leads at notrump:
  returns partner's suit: 2.83
  cashes while there is time: 2.81
  goes on with my suit: 2.26
  runs the suit: 2.06
  leads through dummy's strength: 1.89
  has tricks in the suit: 1.68
  leads from a sequence: 1.65
  cashes a master: 1.46
  unblocks the short hand: 0.93
  follows partner's signal: 0.76
  leads declarer's suit: 0.27
  leads away from an honour: 0.1
  any: 0.0
  puts partner in: -0.24
  leads an unsupported honour: -0.41
  develops our tricks: -0.46
  leads partner's bid suit: -0.53
  leads up to dummy's weakness: -0.61
  leads into their length: -1.37
  sets up their suit: -1.99
  underleads a master: -2.44
  gives declarer a trick: -4.13
defender ruffs:
  wins the trick: 7.14
  ruffs in the short hand: 2.79
  overruffs: 2.52
  any: 1.65
  ruffs in second hand: 0.5
  ruffs with the last trump: 0.1
  promotes their trumps: -2.0
  ruffs with a master: -2.66
  ruffs high: -2.94
  spends a trump trick: -2.95
  ruffs partner's winner: -6.77
