import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension Projection {
    /// What a 3D transform does to the plane z = 0.
    package init(_ transform: Transform) {
        let m: [CGFloat] = transform.affineEntries
        let p: [CGFloat] = transform.perspectiveEntries
        self.init(a: m[0], b: m[1], c: m[2], d: m[3], tx: m[4], ty: m[5], px: p[0], py: p[1], pw: p[2])
    }
}
