date: 2024-05-17T07:00+02:00
adhoc: false
targetLanguages: [de]
