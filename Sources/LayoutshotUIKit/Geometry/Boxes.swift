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

#if !canImport(Darwin)
    public let MAXFLOAT: Float = .greatestFiniteMagnitude

    public func autoreleasepool<Value>(invoking body: () throws -> Value) rethrows -> Value { try body() }

    extension CGFloat {
        public init(truncating number: NSNumber) { self.init(number.doubleValue) }
    }

    extension CGRect {
        public var debugDescription: String { "\((origin.x, origin.y, size.width, size.height))" }
    }

    extension CGSize {
        public var debugDescription: String { "\((width, height))" }
    }

    extension CGPoint {
        public var debugDescription: String { "\((x, y))" }
    }
#endif
