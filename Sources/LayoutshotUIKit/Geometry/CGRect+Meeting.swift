import Foundation

#if !canImport(Darwin)
    // Foundation's methods of these names trap on NaN, and its `intersects` counts a shared edge, which Core Graphics
    // does not. These are properties because Swift picks a property over a method, where two methods are ambiguous.
    extension CGRect {
        /// An edge that is NaN rules nothing out, so such a frame passes a layout's filter and is reported.
        public var intersects: (CGRect) -> Bool {
            { other in !isNull && !other.isNull && !endsBefore(other) && !other.endsBefore(self) }
        }

        public var intersection: (CGRect) -> CGRect {
            { other in
                let start = CGPoint(x: .maximum(minX, other.minX), y: .maximum(minY, other.minY))
                let end = CGPoint(x: .minimum(maxX, other.maxX), y: .minimum(maxY, other.maxY))
                guard !isNull, !other.isNull, start.x <= end.x, start.y <= end.y else { return .null }
                return CGRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y)
            }
        }

        public var contains: (CGPoint) -> Bool {
            { point in minX <= point.x && point.x < maxX && minY <= point.y && point.y < maxY }
        }

        /// A rectangle holds its near edges but not its far ones.
        private func endsBefore(_ other: CGRect) -> Bool {
            (width > 0 ? maxX <= other.minX : maxX < other.minX)
                || (height > 0 ? maxY <= other.minY : maxY < other.minY)
        }
    }
#endif
