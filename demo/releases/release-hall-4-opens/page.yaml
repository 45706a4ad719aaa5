date: 2026-09-24T07:00+02:00
adhoc: false
targetLanguages: [de]
