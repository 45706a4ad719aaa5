- code: CH
  languages: [de, fr, en]
- code: DE
  languages: [de, en]
- code: FR
  languages: [fr, en]
- code: CZ
  languages: [cs, en]
- code: HU
  languages: [hu, en]
- code: RO
  languages: [ro, en]
- code: SK
  languages: [sk, en]
- code: US
  languages: [en]
  measurement: Imperial
- code: MX
  languages: [es, en]
- code: BR
  languages: [pt, en]
- code: JP
  languages: [ja, en]
- code: CN
  languages: [zh, en]
- code: NO
  languages: [en]
  hidden: true
