date: 2026-11-12T07:00+01:00
adhoc: true
targetLanguages: [de]
