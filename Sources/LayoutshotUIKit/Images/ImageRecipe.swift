import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// All that an app has said about an image.
struct ImageRecipe: Equatable {
    enum Source: Equatable {
        case files(ImageSet)
        /// The glyph is nil when Layoutshot has no such symbol.
        case symbol(String, SymbolGlyph?)
        case drawing([Command], size: CGSize, scale: CGFloat)
        case missing(reason: String, hint: String)
    }

    struct Animation: Equatable {
        let frames: [UIImage]
        let duration: TimeInterval
    }

    var source: Source
    var configuration: UIImage.Configuration?
    var renderingMode: UIImage.RenderingMode = .automatic
    var tint: UIColor?
    var slicing: ImageSlicing?
    var alignmentInsets: UIEdgeInsets?
    var orientation: UIImage.Orientation = .up
    var flipsRightToLeft: Bool = false
    var animation: Animation?

    init(source: Source, configuration: UIImage.Configuration? = nil) {
        self.source = source
        self.configuration = configuration
        if case .files(let set) = source { renderingMode = set.renderingMode }
    }
}
