version: 1
id: MR002
scenario: The feed does not move the level
requirements: ["010"]
given:
  power: {pattern: ramp, from: 100, to: 900, at: 0, over: 10 min}
  on: true
  label: summer
when:
  u: increase
then:
  level: {relation: equal_to, requirement: "010"}
tests:
  - when: {u: 2}
  - when: {u: {to: 2 * gain}, mass: {pattern: constant, factor: 2}}
  - when: {u: {pattern: pulse, by: 10%, at: 100, width: 30}}
  - when: {u: {pattern: sine, by: 0.5, at: 100, period: 60, cycles: 3}}
  - when: {u: {pattern: table, interpolation: hold, points: [[0, 1], [100, 2]]}}
  - when: {u: {file: feed.csv, column: feed}}
