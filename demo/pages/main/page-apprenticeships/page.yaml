parent: page-careers
countries: [CH]
targetLanguages: [de]
