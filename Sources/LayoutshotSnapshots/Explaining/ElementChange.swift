import Foundation
import LayoutshotLayout

/// An element that is on both screens, but not alike.
struct ElementChange {
    let old: ElementRecord
    let new: ElementRecord

    var isResized: Bool { ![old.frame.width, old.frame.height].isNear([new.frame.width, new.frame.height]) }

    var growth: CGSize { CGSize(width: new.frame.width - old.frame.width, height: new.frame.height - old.frame.height) }

    /// What happened to all of `changes`, such as "moved 8 pt down". Amounts that vary are given as ranges.
    static func phrase(for changes: [ElementChange]) -> String {
        var parts: [String] = []
        var properties: [(String, KeyPath<ElementRecord, CGFloat>)] = [
            ("scale", \.scale), ("rotation", \.degrees), ("alpha", \.alpha),
        ]
        if changes.allSatisfy({ $0.old.isPinned != $0.new.isPinned }), let first = changes.first {
            // Pinning raises the z-index, so that is no news.
            parts.append(first.new.isPinned ? "became pinned" : "stopped being pinned")
        } else {
            properties.append(("z-index", \.depth))
        }
        parts += geometry(of: changes)
        parts += properties.compactMap { name, property in
            let pairs: [(CGFloat, CGFloat)] = changes.map { ($0.old[keyPath: property], $0.new[keyPath: property]) }
            let texts = Set<String>(
                pairs.filter { !($0 - $1).isNegligible }.map { "from \($0.text) to \($1.text)" })
            return texts.isEmpty ? nil : "changed \(name)" + (texts.count == 1 ? " " + texts.joined() : "")
        }
        return parts.isEmpty ? "changed transform" : parts.joined(separator: ", and ")
    }

    private static func geometry(of changes: [ElementChange]) -> [String] {
        func amounts(_ measure: (ElementRecord) -> CGFloat, _ more: String, _ less: String) -> [String] {
            Naming.amount(changes.map { measure($0.new) - measure($0.old) }, more: more, less: less).map { [$0] } ?? []
        }
        let growth: [String] =
            amounts(\.frame.width, "wider", "narrower") + amounts(\.frame.height, "taller", "shorter")
        var travel: [String] = amounts(\.corner.x, "right", "left") + amounts(\.corner.y, "down", "up")
        if travel.isEmpty, growth.isEmpty {
            // The frame moved and a transform or a sideways offset made up for it.
            travel = amounts(\.frame.minX, "right in the content", "left in the content")
            travel += amounts(\.frame.minY, "down in the content", "up in the content")
        }
        return (travel.isEmpty ? [] : ["moved " + Naming.list(travel)])
            + (growth.isEmpty ? [] : ["became " + Naming.list(growth)])
    }
}

extension ElementRecord {
    /// Where its top left corner is seen in the content, leaving out scaling and rotation.
    fileprivate var corner: CGPoint { CGPoint(x: frame.minX + shift.x, y: frame.minY + shift.y) }
    /// Measured down its side, which turning about the vertical axis leaves alone.
    fileprivate var scale: CGFloat { hypot(matrix[4], matrix[5]) }
    fileprivate var degrees: CGFloat { atan2(-matrix[4], matrix[5]) * 180 / .pi }
    fileprivate var depth: CGFloat { CGFloat(zIndex) }
}
