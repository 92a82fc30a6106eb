extension HTMLReport {
    static let style: String = """

        :root { color-scheme: light dark; --page: #f5f5f8; --card: #fff; --ink: #1b1b22; --soft: #686874; --line: #e2e2e9;
          --red: #d92d48; --amber: #b26a00; --green: #17874b; --blue: #2567e0; --mark: #e6007e }
        @media (prefers-color-scheme: dark) { :root { --page: #101014; --card: #1b1b21; --ink: #ededf2; --soft: #9c9ca9;
          --line: #30303a; --red: #ff6b80; --amber: #f2ae3f; --green: #4cc985; --blue: #6ea3ff } }
        .error, .failed { --tone: var(--red) }
        .missing, .added, .obsolete { --tone: var(--amber) }
        .recorded { --tone: var(--blue) }
        .skipped { --tone: var(--soft) }
        .passed { --tone: var(--green) }
        * { box-sizing: border-box }
        [hidden] { display: none !important }
        body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 Inter, system-ui, sans-serif }
        header, nav, main { padding-inline: max(16px, 50% - 590px) }
        header { padding-top: 36px }
        main { padding-bottom: 64px }
        .brand { margin: 0; color: var(--soft); font-size: 12px; font-weight: 600; letter-spacing: .08em; text-transform: uppercase }
        h1 { margin: 2px 0 16px; font-size: 30px; letter-spacing: -.02em }
        .bar { display: flex; gap: 3px; height: 6px }
        .bar i { min-width: 6px; border-radius: 3px; background: var(--tone) }
        nav { position: sticky; top: 0; z-index: 5; display: flex; flex-wrap: wrap; gap: 8px; align-items: center;
          padding-block: 16px; background: var(--page) }
        nav label { margin-left: auto; color: var(--soft); font-size: 13px }
        button, #filter { border: 1px solid var(--line); background: var(--card); color: inherit; font: inherit; font-size: 13px }
        button { cursor: pointer }
        #filter { flex: 0 1 280px; padding: 7px 12px; border-radius: 9px }
        .chip { padding: 6px 13px; border-radius: 99px }
        .chip b { color: var(--tone) }
        .chip[aria-pressed=true] { border-color: var(--tone); box-shadow: 0 0 0 1px var(--tone) }
        article { margin-bottom: 16px; padding: 18px 20px; border: 1px solid var(--line); border-radius: 14px; background: var(--card) }
        article.passed { margin-bottom: 4px; padding-block: 7px; border-radius: 9px }
        .title { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: baseline }
        h2 { margin: 0; font-size: 16px; font-weight: 600; overflow-wrap: anywhere }
        .passed h2 { font-size: 14px; font-weight: 400 }
        .status { padding: 2px 9px; border-radius: 6px; background: color-mix(in srgb, var(--tone) 14%, transparent);
          color: var(--tone); font-size: 11px; font-weight: 700; letter-spacing: .05em; text-transform: uppercase }
        .place { margin-left: auto; color: var(--soft); font-size: 13px; overflow-wrap: anywhere }
        ul { margin: 12px 0 0; padding-left: 20px; white-space: pre-wrap; overflow-wrap: anywhere }
        li::marker { color: var(--tone) }
        .views { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 16px }
        .views button { padding: 5px 13px; border-radius: 8px }
        .views [aria-pressed=true] { border-color: var(--ink); background: var(--ink); color: var(--card) }
        .zoom { margin-left: auto }
        .stage { --wipe: 50%; --width: min(100%, var(--pixels, 400px) * 2, 74vh * var(--ratio, .5)); display: grid; gap: 20px;
          grid-auto-columns: minmax(0, calc(74vh * var(--ratio, .5))); grid-auto-flow: column;
          justify-content: safe center; margin-top: 12px; padding: 14px 20px 20px; border-radius: 10px; background: var(--page); overflow-x: auto }
        .stage:not([data-view=side]) { grid-template-columns: var(--width) }
        .stage.zoomed { grid-template-columns: var(--pixels); grid-auto-columns: var(--pixels); image-rendering: pixelated }
        figure { margin: 0 }
        figcaption { height: 26px; color: var(--soft); font-size: 12px; font-weight: 600; text-transform: capitalize }
        .picture { position: relative; overflow: hidden; border-radius: 4px; box-shadow: 0 0 0 1px var(--line) }
        img { display: block; width: 100% }
        .box { position: absolute; border: 1.5px solid var(--mark); border-radius: 2px; background: #e6007e0f }
        .box:hover { background: #e6007e33 }
        .plain .box, .wipe, [data-view=slider] > .difference, [data-view=difference] > :not(.difference) { display: none }
        [data-view=slider] > * { position: relative; grid-area: 1 / 1 }
        [data-view=slider] > .actual { clip-path: inset(0 0 0 calc(var(--wipe) - 1px)); text-align: right }
        [data-view=slider] > .actual::after { content: ""; position: absolute; inset: 26px auto 0 calc(var(--wipe) - 1px); width: 2px;
          background: var(--blue) }
        [data-view=slider] > .wipe { display: block; width: calc(100% + 26px); height: 100%; margin: 0 -13px; appearance: none;
          background: none; cursor: ew-resize }
        .wipe::-webkit-slider-thumb { appearance: none; width: 26px; height: 26px; border: 3px solid var(--blue); border-radius: 50%; background: #fff }
        .wipe::-moz-range-thumb { width: 20px; height: 20px; border: 3px solid var(--blue); border-radius: 50%; background: #fff }
        .accept, #nothing { margin: 12px 0 0; color: var(--soft); font-size: 13px }
        code { color: var(--ink); font: 12.5px ui-monospace, monospace; overflow-wrap: anywhere; user-select: all }

        """
}
