// As on iOS, `import UIKit` brings Foundation. Layoutshot's own names stay out, since apps have a `Section` or a
// `Layout` of their own. Members that have UIKit's names have UIKit's documentation too, and repeat none of it here.
@_exported import Foundation

// Only its geometry is used. This module has its own colours, paths, images and layers on every system.
#if canImport(Darwin)
    @_exported import CoreGraphics
#endif
