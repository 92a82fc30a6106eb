import Foundation
import LayoutshotDisplay

extension UIImage {
    public enum RenderingMode: Int, Sendable { case automatic, alwaysOriginal, alwaysTemplate }
    public enum ResizingMode: Int, Sendable { case tile, stretch }

    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    public static var add: UIImage { system("plus.circle.fill") }
    public static var remove: UIImage { system("minus.circle.fill") }
    public static var actions: UIImage { system("ellipsis.circle.fill") }
    public static var checkmark: UIImage { system("checkmark.circle.fill") }
    public static var strokedCheckmark: UIImage { system("checkmark.circle") }

    /// Pictures show the first frame.
    public class func animatedImage(with images: [UIImage], duration: TimeInterval) -> UIImage? {
        images.first?.changed { $0.animation = ImageRecipe.Animation(frames: images, duration: duration) }
    }

    public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
        changed { $0.renderingMode = renderingMode }
    }

    public func withTintColor(_ color: UIColor) -> UIImage { changed { $0.tint = color } }

    public func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
        withTintColor(color).withRenderingMode(renderingMode)
    }

    public func withConfiguration(_ configuration: Configuration) -> UIImage {
        changed { $0.configuration = configuration }
    }

    public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        changed { $0.configuration = (symbolConfiguration ?? .unspecified).applying(configuration) }
    }

    public func withAlignmentRectInsets(_ insets: UIEdgeInsets) -> UIImage { changed { $0.alignmentInsets = insets } }
    public func imageFlippedForRightToLeftLayoutDirection() -> UIImage { changed { $0.flipsRightToLeft = true } }

    public func withHorizontallyFlippedOrientation() -> UIImage {
        changed { $0.orientation = Orientation(rawValue: $0.orientation.rawValue ^ 4) ?? .up }
    }

    public func resizableImage(withCapInsets capInsets: UIEdgeInsets, resizingMode: ResizingMode = .tile) -> UIImage {
        changed { $0.slicing = ImageSlicing(caps: capInsets, mode: resizingMode) }
    }

    public func stretchableImage(withLeftCapWidth left: Int, topCapHeight top: Int) -> UIImage {
        let caps = UIEdgeInsets(
            top: CGFloat(top), left: CGFloat(left), bottom: top > 0 ? size.height - CGFloat(top) - 1 : 0,
            right: left > 0 ? size.width - CGFloat(left) - 1 : 0)
        return resizableImage(withCapInsets: caps, resizingMode: .stretch)
    }

    public func preparingForDisplay() -> UIImage? { self }
    public func byPreparingForDisplay() async -> UIImage? { self }
    public func prepareForDisplay(completionHandler: @escaping (UIImage?) -> Void) { completionHandler(self) }
    public func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? { preparingThumbnail(of: size) }

    public func prepareThumbnail(of size: CGSize, completionHandler: @escaping (UIImage?) -> Void) {
        completionHandler(preparingThumbnail(of: size))
    }

    /// The image in its own shape, as large as fits `size`.
    public func preparingThumbnail(of size: CGSize) -> UIImage? {
        let fitted: CGSize = UIView.ContentMode.scaleAspectFit.frame(
            of: self.size, in: CGRect(origin: .zero, size: size)
        )
        .size
        return fitted.width > 0 && fitted.height > 0 ? flattened(to: fitted, scale: 1) : nil
    }

    @available(*, unavailable, message: "an image holds no pixels here; read its file with Data(contentsOf:)")
    public func pngData() -> Data? { nil }

    @available(*, unavailable, message: "an image holds no pixels here; read its file with Data(contentsOf:)")
    public func jpegData(compressionQuality: CGFloat) -> Data? { nil }

    /// A symbol, for the library's own controls.
    static func system(_ name: String, _ configuration: SymbolConfiguration? = nil) -> UIImage {
        UIImage(systemName: name, withConfiguration: configuration) ?? UIImage()
    }

    /// The image as bars and system controls show it: a template, unless it says otherwise.
    var templateByDefault: UIImage { renderingMode == .automatic ? withRenderingMode(.alwaysTemplate) : self }

    /// This symbol with `defaults` for whatever its own configuration leaves open.
    func falling(backOn defaults: SymbolConfiguration?) -> UIImage {
        guard let defaults, let own = symbolConfiguration else { return self }
        return withConfiguration(defaults.applying(own))
    }

    /// The image as it looks now, at a new size in points.
    func flattened(to size: CGSize, scale: CGFloat) -> UIImage {
        let box = CGRect(origin: .zero, size: size)
        return UIImage(
            commands: resolved(for: .current).commands(in: box, tint: nil), size: size, scale: scale)
    }

    func changed(_ change: (inout ImageRecipe) -> Void) -> UIImage {
        var copy: ImageRecipe = recipe
        change(&copy)
        return UIImage(copy)
    }
}
