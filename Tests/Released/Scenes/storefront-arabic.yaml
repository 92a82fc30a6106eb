# The storefront in Arabic, right to left. The layout is the same as in storefront.yaml.
device: iphone-16
direction: rtl
locale: ar
chrome:
  largeTitle: اكتشف
  tabs:
    - {title: اكتشف, symbol: sparkles}
    - {title: الألعاب, symbol: gamecontroller.fill}
    - {title: المكتبة, symbol: square.stack.fill}
    - {title: بحث, symbol: magnifyingglass}

x-shelf: &shelf
  orthogonalScrollingBehavior: groupPaging
  interGroupSpacing: 10
  contentInsets: {horizontal: 16, bottom: 10}
  boundarySupplementaryItems:
    - {elementKind: header, template: sectionHeader, alignment: top, height: estimated(44)}

x-wide: &wide {minWidth: 414, contentInsets: {horizontal: 20}}

x-cards: &cards
  <<: *shelf
  group:
    type: horizontal
    width: 44.66%
    height: estimated(150)
    subitems:
      - supplementaryItems:
          - {elementKind: badge, width: estimated(44), height: estimated(20),
             containerAnchor: {edges: [top, leading], absoluteOffset: [8, 8]}}
  when:
    - *wide
    - {minWidth: 680, group: {width: 22.86%}}
    - {minTextSize: ax1, group: {width: 361}}

x-rows: &rows
  <<: *shelf
  group: {type: vertical, width: 91.86%, height: estimated(228), count: 3, repeatingSubitem: {height: estimated(76)}}
  when:
    - *wide
    - {minWidth: 680, interGroupSpacing: 28, group: {width: 45.8%}}

sections:
  - id: featured
    cell: hero
    items:
      - {eyebrow: موسم جديد, title: دروب القمم, subtitle: أربعون مسارًا فوق الغيوم, art: dusk peaks}
      - {eyebrow: اختيار المحررين, title: مدّ هادئ, subtitle: أصوات تساعدك على النوم, art: lagoon sea}
      - {eyebrow: تحديث كبير, title: حديقة المدار, subtitle: ازرع كوكبًا صغيرًا, art: meadow orbs}
      - {eyebrow: متوفر الآن, title: عدّاء الكثبان, subtitle: سابق شمس المغيب, art: amber dunes}
    layout:
      orthogonalScrollingBehavior: groupPaging
      interGroupSpacing: 10
      contentInsets: {horizontal: 16, top: 2, bottom: 12}
      group: {type: horizontal, width: 91.86%, height: 198, subitems: [{}]}
      when:
        - *wide
        - {minWidth: 680, group: {width: 62%, height: 290}}
        - {verticalSizeClass: compact, group: {width: 47%, height: 200}}
        - {minTextSize: ax1, group: {height: 420}}

  - id: collections
    title: مختارات لك
    fields: {action: عرض الكل}
    cell: collection
    items:
      - {title: عطلة في الطبيعة, subtitle: ١٢ تطبيقًا, badge: جديد, art: lagoon dunes}
      - {title: تركيز عميق, subtitle: ٨ تطبيقات, art: ember rings}
      - {title: لعشاق السهر, subtitle: ١٥ لعبة, badge: خصم, art: midnight peaks}
      - {title: على الشاطئ, subtitle: ٩ تطبيقات, art: sky sea}
      - {title: عجائب صغيرة, subtitle: ١١ لعبة, art: rose orbs}
      - {title: بداية مبكرة, subtitle: ٧ تطبيقات, art: amber sea}
    layout: *cards

  - id: charts
    title: الأفضل هذا الأسبوع
    fields: {action: عرض الكل}
    cell: appRow
    items:
      - {title: دفتر الرسم, subtitle: ارسم بحبر حقيقي, symbol: pencil, tint: "#ff7a1a", action: تنزيل}
      - {title: سماء الليل, subtitle: قبة فلكية في جيبك, symbol: moon.fill, tint: "#4338ca", action: شراء}
      - {title: شتلة, subtitle: اعتنِ بنباتاتك, symbol: leaf.fill, tint: "#1fa855", action: تنزيل}
      - {title: موجة, subtitle: سجّل وحرّر في أي مكان, symbol: waveform, tint: "#f0306a", action: فتح}
      - {title: غيمة, subtitle: الطقس دقيقة بدقيقة, symbol: cloud.fill, tint: "#1492f0", action: تنزيل}
      - {title: مؤقّت القهوة, subtitle: فنجان أفضل كل صباح, symbol: clock, tint: "#9a6238", action: شراء}
      - {title: هوامش, subtitle: ملاحظات على ما تقرأ, symbol: bookmark.fill, tint: "#e5383b", action: تنزيل}
      - {title: بطاقة بريدية, subtitle: أرسل صورة بالبريد, symbol: paperplane.fill, tint: "#0fa3b1", action: تنزيل}
      - {title: مواظبة, subtitle: عادات صغيرة تدوم, symbol: flame.fill, tint: "#9333ea", action: تنزيل}
    layout: *rows

  - id: games
    title: ألعاب نحبها
    fields: {action: عرض الكل}
    cell: collection
    items:
      - {title: قمم من ورق, subtitle: مغامرات, art: meadow peaks}
      - {title: تموّج, subtitle: ألغاز, badge: جديد, art: sky rings}
      - {title: الضوء الأخير, subtitle: استراتيجية, art: plum sea}
      - {title: قفزة القمر, subtitle: حركة, art: lilac orbs}
      - {title: الساحل الطويل, subtitle: محاكاة, art: forest dunes}
    layout: *cards

templates:
  hero:
    align: bottom
    cornerRadius: 22
    clip: true
    zstack:
      - image: "placeholder:{art}"
      - width: fill
        align: bottom
        spacing: 12
        padding: {top: 22, horizontal: 18, bottom: 16}
        background: {gradient: [clear, "#00000070"]}
        color: white
        hstack:
          - width: fill
            vstack:
              - {text: "{eyebrow}", style: caption2, weight: bold, opacity: 0.8}
              - {text: "{title}", style: title1, weight: bold}
              - {text: "{subtitle}", style: subheadline, opacity: 0.9}
          - {text: تنزيل, style: subheadline, weight: bold, align: center, maxTextSize: xxxLarge, priority: 1,
             minWidth: 72, padding: {horizontal: 14, vertical: 5}, color: black, background: white, cornerRadius: capsule}
    # Large text would cover the art, so it moves below it.
    accessibilitySizes:
      background: secondarySystemBackground
      vstack:
        - {image: "placeholder:{art}", priority: -1}
        - padding: 16
          maxTextSize: ax3
          vstack:
            - {text: "{eyebrow}", style: caption2, weight: bold, color: systemBlue}
            - {text: "{title}", style: title1, weight: bold, lines: 2}
            - {text: "{subtitle}", style: subheadline, color: secondaryLabel, lines: 3}
  collection:
    vstack:
      - {image: "placeholder:{art}", aspectRatio: "8:5", cornerRadius: 14}
      - {text: "{title}", style: subheadline, weight: medium, padding: {top: 6}, accessibilitySizes: {lines: 2}}
      - {text: "{subtitle}", style: footnote, color: secondaryLabel}
  badge:
    {if: badge, text: "{badge}", style: caption2, weight: bold, maxTextSize: ax1, color: black,
     padding: {horizontal: 8, vertical: 3}, background: "#fffffff0", cornerRadius: capsule}

snapshots: {scale: 1}
