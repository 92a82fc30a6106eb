import Foundation

/// A button of a navigation bar or a toolbar.
open class UIBarButtonItem: UIBarItem {
    public enum Style: Int, Sendable {
        case plain
        case done = 2

        public static var prominent: Style { .done }
    }

    public enum SystemItem: Int, Sendable {
        case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks
        case search, refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo
        case close = 24
    }

    /// What the item shows.
    enum Look {
        case title(String)
        case image(UIImage)
        case view(UIView)
        case fixedSpace(CGFloat)
        case flexibleSpace
    }

    private static let symbols: [SystemItem: String] = [
        .add: "plus", .compose: "square.and.pencil", .reply: "arrowshape.turn.up.left", .action: "square.and.arrow.up",
        .organize: "folder", .bookmarks: "book", .search: "magnifyingglass", .refresh: "arrow.clockwise",
        .stop: "xmark", .camera: "camera", .trash: "trash", .play: "play.fill", .pause: "pause.fill",
        .rewind: "backward.fill", .fastForward: "forward.fill", .close: "xmark",
    ]
    /// Items that were words before iOS 26.
    private static let newerSymbols: [SystemItem: String] = [
        .done: "checkmark", .cancel: "xmark", .undo: "arrow.uturn.backward", .redo: "arrow.uturn.forward",
    ]

    open var style: Style = .plain
    open var customView: UIView?
    open var tintColor: UIColor?
    open var width: CGFloat = 0
    open var isHidden: Bool = false
    open var isSelected: Bool = false
    open var menu: UIMenu?
    open var action: Selector?
    open weak var target: AnyObject?
    open var possibleTitles: Set<String>?
    open var changesSelectionAsPrimaryAction: Bool = false
    open var preferredMenuElementOrder: UIContextMenuConfiguration.ElementOrder = .automatic
    private(set) var systemItem: SystemItem?

    open var primaryAction: UIAction? {
        didSet {
            guard let primaryAction else { return }
            title = primaryAction.title.isEmpty ? title : primaryAction.title
            image = primaryAction.image ?? image
        }
    }

    public override init() {}
    public required init?(coder: NSCoder) {}

    public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
        self.init(title: title, image: nil, target: target as AnyObject?, action: action)
        self.style = style
    }

    public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
        self.init(title: nil, style: style, target: target, action: action)
        self.image = image
    }

    public convenience init(title: String?, image: UIImage?, target: AnyObject?, action: Selector?, menu: UIMenu? = nil)
    {
        self.init(title: title, image: image, primaryAction: nil, menu: menu)
        self.target = target
        self.action = action
    }

    public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
        self.init(title: nil, style: .plain, target: target, action: action)
        self.systemItem = systemItem
    }

    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
        self.init(title: nil, image: nil, primaryAction: primaryAction, menu: menu)
        self.systemItem = systemItem
    }

    public convenience init(
        title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
    ) {
        self.init()
        self.primaryAction = primaryAction
        self.title = title ?? primaryAction?.title
        self.image = image ?? primaryAction?.image
        self.menu = menu
    }

    public convenience init(customView: UIView) {
        self.init()
        self.customView = customView
    }

    public class func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

    public class func fixedSpace(_ width: CGFloat = 0) -> UIBarButtonItem {
        let item = UIBarButtonItem(systemItem: .fixedSpace)
        item.width = width
        return item
    }

    /// Whether it is drawn bold, or on iOS 26 filled with the tint.
    var isProminent: Bool { style == .done || systemItem == .done || systemItem == .save }

    var look: Look {
        if let customView { return .view(customView) }
        guard let systemItem else { return image.map(Look.image) ?? .title(title ?? "") }
        if systemItem == .flexibleSpace { return .flexibleSpace }
        if systemItem == .fixedSpace { return .fixedSpace(width) }
        let newer: String? = Host.current.variant.traits.systemVersion >= 26 ? Self.newerSymbols[systemItem] : nil
        return (Self.symbols[systemItem] ?? newer).map { .image(.system($0)) } ?? .title("\(systemItem)".capitalized)
    }
}
