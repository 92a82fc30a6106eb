import Foundation
import LayoutshotLayout
import LayoutshotScene

/// One way in which a view of a reused cell can be seen to differ from its counterpart in a new one.
struct ViewDifference {
    enum Kind {
        /// A property has `value`, where the new cell's has `fresh`.
        case property(value: String, fresh: String)
        /// Only the reused cell has the view.
        case leftOver
        /// Only the new cell has the view.
        case lost
        /// It draws something else, and no property that is recorded says why.
        case drawing
        case frame(fresh: CGRect)
    }

    let view: ViewTree
    /// UIKit's name for what differs.
    let property: String
    let kind: Kind

    /// Frames and drawings follow from properties, so they are named only when no better cause is known.
    fileprivate var rank: Int {
        switch kind {
        case .property, .leftOver, .lost: 0
        case .drawing: 1
        case .frame: 2
        }
    }
}

extension ViewTree {
    /// The properties that show without changing a view's own drawing.
    private static let placingProperties: Set<String> = ["isHidden", "alpha", "transform"]

    /// What can be seen to differ from the same element in a new cell.
    func differences(from fresh: ViewTree) -> [ViewDifference] {
        let lists: [[ViewTree]] = [fresh.flattened, flattened]
        let views: [[ViewRecord: ViewTree]] = lists.map { Dictionary($0.map { ($0.record, $0) }) { first, _ in first } }
        var found: [ViewDifference] = []
        // A container's properties, such as a stack's spacing, show only through what is in it.
        var possible: [ViewDifference] = []
        let pairs: [ViewChange] = ViewChange.pairs(lists[0].map(\.record), lists[1].map(\.record))
        for pair in pairs {
            let old: ViewTree? = pair.old.flatMap { views[0][$0] }
            let new: ViewTree? = pair.new.flatMap { views[1][$0] }
            guard let view = new ?? old, old?.isVisible == true || new?.isVisible == true else { continue }
            guard let old, let new else {
                // What lies in a transparent view is not described, and that view's alpha is the cause.
                let isFaded: Bool = pair.parent.map { pairs[$0].properties.contains { $0.name == "alpha" } } == true
                if !isFaded {
                    found.append(
                        ViewDifference(view: view, property: "superview", kind: new == nil ? .lost : .leftOver))
                }
                continue
            }
            let named: [ViewDifference] = pair.properties.map {
                ViewDifference(view: new, property: $0.name, kind: .property(value: $0.new, fresh: $0.old))
            }
            found += new.ownDifferences(from: old, among: named)
            if new.drawing == old.drawing, !new.children.isEmpty {
                possible += named.filter { !Self.placingProperties.contains($0.property) }
            }
        }
        guard !found.isEmpty else { return [] }
        // A list cell makes and removes the views of its accessories by itself.
        if (found + possible).contains(where: { $0.property == "accessories" }) {
            found.removeAll { $0.property == "superview" }
        }
        let best: Int = (found + possible).map(\.rank).min() ?? 0
        let causes: [ViewDifference] = (found + possible).filter { $0.rank == best }
        return best == 0 ? causes : Array(causes.prefix(1))
    }

    private func ownDifferences(from fresh: ViewTree, among named: [ViewDifference]) -> [ViewDifference] {
        let placing: [ViewDifference] = named.filter { Self.placingProperties.contains($0.property) }
        guard isShown, fresh.isShown else { return placing }
        let gaps: [CGFloat] = zip(frame.parts, fresh.frame.parts).map { abs($0 - $1) }
        let moved: [ViewDifference] =
            gaps.contains { $0 > 0.01 } && !(drawing.isEmpty && fresh.drawing.isEmpty)
            ? [ViewDifference(view: self, property: "frame", kind: .frame(fresh: fresh.frame))] : []
        guard drawing != fresh.drawing else { return placing + moved }
        // Where one of the two shows nothing, its font or its tint cannot be seen to differ.
        let lacking: [ViewDifference] = named.filter { ["text", "image"].contains($0.property) }
        if drawing.isEmpty || fresh.drawing.isEmpty, !lacking.isEmpty { return placing + lacking }
        guard named.isEmpty, gaps[2] + gaps[3] <= 0.01 else { return named + moved }
        return [
            ViewDifference(
                view: self, property: record.properties["image"] == nil ? "drawing" : "image", kind: .drawing)
        ]
    }
}
