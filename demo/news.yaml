- id: holiday-service
  date: 2026-12-21
  title: { en: Service over the holidays, de: Service über die Feiertage }
  text:
    en: Ebikon is closed from 24 December to 3 January. Tickets for stopped production are answered every day.
    de: Ebikon ist vom 24. Dezember bis 3. Januar geschlossen. Tickets zu Produktionsstillständen beantworten wir täglich.
  link:
    to: page:page-support
    text: { en: Service and support, de: Service und Support }
  image: media/scenes/headquarters.webp
- id: courses-2027
  date: 2026-12-15
  title: { en: Course dates for 2027, de: Kursdaten 2027 }
  text:
    en: Booking is open for four courses between January and March.
    de: Vier Kurse zwischen Januar und März sind ab sofort buchbar.
  link:
    to: page:page-training
    text: { en: See the dates, de: Zu den Daten }
  image: media/scenes/training-room.webp
- id: a-cabinet-in-thirteen-hours
  date: 2026-12-10
  title: { en: A cabinet in thirteen hours, de: Ein Schrank in dreizehn Stunden }
  text:
    en: Brenzwil could not find more electricians, so it stopped asking them to cut wire.
    de: Brenzwil fand keine weiteren Elektriker. Also liess die Firma sie keine Drähte mehr schneiden.
  link:
    to: page:story-a-cabinet-in-thirteen-hours
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/control-cabinet.webp
- id: north-america-2027
  date: 2026-12-02
  title: { en: Four workshops in North America, de: Vier Workshops in Nordamerika }
  text:
    en: The season opens in El Paso on 9 February.
    de: Die Saison beginnt am 9. Februar in El Paso.
  link:
    to: page:page-events-home
    text: { en: All dates, de: Alle Termine }
- id: reading-a-force-curve
  date: 2026-11-19
  title: { en: What a force curve tells you, de: Was eine Kraftkurve verrät }
  text:
    en: Forty milliseconds of data show whether a crimp will hold. Here is how to read them.
    de: Vierzig Millisekunden Messdaten zeigen, ob ein Crimp hält. So liest man sie.
  link:
    to: page:story-reading-a-force-curve
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/crimp-terminal.webp
- id: major-order-for-crimp-centers
  date: 2026-11-12T07:00+01:00
  title:
    en: Veldara wins an order worth CHF 21 million
    de: Veldara gewinnt Auftrag über CHF 21 Mio.
  text:
    en: A harness maker will equip two new plants in North Africa with 86 crimp centers.
    de: Ein Kabelkonfektionär rüstet zwei neue Werke in Nordafrika mit 86 Crimpautomaten aus.
  link:
    to: page:release-major-order-for-crimp-centers
    text: { en: Read the release, de: Mitteilung lesen }
- id: financial-calendar-2027
  date: 2026-11-03
  title: { en: Financial calendar for 2027, de: Finanzkalender 2027 }
  text:
    en: Annual results follow on 16 March, the general meeting on 14 April.
    de: Das Jahresergebnis folgt am 16. März, die Generalversammlung am 14. April.
  link:
    to: page:page-financial-calendar
    text: { en: Financial calendar, de: Finanzkalender }
- id: inside-hall-4
  date: 2026-10-22
  title: { en: Inside Hall 4, de: Ein Rundgang durch Halle 4 }
  text:
    en: Our new assembly hall is built of timber, and the machines move through it instead of the people.
    de: Unsere neue Montagehalle ist aus Holz, und statt der Menschen bewegen sich die Maschinen.
  link:
    to: page:story-inside-hall-4
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/assembly-hall.webp
- id: crimp-whitepaper
  date: 2026-10-08
  title: { en: New whitepaper on crimp quality, de: Neues Whitepaper zur Crimpqualität }
  text:
    en: Our laboratory explains which check finds which fault.
    de: Unser Labor erklärt, welche Prüfung welchen Fehler findet.
  link:
    to: page:page-whitepaper
    text: { en: Get your copy, de: Exemplar anfordern }
  image: media/scenes/lab.webp
- id: hall-4-opens
  date: 2026-09-24T07:00+02:00
  title: { en: New assembly hall opens in Ebikon, de: Neue Montagehalle in Ebikon eröffnet }
  text:
    en: Hall 4 adds 6,200 m² and raises capacity for automatic machines by a third.
    de: Halle 4 bringt 6200 m² und erhöht die Kapazität für Vollautomaten um ein Drittel.
  link:
    to: page:release-hall-4-opens
    text: { en: Read the release, de: Mitteilung lesen }
- id: five-signs-of-a-worn-blade
  date: 2026-09-17
  title: { en: Five signs of a worn blade, de: Fünf Zeichen für stumpfe Messer }
  text:
    en: The wire tells you long before the machine does.
    de: Die Leitung verrät es lange vor der Maschine.
  link:
    to: page:story-five-signs-of-a-worn-blade
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/wire-cross-sections.webp
- id: half-year-results-2026
  date: 2026-08-20T07:00+02:00
  title:
    en: Revenue up 7.2% in the first half of 2026
    de: Umsatz im ersten Halbjahr 2026 um 7.2% gestiegen
  text:
    en: High-voltage machines and service drove growth; the EBIT margin reached 12.5%.
    de: Hochvoltmaschinen und Service trugen das Wachstum; die EBIT-Marge erreichte 12.5%.
  link:
    to: page:release-half-year-results-2026
    text: { en: Read the release, de: Mitteilung lesen }
