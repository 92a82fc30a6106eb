extension HTMLReport {
    /// The page up to its data. Users' text is in it only for a browser that runs no scripts.
    var head: String {
        let chips: [String] = results.counts.map {
            "<button class=\"chip \($0.rawValue)\" data-status=\"\($0.rawValue)\" aria-pressed=\"false\"><b>\($1)</b> \($0.rawValue)</button>"
        }
        let failures: [String] = results.snapshots.filter(results.fails).map { result in
            Markup.escape((["\(result.status.rawValue) \(result.name)"] + result.messages).joined(separator: "\n    "))
        }
        return Self.opening + """
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Snapshots: \(results.summary)</title>
            <style>\(Self.style)</style>
            <noscript><p>The pictures need JavaScript. They are also in the folder files.</p>
            <pre>\(failures.joined(separator: "\n"))</pre></noscript>
            <aside>
            <header>
            <p class="brand">Layoutshot\(results.shard == .whole ? "" : " · shard \(results.shard)")</p>
            <h1>\(results.headline)</h1>
            <input id="filter" type="search" placeholder="Filter by name or message" aria-label="Filter">
            <div class="chips">\(chips.joined())</div>
            </header>
            <nav id="list" aria-label="Snapshots"></nav>
            <p id="nothing" hidden>No snapshot matches.</p>
            <p class="keys"><kbd>↑</kbd><kbd>↓</kbd> snapshot <kbd>P</kbd><kbd>N</kbd> group <kbd>X</kbd> choose <kbd>G</kbd> choose group</p>
            </aside>
            <main>
            <div class="title"><span id="status" class="status"></span><h2 id="name"></h2><span id="place"></span></div>
            <ul id="messages"></ul>
            <div id="player" hidden>
            <div class="screens"><figure><figcaption>Expected</figcaption><canvas></canvas></figure>\
            <figure><figcaption>Actual</figcaption><canvas></canvas></figure></div>
            <div class="controls"><button id="play">Play <kbd>Space</kbd></button>\
            <div class="track"><canvas id="ticks" height="1"></canvas><input id="frame" type="range" min="0" aria-label="Frame"></div>\
            <span id="counter"></span></div>
            </div>
            <div id="tools">
            <button data-view="side">Side by side <kbd>1</kbd></button>
            <button data-view="slider">Slider <kbd>2</kbd></button>
            <button data-view="difference">Difference <kbd>3</kbd></button>
            <button data-option="crop">Crop to the change <kbd>C</kbd></button>
            <button data-option="boxes">Boxes <kbd>B</kbd></button>
            <button data-option="zoom">Actual pixels <kbd>Z</kbd></button>
            </div>
            <div id="stage"></div>
            <p id="note"></p>
            <label id="locate" hidden>Choose the folder of references <input type="file" webkitdirectory></label>
            </main>
            <footer hidden><span id="chosen"></span><code id="command"></code><button id="copy">Copy</button></footer>

            """
    }
}
