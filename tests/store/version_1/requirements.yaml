version: 1
requirements:
  - id: REQ-1
    quote: More power shall raise the outlet temperature.
    document: tank.pdf
    page: 2
    section: 3.1 Heating
  - id: "010"
    quote: It shall be blue.
    testable: false
    reason: no variable
documents:
  tank.pdf:
    sha256: 5f2b51ca2fdc5baa31ec02e002f69aec
    text: 9a0364b9e99bb480
interface:
  power: input real W
described:
  power: '{"range": [0, 2000]}'
