# `count` divides the row, whatever width the item asks for.
sections:
  - items: 40
    layout:
      group: {type: horizontal, height: 44, subitem: {width: 100%}, count: 2, interItemSpacing: 10}
      interGroupSpacing: 10
      contentInsets: {horizontal: 10}
snapshots: {scale: 1}
