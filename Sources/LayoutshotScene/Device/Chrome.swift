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
        /// The text of a red badge, such as a count.
        public var badge: String?
        package var span: SourceSpan?
        /// An app's own image, in place of a symbol.
        package var picture: BarPicture?

        /// Creates a tab.
        public init(_ title: String, symbol: String? = nil) {
            self.title = title
            self.symbol = symbol
        }

        /// Creates a tab with a badge.
        public init(_ title: String, symbol: String? = nil, badge: String) {
            self.init(title, symbol: symbol)
            self.badge = badge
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
    /// The colour of the selected tab and of buttons. The default follows the scene's.
    public var tintColor: Color = .tintColor
    /// The title of a back button; empty for the chevron alone, which is all that iOS 26 shows. Nil for no button.
    public var back: String?
    /// The navigation bar's buttons after the back button, in reading order.
    public var leadingButtons: [Button] = []
    /// Its buttons at the other end, in reading order.
    public var trailingButtons: [Button] = []
    /// What lies between the bars and the content that is under them.
    ///
    /// Until it is set it is opaque, or the regular material with ``contentUnderBars``, so that no slab covers a hero.
    public var backing: Backing {
        get { ownBacking ?? (contentUnderBars ? .material(.regular) : .opaque) }
        set { ownBacking = newValue }
    }
    private var ownBacking: Backing?
    /// The colour of the status bar and the navigation bar until their backing appears.
    public var foreground: Foreground = .auto
    /// Whether the content starts at the top of the screen, as a hero photo does, rather than below the bars.
    public var contentUnderBars: Bool = false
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

    /// The text of a search field under the title; nil for no field.
    public var search: String? {
        get { navigation.searchText }
        set { navigation.searchText = newValue }
    }

    /// Whether the search field closes as the content scrolls.
    public var hidesSearchWhenScrolling: Bool {
        get { navigation.hidesSearchWhenScrolling }
        set { navigation.hidesSearchWhenScrolling = newValue }
    }

    var hasNavigationBar: Bool {
        (title ?? largeTitle ?? back ?? search) != nil || !(leadingButtons + trailingButtons).isEmpty
    }
}
