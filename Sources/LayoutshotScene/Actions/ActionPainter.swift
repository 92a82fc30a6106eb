import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Draws menus and swipe actions in a scene's appearance. The figures are estimates: no recording stands behind them.
package struct ActionPainter {
    let laidOut: LaidOutScene

    package init(_ laidOut: LaidOutScene) { self.laidOut = laidOut }

    var theme: Theme { laidOut.scene.theme }
    var isMirrored: Bool { laidOut.isMirrored }

    /// Whether shapes are the round ones of iOS 26.
    package var hasGlass: Bool { laidOut.scene.os == .v26 }

    /// The part of the page that a menu and its cell keep within.
    package var menuArea: CGRect {
        let page = CGRect(origin: .zero, size: laidOut.pageSize)
        let safe: CGRect = page.shrunk(by: laidOut.bars.deviceArea)
        return safe.insetBy(dx: min(16, safe.width / 8), dy: min(12, safe.height / 8))
    }

    /// `face` with a title that the scene has written, in the scene's language.
    package func translated(_ face: ActionFace) -> ActionFace {
        var shown: ActionFace = face
        if !face.title.isEmpty { shown.title = laidOut.translator.show(face.title, span: face.span) }
        return shown
    }

    /// One line in a text style, at the scene's text size.
    func line(_ text: String, style: TextStyle, weight: Int = 400, alignment: TextBlock.Alignment? = nil) -> TextBlock {
        let size: CGFloat = style.metrics(at: laidOut.scene.textSize, idiom: laidOut.scene.device.idiom).size
        var block = TextBlock(
            line: text, size: size, weight: weight, alignment: alignment ?? (isMirrored ? .right : .left))
        block.isRightToLeft = isMirrored
        block.language = laidOut.scene.locale
        return block
    }

    /// Measuring also reports missing glyphs.
    func width(of block: TextBlock, span: SourceSpan?) throws -> CGFloat {
        try laidOut.measurements.measure(block, width: .infinity, span: span).size.width.rounded(.up)
    }

    /// An icon of a font size, centred in `box`.
    func commands(of icon: ActionFace.Icon, size: CGFloat, color: RGBA, in box: CGRect, span: SourceSpan?) throws
        -> [Command]
    {
        switch icon {
        case .symbol(let name):
            return SymbolImage(try laidOut.measurements.symbol(named: name, span: span), size: size, color: color)
                .commands(in: box, isMirrored: isMirrored)
        case .picture(let picture):
            let fit: CGFloat = min(1, box.width / picture.size.width, box.height / picture.size.height)
            let corner: CGPoint = laidOut.grid.round(
                CGPoint(x: box.midX - fit * picture.size.width / 2, y: box.midY - fit * picture.size.height / 2))
            let ink: [Command] = picture.drawing.commands.transformed(
                by: Projection(Transform.scale(fit)).then(Projection(tx: corner.x, ty: corner.y)))
            return picture.isTemplate && !ink.isEmpty ? [.tinted(ink, color)] : ink
        }
    }
}
