import Foundation
import LayoutshotLayout

extension NSLayoutConstraint {
    /// Something that UIKit raises an exception for.
    struct Fault: Error {
        let cause: String
        let hint: String
    }

    static let noCommonAncestor: Fault = .init(
        cause: "its items have no common ancestor",
        hint: "call addSubview or addLayoutGuide before activating the constraint")

    /// What is wrong with it, whatever views it is among.
    var fault: Fault? {
        guard constant.isFinite, multiplier.isFinite else {
            return Fault(cause: "its constant or multiplier is not finite", hint: "look for a division by zero")
        }
        guard priority.rawValue > 0, priority.rawValue <= 1000 else {
            return Fault(cause: "its priority is out of range", hint: "use a priority above 0 and up to 1000")
        }
        let isLength: Bool = firstAttribute.isLength || firstOrigin != nil
        guard secondAttribute != .notAnAttribute, multiplier != 0 else {
            return isLength
                ? nil
                : Fault(cause: "it makes a position equal to a constant", hint: "relate it to another item's position")
        }
        if isLength != (secondAttribute.isLength || secondOrigin != nil)
            || (!isLength && firstAttribute.isHorizontal != secondAttribute.isHorizontal)
        {
            return Fault(
                cause: "its attributes do not pair", hint: "relate two lengths, or two positions along one axis")
        }
        if (firstAttribute.isDirectional && secondAttribute.isLeftOrRight)
            || (firstAttribute.isLeftOrRight && secondAttribute.isDirectional), !isLength
        {
            return Fault(cause: "it mixes leading or trailing with left or right", hint: "use one pair on both sides")
        }
        return nil
    }

    func refuse(_ fault: Fault) {
        Host.current.fail(
            LayoutshotError(.invalidConstraint, "\(summary) cannot be active: \(fault.cause)", hint: fault.hint))
    }

    /// Such as `title.top == Cell.top + 8 (Cell.swift:31)`.
    var summary: String {
        var text: String = Self.name(firstItem, firstAttribute, from: firstOrigin) + " \(relation.symbol) "
        if secondAttribute == .notAnAttribute {
            text += Self.format(constant)
        } else {
            if multiplier != 1 { text += "\(Self.format(multiplier)) * " }
            text += Self.name(secondItem, secondAttribute, from: secondOrigin)
            if constant != 0 { text += " \(constant < 0 ? "-" : "+") \(Self.format(abs(constant)))" }
        }
        if priority != .required { text += " @\(Self.format(CGFloat(priority.rawValue)))" }
        if let identifier { text += " '\(identifier)'" }
        return line == 0 ? text : text + " (\(Self.place(file: file, line: line)))"
    }

    static func place(file: String, line: Int) -> String { "\(file.split(separator: "/").last ?? ""):\(line)" }

    static func format(_ number: CGFloat) -> String { String(format: "%g", Double(number)) }

    private static func name(_ item: AnyObject?, _ attribute: Attribute, from origin: AnchorPoint? = nil) -> String {
        let name: String =
            "\((item as? UIView)?.debugName ?? (item as? UILayoutGuide)?.debugName ?? "nil").\(attribute)"
        return origin.map { "(\(name) - \(Self.name($0.item, $0.attribute)))" } ?? name
    }
}

extension NSLayoutConstraint.Relation {
    var symbol: String { ["<=", "==", ">="][rawValue + 1] }
}

extension DiagnosticRule {
    static let invalidConstraint: Self = .init("invalid-constraint")
}
