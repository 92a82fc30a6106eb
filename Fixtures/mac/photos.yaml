# A Mac's window that is dragged narrower, across two breaks: six columns, then four, then two.
device: mac-900x480
chrome: {title: Photos}
sections:
  - items: 36
    layout:
      group: {type: horizontal, height: 120, count: 6, subitem: {}, interItemSpacing: 12}
      interGroupSpacing: 12
      contentInsets: 16
      when:
        - {maxWidth: 799, group: {count: 4}}
        - {maxWidth: 519, group: {count: 2}}
templates:
  cell:
    align: bottomLeading
    zstack: [{image: placeholder}, {text: "{number}", style: headline, color: white, padding: 8}]
    cornerRadius: 8
    clip: true
    selected: {border: {color: tintColor, width: 4}}
animations:
  resize:
    fps: 10
    touches: true
    steps:
      - tap: {section: 0, item: 2}
      - resize: {width: 440, height: 400, duration: 1.2, curve: linear}
snapshots: [{scale: 1, offsets: [top]}, {scale: 0.5, animations: [resize]}]
