# What each reason counts for with the quick player, by occasion. The card with the greatest sum is played.
# benchmarks/fit_quick.py writes this file.
declarer discards at notrump:
  wins the trick: 3.73
  throws a trick that cannot be reached: 1.86
  throws an honour: 1.42
  throws a card beyond their length: 1.21
  throws from length: 0.59
  throws the last link with partner: 0.18
  bares an honour: -0.6
  any: -0.83
  throws from the shorter holding: -1.25
  throws a trick: -2.28
  throws a winner: -2.52
  unguards the suit: -2.78
  throws a high card: -2.84
  throws a master: -2.89
declarer discards with trumps about:
  wins the trick: 5.59
  throws a loser: 4.46
  throws a quick loser: 2.46
  throws a trick that cannot be reached: 1.5
  throws an honour: 1.03
  throws the last link with partner: 0.87
  bares an honour: 0.67
  throws a card beyond their length: 0.63
  throws a card that could be ruffed: 0.04
  throws a master: -0.08
  throws from length: -0.54
  throws a trick: -0.96
  shortens a suit to ruff it: -1.15
  throws a high card: -1.2
  any: -1.24
  throws a winner: -1.62
  unguards the suit: -2.06
  throws from the shorter holding: -2.71
declarer follows at notrump:
  keeps our tricks in the suit: 5.5
  holds up the only stopper: 3.34
  splits honours: 2.94
  wins with all the rest: 2.27
  leaves winners to cash: 2.27
  overtakes partner: 1.87
  fourth hand plays low: 1.42
  wins before the suit is ruffed: 1.33
  third hand wins the trick: 1.09
  fourth hand wins the trick: 0.81
  takes their lead: 0.49
  fourth hand plays a master: 0.36
  spends a high card: 0.24
  throws an honour: 0.1
  wins where the next lead should come from: 0.09
  covers an honour: -0.16
  holds up with another suit open: -0.61
  second hand wins the trick: -0.64
  second hand plays a master: -0.89
  loses the lead with a suit wide open: -0.96
  spends the last entry: -1.03
  unblocks: -1.05
  third hand plays low: -1.18
  second hand plays low: -1.28
  ducks to keep a link: -2.39
  gives them tricks in the suit: -2.54
  third hand plays a master: -2.66
declarer follows in a side suit:
  keeps our tricks in the suit: 3.71
  holds up the only stopper: 3.06
  splits honours: 2.52
  leaves winners to cash: 2.39
  wins before the suit is ruffed: 1.99
  fourth hand wins the trick: 1.62
  takes their lead: 1.4
  second hand plays a master: 1.28
  overtakes partner: 1.19
  wins with all the rest: 1.18
  third hand wins the trick: 0.87
  wins where the next lead should come from: 0.75
  has a high card ruffed: 0.72
  fourth hand plays low: 0.67
  holds up with another suit open: 0.62
  wins in the short trump hand: 0.44
  spends the last entry: 0.35
  fourth hand plays a master: 0.32
  throws an honour: 0.19
  loses the lead with a suit wide open: 0.05
  second hand plays low: -0.29
  second hand wins the trick: -0.47
  covers an honour: -0.49
  spends a high card: -0.71
  unblocks: -0.93
  gives them tricks in the suit: -0.93
  third hand plays a master: -1.78
  ducks to keep a link: -1.8
  third hand plays low: -2.16
  loses one with a singleton: -2.86
  loses a trick that could be ruffed: -3.84
declarer follows in trumps:
  keeps our tricks in the suit: 5.79
  fourth hand wins the trick: 2.04
  leaves winners to cash: 2.02
  wins with all the rest: 1.39
  third hand wins the trick: 1.11
  fourth hand plays low: 1.1
  wins in the short trump hand: 1.02
  splits honours: 0.85
  wins where the next lead should come from: 0.61
  takes their lead: 0.6
  covers an honour: 0.56
  ducks to keep a link: 0.31
  overtakes partner: 0.3
  spends the last entry: 0.22
  throws an honour: 0.11
  fourth hand plays a master: -0.28
  holds up with another suit open: -0.83
  spends a high card: -0.89
  third hand plays a master: -0.91
  loses the lead with a suit wide open: -0.93
  third hand plays low: -0.94
  unblocks: -1.18
  second hand plays low: -1.32
  second hand wins the trick: -1.84
  gives them tricks in the suit: -2.04
  second hand plays a master: -2.88
