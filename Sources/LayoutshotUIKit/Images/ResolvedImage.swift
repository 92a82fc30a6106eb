import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

/// An image for one set of traits: its file is chosen and its size is known.
struct ResolvedImage {
    private enum Content {
        case file(ImageName)
        case glyph(SymbolGlyph)
        case drawing([Command])
        case placeholder
    }

    private let recipe: ImageRecipe
    private let collection: UITraitCollection
    private let traits: Traits
    private let style: SymbolStyle
    private var content: Content = .placeholder
    /// Before the orientation turns it.
    private var storedSize: CGSize = .init(width: 24, height: 24)
    private var isMirrored: Bool
    /// Pixels to a point.
    private(set) var scale: CGFloat
    private(set) var slicing: ImageSlicing?
    private(set) var alignmentInsets: UIEdgeInsets

    /// Warns if the image is missing or unreadable.
    init(_ recipe: ImageRecipe, traits surrounding: UITraitCollection, isRightToLeft: Bool? = nil) {
        self.recipe = recipe
        collection =
            recipe.configuration?.traitCollection.map {
                UITraitCollection(base: surrounding.traits, overrides: $0.specified, tint: surrounding.tint)
            } ?? surrounding
        var traits: Traits = collection.traits
        if let isRightToLeft { traits.direction = isRightToLeft ? .rightToLeft : .leftToRight }
        self.traits = traits
        style = recipe.configuration?.symbol ?? SymbolStyle()
        isMirrored = recipe.flipsRightToLeft && traits.direction == .rightToLeft
        scale = traits.scale
        slicing = recipe.slicing
        alignmentInsets = recipe.alignmentInsets ?? .zero
        switch recipe.source {
        case .files(let set): choose(from: set)
        case .symbol(let name, let glyph): choose(Self.ownGlyph(named: name) ?? glyph, named: name)
        case .drawing(let commands, let size, let ownScale):
            content = .drawing(commands)
            storedSize = size
            scale = ownScale
        case .missing(let reason, let hint):
            Host.current.warn(.missingAsset, "\(reason), so a placeholder is drawn", hint: hint)
        }
    }

    /// In points.
    var size: CGSize {
        recipe.orientation.swapsAxes ? CGSize(width: storedSize.height, height: storedSize.width) : storedSize
    }

    /// For a symbol, how far the baseline of text beside it lies below its centre: half the height of a capital.
    var baselineBelowCenter: CGFloat? {
        guard case .symbol = recipe.source else { return nil }
        return UIFont.systemFont(ofSize: style.fontSize(for: traits)).capHeight / 2
    }

    /// The image stretched to `box`. `tint` is that of the view that shows it, and nil where the app draws it itself.
    func commands(in box: CGRect, tint: RGBA?) -> [Command] {
        guard box.width > 0, box.height > 0, storedSize.width > 0, storedSize.height > 0 else { return [] }
        if case .placeholder = content { return MissingImage.commands(in: box) }
        let turn: Projection = recipe.orientation.projection(in: box, isMirrored: isMirrored)
        let frame: CGRect =
            recipe.orientation.swapsAxes
            ? CGRect(x: box.midX - box.height / 2, y: box.midY - box.width / 2, width: box.height, height: box.width)
            : box
        let upright: [Command] = colored(in: frame, tint: tint)
        return turn == .identity ? upright : [.transformed(upright, turn)]
    }

    private mutating func choose(from set: ImageSet) {
        guard let file = set.file(for: traits) else {
            Host.current.warn(
                .missingAsset, "the image '\(set.name)' has no file for this device, so a placeholder is drawn",
                hint: "add a universal one")
            return
        }
        guard let measurers = Host.current.measurers else {
            Host.current.warn(
                .missingAsset, "the size of the image '\(set.name)' is not known outside a scene",
                hint: "make the views inside the scene's closure")
            return
        }
        do {
            let pixels: CGSize = try measurers.size(of: file.image, span: nil)
            content = .file(file.image)
            storedSize = CGSize(width: pixels.width / file.scale, height: pixels.height / file.scale)
            scale = file.isVector ? traits.scale : file.scale
            slicing = slicing ?? file.slicing
            alignmentInsets = recipe.alignmentInsets ?? file.alignmentInsets
            isMirrored = isMirrored || file.conditions.direction.map { $0 != traits.direction } == true
        } catch {
            Host.current.warn(aboutImage: error, outcome: "a placeholder is drawn")
        }
    }

