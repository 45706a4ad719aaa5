# Each country adds a locale for each of its languages, such as /en-us. The first language is its default.
# - { code: US, languages: [en, es], measurement: Imperial }
