import Foundation
import LayoutshotLayout

/// How large a template and its text may be.
package enum TemplateLimit {
    package static let nodes: Int = 1000
    package static let depth: Int = 64
    package static let characters: Int = 10_000
    package static let fontPixels: CGFloat = 4096
    package static let blurPixels: CGFloat = 1024
    package static let measurements: Int = 1_000_000
}

extension Template.Property {
    /// Throws if a number is outside what the key allows.
    package func check(span: SourceSpan?) throws {
        guard let problem else { return }
        throw LayoutshotError(.invalidValue, problem, span: span)
    }

    private var problem: String? {
        switch self {
        case .width(let length), .height(let length), .minWidth(let length), .maxWidth(let length),
            .minHeight(let length), .maxHeight(let length):
            switch length {
            case .points(let amount), .percent(let amount): Self.checkLengths([amount], "a width or height")
            case .fill: nil
            }
        case .aspectRatio(let ratio): Scalar.isRatio(ratio) ? nil : "aspectRatio must be above 0 and finite"
        case .priority(let number): Self.checkLengths([abs(number)], "the size of a priority")
        case .spacing(let number): Self.checkLengths([abs(number)], "the size of a spacing")
        case .padding(let insets):
            Self.checkLengths([insets.top, insets.leading, insets.bottom, insets.trailing].map(abs), "padding")
        case .offset(let offset): Self.checkLengths([abs(offset.x), abs(offset.y)], "the size of an offset")
        case .rotation(let degrees): Self.checkLengths([abs(degrees)], "the size of a rotation")
        case .background(let fill): fill.problem
        case .cornerRadius(let corners): Self.checkLengths(corners.radii, "cornerRadius")
        case .border(let width, _): Self.checkLengths([width ?? 0], "a border's width")
        case .shadow(let radius, let offset, _):
            Self.checkLengths([radius ?? 0, abs(offset?.x ?? 0), abs(offset?.y ?? 0)], "a shadow's radius and offset")
        case .opacity(let opacity): opacity >= 0 && opacity <= 1 ? nil : "opacity must be from 0 to 1"
        case .size(let size): size > 0 && Scalar.isLength(size) ? nil : "size must be above 0 and finite"
        case .weight(let weight): (100...900).contains(weight) ? nil : "weight must be from 100 to 900"
        case .lettering(let lettering): lettering.problem
        case .lines(let count):
            (0...TemplateLimit.characters).contains(count) ? nil : "lines must be from 0 (any number) to 10,000"
        default: nil
        }
    }

    private static func checkLengths(_ lengths: [CGFloat], _ name: String) -> String? {
        lengths.allSatisfy(Scalar.isLength) ? nil : "\(name) must be from 0 to 1e9"
    }
}

extension Fill {
    package var problem: String? {
        if colors.isEmpty { return "a gradient needs at least one colour" }
        return angle.isFinite ? nil : "a gradient's angle must be finite"
    }
}
