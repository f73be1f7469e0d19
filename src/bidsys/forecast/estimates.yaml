# From the features of a deal to its result with the strong player at every seat. Each part is a weighted sum.
# loss: the share of the card points that the takers lose, on average. variance: that of this share.
# capot: the logarithm of the odds that a bid capot is made. benchmarks/fit_forecast.py writes this file.
loss:
  any deal: 0.0399
  trumps: -0.0155
  their lead: 0.0044
  three players: -0.0431
  five or six players: -0.0235
  the mean loss in the play-outs: 0.8259
  top tricks short of all: 0.0094
variance:
  any deal: 0.0113
  trumps: -0.0074
  three players: -0.0027
  the variance of the play-outs: 0.7653
capot:
  any deal: 0.3150
  trumps: 0.0100
  their lead: -0.1472
  three players: 0.1381
  five or six players: -0.1752
  the least loss in the play-outs: -21.3890
  capots in the play-outs: 1.8415
  top tricks short of all: -0.6427
  top tricks to spare: 0.5144
  ruffs that are needed: 0.4281
  a sure trick of theirs: -2.3927
