import Foundation

public enum UIBarMetrics: Int, Sendable {
    case `default`, compact
    case defaultPrompt = 101
    case compactPrompt
}

/// What a navigation bar or a tab bar shows for one button.
@preconcurrency @MainActor
open class UIBarItem: NSObject, UIAccessibilityIdentification {
    open var title: String?
    open var image: UIImage?
    open var isEnabled: Bool = true
    open var tag: Int = 0
    open var imageInsets: UIEdgeInsets = .zero { didSet { if imageInsets != .zero { warnOfNoEffect("imageInsets") } } }
    open var largeContentSizeImage: UIImage?
    open var isAccessibilityElement: Bool = true
    open var accessibilityIdentifier: String?
    open var accessibilityLabel: String?
    open var accessibilityHint: String?
    open var accessibilityValue: String?
    open var accessibilityTraits: UIAccessibilityTraits = .button
    private var attributes: [UIControl.State: [NSAttributedString.Key: Any]] = [:]

    public override init() {}

    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
        self.attributes[state] = attributes
        if attributes?.isEmpty == false { warnOfNoEffect("setTitleTextAttributes(_:for:)") }
    }

    open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? { attributes[state] }

    func warnOfNoEffect(_ member: String) {
        Host.current.warnOfNoEffect("\(type(of: self)).\(member)", hint: "bars draw their items in the system's style")
    }
}

open class UITabBarItem: UIBarItem {
    public enum SystemItem: Int, Sendable {
        case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads
        case mostRecent, mostViewed
    }

    /// In the order of `SystemItem`.
    private static let systemLooks: [(title: String, symbol: String)] = [
        ("More", "ellipsis"), ("Favorites", "star.fill"), ("Featured", "star.fill"), ("Top Rated", "star.fill"),
        ("Recents", "clock.fill"), ("Contacts", "person.crop.circle.fill"), ("History", "clock.fill"),
        ("Bookmarks", "book.fill"), ("Search", "magnifyingglass"), ("Downloads", "square.and.arrow.down.fill"),
        ("Most Recent", "clock.fill"), ("Most Viewed", "list.bullet"),
    ]

    open var selectedImage: UIImage?
    open var badgeValue: String?
    open var badgeColor: UIColor?

    public convenience init(title: String?, image: UIImage?, tag: Int) {
        self.init()
        self.title = title
        self.image = image
        self.tag = tag
    }

    public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
        self.init(title: title, image: image, tag: 0)
        self.selectedImage = selectedImage
    }

    public convenience init(tabBarSystemItem systemItem: SystemItem, tag: Int) {
        let (title, symbol) = Self.systemLooks[systemItem.rawValue]
        self.init(title: title, image: .system(symbol), tag: tag)
    }
}
