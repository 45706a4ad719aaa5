- id: nadia-keller
  name: Nadia Keller
  role: { en: Head of Communications, de: Leiterin Kommunikation }
  biography:
    en: Nadia was a trade journalist for nine years and answers all media enquiries. This person is invented.
    de: Nadia war neun Jahre Fachjournalistin und beantwortet alle Medienanfragen. Diese Person ist erfunden.
  email: nadia.keller@example.com
  phone: +41 41 555 01 11
  image: media/people/person-1.svg
- id: jonas-wyss
  name: Jonas Wyss
  role: { en: 'Product manager, cut and strip', de: Produktmanager Schneiden und Abisolieren }
  biography:
    en: Jonas began as an apprentice in Ebikon and visits some forty plants a year. This person is invented.
    de: Jonas begann als Lernender in Ebikon und besucht jährlich rund vierzig Werke. Diese Person ist erfunden.
  email: jonas.wyss@example.com
  phone: +41 41 555 01 12
  image: media/people/person-2.svg
- id: aiko-brunner
  name: Aiko Brunner
  role: { en: Head of the application laboratory, de: Leiterin Applikationslabor }
  biography:
    en: Aiko is a materials engineer. Her team finds the settings for cables nobody has processed before. This person is invented.
    de: Aiko ist Werkstoffingenieurin. Ihr Team findet die Einstellungen für Kabel, die noch niemand verarbeitet hat. Diese Person ist erfunden.
  email: aiko.brunner@example.com
  phone: +41 41 555 01 13
  image: media/people/person-3.svg
- id: tomas-horak
  name: Tomas Horak
  role: { en: Head of Service, de: Leiter Service }
  biography:
    en: Tomas installed machines on four continents before he took over the service team. This person is invented.
    de: Tomas nahm auf vier Kontinenten Maschinen in Betrieb, bevor er das Serviceteam übernahm. Diese Person ist erfunden.
  email: tomas.horak@example.com
  phone: +41 41 555 01 14
  image: media/people/person-4.svg
- id: lucia-ferrer
  name: Lucia Ferrer
  role:
    en: Investor relations and sustainability
    de: Investor Relations und Nachhaltigkeit
  biography:
    en: Lucia is responsible for the annual report and talks to shareholders and analysts. This person is invented.
    de: Lucia verantwortet den Geschäftsbericht und spricht mit Aktionariat und Analysten. Diese Person ist erfunden.
  email: lucia.ferrer@example.com
  phone: +41 41 555 01 15
  image: media/people/person-5.svg
