date: 2025-03-11T07:00+01:00
adhoc: true
targetLanguages: [de]
