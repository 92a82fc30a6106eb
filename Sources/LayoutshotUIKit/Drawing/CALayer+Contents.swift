import Foundation
import LayoutshotDisplay

extension CALayer {
    /// Its `contents`, placed by their gravity.
    func contentsCommands() -> [Command] {
        guard let image = contents as? CGImage, contentsScale > 0 else { return [] }
        // Core Animation's top is the bottom of the screen.
        let modes: [CALayerContentsGravity: UIView.ContentMode] = [
            .resizeAspect: .scaleAspectFit, .resizeAspectFill: .scaleAspectFill, .center: .center, .top: .bottom,
            .bottom: .top, .left: .left, .right: .right, .topLeft: .bottomLeft, .topRight: .bottomRight,
            .bottomLeft: .topLeft, .bottomRight: .topRight,
        ]
        let size = CGSize(width: CGFloat(image.width) / contentsScale, height: CGFloat(image.height) / contentsScale)
        return image.commands(in: (modes[contentsGravity] ?? .scaleToFill).frame(of: size, in: bounds))
    }

    public func render(in context: CGContext) {
        let layer = Confined<CALayer>(value: self)
        let scale: CGFloat = context.scale
        let commands: [Command]? = Host.current.attempt {
            try ViewPainter.commands(of: layer.value, size: layer.value.bounds.size, in: PaintingContext(scale: scale))
        }
        context.add(commands ?? [])
    }
}

extension UIView {
    @discardableResult
    public func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
        guard let context = UIGraphicsGetCurrentContext(), !bounds.isEmpty else { return false }
        if afterUpdates { layoutIfNeeded() }
        context.saveGState()
        context.translateBy(x: rect.minX, y: rect.minY)
        context.scaleBy(x: rect.width / bounds.width, y: rect.height / bounds.height)
        backing.render(in: context)
        context.restoreGState()
        return true
    }

    public func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? {
        let box = CGRect(origin: .zero, size: bounds.size)
        return UIImageView(
            image: UIGraphicsImageRenderer(bounds: box).image { _ in
                drawHierarchy(in: box, afterScreenUpdates: afterUpdates)
            })
    }
}
