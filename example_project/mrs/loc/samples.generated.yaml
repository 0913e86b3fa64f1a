# Generated: the values and times of each MR's tests. Commit it; there is nothing to review or edit here.
# An entry is used only while its MR's given, when, ranges, assume and simulation are as they were.
version: 1
samples:
  MR001:
    basis: b68c969443da4
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.86}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 40, engine_load: 1, setpoint_temperature_oil: 80}, when: {engine_load: {to: 0}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 80, engine_load: 0, setpoint_temperature_oil: 70}, when: {engine_load: {to: 0.23}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 40, engine_load: 0.23, setpoint_temperature_oil: 80}, when: {engine_load: {to: 0}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 39.7, mass_flow_cooling_liquid_in: 76.5, engine_load: 0.08, setpoint_temperature_oil: 70.6}, when: {engine_load: {to: 0.61}}}
  MR008:
    basis: bdb2e7a426613
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, to: 0.88, at: 480}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 80, engine_load: 0, setpoint_temperature_oil: 80}, when: {engine_load: {pattern: step, to: 1, at: 590}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 40, engine_load: 0, setpoint_temperature_oil: 70}, when: {engine_load: {pattern: step, to: 0.28, at: 570}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 80, engine_load: 0.72, setpoint_temperature_oil: 80}, when: {engine_load: {pattern: step, to: 1, at: 450}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 47.7, mass_flow_cooling_liquid_in: 74.9, engine_load: 0.04, setpoint_temperature_oil: 71}, when: {engine_load: {pattern: step, to: 0.47, at: 690}}}
  MR009:
    basis: bb5c3fb45bae0
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, to: 0.12, at: 500}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 80, engine_load: 1, setpoint_temperature_oil: 80}, when: {engine_load: {pattern: step, to: 0, at: 660}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 40, engine_load: 1, setpoint_temperature_oil: 70}, when: {engine_load: {pattern: step, to: 0.72, at: 640}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 80, engine_load: 0.28, setpoint_temperature_oil: 80}, when: {engine_load: {pattern: step, to: 0, at: 460}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 41.9, mass_flow_cooling_liquid_in: 45.8, engine_load: 0.69, setpoint_temperature_oil: 73.6}, when: {engine_load: {pattern: step, to: 0.41, at: 710}}}
  MR010:
    basis: b8b23e4ecef57
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {pattern: step, to: 56, at: 690}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 40, engine_load: 1, setpoint_temperature_oil: 70}, when: {temperature_cooling_liquid_in: {pattern: step, to: 60, at: 630}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 80, engine_load: 0.02, setpoint_temperature_oil: 80}, when: {temperature_cooling_liquid_in: {pattern: step, to: 37.5, at: 590}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 52.5, mass_flow_cooling_liquid_in: 40, engine_load: 0.02, setpoint_temperature_oil: 70}, when: {temperature_cooling_liquid_in: {pattern: step, to: 60, at: 500}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 49, mass_flow_cooling_liquid_in: 55.5, engine_load: 0.55, setpoint_temperature_oil: 71.8}, when: {temperature_cooling_liquid_in: {pattern: step, to: 58.3, at: 540}}}
  MR011:
    basis: b685aa84bb459
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 74.4, at: 730}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 40, engine_load: 0.02, setpoint_temperature_oil: 80}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 80, at: 660}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 40, engine_load: 1, setpoint_temperature_oil: 70}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 49.4, at: 490}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 70.6, engine_load: 1, setpoint_temperature_oil: 80}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 80, at: 670}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 39.9, mass_flow_cooling_liquid_in: 70.1, engine_load: 0.62, setpoint_temperature_oil: 73.9}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 78.2, at: 700}}}
  MR012:
    basis: b8881f750dffe
    simulation: {stop_time: 3000, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {pattern: step, to: 78.8, at: 500}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 40, engine_load: 0.02, setpoint_temperature_oil: 70}, when: {setpoint_temperature_oil: {pattern: step, to: 80, at: 610}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 80, engine_load: 1, setpoint_temperature_oil: 70}, when: {setpoint_temperature_oil: {pattern: step, to: 72.8, at: 550}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 40, engine_load: 1, setpoint_temperature_oil: 77.2}, when: {setpoint_temperature_oil: {pattern: step, to: 80, at: 610}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 36.4, mass_flow_cooling_liquid_in: 76.1, engine_load: 0.58, setpoint_temperature_oil: 75.7}, when: {setpoint_temperature_oil: {pattern: step, to: 78.1, at: 520}}}
  MR013:
    basis: b4faf42b55145
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 45.6, at: 550}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 80, engine_load: 1, setpoint_temperature_oil: 70}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 40, at: 700}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 80, engine_load: 0.02, setpoint_temperature_oil: 80}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 70.6, at: 490}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 49.4, engine_load: 0.02, setpoint_temperature_oil: 70}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 40, at: 470}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 38.2, mass_flow_cooling_liquid_in: 54.4, engine_load: 0.67, setpoint_temperature_oil: 72.1}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 41.6, at: 470}}}
  MR014:
    basis: bd559ebd6ce58
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {pattern: step, to: 34, at: 730}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 80, engine_load: 0.02, setpoint_temperature_oil: 70}, when: {temperature_cooling_liquid_in: {pattern: step, to: 30, at: 600}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 40, engine_load: 1, setpoint_temperature_oil: 80}, when: {temperature_cooling_liquid_in: {pattern: step, to: 52.5, at: 620}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 37.5, mass_flow_cooling_liquid_in: 80, engine_load: 1, setpoint_temperature_oil: 70}, when: {temperature_cooling_liquid_in: {pattern: step, to: 30, at: 660}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 43.6, mass_flow_cooling_liquid_in: 62.4, engine_load: 0.73, setpoint_temperature_oil: 71.7}, when: {temperature_cooling_liquid_in: {pattern: step, to: 32.1, at: 730}}}
  MR015:
    basis: b01c3eb068bdd
    simulation: {stop_time: 3000, step_size: 0.5}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {pattern: step, to: 71.2, at: 680}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 80, engine_load: 1, setpoint_temperature_oil: 80}, when: {setpoint_temperature_oil: {pattern: step, to: 70, at: 730}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 40, engine_load: 0.02, setpoint_temperature_oil: 80}, when: {setpoint_temperature_oil: {pattern: step, to: 77.2, at: 680}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 80, engine_load: 0.02, setpoint_temperature_oil: 72.8}, when: {setpoint_temperature_oil: {pattern: step, to: 70, at: 640}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 43.3, mass_flow_cooling_liquid_in: 68.9, engine_load: 0.99, setpoint_temperature_oil: 76.9}, when: {setpoint_temperature_oil: {pattern: step, to: 73.5, at: 510}}}
  MR016:
    basis: be97a293232f7
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, at: 580}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 80, setpoint_temperature_oil: 70}, when: {engine_load: {pattern: step, at: 490}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 40, setpoint_temperature_oil: 80}, when: {engine_load: {pattern: step, at: 680}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 80, setpoint_temperature_oil: 80}, when: {engine_load: {pattern: step, at: 500}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 30.3, mass_flow_cooling_liquid_in: 46.7, setpoint_temperature_oil: 77.5}, when: {engine_load: {pattern: step, at: 650}}}
  MR017:
    basis: b77a1842736a5
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, at: 740}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30, mass_flow_cooling_liquid_in: 40, setpoint_temperature_oil: 80}, when: {engine_load: {pattern: step, at: 750}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 80, setpoint_temperature_oil: 70}, when: {engine_load: {pattern: step, at: 530}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 60, mass_flow_cooling_liquid_in: 40, setpoint_temperature_oil: 70}, when: {engine_load: {pattern: step, at: 590}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 39.6, mass_flow_cooling_liquid_in: 57.7, setpoint_temperature_oil: 72.7}, when: {engine_load: {pattern: step, at: 680}}}
