type: home
targetLanguages: [de, fr, es, pt, cs, hu, ro, sk, ja, zh]