declarer leads a side suit:
  crossruffs: 2.65
  takes a discard: 2.17
  cashes a master: 2.17
  leads to a master: 2.09
  prepares a ruff in the long hand: 1.69
  ruffs with a trump that would lose: 1.44
  ruffs a long suit good: 1.39
  forces the master trump: 1.17
  prepares it with a winner: 1.15
  prepares a ruff in the short hand: 1.03
  plays for a quick discard: 0.95
  any: 0.81
  cashes before the work is done: 0.81
  develops tricks: 0.68
  ruffs in the long hand: 0.49
  runs a solid suit: 0.43
  leads high for a ruffing finesse: 0.42
  develops a hand with no entry: 0.36
  crosses to lead from the right hand: 0.28
  ruffs before cashing: 0.16
  plays winners with trumps out: -0.11
  unblocks the short hand: -0.22
  sets up their suit: -0.25
  spends the other hand's last entry: -0.27
  ruffs in the short hand: -0.36
  leaves winners behind: -0.4
  plays high from the long hand: -0.44
  spends this hand's last entry: -0.47
  develops them without losing the lead: -0.57
  loses it for nothing: -0.66
  loses the lead: -0.92
  strands winners: -0.98
  ducks to keep a link: -1.07
  plays the longest fit: -1.13
  opens a ruff for them: -1.25
  cashes the last stopper: -1.25
  leads an unsupported honour: -1.34
  has a winner ruffed: -1.55
  loses it with a suit wide open: -1.96
  shortens the long trumps too far: -2.2
  loses it before cashing: -2.26
  has one ruffed with trumps not drawn: -2.83
  loses it with winners in hand: -3.0
  is the wrong way to play the suit: -3.07
  risks an overruff: -3.3
  gives up tricks in the suit: -6.11
declarer leads a trump:
  draws them before a winner is ruffed: 2.95
  plays the longest fit: 2.91
  draws them to enjoy the side suits: 2.9
  draws trumps: 2.88
  leads to a master: 2.06
  cashes a master: 1.5
  draws two for one: 1.38
  draws the last one: 1.24
  unblocks the short hand: 0.4
  develops them without losing the lead: 0.21
  draws them all with top cards: 0.18
  plays high from the long hand: 0.12
  develops a hand with no entry: -0.04
  cashes before the work is done: -0.1
  drives out a master that can wait: -0.15
  leads an unsupported honour: -0.17
  lets them draw the ruffing trumps: -0.24
  crosses to lead from the right hand: -0.26
  spends this hand's last entry: -0.37
  spends the other hand's last entry: -0.43
  will take away a ruff: -0.54
  leaves winners behind: -0.6
  ducks to keep a link: -0.6
  loses it with a suit wide open: -0.63
  any: -0.81
  loses it for nothing: -0.82
  cashes the last stopper: -0.89
  loses the lead: -1.11
  sets up their suit: -1.19
  runs out of trumps with work to do: -1.2
  uses a trump of each hand: -1.35
  loses the lead before a discard: -1.46
  develops tricks: -1.61
  strands winners: -1.67
  gives up control: -2.0
  loses it with winners in hand: -2.37
  takes away a ruff: -2.43
  loses it before cashing: -2.44
  runs a solid suit: -3.28
  spends the last trump: -3.47
  gives up tricks in the suit: -3.59
  is the wrong way to play the suit: -3.62
