import Foundation

/// An image as the scene names it. Only the outer layer knows where the bytes of a file come from.
package struct ImageName: Hashable, Sendable {
    @Exact package var name: String
    /// The encoded picture, for an image that has no file.
    package var bytes: Data?

    package init(_ name: String, bytes: Data? = nil) {
        _name = Exact(name)
        self.bytes = bytes
    }
}

/// Reads the size of images.
package protocol ImageMeasurer: AnyObject {
    /// The upright size in pixels; in points for a vector image.
    func size(of image: ImageName) throws -> CGSize
    /// The average of a picture's pixels, each weighed by its alpha; nil from a measurer that cannot draw.
    func meanColor(of picture: DisplayList) throws -> RGBA?
}

extension ImageMeasurer {
    package func meanColor(of picture: DisplayList) throws -> RGBA? { nil }
}
