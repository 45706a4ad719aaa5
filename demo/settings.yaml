# The demo company is invented. These secrets are public, and a real site refuses to start with any of them.
format: 2

server:
  secret: demo-secret-that-everyone-knows-0000

company:
  name: Veldara
  portalName: myVeldara
  address: [Veldara AG, Werkstrasse 12, CH-6030 Ebikon]
  phone: +41 41 555 01 00
  email: info@example.com
  timeZone: Europe/Zurich
  brand:
    logo: { file: logo.svg, onDark: logo-on-dark.svg, width: 148, height: 28 }
    icon: icon.svg

sites:
  internationalLanguages: [en, de]
  usualLocales:
    en: en-US
    de: de-CH
    fr: fr-FR
    es: es-ES
    pt: pt-BR
    cs: cs-CZ
    hu: hu-HU
    ro: ro-RO
    sk: sk-SK
    ja: ja-JP
    zh: zh-CN
  tweaks:
    harness: { add: [fr] }
    north-america-events: { add: [es], remove: [de] }
    brand-portal: { remove: [de] }
    switchgear: { remove: [en] }
  localeCookie: uapp_locale
  nextReleaseCookie: uapp_next_release
  testingCookie: uapp_testing
  tokens:
    wirepro-expo-2024: k7Qm2xVd9RtL4pWz
  pagePasswords:
    page-productronica-internal: fair-demo
    page-expo-internal-2024: expo-demo
  externalOrigins:
    harness: https://harness.example.com

editor:
  password: editor-demo
  cookieName: uapp_editor_area_password

catalogue:
  basketStorageKey: uapp-product-comparison-basket

newsroom:
  feedStorageKey: uapp-newsfeed-latest-read

tracking:
  pageViewEvent: kudex.page-view
  consentStorageKey: uapp-tracking-consent

identity:
  clientId: kmx_uapp_login
  roles:
    ticketing: kmx_int_serviceticketing_active
    assetDatabase: kmx_int_assetdb_active
    delegatedAdminInternal: kmx_delegatedadmin_intern
    delegatedAdminExternal: kmx_delegatedadmin_extern

portal:
  path: mykomax
  downloadsPath: wire-flow

directory:
  tiles:
    wireFlow:
      name: Wire Flow
      icon: workflow
      role: kmx_int_artemis_active
      onPremisesRole: kmx_artemis_onpremuser
      downloads: true
      address: https://wireflow.example.com
      text:
        en: "Production software: downloads, release notes and the cloud edition."
        de: "Produktionssoftware: Downloads, Versionshinweise und die Cloud-Edition."
        fr: "Logiciel de production : téléchargements, notes de version et édition cloud."
        es: "Software de producción: descargas, notas de versión y edición en la nube."
        pt: "Software de produção: downloads, notas de versão e edição em nuvem."
        cs: "Výrobní software: soubory ke stažení, poznámky k verzím a cloudová edice."
        hu: "Gyártási szoftver: letöltések, kiadási megjegyzések és a felhőalapú változat."
        ro: "Software de producție: descărcări, note de versiune și ediția cloud."
        sk: "Výrobný softvér: súbory na stiahnutie, poznámky k verziám a cloudová edícia."
        ja: 生産ソフトウェアのダウンロード、リリースノート、クラウド版です。
        zh: 生产软件：下载、版本说明和云端版。
    directService:
      name: Direct Service
      icon: cart
      role: kmx_int_direct_active
      pendingRole: kmx_int_direct_pending
      address: https://direct.example.com
      registrationAddress: https://direct.example.com/register?returnUrl={returnUrl}
      text:
        en: Order spare parts and consumables online.
        de: Ersatzteile und Verbrauchsmaterial online bestellen.
        fr: Commandez en ligne pièces de rechange et consommables.
        es: Pida repuestos y consumibles en línea.
        pt: Peça peças de reposição e consumíveis on-line.
        cs: Objednávejte náhradní díly a spotřební materiál online.
        hu: Rendeljen pótalkatrészt és fogyóeszközt online.
        ro: Comandați online piese de schimb și consumabile.
        sk: Objednávajte náhradné diely a spotrebný materiál online.
        ja: 交換部品や消耗品をオンラインで注文できます。
        zh: 在线订购备件和耗材。
    wireMaster:
      name: Wire Master
      icon: cable
      role: kmx_int_mfpwm_active
      address: https://wiremaster.example.com
      text:
        en: Processing parameters for your wires and terminals.
        de: Verarbeitungsparameter für Ihre Leitungen und Kontakte.
        fr: Paramètres de traitement de vos fils et contacts.
        es: Parámetros de procesamiento para sus cables y terminales.
        pt: Parâmetros de processamento para seus fios e terminais.
        cs: Parametry zpracování vašich vodičů a kontaktů.
        hu: Feldolgozási paraméterek vezetékeihez és saruihoz.
        ro: Parametri de prelucrare pentru firele și terminalele dumneavoastră.
        sk: Parametre spracovania vašich vodičov a kontaktov.
        ja: 電線と端子の加工パラメーターです。
        zh: 适用于您的导线和端子的加工参数。
    masterData:
      name: Master Data
      icon: database
      role: kmx_int_mfpmds_active
      address: https://masterdata.example.com
      text:
        en: "Article and tooling data, shared by all of your plants."
        de: Artikel- und Werkzeugdaten für alle Ihre Werke.
        fr: Données d’articles et d’outillage communes à toutes vos usines.
        es: "Datos de artículos y herramientas, comunes a todas sus plantas."
        pt: "Dados de artigos e ferramentas, comuns a todas as suas fábricas."
        cs: Data o položkách a nástrojích společná pro všechny vaše závody.
        hu: Cikk- és szerszámadatok minden üzeme számára.
        ro: "Date despre articole și scule, comune tuturor fabricilor dumneavoastră."
        sk: Údaje o položkách a nástrojoch spoločné pre všetky vaše závody.
        ja: すべての工場で共有できる品目・工具データです。
        zh: 所有工厂共享的物料和工装数据。
    brandPortal:
      name:
        en: Brand portal
        de: Markenportal
        fr: Portail de marque
        es: Portal de marca
        pt: Portal da marca
        cs: Portál značky
        hu: Márkaportál
        ro: Portalul mărcii
        sk: Portál značky
        ja: ブランドポータル
        zh: 品牌门户
      icon: palette
      role: kmx_int_brandportal_active
      site: brand-portal
      text:
        en: "Logos, pictures and design guidelines for partners."
        de: "Logos, Bilder und Gestaltungsrichtlinien für Partner."
        fr: "Logos, images et chartes graphiques pour les partenaires."
        es: "Logotipos, imágenes y normas de diseño para socios."
        pt: "Logotipos, imagens e diretrizes de design para parceiros."
        cs: "Loga, obrázky a grafické manuály pro partnery."
        hu: "Logók, képek és arculati útmutatók partnereknek."
        ro: "Sigle, imagini și ghiduri de design pentru parteneri."
        sk: "Logá, obrázky a dizajnové manuály pre partnerov."
        ja: パートナー向けのロゴ、画像、デザインガイドラインです。
        zh: 面向合作伙伴的标志、图片和设计规范。