declarer leads at notrump:
  develops them without losing the lead: 2.23
  plays the longest fit: 1.68
  runs a solid suit: 1.43
  crosses to lead from the right hand: 1.01
  develops tricks: 0.83
  cashes a master: 0.66
  unblocks the short hand: 0.54
  leads to a master: 0.37
  any: -0.0
  cashes before the work is done: -0.04
  loses it for nothing: -0.09
  leaves winners behind: -0.57
  develops a hand with no entry: -0.74
  sets up their suit: -1.04
  leads an unsupported honour: -1.05
  ducks to keep a link: -1.19
  spends this hand's last entry: -1.26
  loses the lead: -1.29
  cashes the last stopper: -1.39
  loses it with a suit wide open: -1.39
  spends the other hand's last entry: -1.49
  plays high from the long hand: -1.54
  strands winners: -2.83
  loses it with winners in hand: -3.12
  loses it before cashing: -3.83
  is the wrong way to play the suit: -4.31
  gives up tricks in the suit: -6.18
declarer ruffs:
  wins the trick: 5.55
  any: 1.24
  overruffs: 0.94
  ruffs in second hand: 0.92
  gives up control: -0.12
  ruffs with a sure loser to throw: -0.19
  ruffs in the short hand: -0.85
  ruffs with the last trump: -0.92
  spends a trump trick: -1.0
  ruffs high: -1.24
  ruffs with a master: -2.21
  promotes their trumps: -2.4
  ruffs partner's winner: -5.59
defender discards at notrump:
  wins the trick: 3.22
  shortens a suit to ruff it: 2.79
  throws a card beyond their length: 1.22
  gives up equal length with dummy: 1.2
  throws a trick with no entry: 1.11
  throws from length: 0.65
  throws an honour: 0.09
  any: -0.68
  throws from a suit that they lack: -0.87
  throws the last link with partner: -0.87
  throws a trick: -1.01
  throws a master: -1.53
  throws a high card: -1.79
  bares an honour: -2.03
  unguards the suit: -4.71
defender discards with trumps about:
  wins the trick: 4.57
  shortens a suit to ruff it: 4.4
  throws a trick that would be ruffed: 1.51
  throws from a suit that they lack: 1.34
  throws a trick with no entry: 1.2
  throws from length: 1.17
  gives up equal length with dummy: 0.67
  throws a trick: -0.05
  throws an honour: -0.29
  throws a master: -0.47
  bares an honour: -0.55
  throws the last link with partner: -0.83
  any: -0.89
  throws a card beyond their length: -1.28
  throws a high card: -2.34
  unguards the suit: -4.69
defender follows at notrump:
  splits honours: 3.69
  keeps our tricks in the suit: 3.37
  wins late in the play: 2.98
  wins with winners to cash: 2.54
  second hand wins the trick: 2.47
  second hand plays a master: 2.33
  third hand wins the trick: 2.19
  overtakes partner: 1.48
  fourth hand wins the trick: 1.09
  third hand plays a master: 1.03
  fourth hand plays low: 0.89
  second hand plays low: 0.52
  holds up to cut dummy off: 0.5
  unblocks: 0.35
  fourth hand plays a master: -0.15
  throws an honour: -0.32
  covers an honour: -0.74
  spends a high card: -1.68
  third hand plays low: -2.13
  gives declarer tricks in the suit: -4.39
defender follows in a side suit:
  third hand wins the trick: 3.77
  splits honours: 3.05
  keeps our tricks in the suit: 2.83
  wins late in the play: 2.43
  wins before the suit is ruffed: 2.24
  second hand wins the trick: 2.05
  second hand plays a master: 1.63
  fourth hand plays low: 1.49
  fourth hand wins the trick: 1.45
  wins with winners to cash: 1.39
  spends a high card: 1.28
  holds up to cut dummy off: 0.67
  second hand plays low: 0.63
  fourth hand plays a master: 0.19
  third hand plays low: -0.21
  third hand plays a master: -0.44
  has a high card ruffed: -0.89
  wins to give a ruff: -0.89
  covers an honour: -1.02
  unblocks: -1.13
  overtakes partner: -1.42
  throws an honour: -2.34
  gives declarer tricks in the suit: -3.66
