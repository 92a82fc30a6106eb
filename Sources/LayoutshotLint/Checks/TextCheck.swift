import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// `text-truncated` and `missing-glyph`: each element's texts as they are drawn.
struct TextCheck: Check {
    /// How the cause starts when text lacks height, not width.
    static let tooLow: String = "height"
    private static let quotedLength: Int = 60

    /// What chooses an element's template.
    private struct Source: Hashable {
        let section: Int
        let kind: String
        let template: String?
    }

    private var placeholders: Set<Source> = []
    /// Those of the last sample, which the next may show again.
    private var seen: Set<ElementID> = []

    mutating func inspect(_ sample: Sample, in lint: LintContext) throws {
        for element in sample.elements where !seen.contains(element.id) {
            let source = Source(
                section: element.id.section, kind: element.id.kind,
                template: element.template ?? lint.laidOut.record(of: element).cell)
            guard !placeholders.contains(source) else { continue }
            let look: ElementLook = try lint.laidOut.look(of: element)
            if look.isPlaceholder { placeholders.insert(source) }
            for (number, text) in look.texts.enumerated() where !look.isPlaceholder {
                for fault in Self.faults(of: text, inHeight: element.frame.height, of: .element) {
                    let corner: CGPoint = element.box(scrolling: lint.axis).origin
                    var box: CGRect = text.frame
                    if lint.view.direction == .rightToLeft { box.origin.x = element.frame.width - box.maxX }
                    try lint.add(
                        Observation(
                            rule: fault.rule,
                            cause: fault.cause + (text.span == nil ? " \(element.id.kind) \(number)" : ""),
                            section: element.id.section < 0 ? nil : element.id.section,
                            message: "\(Self.quote(text.string)) in \(lint.name(element)) \(fault.message)",
                            hint: fault.hint, span: text.span, position: sample.position, marks: [box.moved(by: corner)]
                        ))
                }
            }
        }
        seen = Set(sample.elements.map(\.id))
    }

    static func inspectOverlays(on screen: Screen, in lint: LintContext) throws {
        for overlay in try lint.laidOut.overlays(on: screen) {
            for (number, text) in overlay.look.texts.enumerated() {
                var box: CGRect = text.frame.moved(by: overlay.room.origin)
                if lint.view.direction == .rightToLeft { box.origin.x = screen.size.width - box.maxX }
                for fault in faults(of: text, inHeight: overlay.room.height, of: .overlay) {
                    try lint.add(
                        Observation(
                            rule: fault.rule, cause: "\(fault.cause) \(overlay.name) \(number)", section: nil,
                            message: "\(quote(text.string)) in \(overlay.name) \(fault.message)", hint: fault.hint,
                            span: text.span, position: screen.position, marks: [box.moved(by: screen.contentOffset)]))
                }
            }
        }
    }

    static func inspectBars(on screen: Screen, in lint: LintContext) throws {
        for text in try lint.laidOut.cutBarTexts() {
            var box: CGRect = text.frame
            if lint.view.direction == .rightToLeft { box.origin.x = screen.size.width - box.maxX }
            try lint.add(
                Observation(
                    rule: .textTruncated, cause: "\(text.place) \(text.string)", section: nil,
                    message: "\(quote(text.string)) in \(text.place) is cut short at \(box.width.text(decimals: 1)) pt",
                    hint: "shorten the translation", span: text.span, position: screen.position,
                    marks: [box.moved(by: screen.contentOffset)]))
        }
    }

    /// What a text lies in, which decides how to give it more room.
    enum Holder { case element, overlay, view }

    typealias Fault = (rule: LintRule, cause: String, message: String, hint: String)

    static func faults(of text: TextReport, inHeight room: CGFloat, of holder: Holder) -> [Fault] {
        var faults: [Fault] = []
        if case .missingGlyphs(let characters, let package) = text.problem {
            let hint: String =
                (package.map { "install \($0), or add" } ?? "add") + " a font that has them to the scene's fonts"
            faults.append(
                (.missingGlyph, package ?? "", "has characters that no font can draw: \(Self.quote(characters))", hint))
        }
        let lines: String = "\(text.lineCount.counting("line")) of \(text.frame.width.text(decimals: 1)) pt"
        let height: String = holder == .overlay ? "its box" : "a height of \(room.text)"
        let taller: String =
            holder == .element ? "make the element's height estimated, or larger" : "give it more height"
        // A line's box is taller than its letters, so a little of it may stick out unseen.
        let excess: CGFloat = max(-text.frame.minY, text.frame.maxY - room)
        if text.isTruncated, text.lostLines {
            faults.append(
                (
                    .textTruncated, Self.tooLow,
                    "is cut short after \(lines), as \(height) has room for no more", taller
                ))
        } else if text.isTruncated {
            faults.append(
                (
                    .textTruncated, "width", "is cut short after \(lines)",
                    "allow more lines (\(holder == .view ? "numberOfLines =" : "lines:") 0 is any number), or give it more width"
                ))
        } else if excess > text.frame.height / CGFloat(max(1, text.lineCount)) / 5 {
            let message: String =
                "needs a height of \(text.frame.height.text) and reaches \(excess.text) pt outside \(height)"
            faults.append((.textTruncated, Self.tooLow, message, taller))
        }
        return faults
    }

    static func quote(_ text: String) -> String {
        let start: Substring = text.prefix(quotedLength).prefix { !$0.isNewline }
        // A symbol among styled runs has no character to show.
        return "'\(start.filter { $0 != "\u{FFFC}" })\(start.endIndex < text.endIndex ? "…" : "")'"
    }
}
