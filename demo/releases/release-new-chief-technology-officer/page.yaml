date: 2025-05-06T07:00+02:00
adhoc: false
targetLanguages: [de]
