import Foundation
import LayoutshotLayout
import LayoutshotPixels

extension PixelComparison {
    /// What differs, and under a tolerance, what was measured against what is allowed.
    package func lines(place: String = "") -> [String] {
        guard expectedSize == actualSize else {
            return [
                "the picture was \(expectedSize.width) x \(expectedSize.height) pixels and is \(actualSize.width) x \(actualSize.height)"
            ]
        }
        let main: String =
            "\(Naming.count(count, "pixel")) \(count == 1 ? "differs" : "differ")\(place), by up to \(Naming.count(levels, "level"))"
        guard !tolerance.isExact else { return [main] }
        var figures: [String] = ["\(Naming.count(count, "pixel")) against \(tolerance.pixels) allowed"]
        if tolerance.levels > 0 {
            figures.append("\(Naming.count(levels, "level")) against \(tolerance.levels) allowed")
        }
        if tolerance.deltaE > 0 {
            figures.append("deltaE \(deltaE.text(decimals: 2)) against \(tolerance.deltaE.text) allowed")
        }
        if forgivenCount > 0 || tolerance.antialiasing {
            figures.append(
                "\(Naming.count(forgivenCount, "other pixel")) forgiven\(tolerance.antialiasing ? ", anti-aliasing included" : "")"
            )
        }
        return [main, "measured: " + figures.joined(separator: "; ")]
    }
}
