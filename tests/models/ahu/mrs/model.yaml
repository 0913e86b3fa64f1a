# Model-written from ahu.pdf: Schedules 1 and 2.
version: 1
variables:
  weaBus.TDryBul: {range: [-20 degF, 110 degF]}
  TZon: {range: [50 degF, 95 degF]}
