import Foundation
import LayoutshotAutoLayout
import LayoutshotLayout

/// Solves the constraints under one view.
///
/// Two inputs depend on the answer: the height of text that wraps, and the margins and safe areas of nested views. So
/// the system is solved with the text on one line, then again with what was found, until neither changes.
@MainActor
struct TreeSolver {
    enum Goal {
        /// The root keeps its size.
        case givenSize
        /// The root is in no other view, and takes the size that its constraints give it.
        case ownSize
        case fitting(CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority)
    }

    private static let mostRounds: Int = 4

    let root: UIView
    let goal: Goal
    var isQuiet: Bool = false

    /// Nil after a failure, which goes to the host.
    func solve() -> SolvedTree? {
        let scale: CGFloat = root.host.variant.device.scale
        var widths: [ObjectIdentifier: CGFloat] = [:]
        var insets: [ObjectIdentifier: [(area: LayoutArea, value: UIEdgeInsets)]] = [:]
        var round: Int = 1
        while true {
            let builder = SystemBuilder(root: root, goal: goal, wrappingWidths: widths, knownInsets: insets)
            guard let solution = solution(of: builder) else { return nil }
            let tree = SolvedTree(builder: builder, solution: solution, scale: scale)
            if round < Self.mostRounds {
                round += 1
                if tree.correct(&insets) {
                    // Text is wrapped afresh, since a paragraph that was wrapped too narrowly would hug that width.
                    widths = [:]
                    continue
                }
                if widths.isEmpty, tree.wrap(&widths) { continue }
            }
            if !isQuiet { tree.reportConflicts() }
            return tree
        }
    }

    private func solution(of builder: SystemBuilder) -> Solution? {
        do {
            return try builder.system.solve()
        } catch .numberOutOfRange(let index) {
            root.host.fail(
                LayoutshotError(
                    .invalidConstraint,
                    "\(builder.sources[index].summary) has a number that is not finite, or too large",
                    hint: "look for a division by zero"))
        } catch {
            root.host.fail(
                LayoutshotError(
                    .limit,
                    "the \(builder.sources.count) constraints in \(root.debugName) are too many, or too entangled, to "
                        + "solve; the limit is \(LinearSystem.mostConstraints)",
                    hint: "show long runs of views in a collection view"))
        }
        return nil
    }
}
