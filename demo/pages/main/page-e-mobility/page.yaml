parent: page-solutions
theme: Dark
targetLanguages: [de]
