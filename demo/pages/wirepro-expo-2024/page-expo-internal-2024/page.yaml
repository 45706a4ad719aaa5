protection: password
targetLanguages: [de]
