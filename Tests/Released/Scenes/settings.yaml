# List sections in the three appearances.
background: systemGroupedBackground
sections:
  - title: Inset grouped
    fields: {footer: Rows size themselves and are at least 52 high.}
    layout: {list: {appearance: insetGrouped, headerMode: supplementary, footerMode: supplementary}}
    items:
      - {title: Wi-Fi, symbol: wifi, detail: Studio, disclosure: true}
      - {title: Notifications, symbol: bell.fill, tint: systemRed, disclosure: true}
      - {title: Focus, symbol: moon.fill, tint: systemIndigo, detail: Work, disclosure: true}
  - title: Grouped
    layout: {list: {appearance: grouped, headerMode: supplementary}}
    items:
      - {title: Light}
      - {title: Dark}
      - {title: Automatic, accessory: checkmark}
  - title: Plain
    layout: {list: {appearance: plain, headerMode: supplementary, backgroundColor: systemBackground}}
    items: [Calendar, Camera, Clock, Files, Mail, Maps, Music, Notes, Photos, Weather]
snapshots: [{scale: 1}, {scale: 1, offsets: [top], appearances: [dark]}]
