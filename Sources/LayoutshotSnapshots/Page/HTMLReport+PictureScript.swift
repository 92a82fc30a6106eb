extension HTMLReport {
    /// Puts a snapshot's pictures together from what `PagePictures` stored, or loads them by their links.
    static let pictureScript: String = #"""
        const byID = id => document.getElementById(id);
        const all = (selector, root = document) => [...root.querySelectorAll(selector)];
        const stored = id => JSON.parse(byID(id)?.textContent ?? 'null');
        const run = stored('index');
        // The references of a folder that was chosen by hand, by their paths in it.
        const located = new Map();

        // Text is only ever appended as text.
        function make(tag, properties = {}, ...children) {
          const node = Object.assign(document.createElement(tag), properties);
          node.append(...children);
          return node;
        }

        function blank(width, height) {
          const canvas = make('canvas', {width, height});
          return [canvas, canvas.getContext('2d')];
        }

        // Null for a picture that is not there.
        const load = src => new Promise(done => make('img', {onload: event => done(event.target), onerror: () => done(null), src}));
        const loadFile = id => load(byID(id).textContent);

        async function drawSheet({box: [, , width, height], layers}) {
          const [canvas, context] = blank(width, height);
          for (const layer of await Promise.all(layers.map(loadFile))) context.drawImage(layer, 0, 0, width, height);
          return canvas;
        }

        async function drawTwin({size, copies, patched, patch}, base) {
          const [canvas, context] = blank(...size);
          const replace = (source, [x, y, width, height], dx, dy) => {
            context.clearRect(x, y, width, height);
            context.drawImage(source, x - dx, y - dy, width, height, x, y, width, height);
          };
          context.drawImage(base, 0, 0);
          for (const copy of copies) replace(base, copy, copy[4], copy[5]);
          const sheet = patch && await drawSheet(patch);
          for (const box of patched) replace(sheet, box, patch.box[0], patch.box[1]);
          return canvas;
        }

        async function drawDifference({marks, marksSize}, actual) {
          const [canvas, context] = blank(...marksSize);
          const wash = (color, mode) => {
            Object.assign(context, {fillStyle: color, globalCompositeOperation: mode}).fillRect(0, 0, ...marksSize);
          };
          wash('#fff', 'source-over');
          context.drawImage(actual, 0, 0);
          wash('#888', 'saturation');
          wash('#ffffffb8', 'source-over');
          context.imageSmoothingEnabled = false;
          context.drawImage(await loadFile(marks), 0, 0, ...marksSize);
          return canvas;
        }

        async function loadReference(name) {
          if (located.has(name + '.png')) return load(located.get(name + '.png'));
          for (const folder of run.referenceFolders) {
            const picture = await load(`${folder}/${name.split('/').map(encodeURIComponent).join('/')}.png`);
            if (picture) return picture;
          }
          return null;
        }

        // The pictures by their roles. One that cannot be found is null.
        async function loadPictures(snapshot) {
          const packed = stored('pictures-' + snapshot.number);
          if (packed) {
            const whole = await drawSheet(packed.whole);
            if (!packed.twin) return {pictures: {actual: whole}, hasPhotos: packed.hasPhotos};
            const actual = await drawTwin(packed.twin, whole);
            return {pictures: {expected: whole, actual, difference: await drawDifference(packed, actual)}, hasPhotos: packed.hasPhotos};
          }
          const pictures = {};
          for (const role of ['expected', 'actual', 'difference']) {
            if (snapshot.files[role]) pictures[role] = await load(snapshot.files[role]);
          }
          const hasReference = ['passed', 'skipped', 'recorded', 'obsolete'].includes(snapshot.status);
          if (!snapshot.files.actual && hasReference) pictures.reference = await loadReference(snapshot.name);
          return {pictures};
        }

        """#
}
