import Foundation

/// A cell, supplementary view or decoration with its layout attributes.
public struct LayoutElement: Hashable, Sendable {
    /// Which element it is.
    public var id: ElementID
    /// In content coordinates, left to right, before sideways scrolling and before `transform`.
    public var frame: CGRect
    /// Higher is nearer the viewer.
    public var zIndex: Int
    /// From 0, invisible, to 1.
    public var alpha: Double
    /// A hidden element is left off the screen.
    public var isHidden: Bool = false
    /// About the centre of the frame.
    public var transform: Transform
    /// How far it moves along the scroll axis to stay in view; nil if it scrolls away.
    public var pinning: Pinning?
    /// Whether it keeps its place in the view while the content scrolls across the axis, as a frozen column does.
    public var isPinnedAcross: Bool = false
    /// The template that draws it; nil for the one named as its kind, or its section's or item's cell.
    public var template: String?
    /// The item whose fields it shows: a cell's own, or a badge's cell. With nil it shows its section's.
    public var contentItem: Int?

    package var role: ElementRole
    /// The content offset of the orthogonal section that carries it; nil if none does.
    package var sidewaysOffset: CGFloat?
    package var list: ListDetails?
    /// Whether it grows to fill an overscroll before the start of the content.
    var stretches: Bool = false

    /// Creates an element.
    public init(_ id: ElementID, frame: CGRect, zIndex: Int = 0, alpha: Double = 1, transform: Transform = .identity) {
        self.id = id
        self.frame = frame
        self.zIndex = zIndex
        self.alpha = alpha
        self.transform = transform
        contentItem = id.category == .cell ? id.item : nil
        role = ElementRole(guessedFrom: id)
    }

    /// The centre of the frame. Setting it keeps the size.
    public var center: CGPoint {
        get { CGPoint(x: frame.midX, y: frame.midY) }
        set { frame.origin = CGPoint(x: newValue.x - frame.width / 2, y: newValue.y - frame.height / 2) }
    }

    /// The box in content coordinates that it can cover, wherever pinning puts it. Rectangle queries test this.
    package func reach(scrolling axis: Axis) -> CGRect {
        var box: CGRect = transform.bounds(of: frame)
        if let sidewaysOffset { box.origin[axis.cross] -= sidewaysOffset }
        if let pinning {
            box.origin[axis] -= pinning.backward
            box.size[axis] += pinning.backward + pinning.forward
        }
        if isPinnedAcross { box.size[axis.cross] += CGRect.everything.maxX }
        return box
    }
}

/// What an element is for, which decides its placeholder and, between equal z-indexes, which is in front.
package enum ElementRole: Int, Hashable, Sendable {
    case background, cell, separator, header, footer, side, badge

    init(guessedFrom id: ElementID) {
        switch id.category {
        case .cell: self = .cell
        case .decoration: self = .background
        case .supplementary:
            let kind: String = id.kind.lowercased()
            self = kind.contains("footer") ? .footer : kind.contains("badge") ? .badge : .header
        }
    }
}
