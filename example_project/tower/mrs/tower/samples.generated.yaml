# Generated: the values and times of each MR's tests. Commit it; there is nothing to review or edit here.
# An entry is used only while its MR's given, when, ranges, assume and simulation are as they were.
version: 1
samples:
  MR001:
    basis: bf32058ddb575
    simulation: {stop_time: 1500, step_size: 1}
    tests:
      - {id: T1, given: {setpoint: 3, demand: 20}, when: {demand: {to: 34.1, at: 300}}}
      - {id: T2, given: {setpoint: 3, demand: 40}, when: {demand: {to: 5, at: 286}}}
      - {id: T3, given: {setpoint: 3, demand: 5}, when: {demand: {to: 13.3, at: 327}}}
      - {id: T4, given: {setpoint: 3, demand: 13.3}, when: {demand: {to: 5, at: 364}}}
      - {id: T5, given: {setpoint: 3, demand: 25.8}, when: {demand: {to: 14.3, at: 343}}}
  MR002:
    basis: bf32058ddb575
    simulation: {stop_time: 1500, step_size: 1}
    tests:
      - {id: T1, given: {setpoint: 3, demand: 20}, when: {demand: {to: 34.1, at: 365}}}
      - {id: T2, given: {setpoint: 3, demand: 40}, when: {demand: {to: 5, at: 373}}}
      - {id: T3, given: {setpoint: 3, demand: 5}, when: {demand: {to: 13.3, at: 257}}}
      - {id: T4, given: {setpoint: 3, demand: 13.3}, when: {demand: {to: 5, at: 342}}}
      - {id: T5, given: {setpoint: 3, demand: 28.3}, when: {demand: {to: 17.8, at: 332}}}
  MR003:
    basis: b20d081c4b916
    simulation: {stop_time: 3000, step_size: 2}
    tests:
      - {id: T1, given: {setpoint: 3, demand: 20}, when: {setpoint: {to: 3.36, at: 520}}}
      - {id: T2, given: {setpoint: 3.5, demand: 5}, when: {setpoint: {to: 2.5, at: 690}}}
      - {id: T3, given: {setpoint: 2.5, demand: 40}, when: {setpoint: {to: 2.74, at: 590}}}
      - {id: T4, given: {setpoint: 2.74, demand: 5}, when: {setpoint: {to: 2.5, at: 580}}}
      - {id: T5, given: {setpoint: 2.9, demand: 30.6}, when: {setpoint: {to: 3.41, at: 590}}}
  MR004:
    basis: b8dd76493767b
    simulation: {stop_time: 1500, step_size: 1}
    tests:
      - {id: T1, given: {setpoint: 3, demand: 20}, when: {demand: {pattern: step, to: 34.1, at: 369}}}
      - {id: T2, given: {setpoint: 3, demand: 5}, when: {demand: {pattern: step, to: 40, at: 360}}}
      - {id: T3, given: {setpoint: 3, demand: 5}, when: {demand: {pattern: step, to: 13.3, at: 225}}}
      - {id: T4, given: {setpoint: 3, demand: 31.7}, when: {demand: {pattern: step, to: 40, at: 333}}}
      - {id: T5, given: {setpoint: 3, demand: 23.9}, when: {demand: {pattern: step, to: 34, at: 284}}}
  MR005:
    basis: b515b09642d55
    simulation: {stop_time: 1500, step_size: 1}
    tests:
      - {id: T1, given: {setpoint: 3, demand: 20}, when: {demand: {to: 34.1, at: 234}}}
      - {id: T2, given: {setpoint: 3, demand: 5}, when: {demand: {to: 40, at: 249}}}
      - {id: T3, given: {setpoint: 3, demand: 5}, when: {demand: {to: 13.3, at: 312}}}
      - {id: T4, given: {setpoint: 3, demand: 31.7}, when: {demand: {to: 40, at: 365}}}
      - {id: T5, given: {setpoint: 3, demand: 9.8}, when: {demand: {to: 35.2, at: 343}}}
  MR006:
    basis: bf32058ddb575
    simulation: {stop_time: 1500, step_size: 1}
    tests:
      - {id: T1, given: {setpoint: 3, demand: 20}, when: {demand: {to: 34.1, at: 266}}}
      - {id: T2, given: {setpoint: 3, demand: 40}, when: {demand: {to: 5, at: 307}}}
      - {id: T3, given: {setpoint: 3, demand: 5}, when: {demand: {to: 13.3, at: 313}}}
      - {id: T4, given: {setpoint: 3, demand: 13.3}, when: {demand: {to: 5, at: 264}}}
      - {id: T5, given: {setpoint: 3, demand: 7.2}, when: {demand: {to: 35.8, at: 373}}}
  MR007:
    basis: b948efc613437
    simulation: {stop_time: 1500, step_size: 1}
    tests:
      - {id: T1, when: {setpoint: {to: 3.36, at: 368}}}
      - {id: T2, when: {setpoint: {to: 2.5, at: 318}}}
      - {id: T3, when: {setpoint: {to: 3.18, at: 296}}}
      - {id: T4, when: {setpoint: {to: 3.47, at: 230}}}
      - {id: T5, when: {setpoint: {to: 3.49, at: 295}}}
  MR008:
    basis: b674d767bb01b
    simulation: {stop_time: 3000, step_size: 2}
    tests:
      - {id: T1, given: {setpoint: 3, demand: 20}, when: {setpoint: {pattern: step, to: 3.36, at: 480}}}
      - {id: T2, given: {setpoint: 2.5, demand: 40}, when: {setpoint: {pattern: step, to: 3.5, at: 590}}}
      - {id: T3, given: {setpoint: 2.5, demand: 5}, when: {setpoint: {pattern: step, to: 2.74, at: 570}}}
      - {id: T4, given: {setpoint: 3.26, demand: 40}, when: {setpoint: {pattern: step, to: 3.5, at: 450}}}
      - {id: T5, given: {setpoint: 3.2, demand: 34.5}, when: {setpoint: {pattern: step, to: 3.35, at: 690}}}
