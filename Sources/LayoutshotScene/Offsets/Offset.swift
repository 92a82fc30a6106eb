import Foundation
import LayoutshotLayout

/// One or more scroll positions, as the distance scrolled from rest. A number is points.
public indirect enum Offset: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// Points from rest, whatever the safe area.
    case points(CGFloat)
    /// At rest.
    case top
    /// As far as the content scrolls.
    case bottom
    /// Every screenful, ending at `bottom`.
    case pages
    /// An item just below any pinned header, with its row scrolled to it. Each part is an id, or else an index.
    case item(section: String, item: String)
    /// Every `step` points from one position to another, which is included.
    case range(from: Offset, to: Offset, step: CGFloat)

    /// Creates an offset in points.
    public init(integerLiteral value: Int) { self = .points(CGFloat(value)) }
    /// Creates an offset in points.
    public init(floatLiteral value: Double) { self = .points(CGFloat(value)) }

    /// Reads `400`, `top`, `bottom`, `pages`, `START:END:STEP` or `item:SECTION.ITEM`.
    public init(parsing text: String) throws {
        try self.init(parsing: text, span: nil)
    }

    package init(parsing text: String, span: SourceSpan?) throws {
        guard let offset = Self.read(text.trimmingCharacters(in: .whitespaces)) else {
            let near: String? = Suggestion.nearest(to: text, among: ["top", "bottom", "pages"])
            throw LayoutshotError(
                .invalidOffset, "'\(text)' is not an offset",
                hint: near.map { "did you mean '\($0)'?" }
                    ?? "write points, top, bottom, pages, item:SECTION.ITEM, or START:END:STEP with a step above 0",
                span: span)
        }
        self = offset
    }

    /// Reads offsets with commas between them.
    package static func list(parsing text: String, span: SourceSpan? = nil) throws -> [Offset] {
        try text.split(separator: ",", omittingEmptySubsequences: false).map {
            try Offset(parsing: String($0), span: span)
        }
    }

    /// Whether it always means exactly one position.
    package var isSingle: Bool {
        switch self {
        case .pages, .range: false
        default: true
        }
    }

    private static func read(_ text: String) -> Offset? {
        if text == "pages" { return .pages }
        if text.hasPrefix("item:") {
            let path: Substring = text.dropFirst("item:".count)
            guard let dot = path.lastIndex(of: "."), dot != path.startIndex, path.last != "." else { return nil }
            return .item(section: String(path[..<dot]), item: String(path[dot...].dropFirst()))
        }
        let parts: [Substring] = text.split(separator: ":", omittingEmptySubsequences: false)
        if parts.count == 1 { return readEnd(parts[0]) }
        guard parts.count == 3, let start = readEnd(parts[0]), let end = readEnd(parts[1]),
            let step = Scalar.number(parts[2]), step > 0
        else { return nil }
        return .range(from: start, to: end, step: step)
    }

    private static func readEnd(_ text: Substring) -> Offset? {
        text == "top" ? .top : text == "bottom" ? .bottom : Scalar.number(text).map(Offset.points)
    }
}

extension Offset: CustomStringConvertible {
    /// The offset as it is written in a scene file.
    public var description: String {
        switch self {
        case .points(let points): Scalar.text(points)
        case .top: "top"
        case .bottom: "bottom"
        case .pages: "pages"
        case .item(let section, let item): "item:\(section).\(item)"
        case .range(let start, let end, let step): "\(start):\(end):\(Scalar.text(step))"
        }
    }
}
