targetLanguages: [de, fr]
