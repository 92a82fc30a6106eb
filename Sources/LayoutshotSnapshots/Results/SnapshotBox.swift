import Foundation

/// An element or a bar that the report draws a box around.
package struct SnapshotBox: Codable, Hashable, Sendable {
    /// More would only hide the picture.
    static let limit: Int = 150

    package let element: String
    /// `[x, y, width, height]` as fractions of the picture, from its top left corner.
    package let fractions: SIMD4<Double>

    init(_ name: String, frame box: CGRect, in size: CGSize) {
        func share(_ length: CGFloat, of whole: CGFloat) -> Double {
            (Double(length / max(whole, 0.001)) * 1e5).rounded() / 1e5
        }
        let width: CGFloat = size.width
        let height: CGFloat = size.height
        element = name
        fractions = SIMD4(
            share(box.minX, of: width), share(box.minY, of: height), share(box.width, of: width),
            share(box.height, of: height))
    }
}
