version: 1
id: MR002
scenario: A pressure spike shorter than the debounce changes nothing
given: {p: sequence, leak: sequence, reset: sequence}
when: {p: {pattern: glitches, to: 4 bar, width: 0.25 s}}
then: {valve: equal_to}
