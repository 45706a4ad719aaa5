header:
  home:
    - page-home
    - page: page-home-us
      countries: [US]
  items:
    - title:
        en: Products
        de: Produkte
        fr: Produits
        es: Productos
        pt: Produtos
        cs: Produkty
        hu: Termékek
        ro: Produse
        sk: Produkty
        ja: 製品
        zh: 产品
      link: /products
      marketingTitle: CC 500
      marketingDescription:
        en: Cuts, strips and crimps both ends in one cycle.
        de: Schneidet, isoliert ab und crimpt beide Enden in einem Takt.
        fr: Coupe, dénude et sertit les deux extrémités en un cycle.
        es: Corta, pela y crimpa ambos extremos en un ciclo.
        pt: Corta, decapa e crimpa as duas pontas em um ciclo.
        cs: Ustřihne, odizoluje a nakrimpuje oba konce v jednom cyklu.
        hu: Egy ciklusban vág, csupaszít és krimpel mindkét végen.
        ro: Taie, dezizolează și sertizează ambele capete într-un ciclu.
        sk: Odstrihne, odizoluje a nakrimpuje oba konce v jednom cykle.
        ja: 切断から両端のストリップ、圧着までを1サイクルで。
        zh: 一个循环完成切线及两端剥线、压接。
      marketingSection:
        logo: media/logos/veldara-marketing.svg
        backgroundColor: Dark_White
        link:
          to: product:cc-500
          text:
            en: Learn more
            de: Mehr erfahren
            fr: En savoir plus
            es: Más información
            pt: Saiba mais
            cs: Zjistit více
            hu: Tudjon meg többet
            ro: Aflați mai multe
            sk: Zistiť viac
            ja: 詳しく見る
            zh: 了解更多
      sections:
        - title:
            en: Wire processing
            de: Kabelverarbeitung
            fr: Traitement des fils
            es: Procesamiento de cables
            pt: Processamento de fios
            cs: Zpracování vodičů
            hu: Vezetékfeldolgozás
            ro: Prelucrarea cablurilor
            sk: Spracovanie vodičov
            ja: 電線加工
            zh: 线材加工
          items:
            - title:
                en: Cut and strip
                de: Schneiden und Abisolieren
                fr: Coupe et dénudage
                es: Corte y pelado
                pt: Corte e decapagem
                cs: Stříhání a odizolování
                hu: Vágás és csupaszítás
                ro: Tăiere și dezizolare
                sk: Strihanie a odizolovanie
                ja: 切断・ストリップ
                zh: 切线剥线
              link: /products/wire-processing/cut-and-strip
            - title:
                en: Stripping
                de: Abisolieren
                fr: Dénudage
                es: Pelado
                pt: Decapagem
                cs: Odizolování
                hu: Csupaszítás
                ro: Dezizolare
                sk: Odizolovanie
                ja: ストリップ
                zh: 剥线
              link: /products/wire-processing/stripping
            - title:
                en: Crimping
                de: Crimpen
                fr: Sertissage
                es: Crimpado
                pt: Crimpagem
                cs: Krimpování
                hu: Krimpelés
                ro: Sertizare
                sk: Krimpovanie
                ja: 端子圧着機
                zh: 端子压接
              link: /products/wire-processing/crimping
            - title:
                en: Crimp centers
                de: Crimpvollautomaten
                fr: Centres de sertissage
                es: Centros de crimpado
                pt: Centros de crimpagem
                cs: Krimpovací automaty
                hu: Krimpelő automaták
                ro: Centre de sertizare
                sk: Krimpovacie automaty
                ja: 全自動端子圧着機
                zh: 全自动压接机
              link: /products/wire-processing/crimp-centers
        - title:
            en: Harness and test
            de: Kabelbaum und Prüfung
            fr: Faisceaux et test
            es: Arneses y pruebas
            pt: Chicotes e testes
            cs: Svazky a testování
            hu: Kábelköteg és vizsgálat
            ro: Cablaje și testare
            sk: Zväzky a testovanie
            ja: ハーネスと検査
            zh: 线束与测试
          items:
            - title:
                en: Twisting
                de: Verdrillen
                fr: Torsadage
                es: Trenzado
                pt: Torção
                cs: Kroucení
                hu: Sodrás
                ro: Torsadare
                sk: Skrúcanie
                ja: ツイスト
                zh: 绞线
              link: /products/harness-production/twisting
            - title:
                en: Marking
                de: Kennzeichnen
                fr: Marquage
                es: Marcado
                pt: Marcação
                cs: Značení
                hu: Jelölés
                ro: Marcare
                sk: Značenie
                ja: マーキング
                zh: 线缆打标
              link: /products/harness-production/marking
            - title:
                en: Harness testing
                de: Kabelbaumprüfung
                fr: Test de faisceaux
                es: Prueba de arneses
                pt: Teste de chicotes
                cs: Testování svazků
                hu: Kábelkötegek tesztelése
                ro: Testarea cablajelor
                sk: Testovanie zväzkov
                ja: ハーネス検査
                zh: 线束测试
              link: /products/testing-and-quality/harness-testing
            - title:
                en: Software
                de: Software
                fr: Logiciels
                es: Software
                pt: Software
                cs: Software
                hu: Szoftverek
                ro: Software
                sk: Softvér
                ja: ソフトウェア
                zh: 软件
              link: /products/tooling-and-software/software
        - title:
            en: Most requested
            de: Oft gefragt
            fr: Les plus demandés
            es: Los más solicitados
            pt: Mais procurados
            cs: Nejžádanější
            hu: Legkeresettebb
            ro: Cele mai căutate
            sk: Najžiadanejšie
            ja: 人気の製品
            zh: 热门产品
          items:
            - { title: CP 40, link: product:cp-40 }
            - { title: TW 300, link: product:tw-300 }
            - { title: HT 1000, link: product:ht-1000 }
            - title:
                en: All products
                de: Alle Produkte
                fr: Tous les produits
                es: Todos los productos
                pt: Todos os produtos
                cs: Všechny produkty
                hu: Összes termék
                ro: Toate produsele
                sk: Všetky produkty
                ja: すべての製品
                zh: 全部产品
              link: /products
    - title:
        en: Solutions
        de: Lösungen
        fr: Solutions
        es: Soluciones
        pt: Soluções
        cs: Řešení
        hu: Megoldások
        ro: Soluții
        sk: Riešenia
        ja: ソリューション
        zh: 解决方案
      link: page:page-solutions
      marketingTitle:
        en: Crimp quality
        de: Crimpqualität
        fr: Qualité du sertissage
        es: Calidad del crimpado
        pt: Qualidade da crimpagem
        cs: Kvalita krimpu
        hu: Krimpelési minőség
        ro: Calitatea sertizării
        sk: Kvalita krimpu
        ja: 圧着品質
        zh: 压接质量
      marketingDescription:
        en: Our whitepaper on the four checks that matter.
        de: Unser Whitepaper über die vier entscheidenden Prüfungen.
        fr: Notre livre blanc sur les quatre contrôles essentiels.
        es: Nuestro informe sobre los cuatro controles clave.
        pt: Nosso guia sobre as quatro verificações essenciais.
        cs: Naše studie o čtyřech klíčových kontrolách.
        hu: Tanulmányunk a négy legfontosabb ellenőrzésről.
        ro: Ghidul nostru despre cele patru verificări esențiale.
        sk: Naša štúdia o štyroch kľúčových kontrolách.
        ja: 重要な4つの検査を解説したホワイトペーパー。
        zh: 白皮书：四项关键检验。
      marketingSection:
        backgroundColor: Accent_White
        link:
          to: page:page-whitepaper
          text:
            en: Learn more
            de: Mehr erfahren
            fr: En savoir plus
            es: Más información
            pt: Saiba mais
            cs: Zjistit více
            hu: Tudjon meg többet
            ro: Aflați mai multe
            sk: Zistiť viac
            ja: 詳しく見る
            zh: 了解更多
      sections:
        - title:
            en: By industry
            de: Nach Branche
            fr: Par secteur
            es: Por sector
            pt: Por setor
            cs: Podle odvětví
            hu: Iparág szerint
            ro: După industrie
            sk: Podľa odvetvia
            ja: 業界別
            zh: 按行业
          items:
            - title:
                en: Automotive
                de: Automobil
                fr: Automobile
                es: Automoción
                pt: Automotivo
                cs: Automobilový průmysl
                hu: Autóipar
                ro: Industria auto
                sk: Automobilový priemysel
                ja: 自動車
                zh: 汽车
              link: page:page-automotive
            - title:
                en: E-mobility
                de: Elektromobilität
                fr: Électromobilité
                es: Electromovilidad
                pt: Eletromobilidade
                cs: Elektromobilita
                hu: Elektromobilitás
                ro: Electromobilitate
                sk: Elektromobilita
                ja: eモビリティ
                zh: 电动出行
              link: page:page-e-mobility
            - title:
                en: Aerospace
                de: Luft- und Raumfahrt
                fr: Aéronautique
                es: Aeroespacial
                pt: Aeroespacial
                cs: Letectví
                hu: Repülőipar
                ro: Industria aerospațială
                sk: Letectvo
                ja: 航空宇宙
                zh: 航空航天
              link: page:page-aerospace
            - title:
                en: Rail
                de: Bahn
                fr: Ferroviaire
                es: Ferrocarril
                pt: Ferroviário
                cs: Železnice
                hu: Vasút
                ro: Feroviar
                sk: Železnice
                ja: 鉄道
                zh: 轨道交通
              link: page:page-rail
            - title:
                en: Control cabinets
                de: Schaltschrankbau
                fr: Armoires électriques
                es: Tableros de control
                pt: Painéis elétricos
                cs: Rozváděče
                hu: Kapcsolószekrények
                ro: Tablouri electrice
                sk: Rozvádzače
                ja: 制御盤
                zh: 控制柜
              link: page:page-control-cabinets
            - title:
                en: Data cables
                de: Datenleitungen
                fr: Câbles de données
                es: Cables de datos
                pt: Cabos de dados
                cs: Datové kabely
                hu: Adatkábelek
                ro: Cabluri de date
                sk: Dátové káble
                ja: データケーブル
                zh: 数据线缆
              link: page:page-data-cables
        - title:
            en: By process
            de: Nach Prozess
            fr: Par procédé
            es: Por proceso
            pt: Por processo
            cs: Podle procesu
            hu: Folyamat szerint
            ro: După proces
            sk: Podľa procesu
            ja: 工程別
            zh: 按工艺
          items:
            - title:
                en: Cut and strip
                de: Schneiden und Abisolieren
                fr: Coupe et dénudage
                es: Corte y pelado
                pt: Corte e decapagem
                cs: Stříhání a odizolování
                hu: Vágás és csupaszítás
                ro: Tăiere și dezizolare
                sk: Strihanie a odizolovanie
                ja: 切断・ストリップ
                zh: 切线剥线
              link: page:page-cutting-and-stripping
            - title:
                en: Crimping
                de: Crimpen
                fr: Sertissage
                es: Crimpado
                pt: Crimpagem
                cs: Krimpování
                hu: Krimpelés
                ro: Sertizare
                sk: Krimpovanie
                ja: 圧着
                zh: 压接
              link: page:page-crimping
            - title:
                en: Harness testing
                de: Kabelbaumprüfung
                fr: Test de faisceaux
                es: Prueba de arneses
                pt: Teste de chicotes
                cs: Testování svazků
                hu: Kábelköteg-vizsgálat
                ro: Testarea cablajelor
                sk: Testovanie zväzkov
                ja: ハーネス検査
                zh: 线束测试
              link: page:page-testing
            - title:
                en: Connected production
                de: Vernetzte Fertigung
                fr: Production connectée
                es: Producción conectada
                pt: Produção conectada
                cs: Propojená výroba
                hu: Hálózatba kötött gyártás
                ro: Producție conectată
                sk: Prepojená výroba
                ja: つながる生産
                zh: 互联生产
              link: page:page-connected-production
    - title:
        en: Services
        de: Services
        fr: Services
        es: Servicios
        pt: Serviços
        cs: Služby
        hu: Szolgáltatások
        ro: Servicii
        sk: Služby
        ja: サービス
        zh: 服务
      link: /services
      marketingTitle: myVeldara
      marketingDescription:
        en: Your machines and service tickets in one place.
        de: Ihre Maschinen und Servicetickets an einem Ort.
        fr: Vos machines et vos tickets au même endroit.
        es: Sus máquinas y solicitudes en un solo lugar.
        pt: Suas máquinas e chamados em um só lugar.
        cs: Vaše stroje a servisní požadavky na jednom místě.
        hu: Gépei és szervizjegyei egy helyen.
        ro: Mașinile și tichetele dvs. într-un singur loc.
        sk: Vaše stroje a servisné požiadavky na jednom mieste.
        ja: 機械とサービス依頼をまとめて管理。
        zh: 设备与服务工单，集中管理。
      marketingSection:
        backgroundColor: Dark_White
        link:
          to: page:page-customer-area
          text:
            en: Learn more
            de: Mehr erfahren
            fr: En savoir plus
            es: Más información
            pt: Saiba mais
            cs: Zjistit více
            hu: Tudjon meg többet
            ro: Aflați mai multe
            sk: Zistiť viac
            ja: 詳しく見る
            zh: 了解更多
      sections:
        - title:
            en: For your machines
            de: Für Ihre Maschinen
            fr: Pour vos machines
            es: Para sus máquinas
            pt: Para suas máquinas
            cs: Pro vaše stroje
            hu: Gépeihez
            ro: Pentru mașinile dvs.
            sk: Pre vaše stroje
            ja: 機械のために
            zh: 设备服务
          items:
            - title:
                en: Installation
                de: Inbetriebnahme
                fr: Mise en service
                es: Puesta en marcha
                pt: Instalação
                cs: Instalace
                hu: Üzembe helyezés
                ro: Instalare
                sk: Inštalácia
                ja: 据付
                zh: 安装调试
              link: service:installation
            - title:
                en: Maintenance
                de: Wartung
                fr: Maintenance
                es: Mantenimiento
                pt: Manutenção
                cs: Údržba
                hu: Karbantartás
                ro: Întreținere
                sk: Údržba
                ja: 保守
                zh: 维护保养
              link: service:maintenance
            - title:
                en: Spare parts
                de: Ersatzteile
                fr: Pièces de rechange
                es: Repuestos
                pt: Peças de reposição
                cs: Náhradní díly
                hu: Pótalkatrészek
                ro: Piese de schimb
                sk: Náhradné diely
                ja: スペアパーツ
                zh: 备件
              link: service:spare-parts
            - title:
                en: Calibration
                de: Kalibrierung
                fr: Étalonnage
                es: Calibración
                pt: Calibração
                cs: Kalibrace
                hu: Kalibrálás
                ro: Calibrare
                sk: Kalibrácia
                ja: 校正
                zh: 校准
              link: service:calibration
        - title:
            en: For your team
            de: Für Ihr Team
            fr: Pour votre équipe
            es: Para su equipo
            pt: Para sua equipe
            cs: Pro váš tým
            hu: Csapatának
            ro: Pentru echipa dvs.
            sk: Pre váš tím
            ja: チームのために
            zh: 团队支持
          items:
            - title:
                en: Service and support
                de: Service und Support
                fr: Service et assistance
                es: Servicio y asistencia
                pt: Serviço e suporte
                cs: Servis a podpora
                hu: Szerviz és támogatás
                ro: Service și asistență
                sk: Servis a podpora
                ja: サービスとサポート
                zh: 服务与支持
              link: page:page-support
            - title:
                en: Training
                de: Schulung
                fr: Formation
                es: Formación
                pt: Treinamento
                cs: Školení
                hu: Képzés
                ro: Instruire
                sk: Školenia
                ja: トレーニング
                zh: 培训
              link: page:page-training
            - title:
                en: Downloads
                de: Downloads
                fr: Téléchargements
                es: Descargas
                pt: Downloads
                cs: Ke stažení
                hu: Letöltések
                ro: Descărcări
                sk: Na stiahnutie
                ja: ダウンロード
                zh: 下载
              link: page:page-downloads
            - title:
                en: Open-source software
                de: Open-Source-Software
                fr: Logiciels libres
                es: Software de código abierto
                pt: Software de código aberto
                cs: Software s otevřeným kódem
                hu: Nyílt forráskódú szoftver
                ro: Software cu sursă deschisă
                sk: Softvér s otvoreným kódom
                ja: オープンソースソフトウェア
                zh: 开源软件
              link: page:page-open-source
    - title:
        en: Company
        de: Unternehmen
        fr: Entreprise
        es: Empresa
        pt: Empresa
        cs: Společnost
        hu: Vállalat
        ro: Companie
        sk: Spoločnosť
        ja: 企業情報
        zh: 公司
      link: page:page-company
      marketingTitle:
        en: Since 1968
        de: Seit 1968
        fr: Depuis 1968
        es: Desde 1968
        pt: Desde 1968
        cs: Od roku 1968
        hu: 1968 óta
        ro: Din 1968
        sk: Od roku 1968
        ja: 1968年創業
        zh: 始于 1968 年
      marketingDescription:
        en: Two brands, twelve locations.
        de: Zwei Marken, zwölf Standorte.
        fr: Deux marques, douze sites.
        es: Dos marcas, doce sedes.
        pt: Duas marcas, doze unidades.
        cs: Dvě značky, dvanáct poboček.
        hu: Két márka, tizenkét telephely.
        ro: Două mărci, douăsprezece sedii.
        sk: Dve značky, dvanásť pobočiek.
        ja: 2つのブランド、12の拠点。
        zh: 两个品牌，十二个据点。
      marketingSection:
        logo: media/logos/veldara-group.svg
        backgroundColor: Light_Dark
        link:
          to: page:page-company
          text:
            en: About Veldara
            de: Über Veldara
            fr: À propos de Veldara
            es: Acerca de Veldara
            pt: Sobre a Veldara
            cs: O společnosti Veldara
            hu: A Veldaráról
            ro: Despre Veldara
            sk: O spoločnosti Veldara
            ja: Veldaraについて
            zh: 关于 Veldara
      sections:
        - title:
            en: About Veldara
            de: Über Veldara
            fr: À propos de Veldara
            es: Acerca de Veldara
            pt: Sobre a Veldara
            cs: O společnosti Veldara
            hu: A Veldaráról
            ro: Despre Veldara
            sk: O spoločnosti Veldara
            ja: Veldaraについて
            zh: 关于 Veldara
          items:
            - title:
                en: History
                de: Geschichte
                fr: Histoire
                es: Historia
                pt: História
                cs: Historie
                hu: Történet
                ro: Istorie
                sk: História
                ja: 沿革
                zh: 发展历程
              link: page:page-history
            - title:
                en: Management
                de: Geschäftsleitung
                fr: Direction
                es: Dirección
                pt: Diretoria
                cs: Vedení
                hu: Vezetőség
                ro: Conducere
                sk: Vedenie
                ja: 経営陣
                zh: 管理层
              link: page:page-management
            - title:
                en: Sustainability
                de: Nachhaltigkeit
                fr: Durabilité
                es: Sostenibilidad
                pt: Sustentabilidade
                cs: Udržitelnost
                hu: Fenntarthatóság
                ro: Sustenabilitate
                sk: Udržateľnosť
                ja: サステナビリティ
                zh: 可持续发展
              link: page:page-sustainability
            - page:page-outlook
            - title:
                en: Suppliers
                de: Lieferanten
                fr: Fournisseurs
                es: Proveedores
                pt: Fornecedores
                cs: Dodavatelé
                hu: Beszállítók
                ro: Furnizori
                sk: Dodávatelia
                ja: サプライヤー
                zh: 供应商
              link: page:page-suppliers
              hidden: true
            - title:
                en: Contact
                de: Kontakt
                fr: Contact
                es: Contacto
                pt: Contato
                cs: Kontakt
                hu: Kapcsolat
                ro: Contact
                sk: Kontakt
                ja: お問い合わせ
                zh: 联系我们
              link: page:page-contact
        - title:
            en: Investors
            de: Investoren
            fr: Investisseurs
            es: Inversores
            pt: Investidores
            cs: Investoři
            hu: Befektetők
            ro: Investitori
            sk: Investori
            ja: 投資家情報
            zh: 投资者
          items:
            - title:
                en: Overview
                de: Übersicht
                fr: Aperçu
                es: Resumen
                pt: Visão geral
                cs: Přehled
                hu: Áttekintés
                ro: Prezentare
                sk: Prehľad
                ja: 概要
                zh: 概览
              link: page:page-investors
              breadcrumbOverride:
                en: Investors
                de: Investoren
                fr: Investisseurs
                es: Inversores
                pt: Investidores
                cs: Investoři
                hu: Befektetők
                ro: Investitori
                sk: Investori
                ja: 投資家情報
                zh: 投资者
            - title:
                en: Key figures
                de: Kennzahlen
                fr: Chiffres clés
                es: Cifras clave
                pt: Principais números
                cs: Klíčové ukazatele
                hu: Kulcsszámok
                ro: Cifre-cheie
                sk: Kľúčové ukazovatele
                ja: 主要指標
                zh: 关键数据
              link: page:page-key-figures
            - title:
                en: Share and dividend
                de: Aktie und Dividende
                fr: Action et dividende
                es: Acción y dividendo
                pt: Ação e dividendos
                cs: Akcie a dividenda
                hu: Részvény és osztalék
                ro: Acțiune și dividend
                sk: Akcia a dividenda
                ja: 株式と配当
                zh: 股票与股息
              link: page:page-share
            - title:
                en: Financial calendar
                de: Finanzkalender
                fr: Calendrier financier
                es: Calendario financiero
                pt: Calendário financeiro
                cs: Finanční kalendář
                hu: Pénzügyi naptár
                ro: Calendar financiar
                sk: Finančný kalendár
                ja: IRカレンダー
                zh: 财务日历
              link: page:page-financial-calendar
    - title:
        en: Newsroom
        de: Newsroom
        fr: Actualités
        es: Actualidad
        pt: Notícias
        cs: Aktuality
        hu: Hírek
        ro: Noutăți
        sk: Aktuality
        ja: ニュース
        zh: 新闻中心
      link: /stories
      sections:
        - title:
            en: News
            de: Aktuell
            fr: Nouvelles
            es: Novedades
            pt: Novidades
            cs: Novinky
            hu: Újdonságok
            ro: Știri
            sk: Novinky
            ja: 最新情報
            zh: 最新动态
          items:
            - title:
                en: Stories
                de: Stories
                fr: Reportages
                es: Reportajes
                pt: Histórias
                cs: Příběhy
                hu: Történetek
                ro: Articole
                sk: Príbehy
                ja: ストーリー
                zh: 专题故事
              link: /stories
            - title:
                en: Media releases
                de: Medienmitteilungen
                fr: Communiqués de presse
                es: Comunicados de prensa
                pt: Comunicados à imprensa
                cs: Tiskové zprávy
                hu: Sajtóközlemények
                ro: Comunicate de presă
                sk: Tlačové správy
                ja: プレスリリース
                zh: 新闻稿
              link: /media-releases
            - title:
                en: News feed
                de: Kurzmeldungen
                fr: Fil d’actualité
                es: Noticias breves
                pt: Notícias rápidas
                cs: Krátké zprávy
                hu: Hírfolyam
                ro: Flux de știri
                sk: Krátke správy
                ja: ニュースフィード
                zh: 快讯
              link: action:open-news-feed-panel
        - title:
            en: Stay in touch
            de: In Kontakt bleiben
            fr: Rester en contact
            es: Siga en contacto
            pt: Mantenha contato
            cs: Zůstaňte v kontaktu
            hu: Maradjunk kapcsolatban
            ro: Păstrați legătura
            sk: Zostaňte v kontakte
            ja: つながる
            zh: 保持联系
          items:
            - title:
                en: Events
                de: Veranstaltungen
                fr: Événements
                es: Eventos
                pt: Eventos
                cs: Akce
                hu: Rendezvények
                ro: Evenimente
                sk: Podujatia
                ja: イベント
                zh: 活动
              link: page:page-events
            - title:
                en: Newsletter
                de: Newsletter
                fr: Lettre d’information
                es: Boletín
                pt: Newsletter
                cs: Zpravodaj
                hu: Hírlevél
                ro: Buletin informativ
                sk: Spravodaj
                ja: ニュースレター
                zh: 电子通讯
              link: page:page-newsletter
            - title:
                en: Media contacts
                de: Medienkontakte
                fr: Contacts presse
                es: Contactos de prensa
                pt: Contatos de imprensa
                cs: Kontakty pro média
                hu: Sajtókapcsolat
                ro: Contacte de presă
                sk: Kontakty pre médiá
                ja: 報道関係窓口
                zh: 媒体联系人
              link: /stories/contacts
    - title:
        en: Careers
        de: Karriere
        fr: Carrières
        es: Empleo
        pt: Carreiras
        cs: Kariéra
        hu: Karrier
        ro: Cariere
        sk: Kariéra
        ja: 採用情報
        zh: 招聘
      link: page:page-careers
      sections:
        - title:
            en: Working at Veldara
            de: Arbeiten bei Veldara
            fr: Travailler chez Veldara
            es: Trabajar en Veldara
            pt: Trabalhe na Veldara
            cs: Práce ve Veldaře
            hu: Munka a Veldaránál
            ro: Lucrați la Veldara
            sk: Práca vo Veldare
            ja: Veldaraで働く
            zh: 加入 Veldara
          items:
            - title:
                en: Open positions
                de: Offene Stellen
                fr: Postes ouverts
                es: Vacantes
                pt: Vagas abertas
                cs: Volná místa
                hu: Nyitott pozíciók
                ro: Posturi vacante
                sk: Voľné miesta
                ja: 募集職種
                zh: 在招职位
              link: page:page-jobs
            - title:
                en: Apprenticeships
                de: Berufslehre
                fr: Apprentissage
                es: Formación profesional
                pt: Aprendizagem
                cs: Učňovské obory
                hu: Szakképzés
                ro: Ucenicie
                sk: Učňovské odbory
                ja: 職業訓練
                zh: 学徒培训
              link: page:page-apprenticeships
              countries: [CH]
