import Foundation
import LayoutshotDisplay

/// A thumb on a track.
open class UISlider: UIControl {
    open var isContinuous: Bool = true
    open var minimumTrackTintColor: UIColor?
    open var maximumTrackTintColor: UIColor?
    open var thumbTintColor: UIColor?
    open var minimumValueImage: UIImage?
    open var maximumValueImage: UIImage?
    private var amount: Float = 0
    private var thumbs: StateValues<UIImage> = .init()
    private var minimumTracks: StateValues<UIImage> = .init()
    private var maximumTracks: StateValues<UIImage> = .init()

    open var minimumValue: Float = 0 { didSet { if maximumValue < minimumValue { maximumValue = minimumValue } } }
    open var maximumValue: Float = 1 { didSet { if minimumValue > maximumValue { minimumValue = maximumValue } } }

    open var value: Float {
        get { clamped(amount) }
        set { amount = clamped(newValue) }
    }

    open func setValue(_ value: Float, animated: Bool) { self.value = value }
    open func setThumbImage(_ image: UIImage?, for state: State) { thumbs[state] = image }
    open func thumbImage(for state: State) -> UIImage? { thumbs[state] }
    open func setMinimumTrackImage(_ image: UIImage?, for state: State) { minimumTracks[state] = image }
    open func minimumTrackImage(for state: State) -> UIImage? { minimumTracks[state] }
    open func setMaximumTrackImage(_ image: UIImage?, for state: State) { maximumTracks[state] = image }
    open func maximumTrackImage(for state: State) -> UIImage? { maximumTracks[state] }
    open var currentThumbImage: UIImage? { thumbs[state] }
    open var currentMinimumTrackImage: UIImage? { minimumTracks[state] }
    open var currentMaximumTrackImage: UIImage? { maximumTracks[state] }

    open func minimumValueImageRect(forBounds bounds: CGRect) -> CGRect {
        bounds.placing(minimumValueImage?.size ?? .zero, x: isRightToLeft ? 1 : 0)
    }

    open func maximumValueImageRect(forBounds bounds: CGRect) -> CGRect {
        bounds.placing(maximumValueImage?.size ?? .zero, x: isRightToLeft ? 0 : 1)
    }

    open func trackRect(forBounds bounds: CGRect) -> CGRect {
        let ends: [CGFloat] = [minimumValueImage, maximumValueImage].map { $0.map { $0.size.width + 12 } ?? 0 }
        let height: CGFloat = isModern ? 6 : 4
        return CGRect(
            x: bounds.minX + ends[isRightToLeft ? 1 : 0], y: bounds.midY - height / 2,
            width: max(0, bounds.width - ends[0] - ends[1]), height: height)
    }

    open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
        let along: Float = (clamped(value) - minimumValue) / (maximumValue - minimumValue)
        let share = CGFloat(along.isFinite ? along : 0)
        let standard: CGSize = isModern ? CGSize(width: 37, height: 24) : CGSize(width: 27, height: 27)
        return rect.placing(currentThumbImage?.size ?? standard, x: isRightToLeft ? 1 - share : share)
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 31) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: 31) }

    override var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) {
        (.defaultLow, .defaultHigh)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        let track: CGRect = trackRect(forBounds: bounds)
        let thumb: CGRect = thumbRect(forBounds: bounds, trackRect: track, value: value)
        let (left, right) = track.divided(atDistance: thumb.midX - track.minX, from: .minXEdge)
        func part(_ box: CGRect, _ image: UIImage?, _ color: UIColor) -> [Command] {
            (image.map { picture($0, in: track) } ?? [capsule(track, color)]).clipped(to: box)
        }
        var commands: [Command] =
            part(isRightToLeft ? right : left, currentMinimumTrackImage, minimumTrackTintColor ?? .tintColor)
            + part(isRightToLeft ? left : right, currentMaximumTrackImage, maximumTrackTintColor ?? .systemFill)
        if let image = minimumValueImage { commands += picture(image, in: minimumValueImageRect(forBounds: bounds)) }
        if let image = maximumValueImage { commands += picture(image, in: maximumValueImageRect(forBounds: bounds)) }
        commands += currentThumbImage.map { picture($0, in: thumb) } ?? knob(thumb, thumbTintColor ?? .white)
        return fadedIfDisabled(commands)
    }

    private func clamped(_ value: Float) -> Float { value > minimumValue ? min(value, maximumValue) : minimumValue }
}
