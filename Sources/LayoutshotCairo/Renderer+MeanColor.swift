import LayoutshotDisplay
import LayoutshotPixels

extension Renderer {
    package func meanColor(of picture: DisplayList) throws -> RGBA? {
        let pixels: [UInt32] = try bitmap(of: picture).pixels
        func sum(shift: UInt32) -> Double { Double(pixels.reduce(0) { $0 + Int($1 >> shift & 0xFF) }) }
        let alpha: Double = sum(shift: 24)
        guard alpha > 0 else { return .clear }
        // The pixels are premultiplied, so dividing by their alpha weighs them.
        return RGBA(
            red: sum(shift: 16) / alpha, green: sum(shift: 8) / alpha, blue: sum(shift: 0) / alpha,
            alpha: alpha / Double(255 * pixels.count))
    }
}
