parent: page-careers
targetLanguages: [de]
