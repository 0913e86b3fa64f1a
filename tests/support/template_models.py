"""Small controllers, each with a specification written to the templates, and with seeded faults."""

from dataclasses import dataclass

from tests.support.tiny import tiny_fmu


def flag(description=""):
    return {"type": "Boolean", "description": description}


def signal(description=""):
    return flag(description) | {"start": False}


@dataclass(frozen=True)
class Controller:
    name: str
    spec: str
    inputs: dict
    outputs: dict
    body: str
    faults: dict  # name: (right code, wrong code, the requirement that must fail)
    parameters: dict | None = None
    experiment: str = ""

    def build(self, path, fault=None, late=False):
        """With `late`, it sees its inputs one step late."""
        body = self.body
        if fault:
            right, wrong, _ = self.faults[fault]
            assert right in body
            body = body.replace(right, wrong, 1)
        if late:
            slots = list(enumerate(self.inputs, 40))
            before = "".join(
                f"double now{n} = {name}; if (!init) {name} = x[{n}]; x[{n}] = now{n};" for n, name in slots
            )
            body = before + body + "".join(f"{name} = now{n};" for n, name in slots)
        return tiny_fmu(path, self.inputs, self.outputs, body, self.parameters, experiment=self.experiment)


SUMP = Controller(
    "sump",
    """# Sump pump controller

| Signal | Name | Direction | Unit | Range |
|---|---|---|---|---|
| Sump level | lvl | input | m | 0 to 5 |
| Motor temperature | Tm | input | °C | 0 to 150 |
| Emergency stop | es | input | | |
| Reset button | rst | input | | |
| Pump | run | output | | |
| Overheat alarm | oh | output | | |
| Cooling fan | fan | output | | |

## Requirements

SP-1 When the sump level rises above 3 m, the controller shall start the pump.

SP-2 When the sump level falls below 1 m, the controller shall stop the pump.

SP-3 The pump shall start only when the sump level is above 3 m.

SP-4 Once started, the pump shall remain on until the sump level is below 1 m.

SP-5 While the emergency stop is active or the overheat alarm is set, the pump shall be off. This requirement takes
priority over SP-1 and SP-4.

SP-6 If the motor temperature has been above 120 °C for the trip delay (t_trip), then the controller shall set the
overheat alarm within 0.2 s.

SP-7 The overheat alarm shall be set only when the motor temperature has been above 120 °C for at least 3 s.

SP-8 The overheat alarm shall be cleared only when the reset button is pressed and the motor temperature is below 90 °C.

SP-9 While the pump is running, the cooling fan shall be on.

SP-10 When the pump stops, the cooling fan shall remain on for at least 5 s.
""",
    {"lvl": {"start": 2, "unit": "m"}, "Tm": {"start": 313.15, "unit": "K"}, "es": signal(), "rst": signal()},
    {"run": flag(), "oh": flag(), "fan": flag()},
    """x[0] = Tm > 393.15 ? x[0] + h : 0; if (x[0] >= t_trip) oh = 1; else if (rst && Tm < 363.15) oh = 0;
    if (lvl > 3) run = 1; if (lvl < 1) run = 0; if (es || oh) run = 0;
    x[1] = run ? 5 : x[1] - h; fan = x[1] > 0;""",
    {
        "starts late": ("lvl > 3", "lvl > 3.2", "SP-1"),
        "starts early": ("lvl > 3", "lvl > 2.8", "SP-3"),
        "no hysteresis": ("lvl < 1", "lvl < 3", "SP-4"),
        "ignores the stop": ("es || oh", "oh", "SP-5"),
        "slow trip": (">= t_trip", ">= t_trip + 1", "SP-6"),
        "hasty trip": (">= t_trip", ">= t_trip - 1", "SP-7"),
        "resets hot": ("rst && Tm < 363.15", "rst", "SP-8"),
        "short run-on": ("run ? 5", "run ? 4", "SP-10"),
    },
    {"t_trip": {"start": 3, "unit": "s"}},
    '<DefaultExperiment stepSize="0.1"/>',
)

CHARGER = Controller(
    "charger",
    """# Battery charger

| Name | Description | Unit | Range |
|---|---|---|---|
| T_cell | Cell temperature | degC | -20 to 70 |
| I_req | Requested current | A | 0 to 200 |
| I_lim | Current limit | A | 0 to 200 |
| I_cmd | Current command | A | 0 to 200 |

## Requirements

BC-1 The current limit shall follow Table 1 within ±1 A. Between the points it is interpolated linearly, and outside
the table the end values are held.

Table 1: Derating

| Cell temperature (°C) | Current limit (A) |
|---|---|
| 0 | 20 |
| 15 | 150 |
| 40 | 150 |
| 60 | 0 |

BC-2 The contactor and the status lamp shall be set according to the following table:

| Plug connected | Isolation fault | Contactor | Status lamp |
|---|---|---|---|
| no | X | open | off |
| yes | false | closed | on |
| yes | true | open | on |

BC-3 The current command shall not rise faster than 50 A/s.

BC-4 If an isolation fault is present, then the charger shall set the current command to 0 A immediately.

BC-5 The current command shall never exceed the current limit.

BC-6 While the contactor is closed and the requested current is below the current limit, the current command shall equal
the requested current ± 2 A within 5 s.
""",
    {
        "T_cell": {"start": 25, "unit": "degC"},
        "I_req": {"start": 50, "unit": "A"},
        "plug": signal("Plug connected"),
        "iso": signal("Isolation fault"),
    },
    {
        "I_lim": {"unit": "A"},
        "I_cmd": {"unit": "A"},
        "K1": flag("Contactor (true = closed)"),
        "led": flag("Status lamp"),
    },
    """I_lim = T_cell < 0 ? 20 : T_cell < 15 ? 20 + T_cell * 130 / 15 :
    T_cell < 40 ? 150 : fmax(0, 7.5 * (60 - T_cell));
    K1 = plug && !iso; led = plug; I_cmd = K1 ? fmin(fmin(I_req, I_lim), I_cmd + 50 * h) : 0;""",
    {
        "wrong point": ("? 150 :", "? 155 :", "BC-1"),
        "end not held": ("< 0 ? 20", "< 0 ? 10", "BC-1"),
        "wrong row": ("led = plug", "led = K1", "BC-2"),
        "steep ramp": ("50 * h", "60 * h", "BC-3"),
        "no limit": ("fmin(I_req, I_lim)", "I_req", "BC-5"),
        "wrong gain": ("fmin(I_req,", "fmin(0.9 * I_req,", "BC-6"),
    },
    experiment='<DefaultExperiment stepSize="0.05"/>',
)

