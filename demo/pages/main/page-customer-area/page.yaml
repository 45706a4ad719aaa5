parent: page-support
theme: Accent
targetLanguages: [de]
