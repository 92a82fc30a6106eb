import Foundation
import LayoutshotLayout

extension ScreenDifference {
    /// The sections whose items all stand another distance apart, along either axis.
    func gapFindings(names: ElementNames) -> [Finding] {
        let before: [ElementRecord.Key: ElementRecord] = old.elementsByKey
        let sections = Set<Int>(changes.map(\.new.id.section))
        let cells: [ElementChange] = new.elements.filter { $0.id.category == .cell && sections.contains($0.id.section) }
            .compactMap { element in before[element.key].map { ElementChange(old: $0, new: element) } }
        return cells.grouped(by: \.new.id.section).flatMap { section in
            let neighbours: [(ElementChange, ElementChange)] = zip(section, section.dropFirst()).filter {
                $0.new.id.item + 1 == $1.new.id.item
            }
            return Axis.allCases.compactMap { axis -> Finding? in
                let gaps: [(old: String, new: String)] = neighbours.compactMap { first, second in
                    guard let old = first.old.gap(to: second.old, along: axis),
                        let new = first.new.gap(to: second.new, along: axis)
                    else { return nil }
                    return (old.text(decimals: 2), new.text(decimals: 2))
                }
                guard let gap = gaps.first, gap.old != gap.new, gaps.allSatisfy({ $0 == gap }) else { return nil }
                let family: String = names.family(of: section[0].new.id)
                let subject: String = "the \(axis == .vertical ? "vertical" : "horizontal") gap between \(family)"
                return Finding(
                    "\(subject) changed from \(gap.old) to \(gap.new) pt", cause: "\(subject) changed", isLocal: true)
            }
        }
    }
}

extension ElementRecord {
    /// Nil unless `next` comes after it along the axis.
    fileprivate func gap(to next: ElementRecord, along axis: Axis) -> CGFloat? {
        let gap: CGFloat = next.frame.start(axis) - frame.end(axis)
        return gap >= -.slack ? max(0, gap) : nil
    }
}