footer:
  theme: Dark
  contactLink:
    to: page:page-contact
    text:
      en: Contact
      de: Kontakt
      fr: Contact
      es: Contacto
      pt: Contato
      cs: Kontakt
      hu: Kapcsolat
      ro: Contact
      sk: Kontakt
      ja: お問い合わせ
      zh: 联系我们
  sections:
    - title:
        en: Products
        de: Produkte
        fr: Produits
        es: Productos
        pt: Produtos
        cs: Produkty
        hu: Termékek
        ro: Produse
        sk: Produkty
        ja: 製品
        zh: 产品
      items:
        - title:
            en: Cut and strip
            de: Schneiden und Abisolieren
            fr: Coupe et dénudage
            es: Corte y pelado
            pt: Corte e decapagem
            cs: Stříhání a odizolování
            hu: Vágás és csupaszítás
            ro: Tăiere și dezizolare
            sk: Strihanie a odizolovanie
            ja: 切断・ストリップ
            zh: 切线剥线
          link: /products/wire-processing/cut-and-strip
        - title:
            en: Crimping
            de: Crimpen
            fr: Sertissage
            es: Crimpado
            pt: Crimpagem
            cs: Krimpování
            hu: Krimpelés
            ro: Sertizare
            sk: Krimpovanie
            ja: 端子圧着機
            zh: 端子压接
          link: /products/wire-processing/crimping
        - title:
            en: Harness testing
            de: Kabelbaumprüfung
            fr: Test de faisceaux
            es: Prueba de arneses
            pt: Teste de chicotes
            cs: Testování svazků
            hu: Kábelkötegek tesztelése
            ro: Testarea cablajelor
            sk: Testovanie zväzkov
            ja: ハーネス検査
            zh: 线束测试
          link: /products/testing-and-quality/harness-testing
        - title:
            en: Software
            de: Software
            fr: Logiciels
            es: Software
            pt: Software
            cs: Software
            hu: Szoftverek
            ro: Software
            sk: Softvér
            ja: ソフトウェア
            zh: 软件
          link: /products/tooling-and-software/software
        - title:
            en: Services
            de: Services
            fr: Services
            es: Servicios
            pt: Serviços
            cs: Služby
            hu: Szolgáltatások
            ro: Servicii
            sk: Služby
            ja: サービス
            zh: 服务
          link: /services
        - title:
            en: Machine documents
            de: Maschinendokumente
            fr: Documents des machines
            es: Documentos de máquinas
            pt: Documentos de máquinas
            cs: Dokumenty ke strojům
            hu: Gépdokumentumok
            ro: Documentele mașinilor
            sk: Dokumenty k strojom
            ja: 機械のドキュメント
            zh: 机器文档
          link: /m
    - title:
        en: Company
        de: Unternehmen
        fr: Entreprise
        es: Empresa
        pt: Empresa
        cs: Společnost
        hu: Vállalat
        ro: Companie
        sk: Spoločnosť
        ja: 企業情報
        zh: 公司
      items:
        - title:
            en: About Veldara
            de: Über Veldara
            fr: À propos de Veldara
            es: Acerca de Veldara
            pt: Sobre a Veldara
            cs: O společnosti Veldara
            hu: A Veldaráról
            ro: Despre Veldara
            sk: O spoločnosti Veldara
            ja: Veldaraについて
            zh: 关于 Veldara
          link: page:page-company
        - title:
            en: Sustainability
            de: Nachhaltigkeit
            fr: Durabilité
            es: Sostenibilidad
            pt: Sustentabilidade
            cs: Udržitelnost
            hu: Fenntarthatóság
            ro: Sustenabilitate
            sk: Udržateľnosť
            ja: サステナビリティ
            zh: 可持续发展
          link: page:page-sustainability
        - title:
            en: Investors
            de: Investoren
            fr: Investisseurs
            es: Inversores
            pt: Investidores
            cs: Investoři
            hu: Befektetők
            ro: Investitori
            sk: Investori
            ja: 投資家情報
            zh: 投资者
          link: page:page-investors
        - title:
            en: Media releases
            de: Medienmitteilungen
            fr: Communiqués de presse
            es: Comunicados de prensa
            pt: Comunicados à imprensa
            cs: Tiskové zprávy
            hu: Sajtóközlemények
            ro: Comunicate de presă
            sk: Tlačové správy
            ja: プレスリリース
            zh: 新闻稿
          link: /media-releases
        - title:
            en: Careers
            de: Karriere
            fr: Carrières
            es: Empleo
            pt: Carreiras
            cs: Kariéra
            hu: Karrier
            ro: Cariere
            sk: Kariéra
            ja: 採用情報
            zh: 招聘
          link: page:page-careers
    - title:
        en: More sites
        de: Weitere Websites
        fr: Autres sites
        es: Otros sitios
        pt: Outros sites
        cs: Další weby
        hu: További oldalak
        ro: Alte site-uri
        sk: Ďalšie weby
        ja: 関連サイト
        zh: 更多网站
      items:
        - { title: Tessaro, link: page:page-harness-home }
        - title:
            en: Control cabinets
            de: Schaltschrankbau
            fr: Armoires électriques
            es: Tableros de control
            pt: Painéis elétricos
            cs: Rozváděče
            hu: Kapcsolószekrények
            ro: Tablouri electrice
            sk: Rozvádzače
            ja: 制御盤
            zh: 控制柜
          link: page:page-switchgear-home
        - { title: productronica, link: page:page-productronica-home }
        - { title: WirePro Expo 2024, link: page:page-expo-home }
        - title:
            en: Events in North America
            de: Anlässe in Nordamerika
            fr: Événements en Amérique du Nord
            es: Eventos en Norteamérica
            pt: Eventos na América do Norte
            cs: Akce v Severní Americe
            hu: Észak-amerikai rendezvények
            ro: Evenimente în America de Nord
            sk: Podujatia v Severnej Amerike
            ja: 北米のイベント
            zh: 北美活动
          link: page:page-events-home
        - title:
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
          link: page:page-brands-home
    - title:
        en: Legal
        de: Rechtliches
        fr: Informations légales
        es: Legal
        pt: Jurídico
        cs: Právní informace
        hu: Jogi információk
        ro: Informații juridice
        sk: Právne informácie
        ja: 法的情報
        zh: 法律信息
      items:
        - title:
            en: Privacy
            de: Datenschutz
            fr: Confidentialité
            es: Privacidad
            pt: Privacidade
            cs: Ochrana soukromí
            hu: Adatvédelem
            ro: Confidențialitate
            sk: Ochrana súkromia
            ja: プライバシー
            zh: 隐私政策
          link: page:page-privacy
        - title:
            en: Imprint
            de: Impressum
            fr: Mentions légales
            es: Aviso legal
            pt: Informações legais
            cs: Tiráž
            hu: Impresszum
            ro: Mențiuni legale
            sk: Tiráž
            ja: 運営者情報
            zh: 法律声明
          link: page:page-imprint
        - title:
            en: About this demo
            de: Über diese Demo
            fr: À propos de cette démo
            es: Acerca de esta demo
            pt: Sobre esta demonstração
            cs: O této ukázce
            hu: A bemutatóról
            ro: Despre această demonstrație
            sk: O tejto ukážke
            ja: このデモについて
            zh: 关于本演示
          link: page:page-about-this-demo
