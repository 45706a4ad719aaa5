targetLanguages: [de]
