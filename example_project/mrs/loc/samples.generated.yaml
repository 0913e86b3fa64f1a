# Generated: the values and times of each MR's tests. Commit it; there is nothing to review or edit here.
# An entry is used only while its MR's given, when, ranges, assume and simulation are as they were.
version: 1
samples:
  MR001:
    basis: b68c969443da4
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.85}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.25}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.25, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 39.9, mass_flow_cooling_liquid_in: 75.8, engine_load: 0.1, setpoint_temperature_oil: 70.8}, when: {engine_load: {to: 0.61}}}
  MR008:
    basis: bdb2e7a426613
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, to: 0.87, at: 480}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, to: 0.98, at: 590}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {pattern: step, to: 0.3, at: 570}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.7, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, to: 0.98, at: 450}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 47.6, mass_flow_cooling_liquid_in: 74.3, engine_load: 0.05, setpoint_temperature_oil: 71.2}, when: {engine_load: {pattern: step, to: 0.47, at: 690}}}
  MR009:
    basis: bb5c3fb45bae0
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, to: 0.13, at: 500}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, to: 0.02, at: 660}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {engine_load: {pattern: step, to: 0.7, at: 640}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.3, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, to: 0.02, at: 460}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 42, mass_flow_cooling_liquid_in: 46.4, engine_load: 0.69, setpoint_temperature_oil: 73.6}, when: {engine_load: {pattern: step, to: 0.42, at: 710}}}
  MR010:
    basis: b8b23e4ecef57
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {pattern: step, to: 55.6, at: 690}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {pattern: step, to: 59.4, at: 630}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {pattern: step, to: 38, at: 590}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 52, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {pattern: step, to: 59.4, at: 500}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 48.7, mass_flow_cooling_liquid_in: 55.7, engine_load: 0.54, setpoint_temperature_oil: 71.9}, when: {temperature_cooling_liquid_in: {pattern: step, to: 57.8, at: 540}}}
  MR011:
    basis: b685aa84bb459
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 73.9, at: 730}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 79.2, at: 660}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 50, at: 490}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 70, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 79.2, at: 670}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 40.1, mass_flow_cooling_liquid_in: 69.5, engine_load: 0.6, setpoint_temperature_oil: 74}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 77.5, at: 700}}}
  MR012:
    basis: b8881f750dffe
    simulation: {stop_time: 3000, step_size: 0.5}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {pattern: step, to: 78.7, at: 500}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {pattern: step, to: 79.8, at: 610}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {pattern: step, to: 73, at: 550}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 77}, when: {setpoint_temperature_oil: {pattern: step, to: 79.8, at: 610}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 36.8, mass_flow_cooling_liquid_in: 75.4, engine_load: 0.57, setpoint_temperature_oil: 75.6}, when: {setpoint_temperature_oil: {pattern: step, to: 78, at: 520}}}
  MR013:
    basis: b4faf42b55145
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 46.1, at: 550}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 40.8, at: 700}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 70, at: 490}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 50, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 40.8, at: 470}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 38.4, mass_flow_cooling_liquid_in: 54.8, engine_load: 0.66, setpoint_temperature_oil: 72.2}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 42.3, at: 470}}}
  MR014:
    basis: bd559ebd6ce58
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {pattern: step, to: 34.4, at: 730}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {pattern: step, to: 30.6, at: 600}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {pattern: step, to: 52, at: 620}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 38, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {pattern: step, to: 30.6, at: 660}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 43.8, mass_flow_cooling_liquid_in: 62.3, engine_load: 0.72, setpoint_temperature_oil: 71.8}, when: {temperature_cooling_liquid_in: {pattern: step, to: 32.6, at: 730}}}
  MR015:
    basis: b01c3eb068bdd
    simulation: {stop_time: 3000, step_size: 0.5}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {pattern: step, to: 71.3, at: 680}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {setpoint_temperature_oil: {pattern: step, to: 70.2, at: 730}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {setpoint_temperature_oil: {pattern: step, to: 77, at: 680}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 73}, when: {setpoint_temperature_oil: {pattern: step, to: 70.2, at: 640}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 43.4, mass_flow_cooling_liquid_in: 68.5, engine_load: 0.97, setpoint_temperature_oil: 76.9}, when: {setpoint_temperature_oil: {pattern: step, to: 73.5, at: 510}}}
  MR016:
    basis: be97a293232f7
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, at: 580}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, setpoint_temperature_oil: 70.2}, when: {engine_load: {pattern: step, at: 490}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, at: 680}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, at: 500}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 30.9, mass_flow_cooling_liquid_in: 47.2, setpoint_temperature_oil: 77.4}, when: {engine_load: {pattern: step, at: 650}}}
  MR017:
    basis: b77a1842736a5
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, at: 740}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, at: 750}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, setpoint_temperature_oil: 70.2}, when: {engine_load: {pattern: step, at: 530}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, setpoint_temperature_oil: 70.2}, when: {engine_load: {pattern: step, at: 590}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 39.8, mass_flow_cooling_liquid_in: 57.8, setpoint_temperature_oil: 72.8}, when: {engine_load: {pattern: step, at: 680}}}
