extension HTMLReport {
    /// Plays the outlines of two animations side by side. What differs in a frame is filled.
    static let playerScript: String = #"""
        const player = {sides: null, differs: [], frame: 0, timer: null, rate: 30};

        // Every frame with all of its boxes, on the screen and by their keys.
        function unfold({elements, frames}) {
          const boxes = new Map();
          return frames.map(({view: [width, height, left, top], boxes: changed, gone, pixels}) => {
            for (const number of gone) boxes.delete(number);
            for (const box of changed) boxes.set(box[0], box);
            const shown = [...boxes.values()].map(([number, x, y, w, h, alpha, look]) =>
              [elements[number].key, {...elements[number], place: [x - left, y - top, w, h], alpha, look}]);
            return {width, height, pixels, boxes: new Map(shown)};
          });
        }

        function compareBoxes(box, other) {
          if (!other || box.alpha !== other.alpha || box.place.some((length, side) => Math.abs(length - other.place[side]) > 0.015)) return 'moved';
          return box.look && other.look && box.look !== other.look ? 'repainted' : null;
        }

        function drawOutline(canvas, frame, other) {
          const context = canvas.getContext('2d');
          const scale = player.scale;
          context.resetTransform();
          context.clearRect(0, 0, canvas.width, canvas.height);
          context.scale(scale, scale);
          Object.assign(context, {fillStyle: '#fff', globalAlpha: 1, lineWidth: 2 / scale, font: `${20 / scale}px system-ui`});
          context.fillRect(0, 0, frame.width, frame.height);
          const order = ['decoration', 'cell', 'supplementary'];
          for (const box of [...frame.boxes.values()].sort((a, b) => order.indexOf(a.category) - order.indexOf(b.category))) {
            const change = compareBoxes(box, other.boxes.get(box.key));
            const [fill, line] = {moved: ['#fbd9ec', '#e6007e'], repainted: ['#ffe9bf', '#b26a00']}[change] ?? ['#ececf1', '#9c9ca9'];
            const [x, y, width, height] = box.place;
            Object.assign(context, {fillStyle: fill, strokeStyle: line, globalAlpha: box.alpha});
            if (box.category !== 'decoration') context.fillRect(...box.place);
            context.strokeRect(...box.place);
            context.fillStyle = '#1b1b22';
            const fits = height * scale > 28 && context.measureText(box.label).width + 12 / scale < width;
            if (fits && box.category !== 'decoration') context.fillText(box.label, x + 6 / scale, y + 22 / scale);
          }
        }

        // The shorter animation rests on its last frame.
        function seek(frame) {
          const count = player.differs.length;
          player.frame = (frame + count) % count;
          const frames = player.sides.map(side => side[Math.min(player.frame, side.length - 1)]);
          all('.screens canvas').forEach((canvas, side) => drawOutline(canvas, frames[side], frames[1 - side]));
          byID('frame').value = player.frame;
          byID('counter').textContent = `frame ${player.frame}` + (player.differs[player.frame] ? ' differs' : '');
        }

        function play(isPlaying) {
          clearInterval(player.timer);
          const start = performance.now() - player.frame * 1000 / player.rate;
          const step = () => seek(Math.floor((performance.now() - start) * player.rate / 1000));
          player.timer = isPlaying && player.sides ? setInterval(step, 1000 / Math.min(player.rate, 60)) : null;
          byID('play').firstChild.textContent = player.timer ? 'Pause ' : 'Play ';
        }

        // It waits at the first frame that differs.
        function showAnimation(snapshot) {
          play(false);
          player.sides = stored('animation-' + snapshot.number)?.map(unfold) ?? null;
          byID('player').hidden = !player.sides;
          if (!player.sides) return;
          const [before, after] = player.sides;
          player.rate = snapshot.framesPerSecond ?? 30;
          player.differs = Array.from({length: Math.max(before.length, after.length)}, (_, frame) => {
            const [old, now] = [before[frame], after[frame]];
            return !old || !now || old.pixels !== now.pixels || old.boxes.size !== now.boxes.size
              || [...now.boxes.values()].some(box => compareBoxes(box, old.boxes.get(box.key)) !== null);
          });
          const [width, height] = ['width', 'height'].map(side => player.sides.flat().reduce((most, frame) => Math.max(most, frame[side]), 1));
          player.scale = 800 / Math.max(width, height);
          for (const canvas of all('.screens canvas')) Object.assign(canvas, {width: width * player.scale, height: height * player.scale});
          const ticks = Object.assign(byID('ticks'), {width: player.differs.length}).getContext('2d');
          ticks.fillStyle = '#e6007e';
          player.differs.forEach((differs, frame) => differs && ticks.fillRect(frame, 0, 1, 1));
          byID('frame').max = player.differs.length - 1;
          seek(Math.max(0, player.differs.indexOf(true)));
        }

        function stepFrame(frame) {
          play(false);
          if (player.sides) seek(frame);
        }

        byID('play').onclick = () => play(!player.timer);
        byID('frame').oninput = event => stepFrame(Number(event.target.value));

        """#
}
