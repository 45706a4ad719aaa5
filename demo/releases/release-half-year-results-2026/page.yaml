date: 2026-08-20T07:00+02:00
adhoc: true
targetLanguages: [de]
