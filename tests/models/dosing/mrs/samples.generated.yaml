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
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.en: {to: true}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.en: {to: true}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.en: {to: true}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.48, proc.p_dis: 210000, proc.T_fl: 298.5}, when: {cmd.en: {to: true}}}
  MR002:
    basis: bfde5138c9027
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {pattern: step, to: 0.89, at: 73}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {drv.n_rel: {pattern: step, to: 0.98, at: 75}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {drv.n_rel: {pattern: step, to: 0.33, at: 51}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.77, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {drv.n_rel: {pattern: step, to: 0.98, at: 68}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.83, proc.p_dis: 330000, proc.T_fl: 293.5}, when: {drv.n_rel: {pattern: step, to: 0.98, at: 66}}}
  MR003:
    basis: b6989fab03bf5
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.nHd: {pattern: step, to: 3, at: 52}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.nHd: {pattern: step, to: 3, at: 69}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.nHd: {pattern: step, to: 2, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.nHd: {pattern: step, to: 3, at: 58}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 1, drv.n_rel: 0.34, proc.p_dis: 750000, proc.T_fl: 282.5}, when: {cmd.nHd: {pattern: step, to: 2, at: 59}}}
  MR004:
    basis: bddcaccd84998
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {to: true}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.en: {to: true}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.en: {to: true}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.en: {to: true}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.75, proc.p_dis: 20000, proc.T_fl: 303.1}, when: {cmd.en: {to: true}}}
  MR005:
    basis: b8f30b353a4d0
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.29, at: 47}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.12, at: 50}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.51, at: 62}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.54, at: 73}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false}, when: {drv.n_rel: {pattern: step, to: 0.2, at: 69}}}
  MR006:
    basis: b8e5822b1e3c6
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.strk: {to: Full, at: 53}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.strk: {to: Short, at: 61}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.strk: {to: Medium, at: 63}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.strk: {to: Short, at: 53}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.88, proc.p_dis: 680000, proc.T_fl: 290.3}, when: {cmd.strk: {to: Short, at: 75}}}
  MR007:
    basis: b8634dd3324dd
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.p_dis: {to: 810000, at: 74}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {proc.p_dis: {to: 20000, at: 64}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {proc.p_dis: {to: 250000, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 250000, proc.T_fl: 317.3}, when: {proc.p_dis: {to: 20000, at: 46}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.96, proc.p_dis: 370000, proc.T_fl: 296.6}, when: {proc.p_dis: {to: 770000, at: 59}}}
  MR008:
    basis: bca66cefa9d2a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.T_fl: {to: 310.1, at: 48}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {proc.T_fl: {to: 278.9, at: 59}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {proc.T_fl: {to: 288.1, at: 57}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 288.2}, when: {proc.T_fl: {to: 278.9, at: 45}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.61, proc.p_dis: 210000, proc.T_fl: 310.7}, when: {proc.T_fl: {to: 296.3, at: 69}}}
  MR009:
    basis: b457048a4a4f9
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.strk: {pattern: step, to: Full, at: 50}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.strk: {pattern: step, to: Full, at: 66}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.strk: {pattern: step, to: Medium, at: 64}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.strk: {pattern: step, to: Full, at: 46}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.53, proc.p_dis: 410000, proc.T_fl: 314.7}, when: {cmd.strk: {pattern: step, to: Medium, at: 71}}}
  MR010:
    basis: bcac847671b13
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.p_dis: {pattern: step, to: 810000, at: 69}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {proc.p_dis: {pattern: step, to: 980000, at: 63}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {proc.p_dis: {pattern: step, to: 250000, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 750000, proc.T_fl: 317.3}, when: {proc.p_dis: {pattern: step, to: 980000, at: 50}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.63, proc.p_dis: 540000, proc.T_fl: 309.8}, when: {proc.p_dis: {pattern: step, to: 750000, at: 54}}}
  MR011:
    basis: bd68e67257c62
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.T_fl: {pattern: step, to: 310.1, at: 73}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {proc.T_fl: {pattern: step, to: 317.3, at: 66}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {proc.T_fl: {pattern: step, to: 288.1, at: 49}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 308.1}, when: {proc.T_fl: {pattern: step, to: 317.3, at: 67}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.78, proc.p_dis: 590000, proc.T_fl: 283.5}, when: {proc.T_fl: {pattern: step, to: 313.5, at: 70}}}
  MR012:
    basis: bb26e7271488d
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.89}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {drv.n_rel: {to: 0.12}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.33}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.33, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.12}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.81, proc.p_dis: 550000, proc.T_fl: 312.6}, when: {drv.n_rel: {to: 0.96}}}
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
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.en: {pattern: step, to: false, at: 60}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.en: {pattern: step, to: false, at: 62}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.en: {pattern: step, to: false, at: 66}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.95, proc.p_dis: 180000, proc.T_fl: 290.8}, when: {cmd.en: {pattern: step, to: false, at: 73}}}
  MR015:
    basis: b57531b7b3707
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {pattern: step, to: true, at: 68}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.en: {pattern: step, to: true, at: 73}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.en: {pattern: step, to: true, at: 68}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.en: {pattern: step, to: true, at: 64}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.45, proc.p_dis: 890000, proc.T_fl: 297.2}, when: {cmd.en: {pattern: step, to: true, at: 51}}}
  MR016:
    basis: be729af6076f5
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.89, at: 58}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {drv.n_rel: {to: 0.12, at: 49}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.33, at: 68}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.33, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.12, at: 50}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.39, proc.p_dis: 240000, proc.T_fl: 299.7}, when: {drv.n_rel: {to: 0.69, at: 65}}}
  MR017:
    basis: bc47e5401dd1e
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.89, at: 74, over: 23}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {drv.n_rel: {to: 0.12, at: 75, over: 24}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.33, at: 53, over: 24}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.33, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.12, at: 59, over: 11}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.9, proc.p_dis: 780000, proc.T_fl: 303.1}, when: {drv.n_rel: {to: 0.26, at: 68, over: 17}}}
  MR018:
    basis: b8e5822b1e3c6
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.strk: {to: Full, at: 73}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.strk: {to: Short, at: 73}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.strk: {to: Medium, at: 47}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.strk: {to: Short, at: 75}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.61, proc.p_dis: 680000, proc.T_fl: 295.6}, when: {cmd.strk: {to: Medium, at: 50}}}
  MR019:
    basis: b8e6e99ed1da0
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.nHd: {to: 3, at: 68}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.nHd: {to: 1, at: 57}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.nHd: {to: 2, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.nHd: {to: 1, at: 69}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.9, proc.p_dis: 610000, proc.T_fl: 284.3}, when: {cmd.nHd: {to: 2, at: 49}}}
  MR020:
    basis: b8634dd3324dd
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.p_dis: {to: 810000, at: 67}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {proc.p_dis: {to: 20000, at: 62}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {proc.p_dis: {to: 250000, at: 55}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 250000, proc.T_fl: 317.3}, when: {proc.p_dis: {to: 20000, at: 57}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.42, proc.p_dis: 760000, proc.T_fl: 287.9}, when: {proc.p_dis: {to: 950000, at: 51}}}
  MR021:
    basis: bca66cefa9d2a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.T_fl: {to: 310.1, at: 62}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {proc.T_fl: {to: 278.9, at: 61}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {proc.T_fl: {to: 288.1, at: 59}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 288.2}, when: {proc.T_fl: {to: 278.9, at: 59}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.31, proc.p_dis: 400000, proc.T_fl: 280.1}, when: {proc.T_fl: {to: 305.9, at: 73}}}
  MR022:
    basis: be729af6076f5
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.89, at: 62}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {drv.n_rel: {to: 0.12, at: 69}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.33, at: 64}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.33, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.12, at: 67}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.52, proc.p_dis: 450000, proc.T_fl: 292.7}, when: {drv.n_rel: {to: 0.17, at: 53}}}
  MR023:
    basis: b7aba007419b3
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: false, at: 67}}}
      - {id: T2, given: {cmd.en: true, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.rst: {to: false, at: 68}}}
      - {id: T3, given: {cmd.en: true, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.rst: {to: false, at: 62}}}
      - {id: T4, given: {cmd.en: true, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.rst: {to: false, at: 65}}}
      - {id: T5, given: {cmd.en: true, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.66, proc.p_dis: 600000, proc.T_fl: 279.8}, when: {cmd.rst: {to: false, at: 51}}}
  MR024:
    basis: b9d3c07824df8
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {drv.n_rel: {to: 0.91, at: 66}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {drv.n_rel: {to: 0.98, at: 48}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {drv.n_rel: {to: 0.39, at: 74}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.72, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {drv.n_rel: {to: 0.98, at: 49}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.21, proc.p_dis: 110000, proc.T_fl: 298.4}, when: {drv.n_rel: {to: 0.68, at: 49}}}
  MR025:
    basis: b059a52fe580b
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.6}, when: {drv.n_rel: {at: 49}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.12}, when: {drv.n_rel: {at: 46}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.3}, when: {drv.n_rel: {at: 66}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.72}, when: {drv.n_rel: {at: 67}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, drv.n_rel: 0.2}, when: {drv.n_rel: {at: 62}}}
  MR026:
    basis: b8e5822b1e3c6
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.strk: {to: Full, at: 69}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.strk: {to: Short, at: 50}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.strk: {to: Medium, at: 62}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.strk: {to: Short, at: 53}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.63, proc.p_dis: 230000, proc.T_fl: 289.7}, when: {cmd.strk: {to: Short, at: 60}}}
  MR027:
    basis: b8e6e99ed1da0
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.nHd: {to: 3, at: 58}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.nHd: {to: 1, at: 62}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.nHd: {to: 2, at: 67}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 2, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.nHd: {to: 1, at: 60}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.84, proc.p_dis: 400000, proc.T_fl: 291.6}, when: {cmd.nHd: {to: 2, at: 61}}}
  MR028:
    basis: b8634dd3324dd
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.p_dis: {to: 810000, at: 56}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {proc.p_dis: {to: 20000, at: 54}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {proc.p_dis: {to: 250000, at: 64}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 250000, proc.T_fl: 278.9}, when: {proc.p_dis: {to: 20000, at: 49}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.77, proc.p_dis: 270000, proc.T_fl: 300.1}, when: {proc.p_dis: {to: 850000, at: 57}}}
  MR029:
    basis: bca66cefa9d2a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {proc.T_fl: {to: 310.1, at: 68}}}
      - {id: T2, given: {cmd.en: true, cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {proc.T_fl: {to: 278.9, at: 51}}}
      - {id: T3, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {proc.T_fl: {to: 288.1, at: 53}}}
      - {id: T4, given: {cmd.en: true, cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 288.2}, when: {proc.T_fl: {to: 278.9, at: 49}}}
      - {id: T5, given: {cmd.en: true, cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.31, proc.p_dis: 900000, proc.T_fl: 288.4}, when: {proc.T_fl: {to: 281.8, at: 66}}}
  MR030:
    basis: baabbcb6f2a6a
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.rst: false, cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.en: {to: false, at: 70}}}
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.en: {to: false, at: 46}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.en: {to: false, at: 65}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.en: {to: false, at: 62}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.94, proc.p_dis: 540000, proc.T_fl: 304.2}, when: {cmd.en: {to: false, at: 51}}}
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
      - {id: T2, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.en: {to: true, at: 59}}}
      - {id: T3, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.en: {to: true, at: 58}}}
      - {id: T4, given: {cmd.rst: false, cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.en: {to: true, at: 48}}}
      - {id: T5, given: {cmd.rst: false, cmd.strk: Short, cmd.nHd: 2, drv.n_rel: 0.61, proc.p_dis: 230000, proc.T_fl: 286.5}, when: {cmd.en: {to: true, at: 63}}}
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
      - {id: T2, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.rst: {to: true, at: 59}}}
      - {id: T3, given: {cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.rst: {to: true, at: 74}}}
      - {id: T4, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.rst: {to: true, at: 46}}}
      - {id: T5, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.92, proc.p_dis: 340000, proc.T_fl: 307.2}, when: {cmd.rst: {to: true, at: 45}}}
  MR035:
    basis: bfc9c455ed508
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: false, at: 51}}}
      - {id: T2, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.rst: {to: false, at: 67}}}
      - {id: T3, given: {cmd.strk: Short, cmd.nHd: 3, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.rst: {to: false, at: 64}}}
      - {id: T4, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 20000, proc.T_fl: 317.3}, when: {cmd.rst: {to: false, at: 56}}}
      - {id: T5, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.16, proc.p_dis: 620000, proc.T_fl: 288.3}, when: {cmd.rst: {to: false, at: 65}}}
  MR036:
    basis: becd56e5de89e
    simulation: {stop_time: 300, step_size: 0.2}
    count: 5
    tests:
      - {id: T1, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: true, at: 66}}}
      - {id: T2, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.rst: {to: true, at: 72}}}
      - {id: T3, given: {cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.rst: {to: true, at: 71}}}
      - {id: T4, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.rst: {to: true, at: 56}}}
      - {id: T5, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.82, proc.p_dis: 970000, proc.T_fl: 292.5}, when: {cmd.rst: {to: true, at: 54}}}
  MR037:
    basis: becd56e5de89e
    simulation: {stop_time: 300, step_size: 0.05}
    count: 5
    tests:
      - {id: T1, given: {cmd.strk: Medium, cmd.nHd: 2, drv.n_rel: 0.6, proc.p_dis: 400000, proc.T_fl: 293.15}, when: {cmd.rst: {to: true, at: 48}}}
      - {id: T2, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.98, proc.p_dis: 980000, proc.T_fl: 317.3}, when: {cmd.rst: {to: true, at: 47}}}
      - {id: T3, given: {cmd.strk: Full, cmd.nHd: 3, drv.n_rel: 0.12, proc.p_dis: 20000, proc.T_fl: 278.9}, when: {cmd.rst: {to: true, at: 61}}}
      - {id: T4, given: {cmd.strk: Full, cmd.nHd: 1, drv.n_rel: 0.12, proc.p_dis: 980000, proc.T_fl: 278.9}, when: {cmd.rst: {to: true, at: 47}}}
      - {id: T5, given: {cmd.strk: Short, cmd.nHd: 1, drv.n_rel: 0.69, proc.p_dis: 730000, proc.T_fl: 309.3}, when: {cmd.rst: {to: true, at: 52}}}
