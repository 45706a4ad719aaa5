parent: page-solutions
targetLanguages: [de]
