version: 1
id: MR004
scenario: A variable that the FMU has since lost
status: rejected
when: {stirrer: increase}
then: {level: equal_to}
