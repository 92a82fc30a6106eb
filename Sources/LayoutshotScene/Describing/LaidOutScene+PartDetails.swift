import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension LaidOutScene {
    /// The background, an app's other views, the overlays and the bars, back to front.
    func partDetails(on screen: Screen) throws -> [ScreenDetails.Part] {
        let colors: String = try backgroundColors().map(\.words).joined(separator: " to ")
        var parts: [ScreenDetails.Part] = [
            ScreenDetails.Part(name: "the background", frame: nil, views: [Self.record("page", ["color": colors])])
        ]
        if let views = try hostedPage?.views(), !views.isEmpty {
            parts.append(ScreenDetails.Part(name: "the screen", frame: nil, views: ScreenDetails.shortened(views)))
        }
        let placed: [PlacedOverlay] = try overlays(on: screen)
        for part in try fixedParts(on: screen) {
            guard let number = placed.firstIndex(where: { $0.name == part.name }) else {
                parts.append(
                    ScreenDetails.Part(name: "the " + part.name, frame: part.frame, views: try views(ofBar: part.name)))
                continue
            }
            let nodes: [ViewRecord] = try overlayRenderer.nodes(
                of: scene.overlays[number].placed, number: number, size: placed[number].room.size)
            parts.append(ScreenDetails.Part(name: part.name, frame: part.frame, views: ScreenDetails.shortened(nodes)))
        }
        return parts
    }

    private func views(ofBar name: String) throws -> [ViewRecord] {
        guard let chrome else { return [] }
        var own: [String: String?] = ["foreground": chrome.foreground == .auto ? nil : "\(chrome.foreground)"]
        if case .material(let kind) = chrome.backing {
            own["material"] = "\(kind)"
        } else {
            own["material"] = "\(chrome.backing)"
        }
        let tint: String? = try scene.theme.resolve(chrome.tintColor)?.words
        switch name {
        case "navigation bar":
            let content: NavigationContent = chrome.navigation
            own["title"] = chrome.title?.quoted()
            own["largeTitle"] = chrome.largeTitle?.quoted()
            own["search"] = chrome.search?.quoted()
            own["back"] = chrome.back?.quoted()
            own["leadingButtons"] = Self.words(for: chrome.leadingButtons, content.leading)
            own["trailingButtons"] = Self.words(for: chrome.trailingButtons, content.trailing)
            own["color"] = (content.restingColor ?? content.scrolledColor)?.words
            own["tintColor"] =
                ["back", "leadingButtons", "trailingButtons"].contains { own[$0] ?? nil != nil } ? tint : nil
            return [Self.record("bar", own)]
        case "tab bar":
            own["selectedTab"] = String(chrome.selectedTab)
            own["color"] = chrome.tabBarColor?.words
            own["tintColor"] = tint
            let tabs: [ViewRecord] = chrome.tabs.map { tab in
                Self.record("tab", ["symbol": tab.symbol?.quoted(), "badge": tab.badge?.quoted()], text: tab.title)
            }
            return [Self.record("bar", own)] + tabs
        default: return []
        }
    }

    /// A bar, or with a text one of its tabs.
    private static func record(_ kind: String, _ properties: [String: String?], text: String? = nil) -> ViewRecord {
        ViewRecord(
            name: kind, className: kind, frame: .zero, text: text, depth: text == nil ? 0 : 1,
            properties: properties.compactMapValues(\.self))
    }

    /// A scene's buttons, then an app's.
    private static func words(for buttons: [Chrome.Button], _ hosted: [BarButton]) -> String? {
        let names: [String] =
            buttons.map { ($0.symbol ?? $0.title).quoted() }
            + hosted.compactMap { button in
                switch button.content {
                case .title(let text), .symbol(let text), .back(let text): text.quoted()
                case .picture: "a picture"
                case .space: nil
                }
            }
        return names.isEmpty ? nil : names.joined(separator: ", ")
    }
}
