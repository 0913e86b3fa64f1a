version: 1
id: MR006
scenario: A damper that closes during the purge locks out
then:
  alarm:
    - {relation: whenever, condition: previous(phase) == 3 and damper < 89 %, response: alarm}
