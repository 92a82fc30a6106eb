import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

/// What `#imageLiteral` makes.
public typealias _ImageLiteralType = UIImage

/// A picture. It holds no pixels: its file, size and colours are chosen when it is used, by the traits of that use.
open class UIImage: NSObject, _ExpressibleByImageLiteral, @unchecked Sendable {
    let recipe: ImageRecipe

    init(_ recipe: ImageRecipe) { self.recipe = recipe }

    /// An image of `size` points that is drawn by `commands`.
    convenience init(commands: [Command], size: CGSize, scale: CGFloat) {
        self.init(ImageRecipe(source: .drawing(commands, size: size, scale: scale)))
    }

    public override convenience init() { self.init(commands: [], size: .zero, scale: 1) }

    /// Nil, with a warning, if the app has no such image.
    public convenience init?(named name: String) { self.init(named: name, in: nil, with: nil) }

    public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
        guard !name.isEmpty, let source = AppAssets.current.imageOrWarning(named: name) else { return nil }
        self.init(ImageRecipe(source: source, configuration: configuration))
    }

    /// Not for apps to call. What `UIImage(named:)!` becomes, so that a catalog which is not linked is no trap.
    public convenience init?(
        _surelyNamed name: String, in bundle: Bundle? = nil, with configuration: Configuration? = nil,
        compatibleWith traits: UITraitCollection? = nil
    ) {
        let configuration: Configuration? = configuration ?? traits.map(Configuration.init(traitCollection:))
        self.init(ImageRecipe(source: AppAssets.current.image(named: name), configuration: configuration))
    }

    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
        self.init(named: name, in: bundle, with: traits.map(Configuration.init(traitCollection:)))
    }

    public convenience init(resource: ImageResource) {
        self.init(ImageRecipe(source: AppAssets.current.image(named: resource.name)))
    }

    public required convenience init(imageLiteralResourceName name: String) {
        self.init(ImageRecipe(source: AppAssets.current.image(named: name)))
    }

    /// Nil only for an empty name. A symbol that Layoutshot lacks is a marked placeholder, which warns when it is used.
    public convenience init?(systemName name: String) { self.init(systemName: name, withConfiguration: nil) }

    public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {
        guard !name.isEmpty else { return nil }
        self.init(ImageRecipe(source: .symbol(name, SymbolGlyph(named: name)), configuration: configuration))
    }

    public convenience init?(systemName name: String, compatibleWith traits: UITraitCollection?) {
        self.init(systemName: name, withConfiguration: traits.map(Configuration.init(traitCollection:)))
    }

    public convenience init?(systemName name: String, variableValue: Double, configuration: Configuration? = nil) {
        Host.current.warnOfNoEffect("the variableValue of the symbol '\(name)'", hint: "the whole symbol is drawn")
        self.init(systemName: name, withConfiguration: configuration)
    }

    public convenience init?(contentsOfFile path: String) {
        guard let set = ImageSet(file: URL(fileURLWithPath: path)) else { return nil }
        self.init(ImageRecipe(source: .files(set)))
    }

    public convenience init?(data: Data) { self.init(data: data, scale: 1) }

    /// Nil for bytes that are no picture. Outside a scene only empty data is known to be none.
    public convenience init?(data: Data, scale: CGFloat) {
        guard !data.isEmpty else { return nil }
        let name = ImageName("data of \(data.count) bytes", bytes: data)
        do {
            _ = try Host.current.measurers?.size(of: name, span: nil)
        } catch {
            Host.current.warn(aboutImage: error, outcome: "UIImage(data:) is nil")
            return nil
        }
        self.init(ImageRecipe(source: .files(ImageSet(name, scale: scale > 0 ? scale : 1))))
    }

    open var size: CGSize { resolved(for: .current).size }
    open var scale: CGFloat { resolved(for: .current).scale }
    open var imageOrientation: Orientation { recipe.orientation }
    open var configuration: Configuration? { recipe.configuration }
    open var symbolConfiguration: SymbolConfiguration? {
        isSymbolImage ? recipe.configuration as? SymbolConfiguration ?? .unspecified : nil
    }
    open var isSymbolImage: Bool { symbolName != nil }
    open var renderingMode: RenderingMode { recipe.renderingMode }
    open var capInsets: UIEdgeInsets { resolved(for: .current).slicing?.caps ?? .zero }
    open var resizingMode: ResizingMode { recipe.slicing?.mode ?? .tile }
    open var alignmentRectInsets: UIEdgeInsets { resolved(for: .current).alignmentInsets }
    open var flipsForRightToLeftLayoutDirection: Bool { recipe.flipsRightToLeft }
    open var images: [UIImage]? { recipe.animation?.frames }
    open var duration: TimeInterval { recipe.animation?.duration ?? 0 }
    open var accessibilityIdentifier: String?
    open var accessibilityLabel: String?

    open override func isEqual(_ object: Any?) -> Bool { (object as? UIImage)?.recipe == recipe }
    open override var hash: Int { symbolName.hashValue }

    var symbolName: String? {
        if case .symbol(let name, _) = recipe.source { name } else { nil }
    }

    func size(for traits: Traits) -> CGSize { resolved(for: UITraitCollection(traits)).size }

    /// The image stretched to `box`. `tint` is that of the view that shows it, and nil where the app draws it itself.
    func commands(in box: CGRect, traits: Traits, tint: RGBA?) -> [Command] {
        resolved(for: UITraitCollection(traits)).commands(in: box, tint: tint)
    }

    func resolved(for traits: UITraitCollection, isRightToLeft: Bool? = nil) -> ResolvedImage {
        ResolvedImage(recipe, traits: traits, isRightToLeft: isRightToLeft)
    }
}
