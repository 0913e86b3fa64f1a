version: 1
id: MR009
scenario: The supply air setpoint is reset from the outdoor temperature
requirements: [3.3.B]
then:
  conHea.u_s:
    - relation: follows
      expression: lookup(weaBus.TDryBul, [0 degF, 20 degF, 40 degF, 60 degF], [105 degF, 100 degF, 92 degF, 85 degF])
      tolerance: 0.2 degF
      lag: 3 s
      while: time > 0
