import Foundation
import LayoutshotDisplay

/// An image measured in pixels. Its pixels cannot be read.
public final class CGImage: Sendable {
    /// At a scale of 1.
    let image: UIImage

    init(_ image: UIImage) { self.image = image }

    public var width: Int { Int(image.size.width.rounded()) }
    public var height: Int { Int(image.size.height.rounded()) }

    public func cropping(to rect: CGRect) -> CGImage? {
        let whole = CGRect(origin: .zero, size: image.size)
        let part: CGRect = rect.integral.intersection(whole)
        guard !part.isEmpty else { return nil }
        let moved: CGRect = whole.offsetBy(dx: -part.minX, dy: -part.minY)
        let all: [Command] = image.resolved(for: .current).commands(in: moved, tint: nil)
        return CGImage(
            UIImage(commands: all.clipped(to: CGRect(origin: .zero, size: part.size)), size: part.size, scale: 1))
    }
}

extension UIImage {
    public convenience init(cgImage: CGImage) { self.init(cgImage: cgImage, scale: 1, orientation: .up) }

    public convenience init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
        let scale: CGFloat = scale > 0 ? scale : 1
        let size = CGSize(width: cgImage.image.size.width / scale, height: cgImage.image.size.height / scale)
        self.init(cgImage.image.flattened(to: size, scale: scale).changed { $0.orientation = orientation }.recipe)
    }

    public var cgImage: CGImage? {
        let plain: UIImage = changed {
            $0.orientation = .up
            $0.slicing = nil
            $0.renderingMode = .alwaysOriginal
        }
        let pixels = CGSize(width: plain.size.width * scale, height: plain.size.height * scale)
        return pixels.width > 0 && pixels.height > 0 ? CGImage(plain.flattened(to: pixels, scale: 1)) : nil
    }
}