    /// From the scene's folder of symbols.
    private static func ownGlyph(named name: String) -> SymbolGlyph? {
        do {
            return try Host.current.measurers?.ownSymbol(named: name, span: nil).map { SymbolGlyph($0, named: name) }
        } catch {
            Host.current.warn(aboutImage: error, outcome: "it is passed over")
            return nil
        }
    }

    private mutating func choose(_ glyph: SymbolGlyph?, named name: String) {
        let pointSize: CGFloat = style.fontSize(for: traits) * style.magnification
        let grid = PixelGrid(scale: traits.scale)
        guard let glyph else {
            storedSize = CGSize(width: grid.round(pointSize * 1.15), height: grid.round(pointSize * 1.15))
            let near: String? = Suggestion.nearest(to: name, among: Template.symbolNames)
            Host.current.warn(
                .unknownSymbol, "Layoutshot has no drawing of the symbol '\(name)', so a placeholder is drawn",
                hint: "put an SVG file of that name in the scene's symbolFolder"
                    + (near.map { ", or use '\($0)'" } ?? ""))
            return
        }
        content = .glyph(glyph)
        storedSize = glyph.size(at: pointSize, on: grid)
        isMirrored = isMirrored || glyph.isDirectional && traits.direction == .rightToLeft
    }

    private func colored(in frame: CGRect, tint: RGBA?) -> [Command] {
        let own: RGBA? = recipe.tint.map { $0.value(in: collection) }
        // As on a phone, a view's tint stands over a template's own, and a symbol is a template unless it says not.
        let template: RGBA = tint ?? own ?? .black
        if case .glyph(let glyph) = content {
            let (mark, enclosure) = colors(
                of: glyph, plain: recipe.renderingMode == .alwaysOriginal ? own ?? .black : template)
            return glyph.commands(in: frame, weight: style.lineWeight, color: mark, enclosureColor: enclosure)
        }
        let plain: [Command] =
            slicing?.commands(size: storedSize, in: frame, stretching: stretched) ?? stretched(to: frame)
        let color: RGBA? = recipe.renderingMode == .alwaysTemplate ? template : own
        return color.map { [.tinted(plain, $0)] } ?? plain
    }

    private func stretched(to frame: CGRect) -> [Command] {
        switch content {
        case .file(let name): return [.image(name, in: frame)]
        case .drawing(let commands):
            let stretch = Projection(
                a: frame.width / storedSize.width, d: frame.height / storedSize.height, tx: frame.minX, ty: frame.minY)
            return [.transformed(commands.clipped(to: CGRect(origin: .zero, size: storedSize)), stretch)]
        case .glyph, .placeholder: return []
        }
    }

    /// The colour of the mark, and that of its enclosure if it differs.
    private func colors(of glyph: SymbolGlyph, plain: RGBA) -> (RGBA, RGBA?) {
        switch style.coloring {
        case .hierarchical(let color):
            let first: RGBA = color.value(in: collection)
            return (first, first.faded(to: glyph.name.hasSuffix(".fill") ? 0.25 : 0.5))
        case .palette(let colors) where !colors.isEmpty:
            if Set(colors).count > 1, !glyph.hasTwoLayers {
                Host.current.warnOfNoEffect(
                    "the second palette colour of the symbol '\(glyph.name)'", hint: "it is drawn in the first")
            }
            let values: [RGBA] = colors.map { $0.value(in: collection) }
            return (values[0], values.dropFirst().first)
        case .multicolor:
            Host.current.warnOfNoEffect("multicolour for the symbol '\(glyph.name)'", hint: "it is drawn in the tint")
            return (plain, nil)
        default: return (plain, nil)
        }
    }
}

extension UIImage.Orientation {
    fileprivate var swapsAxes: Bool { rawValue & 2 != 0 }

    /// Turns stored pixels upright about the centre of `box`.
    fileprivate func projection(in box: CGRect, isMirrored: Bool) -> Projection {
        guard self != .up || isMirrored else { return .identity }
        let turns: [Projection] = [
            .identity, Projection(a: -1, d: -1), Projection(a: 0, b: -1, c: 1, d: 0),
            Projection(a: 0, b: 1, c: -1, d: 0),
        ]
        return Projection(tx: -box.midX, ty: -box.midY).then(turns[rawValue & 3])
            .then(Projection(a: (rawValue >= 4) != isMirrored ? -1 : 1)).then(Projection(tx: box.midX, ty: box.midY))
    }
}
