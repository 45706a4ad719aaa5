# Invented locations. Their streets, people and numbers are made up.
- id: ebikon
  name: Veldara AG
  country: CH
  city: Ebikon
  address: [Werkstrasse 12, 6030 Ebikon]
  phone: +41 41 555 01 00
  email: ebikon@example.com
  services: [sales, service, spareParts, training, production]
  serves: [IT, LI]
  contacts:
    - name: Seraina Bühler
      role: { en: Sales manager, de: Verkaufsleitung }
      phone: +41 41 555 01 01
      email: seraina.buehler@example.com
    - name: Matthias Zgraggen
      role: { en: Service manager, de: Serviceleitung }
      phone: +41 41 555 01 02
      email: matthias.zgraggen@example.com

- id: yverdon
  name: Tessaro SA
  country: CH
  city: Yverdon-les-Bains
  address: [Chemin des Bobines 4, 1400 Yverdon-les-Bains]
  phone: +41 24 555 01 20
  email: yverdon@example.com
  services: [service, production]
  contacts:
    - name: Anaïs Perrenoud
      role: { en: Application engineer, de: Anwendungstechnik }
      phone: +41 24 555 01 21
      email: anais.perrenoud@example.com

- id: munich
  name: Veldara Deutschland GmbH
  country: DE
  city: { en: Munich, de: München, es: Múnich, cs: Mnichov, ja: ミュンヘン, zh: 慕尼黑 }
  address: [Litzenweg 8, 80939 München]
  phone: +49 89 99998 100
  email: munich@example.com
  services: [sales, service, spareParts, training]
  serves: [AT, DK, FI, GB, NL, SE]
  contacts:
    - name: Jörg Weißhaupt
      role: { en: Sales manager, de: Verkaufsleitung }
      phone: +49 89 99998 101
      email: joerg.weisshaupt@example.com
    - name: Nele Hartkamp
      role: { en: Service manager, de: Serviceleitung }
      phone: +49 89 99998 102
      email: nele.hartkamp@example.com

- id: lyon
  name: Veldara France SAS
  country: FR
  city: { en: Lyon, ja: リヨン, zh: 里昂 }
  address: [17 allée du Sertissage, 69007 Lyon]
  phone: +33 4 65 71 20 00
  email: lyon@example.com
  services: [sales, service]
  serves: [BE, ES, MA, PT, TN]
  contacts:
    - name: Hélène Marchadier
      role: { en: Sales manager, de: Verkaufsleitung }
      phone: +33 4 65 71 20 01
      email: helene.marchadier@example.com
    - name: Théo Vasseur
      role: { en: Service manager, de: Serviceleitung }
      phone: +33 4 65 71 20 02
      email: theo.vasseur@example.com

- id: brno
  name: Veldara Česko s.r.o.
  country: CZ
  city: { en: Brno, de: Brünn }
  address: [Kabelová 21, 627 00 Brno]
  phone: +420 555 010 300
  email: brno@example.com
  services: [sales, service]
  serves: [PL, SK]
  contacts:
    - name: Zdeněk Řehoř
      role: { en: Service manager, de: Serviceleitung }
      phone: +420 555 010 301
      email: zdenek.rehor@example.com

- id: gyor
  name: Veldara Hungária Kft.
  country: HU
  city: Győr
  address: [Huzal utca 6., 9027 Győr]
  phone: +36 96 555 010
  email: gyor@example.com
  services: [service, spareParts]
  serves: [HR, RS]
  contacts:
    - name: Réka Szőllősi
      role: { en: Service manager, de: Serviceleitung }
      phone: +36 96 555 011
      email: reka.szollosi@example.com

- id: timisoara
  name: Veldara România SRL
  country: RO
  city: { en: Timișoara, de: Temeswar, hu: Temesvár }
  address: [Strada Bobinelor 9, 300645 Timișoara]
  phone: +40 256 555 010
  email: timisoara@example.com
  services: [sales, service, training]
  serves: [BG, MD, TR]
  contacts:
    - name: Ioana Țurcanu
      role: { en: Sales manager, de: Verkaufsleitung }
      phone: +40 256 555 011
      email: ioana.turcanu@example.com

- id: chicago
  name: Veldara Corporation
  country: US
  city: { en: Chicago, ja: シカゴ, zh: 芝加哥 }
  address: [410 Ferrule Drive, 'Chicago, IL 60638, USA']
  phone: +1 312 555 0140
  email: chicago@example.com
  services: [sales, service, spareParts, training]
  serves: [CA]
  contacts:
    - name: Dana Whitlock
      role: { en: Sales manager, de: Verkaufsleitung }
      phone: +1 312 555 0141
      email: dana.whitlock@example.com
    - name: Marcus Oyelaran
      role: { en: Spare parts, de: Ersatzteile }
      phone: +1 312 555 0142
      email: marcus.oyelaran@example.com

- id: queretaro
  name: Veldara de México
  country: MX
  city: Querétaro
  address: [Avenida del Arnés 150, '76120 Querétaro, Qro.']
  phone: +52 442 555 0150
  email: queretaro@example.com
  services: [sales, service]
  serves: [HN, NI]
  contacts:
    - name: Ximena Ibáñez
      role: { en: Service manager, de: Serviceleitung }
      phone: +52 442 555 0151
      email: ximena.ibanez@example.com

- id: sao-paulo
  name: Veldara do Brasil Ltda.
  country: BR
  city: { en: São Paulo, ja: サンパウロ, zh: 圣保罗 }
  address: [Rua dos Terminais 88, '04795-100 São Paulo, SP']
  phone: +55 11 5550 0160
  email: sao-paulo@example.com
  services: [sales, service]
  serves: [AR, PY]
  contacts:
    - name: João Conceição
      role: { en: Sales manager, de: Verkaufsleitung }
      phone: +55 11 5550 0161
      email: joao.conceicao@example.com

- id: nagoya
  name: Veldara Japan K.K.
  country: JP
  city: { en: Nagoya, ja: 名古屋, zh: 名古屋 }
  address: ['2-7 Densen-cho, Minato-ku', Nagoya 455-0000]
  phone: +81 52 555 0170
  email: nagoya@example.com
  services: [sales, service]
  serves: [KR]
  contacts:
    - name: Haruka Morishita
      role: { en: Sales manager, de: Verkaufsleitung }
      phone: +81 52 555 0171
      email: haruka.morishita@example.com

- id: suzhou
  name: Veldara (Suzhou) Co., Ltd.
  country: CN
  city: { en: Suzhou, ja: 蘇州, zh: 苏州 }
  address: [36 Xianshu Road, Suzhou 215000]
  phone: +86 512 5550 0180
  email: suzhou@example.com
  services: [sales, service, spareParts, production]
  serves: [IN, PH, TH, VN]
  contacts:
    - name: Lin Yuwei
      role: { en: Sales manager, de: Verkaufsleitung }
      phone: +86 512 5550 0181
      email: lin.yuwei@example.com
    - name: Zhao Minghao
      role: { en: Service manager, de: Serviceleitung }
      phone: +86 512 5550 0182
      email: zhao.minghao@example.com
