parent: page-investors
targetLanguages: [de]
