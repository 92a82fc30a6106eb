import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// Minus and plus, 94 x 32. A side that can go no further is faded.
open class UIStepper: UIControl {
    private static let size: CGSize = .init(width: 94, height: 32)

    open var minimumValue: Double = 0
    open var maximumValue: Double = 100
    open var stepValue: Double = 1
    open var isContinuous: Bool = true
    open var autorepeat: Bool = true
    open var wraps: Bool = false
    private var amount: Double = 0
    private var decrements: StateValues<UIImage> = .init()
    private var increments: StateValues<UIImage> = .init()
    private var backgrounds: StateValues<UIImage> = .init()

    public override init(frame: CGRect) { super.init(frame: CGRect(origin: frame.origin, size: Self.size)) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var value: Double {
        get { max(minimumValue, min(amount, maximumValue)) }
        set { amount = max(minimumValue, min(newValue, maximumValue)) }
    }

    open func setDecrementImage(_ image: UIImage?, for state: State) { decrements[state] = image }
    open func decrementImage(for state: State) -> UIImage? { decrements[state] }
    open func setIncrementImage(_ image: UIImage?, for state: State) { increments[state] = image }
    open func incrementImage(for state: State) -> UIImage? { increments[state] }
    open func setBackgroundImage(_ image: UIImage?, for state: State) { backgrounds[state] = image }
    open func backgroundImage(for state: State) -> UIImage? { backgrounds[state] }

    open override var intrinsicContentSize: CGSize { Self.size }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }

    override var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) {
        (.defaultHigh, .defaultHigh)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        let box = CGRect(origin: bounds.origin, size: Self.size)
        let (less, more) = box.divided(atDistance: box.width / 2, from: isRightToLeft ? .maxXEdge : .minXEdge)
        func sign(_ image: UIImage, in half: CGRect, isLive: Bool) -> [Command] {
            let template: UIImage = image.templateByDefault.falling(backOn: .init(weight: .medium))
            return picture(template, centeredIn: half, tint: isLive || wraps ? .label : .tertiaryLabel)
        }
        let plate: [Command] =
            backgrounds[state].map { picture($0, in: box) }
            ?? [.fill(Path(rounded: box, radius: isModern ? 16 : 8), .solid(resolve(.tertiarySystemFill)))]
        return fadedIfDisabled(
            plate + [capsule(box.placing(CGSize(width: 1, height: 18)), .tertiaryLabel)]
                + sign(decrements[state] ?? .system("minus"), in: less, isLive: value > minimumValue)
                + sign(increments[state] ?? .system("plus"), in: more, isLive: value < maximumValue))
    }
}
