# Invented tickets of invented people, loaded in demo mode only. They are numbered from 1001, in this order.
- subject: Annual maintenance and calibration
  serialNumber: 200-24-0187
  type: maintenance
  severity: question
  by: demo-customer
  hoursAgo: 2300
  text: The counter has passed two million cuts. Could you plan the annual maintenance for a Friday afternoon?
  entries:
    - by: demo-employee
      hoursAgo: 2296
      status: inProgress
      text: Our technician can be with you on Friday next week at 13:00. The visit takes about three hours.
    - { by: demo-customer, hoursAgo: 2050, status: closed, reason: solvedByProvider }

- subject: Test program lost after a power cut
  serialNumber: 256-24-0240
  type: software
  severity: limited
  by: demo-customer
  hoursAgo: 290
  text: After last night's power cut the tester starts with an empty program list. We are testing by hand for now.
  entries:
    - by: demo-employee
      hoursAgo: 288
      status: waitingForCustomer
      text: The tester keeps a nightly backup. Please open Service, then Restore, and choose yesterday's date.
    - by: demo-customer
      hoursAgo: 286
      status: closed
      reason: solvedByProvider
      text: All 42 programs are back. Thank you.

- subject: Crimp height drifts during the shift
  serialNumber: 500-25-0031
  type: malfunction
  severity: limited
  by: demo-customer
  hoursAgo: 52
  text: |-
    On station 2 the crimp height rises from 1.18 mm to 1.24 mm within about four hours. After a new set-up it is right again.
    The wire is 0.5 mm² FLRY-B, and the applicator was serviced in autumn.
  photo: { file: media/scenes/crimp-terminal.webp, name: Crimp station 2.webp }
  entries:
    - by: demo-employee
      hoursAgo: 49
      status: inProgress
      text: Thank you for the photo. A slow drift usually means that the height dial is working loose. I am checking the parts list.
    - by: demo-employee
      hoursAgo: 27
      status: waitingForCustomer
      text: Please tighten the dial's locking screw to 4 Nm, run 500 leads and tell us the height of the first and the last.

- subject: Blade set for 16 mm² silicone cable
  serialNumber: 400-22-0054
  type: spareParts
  severity: question
  by: demo-admin
  hoursAgo: 30
  text: We start a new order in February. Which blades do you recommend for silicone insulation, and how soon can you deliver two sets?

- subject: Length varies by up to 6 mm
  serialNumber: 600-25-0063
  type: malfunction
  severity: limited
  by: demo-other
  hoursAgo: 21
  text: Since we changed to 25 mm² cable, pieces of 1,200 mm come out up to 6 mm short. The belts look clean.
  entries:
    - by: demo-employee
      hoursAgo: 19
      status: inProgress
      text: A heavy reel can pull against the belts. I will send you the feeder settings for this cable today.

- subject: Machine stops with error E-217
  serialNumber: 700-23-0017
  type: malfunction
  severity: productionStopped
  by: demo-other
  hoursAgo: 1.5
  text: The swivel arm does not return to its home position, and the machine stops with E-217. A restart did not help.

- subject: Export of pitch values to our quality system
  serialNumber: 300-23-0098
  type: software
  severity: question
  by: demo-caduff
  hoursAgo: 0.5
  text: Can the twister write the measured pitch of each pair to a network folder?
