import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A row of choices, of which one may be selected.
open class UISegmentedControl: UIControl {
    struct Choice {
        var title: String?
        var image: UIImage?
        var action: UIAction?
        /// 0 for a share of the room.
        var width: CGFloat = 0
        var isEnabled: Bool = true
        let label: UILabel
        let imageView: UIImageView

        var view: UIView { image == nil ? label : imageView }
    }

    public nonisolated static let noSegment: Int = -1

    private(set) var choices: [Choice] = [] { didSet { contentDidChange() } }
    private(set) var attributes: StateValues<[NSAttributedString.Key: Any]> = .init() { didSet { contentDidChange() } }
    private(set) var backgrounds: StateValues<UIImage> = .init()
    private(set) var divider: UIImage?

    open var selectedSegmentIndex: Int = noSegment { didSet { contentDidChange() } }
    open var apportionsSegmentWidthsByContent: Bool = false { didSet { contentDidChange() } }
    open var selectedSegmentTintColor: UIColor?
    open var isMomentary: Bool = false
    open var numberOfSegments: Int { choices.count }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    /// - Parameter items: Strings, images or actions.
    public init(items: [Any]?) {
        super.init(frame: .zero)
        for item in items ?? [] { insert(item, at: choices.count) }
        sizeToFit()
    }

    public convenience init(frame: CGRect, actions: [UIAction]) {
        self.init(frame: frame)
        for action in actions { insert(action, at: choices.count) }
    }

    open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) { insert(title, at: segment) }
    open func insertSegment(with image: UIImage?, at segment: Int, animated: Bool) { insert(image, at: segment) }
    open func insertSegment(action: UIAction, at segment: Int, animated: Bool) { insert(action, at: segment) }
    open func removeAllSegments() { while !choices.isEmpty { removeSegment(at: 0, animated: false) } }

    open func removeSegment(at segment: Int, animated: Bool) {
        guard !choices.isEmpty else { return }
        let index: Int = max(0, min(segment, choices.count - 1))
        let removed: Choice = choices.remove(at: index)
        removed.label.removeFromSuperview()
        removed.imageView.removeFromSuperview()
        guard selectedSegmentIndex >= index else { return }
        selectedSegmentIndex = selectedSegmentIndex == index ? Self.noSegment : selectedSegmentIndex - 1
    }

    open func setTitle(_ title: String?, forSegmentAt segment: Int) { change(segment) { $0.show(title) } }
    open func titleForSegment(at segment: Int) -> String? { choice(segment)?.title }
    open func setImage(_ image: UIImage?, forSegmentAt segment: Int) { change(segment) { $0.show(image) } }
    open func imageForSegment(at segment: Int) -> UIImage? { choice(segment)?.image }
    open func setAction(_ action: UIAction, forSegmentAt segment: Int) { change(segment) { $0.show(action) } }
    open func actionForSegment(at segment: Int) -> UIAction? { choice(segment)?.action }
    open func setWidth(_ width: CGFloat, forSegmentAt segment: Int) { change(segment) { $0.width = max(0, width) } }
    open func widthForSegment(at segment: Int) -> CGFloat { choice(segment)?.width ?? 0 }
    open func setEnabled(_ enabled: Bool, forSegmentAt segment: Int) { change(segment) { $0.isEnabled = enabled } }
    open func isEnabledForSegment(at segment: Int) -> Bool { choice(segment)?.isEnabled ?? false }

    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        self.attributes[state] = attributes
    }

    open func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { attributes[state] }

    open func setBackgroundImage(_ backgroundImage: UIImage?, for state: State, barMetrics: UIBarMetrics) {
        if barMetrics == .default { backgrounds[state] = backgroundImage }
    }

    /// The divider between two unselected segments serves for every pair.
    open func setDividerImage(
        _ dividerImage: UIImage?, forLeftSegmentState leftState: State, rightSegmentState rightState: State,
        barMetrics: UIBarMetrics
    ) {
        if barMetrics == .default, leftState == .normal, rightState == .normal { divider = dividerImage }
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: naturalWidths().reduce(0, +), height: 32) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func layoutSubviews() {
        super.layoutSubviews()
        layOutChoices()
    }

    override var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) {
        (.defaultLow, .defaultHigh)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] { fadedIfDisabled(plates()) }

    override func contentDidChange() {
        choices.indices.forEach(fillChoice)
        super.contentDidChange()
    }

    private func insert(_ content: Any?, at segment: Int) {
        let index: Int = max(0, min(segment, choices.count))
        var choice = Choice(label: UILabel(), imageView: UIImageView())
        choice.show(content)
        addSubview(choice.label)
        addSubview(choice.imageView)
        if choices.indices.contains(selectedSegmentIndex), selectedSegmentIndex >= index { selectedSegmentIndex += 1 }
        choices.insert(choice, at: index)
    }

    /// Fails, as UIKit does, for a segment that does not exist.
    private func choice(_ segment: Int) -> Choice? {
        if choices.indices.contains(segment) { return choices[segment] }
        host.fail(
            LayoutshotError(
                .invalidValue, "\(debugName) has no segment \(segment)", hint: "it has \(choices.count), counted from 0"
            ))
        return nil
    }

    private func change(_ segment: Int, _ edit: (inout Choice) -> Void) {
        if choice(segment) != nil { edit(&choices[segment]) }
    }
}

extension UISegmentedControl.Choice {
    /// A segment has a title or an image, never both.
    @MainActor fileprivate mutating func show(_ content: Any?) {
        action = content as? UIAction ?? action
        image = content as? UIImage ?? (content as? UIAction)?.image
        title = image == nil ? content as? String ?? (content as? UIAction)?.title : nil
    }
}