- id: a-million-leads-a-day
  date: 2026-08-06
  title: { en: A million leads a day, de: Eine Million Leitungen am Tag }
  text:
    en: Tarnwick Harness needed more output and had no room for another machine.
    de: Tarnwick Harness brauchte mehr Ausstoss und hatte keinen Platz für eine weitere Maschine.
  link:
    to: page:story-a-million-leads-a-day
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/automotive-harness.webp
- id: new-apprentices
  date: 2026-08-03
  title: { en: Sixteen new apprentices, de: Sechzehn neue Lernende }
  text:
    en: They spend their first week taking a machine apart and putting it together again.
    de: In ihrer ersten Woche zerlegen sie eine Maschine und bauen sie wieder zusammen.
  image: media/scenes/careers.webp
- id: cs-200-milestone
  date: 2026-07-14
  title: { en: 'The 5,000th CS 200 has shipped', de: Die 5000. CS 200 ist ausgeliefert }
  text:
    en: It goes to a maker of medical devices in Brno.
    de: Sie geht an einen Hersteller von Medizingeräten in Brünn.
  link:
    to: product:cs-200
    text: { en: 'About the {{name}}', de: 'Zur {{name}}' }
- id: the-trouble-with-braid
  date: 2026-06-25
  title: { en: The trouble with braid, de: Die Tücken des Geflechts }
  text:
    en: A high-voltage shield has 192 fine wires. One in the wrong place is a short circuit.
    de: Ein Hochvoltschirm hat 192 feine Drähte. Einer am falschen Ort ist ein Kurzschluss.
  link:
    to: page:story-the-trouble-with-braid
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/e-mobility-cable.webp
- id: parts-cut-off
  date: 2026-06-02
  title: { en: Order parts until 16:00, de: Ersatzteile bis 16:00 Uhr bestellen }
  text:
    en: Stock parts now leave Ebikon on the same day, two hours later than before.
    de: Lagerteile verlassen Ebikon noch am selben Tag, neu bei zwei Stunden späterem Bestellschluss.
  link:
    to: service:spare-parts
    text: { en: Spare parts, de: Ersatzteile }
- id: a-night-shift-saved
  date: 2026-05-12
  title: { en: A night shift saved by a video, de: Ein Video rettet die Nachtschicht }
  text:
    en: Twelve seconds of film, attached to a ticket, spared a flight to Mexico.
    de: Zwölf Sekunden Film in einem Ticket ersparten einen Flug nach Mexiko.
  link:
    to: page:story-a-night-shift-saved
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/service-technician.webp
- id: annual-general-meeting-2026
  date: 2026-04-16T07:00+02:00
  title:
    en: Shareholders approve all proposals
    de: Generalversammlung stimmt allen Anträgen zu
  text:
    en: The dividend rises to CHF 3.60 per share. Beatrice Aregger remains chair.
    de: Die Dividende steigt auf CHF 3.60 pro Aktie. Beatrice Aregger bleibt Präsidentin.
  link:
    to: page:release-annual-general-meeting-2026
    text: { en: Read the release, de: Mitteilung lesen }
- id: four-thousand-test-points
  date: 2026-03-26
  title:
    en: Four thousand test points before lunch
    de: Viertausend Prüfpunkte vor dem Mittag
  text:
    en: Ombrelin Aero once needed three days to test a cabin harness.
    de: Ombrelin Aero brauchte früher drei Tage, um einen Kabinenkabelbaum zu prüfen.
  link:
    to: page:story-four-thousand-test-points
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/aerospace.webp
- id: annual-results-2025
  date: 2026-03-17T07:00+01:00
  title:
    en: Revenue passes CHF 400 million for the first time
    de: Umsatz erstmals über CHF 400 Mio.
  text:
    en: Revenue grew by 7.3% in 2025 and net profit by 31.4%.
    de: 2025 wuchs der Umsatz um 7.3% und der Reingewinn um 31.4%.
  link:
    to: page:release-annual-results-2025
    text: { en: Read the release, de: Mitteilung lesen }
- id: calibration-on-site
  date: 2026-02-24
  title: { en: Calibration in your plant, de: Kalibrierung in Ihrem Werk }
  text:
    en: Pull testers and presses no longer have to travel to us.
    de: Auszugsprüfgeräte und Pressen müssen nicht mehr zu uns reisen.
  link:
    to: service:calibration
    text: { en: Calibration, de: Kalibrierung }
- id: eighteen-millimetres
  date: 2026-02-05
  title: { en: Eighteen millimetres of copper, de: Achtzehn Millimeter Kupfer }
  text:
    en: Many plants cut every wire a little long, to be safe. We worked out what that costs.
    de: Viele Werke schneiden jede Leitung zur Sicherheit etwas länger. Wir haben nachgerechnet, was das kostet.
  link:
    to: page:story-eighteen-millimetres
    text: { en: Read the story, de: Story lesen }
  image: media/scenes/lab.webp
- id: retrofit-2025
  date: 2026-01-20
  title: { en: 186 machines renewed in 2025, de: 186 Maschinen 2025 erneuert }
  text:
    en: The oldest to receive a new control was built in 1999.
    de: Die älteste, die eine neue Steuerung erhielt, stammt von 1999.
  link: { to: service:retrofit, text: Retrofit }
- id: line-insight-launch
  date: 2025-11-18T07:00+01:00
  title:
    en: Line Insight shows why machines stand still
    de: Line Insight zeigt, warum Maschinen stillstehen
  text:
    en: The new software sorts every stop by cause, machine and shift.
    de: Die neue Software ordnet jeden Stillstand nach Ursache, Maschine und Schicht.
  link:
    to: page:release-line-insight-launch
    text: { en: Read the release, de: Mitteilung lesen }
