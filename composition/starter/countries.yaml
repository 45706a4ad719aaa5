# Each country adds a locale for each of its languages, such as /de-ch. The first language is its default.
- { code: CH, languages: [de] }
- { code: US, languages: [en], measurement: Imperial }
