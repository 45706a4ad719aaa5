type: home
theme: Dark
targetLanguages: [de, fr]
