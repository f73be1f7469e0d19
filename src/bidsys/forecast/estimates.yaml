# From the features of a deal to its result with the strong player at every seat. Each part is a weighted sum.
# loss: the share of the card points that the takers lose, on average. variance: that of this share.
# capot: the logarithm of the odds that a bid capot is made. benchmarks/fit_forecast.py writes this file.
loss:
  any deal: 0.0494
  trumps: -0.0130
  their lead: -0.0039
  three players: -0.0493
  five or six players: -0.0227
  the mean loss in the play-outs: 0.7716
  top tricks short of all: 0.0113
variance:
  any deal: 0.0161
  trumps: -0.0099
  three players: -0.0049
  the variance of the play-outs: 0.3246
capot:
  any deal: 0.3441
  trumps: -0.0092
  their lead: -0.1315
  three players: 0.1357
  five or six players: -0.1716
  the least loss in the play-outs: -22.4471
  capots in the play-outs: 1.8127
  top tricks short of all: -0.6459
  top tricks to spare: 0.5295
  ruffs that are needed: 0.4359
  a sure trick of theirs: -2.3996
