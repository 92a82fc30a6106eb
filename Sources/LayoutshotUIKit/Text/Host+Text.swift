import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

extension Host {
    /// How `text` comes out in `size`. Nil when it is empty or cannot be measured, which is then reported.
    func fit(_ text: TextBlock, in size: CGSize, minimumScale: CGFloat = 1) -> FittedText? {
        guard !text.string.isEmpty else { return nil }
        guard let measurers else {
            warnOfNoEffect("measuring text outside a scene", hint: "make and size views inside the scene's closure")
            return nil
        }
        // Apps pass many different numbers for "no limit", which can share one measurement.
        let box = CGSize(width: size.width < 1e6 ? size.width : .infinity, height: size.height)
        do {
            return try measurers.fit(text, in: box, minimumScale: minimumScale, on: textGrid, span: nil)
        } catch {
            fail(error)
            return nil
        }
    }

    /// The device's pixels, which the sizes of text round to.
    var textGrid: PixelGrid { PixelGrid(scale: variant.traits.scale) }
}
