import Foundation
import LayoutshotLayout
import LayoutshotPixels

extension PixelComparison {
    /// The elements of `screen` that show differing pixels, those with the most first.
    func culprits(on screen: ScreenRecord, pixelScale: CGFloat) -> [(element: ElementRecord, count: Int)] {
        let elements: [ElementRecord] = screen.frontToBack
        return zip(elements, counts(in: elements.map { screen.pixels(of: $0, pixelScale: pixelScale) }))
            .filter { $1 > 0 }.sorted { ($1.1, $0.0.key) < ($0.1, $1.0.key) }.map { ($0, $1) }
    }

    /// Says where the pixels are: " inside the header of section 2".
    func place(among culprits: [(element: ElementRecord, count: Int)]) -> String {
        guard !culprits.isEmpty else { return " outside every element" }
        let inside: String = " inside " + Naming.name(of: culprits.map(\.element.id).sorted())
        return inside
            + (culprits.reduce(0) { $0 + $1.count } < count
                ? " and outside \(culprits.count == 1 ? "it" : "them")" : "")
    }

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
