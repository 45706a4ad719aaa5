date: 2026-04-16T07:00+02:00
adhoc: false
targetLanguages: [de]
