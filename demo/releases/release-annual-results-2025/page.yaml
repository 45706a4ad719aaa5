date: 2026-03-17T07:00+01:00
adhoc: true
targetLanguages: [de]
