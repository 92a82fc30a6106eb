import Foundation
import LayoutshotLayout

/// One value for widths and one for heights.
package struct PerAxis<Value> {
    package var horizontal: Value
    package var vertical: Value

    package init(_ value: (Axis) throws -> Value) rethrows {
        horizontal = try value(.horizontal)
        vertical = try value(.vertical)
    }

    package subscript(axis: Axis) -> Value {
        get { axis == .horizontal ? horizontal : vertical }
        set { if axis == .horizontal { horizontal = newValue } else { vertical = newValue } }
    }
}

extension PerAxis<CGFloat> {
    package var size: CGSize { CGSize(width: horizontal, height: vertical) }
}

extension PerAxis: Equatable where Value: Equatable {}
extension PerAxis: Hashable where Value: Hashable {}
