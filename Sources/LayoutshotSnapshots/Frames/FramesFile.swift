import Foundation
import LayoutshotLayout

/// The text half of a reference: where it came from, a blank line, then one sorted line for each element.
///
/// An animation has a `frame N` block for each frame, with only the lines that changed since the frame before.
/// Version 2 adds a last block, the details.
package struct FramesFile: Hashable, Sendable {
    package static let version: Int = 2
    static let signature: String = "layoutshot frames "

    package var origin: Origin
    /// One for a still.
    package var screens: [ScreenRecord]
    package var isAnimation: Bool
    /// Nil in version 1, and in what `layoutshot frames` prints.
    package var details: ScreenDetails?

    package init(
        origin: Origin = Origin(), screens: [ScreenRecord], isAnimation: Bool = false, details: ScreenDetails? = nil
    ) {
        self.details = details
        self.origin = origin
        self.screens = screens
        self.isAnimation = isAnimation
    }

    package var text: String { header + "\n" + body }

    /// Whether `file` has exactly `body`, or as much of it as version 1 holds, which spares parsing it.
    package static func file(_ file: Data, hasBody body: String) -> Bool {
        guard let gap = file.range(of: Data("\n\n".utf8)) else { return false }
        var wanted = Data(body.utf8)
        if file.starts(with: "\(signature)1\n".utf8) {
            if let start = wanted.range(of: Data("\n\n\(ScreenDetails.heading)\n".utf8))?.lowerBound {
                wanted = wanted[..<start] + Data("\nend\n".utf8)
            }
        } else if !file.starts(with: "\(signature)\(version)\n".utf8) {
            return false
        }
        return file[gap.upperBound...] == wanted
    }

    private var header: String {
        var lines: [String] = [Self.signature + String(Self.version)]
        switch origin.source {
        case .scene(let path): lines.append("scene \(Words.escape(path))")
        case .swift(let file): lines.append("swift \(Words.escape(file))")
        case nil: break
        }
        lines += origin.dependencies.map { "\($0.kind.rawValue) \(Words.escape($0.name)) \(Words.escape($0.version))" }
        return lines.joined(separator: "\n") + "\n"
    }

    /// All but where it came from.
    package var body: String {
        var lines: [String] = []
        var known: Set<String> = []
        var previous: [ElementRecord] = []
        for (number, screen) in screens.enumerated() {
            if isAnimation { lines.append("frame \(number)") }
            let all: [String] = Self.lines(of: screen)
            lines += all.filter { !known.contains($0) }
            let kept = Set<ElementRecord.Key>(screen.elements.map(\.key))
            lines += previous.filter { !kept.contains($0.key) }.map { "gone \(Self.name(of: $0.key))" }
            known = Set(all)
            previous = screen.elements
        }
        if let details { lines += ["", ScreenDetails.heading] + details.lines }
        // A file that was cut short would otherwise look like a screen with fewer elements.
        return lines.joined(separator: "\n") + "\nend\n"
    }

    private static func lines(of screen: ScreenRecord) -> [String] {
        let general: [String] = [
            "viewport \(numbers(screen.size.width, screen.size.height, screen.scale))",
            "content \(numbers(screen.contentSize.width, screen.contentSize.height))",
            "offset \(numbers(screen.offset, screen.contentOffset.x, screen.contentOffset.y))",
        ]
        return general + (screen.pixels.map { ["pixels \($0)"] } ?? []) + screen.elements.map(line)
    }

    private static func line(of element: ElementRecord) -> String {
        let frame: CGRect = element.frame
        let seen: CGSize = element.seenSize
        var line: String =
            "\(name(of: element.key)) at \(numbers(frame.minX, frame.minY)) size \(numbers(frame.width, frame.height))"
        if abs(element.shift.x) + abs(element.shift.y) >= 0.0005 {
            line += " shift \(numbers(element.shift.x, element.shift.y))"
        }
        if abs(seen.width - frame.width) + abs(seen.height - frame.height) >= 0.0005 {
            line += " seen \(numbers(seen.width, seen.height))"
        }
        if element.zIndex != 0 { line += " z \(element.zIndex)" }
        if element.alpha != 1 { line += " alpha \(element.alpha.text)" }
        if !element.transform.isEmpty {
            line += element.transform.count == 6 ? " transform " : " transform3D "
            line += element.transform.map { $0.text(decimals: 6) }.joined(separator: " ")
        }
        if element.isPinned { line += " pinned" }
        return line + (element.look.map { " look \($0)" } ?? "")
    }

    static func name(of key: ElementRecord.Key, escaping escape: (String) -> String = Words.escape) -> String {
        let kind: String = key.id.category == .cell ? "" : " " + escape(key.id.kind)
        return "\(key.id.category.rawValue)\(kind) \(key.id.section).\(key.id.item)"
            + (key.copy > 0 ? ".\(key.copy)" : "")
    }

    private static func numbers(_ values: CGFloat...) -> String { values.map(\.text).joined(separator: " ") }
}
