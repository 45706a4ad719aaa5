date: 2025-11-18T07:00+01:00
adhoc: false
targetLanguages: [de]
