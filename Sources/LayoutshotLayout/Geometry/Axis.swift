import Foundation

/// A direction on the screen.
public enum Axis: String, CaseIterable, Hashable, Sendable {
    case horizontal, vertical

    /// The axis at right angles to this one.
    public var cross: Axis { self == .horizontal ? .vertical : .horizontal }

    /// "width" or "height", for messages.
    package var lengthName: String { self == .horizontal ? "width" : "height" }
}

extension CGSize {
    package init(along axis: Axis, _ length: CGFloat, across: CGFloat) {
        self = axis == .horizontal ? CGSize(width: length, height: across) : CGSize(width: across, height: length)
    }

    package subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

extension CGPoint {
    package init(along axis: Axis, _ position: CGFloat, across: CGFloat) {
        self = axis == .horizontal ? CGPoint(x: position, y: across) : CGPoint(x: across, y: position)
    }

    package subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}
