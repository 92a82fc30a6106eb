// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import LayoutshotDisplay

open class UIGraphicsImageRendererFormat: NSObject {
    public enum Range: Int, Sendable {
        case unspecified = -1
        case automatic, extended, standard
    }

    open var scale: CGFloat = UITraitCollection.current.traits.scale
    open var opaque: Bool = false
    open var preferredRange: Range = .automatic
    public internal(set) var bounds: CGRect = .zero

    public override init() {}
    public init(for traitCollection: UITraitCollection) { scale = traitCollection.traits.scale }

    open class func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
    open class func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

open class UIGraphicsImageRendererContext: NSObject {
    public let cgContext: CGContext
    public let format: UIGraphicsImageRendererFormat

    init(_ context: CGContext, format: UIGraphicsImageRendererFormat) {
        cgContext = context
        self.format = format
    }

    open var currentImage: UIImage { cgContext.image }

    open func fill(_ rect: CGRect) { cgContext.fill(rect) }
    open func fill(_ rect: CGRect, blendMode: CGBlendMode) { UIRectFillUsingBlendMode(rect, blendMode) }
    open func stroke(_ rect: CGRect) { UIRectFrame(rect) }
    open func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

/// Makes an image that holds what was drawn as commands, so it stays sharp at any scale.
open class UIGraphicsImageRenderer: NSObject {
    public let format: UIGraphicsImageRendererFormat

    public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .init()) {
        self.format = UIGraphicsImageRendererFormat()
        self.format.scale = format.scale
        self.format.opaque = format.opaque
        self.format.bounds = bounds
    }

    public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .init()) {
        self.init(bounds: CGRect(origin: .zero, size: size), format: format)
    }

    open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        let context = CGContext(imageIn: format.bounds, opaque: format.opaque, scale: format.scale)
        GraphicsStack.with(context) { actions(UIGraphicsImageRendererContext(context, format: format)) }
        return context.image
    }
}

public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { UIGraphicsGetCurrentContext()?.image }
public func UIGraphicsEndImageContext() { UIGraphicsPopContext() }

public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    UIGraphicsPushContext(CGContext(imageIn: CGRect(origin: .zero, size: size), opaque: opaque, scale: scale))
}

extension CGContext {
    /// An opaque image starts black. A scale of 0 is the device's.
    fileprivate convenience init(imageIn bounds: CGRect, opaque: Bool, scale: CGFloat) {
        self.init(bounds: bounds.standardized, scale: scale > 0 ? scale : UITraitCollection.current.traits.scale)
        if opaque { fill(bounds) }
    }

    fileprivate var image: UIImage {
        UIImage(
            commands: clippedCommands.moved(by: CGPoint(x: -bounds.minX, y: -bounds.minY)), size: bounds.size,
            scale: scale)
    }

    public func makeImage() -> CGImage? { image.cgImage }

    /// Core Graphics counts with y upward, so in a UIKit context the image comes out upside down.
    public func draw(_ image: CGImage, in rect: CGRect) { add(image.upsideDown(in: rect)) }

    public func clip(to rect: CGRect, mask: CGImage) {
        state.masks.append(mask.upsideDown(in: rect).transformed(by: Projection(state.transform)))
    }
}

extension CGImage {
    func commands(in box: CGRect) -> [Command] { image.resolved(for: .current).commands(in: box, tint: nil) }

    fileprivate func upsideDown(in box: CGRect) -> [Command] {
        commands(in: box.standardized).transformed(by: Projection(d: -1, ty: box.minY + box.maxY))
    }
}
