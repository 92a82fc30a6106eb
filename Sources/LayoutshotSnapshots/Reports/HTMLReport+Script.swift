extension HTMLReport {
    static let script: String = """

        const all = (selector, root = document) => [...root.querySelectorAll(selector)];
        const isOn = button => button.getAttribute('aria-pressed') === 'true';
        const filter = document.getElementById('filter');

        function applyFilter() {
          const words = filter.value.toLowerCase().split(/\\s+/);
          const statuses = all('.chip').filter(isOn).map(chip => chip.dataset.status);
          for (const card of all('article')) {
            const text = all('h2, li', card).map(part => part.textContent).join(' ').toLowerCase();
            card.hidden = !words.every(word => text.includes(word))
              || (statuses.length > 0 && !statuses.includes(card.dataset.status));
          }
          document.getElementById('nothing').hidden = all('article').some(card => !card.hidden);
        }

        document.addEventListener('click', event => {
          const button = event.target.closest('button');
          if (!button) return;
          const stage = button.closest('article')?.querySelector('.stage');
          if (button.dataset.view) {
            for (const other of all('[data-view]', button.parentNode)) other.setAttribute('aria-pressed', other === button);
            stage.dataset.view = button.dataset.view;
          } else {
            button.setAttribute('aria-pressed', !isOn(button));
            if (stage) stage.classList.toggle('zoomed', isOn(button)); else applyFilter();
          }
        });

        document.addEventListener('input', ({target}) => {
          if (target === filter) applyFilter();
          if (target.id === 'boxes') document.body.classList.toggle('plain', !target.checked);
          if (target.matches('.wipe')) target.parentNode.style.setProperty('--wipe', target.value + '%');
        });

        // Pictures of different sizes are shown at one scale.
        addEventListener('load', () => {
          for (const stage of all('.stage')) {
            const images = all('img', stage);
            const width = Math.max(...images.map(image => image.naturalWidth));
            const height = Math.max(...images.map(image => image.naturalHeight));
            stage.style.setProperty('--pixels', width + 'px');
            stage.style.setProperty('--ratio', width / height);
            for (const image of images) image.parentNode.style.width = 100 * image.naturalWidth / width + '%';
          }
        });

        """
}
