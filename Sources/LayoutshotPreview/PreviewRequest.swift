import Foundation
import Layoutshot

/// What `preview` was asked to write.
struct PreviewRequest {
    /// One value of a flag that makes variants: its part of a file's name, and what it does to a scene.
    private struct Setting {
        let name: String
        var overscroll: CGFloat = 0
        let apply: (inout Scene) -> Void
    }

    static let help: String = """
        swift run preview [FORMAT [DEVICE [OFFSET]]] [FLAG…]

        Writes Previews/NAME.FORMAT for each scene. FORMAT is png (the default), jpg, pdf or svg; json for the frames;
        or gif, apng, webp, mp4 or webm for a scrolling tour. The first five flags take a comma list.

        swift run preview lint [DEVICE] prints the mistakes in each scene's layout and cells, and how many cells a
        scroll creates and reuses. It writes Previews/NAME.lint.json, and NAME.lint.png if there are findings; the
        exit code is then 1.

          --only NAME          Only these scenes
          --appearance VALUE   light or dark; the value joins the file's name, as in NAME.dark.png
          --text-size VALUE    \(TextSize.allCases.map(\.rawValue).joined(separator: ", "))
          --direction VALUE    \(LayoutDirection.allCases.map(\.rawValue).joined(separator: " or "))
          --locale VALUE       Languages, such as de or pt-BR
          --cross-offset X     Scrolls content that overflows both axes across, as in NAME.cross-200.png
          --overscroll N       Pulls a still N points past the edge at which it rests
          --once               Does not draw each still a second time to see whether it changes
          --watch              Builds and draws again whenever a linked file is saved
        """
    private static let stills: [String] = ["png", "jpg", "pdf", "svg", "json"]
    private static let animations: [String] = ["gif", "apng", "webp", "mp4", "webm"]

    /// The arguments, without `--watch`.
    let words: [String]
    let watches: Bool
    private(set) var format: String = "png"
    private(set) var wantsHelp: Bool = false
    /// Points past an edge; there is a file for each.
    private var overscrolls: [CGFloat] = []
    private var drawsOnce: Bool = false
    private var only: [String] = []
    private var device: Device?
    private var offset: Offset?
    private var axes: [[Setting]] = []

    init(words all: [String]) throws {
        words = all.filter { $0 != "--watch" }
        watches = words.count < all.count
        var rest: ArraySlice<String> = words[...]
        var operands: [String] = []
        while let word = rest.popFirst() {
            let parts: [String] = word.split(separator: "=", maxSplits: 1).map(String.init)
            switch word {
            case "--help", "-h": wantsHelp = true
            case "--once": drawsOnce = true
            case _ where word.hasPrefix("--"): try read(parts[0], parts.count > 1 ? parts[1] : rest.popFirst() ?? "")
            default: operands.append(word)
            }
        }
        if operands.count > 3 { throw Self.problem("'\(operands[3])' is one word too many") }
        format = operands.first?.lowercased() ?? format
        guard (Self.stills + Self.animations + ["lint"]).contains(format) else {
            throw Self.problem("'\(format)' is not a format")
        }
        if isAnimated || lints, !overscrolls.isEmpty { throw Self.problem("--overscroll is for stills") }
        device = try operands.dropFirst().first.map { try Device(argument: $0) }
        offset = try operands.dropFirst(2).first.map { try Offset(parsing: $0) }
        if lints, offset != nil { throw Self.problem("lint takes no offset, as it scrolls through everything") }
    }

    var isAnimated: Bool { Self.animations.contains(format) }
    var lints: Bool { format == "lint" }
    var drawsTwice: Bool { !drawsOnce && !isAnimated && !lints }

    func names(among all: [String]) throws -> [String] {
        if let unknown = only.first(where: { !all.contains($0) }) {
            throw LayoutshotError(
                "usage", "there is no scene '\(unknown)'", hint: "there are " + all.joined(separator: ", "))
        }
        return all.filter { only.isEmpty || only.contains($0) }
    }

    /// The name of each file for a scene, what to change in the scene for it, and how far to pull it past an edge.
    func files(for name: String) -> [(name: String, apply: (inout Scene) -> Void, overscroll: CGFloat)] {
        let pulls: [Setting] = overscrolls.map { Setting(name: "overscroll-\($0.text)", overscroll: $0) { _ in } }
        let combinations: [[Setting]] = (axes + (pulls.isEmpty ? [] : [pulls])).reduce([[]]) { earlier, axis in
            earlier.flatMap { start in axis.map { start + [$0] } }
        }
        return combinations.map { settings in
            let ending: String = lints ? "lint.json" : format
            let file: String = ([FilePaths.safeName(name)] + settings.map(\.name) + [ending]).joined(separator: ".")
            return (
                file,
                { scene in
                    scene.device = device ?? scene.device
                    scene.offset = offset ?? scene.offset
                    for setting in settings { setting.apply(&scene) }
                }, settings.last?.overscroll ?? 0
            )
        }
    }

    private mutating func read(_ flag: String, _ list: String) throws {
        let values: [String] = list.split(separator: ",").map(String.init)
        switch flag {
        case "--only": only += values
        case "--appearance": axes.append(try Self.settings(values, of: \.appearance, flag: flag))
        case "--text-size": axes.append(try Self.settings(values, of: \.textSize, flag: flag))
        case "--direction": axes.append(try Self.settings(values, of: \.direction, flag: flag))
        case "--locale":
            axes.append(values.map { value in Setting(name: FilePaths.safeName(value)) { $0.locale = value } })
        case "--cross-offset":
            axes.append(
                try values.map { value in
                    let offset = try SectionOffset(parsing: value, span: nil, noun: "cross offset")
                    if case .range = offset { throw Self.problem("\(flag) takes a list, not the range '\(value)'") }
                    return Setting(name: FilePaths.safeName("cross-\(offset)")) { $0.crossOffset = offset }
                })
        case "--overscroll":
            overscrolls += try values.map { value in
                guard let points = Scalar.number(value) else { throw Self.problem("\(flag) does not take '\(value)'") }
                return points
            }
        default: throw Self.problem("there is no flag \(flag)")
        }
        if values.isEmpty { throw Self.problem("\(flag) needs a value") }
    }

    private static func settings<Value: CaseIterable & RawRepresentable<String>>(
        _ names: [String], of property: WritableKeyPath<Scene, Value>, flag: String
    ) throws -> [Setting] {
        try names.map { name in
            guard let value = Value.allCases.first(where: { $0.rawValue.lowercased() == name.lowercased() }) else {
                throw problem("\(flag) does not take '\(name)'")
            }
            return Setting(name: value.rawValue) { $0[keyPath: property] = value }
        }
    }

    private static func problem(_ message: String) -> LayoutshotError {
        LayoutshotError("usage", message, hint: "see swift run preview --help")
    }
}
