// Build with `pip install typst`, then `python build.py`.
#let number = "LOC-FS-001"
#set document(title: "Lubricating Oil Cooler: Functional Specification", date: none)
#set text(size: 10.5pt, lang: "en", region: "gb", hyphenate: false)
#set par(justify: false, spacing: 1.05em)
#set page(
  paper: "a4",
  margin: (x: 22mm, top: 28mm, bottom: 24mm),
  header: text(8.5pt)[Lubricating Oil Cooler: Functional Specification #h(1fr) #number, revision B #v(-5pt) #line(length: 100%, stroke: 0.4pt)],
  footer: context text(8.5pt)[Example document. Not for the design of real equipment. #h(1fr) Page #counter(page).display("1 of 1", both: true)],
)
#set heading(numbering: "1.1")
#show heading: set block(above: 1.5em, below: 0.9em)
#set table(stroke: 0.4pt, align: left + horizon, inset: 5pt, fill: (_, row) => if row == 0 { luma(230) })
#show table: set text(9pt)
#show table.cell.where(y: 0): strong
#show figure.where(kind: table): set figure.caption(position: top)
#show figure: set block(above: 1.4em, below: 1.4em)
#show raw: set text(7.8pt)
#let req(id, body) = block(breakable: false)[*#id* #h(0.4em) #body]

#v(4mm)
#text(21pt, weight: "bold")[Lubricating Oil Cooler]

#text(13pt)[Functional specification of the cooler unit and its simulation model]

= Scope

This document specifies the lubricating oil cooler (LOC) of a medium-speed marine diesel engine. The unit consists of a plate heat exchanger, a three-way control valve and a temperature controller. It is delivered together with a simulation model, `loc.fmu` (FMI 2.0, co-simulation), for use in studies of the ship's cooling system.

Sections 2 and 3 describe the unit and its signals. Section 4 contains the requirements. The oil pump, the filters and the central cooling water system are outside the scope of supply.

= System description

Friction and piston cooling heat the oil on its way through the engine. A pump with a constant delivery draws the oil from the sump, and the three-way valve divides it between the heat exchanger and a bypass. The two streams mix again and return to the engine. Fresh water from the low-temperature circuit passes through the other side of the heat exchanger and carries the heat away.

#figure(
  caption: [Oil circuit and cooling water],
  box(width: 140mm, height: 47mm, {
    set text(9pt)
    let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
    let part(x, y, name) = at(x, y, rect(width: 28mm, height: 11mm, fill: luma(242), align(center + horizon, name)))
    let pipe(..points) = {
      let points = points.pos().map(((x, y)) => (x * 1mm, y * 1mm))
      let ((x0, y0), (x1, y1)) = points.slice(-2)
      let turn = calc.atan2((x1 - x0) / 1mm, (y1 - y0) / 1mm)
      let head = polygon(fill: black, (0mm, 0mm), (-2.4mm, -0.9mm), (-2.4mm, 0.9mm))
      at(0, 0, curve(curve.move(points.first()), ..points.slice(1).map(curve.line)))
      at(x1 / 1mm, y1 / 1mm, rotate(turn, origin: top + left, head))
    }
    part(0, 12)[Engine and sump]
    part(58, 12)[Heat exchanger]
    part(108, 12)[Three-way valve]
    pipe((28, 17.5), (58, 17.5))
    pipe((86, 17.5), (108, 17.5))
    pipe((42, 17.5), (42, 5), (122, 5), (122, 12))
    pipe((122, 23), (122, 42), (14, 42), (14, 23))
    pipe((64, 35), (64, 23))
    pipe((80, 23), (80, 35))
    at(76, 1.5)[Bypass]
    at(49, 31)[Water in]
    at(82, 31)[Water out]
    at(56, 43.5)[Oil supply to the engine]
  }),
)

A PI controller with anti-windup measures the oil temperature in the supply line, after the mixing point, and positions the valve. At position 0 the valve is closed and all of the oil takes the bypass. At position 1 it is fully open and all of the oil passes through the heat exchanger.

The engine runs at constant speed, so it heats the oil even without load. The heat passed to the oil is 100~kW at zero load and grows linearly to 400~kW at full load. The pipework is insulated and losses to the engine room are neglected.

At start-up (time zero) the oil has been pre-heated to 68~°C, the valve is closed and the heat exchanger is at the temperature of the incoming water.

#pagebreak()
= Signals and parameters

== Inputs

Table 1 defines the operating range. Any combination of these values is permitted. The nominal values together form the design point.

#let signals(..cells) = table(
  columns: (1fr, auto, auto, auto, auto, auto),
  table.header[Signal][FMU variable][Unit][Min][Nominal][Max],
  ..cells,
)
#figure(caption: [Inputs], signals(
  [Cooling water inlet temperature], `temperature_cooling_liquid_in`, [°C], [30], [45], [60],
  [Cooling water inlet flow], `mass_flow_cooling_liquid_in`, [kg/s], [40], [60], [80],
  [Engine load], `engine_load`, [–], [0], [0.5], [1],
  [Oil temperature set-point], `setpoint_temperature_oil`, [°C], [70], [75], [80],
))

== Outputs

The ranges in Table 2 include transients. The nominal values are rounded steady-state values at the design point.

#figure(caption: [Outputs], signals(
  [Cooling water outlet temperature], `temperature_cooling_liquid_out`, [°C], [25], [46], [65],
  [Cooling water outlet flow], `mass_flow_cooling_liquid_out`, [kg/s], [40], [60], [80],
  [Oil temperature], `temperature_oil`, [°C], [60], [75], [90],
  [Valve position], `position_valve`, [–], [0], [0.16], [1],
))

