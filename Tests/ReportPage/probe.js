// Uses the report as a person would. .ci/checks/report-page adds this to a page and reads the verdict.
addEventListener('load', () => {
  const failures = [];
  let count = 0;
  const check = (what, isRight) => { count += 1; if (!isRight) failures.push(what); };
  const near = (a, b) => Math.abs(a - b) < 1;
  const shown = (selector, root = document) => [...root.querySelectorAll(selector)].filter(node => node.checkVisibility());
  const rect = (selector, root) => root.querySelector(selector).getBoundingClientRect();
  const type = (input, value) => { input.value = value; input.dispatchEvent(new Event('input', {bubbles: true})); };
  const cards = [...document.querySelectorAll('article')];
  const [moved, wider] = cards;

  check('failures come first', cards.map(card => card.dataset.status).join() === 'failed,failed,passed');
  check('pictures are in the page', document.images.length === 6 && [...document.images].every(image => image.naturalWidth >= 400));
  check('names stay text', wider.querySelector('h2').textContent.startsWith('wider '));
  check('side by side', shown('img', moved).length === 3 && rect('.expected', moved).right <= rect('.actual', moved).left);
  check('one scale', near(rect('.actual img', wider).width, 2 * rect('.expected img', wider).width));

  const [picture, box] = [rect('.actual img', moved), rect('.actual .box', moved)];
  check('a box lies on its element', near(box.top - picture.top, picture.height / 10) && near(box.height, picture.height / 4));
  document.getElementById('boxes').click();
  check('boxes can be hidden', shown('.box').length === 0);

  moved.querySelector('button[data-view=slider]').click();
  const [under, over] = [rect('.expected img', moved), rect('.actual img', moved)];
  check('the slider overlays', shown('img', moved).length === 2 && near(under.left, over.left) && near(under.top, over.top));
  type(moved.querySelector('.wipe'), 20);
  check('the slider wipes', getComputedStyle(moved.querySelector('.actual')).clipPath.includes('20%'));
  moved.querySelector('button[data-view=difference]').click();
  check('the difference alone', shown('img', moved).map(image => image.alt).join() === 'difference');
  moved.querySelector('.zoom').click();
  check('actual pixels', near(rect('.difference img', moved).width, 400));

  type(document.getElementById('filter'), '40 PT down');
  check('the filter reads messages', shown('article').length === 1 && shown('article')[0] === moved);
  document.querySelector('.chip.passed').click();
  check('filters combine', shown('article').length === 0 && shown('#nothing').length === 1);
  type(document.getElementById('filter'), '');
  check('a status filters', shown('article').length === 1 && shown('article')[0] === cards[2]);

  const verdict = document.body.appendChild(document.createElement('output'));
  verdict.textContent = failures.length > 0 ? `failed: ${failures.join('; ')}` : `${count} passed`;
});
