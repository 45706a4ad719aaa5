parent: page-solutions
theme: Light
targetLanguages: [de]
