date: 2024-03-12T07:00+01:00
adhoc: true
targetLanguages: [de]
