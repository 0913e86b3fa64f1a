# Generated: the values and times of each MR's tests. Commit it; there is nothing to review or edit here.
# An entry is used only while its MR's given, when, ranges, assume and simulation are as they were.
version: 1
samples:
  MR001:
    basis: bddcaccd84998
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {to: true}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.en: {to: true}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.en: {to: true}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.en: {to: true}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.48, proc.p_dis: 210000, proc.T_fl: 298.5}, when: {cmd.en: {to: true}}}
  MR002:
    basis: bfde5138c9027
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {pattern: step, to: 0.9, at: 73}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {drv.n_rel: {pattern: step, to: 1, at: 75}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {drv.n_rel: {pattern: step, to: 0.32, at: 51}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.78, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {drv.n_rel: {pattern: step, to: 1, at: 68}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.85, proc.p_dis: 340000, proc.T_fl: 293.3}, when: {drv.n_rel: {pattern: step, to: 1, at: 66}}}
  MR003:
    basis: b6989fab03bf5
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.nHd: {pattern: step, to: 3, at: 52}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.nHd: {pattern: step, to: 3, at: 69}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.nHd: {pattern: step, to: 2, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.nHd: {pattern: step, to: 3, at: 58}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 1, drv.n_rel: 0.33, proc.p_dis: 760000, proc.T_fl: 281.9}, when: {cmd.nHd: {pattern: step, to: 2, at: 59}}}
  MR004:
    basis: bddcaccd84998
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {to: true}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.en: {to: true}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.en: {to: true}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.en: {to: true}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.76, proc.p_dis: 20000, proc.T_fl: 303.3}, when: {cmd.en: {to: true}}}
  MR005:
    basis: b8f30b353a4d0
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.28, at: 47}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.1, at: 50}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.5, at: 62}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.54, at: 73}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.53, at: 69}}}
  MR006:
    basis: b8e5822b1e3c6
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.strk: {to: Full, at: 53}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.strk: {to: Short, at: 61}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.strk: {to: Medium, at: 63}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.strk: {to: Short, at: 53}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.89, proc.p_dis: 690000, proc.T_fl: 290}, when: {cmd.strk: {to: Short, at: 75}}}
  MR007:
    basis: b8634dd3324dd
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.p_dis: {to: 820000, at: 74}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {proc.p_dis: {to: 0, at: 64}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 0, proc.T_fl: 318.15}, when: {proc.p_dis: {to: 240000, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 240000, proc.T_fl: 318.15}, when: {proc.p_dis: {to: 0, at: 46}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 360000, proc.T_fl: 296.5}, when: {proc.p_dis: {to: 770000, at: 59}}}
  MR008:
    basis: bca66cefa9d2a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.T_fl: {to: 310.5, at: 48}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {proc.T_fl: {to: 278.15, at: 59}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {proc.T_fl: {to: 287.5, at: 57}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 287.5}, when: {proc.T_fl: {to: 278.15, at: 45}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.61, proc.p_dis: 220000, proc.T_fl: 311.1}, when: {proc.T_fl: {to: 296.3, at: 69}}}
  MR009:
    basis: b457048a4a4f9
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.strk: {pattern: step, to: Full, at: 50}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.strk: {pattern: step, to: Full, at: 66}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.strk: {pattern: step, to: Medium, at: 64}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.strk: {pattern: step, to: Full, at: 46}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.53, proc.p_dis: 410000, proc.T_fl: 315.4}, when: {cmd.strk: {pattern: step, to: Medium, at: 71}}}
  MR010:
    basis: bcac847671b13
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.p_dis: {pattern: step, to: 820000, at: 69}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 0, proc.T_fl: 278.15}, when: {proc.p_dis: {pattern: step, to: 1000000, at: 63}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 0, proc.T_fl: 318.15}, when: {proc.p_dis: {pattern: step, to: 240000, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 760000, proc.T_fl: 318.15}, when: {proc.p_dis: {pattern: step, to: 1000000, at: 50}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.63, proc.p_dis: 550000, proc.T_fl: 310.3}, when: {proc.p_dis: {pattern: step, to: 760000, at: 54}}}
  MR011:
    basis: bd68e67257c62
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.T_fl: {pattern: step, to: 310.5, at: 73}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {proc.T_fl: {pattern: step, to: 318.15, at: 66}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {proc.T_fl: {pattern: step, to: 287.5, at: 49}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 308.8}, when: {proc.T_fl: {pattern: step, to: 318.15, at: 67}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.79, proc.p_dis: 610000, proc.T_fl: 282.9}, when: {proc.T_fl: {pattern: step, to: 314.1, at: 70}}}
  MR012:
    basis: bb26e7271488d
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.9}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {drv.n_rel: {to: 0.1}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 0.32}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.32, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 0.1}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.83, proc.p_dis: 570000, proc.T_fl: 313.2}, when: {drv.n_rel: {to: 0.98}}}
  MR013:
    basis: b4d5cce4eb9b3
    simulation: {stop_time: 300, step_size: 0.2}
    count: 1
    tests:
      - {id: T1, given: {cmd.rst: false}, when: {cmd.en: {pattern: step, to: true, at: 55}}}
  MR014:
    basis: ba1c2f7984ec9
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {pattern: step, to: false, at: 73}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.en: {pattern: step, to: false, at: 60}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.en: {pattern: step, to: false, at: 62}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.en: {pattern: step, to: false, at: 66}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.96, proc.p_dis: 180000, proc.T_fl: 290.5}, when: {cmd.en: {pattern: step, to: false, at: 73}}}
  MR015:
    basis: b57531b7b3707
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {pattern: step, to: true, at: 68}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.en: {pattern: step, to: true, at: 73}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.en: {pattern: step, to: true, at: 68}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.en: {pattern: step, to: true, at: 64}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.44, proc.p_dis: 910000, proc.T_fl: 297.1}, when: {cmd.en: {pattern: step, to: true, at: 51}}}
  MR016:
    basis: be729af6076f5
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.9, at: 58}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {drv.n_rel: {to: 0.1, at: 49}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 0.32, at: 68}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.32, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 0.1, at: 50}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.38, proc.p_dis: 240000, proc.T_fl: 299.7}, when: {drv.n_rel: {to: 0.69, at: 65}}}
  MR017:
    basis: bc47e5401dd1e
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.9, at: 74, over: 23}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {drv.n_rel: {to: 0.1, at: 75, over: 24}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 0.32, at: 53, over: 24}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.32, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 0.1, at: 59, over: 11}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.92, proc.p_dis: 800000, proc.T_fl: 303.3}, when: {drv.n_rel: {to: 0.25, at: 68, over: 17}}}
  MR018:
    basis: b8e5822b1e3c6
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.strk: {to: Full, at: 73}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.strk: {to: Short, at: 73}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.strk: {to: Medium, at: 47}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.strk: {to: Short, at: 75}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.61, proc.p_dis: 700000, proc.T_fl: 295.5}, when: {cmd.strk: {to: Medium, at: 50}}}
  MR019:
    basis: b8e6e99ed1da0
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.nHd: {to: 3, at: 68}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.nHd: {to: 1, at: 57}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.nHd: {to: 2, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.nHd: {to: 1, at: 69}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.91, proc.p_dis: 630000, proc.T_fl: 283.7}, when: {cmd.nHd: {to: 2, at: 49}}}
  MR020:
    basis: b8634dd3324dd
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.p_dis: {to: 820000, at: 67}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {proc.p_dis: {to: 0, at: 62}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 0, proc.T_fl: 318.15}, when: {proc.p_dis: {to: 240000, at: 55}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 240000, proc.T_fl: 318.15}, when: {proc.p_dis: {to: 0, at: 57}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.42, proc.p_dis: 780000, proc.T_fl: 287.4}, when: {proc.p_dis: {to: 970000, at: 51}}}
  MR021:
    basis: bca66cefa9d2a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.T_fl: {to: 310.5, at: 62}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {proc.T_fl: {to: 278.15, at: 61}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {proc.T_fl: {to: 287.5, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 287.5}, when: {proc.T_fl: {to: 278.15, at: 59}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.3, proc.p_dis: 410000, proc.T_fl: 279.4}, when: {proc.T_fl: {to: 306.1, at: 73}}}
  MR022:
    basis: be729af6076f5
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.9, at: 62}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {drv.n_rel: {to: 0.1, at: 69}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 0.32, at: 64}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.32, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 0.1, at: 67}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.52, proc.p_dis: 460000, proc.T_fl: 292.4}, when: {drv.n_rel: {to: 0.16, at: 53}}}
  MR023:
    basis: b7aba007419b3
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: false, at: 67}}}
      - {id: T2, given: {cmd.en: true, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.rst: {to: false, at: 68}}}
      - {id: T3, given: {cmd.en: true, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.rst: {to: false, at: 62}}}
      - {id: T4, given: {cmd.en: true, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.rst: {to: false, at: 65}}}
      - {id: T5, given: {cmd.en: true, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.66, proc.p_dis: 610000, proc.T_fl: 279.1}, when: {cmd.rst: {to: false, at: 51}}}
  MR024:
    basis: b9d3c07824df8
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.92, at: 66}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {drv.n_rel: {to: 1, at: 48}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {drv.n_rel: {to: 0.37, at: 74}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.73, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {drv.n_rel: {to: 1, at: 49}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.2, proc.p_dis: 120000, proc.T_fl: 298.4}, when: {drv.n_rel: {to: 0.69, at: 49}}}
  MR025:
    basis: b059a52fe580b
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.6}, when: {drv.n_rel: {at: 49}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.1}, when: {drv.n_rel: {at: 46}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.29}, when: {drv.n_rel: {at: 66}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.73}, when: {drv.n_rel: {at: 67}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.18}, when: {drv.n_rel: {at: 62}}}
  MR026:
    basis: b8e5822b1e3c6
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.strk: {to: Full, at: 69}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.strk: {to: Short, at: 50}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.strk: {to: Medium, at: 62}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.strk: {to: Short, at: 53}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.64, proc.p_dis: 240000, proc.T_fl: 289.3}, when: {cmd.strk: {to: Short, at: 60}}}
  MR027:
    basis: b8e6e99ed1da0
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.nHd: {to: 3, at: 58}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.nHd: {to: 1, at: 62}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.nHd: {to: 2, at: 67}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.nHd: {to: 1, at: 60}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.85, proc.p_dis: 410000, proc.T_fl: 291.4}, when: {cmd.nHd: {to: 2, at: 61}}}
  MR028:
    basis: b8634dd3324dd
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.p_dis: {to: 820000, at: 56}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {proc.p_dis: {to: 0, at: 54}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 0, proc.T_fl: 278.15}, when: {proc.p_dis: {to: 240000, at: 64}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 240000, proc.T_fl: 278.15}, when: {proc.p_dis: {to: 0, at: 49}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.78, proc.p_dis: 270000, proc.T_fl: 300.2}, when: {proc.p_dis: {to: 870000, at: 57}}}
  MR029:
    basis: bca66cefa9d2a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.T_fl: {to: 310.5, at: 68}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {proc.T_fl: {to: 278.15, at: 51}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {proc.T_fl: {to: 287.5, at: 53}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 287.5}, when: {proc.T_fl: {to: 278.15, at: 49}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.3, proc.p_dis: 920000, proc.T_fl: 287.8}, when: {proc.T_fl: {to: 281.1, at: 66}}}
  MR030:
    basis: baabbcb6f2a6a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {to: false, at: 70}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.en: {to: false, at: 46}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.en: {to: false, at: 65}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.en: {to: false, at: 62}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.96, proc.p_dis: 550000, proc.T_fl: 304.4}, when: {cmd.en: {to: false, at: 51}}}
  MR031:
    basis: bc7682a11ab07
    simulation: {stop_time: 300, step_size: 0.2}
    count: 2
    tests:
      - {id: T1, given: {cmd.rst: false}, when: {cmd.en: {to: false, at: 54}}}
      - {id: T2, given: {cmd.rst: true}, when: {cmd.en: {to: false, at: 58}}}
  MR032:
    basis: b776d4eff092a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {to: true, at: 64}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.en: {to: true, at: 59}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.en: {to: true, at: 58}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.en: {to: true, at: 48}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.61, proc.p_dis: 230000, proc.T_fl: 286}, when: {cmd.en: {to: true, at: 63}}}
  MR033:
    basis: ba6f0599d6e69
    simulation: {stop_time: 300, step_size: 0.2}
    count: 1
    tests:
      - {id: T1, given: {cmd.rst: false}, when: {cmd.en: {to: true, at: 56}}}
  MR034:
    basis: bbe9df104df89
    simulation: {stop_time: 300, step_size: 0.05}
    count: 5
    tests:
      - {id: T1, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: true, at: 51}}}
      - {id: T2, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.rst: {to: true, at: 59}}}
      - {id: T3, given: {cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.rst: {to: true, at: 74}}}
      - {id: T4, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.rst: {to: true, at: 46}}}
      - {id: T5, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.94, proc.p_dis: 350000, proc.T_fl: 307.6}, when: {cmd.rst: {to: true, at: 45}}}
  MR035:
    basis: bfc9c455ed508
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: false, at: 51}}}
      - {id: T2, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.rst: {to: false, at: 67}}}
      - {id: T3, given: {cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.rst: {to: false, at: 64}}}
      - {id: T4, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 20000, proc.T_fl: 318.15}, when: {cmd.rst: {to: false, at: 56}}}
      - {id: T5, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.14, proc.p_dis: 640000, proc.T_fl: 287.9}, when: {cmd.rst: {to: false, at: 65}}}
  MR036:
    basis: becd56e5de89e
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: true, at: 66}}}
      - {id: T2, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.rst: {to: true, at: 72}}}
      - {id: T3, given: {cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.rst: {to: true, at: 71}}}
      - {id: T4, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.rst: {to: true, at: 56}}}
      - {id: T5, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.83, proc.p_dis: 990000, proc.T_fl: 292.3}, when: {cmd.rst: {to: true, at: 54}}}
  MR037:
    basis: becd56e5de89e
    simulation: {stop_time: 300, step_size: 0.05}
    count: 5
    tests:
      - {id: T1, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: true, at: 48}}}
      - {id: T2, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 1, proc.p_dis: 1000000, proc.T_fl: 318.15}, when: {cmd.rst: {to: true, at: 47}}}
      - {id: T3, given: {cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.1, proc.p_dis: 20000, proc.T_fl: 278.15}, when: {cmd.rst: {to: true, at: 61}}}
      - {id: T4, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.1, proc.p_dis: 1000000, proc.T_fl: 278.15}, when: {cmd.rst: {to: true, at: 47}}}
      - {id: T5, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.7, proc.p_dis: 740000, proc.T_fl: 309.8}, when: {cmd.rst: {to: true, at: 52}}}
