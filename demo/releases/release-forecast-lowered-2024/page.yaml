date: 2024-10-08T07:00+02:00
adhoc: true
targetLanguages: [de]
