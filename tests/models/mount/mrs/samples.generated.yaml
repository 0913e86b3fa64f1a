# Generated: the values and times of each MR's tests. Commit it; there is nothing to review or edit here.
# An entry is used only while its MR's given, when, ranges, assume and simulation are as they were.
version: 1
samples:
  MR001:
    basis: ba19bc924a54b
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {pattern: step, to: 4.4, at: 6}}}
      - {id: T2, given: {appliedForce: -5, levelingOffset: 5, mass: 800, stiffness: 400, damping: 10}, when: {appliedForce: {pattern: step, to: 5, at: 5.7}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: -5, mass: 1600, stiffness: 200, damping: 6}, when: {appliedForce: {pattern: step, to: -2.6, at: 6.5}}}
      - {id: T4, given: {appliedForce: 2.7, levelingOffset: 5, mass: 1600, stiffness: 400, damping: 6}, when: {appliedForce: {pattern: step, to: 5, at: 7.3}}}
      - {id: T5, given: {appliedForce: -0.9, levelingOffset: 4.2, mass: 1140, stiffness: 239, damping: 8.04}, when: {appliedForce: {pattern: step, to: 4.6, at: 6.9}}}
  MR002:
    basis: b84a3c9935dde
    simulation: {stop_time: 30, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {pattern: step, to: 3.6, at: 7.3}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: -5, mass: 1600, stiffness: 400, damping: 6}, when: {levelingOffset: {pattern: step, to: 5, at: 7.5}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: -5, mass: 800, stiffness: 200, damping: 10}, when: {levelingOffset: {pattern: step, to: -2.6, at: 5.1}}}
      - {id: T4, given: {appliedForce: -5, levelingOffset: 2.7, mass: 800, stiffness: 400, damping: 10}, when: {levelingOffset: {pattern: step, to: 5, at: 6.8}}}
      - {id: T5, given: {appliedForce: 1.6, levelingOffset: -2.4, mass: 1590, stiffness: 264, damping: 7.52}, when: {levelingOffset: {pattern: step, to: 2.8, at: 6.6}}}
  MR003:
    basis: bab52dfc77910
    simulation: {stop_time: 15, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, stiffness: 300, mass: 1200, damping: 8}, when: {stiffness: {pattern: constant, to: 372}}}
      - {id: T2, given: {appliedForce: 1, levelingOffset: 5, stiffness: 200, mass: 1600, damping: 10}, when: {stiffness: {pattern: constant, to: 400}}}
      - {id: T3, given: {appliedForce: 5, levelingOffset: -5, stiffness: 200, mass: 800, damping: 6}, when: {stiffness: {pattern: constant, to: 247}}}
      - {id: T4, given: {appliedForce: 5, levelingOffset: 5, stiffness: 353, mass: 800, damping: 6}, when: {stiffness: {pattern: constant, to: 400}}}
      - {id: T5, given: {appliedForce: 2.17, levelingOffset: -1.6, stiffness: 329, mass: 1000, damping: 6.37}, when: {stiffness: {pattern: constant, to: 370}}}
  MR004:
    basis: b4ffe8d09192c
    simulation: {stop_time: 20, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {mass: {to: 1490}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: -5, mass: 1600, stiffness: 400, damping: 10}, when: {mass: {to: 800}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: 5, mass: 800, stiffness: 200, damping: 6}, when: {mass: {to: 990}}}
      - {id: T4, given: {appliedForce: -5, levelingOffset: -5, mass: 990, stiffness: 400, damping: 6}, when: {mass: {to: 800}}}
      - {id: T5, given: {appliedForce: 1.9, levelingOffset: -1.8, mass: 1300, stiffness: 201, damping: 8.52}, when: {mass: {to: 1450}}}
  MR005:
    basis: b60e113a9a271
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, damping: 8, mass: 1200, stiffness: 300}, when: {damping: {to: 9.44}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5, damping: 10, mass: 800, stiffness: 200}, when: {damping: {to: 6}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: -5, damping: 6, mass: 1600, stiffness: 400}, when: {damping: {to: 6.94}}}
      - {id: T4, given: {appliedForce: -5, levelingOffset: 5, damping: 6.94, mass: 1600, stiffness: 200}, when: {damping: {to: 6}}}
      - {id: T5, given: {appliedForce: 4.1, levelingOffset: -4.9, damping: 6.52, mass: 820, stiffness: 307}, when: {damping: {to: 8.47}}}
  MR006:
    basis: b036b3de82b83
    simulation: {stop_time: 15, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, mass: 1200, stiffness: 300, damping: 8}}
      - {id: T2, given: {appliedForce: -5, mass: 800, stiffness: 200, damping: 6}}
      - {id: T3, given: {appliedForce: -5, mass: 1600, stiffness: 400, damping: 10}}
      - {id: T4, given: {appliedForce: 2.4, mass: 830, stiffness: 389, damping: 6.21}}
      - {id: T5, given: {appliedForce: -4.2, mass: 1540, stiffness: 301, damping: 8.83}}
  MR007:
    basis: b467b0bc0c227
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {mass: 1200, stiffness: 300, damping: 8}}
      - {id: T2, given: {mass: 1600, stiffness: 400, damping: 6}}
      - {id: T3, given: {mass: 800, stiffness: 200, damping: 10}}
      - {id: T4, given: {mass: 800, stiffness: 400, damping: 10}}
      - {id: T5, given: {mass: 1160, stiffness: 247, damping: 7.24}}
  MR008:
    basis: bdeaa73bac7e2
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {pattern: step, to: -2.8, at: 4.8}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5, mass: 800, stiffness: 400, damping: 10}, when: {appliedForce: {pattern: step, to: -5, at: 5.9}}}
      - {id: T3, given: {appliedForce: 5, levelingOffset: -5, mass: 1600, stiffness: 200, damping: 6}, when: {appliedForce: {pattern: step, to: 2.6, at: 5.7}}}
      - {id: T4, given: {appliedForce: -2.7, levelingOffset: 5, mass: 1600, stiffness: 400, damping: 6}, when: {appliedForce: {pattern: step, to: -5, at: 4.5}}}
      - {id: T5, given: {appliedForce: 2.4, levelingOffset: 3.4, mass: 1260, stiffness: 240, damping: 6.82}, when: {appliedForce: {pattern: step, to: -1, at: 6.9}}}
  MR009:
    basis: b198d2810ceab
    simulation: {stop_time: 30, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {pattern: step, to: -3.6, at: 5}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5, mass: 800, stiffness: 200, damping: 10}, when: {levelingOffset: {pattern: step, to: -5, at: 6.6}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: 5, mass: 1600, stiffness: 400, damping: 6}, when: {levelingOffset: {pattern: step, to: 2.6, at: 6.4}}}
      - {id: T4, given: {appliedForce: -5, levelingOffset: -2.7, mass: 1600, stiffness: 200, damping: 6}, when: {levelingOffset: {pattern: step, to: -5, at: 4.6}}}
      - {id: T5, given: {appliedForce: -3.5, levelingOffset: -2.9, mass: 1180, stiffness: 281, damping: 9.72}, when: {levelingOffset: {pattern: step, to: -4.6, at: 7.1}}}
  MR010:
    basis: b58a80e06ca20
    simulation: {stop_time: 15, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 3.6, at: 3.45}, levelingOffset: {to: 3.6, at: 3.45}}}
      - {id: T2, given: {mass: 800, stiffness: 400, damping: 6}, when: {appliedForce: {to: -5, at: 3.13}, levelingOffset: {to: -5, at: 3.13}}}
      - {id: T3, given: {mass: 1600, stiffness: 200, damping: 10}, when: {appliedForce: {to: 1.8, at: 2.93}, levelingOffset: {to: 1.8, at: 2.93}}}
      - {id: T4, given: {mass: 1600, stiffness: 400, damping: 10}, when: {appliedForce: {to: -5, at: 2.49}, levelingOffset: {to: -5, at: 2.49}}}
      - {id: T5, given: {mass: 1380, stiffness: 268, damping: 8.37}, when: {appliedForce: {to: 3.8, at: 2.72}, levelingOffset: {to: 2.2, at: 2.72}}}
  MR011:
    basis: bea30215a173b
    simulation: {stop_time: 20, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 4.4, at: 4.9}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5, mass: 800, stiffness: 200, damping: 6}, when: {appliedForce: {to: -5, at: 4.4}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: -5, mass: 1600, stiffness: 400, damping: 10}, when: {appliedForce: {to: -2.6, at: 3.2}}}
      - {id: T4, given: {appliedForce: -2.7, levelingOffset: 5, mass: 1600, stiffness: 200, damping: 10}, when: {appliedForce: {to: -5, at: 4.5}}}
      - {id: T5, given: {appliedForce: 0.5, levelingOffset: 2, mass: 1410, stiffness: 319, damping: 6.56}, when: {appliedForce: {to: -4.4, at: 4.7}}}
  MR012:
    basis: bc150b60fce0d
    simulation: {stop_time: 15, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: 3.6, at: 2.5}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5, mass: 1600, stiffness: 400, damping: 10}, when: {levelingOffset: {to: -5, at: 3.07}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: -5, mass: 800, stiffness: 200, damping: 6}, when: {levelingOffset: {to: -2.6, at: 2.76}}}
      - {id: T4, given: {appliedForce: -5, levelingOffset: -2.7, mass: 800, stiffness: 400, damping: 6}, when: {levelingOffset: {to: -5, at: 3.06}}}
      - {id: T5, given: {appliedForce: -3.3, levelingOffset: -1.7, mass: 1570, stiffness: 311, damping: 9.5}, when: {levelingOffset: {to: 1.4, at: 2.61}}}
  MR013:
    basis: b1a99257e5030
    simulation: {stop_time: 20, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {levelingOffset: 0}, when: {appliedForce: {at: 3.7}}}
      - {id: T2, given: {levelingOffset: 5}, when: {appliedForce: {at: 4.7}}}
      - {id: T3, given: {levelingOffset: -5}, when: {appliedForce: {at: 3.3}}}
      - {id: T4, given: {levelingOffset: -0.6}, when: {appliedForce: {at: 3.1}}}
      - {id: T5, given: {levelingOffset: -1.4}, when: {appliedForce: {at: 3.1}}}
  MR014:
    basis: bc4d7c26685c1
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, mass: 1200, stiffness: 300, damping: 8}, when: {mass: {to: 1520}}}
      - {id: T2, given: {appliedForce: 5, mass: 800, stiffness: 200, damping: 6}, when: {mass: {to: 1600}}}
      - {id: T3, given: {appliedForce: 1, mass: 800, stiffness: 400, damping: 10}, when: {mass: {to: 1060}}}
      - {id: T4, given: {appliedForce: 1, mass: 1340, stiffness: 400, damping: 6}, when: {mass: {to: 1600}}}
      - {id: T5, given: {appliedForce: 3.62, mass: 1140, stiffness: 345, damping: 6.69}, when: {mass: {to: 1540}}}
  MR015:
    basis: b016a1e88867b
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, stiffness: 300, mass: 1200, damping: 8}, when: {stiffness: {to: 384}}}
      - {id: T2, given: {appliedForce: 1, stiffness: 200, mass: 1600, damping: 6}, when: {stiffness: {to: 400}}}
      - {id: T3, given: {appliedForce: 5, stiffness: 200, mass: 800, damping: 10}, when: {stiffness: {to: 274}}}
      - {id: T4, given: {appliedForce: 5, stiffness: 326, mass: 1600, damping: 6}, when: {stiffness: {to: 400}}}
      - {id: T5, given: {appliedForce: 2.77, stiffness: 338, mass: 1380, damping: 7.55}, when: {stiffness: {to: 399}}}
  MR016:
    basis: b6469f102c4ea
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, damping: 8, mass: 1200, stiffness: 300}, when: {damping: {to: 9.44}}}
      - {id: T2, given: {appliedForce: 1, damping: 6, mass: 1600, stiffness: 400}, when: {damping: {to: 10}}}
      - {id: T3, given: {appliedForce: 5, damping: 6, mass: 800, stiffness: 200}, when: {damping: {to: 6.94}}}
      - {id: T4, given: {appliedForce: 5, damping: 9.06, mass: 1600, stiffness: 200}, when: {damping: {to: 10}}}
      - {id: T5, given: {appliedForce: 3.73, damping: 8.34, mass: 880, stiffness: 247}, when: {damping: {to: 9.56}}}
  MR017:
    basis: b8e6d89a9f62b
    simulation: {stop_time: 15, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0}, when: {appliedForce: {to: 4.2}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5}, when: {appliedForce: {to: -5}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: -5}, when: {appliedForce: {to: -3.1}}}
      - {id: T4, given: {appliedForce: -3.1, levelingOffset: 5}, when: {appliedForce: {to: -5}}}
      - {id: T5, given: {appliedForce: 1.2, levelingOffset: -2.5}, when: {appliedForce: {to: 4.4}}}
  MR018:
    basis: b4446fa2410b7
    simulation: {stop_time: 30, step_size: 0.005}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 4.4}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5, mass: 1600, stiffness: 200, damping: 6}, when: {appliedForce: {to: -5}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: -5, mass: 800, stiffness: 400, damping: 10}, when: {appliedForce: {to: -2.6}}}
      - {id: T4, given: {appliedForce: -2.7, levelingOffset: 5, mass: 800, stiffness: 200, damping: 10}, when: {appliedForce: {to: -5}}}
      - {id: T5, given: {appliedForce: -1.5, levelingOffset: -3.9, mass: 1260, stiffness: 338, damping: 7.74}, when: {appliedForce: {to: 1.4}}}
  MR019:
    basis: bea4c7ef02e2a
    simulation: {stop_time: 20, step_size: 0.005}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 4.4, at: 4.5, over: 0.8}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: -5, mass: 1600, stiffness: 200, damping: 10}, when: {appliedForce: {to: -5, at: 3.8, over: 0.8}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: 5, mass: 800, stiffness: 400, damping: 6}, when: {appliedForce: {to: -2.6, at: 3.9, over: 1.5}}}
      - {id: T4, given: {appliedForce: -2.7, levelingOffset: -5, mass: 800, stiffness: 200, damping: 6}, when: {appliedForce: {to: -5, at: 4.6, over: 1.4}}}
      - {id: T5, given: {appliedForce: -0.2, levelingOffset: -0.6, mass: 1520, stiffness: 324, damping: 6.55}, when: {appliedForce: {to: -3.1, at: 3.3, over: 1.4}}}
  MR020:
    basis: b3c30a2cd68f1
    simulation: {stop_time: 30, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: 3.6}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5, mass: 1600, stiffness: 400, damping: 6}, when: {levelingOffset: {to: -5}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: -5, mass: 800, stiffness: 200, damping: 10}, when: {levelingOffset: {to: -2.6}}}
      - {id: T4, given: {appliedForce: -5, levelingOffset: -2.7, mass: 800, stiffness: 400, damping: 10}, when: {levelingOffset: {to: -5}}}
      - {id: T5, given: {appliedForce: 2, levelingOffset: -2.2, mass: 1080, stiffness: 384, damping: 6.93}, when: {levelingOffset: {to: 2.8}}}
  MR021:
    basis: bc4a66ab626f4
    simulation: {stop_time: 30, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: 3.6, at: 6.2, over: 2.1}}}
      - {id: T2, given: {appliedForce: -5, levelingOffset: 5, mass: 1600, stiffness: 200, damping: 6}, when: {levelingOffset: {to: -5, at: 6.1, over: 1.8}}}
      - {id: T3, given: {appliedForce: 5, levelingOffset: -5, mass: 800, stiffness: 400, damping: 10}, when: {levelingOffset: {to: -2.6, at: 5.9, over: 1.3}}}
      - {id: T4, given: {appliedForce: 5, levelingOffset: -2.7, mass: 800, stiffness: 200, damping: 10}, when: {levelingOffset: {to: -5, at: 5.9, over: 1.9}}}
      - {id: T5, given: {appliedForce: 1.3, levelingOffset: 2.7, mass: 980, stiffness: 279, damping: 6.14}, when: {levelingOffset: {to: 4.7, at: 7.3, over: 1.7}}}
  MR022:
    basis: b48a9d1746cda
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {levelingOffset: 0}, when: {appliedForce: {at: 6.2}}}
      - {id: T2, given: {levelingOffset: 5}, when: {appliedForce: {at: 6.9}}}
      - {id: T3, given: {levelingOffset: -5}, when: {appliedForce: {at: 6.4}}}
      - {id: T4, given: {levelingOffset: 1.1}, when: {appliedForce: {at: 6.7}}}
      - {id: T5, given: {levelingOffset: -2.9}, when: {appliedForce: {at: 5.3}}}
  MR023:
    basis: b8ddf03be4732
    simulation: {stop_time: 30, step_size: 0.005}
    count: 1
    tests:
      - {id: T1}
  MR024:
    basis: b28fff3f50f48
    simulation: {stop_time: 30, step_size: 0.002}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 4.6}}}
      - {id: T2, given: {appliedForce: -5, levelingOffset: -5, mass: 1600, stiffness: 200, damping: 6}, when: {appliedForce: {to: 5}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: 5, mass: 800, stiffness: 400, damping: 10}, when: {appliedForce: {to: -2.2}}}
      - {id: T4, given: {appliedForce: 2.2, levelingOffset: -5, mass: 800, stiffness: 200, damping: 10}, when: {appliedForce: {to: 5}}}
      - {id: T5, given: {appliedForce: 1.1, levelingOffset: -3.1, mass: 910, stiffness: 219, damping: 8.03}, when: {appliedForce: {to: 4}}}
  MR025:
    basis: b1678ef051812
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: 3.8}}}
      - {id: T2, given: {appliedForce: -5, levelingOffset: -5, mass: 800, stiffness: 200, damping: 10}, when: {levelingOffset: {to: 5}}}
      - {id: T3, given: {appliedForce: 5, levelingOffset: -5, mass: 1600, stiffness: 400, damping: 6}, when: {levelingOffset: {to: -2.2}}}
      - {id: T4, given: {appliedForce: 5, levelingOffset: 2.2, mass: 1600, stiffness: 200, damping: 6}, when: {levelingOffset: {to: 5}}}
      - {id: T5, given: {appliedForce: 4.7, levelingOffset: -3.2, mass: 1370, stiffness: 367, damping: 6.42}, when: {levelingOffset: {to: 3.7}}}
  MR026:
    basis: ba383ea3f9f15
    simulation: {stop_time: 20, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: -3.8}}}
      - {id: T2, given: {appliedForce: 5, levelingOffset: 5, mass: 800, stiffness: 400, damping: 6}, when: {levelingOffset: {to: -5}}}
      - {id: T3, given: {appliedForce: -5, levelingOffset: 5, mass: 1600, stiffness: 200, damping: 10}, when: {levelingOffset: {to: 2.2}}}
      - {id: T4, given: {appliedForce: -5, levelingOffset: -2.2, mass: 1600, stiffness: 400, damping: 10}, when: {levelingOffset: {to: -5}}}
      - {id: T5, given: {appliedForce: -1.3, levelingOffset: 1.4, mass: 1280, stiffness: 244, damping: 7.12}, when: {levelingOffset: {to: -3.6}}}
