import Foundation
import LayoutshotLayout

/// The words that failure messages use for elements and amounts.
enum Naming {
    /// "section 1, item 3", "the header of section 2" or "badge 0.4".
    static func name(of id: ElementID) -> String {
        if id.category == .cell { return "section \(id.section), item \(id.item)" }
        if id.section == ElementID.wholeLayout {
            return "the layout's \(id.kind)" + (id.item == 0 ? "" : " \(id.item)")
        }
        return isAlone(id) ? "the \(id.kind) of section \(id.section)" : id.description
    }

    /// Whether its section is unlikely to have another of its kind.
    static func isAlone(_ id: ElementID) -> Bool {
        id.item == 0 && ["header", "footer", "background"].contains(where: id.kind.lowercased().contains)
    }

    /// One name for any number of elements, which are sorted.
    static func name(of ids: [ElementID]) -> String {
        guard let first = ids.first, let last = ids.last, first != last else { return ids.first.map(name) ?? "" }
        let isOneKind: Bool = ids.allSatisfy { $0.kind == first.kind }
        if isOneKind, first.section == last.section {
            let items: String = ranges(ids.map(\.item))
            return "\(sections(of: ids)), \(plural(of: first)) \(items)"
        }
        if ids.count == 2 { return "\(name(of: first)) and \(name(of: last))" }
        let noun: String = isOneKind ? plural(of: first) : "elements"
        return "\(ids.count) \(noun) in \(sections(of: ids))"
    }

    /// "1 pixel" or "12,000 pixels".
    static func count(_ number: Int, _ noun: String) -> String { "\(digits(number)) \(noun)\(number == 1 ? "" : "s")" }

    /// "12,000".
    static func digits(_ number: Int) -> String {
        var digits: [Character] = Array(String(number))
        for place in stride(from: digits.count - 3, to: 0, by: -3) { digits.insert(",", at: place) }
        return String(digits)
    }

    /// "a", "a and b" or "a, b and c".
    static func list(_ parts: [String]) -> String {
        parts.count < 2 ? parts.joined() : parts.dropLast().joined(separator: ", ") + " and " + parts[parts.count - 1]
    }

    /// "8 pt down", "2 to 10 pt down" or "up to 4 pt up or down"; nil when every change is nothing.
    static func amount(_ changes: [CGFloat], more: String, less: String) -> String? {
        guard let low = changes.min(), let high = changes.max(), !(low.isNegligible && high.isNegligible) else {
            return nil
        }
        let least: CGFloat = min(abs(low), abs(high))
        let most: CGFloat = max(abs(low), abs(high))
        if low < -.slack, high > .slack { return "up to \(length(most)) pt \(less) or \(more)" }
        let from: String = length(least) == length(most) ? "" : least.isNegligible ? "up to " : "\(length(least)) to "
        return "\(from)\(length(most)) pt \(high > .slack ? more : less)"
    }

    /// Such as "2 pt wider" and "8 pt shorter".
    static func growth(_ change: CGSize) -> [String] {
        [
            amount([change.width], more: "wider", less: "narrower"),
            amount([change.height], more: "taller", less: "shorter"),
        ]
        .compactMap(\.self)
    }

    static func size(_ size: CGSize) -> String { "\(size.width.text) x \(size.height.text)" }

    /// Only the usual kinds are known to take an s.
    static func plural(of id: ElementID) -> String {
        if id.category == .cell { return "items" }
        return ["header", "footer", "badge", "background", "separator"].contains(id.kind)
            ? id.kind + "s" : "\(id.kind) elements"
    }

    /// A difference of two rounded lengths is not sure of its third decimal.
    private static func length(_ points: CGFloat) -> String { points.text(decimals: points < 0.01 ? 3 : 2) }

    private static func sections(of ids: [ElementID]) -> String {
        let numbers: [Int] = Set(ids.map(\.section)).sorted().filter { $0 != ElementID.wholeLayout }
        let own: [String] = numbers.isEmpty ? [] : ["section\(numbers.count == 1 ? "" : "s") \(ranges(numbers))"]
        return list(own + (ids.contains { $0.section == ElementID.wholeLayout } ? ["the layout itself"] : []))
    }

    /// Such as "0–3 and 7". A long list is cut short.
    static func ranges(_ numbers: [Int]) -> String {
        var runs: [ClosedRange<Int>] = []
        for number in numbers.sorted() {
            if let run = runs.last, number <= run.upperBound + 1 {
                runs[runs.count - 1] = run.lowerBound...number
            } else {
                runs.append(number...number)
            }
        }
        let parts: [String] = runs.prefix(5).map {
            $0.count == 1 ? "\($0.lowerBound)" : "\($0.lowerBound)–\($0.upperBound)"
        }
        let rest: Int = runs.dropFirst(5).reduce(0) { $0 + $1.count }
        return list(parts + (rest > 0 ? ["\(rest) more"] : []))
    }
}
