# Generated: the values and times of each MR's tests. Commit it; there is nothing to review or edit here.
# An entry is used only while its MR's given, when, ranges, assume and simulation are as they were.
version: 1
samples:
  MR001:
    basis: b1f29329eee54
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, to: 0.85, at: 600}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, to: 0.98, at: 570}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {pattern: step, to: 0.25, at: 650}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.75, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, to: 0.98, at: 730}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 39.9, mass_flow_cooling_liquid_in: 75.8, engine_load: 0.1, setpoint_temperature_oil: 70.8}, when: {engine_load: {pattern: step, to: 0.61, at: 690}}}
  MR002:
    basis: b42fe901815df
    simulation: {stop_time: 1500, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {pattern: step, to: 0.15, at: 365}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, to: 0.02, at: 373}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {engine_load: {pattern: step, to: 0.75, at: 257}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.25, setpoint_temperature_oil: 79.8}, when: {engine_load: {pattern: step, to: 0.02, at: 342}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 45.6, mass_flow_cooling_liquid_in: 54.1, engine_load: 0.26, setpoint_temperature_oil: 79.7}, when: {engine_load: {pattern: step, to: 0.05, at: 332}}}
  MR003:
    basis: b1e690d07eb62
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.85, at: 350}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02, at: 460}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.25, at: 400}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.25, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02, at: 390}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 50.2, mass_flow_cooling_liquid_in: 66.7, engine_load: 0.2, setpoint_temperature_oil: 71.1}, when: {engine_load: {to: 0.04, at: 400}}}
  MR004:
    basis: b0d5857d44139
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {to: 55.4, at: 490}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 480}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {to: 37.5, at: 300}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 37.5, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 440}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 46.2, mass_flow_cooling_liquid_in: 44, engine_load: 0.44, setpoint_temperature_oil: 72.8}, when: {temperature_cooling_liquid_in: {to: 34, at: 380}}}
  MR005:
    basis: beb730ce6256d
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {to: 73.9, at: 310}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {to: 40.8, at: 330}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {to: 50, at: 420}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 50, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {to: 40.8, at: 490}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 50.8, mass_flow_cooling_liquid_in: 53.3, engine_load: 0.43, setpoint_temperature_oil: 76.8}, when: {mass_flow_cooling_liquid_in: {to: 41.4, at: 460}}}
  MR006:
    basis: b62f3e062b8d2
    simulation: {stop_time: 3000, step_size: 0.5}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {to: 78.5, at: 530}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {setpoint_temperature_oil: {to: 70.2, at: 610}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {to: 72.5, at: 630}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 72.5}, when: {setpoint_temperature_oil: {to: 70.2, at: 530}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 33.2, mass_flow_cooling_liquid_in: 76.1, engine_load: 0.51, setpoint_temperature_oil: 74.1}, when: {setpoint_temperature_oil: {to: 70.3, at: 750}}}
  MR007:
    basis: b7e80f95ef988
    simulation: {stop_time: 3000, step_size: 1}
    count: 1
    tests:
      - {id: T1, when: {setpoint_temperature_oil: {pattern: step, at: 740}}}
  MR008:
    basis: b8a088fe0cc44
    simulation: {stop_time: 2000, step_size: 0.2}
    count: 1
    tests:
      - {id: T1, when: {setpoint_temperature_oil: {pattern: step, at: 320}}}
  MR009:
    basis: b8944a05f41f1
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.85}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.25}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.25, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 42, mass_flow_cooling_liquid_in: 46.4, engine_load: 0.33, setpoint_temperature_oil: 73.6}, when: {engine_load: {to: 0.56}}}
  MR010:
    basis: bc76ba7b4eafc
    simulation: {stop_time: 1500, step_size: 1}
    count: 1
    tests:
      - {id: T1, when: {engine_load: {pattern: step, at: 345}}}
  MR011:
    basis: b57139a914f71
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {pattern: step, to: 55.4, at: 490}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {pattern: step, to: 59.4, at: 440}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {pattern: step, to: 37.5, at: 320}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 52.5, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {pattern: step, to: 59.4, at: 450}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 38.6, mass_flow_cooling_liquid_in: 74.8, engine_load: 0.6, setpoint_temperature_oil: 74}, when: {temperature_cooling_liquid_in: {pattern: step, to: 51.7, at: 470}}}
  MR012:
    basis: b522d35849dbd
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 73.9, at: 500}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 79.2, at: 610}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 50, at: 550}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 70, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 79.2, at: 610}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 36.8, mass_flow_cooling_liquid_in: 70, engine_load: 0.57, setpoint_temperature_oil: 77.1}, when: {mass_flow_cooling_liquid_in: {pattern: step, to: 76.5, at: 520}}}
  MR013:
    basis: b4a55cf401d55
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {pattern: step, to: 78.5, at: 370}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {pattern: step, to: 79.8, at: 470}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {pattern: step, to: 72.5, at: 330}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 77.5}, when: {setpoint_temperature_oil: {pattern: step, to: 79.8, at: 310}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 38.4, mass_flow_cooling_liquid_in: 69.7, engine_load: 0.66, setpoint_temperature_oil: 71.9}, when: {setpoint_temperature_oil: {pattern: step, to: 78.6, at: 310}}}
  MR014:
    basis: b62f3e062b8d2
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {to: 78.5, at: 730}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {setpoint_temperature_oil: {to: 70.2, at: 600}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {to: 72.5, at: 620}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 72.5}, when: {setpoint_temperature_oil: {to: 70.2, at: 660}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 49.5, mass_flow_cooling_liquid_in: 62.3, engine_load: 0.72, setpoint_temperature_oil: 78.4}, when: {setpoint_temperature_oil: {to: 71.8, at: 730}}}
  MR015:
    basis: b99d263fb472a
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.87, at: 680}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.98, at: 730}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.3, at: 680}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.7, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.98, at: 640}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 43.4, mass_flow_cooling_liquid_in: 68.5, engine_load: 0.77, setpoint_temperature_oil: 73.9}, when: {engine_load: {to: 0.97, at: 510}}}
  MR016:
    basis: b1e690d07eb62
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.85, at: 580}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02, at: 490}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.25, at: 680}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.25, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02, at: 500}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 50.3, mass_flow_cooling_liquid_in: 44.8, engine_load: 0.21, setpoint_temperature_oil: 76.8}, when: {engine_load: {to: 0.72, at: 650}}}
  MR017:
    basis: ba8272b319c22
    simulation: {stop_time: 1500, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.85, at: 371, over: 75}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02, at: 373, over: 79}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.25, at: 264, over: 78}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.25, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02, at: 296, over: 35}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 31.7, mass_flow_cooling_liquid_in: 74.6, engine_load: 0.25, setpoint_temperature_oil: 74.5}, when: {engine_load: {to: 0.86, at: 340, over: 56}}}
  MR018:
    basis: b0d5857d44139
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {to: 55.4, at: 730}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 730}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {to: 37.5, at: 470}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 37.5, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 750}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 39, mass_flow_cooling_liquid_in: 51, engine_load: 0.33, setpoint_temperature_oil: 71}, when: {temperature_cooling_liquid_in: {to: 32.9, at: 500}}}
  MR019:
    basis: bb97b65f34361
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {to: 55.4, at: 450, over: 38}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 380, over: 39}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {to: 37.5, at: 390, over: 73}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 37.5, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 460, over: 66}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 47.1, mass_flow_cooling_liquid_in: 67.8, engine_load: 0.4, setpoint_temperature_oil: 70.8}, when: {temperature_cooling_liquid_in: {to: 35.3, at: 330, over: 66}}}
  MR020:
    basis: beb730ce6256d
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {to: 73.9, at: 670}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {to: 40.8, at: 620}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {to: 50, at: 550}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 50, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {to: 40.8, at: 570}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 37.4, mass_flow_cooling_liquid_in: 63.7, engine_load: 0.83, setpoint_temperature_oil: 74}, when: {mass_flow_cooling_liquid_in: {to: 45.9, at: 510}}}
  MR021:
    basis: bb8e0eb3f5f1e
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {to: 73.9, at: 620, over: 69}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {to: 40.8, at: 610, over: 57}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {to: 50, at: 590, over: 43}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 50, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {to: 40.8, at: 590, over: 62}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 53.1, mass_flow_cooling_liquid_in: 55.7, engine_load: 0.87, setpoint_temperature_oil: 74.5}, when: {mass_flow_cooling_liquid_in: {to: 72.7, at: 730, over: 54}}}
  MR022:
    basis: b62f3e062b8d2
    simulation: {stop_time: 3000, step_size: 0.5}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {to: 78.5, at: 620}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {setpoint_temperature_oil: {to: 70.2, at: 690}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {to: 72.5, at: 640}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 72.5}, when: {setpoint_temperature_oil: {to: 70.2, at: 670}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 55.4, mass_flow_cooling_liquid_in: 41.8, engine_load: 0.56, setpoint_temperature_oil: 75.1}, when: {setpoint_temperature_oil: {to: 73.1, at: 530}}}
  MR023:
    basis: b41f9a1413828
    simulation: {stop_time: 3000, step_size: 0.5}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {to: 78.5, at: 670, over: 80}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {setpoint_temperature_oil: {to: 70.2, at: 680, over: 27}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {to: 72.5, at: 620, over: 79}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 72.5}, when: {setpoint_temperature_oil: {to: 70.2, at: 650, over: 30}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 40.5, mass_flow_cooling_liquid_in: 75.8, engine_load: 0.21, setpoint_temperature_oil: 78.4}, when: {setpoint_temperature_oil: {to: 75.8, at: 510, over: 23}}}
  MR024:
    basis: b1e690d07eb62
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.85, at: 660}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02, at: 480}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.25, at: 740}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.25, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.02, at: 490}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 52.2, mass_flow_cooling_liquid_in: 45, engine_load: 0.21, setpoint_temperature_oil: 74.3}, when: {engine_load: {to: 0.03, at: 490}}}
  MR025:
    basis: b0d5857d44139
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {to: 55.4, at: 330}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 310}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {to: 37.5, at: 440}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 37.5, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 450}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 56.3, mass_flow_cooling_liquid_in: 49.1, engine_load: 0.18, setpoint_temperature_oil: 74.1}, when: {temperature_cooling_liquid_in: {to: 31.2, at: 410}}}
  MR026:
    basis: beb730ce6256d
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {mass_flow_cooling_liquid_in: {to: 73.9, at: 460}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {to: 40.8, at: 330}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {mass_flow_cooling_liquid_in: {to: 50, at: 410}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 50, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {mass_flow_cooling_liquid_in: {to: 40.8, at: 350}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 38.9, mass_flow_cooling_liquid_in: 50.8, engine_load: 0.33, setpoint_temperature_oil: 76.4}, when: {mass_flow_cooling_liquid_in: {to: 43.3, at: 400}}}
  MR027:
    basis: ba8272b319c22
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.85, at: 580, over: 44}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.02, at: 620, over: 62}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.25, at: 670, over: 45}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.25, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.02, at: 600, over: 31}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 34.6, mass_flow_cooling_liquid_in: 61.5, engine_load: 0.55, setpoint_temperature_oil: 71.7}, when: {engine_load: {to: 0.35, at: 610, over: 79}}}
  MR028:
    basis: b99d263fb472a
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.87, at: 560}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.98, at: 540}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.3, at: 640}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.7, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.98, at: 490}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 50.2, mass_flow_cooling_liquid_in: 45.8, engine_load: 0.55, setpoint_temperature_oil: 72.3}, when: {engine_load: {to: 0.75, at: 570}}}
  MR029:
    basis: b69833d833f99
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {engine_load: {to: 0.13, at: 680}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.02, at: 510}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {engine_load: {to: 0.7, at: 530}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.3, setpoint_temperature_oil: 70.2}, when: {engine_load: {to: 0.02, at: 490}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 45.5, mass_flow_cooling_liquid_in: 70.2, engine_load: 0.54, setpoint_temperature_oil: 71.5}, when: {engine_load: {to: 0.25, at: 660}}}
  MR030:
    basis: b935a7e9bc920
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {to: 55.6, at: 470}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {to: 59.4, at: 300}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 38, at: 440}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 52, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {to: 59.4, at: 410}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 42.6, mass_flow_cooling_liquid_in: 64.8, engine_load: 0.71, setpoint_temperature_oil: 78}, when: {temperature_cooling_liquid_in: {to: 48.8, at: 340}}}
  MR031:
    basis: befdb3e50eac9
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {temperature_cooling_liquid_in: {to: 34.4, at: 540}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 580}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {temperature_cooling_liquid_in: {to: 52, at: 530}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 38, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {temperature_cooling_liquid_in: {to: 30.6, at: 610}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 47.5, mass_flow_cooling_liquid_in: 69.9, engine_load: 0.18, setpoint_temperature_oil: 74.7}, when: {temperature_cooling_liquid_in: {to: 34.5, at: 510}}}
  MR032:
    basis: b763e5e01d6be
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {to: 78.7, at: 430}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {to: 79.8, at: 390}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 70.2}, when: {setpoint_temperature_oil: {to: 73, at: 390}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 77}, when: {setpoint_temperature_oil: {to: 79.8, at: 320}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 35.7, mass_flow_cooling_liquid_in: 58.1, engine_load: 0.81, setpoint_temperature_oil: 74.5}, when: {setpoint_temperature_oil: {to: 77, at: 420}}}
  MR033:
    basis: b406f49a9f9c8
    simulation: {stop_time: 3000, step_size: 0.5}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, engine_load: 0.5, setpoint_temperature_oil: 75}, when: {setpoint_temperature_oil: {to: 71.3, at: 560}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.98, setpoint_temperature_oil: 79.8}, when: {setpoint_temperature_oil: {to: 70.2, at: 610}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, engine_load: 0.02, setpoint_temperature_oil: 79.8}, when: {setpoint_temperature_oil: {to: 77, at: 660}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, engine_load: 0.02, setpoint_temperature_oil: 73}, when: {setpoint_temperature_oil: {to: 70.2, at: 660}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 35.3, mass_flow_cooling_liquid_in: 48.6, engine_load: 0.18, setpoint_temperature_oil: 72.5}, when: {setpoint_temperature_oil: {to: 70.4, at: 660}}}
  MR034:
    basis: b7ff6b3430c9c
    simulation: {stop_time: 3000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, setpoint_temperature_oil: 75}, when: {engine_load: {at: 510}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, setpoint_temperature_oil: 70.2}, when: {engine_load: {at: 590}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, setpoint_temperature_oil: 79.8}, when: {engine_load: {at: 740}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 79.2, setpoint_temperature_oil: 79.8}, when: {engine_load: {at: 460}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 53.5, mass_flow_cooling_liquid_in: 47.9, setpoint_temperature_oil: 75.9}, when: {engine_load: {at: 450}}}
  MR035:
    basis: b46b1bfb193f8
    simulation: {stop_time: 2000, step_size: 1}
    count: 5
    tests:
      - {id: T1, given: {temperature_cooling_liquid_in: 45, mass_flow_cooling_liquid_in: 60, setpoint_temperature_oil: 75}, when: {engine_load: {at: 340}}}
      - {id: T2, given: {temperature_cooling_liquid_in: 59.4, mass_flow_cooling_liquid_in: 40.8, setpoint_temperature_oil: 79.8}, when: {engine_load: {at: 450}}}
      - {id: T3, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 79.2, setpoint_temperature_oil: 70.2}, when: {engine_load: {at: 420}}}
      - {id: T4, given: {temperature_cooling_liquid_in: 30.6, mass_flow_cooling_liquid_in: 40.8, setpoint_temperature_oil: 70.2}, when: {engine_load: {at: 370}}}
      - {id: T5, given: {temperature_cooling_liquid_in: 46.4, mass_flow_cooling_liquid_in: 44.9, setpoint_temperature_oil: 77}, when: {engine_load: {at: 430}}}
