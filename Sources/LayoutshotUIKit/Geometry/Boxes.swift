// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// Layouts that began in Objective-C keep their numbers and rectangles in objects.
extension NSValue {
    public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }
    public convenience init(cgSize: CGSize) { self.init(size: cgSize) }
    public convenience init(cgPoint: CGPoint) { self.init(point: cgPoint) }

    public var cgRectValue: CGRect { rectValue }
    public var cgSizeValue: CGSize { sizeValue }
    public var cgPointValue: CGPoint { pointValue }
}

// For a layout's own messages.
extension NSCoder {
    public class func string(for rect: CGRect) -> String { "{\(string(for: rect.origin)), \(string(for: rect.size))}" }
    public class func string(for point: CGPoint) -> String { braced(point.x, point.y) }
    public class func string(for size: CGSize) -> String { braced(size.width, size.height) }

    public class func string(for insets: UIEdgeInsets) -> String {
        braced(insets.top, insets.left, insets.bottom, insets.right)
    }

    private static func braced(_ numbers: CGFloat...) -> String {
        "{\(numbers.map { String(format: "%.17g", Double($0)) }.joined(separator: ", "))}"
    }
}

#if !canImport(Darwin)
    public let MAXFLOAT: Float = .greatestFiniteMagnitude
    public let CGFLOAT_MAX: CGFloat = .greatestFiniteMagnitude
    public let CGFLOAT_MIN: CGFloat = .leastNormalMagnitude
    public let NSIntegerMax: Int = .max

    public func autoreleasepool<Value>(invoking body: () throws -> Value) rethrows -> Value { try body() }

    extension CGFloat {
        public init(truncating number: NSNumber) { self.init(number.doubleValue) }
    }

    // swift-format-ignore: AvoidRetroactiveConformances
    extension CGRect: @retroactive CustomDebugStringConvertible {
        public var debugDescription: String { "\((origin.x, origin.y, size.width, size.height))" }
    }

    // swift-format-ignore: AvoidRetroactiveConformances
    extension CGSize: @retroactive CustomDebugStringConvertible {
        public var debugDescription: String { "\((width, height))" }
    }

    // swift-format-ignore: AvoidRetroactiveConformances
    extension CGPoint: @retroactive CustomDebugStringConvertible {
        public var debugDescription: String { "\((x, y))" }
    }
#endif
