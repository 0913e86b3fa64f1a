version: 1
id: MR017
scenario: Low water, the emergency stop and 110 degC lock out
then:
  alarm:
    - {relation: whenever, condition: 1 <= previous(phase) <= 7 and (not water or estop or T > 111 degC), response: alarm}
