- slug: customers
  name:
    en: Customers
    de: Kunden
    fr: Clients
    es: Clientes
    pt: Clientes
    cs: Zákazníci
    hu: Ügyfelek
    ro: Clienți
    sk: Zákazníci
    ja: 導入事例
    zh: 客户案例
- slug: technology
  name:
    en: Technology
    de: Technik
    fr: Technologie
    es: Tecnología
    pt: Tecnologia
    cs: Technologie
    hu: Technológia
    ro: Tehnologie
    sk: Technológie
    ja: 技術
    zh: 技术
- slug: service
  name:
    en: Service
    de: Service
    fr: Service
    es: Servicio
    pt: Serviço
    cs: Servis
    hu: Szerviz
    ro: Service
    sk: Servis
    ja: サービス
    zh: 服务
- slug: inside-veldara
  name:
    en: Inside Veldara
    de: Einblicke
    fr: Chez Veldara
    es: Veldara por dentro
    pt: Por dentro da Veldara
    cs: Ze zákulisí
    hu: A kulisszák mögött
    ro: Din culise
    sk: Zo zákulisia
    ja: Veldaraの現場
    zh: 走进Veldara
