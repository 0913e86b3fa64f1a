version: 1
id: MR001
scenario: A second cycle answers like the first
then:
  valve: {relation: repeats, after: 1 s, reset_by: reset}
