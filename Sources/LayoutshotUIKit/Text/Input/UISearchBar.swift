import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// A search field in a bar, at rest.
open class UISearchBar: UIView, UITextInputTraits {
    public enum Style: UInt, Sendable {
        case `default`, prominent, minimal
    }

    public let searchTextField: UISearchTextField = .init(frame: .zero)
    public var _keyboard: _KeyboardSettings = .init()
    private let cancel: UILabel = .init(frame: .zero)

    public override init(frame: CGRect) {
        super.init(frame: frame)
        prepare()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        prepare()
    }

    open var text: String? {
        get { searchTextField.text }
        set { searchTextField.text = newValue }
    }

    open var placeholder: String? {
        get { searchTextField.placeholder }
        set { searchTextField.placeholder = newValue }
    }

    open weak var delegate: (any UISearchBarDelegate)?
    open var searchBarStyle: Style = .default
    open var barStyle: UIBarStyle = .default
    open var barTintColor: UIColor?
    open var isTranslucent: Bool = true
    open var isEnabled: Bool = true
    open var showsCancelButton: Bool = false { didSet { setNeedsLayout() } }
    /// An empty image takes the bar's own background away.
    open var backgroundImage: UIImage?
    open var prompt: String?
    open var showsScopeBar: Bool = false
    open var scopeButtonTitles: [String]?
    open var selectedScopeButtonIndex: Int = 0
    open var showsBookmarkButton: Bool = false
    open var showsSearchResultsButton: Bool = false

    open func setShowsCancelButton(_ showsCancelButton: Bool, animated: Bool) {
        self.showsCancelButton = showsCancelButton
    }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: UIView.noIntrinsicMetric, height: searchTextField.intrinsicContentSize.height + 20)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(
            width: size.width > 0 ? size.width : host.variant.container.size.width, height: intrinsicContentSize.height)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let height: CGFloat = min(searchTextField.intrinsicContentSize.height, bounds.height)
        let row = CGRect(
            x: safeAreaInsets.left + 8, y: host.textGrid.round((bounds.height - height) / 2),
            width: max(0, bounds.width - safeAreaInsets.left - safeAreaInsets.right - 16), height: height)
        let button: CGFloat = showsCancelButton ? cancel.intrinsicContentSize.width + 11 : 0
        let parts: (slice: CGRect, remainder: CGRect) = row.divided(
            atDistance: button, from: isRightToLeft ? .minXEdge : .maxXEdge)
        cancel.frame = parts.slice
        searchTextField.frame = parts.remainder
        cancel.isHidden = !showsCancelButton
    }

    override var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) {
        (.defaultLow, .defaultHigh)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        warnOfMissingParts()
        if let backgroundImage {
            return backgroundImage.commands(in: bounds, traits: traitCollection.traits, tint: resolve(.tintColor))
        }
        guard searchBarStyle != .minimal else { return [] }
        let ground: Command = .fill(Path(rectangle: bounds), .solid(resolve(barTintColor ?? .systemBackground)))
        let pixel: CGFloat = 1 / context.scale
        let edges: [CGFloat] = searchTextField.isCapsule ? [] : [bounds.minY, bounds.maxY - pixel]
        return [ground]
            + edges.map { y in
                let line = CGRect(x: bounds.minX, y: y, width: bounds.width, height: pixel)
                return .fill(Path(rectangle: line), .solid(resolve(.separator)))
            }
    }

    private func prepare() {
        cancel.text = "Cancel"
        cancel.textColor = .tintColor
        cancel.textAlignment = .right
        addSubview(searchTextField)
        addSubview(cancel)
    }

    private func warnOfMissingParts() {
        let parts: [(name: String, isShown: Bool)] = [
            ("barStyle", barStyle != .default), ("prompt", prompt != nil),
            ("showsScopeBar", showsScopeBar && scopeButtonTitles != nil),
            ("showsBookmarkButton", showsBookmarkButton), ("showsSearchResultsButton", showsSearchResultsButton),
        ]
        for part in parts where part.isShown {
            host.warnOfNoEffect("\(part.name) of \(debugName)", hint: "only the field and the cancel button are drawn")
        }
    }
}
