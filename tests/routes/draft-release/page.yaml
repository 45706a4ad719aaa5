date: 2025-08-17
targetLanguages: [de]