defender follows in trumps:
  splits honours: 3.12
  keeps our tricks in the suit: 2.89
  wins late in the play: 2.49
  third hand wins the trick: 2.3
  holds up to cut dummy off: 2.14
  wins with winners to cash: 1.97
  second hand wins the trick: 1.88
  fourth hand wins the trick: 1.82
  third hand plays low: 1.26
  second hand plays a master: 0.99
  fourth hand plays a master: 0.73
  spends a high card: 0.67
  fourth hand plays low: 0.35
  second hand plays low: 0.35
  covers an honour: 0.16
  overtakes partner: 0.02
  wins to give a ruff: -0.69
  unblocks: -0.75
  throws an honour: -1.33
  third hand plays a master: -1.45
  gives declarer tricks in the suit: -4.83
defender leads a side suit:
  gives partner a ruff: 6.26
  gives partner an overruff: 3.62
  has a master ruffed: 2.12
  cashes while there is time: 2.06
  cashes before it is ruffed: 1.61
  goes on with my suit: 1.33
  has tricks in the suit: 0.86
  forces the long trumps: 0.7
  leads declarer's suit: 0.68
  returns partner's suit: 0.64
  prepares my ruff: 0.54
  leads from a sequence: 0.52
  follows partner's signal: 0.43
  leads through dummy's strength: 0.37
  cashes a master: 0.24
  unblocks the short hand: 0.07
  develops our tricks: 0.04
  leads into their length: -0.16
  puts partner in: -0.23
  leads up to dummy's weakness: -0.24
  prepares partner's ruff: -0.25
  leads away from an honour: -0.96
  sets up their suit: -0.98
  any: -1.06
  runs the suit: -1.15
  leads partner's bid suit: -1.35
  gives declarer a trick: -1.67
  leads an unsupported honour: -1.96
  lets the short hand ruff: -2.64
  gives a ruff and discard: -2.75
  underleads a master: -2.99
defender leads a trump:
  cashes while there is time: 2.97
  returns partner's suit: 2.64
  cashes a master: 2.25
  goes on with my suit: 1.66
  has tricks in the suit: 1.6
  unblocks the short hand: 1.22
  leads through dummy's strength: 1.19
  draws two for one: 1.11
  any: 1.06
  leads from a sequence: 0.89
  cuts down dummy's ruffs: 0.75
  draws their last trump: 0.48
  leads declarer's suit: 0.46
  leads partner's bid suit: 0.27
  runs the suit: 0.16
  puts partner in: -0.13
  develops our tricks: -0.49
  leads up to dummy's weakness: -0.66
  leads away from an honour: -1.19
  leads an unsupported honour: -1.31
  gives up partner's ruff: -1.36
  gives up my ruff: -1.92
  leads into their length: -2.72
  sets up their suit: -2.73
  gives declarer a trick: -3.29
  underleads a master: -3.95
defender leads at notrump:
  returns partner's suit: 2.87
  goes on with my suit: 2.68
  cashes while there is time: 2.57
  has tricks in the suit: 2.53
  leads from a sequence: 2.52
  cashes a master: 1.88
  leads through dummy's strength: 1.8
  unblocks the short hand: 1.63
  runs the suit: 1.34
  leads declarer's suit: 0.81
  follows partner's signal: 0.67
  leads away from an honour: 0.62
  leads partner's bid suit: 0.51
  leads up to dummy's weakness: 0.02
  any: -0.0
  puts partner in: -0.01
  leads into their length: -0.15
  leads an unsupported honour: -0.42
  develops our tricks: -1.56
  sets up their suit: -2.91
  underleads a master: -2.97
  gives declarer a trick: -5.65
defender ruffs:
  wins the trick: 5.48
  ruffs in the short hand: 2.41
  overruffs: 2.09
  any: 0.92
  ruffs in second hand: 0.26
  ruffs with the last trump: 0.08
  promotes their trumps: -1.25
  ruffs with a master: -1.27
  ruffs high: -1.86
  spends a trump trick: -1.94
  ruffs partner's winner: -4.63
