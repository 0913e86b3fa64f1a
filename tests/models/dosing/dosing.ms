.nr PS 11
.nr VS 14
.nr LL 16c
.nr LT 16c
.nr PO 2.5c
.nr HY 0
.ds LH Chemical dosing skid
.ds CH
.ds RH Functional description
.ds CF \- % \-
.TL
Chemical Dosing Skid
.br
Functional Description
.SH
What the skid does
.LP
The skid meters a liquid coagulant from a day tank into the inlet main of a water treatment works.
A variable-speed drive turns a diaphragm pump with three identical heads, of which one, two or all three can be engaged.
The stroke length is common to the heads and has three settings.
A pulsation damper smooths the delivery, so that only the mean flow is described here.
The skid has no flow controller of its own: the works control system chooses the settings,
and reads back a flow meter, a flow switch and a totaliser.
.LP
At power-up the pump is at a standstill and the totaliser reads zero.
If the run command is already on, the pump starts at once.
.SH
Signals and operating envelope
.LP
The control system gives the following commands.
.IP \(bu 2
The run command is on to dose and off to stop.
It is normally on.
.IP \(bu 2
The totaliser reset is normally off.
.IP \(bu 2
The stroke setting is Short, Medium or Full, and is normally Medium.
.IP \(bu 2
The number of heads engaged is 1 to 3, normally 2.
.LP
The analogue signals are listed below in the units shown on the operator panel.
The simulation model of the skid uses SI units and the tag names of the control program.
.TS
center;
lb lb rb rb rb
l l r r r.
_
Signal	Unit	Lowest	Normal	Highest
_
Drive speed	%	10	60	100
Back pressure	bar	0	4	10
Chemical temperature	°C	5	20	45
Dosing flow	l/min	0	2.48	10
_
.TE
.LP
Pressures are gauge pressures.
The totalised volume is shown in litres and has no upper limit.
Everything that follows holds throughout this envelope.
Unless a statement says otherwise, the run command is on and the totaliser reset is off.
.SH
Delivery
.LP
At the normal values of all signals the dosing flow shall settle at 2.484 l/min, give or take 0.01 l/min.
One head delivers 3 l/min at full speed and full stroke, with no back pressure and the chemical at 20\ °C.
The Medium setting gives 75 % of the full stroke and the Short setting 50 %.
For any other duty, the settled dosing flow in l/min shall be within 0.01 l/min of
.br
3 × N × S × (n / 100) × (1 \- 0.02 × p) × (1 \- 0.002 × (T \- 20)),
.br
where N is the number of heads engaged, S is 0.5, 0.75 or 1 for a Short, Medium or Full stroke setting,
n is the drive speed in %, p is the back pressure in bar and T is the chemical temperature in °C.
.LP
.ne 6
The operator must be able to rely on the following once the flow has settled:
.IP \(bu 2
Raising the drive speed increases the dosing flow and the totalised volume.
.IP \(bu 2
Engaging another head increases the dosing flow.
.IP \(bu 2
A longer stroke setting gives a higher dosing flow.
.IP \(bu 2
The dosing flow falls as the back pressure rises, because more liquid slips past the valves.
.IP \(bu 2
A higher chemical temperature slightly reduces the dosing flow.
.LP
The pump is a positive-displacement machine.
Over a run at constant settings, the dosing flow and the totalised volume shall both be proportional to the drive speed,
to within 0.5 %.
The dosing flow must never be negative and must never exceed 10 l/min.
.SH
Starting, stopping and changes of duty
.LP
The dosing flow shall be within 0.01 l/min of its final value 1 minute after the run command is switched on.
The same settling time of 1 minute and the same band of 0.01 l/min apply to the dosing flow after any change of
drive speed, stroke setting, number of heads, back pressure or chemical temperature has ended.
When the drive speed is stepped up by 20 percentage points or more, the dosing flow shall rise by at least 0.15 l/min
within 10 seconds.
After a step in the stroke setting, the number of heads, the back pressure or the chemical temperature,
the dosing flow shall cover at least half of its eventual change in the first 6 seconds.
.LP
A loading valve keeps the day tank from siphoning into the main.
When the run command is switched off, the dosing flow shall drop below 0.01 l/min within 1 minute and stay there,
whatever the other settings.
.SH
Flow switch
.LP
The flow switch tells the control system that chemical is really moving.
.IP \(bu 2
The flow switch shall come on within 10 seconds of the run command being switched on,
and shall stay on for as long as the pump runs.
.IP \(bu 2
The flow switch shall go off no later than 45 seconds after the run command is switched off.
.SH
Totaliser
.LP
The totaliser is the works' record of chemical consumption.
As long as it has not been reset, the totalised volume shall equal the time integral of the dosing flow
to within 0.1 litres, when the flow is logged at least once a second.
The totalised volume must never decrease while the totaliser reset is off.
Stopping the pump does not clear the count: from 1 minute after the run command is switched off,
the totalised volume shall hold its value to within 0.01 litres.
.LP
Switching the totaliser reset on shall bring the totalised volume to zero within 2 seconds
and keep it there for as long as the reset stays on.
Counting resumes from zero when the reset is released.
The totaliser reset must have no effect on the dosing flow or on the flow switch.
.SH
Materials and upkeep
.IP \(bu 2
All wetted parts shall be of PVDF, PTFE or ceramic.
.IP \(bu 2
The enclosure of the drive shall be rated IP65.
.IP \(bu 2
A fitter should be able to change a diaphragm with ordinary hand tools.
