import Foundation

/// The room that a text view gives its text. It always has the view's width.
@preconcurrency @MainActor
open class NSTextContainer: NSObject {
    weak var view: UITextView?

    open var lineFragmentPadding: CGFloat = 5 { didSet { view?.textDidChange() } }
    open var maximumNumberOfLines: Int = 0 { didSet { view?.textDidChange() } }
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping { didSet { view?.textDidChange() } }
    open var exclusionPaths: [UIBezierPath] = [] {
        didSet { if exclusionPaths.map(\.cgPath) != oldValue.map(\.cgPath) { view?.textDidChange() } }
    }
    open var widthTracksTextView: Bool = true
    open var heightTracksTextView: Bool = false
    private var ownSize: CGSize

    public init(size: CGSize) { ownSize = size }
    public override convenience init() { self.init(size: .zero) }

    open var size: CGSize {
        get {
            guard let room = view.map({ $0.bounds.inset(by: $0.textContainerInset).size }) else { return ownSize }
            return CGSize(
                width: widthTracksTextView ? room.width : ownSize.width,
                height: heightTracksTextView ? room.height : CGFloat(Float.greatestFiniteMagnitude))
        }
        set { ownSize = newValue }
    }
}

/// It is never asked anything, so a layout manager warns when it is given one.
public protocol NSLayoutManagerDelegate: NSObjectProtocol {}

/// The settings of TextKit's layout manager. Its questions about glyphs are not answered.
@preconcurrency @MainActor
open class NSLayoutManager: NSObject {
    open var usesFontLeading: Bool = true
    open var allowsNonContiguousLayout: Bool = false
    open weak var delegate: (any NSLayoutManagerDelegate)? {
        didSet {
            guard delegate != nil else { return }
            Host.current.warnOfNoEffect("NSLayoutManager's delegate", hint: "set line spacing with a paragraph style")
        }
    }

    public override init() {}

    /// Text is laid out whenever it is needed, so there is nothing to do ahead.
    open func ensureLayout(for container: NSTextContainer) {}

    @available(*, unavailable, message: "use the text view's sizeThatFits, or the string's boundingRect")
    public func usedRect(for container: NSTextContainer) -> CGRect { .zero }
}

public struct UIDataDetectorTypes: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let phoneNumber: Self = .init(rawValue: 1 << 0)
    public static let link: Self = .init(rawValue: 1 << 1)
    public static let address: Self = .init(rawValue: 1 << 2)
    public static let calendarEvent: Self = .init(rawValue: 1 << 3)
    public static let all: Self = .init(rawValue: .max)
}

public enum UITextItemInteraction: Int, Sendable {
    case invokeDefaultAction, presentActions, preview
}
