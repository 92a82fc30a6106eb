extension HTMLReport {
    static let style: String = """

        :root { color-scheme: light dark; --page: #f5f5f8; --card: #fff; --ink: #1b1b22; --soft: #686874; --line: #e2e2e9;
          --red: #d92d48; --amber: #b26a00; --green: #17874b; --blue: #2567e0; --mark: #e6007e; --shift: #00875f }
        @media (prefers-color-scheme: dark) { :root { --page: #101014; --card: #1b1b21; --ink: #ededf2; --soft: #9c9ca9;
          --line: #30303a; --red: #ff6b80; --amber: #f2ae3f; --green: #4cc985; --blue: #6ea3ff } }
        .error, .failed { --tone: var(--red) }
        .missing, .added, .obsolete { --tone: var(--amber) }
        .recorded { --tone: var(--blue) }
        .skipped { --tone: var(--soft) }
        .passed { --tone: var(--green) }
        * { box-sizing: border-box }
        [hidden] { display: none !important }
        body { display: grid; grid-template: minmax(0, 1fr) auto / clamp(280px, 28%, 420px) minmax(0, 1fr); height: 100vh; margin: 0;
          background: var(--page); color: var(--ink); font: 14px/1.45 Inter, system-ui, sans-serif }
        noscript { position: fixed; inset: 0; z-index: 9; padding: 24px; overflow: auto; background: var(--page) }
        noscript:not(:has(pre)) { display: none }
        button, #filter { border: 1px solid var(--line); border-radius: 8px; background: var(--card); color: inherit; font: inherit; font-size: 13px }
        button { padding: 5px 11px; cursor: pointer; white-space: nowrap }
        kbd { margin-left: 3px; padding: 0 4px; border: 1px solid; border-radius: 4px; font: inherit; font-size: 10px; opacity: .6 }
        code { padding: 1px 4px; border-radius: 4px; background: #8882; font: .92em ui-monospace, monospace }

        aside { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--line); background: var(--card) }
        header { padding: 18px 16px 12px; border-bottom: 1px solid var(--line) }
        .brand { margin: 0; color: var(--soft); font-size: 11px; font-weight: 600; letter-spacing: .08em; text-transform: uppercase }
        h1 { margin: 2px 0 12px; font-size: 19px; letter-spacing: -.02em }
        #filter { width: 100%; padding: 6px 10px; background: var(--page) }
        .chips { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 8px }
        .chip { padding: 3px 10px; border-radius: 99px }
        .chip b { color: var(--tone) }
        .chip[aria-pressed=true] { border-color: var(--tone); box-shadow: 0 0 0 1px var(--tone) }
        nav { flex: 1; overflow-y: auto }
        section { padding: 8px; border-bottom: 1px solid var(--line) }
        h3, .row { display: flex; gap: 8px; align-items: baseline; margin: 0; padding: 3px 8px; border-radius: 7px; cursor: pointer }
        h3 { font-size: 13.5px; font-weight: 600 }
        h3 span, .row span { flex: 1; min-width: 0; overflow-wrap: anywhere }
        h3 b { color: var(--tone); font-size: 12px; white-space: nowrap }
        nav input { flex: none; margin: 0; translate: 0 2px }
        .row { color: var(--soft); font-size: 13px }
        .row small { white-space: nowrap }
        .row:hover { background: var(--page) }
        .row[aria-current=true] { background: color-mix(in srgb, var(--blue) 16%, transparent); color: var(--ink) }
        section:not(.open) .row { display: none }
        .keys, #nothing { margin: 0; padding: 8px 14px; color: var(--soft); font-size: 12px }
        .keys { border-top: 1px solid var(--line); font-size: 11px }

        main { display: flex; flex-direction: column; gap: 12px; padding: 18px 24px; overflow: auto }
        .title { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: baseline }
        h2 { margin: 0; font-size: 17px; font-weight: 600; overflow-wrap: anywhere }
        .status { padding: 2px 9px; border-radius: 6px; background: color-mix(in srgb, var(--tone) 14%, transparent);
          color: var(--tone); font-size: 11px; font-weight: 700; letter-spacing: .05em; text-transform: uppercase }
        #place { margin-left: auto; color: var(--soft); font-size: 13px; overflow-wrap: anywhere }
        ul { margin: 0; padding-left: 20px; white-space: pre-wrap; overflow-wrap: anywhere }
        ul:empty, #note:empty { display: none }
        li:first-child { font-weight: 600 }
        #tools { display: flex; flex-wrap: wrap; gap: 4px }
        #tools [aria-pressed=true] { border-color: var(--ink); background: var(--ink); color: var(--card) }
        [data-option=crop] { margin-left: auto }
        #stage { --wipe: 50%; display: flex; flex: 1 0 260px; gap: 16px; align-items: flex-start; justify-content: safe center; min-height: 0; overflow: auto }
        #stage.stacked { flex-direction: column; align-items: safe center; justify-content: flex-start; gap: 8px }
        figure { flex: none; margin: 0 }
        figcaption { height: 22px; color: var(--soft); font-size: 12px; font-weight: 600; text-transform: capitalize }
        .picture { position: relative; overflow: hidden; border: 1px solid var(--line); box-sizing: content-box }
        .picture canvas, .picture svg { position: absolute; inset: 0; width: 100%; height: 100% }
        .enlarged canvas { image-rendering: pixelated }
        .box { fill: transparent; stroke: var(--mark); stroke-width: 1.5px; vector-effect: non-scaling-stroke }
        .box:hover { fill: #e6007e22 }
        .arrow path { fill: none; stroke: var(--shift); stroke-width: 2.5px; stroke-linecap: round; stroke-linejoin: round; vector-effect: non-scaling-stroke }
        .arrow text { fill: var(--shift); stroke: #fff; stroke-width: .3em; stroke-linejoin: round; paint-order: stroke; font-weight: 700 }
        #stage[data-view=slider] { display: grid; grid-template-columns: max-content; align-content: start; justify-content: safe center }
        #stage[data-view=slider] > * { position: relative; grid-area: 1 / 1 }
        #stage[data-view=slider] > .actual { clip-path: inset(0 0 0 calc(var(--wipe) - 1px)); text-align: right }
        #stage[data-view=slider] > .actual::after { content: ""; position: absolute; inset: 22px auto 0 calc(var(--wipe) - 1px); width: 2px; background: var(--blue) }
        #wipe { width: 100%; height: 100%; margin: 0; opacity: 0; cursor: ew-resize }
        #note, #locate, #counter { margin: 0; color: var(--soft); font-size: 12px }
        #note i { display: inline-block; width: 10px; height: 10px; margin: 0 4px 0 10px; border-radius: 3px }
        #note i:first-child { margin-left: 0 }
        #note a { margin-left: 8px; color: var(--blue) }
        .screens { display: flex; gap: 16px; justify-content: center }
        .screens figure { flex: 0 1 auto; min-width: 0 }
        .screens canvas { display: block; max-width: 100%; max-height: 44vh; border: 1px solid var(--line) }
        .controls { display: flex; gap: 12px; align-items: center; max-width: 640px; margin: 10px auto 0 }
        .track { flex: 1 }
        #ticks { display: block; width: calc(100% - 16px); height: 5px; margin: 0 8px; image-rendering: pixelated }
        #frame { width: 100%; margin: 0 }
        #counter { min-width: 110px; font-variant-numeric: tabular-nums }

        footer { display: flex; grid-column: 1 / -1; gap: 12px; align-items: center; padding: 10px 16px; border-top: 1px solid var(--line); background: var(--card) }
        #chosen { color: var(--soft); font-size: 13px; white-space: nowrap }
        #command { flex: 1; max-height: 5em; padding: 6px 10px; overflow: auto; overflow-wrap: anywhere; white-space: pre-wrap; user-select: all }
        @media (max-width: 760px) { body { grid-template: 40vh minmax(0, 1fr) auto / minmax(0, 1fr) } .keys, kbd { display: none } }

        """
}
