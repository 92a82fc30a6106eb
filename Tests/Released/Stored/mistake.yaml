device: {width: 100, height: 200, scale: 1}
sections: [{items: 2, cell: {background: "#3366cc"}, layout: {group: {type: vertical, height: 50, subitems: [{width: 150}]}}}]
