# Equal items: the spare width goes into the gaps, and the short last line keeps the columns.
layout: {type: flow, itemSize: [80, 80], sectionInset: 16}
sections: [{items: 30}]
snapshots: {scale: 1}
