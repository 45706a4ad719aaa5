# Invented software. Each archive holds a note and a sample configuration, and no program.
- id: wire-flow-server
  name: Wire Flow Server
  description:
    en: Plans orders, sends them to the machines and keeps every result, on a server in your own plant.
    de: Plant Aufträge, sendet sie an die Maschinen und speichert jedes Ergebnis, auf einem Server in Ihrem Werk.
  userTypes: [onprem]
  releases:
    - version: 5.4.1
      date: 2026-11-17
      notes:
        en:
          - An order that is split between two machines no longer counts its first batch twice.
          - The nightly backup now includes the crimp force curves.
        de:
          - Ein Auftrag, der auf zwei Maschinen verteilt wird, zählt sein erstes Los nicht mehr doppelt.
          - Die nächtliche Sicherung umfasst neu auch die Crimpkraftkurven.
      files:
        - { name: wire-flow-server-5.4.1-windows.zip, platform: Windows Server }
        - { name: wire-flow-server-5.4.1-linux.zip, platform: Linux (x64) }
    - version: 5.4.0
      date: 2026-09-08
      notes:
        en:
          - Orders are sequenced by wire and terminal, which saves changeovers.
          - Supports the CC 800.
          - Back up the database first. The update changes its tables.
        de:
          - Aufträge werden nach Leitung und Kontakt gereiht, was Umrüstungen spart.
          - Unterstützt die CC 800.
          - Sichern Sie zuerst die Datenbank. Das Update ändert ihre Tabellen.
      files:
        - { name: wire-flow-server-5.4.0-windows.zip, platform: Windows Server }
        - { name: wire-flow-server-5.4.0-linux.zip, platform: Linux (x64) }

- id: wire-flow-connector
  name: Wire Flow Connector
  description:
    en: Links the machines in your plant to the cloud edition. It needs only an outgoing HTTPS connection.
    de: Verbindet die Maschinen in Ihrem Werk mit der Cloud-Edition. Er braucht nur eine ausgehende HTTPS-Verbindung.
  userTypes: [cloud]
  releases:
    - version: 3.3.0-beta.1
      date: 2026-12-01
      notes:
        en: [Finds machines in the local network by itself. Not yet for production.]
        de: [Findet Maschinen im lokalen Netz selbst. Noch nicht für die Produktion.]
      files:
        - { name: wire-flow-connector-3.3.0-beta.1-windows.zip, platform: Windows 11 }
    - version: 3.2.0
      date: 2026-10-20
      notes:
        en:
          - Keeps results for up to 72 hours while the connection is down, and sends them afterwards.
          - Works behind a proxy that asks for a password.
          - Wire names with umlauts now reach the MK 50 unchanged.
        de:
          - Behält Ergebnisse bei unterbrochener Verbindung bis zu 72 Stunden und sendet sie danach.
          - Funktioniert hinter einem Proxy, der ein Passwort verlangt.
          - Leitungsnamen mit Umlauten erreichen den MK 50 jetzt unverändert.
      files:
        - { name: wire-flow-connector-3.2.0-windows.zip, platform: Windows 11 }
        - { name: wire-flow-connector-3.2.0-linux.zip, platform: Linux (x64) }
    - version: 3.1.4
      date: 2026-06-02
      notes:
        en: [Renews its certificate 30 days before it expires.]
        de: [Erneuert sein Zertifikat 30 Tage vor dem Ablauf.]
      files:
        - { name: wire-flow-connector-3.1.4-windows.zip, platform: Windows 11 }

- id: wire-flow-station
  name: Wire Flow Station
  description:
    en: Shows the operator the next order, its material and its quality checks, on the machine's own PC.
    de: Zeigt an der Maschine den nächsten Auftrag, sein Material und seine Qualitätsprüfungen.
  userTypes: [cloud, onprem]
  releases:
    - version: 2.10.0
      date: 2026-11-03
      notes:
        en:
          - Takes crimp heights straight from the QA 10.
          - Warns when the scanned reel does not match the order.
        de:
          - Übernimmt Crimphöhen direkt vom QA 10.
          - Warnt, wenn die gescannte Spule nicht zum Auftrag passt.
      files:
        - { name: wire-flow-station-2.10.0-windows.zip, platform: Windows 11 }
    - version: 2.9.2
      date: 2026-07-14
      notes:
        en: [Buttons are large enough to press with gloves.]
        de: [Die Schaltflächen lassen sich auch mit Handschuhen treffen.]
      files:
        - { name: wire-flow-station-2.9.2-windows.zip, platform: Windows 11 }