== Parameters

The parameters in Table 3 can be set before a simulation starts, to adapt the model to another engine. This specification applies to the values as delivered.

#figure(caption: [Parameters], table(
  columns: (1fr, auto, auto, auto),
  table.header[Parameter][FMU variable][Unit][Value],
  [Heat to the oil at zero load], `heat_idle`, [kW], [100],
  [Additional heat at full load], `heat_load`, [kW], [300],
  [Oil pump delivery], `mass_flow_oil`, [kg/s], [25],
  [Heat exchanger conductance], `conductance_cooler`, [kW/K], [80],
  [Oil mass in engine and sump], `mass_oil_sump`, [kg], [400],
  [Controller gain], `controller_gain`, [1/K], [0.06],
  [Controller integral time], `controller_integral_time`, [s], [20],
  [Valve actuator time constant], `time_constant_valve`, [s], [3],
  [Pre-heating temperature], `temperature_oil_start`, [°C], [68],
))

The specific heat capacity is taken as 2.0~kJ/(kg·K) for the oil and 4.18~kJ/(kg·K) for the water.

#pagebreak()
= Requirements

The requirements apply over the whole operating range of Table 1. Where a requirement describes a change of one input, the unit is in steady state beforehand and the other inputs are held constant. Steady state means that all inputs have been constant for at least 600~s.

== Start-up and operating limits

#req[REQ-01][With constant inputs, the oil temperature shall be within 0.2~K of its set-point no later than 300~s after start-up, and shall stay there. During start-up it shall not exceed the set-point by more than 5~K.]

#req[REQ-02][The oil temperature shall remain between 60~°C and 90~°C at all times, start-up included. The cooling water outlet temperature shall never fall below 25~°C or rise above 65~°C.]

#req[REQ-03][Under no circumstances may the valve position leave the range 0 to 1.]

== Balances

#req[REQ-04][The unit neither stores nor loses water. At all times the cooling water outlet flow shall equal the cooling water inlet flow to within 0.01~kg/s, regardless of the engine load, the set-point and the cooling water inlet temperature.]

#req[REQ-05][All heat from the engine is rejected to the water. In steady state the cooling water outlet temperature shall equal T\_in + (100 + 300 × L) / (4.18 × m) to within 0.05~K, where T\_in is the cooling water inlet temperature in °C, L is the engine load and m is the cooling water inlet flow in kg/s.]

#req[REQ-06][At the design point the valve position shall settle at 0.162 ± 0.005. Throughout the operating range, the steady-state valve position shall follow the characteristic Q / (50 × (T\_set − T\_out) + 0.375 × Q) to within 0.005, where Q = 100 + 300 × L, L is the engine load, T\_set is the oil temperature set-point and T\_out is the cooling water outlet temperature.]

== Steady-state behaviour

#req[REQ-07][When the engine load increases, the valve shall settle at a more open position and the cooling water outlet temperature shall settle at a higher value. A load reduction shall have the opposite effect.]

#req[REQ-08][Warmer cooling water at the inlet shall, in steady state, result in a higher cooling water outlet temperature, and the controller shall compensate by holding the valve further open.]

#req[REQ-09][The greater the cooling water inlet flow, the lower the steady-state cooling water outlet temperature shall be. An increase in the inlet flow must not leave the valve further open than before once it has settled.]

#req[REQ-10][Raising the oil temperature set-point shall lead to a higher oil temperature and a smaller valve opening once the unit has settled.]

#req[REQ-11][In steady state the cooling water outlet temperature shall be independent of the oil temperature set-point, within 0.02~K.]

#req[REQ-12][A step increase in engine load of 0.2 or more shall cause a temporary rise in the oil temperature of at least 0.1~K within 30~s. The steady-state oil temperature, however, shall not depend on the engine load (tolerance 0.05~K).]

== Settling

Settling times are counted from the end of the change, which may be a step or a ramp of any size within the operating range.

#req[REQ-13][After a change in engine load, cooling water inlet temperature, cooling water inlet flow or set-point, the oil temperature shall return to within ±0.2~K of the set-point in 240~s or less.]

#req[REQ-14][The valve must not hunt. Within 300~s of a change in any input, the valve position shall have settled to within 0.005 of its final value.]

#req[REQ-15][The cooling water outlet temperature shall take no longer than 270~s to settle within 0.05~K of its final value following a change in any input.]

== Dynamic response

#req[REQ-16][If the engine load steps up by at least 0.2, the valve position shall increase by at least 0.005 within 15~s. If the load steps down by at least 0.2, the valve position shall decrease by at least 0.005 in the same time.]

#req[REQ-17][Within 15~s of a step of 5~K or more in the cooling water inlet temperature, the cooling water outlet temperature shall have moved by at least 3~K in the same direction.]

#req[REQ-18][When the set-point is raised or lowered by 2~K or more in one step, the oil temperature shall move at least 1~K towards the new value within 30~s.]

#req[REQ-19][No change in engine load, not even a step from zero to full load or a full load rejection, shall drive the oil temperature more than 3.5~K away from its set-point.]

== Construction and maintenance

#req[REQ-20][The heat exchanger plates shall be made of stainless steel, grade 1.4404, with gaskets of nitrile rubber.]

#req[REQ-21][It shall be possible to open and clean the plate pack without disconnecting any pipework.]

#req[REQ-22][Each unit shall be delivered with a hydrostatic test certificate and a maintenance manual in English.]

= Revision history

#table(
  columns: (auto, 1fr),
  table.header[Revision][Change],
  [A], [First issue.],
  [B], [Valve characteristic and response times added. Output ranges extended to cover transients.],
)
