# A row slides aside to show its actions, at either edge.
device: {width: 340, height: 280}
sections:
  - id: inbox
    items: [{title: Tickets for Friday}, {title: Your order has shipped}, {title: Minutes}, {title: Lunch}]
    layout: {list: {appearance: insetGrouped}}
animations:
  swipe:
    fps: 10
    touches: true
    steps:
      - swipe: {section: inbox, item: 0, edge: leading, actions: [{title: Unread, color: systemBlue}]}
      - wait: 0.2
      - swipe:
          section: inbox
          item: 1
          actions:
            - {title: Delete, symbol: trash, destructive: true}
            - {title: Flag, symbol: flag, color: systemOrange}
      - choose: Delete
      - update: {delete: [[inbox, 1]]}
snapshots: {animations: [swipe], scale: 1}
