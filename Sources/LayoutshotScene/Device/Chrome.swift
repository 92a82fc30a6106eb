import LayoutshotDisplay
import LayoutshotLayout

/// The system's bars around the content. The navigation bar and the tab bar add to the safe area.
public struct Chrome: Hashable, Sendable {
    /// One button of the tab bar.
    public struct Tab: Hashable, Sendable {
        /// The label under the symbol.
        public var title: String
        /// One of `Template.symbolNames`.
        public var symbol: String?
        package var span: SourceSpan?
        /// An app's own image, in place of a symbol.
        package var picture: BarPicture?
        package var badge: String?

        /// Creates a tab.
        public init(_ title: String, symbol: String? = nil) {
            self.title = title
            self.symbol = symbol
        }
    }

    /// Whether the time, signal and battery are drawn, on devices that show them.
    public var statusBar: Bool
    /// Whether the home indicator is drawn, on devices that have one.
    public var homeIndicator: Bool
    /// The title of the navigation bar.
    public var title: String?
    /// A title in large type under the navigation bar, which scrolls away with the content.
    public var largeTitle: String?
    /// The tab bar's buttons; with none there is no bar.
    public var tabs: [Tab]
    /// The index of the tab that is tinted.
    public var selectedTab: Int
    /// The colour of the selected tab.
    public var tintColor: Color = .systemBlue
    package var span: SourceSpan?
    /// The rest of an app's navigation bar.
    package var navigation: NavigationContent = .init()
    /// Nil for the system's colours.
    package var idleTabColor: RGBA?
    package var tabBarColor: RGBA?

    /// Creates a set of bars.
    public init(
        statusBar: Bool = true, homeIndicator: Bool = true, title: String? = nil, largeTitle: String? = nil,
        tabs: [Tab] = [], selectedTab: Int = 0
    ) {
        self.statusBar = statusBar
        self.homeIndicator = homeIndicator
        self.title = title
        self.largeTitle = largeTitle
        self.tabs = tabs
        self.selectedTab = selectedTab
    }
}
