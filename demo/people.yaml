# Invented organizations and people, loaded in demo mode only. A person's id is also their subject at the identity provider.
organizations:
  - id: org-alpenkabel
    name: Alpenkabel AG
    city: Chur
    country: CH
    subRegion: Central Europe
    applications: [ticketing, assetDatabase, wireFlow, directService, wireMaster]
  - id: org-nordwire
    name: Nordwire Oy
    city: Tampere
    country: FI
    subRegion: Nordics
    applications: [ticketing, assetDatabase, wireFlow]
  - id: org-veldara
    name: Veldara AG
    city: Ebikon
    country: CH
    subRegion: Central Europe
    applications: [ticketing, assetDatabase, wireFlow, directService, wireMaster, masterData, brandPortal]

people:
  - id: demo-customer
    email: customer@example.com
    firstName: Nora
    lastName: Brandt
    telephone: '+41 81 555 01 17'
    organization: org-alpenkabel
    granted: [ticketing, assetDatabase, wireFlow]
    userTypes: { wireFlow: cloud }
    requested: [directService]
  - id: demo-admin
    email: admin@example.com
    firstName: Jonas
    lastName: Keller
    organization: org-alpenkabel
    role: administrator
    granted: [ticketing, assetDatabase]
  - id: demo-caduff
    email: reto.caduff@example.com
    firstName: Reto
    lastName: Caduff
    language: de
    organization: org-alpenkabel
    granted: [ticketing, assetDatabase, wireFlow]
    userTypes: { wireFlow: onprem }
  - id: demo-mueller
    email: celine.mueller@example.com
    firstName: Céline
    lastName: Müller
    language: fr
    organization: org-alpenkabel
    granted: [assetDatabase]
    requested: [ticketing]
  - id: demo-ferreira
    email: duarte.ferreira@example.com
    firstName: Duarte
    lastName: Ferreira
    language: pt
    organization: org-alpenkabel
    granted: [ticketing]
    invitedDaysAgo: 3
  - id: demo-sutter
    email: mia.sutter@example.com
    firstName: Mia
    lastName: Sutter
    language: de
    organization: org-alpenkabel
    granted: [assetDatabase]
    invitedDaysAgo: 20
  - id: demo-other
    email: other@example.org
    firstName: Petra
    lastName: Novak
    telephone: '+358 3 555 0142'
    organization: org-nordwire
    granted: [ticketing, assetDatabase]
  - id: demo-new
    email: new@example.org
    firstName: Tomas
    lastName: Horak
    organization: org-nordwire
  - id: demo-lehtonen
    email: aino.lehtonen@example.org
    firstName: Aino
    lastName: Lehtonen
    organization: org-nordwire
    role: administrator
    granted: [ticketing, assetDatabase]
    requested: [masterData]
  - id: demo-employee
    email: employee@example.net
    firstName: Lea
    lastName: Amstutz
    standing: internalAdministrator
    organization: org-veldara
    granted: [ticketing, brandPortal]
