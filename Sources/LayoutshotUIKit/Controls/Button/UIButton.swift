import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A title and an image, in the classic style or as its configuration says.
open class UIButton: UIControl {
    public enum ButtonType: Int, Sendable {
        case custom, system, detailDisclosure, infoLight, infoDark, contactAdd
        case close = 7

        public static var roundedRect: ButtonType { .system }
    }

    public enum Role: Int, Sendable { case normal, primary, cancel, destructive }
    public typealias ConfigurationUpdateHandler = @MainActor (_ button: UIButton) -> Void
    public typealias PointerStyleProvider = (UIButton, UIPointerEffect, UIPointerShape) -> UIPointerStyle?

    let parts: ButtonParts = .init()
    var values: ButtonValues = .init() { didSet { partsDidChange() } }
    private var needsConfigurationUpdate: Bool = true
    private var isUpdatingConfiguration: Bool = false

    public private(set) var buttonType: ButtonType = .custom
    open var role: Role = .normal
    open var menu: UIMenu? { didSet { partsDidChange() } }
    open var changesSelectionAsPrimaryAction: Bool = false { didSet { partsDidChange() } }
    open var preferredMenuElementOrder: UIContextMenuConfiguration.ElementOrder = .automatic
    open var isPointerInteractionEnabled: Bool = false
    open var pointerStyleProvider: PointerStyleProvider?
    open var isHovered: Bool { false }
    open var isHeld: Bool { false }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        parts.attach(to: self)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        parts.attach(to: self)
    }

    public convenience init(type buttonType: ButtonType) {
        self.init(frame: .zero)
        take(type: buttonType)
    }

    public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
        self.init(type: buttonType)
        if let primaryAction { adopt(primaryAction: primaryAction) }
    }

    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system, primaryAction: primaryAction)
        self.configuration = configuration
    }

    public class func systemButton(with image: UIImage, target: Any?, action: Selector?) -> Self {
        let button: Self = unsafeDowncast(make(frame: .zero), to: Self.self)
        button.take(type: .system)
        button.setImage(image, for: .normal)
        if let action { button.addTarget(target, action: action, for: .primaryActionTriggered) }
        return button
    }

    /// Lifting a finger inside a button is its primary action.
    open override func sendActions(for controlEvents: Event) {
        let isTap: Bool = controlEvents.contains(.touchUpInside)
        super.sendActions(for: isTap ? controlEvents.union(.primaryActionTriggered) : controlEvents)
    }

    // MARK: Content by state

    open var titleLabel: UILabel? { parts.current.title }
    open var subtitleLabel: UILabel? { configuration == nil ? nil : parts.current.subtitle }
    open var imageView: UIImageView? { parts.current.image }

    open func setTitle(_ title: String?, for state: State) { values.titles[state] = title }
    open func title(for state: State) -> String? { values.titles[state] }
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        values.attributedTitles[state] = title
    }
    open func attributedTitle(for state: State) -> NSAttributedString? { values.attributedTitles[state] }
    open func setTitleColor(_ color: UIColor?, for state: State) { values.titleColors[state] = color }
    open func titleColor(for state: State) -> UIColor? { classicTitleColor(for: state) }
    open func setTitleShadowColor(_ color: UIColor?, for state: State) { values.shadowColors[state] = color }
    open func titleShadowColor(for state: State) -> UIColor? { values.shadowColors[state] }
    open func setImage(_ image: UIImage?, for state: State) { values.images[state] = image }
    open func image(for state: State) -> UIImage? { values.images[state] }
    open func setBackgroundImage(_ image: UIImage?, for state: State) { values.backgrounds[state] = image }
    open func backgroundImage(for state: State) -> UIImage? { values.backgrounds[state] }

    open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        values.symbolConfigurations[state] = configuration
    }

    open func preferredSymbolConfigurationForImage(in state: State) -> UIImage.SymbolConfiguration? {
        values.symbolConfigurations[state]
    }

    open var currentTitle: String? { menuTitle ?? title(for: state) }
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
    open var currentTitleColor: UIColor { classicTitleColor(for: state) }
    open var currentTitleShadowColor: UIColor? { titleShadowColor(for: state) }
    open var currentImage: UIImage? { image(for: state) }
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }
    open var currentPreferredSymbolConfiguration: UIImage.SymbolConfiguration? { values.symbolConfigurations[state] }

    // MARK: The classic style, which a configuration overrules

    open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { partsDidChange() } }
    open var titleEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    open var imageEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    open var adjustsImageWhenHighlighted: Bool = true { didSet { partsDidChange() } }
    open var adjustsImageWhenDisabled: Bool = true { didSet { partsDidChange() } }
    open var showsTouchWhenHighlighted: Bool = false
    open var reversesTitleShadowWhenHighlighted: Bool = false

    open func backgroundRect(forBounds bounds: CGRect) -> CGRect { bounds }
    open func contentRect(forBounds bounds: CGRect) -> CGRect { bounds.inset(by: contentEdgeInsets) }
    open func titleRect(forContentRect contentRect: CGRect) -> CGRect { classicFrames(in: contentRect).title }
    open func imageRect(forContentRect contentRect: CGRect) -> CGRect { classicFrames(in: contentRect).image }

    // MARK: Configurations

    open var configuration: Configuration? { didSet { partsDidChange() } }
    open var automaticallyUpdatesConfiguration: Bool = true
    open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }

    open func updateConfiguration() {}

    open func setNeedsUpdateConfiguration() {
        guard !isUpdatingConfiguration else { return }
        needsConfigurationUpdate = true
        partsDidChange()
    }

    // MARK: Layout

    open override var intrinsicContentSize: CGSize { fittingSize(width: wrappingWidth ?? 0) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { fittingSize(width: 0) }
    open override func tintColorDidChange() { partsDidChange() }

    open override func layoutSubviews() {
        super.layoutSubviews()
        updateConfigurationIfNeeded()
        if let configuration { layOutParts(as: configuration) } else { layOutClassicParts() }
    }

    override var wrapsToWidth: Bool { configuration != nil && parts.current.title.wrapsToWidth }

    override func baselines(at size: CGSize) -> (first: CGFloat, last: CGFloat) {
        let box = CGRect(origin: .zero, size: size)
        let title: CGRect =
            configuration.map { frames(for: $0, in: box).title }
            ?? titleRect(forContentRect: contentRect(forBounds: box))
        guard title.height > 0 else { return super.baselines(at: size) }
        let own: (first: CGFloat, last: CGFloat) = parts.current.title.baselines(at: title.size)
        return (title.minY + own.first, title.minY + own.last)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] { classicSelection() }

    override func contentDidChange() { setNeedsUpdateConfiguration() }

    override func adopt(primaryAction: UIAction) {
        super.adopt(primaryAction: primaryAction)
        if !primaryAction.title.isEmpty { setTitle(primaryAction.title, for: .normal) }
        if let image = primaryAction.image { setImage(image, for: .normal) }
    }

    /// Sets the type of a new button, and with it the font or the standard image.
    func take(type: ButtonType) {
        buttonType = type
        if type != .custom { parts.title.font = .systemFont(ofSize: 15) }
        guard let image = type.standardImage else { return partsDidChange() }
        setImage(image, for: .normal)
        sizeToFit()
    }

    /// The choice that a pop-up button shows.
    var menuTitle: String? {
        guard changesSelectionAsPrimaryAction, showsMenuAsPrimaryAction, let menu else { return nil }
        return (menu.selectedElements.first ?? menu.actions.first)?.title
    }

    func partsDidChange() {
        parts.isStale = true
        super.contentDidChange()
    }

    private func fittingSize(width: CGFloat) -> CGSize {
        updateConfigurationIfNeeded()
        return configuration.map { size(for: $0, width: width) } ?? classicSize
    }

    private func updateConfigurationIfNeeded() {
        guard needsConfigurationUpdate else { return }
        needsConfigurationUpdate = false
        isUpdatingConfiguration = true
        updateConfiguration()
        configurationUpdateHandler?(self)
        isUpdatingConfiguration = false
    }
}
