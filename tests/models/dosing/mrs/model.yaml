version: 1
simulation: {stop_time: 300, step_size: 0.05}
variables:
  cmd.en: {name: run command, nominal: true}
  cmd.rst: {name: totaliser reset, nominal: false}
  cmd.strk: {name: stroke setting, nominal: Medium}
  cmd.nHd: {name: number of heads engaged, unit: "1", range: [1, 3], nominal: 2}
  drv.n_rel: {name: Drive speed, range: [10.0 %, 100.0 %], nominal: 60.0 %}
  proc.p_dis: {name: Back pressure, range: [0.0 bar, 10.0 bar], nominal: 4.0 bar}
  proc.T_fl: {name: Chemical temperature, range: [5.0 °C, 45.0 °C], nominal: 20.0 °C}
  meas.V_dot: {name: Dosing flow, range: [0.0 l/min, 10.0 l/min]}
  tot.V: {name: totalised volume}
  sts.fsw: {name: flow switch}
  par.V_dot_hd: {name: delivery of one head at full speed and full stroke, nominal: 3.0 l/min}
