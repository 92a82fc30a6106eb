/// Something that apps use and that does not run here.
package struct Refusal: Hashable, Sendable {
    package enum Feature: CaseIterable, Sendable {
        case swiftUI, combine, storyboards, tableViews, networking, appKitViews

        /// As it follows "uses".
        package var name: String {
            switch self {
            case .swiftUI: "SwiftUI"
            case .combine: "Combine"
            case .storyboards: "a storyboard"
            case .tableViews: "a table view"
            case .networking: "networking"
            case .appKitViews: "AppKit's views"
            }
        }

        package var hint: String {
            switch self {
            case .swiftUI: "show the screen's UIKit cells with a data source of your own, in Scenes.swift"
            case .combine: "give the cells their values directly, from a data source of your own in Scenes.swift"
            case .storyboards: "make the controller in code, as in --screen 'Feed(collectionViewLayout: FeedLayout())'"
            case .tableViews: "only collection views are drawn; a list layout looks like a table"
            case .networking:
                "leave that file out, and declare a stand-in that returns fixtures, such as UIImage(remote:), in StandIns.swift"
            case .appKitViews:
                "on the Mac only layouts run, and templates draw the items; "
                    + "make each layout in a function or a class of its own, outside any controller"
            }
        }

        /// The feature that the name of a type belongs to, in a file that imports `imports`.
        init?(type name: String, imports: Set<String>) {
            if name.hasPrefix("UITableView") {
                self = .tableViews
            } else if name.hasPrefix("UIStoryboard") {
                self = .storyboards
            } else if name.hasPrefix("URLSession") || Self.networkingTypes.contains(name) {
                self = .networking
            } else if name.hasPrefix("UIHosting") || (imports.contains("SwiftUI") && Self.swiftUITypes.contains(name)) {
                self = .swiftUI
            } else if Self.combineTypes.contains(name)
                || (!imports.isDisjoint(with: ["Combine", "SwiftUI"]) && Self.plainCombineTypes.contains(name))
            {
                self = .combine
            } else if !imports.isDisjoint(with: SourceFile.macModules), Self.isAppKitView(name) {
                self = .appKitViews
            } else {
                return nil
            }
        }

        /// Views, controllers, and what only they use.
        private static func isAppKitView(_ name: String) -> Bool {
            appKitTypes.contains(name) || appKitFamilies.contains(where: name.hasPrefix)
        }

        private static let appKitTypes: Set<String> = [
            "NSApp", "NSBox", "NSControl", "NSEvent", "NSResponder", "NSShadow", "NSCursor", "NSScreen", "NSPanel",
            "NSAlert", "NSSlider", "NSSwitch", "NSBezierPath", "NSAppearance", "NSWorkspace",
        ]
        private static let appKitFamilies: [String] = [
            "NSView", "NSWindow", "NSApplication", "NSNib", "NSStoryboard", "NSCollectionViewItem",
            "NSCollectionViewElement", "NSCollectionViewSectionHeaderView", "NSCollectionViewDiffableDataSource",
            "NSUserInterfaceItem", "NSTextField", "NSTextView", "NSSearchField", "NSImage", "NSButton", "NSPopUpButton",
            "NSStackView", "NSSplitView", "NSTabView", "NSTable", "NSOutlineView", "NSVisualEffectView", "NSHosting",
            "NSMenu", "NSToolbar", "NSColor", "NSFont", "NSDragging", "NSPasteboard", "NSProgressIndicator",
            "NSSegmentedControl",
        ]
        static let combineMethods: Set<String> = ["sink", "eraseToAnyPublisher", "objectWillChange"]
        private static let networkingTypes: Set<String> = [
            "URLRequest", "URLResponse", "HTTPURLResponse", "URLCache", "URLProtocol", "URLCredential", "HTTPCookie",
            "HTTPCookieStorage", "URLAuthenticationChallenge", "NSURLConnection", "NWPathMonitor", "NWConnection",
        ]
        private static let combineTypes: Set<String> = [
            "AnyCancellable", "AnyPublisher", "PassthroughSubject", "CurrentValueSubject", "ObservableObject",
            "Published",
        ]
        /// Names that another module might have too.
        private static let plainCombineTypes: Set<String> = [
            "Cancellable", "Publisher", "Publishers", "Subscriber", "Subscribers", "Just", "Future",
        ]
        private static let swiftUITypes: Set<String> = [
            "SwiftUI", "View", "AnyView", "App", "PreviewProvider", "UIViewRepresentable",
            "UIViewControllerRepresentable",
            "ViewModifier", "ViewBuilder", "ButtonStyle", "Shape", "ShapeStyle", "Color", "Font", "Text", "Image",
            "Binding",
            "State", "StateObject", "ObservedObject", "Environment", "EnvironmentObject", "EnvironmentKey",
            "EnvironmentValues", "PreferenceKey", "AppStorage", "LocalizedStringKey", "EdgeInsets", "Animation",
            "LinearGradient", "Gradient", "ColorScheme", "DynamicTypeSize", "VStack", "HStack", "ZStack",
            "withAnimation",
        ]
    }

    package let feature: Feature
    /// The name that gave it away, and its place, as in `UITableView at Settings.swift:12`.
    package let evidence: String

    /// What is wrong, after the name of the code that it stops.
    package var reason: String { "uses \(feature.name) (\(evidence)), which does not run here" }
}
