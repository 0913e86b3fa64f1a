version: 1
id: MR003
scenario: Every kind of relation, with every option
when:
  u: {factor: 2, at: 100}
then:
  level:
    - {relation: equal_to, tolerance: 0.5, during: steady, while: u > 1, lag: 2}
    - {relation: never_below, tolerance: 1%, during: all, while: alarm, lag: 2}
    - {relation: never_above, during: after_change}
    - {relation: proportional_to, factor: 2, about: 1 m, during: [100, 200]}
    - {relation: proportional_to, input_about: 0.5, during: {from: 100, to: 200}}
    - {relation: differs_by, by: -5 cm}
    - {relation: eventually_increases, by: 0.1}
    - eventually_decreases
    - {rises: {by: 0.1}}
    - falls
    - {relation: responds_within, seconds: 60, by: 0.1, direction: up}
    - {relation: responds_within, seconds: 60, fraction: 63%}
  outlet:
    - {relation: settles_within, seconds: 700, to: inlet, tolerance: 0.5 degC}
    - {relation: follows, expression: inlet + power / (4180 * u)}
    - {relation: bounded, min: 0 degC, max: 100 degC}
    - {relation: holds, condition: outlet >= inlet}
    - {relation: compare, feature: first_crossing, level: 300, is: less}
    - {relation: compare, feature: peak, is: equal, factor: 2, tolerance: 5%}
    - {relation: feature_bounded, feature: overshoot, min: 0, max: 3}
    - {relation: monotonic, direction: decreasing, points: 4}
    - superposition
    - {relation: time_shift, seconds: 50}
    - {relation: path_independent, over: 100}