BURNER = Controller(
    "burner",
    """# Burner sequence

## Requirements

B-1 While the state is Idle, when the heat demand becomes true, the controller shall enter the Purge state.

B-2 When the state has been Purge for 10 s, the state shall change to Firing.

B-3 The state shall become Firing only when the state has been Purge for at least 10 s.

B-4 While the heat demand is false, the state shall be Idle. B-4 overrides B-2.

B-5 The gas valve shall be open if and only if the state is Firing.

B-6 While the state is Purge or Firing, the blower shall run; otherwise it shall be off.

B-7 When the gas valve opens, the igniter shall be on for exactly 2 s, unless the heat demand is false.

B-8 The ready lamp shall turn on 4 s after the blower starts.
""",
    {"demand": signal("Heat demand")},
    {
        "state": {"type": "Integer", "description": "State (0 = Idle, 1 = Purge, 2 = Firing)"},
        "gas": flag("Gas valve open"),
        "blower": flag(),
        "igniter": flag(),
        "ready": flag("Ready lamp"),
    },
    """x[0] += h; if (!demand) state = 0; else if (state == 0) { state = 1; x[0] = 0; }
    else if (state == 1 && x[0] >= 10) { state = 2; x[0] = 0; }
    gas = state == 2; blower = state > 0; igniter = gas && x[0] < 2;
    x[1] = blower ? x[1] + h : 0; ready = x[1] >= 4;""",
    {
        "long purge": (">= 10", ">= 13", "B-2"),
        "short purge": (">= 10", ">= 7", "B-3"),
        "gas in purge": ("gas = state == 2", "gas = state > 0", "B-5"),
        "blower stays on": ("blower = state > 0", "blower = blower || state > 0", "B-6"),
        "short spark": ("x[0] < 2", "x[0] < 1", "B-7"),
        "long spark": ("x[0] < 2", "x[0] < 3", "B-7"),
        "early lamp": (">= 4", ">= 3", "B-8"),
        "late lamp": (">= 4", ">= 5", "B-8"),
    },
)

HOIST = Controller(
    "hoist",
    """# Hoist

| Signal | Name | Direction | Unit | Range |
|---|---|---|---|---|
| Load | m | input | kg | 0 to 600 |
| Up request | ru | input | | |
| Down request | rd | input | | |
| Light button | lb | input | | |
| Service key | key | input | | |
| Up contactor | up | output | | |
| Down contactor | dn | output | | |
| Work light | lamp | output | | |
| Use counter | n | output | | 0 to 3 |

An *inhibit* is present when the load is above 500 kg or the service key is on.

## Requirements

H-1 While an inhibit is present, the controller shall keep the up contactor and the down contactor off.

H-2 The controller shall never have the up contactor and the down contactor on at the same time.

H-3 While no inhibit is present and the up request is on, the controller shall keep the up contactor on.

H-4 When the light button is pressed, the controller shall toggle the work light.

H-5 While the service key is off, when the light button is pressed, the controller shall increment the use counter, up
to a maximum of 3.

H-6 While the service key is on, the controller shall keep the use counter at 0.
""",
    {"m": {"start": 100, "unit": "kg"}, "ru": signal(), "rd": signal(), "lb": signal(), "key": signal()},
    {"up": flag(), "dn": flag(), "lamp": flag(), "n": {"type": "Integer"}},
    """int ok = m <= 500 && !key; dn = ok && rd && !ru; up = ok && ru;
    if (lb && !x[0]) { lamp = !lamp; if (n < 3) n = n + 1; } x[0] = lb; if (key) n = 0;""",
    {
        "lowers an overload": ("dn = ok &&", "dn = !key &&", "H-1"),
        "overlaps for one step": ("rd && !ru", "rd && !(ru && up)", "H-2"),
        "stays lit": ("lamp = !lamp", "lamp = 1", "H-4"),
        "counts twice": ("n + 1", "n + 2", "H-5"),
    },
    experiment='<DefaultExperiment stepSize="0.1"/>',
)
CONTROLLERS = (SUMP, CHARGER, BURNER, HOIST)
