# From the features of a deal to its result with the strong player at every seat. Each part is a weighted sum.
# loss: the share of the card points that the takers lose, on average. variance: that of this share.
# capot: the logarithm of the odds that a bid capot is made. benchmarks/fit_forecast.py writes this file.
loss:
  any deal: 0.0402
  trumps: -0.0158
  their lead: 0.0044
  three players: -0.0491
  five or six players: -0.0234
  the mean loss in the play-outs: 0.8258
  top tricks short of all: 0.0094
variance:
  any deal: 0.0114
  trumps: -0.0076
  three players: -0.0005
  the variance of the play-outs: 0.7665
capot:
  any deal: 0.5184
  trumps: 0.0431
  their lead: -0.9264
  three players: 1.2631
  five or six players: -0.7833
  the least loss in the play-outs: -17.0195
  capots in the play-outs: 2.7417
  top tricks short of all: -1.3689
  top tricks to spare: 0.5257
  ruffs that are needed: 0.9073
  a sure trick of theirs: -3.3077
