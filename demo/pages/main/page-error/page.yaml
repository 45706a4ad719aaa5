type: error
targetLanguages: [de]
