# Generated: the values and times of each MR's tests. Commit it; there is nothing to review or edit here.
# An entry is used only while its MR's given, when, ranges, assume and simulation are as they were.
version: 1
samples:
  MR001:
    basis: ba19bc924a54b
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {pattern: step, to: 4.3, at: 6}}}
      - {id: T2, given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 820, stiffness: 396, damping: 9.92}, when: {appliedForce: {pattern: step, to: 4.8, at: 5.7}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 1580, stiffness: 204, damping: 6.08}, when: {appliedForce: {pattern: step, to: -2.5, at: 6.5}}}
      - {id: T4, given: {appliedForce: 2.5, levelingOffset: 4.8, mass: 1580, stiffness: 396, damping: 6.08}, when: {appliedForce: {pattern: step, to: 4.8, at: 7.3}}}
      - {id: T5, given: {appliedForce: -0.8, levelingOffset: 4.1, mass: 1140, stiffness: 241, damping: 8.04}, when: {appliedForce: {pattern: step, to: 4.4, at: 6.9}}}
  MR002:
    basis: b84a3c9935dde
    simulation: {stop_time: 30, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {pattern: step, to: 3.5, at: 7.3}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 396, damping: 6.08}, when: {levelingOffset: {pattern: step, to: 4.8, at: 7.5}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 9.92}, when: {levelingOffset: {pattern: step, to: -2.5, at: 5.1}}}
      - {id: T4, given: {appliedForce: -4.8, levelingOffset: 2.5, mass: 820, stiffness: 396, damping: 9.92}, when: {levelingOffset: {pattern: step, to: 4.8, at: 6.8}}}
      - {id: T5, given: {appliedForce: 1.5, levelingOffset: -2.3, mass: 1580, stiffness: 266, damping: 7.54}, when: {levelingOffset: {pattern: step, to: 2.7, at: 6.6}}}
  MR003:
    basis: bab52dfc77910
    simulation: {stop_time: 15, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, stiffness: 300, mass: 1200, damping: 8}, when: {stiffness: {pattern: constant, to: 370}}}
      - {id: T2, given: {appliedForce: 1.08, levelingOffset: 4.8, stiffness: 204, mass: 1580, damping: 9.92}, when: {stiffness: {pattern: constant, to: 396}}}
      - {id: T3, given: {appliedForce: 4.92, levelingOffset: -4.8, stiffness: 204, mass: 820, damping: 6.08}, when: {stiffness: {pattern: constant, to: 250}}}
      - {id: T4, given: {appliedForce: 4.92, levelingOffset: 4.8, stiffness: 350, mass: 820, damping: 6.08}, when: {stiffness: {pattern: constant, to: 396}}}
      - {id: T5, given: {appliedForce: 2.21, levelingOffset: -1.5, stiffness: 327, mass: 1010, damping: 6.44}, when: {stiffness: {pattern: constant, to: 368}}}
  MR004:
    basis: b4ffe8d09192c
    simulation: {stop_time: 20, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {mass: {to: 1480}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 396, damping: 9.92}, when: {mass: {to: 820}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 820, stiffness: 204, damping: 6.08}, when: {mass: {to: 1000}}}
      - {id: T4, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 1000, stiffness: 396, damping: 6.08}, when: {mass: {to: 820}}}
      - {id: T5, given: {appliedForce: 1.9, levelingOffset: -1.7, mass: 1290, stiffness: 205, damping: 8.5}, when: {mass: {to: 1430}}}
  MR005:
    basis: b60e113a9a271
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, damping: 8, mass: 1200, stiffness: 300}, when: {damping: {to: 9.39}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8, damping: 9.92, mass: 820, stiffness: 204}, when: {damping: {to: 6.08}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: -4.8, damping: 6.08, mass: 1580, stiffness: 396}, when: {damping: {to: 7}}}
      - {id: T4, given: {appliedForce: -4.8, levelingOffset: 4.8, damping: 7, mass: 1580, stiffness: 204}, when: {damping: {to: 6.08}}}
      - {id: T5, given: {appliedForce: 4, levelingOffset: -4.7, damping: 6.58, mass: 840, stiffness: 307}, when: {damping: {to: 8.46}}}
  MR006:
    basis: b036b3de82b83
    simulation: {stop_time: 15, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, mass: 1200, stiffness: 300, damping: 8}}
      - {id: T2, given: {appliedForce: -4.8, mass: 820, stiffness: 204, damping: 6.08}}
      - {id: T3, given: {appliedForce: -4.8, mass: 1580, stiffness: 396, damping: 9.92}}
      - {id: T4, given: {appliedForce: 2.4, mass: 830, stiffness: 394, damping: 6.09}}
      - {id: T5, given: {appliedForce: -4.1, mass: 1520, stiffness: 301, damping: 8.8}}
  MR007:
    basis: b467b0bc0c227
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {mass: 1200, stiffness: 300, damping: 8}}
      - {id: T2, given: {mass: 1580, stiffness: 396, damping: 6.08}}
      - {id: T3, given: {mass: 820, stiffness: 204, damping: 9.92}}
      - {id: T4, given: {mass: 820, stiffness: 396, damping: 9.92}}
      - {id: T5, given: {mass: 1160, stiffness: 249, damping: 7.27}}
  MR008:
    basis: bdeaa73bac7e2
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {pattern: step, to: -2.7, at: 4.8}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 820, stiffness: 396, damping: 9.92}, when: {appliedForce: {pattern: step, to: -4.8, at: 5.9}}}
      - {id: T3, given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 204, damping: 6.08}, when: {appliedForce: {pattern: step, to: 2.5, at: 5.7}}}
      - {id: T4, given: {appliedForce: -2.5, levelingOffset: 4.8, mass: 1580, stiffness: 396, damping: 6.08}, when: {appliedForce: {pattern: step, to: -4.8, at: 4.5}}}
      - {id: T5, given: {appliedForce: 2.3, levelingOffset: 3.3, mass: 1250, stiffness: 242, damping: 6.87}, when: {appliedForce: {pattern: step, to: -1, at: 6.9}}}
  MR009:
    basis: b198d2810ceab
    simulation: {stop_time: 30, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {pattern: step, to: -3.5, at: 5}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 820, stiffness: 204, damping: 9.92}, when: {levelingOffset: {pattern: step, to: -4.8, at: 6.6}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 1580, stiffness: 396, damping: 6.08}, when: {levelingOffset: {pattern: step, to: 2.5, at: 6.4}}}
      - {id: T4, given: {appliedForce: -4.8, levelingOffset: -2.5, mass: 1580, stiffness: 204, damping: 6.08}, when: {levelingOffset: {pattern: step, to: -4.8, at: 4.6}}}
      - {id: T5, given: {appliedForce: -3.3, levelingOffset: -2.8, mass: 1180, stiffness: 281, damping: 9.66}, when: {levelingOffset: {pattern: step, to: -4.5, at: 7.1}}}
  MR010:
    basis: b58a80e06ca20
    simulation: {stop_time: 15, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 3.5, at: 3.45}, levelingOffset: {to: 3.5, at: 3.45}}}
      - {id: T2, given: {mass: 820, stiffness: 396, damping: 6.08}, when: {appliedForce: {to: -4.8, at: 3.13}, levelingOffset: {to: -4.8, at: 3.13}}}
      - {id: T3, given: {mass: 1580, stiffness: 204, damping: 9.92}, when: {appliedForce: {to: 1.8, at: 2.93}, levelingOffset: {to: 1.8, at: 2.93}}}
      - {id: T4, given: {mass: 1580, stiffness: 396, damping: 9.92}, when: {appliedForce: {to: -4.8, at: 2.49}, levelingOffset: {to: -4.8, at: 2.49}}}
      - {id: T5, given: {mass: 1370, stiffness: 270, damping: 8.36}, when: {appliedForce: {to: 3.6, at: 2.72}, levelingOffset: {to: 2.2, at: 2.72}}}
  MR011:
    basis: bea30215a173b
    simulation: {stop_time: 20, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 4.3, at: 4.9}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 820, stiffness: 204, damping: 6.08}, when: {appliedForce: {to: -4.8, at: 4.4}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 1580, stiffness: 396, damping: 9.92}, when: {appliedForce: {to: -2.5, at: 3.2}}}
      - {id: T4, given: {appliedForce: -2.5, levelingOffset: 4.8, mass: 1580, stiffness: 204, damping: 9.92}, when: {appliedForce: {to: -4.8, at: 4.5}}}
      - {id: T5, given: {appliedForce: 0.5, levelingOffset: 1.9, mass: 1400, stiffness: 319, damping: 6.62}, when: {appliedForce: {to: -4.3, at: 4.7}}}
  MR012:
    basis: bc150b60fce0d
    simulation: {stop_time: 15, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: 3.5, at: 2.5}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 1580, stiffness: 396, damping: 9.92}, when: {levelingOffset: {to: -4.8, at: 3.07}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 6.08}, when: {levelingOffset: {to: -2.5, at: 2.76}}}
      - {id: T4, given: {appliedForce: -4.8, levelingOffset: -2.5, mass: 820, stiffness: 396, damping: 6.08}, when: {levelingOffset: {to: -4.8, at: 3.06}}}
      - {id: T5, given: {appliedForce: -3.2, levelingOffset: -1.6, mass: 1550, stiffness: 311, damping: 9.44}, when: {levelingOffset: {to: 1.4, at: 2.61}}}
  MR013:
    basis: b1a99257e5030
    simulation: {stop_time: 20, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {levelingOffset: 0}, when: {appliedForce: {at: 3.7}}}
      - {id: T2, given: {levelingOffset: 4.8}, when: {appliedForce: {at: 4.7}}}
      - {id: T3, given: {levelingOffset: -4.8}, when: {appliedForce: {at: 3.3}}}
      - {id: T4, given: {levelingOffset: -0.6}, when: {appliedForce: {at: 3.1}}}
      - {id: T5, given: {levelingOffset: -1.4}, when: {appliedForce: {at: 3.1}}}
  MR014:
    basis: bc4d7c26685c1
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, mass: 1200, stiffness: 300, damping: 8}, when: {mass: {to: 1510}}}
      - {id: T2, given: {appliedForce: 4.92, mass: 820, stiffness: 204, damping: 6.08}, when: {mass: {to: 1580}}}
      - {id: T3, given: {appliedForce: 1.08, mass: 820, stiffness: 396, damping: 9.92}, when: {mass: {to: 1080}}}
      - {id: T4, given: {appliedForce: 1.08, mass: 1330, stiffness: 396, damping: 6.08}, when: {mass: {to: 1580}}}
      - {id: T5, given: {appliedForce: 3.6, mass: 1130, stiffness: 343, damping: 6.74}, when: {mass: {to: 1520}}}
  MR015:
    basis: b016a1e88867b
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, stiffness: 300, mass: 1200, damping: 8}, when: {stiffness: {to: 382}}}
      - {id: T2, given: {appliedForce: 1.08, stiffness: 204, mass: 1580, damping: 6.08}, when: {stiffness: {to: 396}}}
      - {id: T3, given: {appliedForce: 4.92, stiffness: 204, mass: 820, damping: 9.92}, when: {stiffness: {to: 277}}}
      - {id: T4, given: {appliedForce: 4.92, stiffness: 323, mass: 1580, damping: 6.08}, when: {stiffness: {to: 396}}}
      - {id: T5, given: {appliedForce: 2.78, stiffness: 334, mass: 1370, damping: 7.57}, when: {stiffness: {to: 395}}}
  MR016:
    basis: b6469f102c4ea
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, damping: 8, mass: 1200, stiffness: 300}, when: {damping: {to: 9.39}}}
      - {id: T2, given: {appliedForce: 1.08, damping: 6.08, mass: 1580, stiffness: 396}, when: {damping: {to: 9.92}}}
      - {id: T3, given: {appliedForce: 4.92, damping: 6.08, mass: 820, stiffness: 204}, when: {damping: {to: 7}}}
      - {id: T4, given: {appliedForce: 4.92, damping: 9, mass: 1580, stiffness: 204}, when: {damping: {to: 9.92}}}
      - {id: T5, given: {appliedForce: 3.7, damping: 8.31, mass: 900, stiffness: 249}, when: {damping: {to: 9.5}}}
  MR017:
    basis: b8e6d89a9f62b
    simulation: {stop_time: 15, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0}, when: {appliedForce: {to: 4.1}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8}, when: {appliedForce: {to: -4.8}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: -4.8}, when: {appliedForce: {to: -2.9}}}
      - {id: T4, given: {appliedForce: -2.9, levelingOffset: 4.8}, when: {appliedForce: {to: -4.8}}}
      - {id: T5, given: {appliedForce: 1.2, levelingOffset: -2.4}, when: {appliedForce: {to: 4.3}}}
  MR018:
    basis: b4446fa2410b7
    simulation: {stop_time: 30, step_size: 0.005}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 4.3}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 1580, stiffness: 204, damping: 6.08}, when: {appliedForce: {to: -4.8}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 820, stiffness: 396, damping: 9.92}, when: {appliedForce: {to: -2.5}}}
      - {id: T4, given: {appliedForce: -2.5, levelingOffset: 4.8, mass: 820, stiffness: 204, damping: 9.92}, when: {appliedForce: {to: -4.8}}}
      - {id: T5, given: {appliedForce: -1.4, levelingOffset: -3.7, mass: 1250, stiffness: 337, damping: 7.75}, when: {appliedForce: {to: 1.4}}}
  MR019:
    basis: bea4c7ef02e2a
    simulation: {stop_time: 20, step_size: 0.005}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 4.3, at: 4.5, over: 0.8}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 204, damping: 9.92}, when: {appliedForce: {to: -4.8, at: 3.8, over: 0.8}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 820, stiffness: 396, damping: 6.08}, when: {appliedForce: {to: -2.5, at: 3.9, over: 1.5}}}
      - {id: T4, given: {appliedForce: -2.5, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 6.08}, when: {appliedForce: {to: -4.8, at: 4.6, over: 1.4}}}
      - {id: T5, given: {appliedForce: -0.1, levelingOffset: -0.6, mass: 1510, stiffness: 323, damping: 6.61}, when: {appliedForce: {to: -3, at: 3.3, over: 1.4}}}
  MR020:
    basis: b3c30a2cd68f1
    simulation: {stop_time: 30, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: 3.5}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 1580, stiffness: 396, damping: 6.08}, when: {levelingOffset: {to: -4.8}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 9.92}, when: {levelingOffset: {to: -2.5}}}
      - {id: T4, given: {appliedForce: -4.8, levelingOffset: -2.5, mass: 820, stiffness: 396, damping: 9.92}, when: {levelingOffset: {to: -4.8}}}
      - {id: T5, given: {appliedForce: 1.9, levelingOffset: -2.2, mass: 1090, stiffness: 381, damping: 6.97}, when: {levelingOffset: {to: 2.7}}}
  MR021:
    basis: bc4a66ab626f4
    simulation: {stop_time: 30, step_size: 0.001}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: 3.5, at: 6.2, over: 2.1}}}
      - {id: T2, given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 1580, stiffness: 204, damping: 6.08}, when: {levelingOffset: {to: -4.8, at: 6.1, over: 1.8}}}
      - {id: T3, given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 820, stiffness: 396, damping: 9.92}, when: {levelingOffset: {to: -2.5, at: 5.9, over: 1.3}}}
      - {id: T4, given: {appliedForce: 4.8, levelingOffset: -2.5, mass: 820, stiffness: 204, damping: 9.92}, when: {levelingOffset: {to: -4.8, at: 5.9, over: 1.9}}}
      - {id: T5, given: {appliedForce: 1.2, levelingOffset: 2.6, mass: 990, stiffness: 280, damping: 6.22}, when: {levelingOffset: {to: 4.5, at: 7.3, over: 1.7}}}
  MR022:
    basis: b48a9d1746cda
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {levelingOffset: 0}, when: {appliedForce: {at: 6.2}}}
      - {id: T2, given: {levelingOffset: 4.8}, when: {appliedForce: {at: 6.9}}}
      - {id: T3, given: {levelingOffset: -4.8}, when: {appliedForce: {at: 6.4}}}
      - {id: T4, given: {levelingOffset: 1}, when: {appliedForce: {at: 6.7}}}
      - {id: T5, given: {levelingOffset: -2.8}, when: {appliedForce: {at: 5.3}}}
  MR023:
    basis: b8ddf03be4732
    simulation: {stop_time: 30, step_size: 0.005}
    count: 1
    tests:
      - {id: T1}
  MR024:
    basis: b28fff3f50f48
    simulation: {stop_time: 30, step_size: 0.005}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {appliedForce: {to: 4.5}}}
      - {id: T2, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 1580, stiffness: 204, damping: 6.08}, when: {appliedForce: {to: 4.8}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 820, stiffness: 396, damping: 9.92}, when: {appliedForce: {to: -2}}}
      - {id: T4, given: {appliedForce: 2, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 9.92}, when: {appliedForce: {to: 4.8}}}
      - {id: T5, given: {appliedForce: 1, levelingOffset: -3, mass: 920, stiffness: 223, damping: 8.03}, when: {appliedForce: {to: 3.9}}}
  MR025:
    basis: b1678ef051812
    simulation: {stop_time: 30, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: 3.7}}}
      - {id: T2, given: {appliedForce: -4.8, levelingOffset: -4.8, mass: 820, stiffness: 204, damping: 9.92}, when: {levelingOffset: {to: 4.8}}}
      - {id: T3, given: {appliedForce: 4.8, levelingOffset: -4.8, mass: 1580, stiffness: 396, damping: 6.08}, when: {levelingOffset: {to: -2}}}
      - {id: T4, given: {appliedForce: 4.8, levelingOffset: 2, mass: 1580, stiffness: 204, damping: 6.08}, when: {levelingOffset: {to: 4.8}}}
      - {id: T5, given: {appliedForce: 4.5, levelingOffset: -3.1, mass: 1370, stiffness: 365, damping: 6.48}, when: {levelingOffset: {to: 3.6}}}
  MR026:
    basis: ba383ea3f9f15
    simulation: {stop_time: 20, step_size: 0.01}
    count: 5
    tests:
      - {id: T1, given: {appliedForce: 2, levelingOffset: 0, mass: 1200, stiffness: 300, damping: 8}, when: {levelingOffset: {to: -3.7}}}
      - {id: T2, given: {appliedForce: 4.8, levelingOffset: 4.8, mass: 820, stiffness: 396, damping: 6.08}, when: {levelingOffset: {to: -4.8}}}
      - {id: T3, given: {appliedForce: -4.8, levelingOffset: 4.8, mass: 1580, stiffness: 204, damping: 9.92}, when: {levelingOffset: {to: 2}}}
      - {id: T4, given: {appliedForce: -4.8, levelingOffset: -2, mass: 1580, stiffness: 396, damping: 9.92}, when: {levelingOffset: {to: -4.8}}}
      - {id: T5, given: {appliedForce: -1.3, levelingOffset: 1.4, mass: 1270, stiffness: 247, damping: 7.15}, when: {levelingOffset: {to: -3.5}}}
