import Foundation

/// One button of an alert.
@preconcurrency @MainActor
open class UIAlertAction: NSObject {
    public enum Style: Int, Sendable { case `default`, cancel, destructive }

    public private(set) var title: String?
    public private(set) var style: Style = .default
    open var isEnabled: Bool = true
    open var accessibilityIdentifier: String?
    open var accessibilityLabel: String?

    public convenience init(title: String?, style: Style, handler: (@MainActor (UIAlertAction) -> Void)? = nil) {
        self.init()
        self.title = title
        self.style = style
    }
}

/// Lets alerts compile. A presented controller is not drawn.
open class UIAlertController: UIViewController {
    public enum Style: Int, Sendable { case actionSheet, alert }

    open var message: String?
    open var preferredAction: UIAlertAction?
    public private(set) var preferredStyle: Style = .actionSheet
    public private(set) var actions: [UIAlertAction] = []

    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init(nibName: nil, bundle: nil)
        self.title = title
        self.message = message
        self.preferredStyle = preferredStyle
    }

    open func addAction(_ action: UIAlertAction) { actions.append(action) }
}

/// One way of sharing.
open class UIActivity: NSObject {
    public struct ActivityType: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
        public init(_ rawValue: String) { self.rawValue = rawValue }

        public static let addToReadingList: Self = .init("addToReadingList")
        public static let airDrop: Self = .init("airDrop")
        public static let assignToContact: Self = .init("assignToContact")
        public static let copyToPasteboard: Self = .init("copyToPasteboard")
        public static let mail: Self = .init("mail")
        public static let message: Self = .init("message")
        public static let print: Self = .init("print")
        public static let saveToCameraRoll: Self = .init("saveToCameraRoll")
    }

    open var activityType: ActivityType? { nil }
    open var activityTitle: String? { nil }
    open var activityImage: UIImage? { nil }

    open func canPerform(withActivityItems activityItems: [Any]) -> Bool { false }
    open func prepare(withActivityItems activityItems: [Any]) {}
    open func perform() {}
    open func activityDidFinish(_ completed: Bool) {}
}

/// Lets sharing compile. A presented controller is not drawn.
open class UIActivityViewController: UIViewController {
    public typealias CompletionWithItemsHandler = (UIActivity.ActivityType?, Bool, [Any]?, (any Error)?) -> Void

    open var completionWithItemsHandler: CompletionWithItemsHandler?
    open var excludedActivityTypes: [UIActivity.ActivityType]?

    public init(activityItems: [Any], applicationActivities: [UIActivity]?) { super.init(nibName: nil, bundle: nil) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }
}

/// Keeps what the app copies, and has nothing to do with the machine's clipboard.
open class UIPasteboard: NSObject, @unchecked Sendable {
    public static let general: UIPasteboard = .init()

    open var string: String?
    open var url: URL?
    open var image: UIImage?
    open var hasStrings: Bool { string != nil }
    open var hasURLs: Bool { url != nil }
    open var hasImages: Bool { image != nil }
}
