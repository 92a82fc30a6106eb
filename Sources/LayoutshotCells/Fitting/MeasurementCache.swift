import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Measures text and images for one scene, remembers the answers, and gives failures their place.
package final class MeasurementCache {
    private struct TextKey: Hashable {
        let text: TextBlock
        let width: CGFloat
    }

    let symbols: SymbolFolder
    private let text: any TextMeasurer
    private let images: any ImageMeasurer
    private let log: DiagnosticLog
    private var answers: RecentValues<TextKey, TextMetrics> = .init(capacity: 20_000)
    private var count: Int = 0
    private var ratios: [ImageName: CGFloat] = [:]
    private var faces: [[String]: [FontFace]] = [:]
    private var reported: Set<String> = []

    package init(
        text: any TextMeasurer, images: any ImageMeasurer, symbols: SymbolFolder = SymbolFolder(), log: DiagnosticLog
    ) {
        self.symbols = symbols
        self.text = text
        self.images = images
        self.log = log
    }

    package func measure(_ block: TextBlock, width: CGFloat, span: SourceSpan?) throws -> TextMetrics {
        let key = TextKey(text: block, width: width)
        if let known = answers.value(for: key) { return known }
        count += 1
        guard count <= TemplateLimit.measurements else {
            throw LayoutshotError(
                .limit,
                "the scene needs more than the limit of \(TemplateLimit.measurements) distinct text measurements",
                hint: "give the cells a fixed size or a preferredHeight, or stay nearer the top", span: span)
        }
        // The hair keeps rounding errors in a width from cutting text that was measured to fit it.
        let metrics: TextMetrics = try placing(at: span) { try text.measure(block, width: width + Fitter.hair) }
        if let problem = metrics.problem { report(problem, span: span) }
        answers.store(metrics, for: key)
        return metrics
    }

    /// In pixels; in points for a vector image.
    package func size(of image: ImageName, span: SourceSpan?) throws -> CGSize {
        try placing(at: span) { try images.size(of: image) }
    }

    /// Width over height.
    package func aspectRatio(of image: ImageName, span: SourceSpan?) throws -> CGFloat {
        if let known = ratios[image] { return known }
        let size: CGSize = try size(of: image, span: span)
        let ratio: CGFloat = max(size.width, 0.01) / max(size.height, 0.01)
        ratios[image] = ratio
        return ratio
    }

    /// The fonts in these files, then the scene's own.
    package func faces(inFiles paths: [String]) throws -> [FontFace] {
        if let known = faces[paths] { return known }
        let found: [FontFace] = try placing(at: nil) { try text.faces(inFiles: paths) }
        faces[paths] = found
        return found
    }

    /// Once for each missing font, not for each text that needs it.
    private func report(_ problem: FontProblem, span: SourceSpan?) {
        func warn(once key: String, _ rule: DiagnosticRule, _ message: String, hint: @autoclosure () -> String) {
            guard reported.insert("\(rule.name) \(key)").inserted else { return }
            log.add(Diagnostic(.warning, rule, message, hint: hint(), span: span))
        }
        switch problem {
        case .missingGlyphs(let characters, let package):
            let start: String = package.map { "install \($0), or add" } ?? "add"
            warn(
                once: package ?? "", .missingGlyph, "no font can draw '\(characters)'",
                hint: "\(start) a font that has them to the scene's fonts")
        case .unknownFamily(let family, let available):
            func start() -> String {
                Suggestion.hint(for: family, among: available).map {
                    $0.hasSuffix("?") ? "\($0) Or add" : "\($0), or add"
                } ?? "add"
            }
            warn(
                once: family, .unknownFont, "there is no font family '\(family)', so the default stands in",
                hint: "\(start()) its file to the scene's fonts")
        case .missingWeight(let family, let weight, let nearest):
            warn(
                once: "\(weight) \(family)", .missingWeight,
                "the font family '\(family)' has no weight near \(weight), so \(nearest) stands in",
                hint: "add the file of that weight to the scene's fonts")
        case .undrawableColorFont(let path):
            warn(
                once: path, .undrawableFont,
                "this Cairo cannot draw the colour font '\(path)', so its glyphs are blank",
                hint: "use one made of bitmaps, such as that of fonts-noto-color-emoji, or Cairo 1.18")
        case .unpinnedFamily(let family):
            warn(
                once: family, .unpinnedFont, "the font family '\(family)' is not pinned, so another machine may differ",
                hint: "run 'layoutshot pin' to add it")
        }
    }

    private func placing<Value>(at span: SourceSpan?, _ work: () throws -> Value) throws -> Value {
        do {
            return try work()
        } catch let error as DrawingError {
            throw LayoutshotError(
                .drawing, error.message, hint: error.hint, span: span,
                cause: error.isEnvironmental ? .environment : .input)
        } catch let error as LayoutshotError {
            throw error.placed(at: span)
        }
    }
}

extension DiagnosticRule {
    package static let missingWeight: Self = .init("missing-weight")
    package static let undrawableFont: Self = .init("undrawable-font")
    package static let unpinnedFont: Self = .init("unpinned-font")
}
