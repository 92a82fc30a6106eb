# A profile: a cover under the status bar, an avatar that hangs over it, story rings and a grid. Arabic mirrors it.
direction: auto
tintColor: {light: "#5b46d6", dark: "#8f7dff"}
chrome:
  contentUnderBars: true
  material: thin
  back: true
  trailingButtons: [{symbol: bell}, {symbol: ellipsis}]

sections:
  - id: about
    cell: about
    items:
      - name: {en: Trail Fox, ar: ثعلب الدروب}
        bio: {en: "Postcards from the long way round. Up before the sun, back after the stars.",
              ar: "بطاقات بريدية من الطريق الأطول. أصحو قبل شروق الشمس، ولا أعود إلا بعد أن تظهر النجوم."}
        place: {en: Somewhere above the trees, ar: في مكان ما فوق الأشجار}
        posts: 248
        followers: 18400
        following: 312
    layout:
      contentInsetsReference: none
      group: {type: vertical, height: estimated(440), subitems: [{}]}

  - id: stories
    cell: story
    items:
      - {art: aurora, title: {en: Aurora, ar: الشفق}, live: true}
      - {art: camp, title: {en: Camps, ar: تخييم}}
      - {art: lighthouse, title: {en: Coast, ar: الساحل}}
      - {art: cabin, title: {en: Winter, ar: الشتاء}, seen: true}
      - {art: dunes, title: {en: Desert, ar: الصحراء}, seen: true}
    layout:
      orthogonalScrollingBehavior: continuous
      interGroupSpacing: 10
      contentInsets: {horizontal: 16, bottom: 14}
      group: {type: horizontal, width: 64, height: estimated(86), subitems: [{}]}

  - id: posts
    cell: post
    items:
      - {art: lake, mark: pin.fill}
      - {art: balloons}
      - {art: waterfall}
      - {art: dunes, mark: play.fill}
      - {art: aurora, mark: square.stack.fill}
      - {art: forest}
      - {art: camp}
      - {art: lighthouse}
      - {art: cabin, mark: play.fill}
    layout:
      interGroupSpacing: 3
      group: {type: horizontal, height: fractionalWidth(0.328), subitem: {}, count: 3, interItemSpacing: 3}

templates:
  ring:
    width: "{side}"
    height: "{side}"
    zstack:
      - {unless: seen, cornerRadius: capsule, background: {gradient: ["#ffb347", "#f2477e", "#7a5cff"], angle: 45}}
      - {if: seen, cornerRadius: capsule, background: systemGray4}
      - padding: 2.5
        zstack:
          - {cornerRadius: capsule, background: systemBackground}
          - {padding: 2.5, zstack: [{image: "art/profile/{art}.svg", cornerRadius: capsule}]}
  count:
    width: fill
    align: center
    maxTextSize: xLarge
    vstack:
      - {text: "{value}", format: compact, style: headline, weight: bold, height: 24}
      - {text: "{label}", style: caption1, color: secondaryLabel, height: 18}
  button:
    {text: "{label}", style: subheadline, weight: semibold, align: center, width: fill, minHeight: 40,
     minimumScaleFactor: 0.6, cornerRadius: capsule, background: tertiarySystemFill}
  about:
    vstack:
      - {image: art/profile/cover.svg, height: 232}
      - padding: {horizontal: 16, top: 12, bottom: 16}
        spacing: 10
        vstack:
          - align: bottom
            spacing: 8
            hstack:
              - width: 100
                height: 40
                align: bottom
                zstack:
                  - {padding: 3, background: systemBackground, cornerRadius: capsule, width: 102, height: 102,
                     zstack: [{template: ring, with: {side: 96, art: fox}}]}
              - {template: count, with: {value: "{posts}", label: {en: Posts, ar: منشور}}}
              - {template: count, with: {value: "{followers}", label: {en: Followers, ar: متابِع}}}
              - {template: count, with: {value: "{following}", label: {en: Following, ar: يتابع}}}
          - spacing: 4
            lines: 0
            vstack:
              - {style: title2, weight: bold, text: ["{name} ", {symbol: checkmark.seal.fill, size: 18, color: tintColor}]}
              - {text: "{bio}", style: subheadline}
              - {style: footnote, color: secondaryLabel, text: [{symbol: location.fill, size: 11}, " {place}"]}
          - spacing: 8
            padding: {top: 2}
            hstack:
              - {template: button, with: {label: {en: Follow, ar: متابعة}}, background: tintColor, color: white}
              - {template: button, with: {label: {en: Message, ar: مراسلة}}}
              - {symbol: square.and.arrow.up, size: 16, weight: semibold, width: 40, height: 40, cornerRadius: capsule,
                 background: tertiarySystemFill}
  story:
    align: center
    spacing: 7
    maxTextSize: xLarge
    vstack:
      - align: bottom
        zstack:
          - {template: ring, with: {side: 64}}
          - {if: live, text: {en: Live, ar: مباشر}, textCase: upper, size: 9, weight: bold, color: white, offset: [0, 4],
             padding: {horizontal: 7, vertical: 3}, background: "#f2477e", cornerRadius: 6,
             border: {width: 1.5, color: systemBackground}}
      - {text: "{title}", style: caption1}
  post:
    align: topTrailing
    zstack:
      - image: "art/profile/{art}.svg"
      - {if: mark, symbol: "{mark}", size: 14, color: white, padding: 8, textShadow: {radius: 4}}

snapshots:
  - {scale: 1, offsets: [top], appearances: [light, dark], locales: [en, ar]}
  - {scale: 1, offsets: [bottom]}
