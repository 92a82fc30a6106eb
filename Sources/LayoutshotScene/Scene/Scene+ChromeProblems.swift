import Foundation
import LayoutshotLayout

extension Scene {
    /// The most overlays in a scene, and the most buttons at one end of the navigation bar.
    private static let overlayLimit: Int = 100
    private static let buttonLimit: Int = 8

    var chromeProblems: [Diagnostic] {
        guard let chrome else { return [] }
        var found: [Diagnostic] = []
        if !(0..<max(1, chrome.tabs.count)).contains(chrome.selectedTab) {
            found.append(
                Diagnostic(
                    .error, .invalidValue, "there is no tab \(chrome.selectedTab) to select",
                    hint: "tabs are counted from 0, and there are \(chrome.tabs.count)", span: chrome.span))
        }
        let counts: [(name: String, count: Int, limit: Int)] = [
            ("tabs", chrome.tabs.count, Bars.tabLimit),
            ("leadingButtons", chrome.leadingButtons.count, Self.buttonLimit),
            ("trailingButtons", chrome.trailingButtons.count, Self.buttonLimit),
        ]
        for (name, count, limit) in counts where count > limit {
            found.append(
                Diagnostic(.error, .limit, "there are more \(name) than the limit of \(limit)", span: chrome.span))
        }
        let buttons: [Chrome.Button] = chrome.leadingButtons + chrome.trailingButtons
        for case (let name?, let span) in chrome.tabs.map({ ($0.symbol, $0.span) })
            + buttons.map({ ($0.symbol, $0.span) })
        {
            found += Diagnostic.thrown { try ownSymbols.check(name, span: span ?? chrome.span) }
        }
        let texts: [String?] = [chrome.title, chrome.largeTitle, chrome.back, chrome.search] + chrome.tabs.map(\.badge)
        for text in texts.compactMap(\.self) + chrome.tabs.map(\.title) + buttons.map(\.title) {
            found += Diagnostic.thrown { try TemplateLimit.check(text, span: chrome.span) }
        }
        return found
    }

    var overlayProblems: [Diagnostic] {
        guard overlays.count > Self.overlayLimit else { return [] }
        return [
            Diagnostic(.error, .limit, "there are more overlays than the limit of \(Self.overlayLimit)", span: span)
        ]
    }

    /// Only the built-in layouts that scroll vertically can start under the bars.
    func underlapProblem(scrolling axis: Axis) -> Diagnostic? {
        guard let chrome, chrome.contentUnderBars else { return nil }
        let isCustom: Bool = if case .custom = layout { true } else { false }
        guard isCustom || axis == .horizontal else { return nil }
        return Diagnostic(
            .warning, .noEffect,
            "contentUnderBars has no effect on a layout \(isCustom ? "of your own" : "that scrolls sideways")",
            hint: "give the scene a negative contentInset at the top", span: chrome.span)
    }
}
