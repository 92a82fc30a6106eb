import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A translation that ends in an ellipsis in one of the bars.
package struct CutBarText {
    /// Such as "the tab bar".
    package let place: String
    package let string: String
    /// The room that it has, on the screen at rest.
    package let frame: CGRect
    package let span: SourceSpan?
}

extension LaidOutScene {
    /// The texts that translation has made too long for the bars. A title that is cut as it was written is left alone:
    /// its author has seen it, and iOS cuts long titles too.
    package func cutBarTexts() throws -> [CutBarText] {
        guard let chrome, hostedPage == nil else { return [] }
        let translated: Set<String> = Set(chrome.texts).subtracting(scene.chrome?.texts ?? [])
        guard !translated.isEmpty else { return [] }
        let painter = try ChromePainter(chrome: chrome, laidOut: self)
        let parts: [(isShown: Bool, place: String, paint: () throws -> [Command])] = [
            (bars.navigationHeight > 0, "the navigation bar", { try painter.title() + painter.buttons() }),
            (bars.largeTitleHeight > 0, "the large title", painter.largeTitle),
            (bars.searchHeight > 0, "the search field", painter.searchField),
            (bars.tabHeight > 0, "the tab bar", painter.tabBar),
        ]
        var cut: [CutBarText] = []
        for part in parts where part.isShown {
            for case .text(let block, _, let box) in try part.paint() where translated.contains(block.string) {
                guard try measurements.measure(block, width: box.width, span: chrome.span).isTruncated else { continue }
                cut.append(CutBarText(place: part.place, string: block.string, frame: box, span: chrome.span))
            }
        }
        return cut
    }
}
