extension HTMLReport {
    /// Shows one snapshot: its messages, and its pictures at one scale with boxes and arrows over them.
    static let stageScript: String = #"""
        const settings = {view: 'side', crop: true, boxes: true, zoom: false};
        let shown = null;

        function draw(tag, attributes, ...children) {
          const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
          for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
          node.append(...children);
          return node;
        }

        // The names of views are in backticks. A text in quotes keeps its own.
        const sentence = text => text.split(/(\B'.*?'\B|`[^`']+`)/).map((part, place) =>
          place % 2 && part[0] === '`' ? make('code', {}, part.slice(1, -1)) : part);

        const boxesOf = (snapshot, role, picture) => (snapshot.boxes[role] ?? []).map(({element, fractions}) =>
          ({element, place: fractions.map((share, side) => share * (side % 2 ? picture.height : picture.width))}));

        // Around the pixels and the elements that changed, with some of what lies near. Null if that is most of the picture.
        function cropOf(snapshot, pictures, [, , width, height]) {
          const {expected, actual} = pictures;
          if (!expected || !actual || snapshot.framesPerSecond || expected.width !== actual.width || expected.height !== actual.height) return null;
          const places = ['expected', 'actual'].flatMap(role => boxesOf(snapshot, role, actual)).map(box => box.place);
          if (snapshot.change?.area) places.push(snapshot.change.area);
          if (places.length === 0) return null;
          const margin = 32 * (snapshot.change?.scale ?? 1);
          const span = (axis, length) => [
            Math.max(0, Math.floor(Math.min(...places.map(place => place[axis])) - margin)),
            Math.min(length, Math.ceil(Math.max(...places.map(place => place[axis] + place[axis + 2])) + margin))];
          const [[left, right], [top, bottom]] = [span(0, width), span(1, height)];
          const area = Math.max(0, right - left) * Math.max(0, bottom - top);
          return area > 0 && area < 0.7 * width * height ? [left, top, right - left, bottom - top] : null;
        }

        // One arrow for each distance, on the first box in view that moved by it and has room. `unit` is a pixel of the page.
        function arrows({shifts, scale}, [left, top, width, height], unit) {
          const seen = new Map();
          for (const [x, y, w, h, dx, dy] of shifts) {
            const [cx, cy] = [(Math.max(x, left) + Math.min(x + w, left + width)) / 2, (Math.max(y, top) + Math.min(y + h, top + height)) / 2];
            const isInView = cx > x && cx < x + w && cy > y && cy < y + h;
            const hasRoom = [...seen.values()].every(other => Math.abs(other[0] - cx) > 300 * unit || Math.abs(other[1] - cy) > 24 * unit);
            if (isInView && hasRoom && !seen.has(`${dx} ${dy}`)) seen.set(`${dx} ${dy}`, [cx, cy, dx, dy]);
          }
          return [...seen.values()].slice(0, 6).map(([x, y, dx, dy]) => {
            const amount = (pixels, more, less) => pixels ? [`${+Math.abs(pixels / scale).toFixed(2)} pt ${pixels > 0 ? more : less}`] : [];
            const label = [...amount(dx, 'right', 'left'), ...amount(dy, 'down', 'up')].join(', ');
            const isLeft = x < left + 0.6 * width;
            return draw('g', {class: 'arrow', transform: `translate(${x} ${y}) scale(${unit})`},
              draw('path', {d: 'M-11 0H11M5 -6L11 0L5 6', transform: `rotate(${Math.atan2(dy, dx) * 180 / Math.PI})`}),
              draw('text', {x: isLeft ? 16 : -16, y: 4, 'font-size': 12, 'text-anchor': isLeft ? 'start' : 'end'}, label));
          });
        }

        function figure(snapshot, role, picture, part, zoom) {
          const [canvas, context] = blank(Math.min(part[2], picture.width), Math.min(part[3], picture.height));
          context.drawImage(picture, -part[0], -part[1]);
          const marks = draw('svg', {viewBox: [part[0], part[1], canvas.width, canvas.height].join(' ')});
          for (const {element, place: [x, y, width, height]} of settings.boxes ? boxesOf(snapshot, role, picture) : []) {
            marks.append(draw('rect', {class: 'box', x, y, width, height}, draw('title', {}, element)));
          }
          if (role === 'difference' && snapshot.change) marks.append(...arrows(snapshot.change, part, 1 / zoom));
          const frame = make('div', {className: zoom * devicePixelRatio > 1.5 ? 'picture enlarged' : 'picture'}, canvas, marks);
          Object.assign(frame.style, {width: canvas.width * zoom + 'px', height: canvas.height * zoom + 'px'});
          return make('figure', {className: role}, make('figcaption', {}, role), frame);
        }

        function showNote({snapshot, pictures, hasPhotos}) {
          const key = (color, words) => [make('i', {style: 'background:' + color}), words];
          const lost = Object.keys(pictures).filter(role => !pictures[role]);
          const parts = pictures.difference ? key('#e6007e', 'differs') : [];
          if (pictures.difference && snapshot.change?.shifts.length) parts.push(...key('#9fe7cf', 'only moved'));
          if (player.sides) parts.push(...key('#fbd9ec', 'in another place'), ...key('#ffe9bf', 'drawn differently'));
          if (hasPhotos) parts.push(' · Photos are compressed on this page. The exact files are in the report folder:',
            ...Object.entries(snapshot.files).map(([role, href]) => make('a', {href}, role)));
          if (lost.length) parts.push(lost[0] === 'reference' ? 'No picture of this reference was found from here.' : 'The pictures of this snapshot are in the folder files, which is not beside this page.');
          byID('note').replaceChildren(...parts);
          byID('locate').hidden = !lost.includes('reference');
        }

        // The pictures go beside or above each other, whichever shows them larger.
        function arrange() {
          if (!shown) return;
          const {snapshot, pictures} = shown;
          const stage = byID('stage');
          const found = Object.keys(pictures).filter(role => pictures[role]);
          const view = found.length === 3 ? settings.view : 'side';
          const roles = {side: found, slider: ['expected', 'actual'], difference: ['difference']}[view];
          const whole = [0, 0, ...['width', 'height'].map(side => Math.max(1, ...found.map(role => pictures[role][side])))];
          const crop = cropOf(snapshot, pictures, whole);
          byID('tools').hidden = found.length === 0;
          for (const button of all('#tools button')) {
            const {view: own, option} = button.dataset;
            button.setAttribute('aria-pressed', own ? own === view : settings[option]);
            button.hidden = option === 'crop' ? !crop : option !== 'zoom' && found.length < 3;
          }
          showNote(shown);
          stage.replaceChildren();
          const part = settings.crop && crop || whole;
          const count = view === 'side' ? roles.length : 1;
          const fit = (columns, rows) => Math.min((stage.clientWidth / columns - 18) / part[2], (stage.clientHeight / rows - 32) / part[3]);
          const zoom = settings.zoom ? 1 : Math.max(0.02, Math.min(Math.max(fit(count, 1), fit(1, count)), 3 / (snapshot.change?.scale ?? 1)));
          stage.dataset.view = view;
          stage.classList.toggle('stacked', view === 'side' && fit(1, count) > fit(count, 1));
          stage.append(...roles.map(role => figure(snapshot, role, pictures[role], part, zoom)));
          if (view !== 'slider') return;
          const wipe = event => stage.style.setProperty('--wipe', event.target.value + '%');
          stage.append(make('input', {id: 'wipe', type: 'range', step: 0.1, ariaLabel: 'Expected to actual', oninput: wipe}));
        }

        // The stage says which snapshot it shows once the pictures are there.
        async function showSnapshot(snapshot) {
          const status = Object.assign(byID('status'), {className: 'status ' + snapshot.status, textContent: snapshot.status});
          status.dataset.number = snapshot.number;
          byID('name').textContent = snapshot.name;
          byID('place').textContent = snapshot.place ?? '';
          byID('messages').replaceChildren(...snapshot.messages.map(message => make('li', {}, ...sentence(message))));
          showAnimation(snapshot);
          shown = null;
          byID('stage').replaceChildren();
          delete byID('stage').dataset.name;
          const loaded = await loadPictures(snapshot);
          if (status.dataset.number !== String(snapshot.number)) return;
          shown = {snapshot, ...loaded};
          arrange();
          byID('stage').dataset.name = snapshot.name;
        }

        function set(name, value) {
          settings[name] = value;
          arrange();
        }

        for (const button of all('#tools button')) {
          const {view, option} = button.dataset;
          button.onclick = () => view ? set('view', view) : set(option, !settings[option]);
        }
        byID('locate').onchange = ({target}) => {
          for (const file of target.files) located.set(file.webkitRelativePath.replace(/^[^/]*\//, ''), URL.createObjectURL(file));
          showSnapshot(shown.snapshot);
        };
        addEventListener('resize', arrange);

        """#
}
