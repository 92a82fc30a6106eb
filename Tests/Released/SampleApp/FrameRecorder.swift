// Dumps a collection view's frames in the JSON of `layoutshot frames`, for `layoutshot diff`.
// It uses only UIKit's public API. It is tested against LayoutshotUIKit, and has not been run on iOS.
import UIKit

extension UICollectionView {
    /// What is on screen now. Call it on the main thread, while the view is in a window and at rest.
    func recordFrames() throws -> Data {
        layoutIfNeeded()
        let inset: UIEdgeInsets = adjustedContentInset
        let scrollsSideways: Bool = contentSize.width > bounds.width && contentSize.height <= bounds.height
        let elements: [UICollectionViewLayoutAttributes] =
            collectionViewLayout.layoutAttributesForElements(in: bounds) ?? []
        let document: [String: Any] = [
            "version": 1,
            "viewport": [
                "width": Double(bounds.width), "height": Double(bounds.height),
                "scale": Double(traitCollection.displayScale),
            ],
            "offset": Double(scrollsSideways ? contentOffset.x + inset.left : contentOffset.y + inset.top),
            "contentOffset": [Double(contentOffset.x), Double(contentOffset.y)],
            "contentSize": [Double(contentSize.width), Double(contentSize.height)],
            "elements": elements.filter { !$0.isHidden }.sorted { $0.zIndex < $1.zIndex }.compactMap(record),
            "diagnostics": [String](),
        ]
        return try JSONSerialization.data(withJSONObject: document, options: [.prettyPrinted, .sortedKeys])
    }

    /// Nil for an element that is off screen.
    private func record(_ attributes: UICollectionViewLayoutAttributes) -> [String: Any]? {
        let path: IndexPath = attributes.indexPath
        let kind: String = attributes.representedElementKind ?? "cell"
        let (category, view): (String, UIView?) =
            switch attributes.representedElementCategory {
            case .cell: ("cell", cellForItem(at: path))
            case .supplementaryView: ("supplementary", supplementaryView(forElementKind: kind, at: path))
            default: ("decoration", nil)
            }
        // A view knows how far its row has scrolled, and what a handler did to it. UIKit hands out no decoration's view.
        let inWindow: CGRect = view.map { $0.convert($0.bounds, to: nil) } ?? convert(attributes.frame, to: nil)
        let window: CGRect = convert(bounds, to: nil)
        guard view != nil || category == "decoration", inWindow.intersects(window) else { return nil }
        let (center, size): (CGPoint, CGSize) = (attributes.center, attributes.size)
        let frame: CGRect = CGRect(
            x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
        let t: CGAffineTransform = view?.transform ?? attributes.transform
        let item: Int = path.count > 1 ? path.item : 0
        let names: [String: String] = [
            Self.elementKindSectionHeader: "header", Self.elementKindSectionFooter: "footer",
        ]
        var result: [String: Any] = [
            "category": category, "kind": names[kind] ?? kind,
            "section": item == Int.max ? -1 : path[0], "item": item == Int.max ? 0 : item,
            "frame": numbers(frame), "screenFrame": numbers(inWindow.offsetBy(dx: -window.minX, dy: -window.minY)),
            "zIndex": attributes.zIndex, "alpha": Double(view?.alpha ?? attributes.alpha),
            "transform": [t.a, t.b, t.c, t.d, t.tx, t.ty].map { Double($0) },
        ]
        let m: CATransform3D = attributes.transform3D
        if m.m14 != 0 || m.m24 != 0 || m.m44 != 1 {
            let rows: [[CGFloat]] = [
                [m.m11, m.m12, m.m13, m.m14], [m.m21, m.m22, m.m23, m.m24], [m.m31, m.m32, m.m33, m.m34],
                [m.m41, m.m42, m.m43, m.m44],
            ]
            result["transform3D"] = rows.joined().map { Double($0) }
        }
        return result
    }

    private func numbers(_ rect: CGRect) -> [Double] {
        [rect.minX, rect.minY, rect.width, rect.height].map { Double($0) }
    }
}
