import Foundation
import LayoutshotLayout

/// One or more positions of a section that scrolls sideways, or of all content across the layout's axis, as the
/// distance scrolled from rest. A number is points.
public enum SectionOffset: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// Points from rest.
    case points(CGFloat)
    /// As far as the section scrolls.
    case end
    /// Where the section comes to rest on a page, counted from 0.
    case page(Int)
    /// Every `step` points from `from` to `to`, which is included. A nil end is as far as the section scrolls.
    case range(from: CGFloat?, to: CGFloat?, step: CGFloat)

    /// Creates an offset in points.
    public init(integerLiteral value: Int) { self = .points(CGFloat(value)) }
    /// Creates an offset in points.
    public init(floatLiteral value: Double) { self = .points(CGFloat(value)) }

    /// Reads `120`, `end`, `page:N` or `START:END:STEP`.
    public init(parsing text: String) throws {
        try self.init(parsing: text, span: nil)
    }

    package init(parsing text: String, span: SourceSpan?, noun: String = "section offset") throws {
        if text.hasPrefix("page:"), let page = Int(text.dropFirst("page:".count)), page >= 0 {
            self = .page(page)
            return
        }
        switch try? Offset(parsing: text.replacingOccurrences(of: "end", with: "bottom")) {
        case .points(let points): self = .points(points)
        case .top: self = .points(0)
        case .bottom: self = .end
        case .range(let start, let end, let step):
            self = .range(from: Self.points(start), to: Self.points(end), step: step)
        default:
            throw LayoutshotError(
                .invalidOffset, "'\(text)' is not a \(noun)",
                hint: "write points, end, page:N counted from 0, or START:END:STEP with a step above 0", span: span)
        }
    }

    /// Reads `ID=X`, as on the command line.
    package static func assignment(parsing text: String) throws -> (section: String, offset: SectionOffset) {
        guard let sign = text.lastIndex(of: "="), sign != text.startIndex else {
            throw LayoutshotError(
                .invalidOffset, "'\(text)' does not name a section", hint: "write ID=X, such as featured=page:1")
        }
        return (String(text[..<sign]), try SectionOffset(parsing: String(text[sign...].dropFirst())))
    }

    private static func points(_ end: Offset) -> CGFloat? {
        if case .points(let points) = end { points } else { end == .top ? 0 : nil }
    }
}

extension SectionOffset: CustomStringConvertible {
    /// The offset as it is written in a scene file.
    public var description: String {
        switch self {
        case .points(let points): Scalar.text(points)
        case .end: "end"
        case .page(let page): "page:\(page)"
        case .range(let start, let end, let step):
            [start, end, step].map { $0.map(Scalar.text) ?? "end" }.joined(separator: ":")
        }
    }
}
