- slug: cs-200-brochure
  name: { en: CS 200 brochure, de: Broschüre CS 200 }
  file:
    en: media/documents/cs-200-brochure-en.pdf
    de: media/documents/cs-200-brochure-de.pdf
- slug: crimp-quality-whitepaper
  name: { en: 'Whitepaper: crimp quality', de: 'Whitepaper: Crimpqualität' }
  file:
    en: media/documents/crimp-quality-whitepaper-en.pdf
    de: media/documents/crimp-quality-whitepaper-de.pdf
- slug: cut-and-strip-brochure
  name: { en: 'Cut and strip: brochure', de: 'Schneiden und Abisolieren: Broschüre' }
  file: media/documents/cut-and-strip-brochure.pdf
- slug: crimping-brochure
  name: { en: 'Crimping presses: brochure', de: 'Crimppressen: Broschüre' }
  file: media/documents/crimping-brochure.pdf
- slug: crimp-center-brochure
  name: { en: 'Crimp centers: brochure', de: 'Crimpvollautomaten: Broschüre' }
  file: media/documents/crimp-center-brochure.pdf
- slug: twisting-brochure
  name: { en: 'Twisting: brochure', de: 'Verdrillen: Broschüre' }
  file: media/documents/twisting-brochure.pdf
- slug: marking-brochure
  name: { en: 'Marking: brochure', de: 'Kennzeichnen: Broschüre' }
  file: media/documents/marking-brochure.pdf
- slug: harness-testing-brochure
  name: { en: 'Harness testing: brochure', de: 'Kabelbaumprüfung: Broschüre' }
  file: media/documents/harness-testing-brochure.pdf
- slug: software-brochure
  name: { en: 'Software: brochure', de: 'Software: Broschüre' }
  file: media/documents/software-brochure.pdf
- slug: cut-and-strip-manual
  name: { en: 'Cut and strip: operating manual', de: 'Schneiden und Abisolieren: Betriebsanleitung' }
  file: media/documents/cut-and-strip-manual.pdf
- slug: crimping-manual
  name: { en: 'Crimping presses: operating manual', de: 'Crimppressen: Betriebsanleitung' }
  file: media/documents/crimping-manual.pdf
- slug: crimp-center-manual
  name: { en: 'Crimp centers: operating manual', de: 'Crimpvollautomaten: Betriebsanleitung' }
  file: media/documents/crimp-center-manual.pdf
- slug: harness-testing-manual
  name: { en: 'Harness testing: operating manual', de: 'Kabelbaumprüfung: Betriebsanleitung' }
  file: media/documents/harness-testing-manual.pdf
- slug: annual-report
  name: { en: Annual report 2025, de: Geschäftsbericht 2025 }
  file: media/documents/annual-report.pdf
- slug: code-of-conduct
  name: { en: Code of conduct, de: Verhaltenskodex }
  file: media/documents/code-of-conduct.pdf
- slug: fair-price-list
  name: { en: Fair price list, de: Messepreisliste }
  file: media/documents/fair-price-list.pdf
- slug: expo-briefing
  name: { en: Partner briefing, de: Partnerbriefing }
  file: media/documents/expo-briefing.pdf
- slug: brand-guidelines-veldara
  name: Veldara brand guidelines
  file: media/documents/brand-guidelines-veldara.pdf
- slug: brand-guidelines-group
  name: Veldara Group brand guidelines
  file: media/documents/brand-guidelines-group.pdf
- slug: brand-guidelines-tessaro
  name: Tessaro brand guidelines
  file: media/documents/brand-guidelines-tessaro.pdf
- { slug: brand-logos, name: Logo files, file: media/documents/brand-logos.zip }
