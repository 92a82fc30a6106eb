// Uses the report as a person would. .ci/checks/report-page adds this to a page, and reads the verdict.
// It also sets `suite`, and for `kinds` the URL `exactPicture` of the actual picture of inserted/s_top.
addEventListener('load', async () => {
  const failures = [];
  let count = 0;
  const check = (what, isRight) => { count += 1; if (!isRight) failures.push(what); };
  const one = selector => document.querySelector(selector);
  const visible = selector => [...document.querySelectorAll(selector)].filter(node => node.checkVisibility());
  const rect = selector => one(selector).getBoundingClientRect();
  const text = selector => one(selector).textContent;
  const near = (a, b) => Math.abs(a - b) < 1.5;
  const pause = time => new Promise(done => setTimeout(done, time));
  const settle = async () => { for (let turn = 0; turn < 2000 && !one('#stage').dataset.name; turn++) await pause(5); };
  const press = key => { document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true})); return settle(); };
  const type = (selector, value) => { one(selector).value = value; one(selector).dispatchEvent(new Event('input')); return settle(); };
  const pixels = canvas => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  const isMagenta = (canvas, x, y) => canvas.getContext('2d').getImageData(x, y, 1, 1).data.join() === '230,0,126,255';

  async function kinds() {
    check('the largest group is first', text('h3') === "'new' was inserted in 'feed'2 failed" && text('#name') === 'inserted/s_top');
    check('a crop shows the change', one('.actual canvas').height < 400 && visible('#stage figure').length === 3);
    await press('c');
    const [picture, box] = [rect('.actual canvas'), rect('.actual .box')];
    check('a box lies on its element', near(box.top - picture.top, picture.height / 8) && Math.abs(box.height - picture.height / 8) < 3);
    const exact = Object.assign(document.createElement('canvas'), {width: 400, height: 800});
    exact.getContext('2d').drawImage(await load(exactPicture), 0, 0);
    check('the twin is put together exactly', pixels(exact).join() === pixels(one('.actual canvas')).join());
    check('a shift is no difference', !isMagenta(one('.difference canvas'), 380, 350) && [...Array(400).keys()].some(x => isMagenta(one('.difference canvas'), x, 150)));
    check('a shift has an arrow', text('.arrow') === '50 pt down');
    await press('b');
    check('boxes can be hidden', visible('.box').length === 0);
    await press('2');
    check('the slider overlays', near(rect('.expected canvas').left, rect('.actual canvas').left) && visible('#stage figure').length === 2);
    await type('#wipe', 20);
    check('the slider wipes', getComputedStyle(one('.actual')).clipPath.includes('20%'));
    await press('3');
    await press('z');
    check('the difference in actual pixels', visible('#stage figure').length === 1 && near(rect('.difference canvas').width, 400));
    await press('z');
    await press('1');

    check('all can be accepted', /^layoutshot accept --id \w+$/.test(text('#command')));
    await press('ArrowDown');
    check('a key steps', text('#name') === 'inserted/s_top_dark');
    await press('x');
    await press('n');
    check('an animation waits where it first differs', text('#counter') === 'frame 1 differs' && visible('.screens canvas').length === 2);
    const [before, after] = visible('.screens canvas').map(canvas => canvas.toDataURL());
    await press(' ');
    await pause(450);
    await press(' ');
    check('old and new play', before !== after && /^frame [4-7] /.test(text('#counter')) && one('.screens canvas').toDataURL() !== before);
    await press('n');
    check('text stays text', text('li').includes("to '<\/script><b>'") && !one('b:not(h3 b, .chip b)') && !one('img'));
    check('a text keeps its backticks', sentence("`a` became 'it's `b`'").map(part => part.outerHTML ?? part).join('') === "<code>a</code> became 'it's `b`'");
    check('arrows keep apart', arrows({shifts: [[0, 0, 90, 20, 0, 8], [90, 0, 90, 20, 4, 8], [0, 60, 90, 20, 0, 16]], scale: 1}, [0, 0, 200, 200], 1).length === 2);
    await press('n');
    check('one scale', near(rect('.actual canvas').width, 2 * rect('.expected canvas').width));
    await press('g');
    document.body.append(Object.assign(document.createElement('samp'), {textContent: encodeURIComponent(text('#command'))}));

    await type('#filter', '50 PT down');
    check('the filter reads messages', visible('section').length === 1 && text('#name') === 'inserted/s_top');
    one('.chip.passed').click();
    check('filters combine', visible('section').length === 0 && visible('#nothing').length === 1);
    await type('#filter', '');
    check('a snapshot that passed has its picture', text('#name') === 'alike/s_top' && one('.reference canvas').width === 400);
  }

  async function photos() {
    const hasPhoto = canvas => new Set(canvas.getContext('2d').getImageData(0, 600, canvas.width, 40).data).size > 30;
    for (let number = 0; number < 14; number++) {
      const canvases = visible('#stage canvas');
      check(`photos ${number}`, canvases.length === 3 && canvases.slice(0, 2).every(hasPhoto));
      await press('j');
    }
    check('it says what was compressed', text('#note').includes('compressed'));
  }

  async function thousand() {
    check('all are there', text('h1').startsWith('1,000 of 1,000'));
    check('only what is looked at is made', document.querySelectorAll(':not(script)').length < 1000);
    for (let group = 0; group < 40; group++) await press('n');
    check('the last group has its pictures', visible('#stage canvas').length === 3);
  }

  await settle();
  await {kinds, photos, thousand}[suite]().catch(error => failures.push(String(error)));
  const verdict = document.body.appendChild(document.createElement('output'));
  verdict.textContent = failures.length > 0 ? `failed: ${failures.join('; ')}` : `${count} passed`;
});
