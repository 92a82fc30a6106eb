device: {width: 100, height: 60, scale: 1, name: small}
sections: [{items: [Fig], layout: {list: {}}}]
