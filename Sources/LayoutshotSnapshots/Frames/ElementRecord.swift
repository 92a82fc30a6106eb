import Foundation
import LayoutshotLayout

/// One element as a reference remembers it. Nothing in it changes when the content merely scrolls.
package struct ElementRecord: Hashable, Sendable {
    /// Tells apart the elements of one screen.
    package struct Key: Hashable, Comparable, Sendable {
        package var id: ElementID
        /// Counts repeats of an id from 0. An animation shows both the old and the new holder of an index path.
        package var copy: Int = 0

        package static func < (left: Key, right: Key) -> Bool {
            left.id == right.id ? left.copy < right.copy : left.id < right.id
        }
    }

    package var key: Key
    /// In content coordinates.
    package var frame: CGRect
    /// How far sideways scrolling, mirroring and its transform carry its centre.
    package var shift: CGPoint = .zero
    /// The size of its bounding box on screen.
    package var seenSize: CGSize
    package var zIndex: Int = 0
    package var alpha: CGFloat = 1
    /// Empty for none, the six affine entries, or all sixteen.
    package var transform: [CGFloat] = []
    /// Only explanations use this; it is no part of a verdict.
    package var isPinned: Bool = false
    /// In an animation, the checksum of the element drawn alone.
    package var look: String?

    package var id: ElementID { key.id }

    package init(_ id: ElementID, frame: CGRect) {
        key = Key(id: id)
        self.frame = frame
        seenSize = frame.size
    }

    package init(_ id: ElementID, frame: CGRect, screenFrame: CGRect, contentOffset: CGPoint) {
        self.init(id, frame: frame)
        seenSize = screenFrame.size
        shift = CGPoint(
            x: screenFrame.midX - frame.midX + contentOffset.x, y: screenFrame.midY - frame.midY + contentOffset.y)
    }

    package init(_ element: ScreenElement, contentOffset: CGPoint) {
        self.init(element.id, frame: element.frame, screenFrame: element.screenFrame, contentOffset: contentOffset)
        let attributes: LayoutElement = element.attributes
        zIndex = attributes.zIndex
        alpha = CGFloat(attributes.alpha)
        isPinned = attributes.pinning != nil
        guard !attributes.transform.isIdentity else { return }
        transform = attributes.transform.isAffine ? attributes.transform.affineEntries : attributes.transform.matrix
    }

    /// Its bounding box in the viewport.
    package func screenFrame(at contentOffset: CGPoint) -> CGRect {
        CGRect(
            x: frame.midX + shift.x - contentOffset.x - seenSize.width / 2,
            y: frame.midY + shift.y - contentOffset.y - seenSize.height / 2, width: seenSize.width,
            height: seenSize.height)
    }

    /// The sixteen entries of its transform.
    var matrix: [CGFloat] {
        let m: [CGFloat] = transform
        if m.count == 6 { return Transform(a: m[0], b: m[1], c: m[2], d: m[3], tx: m[4], ty: m[5]).matrix }
        return m.isEmpty ? Transform.identity.matrix : m
    }

    /// Whether a verdict finds the two alike, apart from their looks.
    func isPlaced(like other: ElementRecord) -> Bool {
        zIndex == other.zIndex && lengths.isNear(other.lengths) && matrix.isNear(other.matrix, within: .entrySlack)
    }

    private var lengths: [CGFloat] { frame.parts + [shift.x, shift.y, seenSize.width, seenSize.height, alpha] }
}

extension CGFloat {
    /// Lengths are stored with three decimals, and two machines may round the last one differently.
    static let slack: CGFloat = 0.0015
    /// The same for the entries of a transform, which have six.
    static let entrySlack: CGFloat = 0.000_001_5

    var isNegligible: Bool { magnitude <= .slack }
}

extension [CGFloat] {
    func isNear(_ other: [CGFloat], within slack: CGFloat = .slack) -> Bool {
        elementsEqual(other) { abs($0 - $1) <= slack }
    }
}
