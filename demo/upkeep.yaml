# Invented bulletins and maintenance, loaded in demo mode only.
bulletins:
  - id: bulletin-blade-screws
    daysAgo: 12
    kind: safety
    targets: [{ model: CS 200, serials: [{ from: 200-24-0100, to: 200-24-0199 }] }]
    wordings:
      en:
        title: Check the blade screws
        text: |-
          On some machines the two blade screws have worked loose. A loose blade can break, and its pieces are sharp.
          Before the next shift, switch the machine off and tighten both screws (position 6 of the blade head) to 2.8 Nm.
      de:
        title: Messerschrauben prüfen
        text: |-
          Bei einigen Maschinen haben sich die beiden Messerschrauben gelöst. Ein loses Messer kann brechen, und seine Stücke sind scharf.
          Schalten Sie die Maschine vor der nächsten Schicht aus und ziehen Sie beide Schrauben (Position 6 des Messerkopfs) mit 2,8 Nm an.
  - id: bulletin-force-sensor
    daysAgo: 40
    kind: service
    targets: [{ model: CP 40, serials: [] }]
    wordings:
      en:
        title: A new crimp force sensor
        text: Sensor 040.10.071 replaces 040.10.070. It fits without changes, and needs software 2.8 or later.
      de:
        title: Ein neuer Crimpkraftsensor
        text: Der Sensor 040.10.071 ersetzt 040.10.070. Er passt ohne Änderung und braucht Software 2.8 oder neuer.
plans:
  - id: plan-cs-200-blades
    daysAgo: 400
    model: CS 200
    months: 6
    names: &blades { en: Check blades and feed belts, de: Messer und Transportbänder prüfen }
  - id: plan-cs-200-length
    daysAgo: 400
    model: CS 200
    months: 12
    names: &length { en: Calibrate the length measurement, de: Längenmessung kalibrieren }
  - id: plan-cp-40-ram
    daysAgo: 400
    model: CP 40
    months: 3
    names: &ram { en: Grease the ram, de: Stössel schmieren }
log:
  - id: log-blades
    daysAgo: 130
    planId: plan-cs-200-blades
    names: *blades
    code: q7Vd2LxR9mTc4KwB
    organizationId: org-alpenkabel
    personId: demo-caduff
    note: Upper belt replaced.
  - id: log-length
    daysAgo: 210
    planId: plan-cs-200-length
    names: *length
    code: q7Vd2LxR9mTc4KwB
    organizationId: org-alpenkabel
    note: Within 0.2 mm on 1 m.
  - id: log-ram
    daysAgo: 20
    planId: plan-cp-40-ram
    names: *ram
    code: Zt6Gm1vPd8SjL3ha
    organizationId: org-alpenkabel
    personId: demo-customer
    note: ''
