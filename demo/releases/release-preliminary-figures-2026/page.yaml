date: 2027-01-21T07:00+01:00
adhoc: true
targetLanguages: [de]
