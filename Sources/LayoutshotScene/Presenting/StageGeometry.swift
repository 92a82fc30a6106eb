import Foundation
import LayoutshotLayout

/// Where a picture and its caption lie on the page that presents them. Lengths are the picture's points.
package struct StageGeometry {
    private static let sides: ClosedRange<Int> = 1...65_535
    /// A bare screen is cut by up to this share to fill a size, since slivers beside it would look like a fault.
    private static let cropLimit: CGFloat = 0.01

    package let size: CGSize
    /// The pixels to a point that give the size which was asked for; nil when none was.
    package let scale: CGFloat?
    let picture: CGRect
    /// Room for two lines, however long the text is, so that the device is in one place in every language.
    let caption: CGRect
    let captionSize: CGFloat

    /// - Parameters:
    ///   - content: The size of the picture.
    ///   - isScreen: Whether the picture is a screen alone, which may lose a little of its edges.
    package init(_ presentation: Presentation, around content: CGSize, isScreen: Bool) throws {
        let unit: CGFloat = min(content.width, content.height)
        let hasMargin: Bool = presentation.backdrop != nil || presentation.caption != nil
        let margin: CGFloat = hasMargin ? (unit * 0.1).rounded() : 0
        captionSize = (unit * 0.085).rounded()
        let band: CGFloat = presentation.caption == nil ? 0 : (captionSize * 2.5).rounded(.up)
        let top: CGFloat = band == 0 ? margin : band + (margin * 1.5).rounded()
        let natural = CGSize(width: content.width + 2 * margin, height: top + content.height + margin)
        if let pixels = presentation.size {
            let fit: CGFloat = try Self.scale(of: natural, in: pixels, mayCrop: isScreen && !hasMargin)
            scale = fit
            size = CGSize(width: CGFloat(pixels.width) / fit, height: CGFloat(pixels.height) / fit)
        } else {
            scale = nil
            size = natural
        }
        let corner = CGPoint(x: (size.width - natural.width) / 2, y: (size.height - natural.height) / 2)
        picture = CGRect(origin: CGPoint(x: corner.x + margin, y: corner.y + top), size: content)
        caption = CGRect(x: margin * 0.6, y: corner.y + margin * 0.85, width: size.width - margin * 1.2, height: band)
    }

    private static func scale(of natural: CGSize, in pixels: PixelSize, mayCrop: Bool) throws -> CGFloat {
        guard sides.contains(pixels.width), sides.contains(pixels.height) else {
            throw LayoutshotError(
                .limit, "the size is \(pixels.text)", hint: "the limits are 1 and 65,535 pixels a side")
        }
        let across: CGFloat = CGFloat(pixels.width) / natural.width
        let down: CGFloat = CGFloat(pixels.height) / natural.height
        let covers: Bool = mayCrop && max(across, down) <= min(across, down) * (1 + cropLimit)
        let scale: CGFloat = covers ? max(across, down) : min(across, down)
        guard LayoutLimits.scales.contains(scale) else {
            throw LayoutshotError(
                .limit,
                "a size of \(pixels.text) needs a scale of \(scale.text(decimals: 2)); the limits are 0.1 and 8",
                hint: "the picture is \(natural.width.text) x \(natural.height.text) points")
        }
        return scale
    }
}
