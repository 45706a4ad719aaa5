date: 2025-08-14T07:00+02:00
adhoc: true
targetLanguages: [de]
