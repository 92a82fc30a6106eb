import Foundation
import LayoutshotDisplay

extension UIImage {
    public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

    /// As on a phone, a template image takes the context's fill colour.
    public func draw(in rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        let tint: RGBA? = renderingMode == .alwaysTemplate && recipe.tint == nil ? context.state.fill : nil
        context.add(resolved(for: .current).commands(in: rect.standardized, tint: tint))
    }

    public func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
        draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
    }

    public func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
        UIGraphicsGetCurrentContext()?.blending(blendMode, alpha: alpha) { draw(in: rect) }
    }
}

extension UIColor {
    /// Clear, with a warning.
    public convenience init(patternImage image: UIImage) {
        Host.current.warnOfNoEffect(
            "UIColor(patternImage:)", hint: "it is clear; use an image view with a resizable image")
        self.init(RGBA.clear)
    }
}
