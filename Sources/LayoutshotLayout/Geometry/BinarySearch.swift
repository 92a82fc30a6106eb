/// The first index that `isPast` holds for, or the end of the range. It must hold for all later ones too. O(log n).
package func firstIndex(in range: Range<Int>, where isPast: (Int) throws -> Bool) rethrows -> Int {
    var low: Int = range.lowerBound
    var high: Int = range.upperBound
    while low < high {
        let middle: Int = low + (high - low) / 2
        if try isPast(middle) { high = middle } else { low = middle + 1 }
    }
    return low
}
