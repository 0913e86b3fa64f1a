version: 1
id: MR003
scenario: The lamp test has no influence, whatever went before
given: {p: sequence, leak: sequence, reset: sequence}
when: {lamp_test: sequence}
then: {valve: equal_to, tripped: equal_to}
