parent: page-support
targetLanguages: [de]
