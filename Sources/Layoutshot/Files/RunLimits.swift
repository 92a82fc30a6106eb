import Foundation

/// The bounds on what one run may write, checked by arithmetic before anything is drawn.
package enum RunLimits {
    package static let pictures: Int = LaidOutScene.positionLimit
    package static let jobs: ClosedRange<Int> = 1...256
    package static let pixelsPerImage: Double = 500e6
    /// Above this a run has to be asked for with `allowsLarge`.
    package static let pixelsPerRun: Double = 50e9

    /// Throws when the product of `factors` is more pictures than a run may make.
    package static func checkPictureCount(_ factors: Int...) throws {
        let count: Double = factors.reduce(1) { $0 * Double($1) }
        guard count > Double(pictures) else { return }
        throw LayoutshotError(
            .limit, "this run would make \(whole(count)) pictures; the limit is 100,000 pictures a run",
            hint: "use a larger step, or fewer variants")
    }

    /// Throws when a sheet, which holds all its pictures at once, would hold too many.
    package static func checkSheet(pictureCount: Int) throws {
        guard pictureCount > 1_000 else { return }
        throw LayoutshotError(
            .limit, "the sheet would hold more than the limit of 1,000 pictures", hint: "write a folder or a PDF")
    }

    /// Throws when a picture of `size` points is too large to write at `scale`.
    package static func checkImage(size: CGSize, scale: CGFloat) throws {
        guard !(pixelCount(size: size, scale: scale) <= pixelsPerImage) else { return }
        let sides: String = "\(whole(Double(size.width * scale))) x \(whole(Double(size.height * scale)))"
        throw LayoutshotError(
            .limit, "the picture would be \(sides) pixels; the limit is 500 megapixels an image",
            hint: "lower --scale, or write a PDF")
    }

    /// Throws when a run of `pixels` in all is large and was not meant to be.
    package static func checkRun(pixels: Double, allowsLarge: Bool) throws {
        guard pixels > pixelsPerRun, !allowsLarge else { return }
        throw LayoutshotError(
            .limit, "this run would draw \(whole(pixels / 1e9)) gigapixels; the limit is 50 gigapixels a run",
            hint: "pass --allow-large if that is meant, or lower --scale")
    }

    package static func pixelCount(size: CGSize, scale: CGFloat) -> Double {
        Double((size.width * scale).rounded() * (size.height * scale).rounded())
    }

    private static func whole(_ number: Double) -> String { String(format: "%.0f", number.rounded(.up)) }
}
