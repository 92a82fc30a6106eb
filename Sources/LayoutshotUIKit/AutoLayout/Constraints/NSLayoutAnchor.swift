import Foundation

@preconcurrency @MainActor
open class NSLayoutAnchor<AnchorType: AnyObject>: NSObject {
    nonisolated(unsafe) let point: AnchorPoint
    /// Where the length is measured from, if this is the distance between two anchors.
    let origin: AnchorPoint?

    init(_ item: AnyObject?, _ attribute: NSLayoutConstraint.Attribute, from origin: AnchorPoint? = nil) {
        point = AnchorPoint(item: item, attribute: attribute)
        self.origin = origin
        super.init()
    }

    public var item: AnyObject? { point.item }
    public var name: String { "\(point.attribute)" }

    /// UIKit keeps one anchor for each attribute, and apps compare them to find a constraint.
    open override nonisolated func isEqual(_ object: Any?) -> Bool {
        guard let other = (object as? any AnyAnchor)?.point else { return false }
        return other.item === point.item && other.attribute == point.attribute
    }

    open override nonisolated var hash: Int { point.attribute.rawValue }

    public func constraint(
        equalTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0, file: String = #fileID, line: Int = #line
    ) -> NSLayoutConstraint {
        make(.equal, anchor, constant: c, file: file, line: line)
    }

    public func constraint(
        greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0, file: String = #fileID,
        line: Int = #line
    ) -> NSLayoutConstraint {
        make(.greaterThanOrEqual, anchor, constant: c, file: file, line: line)
    }

    public func constraint(
        lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0, file: String = #fileID,
        line: Int = #line
    ) -> NSLayoutConstraint {
        make(.lessThanOrEqual, anchor, constant: c, file: file, line: line)
    }

    func make(
        _ relation: NSLayoutConstraint.Relation, _ other: NSLayoutAnchor<AnchorType>?, multiplier: CGFloat = 1,
        constant: CGFloat, file: String, line: Int
    ) -> NSLayoutConstraint {
        let constraint = NSLayoutConstraint(
            point, relation, other?.point, multiplier: multiplier, constant: constant, file: file, line: line)
        constraint.firstOrigin = origin
        constraint.secondOrigin = other?.origin
        return constraint
    }

    func make(
        _ relation: NSLayoutConstraint.Relation, _ other: NSLayoutAnchor<AnchorType>, systemSpacings: CGFloat,
        file: String, line: Int
    ) -> NSLayoutConstraint {
        let constraint: NSLayoutConstraint = make(
            relation, other, constant: SystemSpacing.betweenEdges * systemSpacings, file: file, line: line)
        constraint.systemSpacings = systemSpacings
        return constraint
    }
}

private protocol AnyAnchor {
    var point: AnchorPoint { get }
}

extension NSLayoutAnchor: AnyAnchor {}
