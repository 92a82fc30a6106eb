extension HTMLReport {
    /// The list of groups, the keyboard, the filter, and the command for the snapshots that were chosen.
    static let listScript: String = #"""
        const snapshots = run.groups.flatMap(group => group.snapshots.map(snapshot => Object.assign(snapshot, {group})));
        snapshots.forEach((snapshot, number) => { snapshot.number = number; });
        const acceptable = snapshots.filter(snapshot => snapshot.word);
        const isListed = snapshot => !snapshot.isFilteredOut;
        const choosable = group => group.snapshots.filter(snapshot => snapshot.word && isListed(snapshot));
        let current = null;

        function checkbox(label, choices) {
          return make('input', {type: 'checkbox', ariaLabel: 'Choose ' + label, onclick(event) { event.stopPropagation(); toggle(choices()); }});
        }

        // A group's rows are made when it is first opened.
        function open(group, isOpen) {
          group.section.classList.toggle('open', isOpen);
          for (const snapshot of isOpen ? group.snapshots.filter(snapshot => !snapshot.row) : []) {
            snapshot.box = snapshot.word && Object.assign(checkbox(snapshot.name, () => [snapshot]), {checked: !!snapshot.isChosen});
            snapshot.row = make('div', {className: 'row', hidden: !isListed(snapshot), onclick: () => select(snapshot)},
              snapshot.box ?? '', make('span', {}, snapshot.name));
            const {otherCauses} = snapshot;
            if (otherCauses.length) snapshot.row.append(make('small', {title: otherCauses.join('\n')}, `+${otherCauses.length} more`));
            group.section.append(snapshot.row);
          }
        }

        // Only the group that is being looked at stays open, unless all the failures fit in a short list.
        const staysOpen = group => acceptable.length <= 20 && group.snapshots[0].word !== undefined;

        function select(snapshot) {
          if (!snapshot) return;
          current?.row.setAttribute('aria-current', false);
          if (current && current.group !== snapshot.group) open(current.group, staysOpen(current.group));
          current = snapshot;
          open(snapshot.group, true);
          snapshot.row.setAttribute('aria-current', true);
          snapshot.row.scrollIntoView({block: 'nearest'});
          showSnapshot(snapshot);
        }

        // Chooses all of them, or none if all were chosen.
        function toggle(some) {
          const isChosen = !some.every(snapshot => snapshot.isChosen);
          for (const snapshot of some) {
            snapshot.isChosen = isChosen;
            if (snapshot.box) snapshot.box.checked = isChosen;
          }
          showCommand();
        }

        function showCommand() {
          for (const {box, snapshots} of run.groups.filter(group => group.box)) {
            const count = snapshots.filter(snapshot => snapshot.isChosen).length;
            Object.assign(box, {checked: count === snapshots.length, indeterminate: count > 0 && count < snapshots.length});
          }
          const chosen = acceptable.filter(snapshot => snapshot.isChosen);
          const named = chosen.length < acceptable.length ? chosen : [];
          const words = named.map(snapshot => snapshot.word);
          const parts = named.some(snapshot => snapshot.name.startsWith('-')) ? [run.acceptFlags, '--', ...words] : [...words, run.acceptFlags];
          document.querySelector('footer').hidden = acceptable.length === 0;
          byID('chosen').textContent = named.length ? `To accept the ${named.length} chosen` : `To accept all ${acceptable.length}`;
          byID('command').textContent = ['layoutshot accept', ...parts].join(' ');
          byID('copy').textContent = 'Copy';
        }

        function applyFilter() {
          const words = byID('filter').value.toLowerCase().split(/\s+/);
          const statuses = all('.chip[aria-pressed=true]').map(chip => chip.dataset.status);
          for (const snapshot of snapshots) {
            const text = [snapshot.name, snapshot.group.title, ...snapshot.messages].join(' ').toLowerCase();
            snapshot.isFilteredOut = !words.every(word => text.includes(word)) || (statuses.length > 0 && !statuses.includes(snapshot.status));
            if (snapshot.row) snapshot.row.hidden = snapshot.isFilteredOut;
          }
          for (const group of run.groups) group.section.hidden = !group.snapshots.some(isListed);
          byID('nothing').hidden = snapshots.some(isListed);
          if (!current || !isListed(current)) select(snapshots.find(isListed));
        }

        const after = () => snapshots.slice(current.number + 1).filter(isListed);
        const before = () => snapshots.slice(0, current.number).filter(isListed).reverse();
        const nextGroup = others => others.find(snapshot => snapshot.group !== current.group)?.group.snapshots.find(isListed);
        const keys = {
          arrowdown: () => select(after()[0]), arrowup: () => select(before()[0]), j: () => keys.arrowdown(), k: () => keys.arrowup(),
          n: () => select(nextGroup(after())), p: () => select(nextGroup(before())),
          x: () => toggle(current.word ? [current] : []), g: () => toggle(choosable(current.group)),
          1: () => set('view', 'side'), 2: () => set('view', 'slider'), 3: () => set('view', 'difference'),
          c: () => set('crop', !settings.crop), b: () => set('boxes', !settings.boxes), z: () => set('zoom', !settings.zoom),
          ' ': () => play(!player.timer), arrowright: () => stepFrame(player.frame + 1), arrowleft: () => stepFrame(player.frame - 1),
          '/': () => byID('filter').focus(),
        };

        // A control that has the focus keeps the keys that it needs.
        addEventListener('keydown', event => {
          const key = event.key.toLowerCase();
          const focus = document.activeElement;
          if (focus.id === 'filter' && ['enter', 'escape'].includes(key)) return focus.blur();
          const isTaken = (focus.id === 'filter' && !['arrowup', 'arrowdown'].includes(key)) || (key === ' ' && focus.matches('button, [type=checkbox]'))
            || (['arrowleft', 'arrowright'].includes(key) && focus.id === 'wipe');
          if (isTaken || event.metaKey || event.ctrlKey || event.altKey || !current || !Object.hasOwn(keys, key)) return;
          event.preventDefault();
          keys[key]();
        });

        for (const group of run.groups) {
          const {status, word} = group.snapshots[0];
          group.box = word && checkbox('all of ' + group.title, () => choosable(group));
          const heading = make('h3', {onclick: () => select(group.snapshots.find(isListed))},
            group.box ?? '', make('span', {}, ...sentence(group.title)), make('b', {}, `${group.snapshots.length} ${status}`));
          group.section = byID('list').appendChild(make('section', {className: status}, heading));
          open(group, staysOpen(group));
        }
        for (const chip of all('.chip')) {
          chip.onclick = () => { chip.setAttribute('aria-pressed', chip.getAttribute('aria-pressed') !== 'true'); applyFilter(); };
        }
        byID('filter').oninput = applyFilter;
        byID('copy').onclick = async ({target}) => {
          getSelection().selectAllChildren(byID('command'));
          await navigator.clipboard?.writeText(byID('command').textContent).then(() => { target.textContent = 'Copied'; }, () => {});
        };
        showCommand();
        select(snapshots[0]);

        """#
}
