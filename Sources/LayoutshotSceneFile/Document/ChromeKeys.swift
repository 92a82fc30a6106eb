import LayoutshotLayout
import LayoutshotScene

/// The system's bars.
enum ChromeKeys {
    /// `true` is the status bar and the home indicator alone; `false` and `none` are no bars.
    static let chrome: ValueReader<Chrome?> = .init(.either([.boolean, .choice(["none"]), form.schema])) {
        node, reading in
        if let text = node.scalar, let isShown = Spelling.fold(text) == "none" ? false : Spelling.flag(text) {
            return isShown ? Chrome() : nil
        }
        var chrome: Chrome = try form.read(node, into: Chrome(), in: reading)
        chrome.span = node.span
        if node["tabs"] == nil { node.warnIfSet("selectedTab", "without 'tabs'", in: reading) }
        if chrome.search == nil { node.warnIfSet("hidesSearchWhenScrolling", "without 'search'", in: reading) }
        return chrome
    }

    private static let form: Form<Chrome> = .init(
        "the chrome",
        [
            Key("statusBar", Read.flag, "Whether the time and the battery are drawn.") { $0.statusBar = $1 },
            Key("homeIndicator", Read.flag, "Whether the home indicator is drawn.") { $0.homeIndicator = $1 },
            Key("title", Read.barText, "The title of the navigation bar.") { $0.title = $1 },
            Key(
                "largeTitle", "A title in large type, or true to show 'title' so.", Read.barText.schema,
                apply: readLargeTitle),
            Key("tabs", tab.list, "The buttons of the tab bar.") { $0.tabs = $1 },
            Key("selectedTab", "The index or the title of the tab that is tinted.", .text, apply: readSelectedTab),
            Key("tintColor", Read.color, "The colour of the selected tab and of buttons.") { $0.tintColor = $1 },
            Key("back", optionalText(or: ""), "A back button: true, or its title before iOS 26.") { $0.back = $1 },
            Key("leadingButtons", button.oneOrMore, "The navigation bar's buttons after the back button.") {
                $0.leadingButtons = $1
            },
            Key("trailingButtons", button.oneOrMore, "Its buttons at the other end, in reading order.") {
                $0.trailingButtons = $1
            },
            Key("search", optionalText(or: "Search"), "A search field: true, or its text.") { $0.search = $1 },
            Key("hidesSearchWhenScrolling", Read.flag, "Whether the search field closes as the content scrolls.") {
                $0.hidesSearchWhenScrolling = $1
            },
            Key("material", backing, "How the bars blur what is under them; none for no backing.") { $0.backing = $1 },
            Key("foreground", Read.choice(Chrome.Foreground.self), "The colour of the top bars' content at rest.") {
                $0.foreground = $1
            },
            Key("contentUnderBars", Read.flag, "Whether the content starts at the top of the screen.") {
                $0.contentUnderBars = $1
            },
        ])

    private static let tab: ValueReader<Chrome.Tab> = Read.text.map { title, _ in Chrome.Tab(title) }
        .orMap(tabOrLanguages).map { tab, node in
            var placed: Chrome.Tab = tab
            placed.span = (node["symbol"] ?? node).span
            return placed
        }

    /// A map of language tags is the title of a tab with no symbol.
    private static let tabOrLanguages: ValueReader<Chrome.Tab> = .init(
        .either([tabForm.schema, Read.languageMap.schema])
    ) {
        node, reading in
        node.hasLanguageKey
            ? Chrome.Tab(try Read.barText.read(node, in: reading))
            : try tabForm.read(node, into: Chrome.Tab(""), in: reading)
    }

    private static let tabForm: Form<Chrome.Tab> = .init(
        "a tab",
        [
            Key("title", Read.barText, "The label under the symbol.") { $0.title = $1 },
            Key("symbol", TemplateKeys.symbol, "The name of a symbol.") { $0.symbol = $1 },
            Key("badge", badge, "The text of a red badge, such as a count; true for a dot.") { $0.badge = $1 },
        ])

    /// An empty badge is a dot, as in UIKit. Words such as `no` stay text.
    private static let badge: ValueReader<String?> = .init(.either([Read.barText.schema, .boolean])) { node, reading in
        switch node.scalar?.lowercased() {
        case "true": ""
        case "false": nil
        default: try Read.barText.read(node, in: reading)
        }
    }

    private static let button: ValueReader<Chrome.Button> = Read.text.map { title, _ in Chrome.Button(title) }
        .orMap(
            ValueReader(.either([buttonForm.schema, Read.languageMap.schema])) { node, reading in
                if node.hasLanguageKey { return Chrome.Button(try Read.barText.read(node, in: reading)) }
                var button: Chrome.Button = try buttonForm.read(node, into: Chrome.Button(""), in: reading)
                button.span = (node["symbol"] ?? node).span
                guard node.alternative(among: ["title", "symbol"], in: reading) != nil else {
                    throw node.missing(["title", "symbol"], from: buttonForm.subject, hint: "write {symbol: plus}")
                }
                return button
            })

    private static let buttonForm: Form<Chrome.Button> = .init(
        "a bar button",
        [
            Key("title", Read.barText, "The word that it shows.") { $0.title = $1 },
            Key("symbol", TemplateKeys.symbol, "The name of a symbol.") { $0.symbol = $1 },
            Key("prominent", Read.flag, "Whether it stands out, as Done does.") { $0.isProminent = $1 },
        ])

    private static let backing: ValueReader<Chrome.Backing> = Read.choice(
        among: Material.allCases.map(\.rawValue) + ["opaque", "none"]
    ).map { name, _ in Material(rawValue: name).map(Chrome.Backing.material) ?? (name == "none" ? .clear : .opaque) }

    /// Text, or `true` for `standard`, or `false` for none.
    private static func optionalText(or standard: String) -> ValueReader<String?> {
        ValueReader(.either([.boolean, Read.barText.schema])) { node, reading in
            guard let isShown = node.scalar.flatMap({ Bool($0.lowercased()) }) else {
                return try Read.barText.read(node, in: reading)
            }
            return isShown ? standard : nil
        }
    }

    @Sendable private static func readLargeTitle(_ chrome: inout Chrome, _ node: FileNode, _ reading: Reading) throws {
        guard let isLarge = node.scalar.flatMap({ Bool($0.lowercased()) }) else {
            chrome.largeTitle = try Read.barText.read(node, in: reading)
            return
        }
        guard isLarge else { return }
        guard chrome.title != nil else {
            throw node.error("there is no title to enlarge", hint: "write largeTitle: My title")
        }
        chrome.largeTitle = chrome.title
        chrome.title = nil
    }

    @Sendable private static func readSelectedTab(_ chrome: inout Chrome, _ node: FileNode, _ reading: Reading) throws {
        let name: String = try Read.name.read(node, in: reading)
        guard !chrome.tabs.isEmpty else { return }
        let titles: [String] = chrome.tabs.map(\.title)
        let named: Int? = titles.firstIndex {
            $0 == name || reading.languageMaps[$0]?.texts.values.contains(name) == true
        }
        guard let index = Int(name) ?? named, titles.indices.contains(index) else {
            throw node.error("there is no tab \(name.quoted)", hint: "write a tab's title, or 0 to \(titles.count - 1)")
        }
        chrome.selectedTab = index
    }
}
