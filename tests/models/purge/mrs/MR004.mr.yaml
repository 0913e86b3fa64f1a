version: 1
id: MR004
scenario: The valve opens after 0.3 s above 3 bar, and stays open down to 2 bar
then:
  valve:
    - {relation: whenever, condition: p > 3.05 bar and not tripped, within: 0.35 s, response: valve}
    - {relation: whenever, condition: rose(valve), response: duration(p > 2.95 bar) >= 0.25 s}
    - {relation: upon, event: valve, within: 0, response: valve, until: p < 2.05 bar or leak}
  tripped: {relation: upon, event: leak, within: 0, response: tripped, until: reset}
