import Foundation
import LayoutshotLayout
import LayoutshotScene

extension ViewCellRenderer: ViewInspector {
    var dequeuesViews: Bool { collectionView != nil }

    func tree(of element: LayoutElement, state: ElementState) throws -> ViewTree {
        try withView(for: element, state: state) { [scale] root in
            try ViewTree(of: root, in: root, scale: scale)
        }
    }

    func constraintProblems() -> [ConstraintProblem] {
        // The first cells are laid out before it is known which collection view is the main one.
        let main: ObjectIdentifier? = collectionView.map { ObjectIdentifier($0) }
        return host.constraintProblems.map { $0.container == main ? $0.problem : $0.problem.withoutElement }
    }

    func beginComparedScroll(reusing: Bool) throws {
        try withCollectionView {
            $0.viewFactory.queue = ReuseQueue(reuses: reusing, shown: $0.elementViews.shown.values)
        }
    }

    func previousElement(inViewOf id: ElementID) throws -> ElementID? {
        try withCollectionView { view in
            view.elementViews.shown[id].flatMap { view.viewFactory.queue?.previousElement(of: $0) }
        }
    }

    func reuseCounts() throws -> [ReuseCount] {
        try withCollectionView { $0.viewFactory.queue?.counts.values.sorted { $0.className < $1.className } } ?? []
    }

    private var collectionView: UICollectionView? {
        if case .collectionView(let view) = source { view } else { nil }
    }

    @discardableResult
    private func withCollectionView<Value>(_ use: @MainActor (UICollectionView) -> Value?) throws -> Value? {
        guard let view = collectionView else { return nil }
        return try host.run { use(view) }
    }
}

extension UIView {
    /// Warns of a problem with its constraints, and keeps what lint needs to say where that is.
    ///
    /// - Parameter root: The outermost view that was being solved.
    func warnOfConstraints(_ rule: DiagnosticRule, _ message: String, hint: String, solving root: UIView) {
        let diagnostic = Diagnostic(.warning, rule, message, hint: hint)
        let holders: [UICollectionReusableView] = sequence(first: self, next: \.superview).compactMap {
            $0 as? UICollectionReusableView
        }
        let problem = ConstraintProblem(
            diagnostic: diagnostic, view: recordedName, owner: String(describing: type(of: holders.first ?? root)),
            element: holders.last?.applied?.element)
        let isKnown: Bool = host.constraintProblems.map(\.problem).contains {
            ($0.diagnostic.rule, $0.view, $0.owner) == (diagnostic.rule, problem.view, problem.owner)
                && $0.element?.section == problem.element?.section
        }
        if !isKnown { host.constraintProblems.append((problem, holders.last?.superview.map { ObjectIdentifier($0) })) }
        host.report(diagnostic)
    }
}
