version: 1
id: MR008
scenario: The hot water valve is closed unless the fan runs and heating is called for
requirements: [3.3.A]
ranges:
  TZonHeaSet: [64 degF, 70 degF]
then:
  yHeaCoi:
    - relation: whenever
      condition: not (y1Fan and latch(TZon < TZonHeaSet - 0.8 degF, TZon > TZonHeaSet + 1.2 degF))
      within: 3 s
      response: yHeaCoi <= 0.01
