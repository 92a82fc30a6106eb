import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Some of a sweep's widths, at each of its scales.
struct WidthSet {
    /// The scales of iPhones and iPads.
    static let scales: [Int] = [2, 3]

    private var widths: [Int: Set<Int>] = [:]

    var isEmpty: Bool { widths.isEmpty }

    /// By scale, then by width.
    var ranges: [WidthRange] {
        Self.scales.flatMap { scale in ranges(at: scale).map { WidthRange(scale: scale, widths: $0) } }
    }

    mutating func insert(_ width: Int, scale: Int) { widths[scale, default: []].insert(width) }

    /// `at 320–339`, or `at 321, 323 and 5 more (7 widths) at 2x`, and on which devices.
    func describe(within sweep: ClosedRange<Int>) -> String {
        if Self.scales.allSatisfy({ ranges(at: $0) == [sweep] }) { return "at every width" }
        let isAlike: Bool = Self.scales.allSatisfy { widths[$0] == widths[Self.scales[0]] }
        let parts: [String] = Self.scales.prefix(isAlike ? 1 : .max).compactMap { scale in
            guard let count = widths[scale]?.count else { return nil }
            let ranges: [String] = ranges(at: scale).map(\.text)
            let list: String =
                ranges.count <= 4
                ? ranges.listed : "\(count) of \(sweep.count) widths [\(ranges.prefix(3).joined(separator: ", ")), …]"
            return "at \(list)" + (isAlike ? "" : " at \(scale)x")
        }
        let devices: [String] = Device.presets.filter { widths[Int($0.scale)]?.contains(Int($0.size.width)) == true }
            .map(\.name)
        return parts.listed + (devices.isEmpty ? "" : ", so on \(devices.listed(atMost: 3))")
    }

    private func ranges(at scale: Int) -> [ClosedRange<Int>] {
        (widths[scale] ?? []).sorted().runs { $1 == $0 + 1 }.map { $0[$0.startIndex]...$0[$0.endIndex - 1] }
    }
}

extension ClosedRange<Int> {
    /// `320–339`, or `320`.
    var text: String { count == 1 ? "\(lowerBound)" : "\(lowerBound)–\(upperBound)" }
}
